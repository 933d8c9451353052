"""Eyes and mouths at both sizes. They are stamped, since a stretched or tilted eye loses its shine."""

from dataclasses import dataclass

from pixelkit.paths import Point
from pixelkit.picture import Picture

from ..pen import Pen
from ..stamps import corner, flipped
from .colours import FACE_INKS, PALE_FUR
from .pose import Face


@dataclass(frozen=True)
class Features:
    """A mouth includes the nose, and hangs from `nose`. `eye` and `brow` place those on the viewer's right."""

    eye: Point
    brow: Point
    nose: float
    brows: dict[str, str]
    eyes: dict[str, tuple[str, str]]
    mouths: dict[str, str]

    def paint(self, p: Picture, pen: Pen, face: Face) -> None:
        for side, rows in zip((-1, 1), self.eyes[face.eyes], strict=True):
            left, top = corner(pen.pixel(side * self.eye[0], self.eye[1]), rows)
            # An eye of odd width has no middle column, so the right one steps out to match the left.
            p.stamp(left - (side > 0 and len(rows.split()[0]) % 2), top, rows, None, **FACE_INKS)
            brow = self.brows[face.brows] if side < 0 else flipped(self.brows[face.brows])
            p.stamp(*corner(pen.pixel(side * self.brow[0], self.brow[1]), brow), brow, PALE_FUR)
        x, y = pen.pixel(0, self.nose)
        mouth = self.mouths[face.mouth]
        p.stamp(corner((x, y), mouth)[0], y, mouth, None, **FACE_INKS)


def _alike(rows: str) -> tuple[str, str]:
    return rows, rows


def _facing(rows: str) -> tuple[str, str]:
    return rows, flipped(rows)


_OPEN = "..###.. .#####. #**#### #**#### ####### ##bb#*# .#aab#. ..###.."
_GLAD = "..####.. .######. ##....## #......#"
_NOSE = "...####... ....##.... "

LARGE = Features(
    eye=(9, 1),
    brow=(7, -6),
    nose=4,
    brows={"calm": ".3333. 333333 .3333.", "sad": "...33. .33333 33333. .33...", "keen": ".33... 33333. .33333 ...333"},
    eyes={
        "open": _alike(_OPEN),
        "glad": _alike(_GLAD),
        "wink": (_OPEN, "....## ..###. ####.. .##### ......"),
        "shut": _alike("........ ........ #......# ##....## .######. ..####.."),
        "squeezed": _facing("##...... .####... ...####. ...####. .####... ##......"),
        "starry": _alike("..#####.. .###y###. ####y#### ###y*y### #yy***yy# ###y*y### ##b#y#b## .#bbybb#. ..#####.."),
        "blazing": _alike("..#####.. .###y###. ###yyy### #yyy*yyy# ##y***y## ###y*y### ##yy#yy## .#y###y#. ..#####.."),
        "teary": _alike("...###... ..#####.. .#***###. .#***###. .#####*#. .##*####. st#ttt#ts .sttttts."),
        "kind": (
            "....... ...###. .###### #**#### #**#### ##bb#*# .#aab#. ..###..",
            "....... .###... ######. #**#### #**#### ##bb#*# .#aab#. ..###..",
        ),
    },
    mouths={
        "smile": _NOSE + ".m..mm..m. ..mm..mm..",
        "talk": _NOSE + ".m..mm..m. ..mmwwmm.. ...mppm... ....mm....",
        "open": _NOSE + ".m..mm..m. ..mmwwmm.. ..mwwwwm.. ..mwppwm.. ...mppm... ....mm....",
        "laugh": _NOSE + "m...mm...m .mmmwwmmm. .mwwwwwwm. .mwppppwm. ..mppppm.. ...mmmm...",
        "shout": _NOSE + ".......... .mmmmmmmm. .m*wwww*m. .mwwppwwm. ..mppppm.. ...mmmm...",
        "wobble": _NOSE + ".......... ..mm..mm.. .m..mm..m.",
        "wail": _NOSE + ".......... ...mmmm... ..mwwwwm.. ..mwppwm.. ..mmmmmm..",
        "soft": _NOSE + ".......... ..m....m.. ...mmmm...",
        "oh": _NOSE + ".......... ....mm.... ...mwwm... ...mppm... ....mm....",
        "hmm": _NOSE + "....mm.... ...m..m...",
    },
)

_SMALL_OPEN = ".###. #**## #*### ###b# .###."
_SMALL_NOSE = "...##... "

SMALL = Features(
    eye=(6, 0),
    brow=(5, -5),
    brows={"calm": ".33. .33.", "sad": "..33 .33.", "keen": "33.. .333"},
    nose=2,
    eyes={
        "open": _alike(_SMALL_OPEN),
        "glad": _alike(".###. ##.## #...#"),
        "wink": (_SMALL_OPEN, "...## .##.. #####"),
        "shut": _alike("..... ..... #...# .###."),
        "squeezed": _facing("##... .###. ...## .###. ##..."),
        "starry": _alike(".#####. ###y### ##y*y## #y***y# ##y*y## .##y##. ..###.."),
        "blazing": _alike(".#####. ###*### ##y*y## #*****# ##y*y## .##*##. ..###.."),
        "teary": _alike("..###.. .#*###. .#####. .###*#. .sttts."),
        "kind": ("..##. .#### #*### ###b# .###.", ".##.. #*##. ##### ###b# .###."),
    },
    mouths={
        "smile": _SMALL_NOSE + "........ ..m..m.. ...mm...",
        "talk": _SMALL_NOSE + "........ ..mwwm.. ...pp...",
        "open": _SMALL_NOSE + "........ ..mmmm.. ..wppw.. ...ww...",
        "laugh": _SMALL_NOSE + "........ .mmmmmm. .mwppwm. ..mmmm..",
        "shout": _SMALL_NOSE + "........ .mmmmmm. .mwwwwm. ..mppm.. ...mm...",
        "wobble": _SMALL_NOSE + "........ ..m..m.. .m.mm.m.",
        "wail": _SMALL_NOSE + "........ ...mm... ..mwwm.. ..wppw..",
        "soft": _SMALL_NOSE + "........ .m....m. ..mmmm..",
        "oh": _SMALL_NOSE + "........ ...ww... ...ww...",
        "hmm": _SMALL_NOSE + "........ ...mm... ..m..m..",
    },
)
