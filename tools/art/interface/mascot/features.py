"""Eyes and mouths at both sizes. They are stamped, since a stretched or tilted eye loses its shine."""

from dataclasses import dataclass

from pixelkit.paths import Point
from pixelkit.picture import Picture

from ..pen import Pen
from ..stamps import corner, flipped
from .colours import FACE_INKS
from .pose import Face


@dataclass(frozen=True)
class Features:
    """A mouth includes the nose, and hangs from `nose`. `eye` is the middle of the one on the viewer's right."""

    eye: Point
    nose: float
    eyes: dict[str, tuple[str, str]]
    mouths: dict[str, str]

    def paint(self, p: Picture, pen: Pen, face: Face) -> None:
        for side, rows in zip((-1, 1), self.eyes[face.eyes], strict=True):
            left, top = corner(pen.pixel(side * self.eye[0], self.eye[1]), rows)
            # An eye of odd width has no middle column, so the right one steps out to match the left.
            p.stamp(left - (side > 0 and len(rows.split()[0]) % 2), top, rows, None, **FACE_INKS)
        x, y = pen.pixel(0, self.nose)
        mouth = self.mouths[face.mouth]
        p.stamp(corner((x, y), mouth)[0], y, mouth, None, **FACE_INKS)


def _alike(rows: str) -> tuple[str, str]:
    return rows, rows


def _facing(rows: str) -> tuple[str, str]:
    return rows, flipped(rows)


_OPEN = ".####. #**### ***### #**### ###### #bb#*# #baab# .####."
_GLAD = "..####.. .######. ##....## #......#"
_NOSE = "...#b##... ...####... ....##.... "

LARGE = Features(
    eye=(9, 1),
    nose=3,
    eyes={
        "open": _alike(_OPEN),
        "glad": _alike(_GLAD),
        "wink": (_OPEN, "....## ..###. ####.. .##### ......"),
        "shut": _alike("........ ........ #......# ##....## .######. ..####.."),
        "squeezed": _facing("##...... .####... ...####. ...####. .####... ##......"),
        "starry": _alike(".#######. ####y#### ####y#### ###y*y### #yy***yy# ###y*y### ####y#### .###y###. ..#####.."),
        "blazing": _alike("..##y##.. .###*###. ###y*y### ##yy*yy## y*******y ##yy*yy## ###y*y### .###*###. ..##y##.."),
        "teary": (
            "....###. ..#####. .#**###. .#**###. .#####*. .##*###. st####t. .sttts..",
            ".###.... .#**##.. .#**###. .######. .####*#. .#*####. .t####ts ..sttts.",
        ),
        "kind": (
            "...... ...### .##### #**### #**### ####*# #baab# .####.",
            "...... ###... #####. #**### #**### ####*# #baab# .####.",
        ),
        "curious": (_OPEN, "...... ...... ###### #**### #**### ####*# #baab# .####."),
    },
    mouths={
        "smile": _NOSE + ".#..##..#. ..##..##..",
        "talk": _NOSE + ".#..##..#. ..##ww##.. ...#pp#... ....##....",
        "open": _NOSE + ".#..##..#. ..######.. ..#wwww#.. ..#wppw#.. ...#pp#... ....##....",
        "laugh": _NOSE + "##..##..## .########. .#wwwwww#. .#wppppw#. ..#pppp#.. ...####...",
        "shout": _NOSE + ".########. .#*wwww*#. .#wwwwww#. .#wppppw#. ..#pppp#.. ...####...",
        "wobble": _NOSE + ".......... ..##..##.. .#..##..#.",
        "wail": _NOSE + ".......... ...####... ..#wwww#.. ..#wppw#.. ..######..",
        "soft": _NOSE + ".......... ..#....#.. ...####...",
        "oh": _NOSE + ".......... ....##.... ...#ww#... ...#pp#... ....##....",
        "hmm": _NOSE + "....##.... ..##..#... .......#..",
    },
)

_SMALL_OPEN = ".##. **## **## #### #ba# .##."
_SMALL_NOSE = "..####.. ...##... "

SMALL = Features(
    eye=(6, 0),
    nose=2,
    eyes={
        "open": _alike(_SMALL_OPEN),
        "glad": _alike("..##.. .####. ##..##"),
        "wink": (_SMALL_OPEN, "..## ##.. ####"),
        "shut": _alike("...... ...... #....# .####."),
        "squeezed": _facing("##.... .###.. ...##. .###.. ##...."),
        "starry": _alike(".#####. ###y### ##y*y## #y***y# ##y*y## .##y##. ..###.."),
        "blazing": _alike("..#y#.. .##*##. ##y*y## y*****y ##y*y## .##*##. ..#y#.."),
        "teary": ("...##. ..###. .#*##. .####. s##*#. .ttts.", ".##... .###.. .#*##. .####. .##*#s .sttt."),
        "kind": (".... ..## #### #*## #ba# .##.", ".... ##.. #### #*## #ba# .##."),
        "curious": (_SMALL_OPEN, ".... .... #### #*## #ba# .##."),
    },
    mouths={
        "smile": _SMALL_NOSE + ".#.##.#. ..#..#..",
        "talk": _SMALL_NOSE + ".#.##.#. ..#pp#.. ...##...",
        "open": _SMALL_NOSE + ".#.##.#. ..#ww#.. ..#pp#.. ...##...",
        "laugh": _SMALL_NOSE + "#..##..# .#wwww#. .#wppw#. ..####..",
        "shout": _SMALL_NOSE + ".######. .#*ww*#. .#wppw#. ..####..",
        "wobble": _SMALL_NOSE + "........ ..#..#.. .#.##.#.",
        "wail": _SMALL_NOSE + "........ ..####.. .#wppw#. .######.",
        "soft": _SMALL_NOSE + "........ ..#..#.. ...##...",
        "oh": _SMALL_NOSE + "........ ...ww... ...ww...",
        "hmm": _SMALL_NOSE + "........ ..###... .....#..",
    },
)
