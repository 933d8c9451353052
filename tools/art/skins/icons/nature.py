"""Things of the sky, the weather and the meadow."""

from pixelkit.palette import BLUE, BROWN, COAL, GREEN, LIME, ORANGE, PEACH, PINK, PURPLE, RED, SKY, SNOW, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, line, mirrored, oval, rim, smoothed, stroke

from .parts import SMALL_GLINT, plate, rounded


def star(p: Picture) -> None:
    body = both(fill("M16 2 L15 2 L10.6 9.8 L2 11.2 L2 13.4 L7.8 19.6 L6 29 L8.4 30 L16 25.4"))
    p.flat(body, YELLOW[3])
    for tone, facets in (
        (4, "M16 17 L16 0 L9 7 M16 17 L0 11.6 L7 9 M16 17 L6 31 L3 22"),
        (2, "M16 17 L16 0 L23 8 M16 17 L0 11.6 L3 21.5 M16 17 L6 31 L16 28"),
        (1, "M16 17 L32 11.6 L29 21.5 M16 17 L26 31 L16 28"),
    ):
        p.flat(body & fill(facets), YELLOW[tone])
    p.stamp(12, 6, "..* .** .** **. **. *..")


def moon(p: Picture) -> None:
    body = smoothed(oval(16, 16, 14) - oval(22.5, 10.5, 10.6))
    p.solid(body, YELLOW, (6, 20, 40, 34))
    p.stamp(6, 15, "0...0 00.00 .000.", YELLOW)
    p.stamp(6, 19, ".33. 3333 .33.", PEACH)
    p.stamp(12, 22, "0...0 .000.", YELLOW)
    p.stamp(4, 7, "...* ..** .**. .*.. *...")
    p.stamp(17, 9, "...4... ...4... ..4*3.. 44***32 ..3*2.. ...2... ...2...", SKY)
    p.stamp(25, 3, "..4.. .4*3. 4***2 .3*2. ..2..", SKY)


def clover(p: Picture) -> None:
    plate(p, stroke("M16 16 Q20 25 27.5 27.5", 3), GREEN)
    top = both(fill("M16 5.4 L13.6 2 L10.4 2 L9 4 L9 7.6 L15.4 14.6 L16 14.6"))
    left = frozenset((y, x) for x, y in top)
    for leaf in (mirrored(left), frozenset((y, x) for x, y in mirrored(left)), left, top):
        p.solid(leaf, GREEN, (6, 28, 46, 20), edge=GREEN[0])
    p.flat(both(box(9, 15, 13, 15)) | box(15, 9, 15, 13) | box(15, 18, 15, 22), LIME[3])
    p.flat(box(15, 15, 16, 16), GREEN[0])
    p.stamp(10, 3, SMALL_GLINT)
    p.stamp(3, 10, SMALL_GLINT)


def flame(p: Picture) -> None:
    outer = fill(
        "M12 2 C21 3 22 10 22 13 Q25 11 25 7.5 C31 16 30 30 16 30 C3 30 2 19 6.5 10 Q7 14 10 14.5 C10 9 16 8 12 2"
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
    for radius, ink in ((14, RED[3]), (12, ORANGE[3]), (10, YELLOW[3]), (8, GREEN[3]), (6, SKY[2]), (4, PURPLE[3])):
        p.flat((oval(16, 17, radius + 0.1) | box(16 - radius, 17, 15 + radius, 22)) & box(0, 0, 31, 22), ink)
    p.erase(oval(16, 17, 2.2) | box(14, 17, 17, 31))
    p.flat(line("M4 10 Q7 4 13 3") & p.painted, RED[4])
    cloud = """
        ....0000.....
        ...0****0....
        .000****300..
        0***3**3***0.
        0*********330
        0*3****3**320
        0233**3333220
        .02222222210.
        ..000000000..
    """
    p.stamp(1, 20, cloud, SNOW)
    p.stamp(18, 20, cloud, SNOW)


def flower(p: Picture) -> None:
    plate(p, box(15, 18, 17, 29), GREEN)
    blade = fill("M15.5 29.5 Q7 31 4 22.5 Q13 21 15.5 29.5")
    for side in (blade, mirrored(blade)):
        p.solid(side, GREEN, SMALL)
    for x, y in ((12, 17), (20, 17), (9.5, 10), (22.5, 10), (16, 6)):
        p.solid(oval(x, y, 4.3), PINK, (0, 22, 50, 28), edge=PINK[1])
    p.solid(oval(16, 12, 3.8), YELLOW, SMALL, edge=PINK[1])
    p.stamp(14, 10, "** *.")


def snowman(p: Picture) -> None:
    p.flat(both(line("M8 20 L3 15 M4 16 L2 17 M4 16 L4 13")), BROWN[2])
    p.solid(oval(16, 23, 9, 7), SNOW, (4, 22, 34, 40))
    p.solid(oval(16, 12, 6.8, 5.6), SNOW, (0, 18, 32, 50))
    plate(p, box(12, 2, 19, 6) | box(9, 6, 22, 7), BLUE)
    plate(p, box(10, 17, 21, 18) | box(19, 17, 21, 23), RED)
    for x, y in ((12, 10), (18, 10), (15, 21), (15, 25)):
        p.stamp(x, y, "21 11", COAL)
    p.stamp(15, 12, "43... 33332 22...", ORANGE)
