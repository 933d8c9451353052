"""Things of the sky, the weather and the meadow."""

from pixelkit.palette import BLUE, GREEN, ORANGE, PEACH, RED, SKY, SNOW, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, PALE
from pixelkit.shapes import both, box, dots, fill, line, mirrored, oval, rim, smoothed, stroke

from .parts import SMALL_GLINT, rounded


def star(p: Picture) -> None:
    body = both(fill("M16 2 L15 2 L11.4 11 L2 11.6 L2 13.4 L8.8 19.4 L6 29 L8 30 L16 24.4"))
    p.flat(body, YELLOW[3])
    for tone, facets in (
        (4, "M16 17 L16 0 L11 11 M16 17 L0 12 L11 9 M16 17 L6 31 L7 19"),
        (2, "M16 17 L16 0 L21 11 M16 17 L0 12 L8 19.5 M16 17 L6 31 L16 26"),
        (1, "M16 17 L32 12 L24 19.5 M16 17 L26 31 L16 26"),
    ):
        p.flat(body & fill(facets), YELLOW[tone])
    p.flat(line("M15 5 L15 11 M6 12 L11 12") | dots("14,8 14,9 14,10"), WHITE)


def moon(p: Picture) -> None:
    body = smoothed(oval(16, 16, 14) - oval(22.5, 11, 10.6))
    p.solid(body, YELLOW, PALE)
    p.stamp(6, 15, "0...0 .000.", YELLOW)
    p.stamp(6, 19, "333 .33", PEACH)
    p.stamp(11, 22, "0.... .0000", YELLOW)
    p.stamp(5, 7, "..* .** **. *..")
    p.stamp(19, 5, "....4.... ....4.... ...443... ..44*33.. 444***332 ..33*32.. ...332... ....2.... ....2....", SKY)


def clover(p: Picture) -> None:
    p.solid(stroke("M16 16 Q16 25 20 28.5", 3), GREEN, DARK)
    for turn in (135, -135, 45, -45):
        leaf = smoothed(fill("M16 16 C4 8 10 -3 16 2.6 C22 -3 28 8 16 16", turn))
        p.solid(leaf, GREEN, (8, 28, 46, 18), edge=GREEN[0])
        p.lighten(line("M15.5 12 L15.5 7", turn))
    p.stamp(9, 4, SMALL_GLINT)


def flame(p: Picture) -> None:
    outer = fill(
        "M14 2 C22 4 22 10 22 13 Q25 11 25 7.5 C31 16 30 30 16 30 C3 30 2 19 6.5 10 Q7 14 10 14.5 C10 9 16 8 14 2"
    )
    p.flat(outer, RED[3])
    p.flat(rim(outer, 2, 1), RED[2])
    p.flat(rim(outer, -1, 0), RED[4])
    p.flat(
        fill("M17 7 Q20 12 19.5 18 Q23 17 24.5 14 C27 22 24 29 16 29 C9 29 5 23 7.5 17 Q9 19 12 19 C11 13 17 12 17 7"),
        ORANGE[3],
    )
    p.flat(fill("M16.5 14 Q17 20 19 21.5 L22 20 C23 25 20 29 16 29 C12 29 9 26 10 22 L13 23 Q13 17 16.5 14"), YELLOW[3])
    p.flat(fill("M16 21 C20 25 20 29 16 29 C12 29 13 25 16 21"), YELLOW[4])
    p.flat(rounded(15, 25, 17, 28), WHITE)


def rainbow(p: Picture) -> None:
    for radius, ink in ((14.2, RED[3]), (12.2, ORANGE[3]), (10.2, YELLOW[3]), (8.3, GREEN[3]), (6.4, BLUE[3])):
        p.flat((oval(16, 18, radius) | box(round(16 - radius), 18, round(15 + radius), 22)) & box(0, 0, 31, 22), ink)
    p.erase(oval(16, 18, 4.2) | box(12, 18, 19, 31))
    p.flat(line("M5 10 Q8 5 13 4"), RED[4])
    cloud = oval(5, 25, 3.1) | oval(8, 22.5, 3.6) | oval(11, 25, 3.1) | box(5, 24, 10, 27)
    for side in (cloud, mirrored(cloud)):
        p.solid(side, SNOW, (0, 26, 30, 44), edge=SNOW[0])
