"""Eyes, cheeks and ways to paint a left and a right at once."""

from pixelkit.palette import PINK, SNOW, Ink, Ramp
from pixelkit.paths import SIZE
from pixelkit.picture import Picture
from pixelkit.shading import SMALL, Shares
from pixelkit.shapes import Shape, box, mirrored

BEAD = "*# ## ##"
EYE = ".##. #*## #### .##."
BRIGHT_EYE = ".##. #**# #*## #### .##."
RINGED_EYE = ".***. **##* *###* *###* .***."
BIG_EYE = ".****. **##** *#*##* *####* **##** .****."

# Mostly the base colour, so that the bands of shading stay clear of a face.
SOFT: Shares = (6, 22, 56, 16)


def eyes(p: Picture, left: int, top: int, rows: str, ramp: Ramp = SNOW) -> None:
    """An eye and its partner across the middle. Neither is flipped, since both catch the same light."""
    for x in (left, SIZE - left - len(rows.split()[0])):
        p.stamp(x, top, rows, ramp)


def twin(p: Picture, /, left: int, top: int, rows: str, ramp: Ramp | None = None, **inks: Ink) -> None:
    """A stamp and its mirror image."""
    p.stamp(left, top, rows, ramp, **inks)
    p.stamp(SIZE - left - len(rows.split()[0]), top, " ".join(row[::-1] for row in rows.split()), ramp, **inks)


def pair(p: Picture, shape: Shape, ramp: Ramp, shares: Shares = SMALL, edge: Ink | None = None) -> None:
    """A body and its mirror image, each lit by itself: ears, wings, paws."""
    for side in (shape, mirrored(shape)):
        p.solid(side, ramp, shares, edge)


def blush(p: Picture, left: int, top: int, ink: Ink = PINK[3]) -> None:
    p.flat(box(left, top, left + 2, top + 1), ink)


def cheeks(p: Picture, left: int, top: int, ink: Ink = PINK[3]) -> None:
    for x in (left, SIZE - left - 3):
        blush(p, x, top, ink)
