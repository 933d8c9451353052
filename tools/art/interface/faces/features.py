"""The moods, and the eyes, mouths and signs that show them. A tuple of four holds one choice for each mood."""

from enum import IntEnum

from pixelkit.palette import PEACH, PINK, WINE, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Pixel

from ..mascot.colours import FACE_INKS
from ..mascot.props import sparkle, sweat
from ..stamps import flipped, sticker


class Mood(IntEnum):
    CALM = 0
    GLAD = 1
    UPSET = 2
    SHOCKED = 3


Eyes = tuple[str, str]
_INKS = {**FACE_INKS, "w": WINE[1], "p": PINK[2], "h": PEACH[3]}


def alike(rows: str) -> Eyes:
    return rows, rows


def facing(rows: str) -> Eyes:
    return rows, flipped(rows)


OPEN = alike(".###. #**## #*### ###b# .###.")
GLAD = alike(".###. ##.## #...#")
TEARY = (
    "...## .##.. ..... .###. #*### ###*# sttts .t... .s...",
    "##... ..##. ..... .###. #*### ###*# sttts ...t. ...s.",
)
SQUEEZED = facing("##... .###. ...## .###. ##...")
SOBBING = facing("..... ..... ..... ...## ####. .st.. .st.. .st.. .tt..")
WIDE = alike("..###.. .#***#. #*****# #**#**# #**#**# .#***#. ..###..")

SMILE = "m..mm..m .mm..mm."
LAUGH = "mmmmmmmm mwwwwwwm .mwppwm. ..mmmm.."
FROWN = "........ ..mmmm.. .m....m."
WOBBLE = "........ ..m..m.. .m.mm.m."
WAIL = "..mmmm.. .mwwwwm. .mwppwm. .mmmmmm."
GASP = "...mm... ..mwwm.. ..mwwm.. ..mppm.. ...mm..."


def eyes(p: Picture, middle: Pixel, stamps: Eyes, ramp: Ramp | None = None) -> None:
    """Two eyes, placed by the middle of the one on the viewer's left."""
    for side, rows in enumerate(stamps):
        lines = rows.split()
        left = middle[0] - len(lines[0]) // 2
        p.stamp(32 - left - len(lines[0]) if side else left, middle[1] - len(lines) // 2, rows, ramp, **_INKS)


def pair(p: Picture, left: int, top: int, rows: str, ramp: Ramp | None = None) -> None:
    """A stamp and its mirror image."""
    p.stamp(left, top, rows, ramp, **_INKS)
    p.stamp(32 - left - len(rows.split()[0]), top, flipped(rows), ramp, **_INKS)


def centred(p: Picture, top: int, rows: str, ramp: Ramp | None = None) -> None:
    p.stamp(16 - len(rows.split()[0]) // 2, top, rows, ramp, **_INKS)


def blush(p: Picture, mood: Mood, left: int, top: int, ramp: Ramp = PEACH) -> None:
    if mood in (Mood.CALM, Mood.GLAD):
        pair(p, left, top, "333 333" if mood is Mood.CALM else "333 232", ramp)


def sign(p: Picture, mood: Mood, x: int, y: int) -> None:
    """What floats beside the head: a sparkle, a bead of sweat, or an exclamation mark."""
    if mood is Mood.GLAD:
        sparkle(x, y, 1)(p)
    elif mood is Mood.UPSET:
        sweat(x, y)(p)
    elif mood is Mood.SHOCKED:
        sticker(p, (x, y + 1), "*4 43 43 43 32 00 43 32", YELLOW)
