"""The four seasons. They match one another, so each shines from the same dark square with a gilt corner."""

from pixelkit.palette import BLUE, BROWN, LIME, ORANGE, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, line, oval, rim, stroke

BADGE = """
    000000000000 04444444420. 0440444420.. 040004420... 04404420.... 0444420.....
    044420...... 04420....... 0420........ 020......... 00..........
"""


def frame(p: Picture) -> None:
    p.omit_outline()
    border = box(2, 2, 29, 29)
    p.flat(box(1, 1, 30, 30), YELLOW[0])
    p.flat(border, YELLOW[3])
    p.flat(rim(border, 1, 1), YELLOW[1])
    p.flat(box(3, 3, 28, 28), BLUE[1])
    p.stamp(1, 1, BADGE, YELLOW)


def spring(p: Picture) -> None:
    frame(p)
    p.solid(oval(16, 28, 9, 4.4) & box(4, 4, 27, 27), BROWN)
    p.flat(stroke("M16 24 Q15 19 17 15", 2.2), LIME[3])
    p.solid(fill("M15 19 Q6 21 5 12 Q14 10 15 19"), LIME, SMALL)
    p.solid(fill("M17 16 Q15 6 27 6 Q28 17 17 16"), LIME, SMALL)


def summer(p: Picture) -> None:
    frame(p)
    for turn in range(0, 360, 45):
        p.flat(stroke("M16 7 L16 5", 2.3, turn=turn), YELLOW[3])
    p.solid(oval(16, 16, 6.8), YELLOW, SMALL)
    p.stamp(12, 12, ".** **. *..")


def autumn(p: Picture) -> None:
    frame(p)
    leaf = both(fill("M16 4 L13 10 L11 9 L12 15 L8 12 L7.6 14 L4.6 14 L7 19 L6 20 L11 23 L10 25 L16 23"))
    p.solid(leaf, ORANGE, (10, 50, 34, 6))
    p.flat(both(line("M15 21 L9 16")) | box(15, 11, 16, 27), ORANGE[1])


def winter(p: Picture) -> None:
    frame(p)
    for turn in range(0, 360, 60):
        p.flat(stroke("M16 16 L16 5.6", 2, turn=turn) | stroke("M13 6.6 L16 9.6 L19 6.6", 1.4, turn=turn), WHITE)
