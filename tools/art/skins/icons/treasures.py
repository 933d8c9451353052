"""What a hero finds in a dungeon."""

from pixelkit.palette import BLUE, BROWN, COAL, GREEN, GREY, LIME, ORANGE, RED, SKY, SNOW, TAN, WHITE, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK
from pixelkit.shapes import Shape, both, box, dots, fill, line, mirrored, oval, rim, shrunk, smoothed, where

from .parts import MATT, lathed, plate, rounded, slant


def heart(p: Picture) -> None:
    body = smoothed(both(fill("M16 9 C13 1 2 2 2 12 C2 19 10 24 16 29.8")))
    p.solid(body, RED, (13, 27, 48, 12))
    p.flat(line("M26 15 Q24 20 18 24"), RED[3])
    p.stamp(5, 7, "..***. .***** *****. ***... **.... ...... .*....")
    p.stamp(20, 7, ".444 444. 4...", RED)


def gem(p: Picture) -> None:
    body = both(fill("M16 4 L8.6 4 L2 11 L2 13 L15.4 29 L16 29"))
    for ink, facets in (
        (SKY[3], "M0 0 L32 0 L32 32 L0 32"),
        (SKY[4], "M0 12 L8 3 L9.5 12 M16 4 L9.5 12 L22.5 12 M9.5 12 L16 29 L16 12"),
        (SKY[2], "M32 12 L24 3 L22.5 12 M0 12 L9.5 12 L16 30 L0 30 M16 4 L23 4 L22.5 12"),
        (SKY[3], "M9.5 12 L22.5 12 L16 29 M32 12 L24 3 L22.5 12"),
        (SKY[1], "M32 12 L22.5 12 L16 30 L32 30"),
        (SKY[4], "M11 14 L19 14 L13 20"),
    ):
        p.flat(body & fill(facets), ink)
    p.flat(line("M2 12 L22 12 M9 12 L15 27 M9 4 L15 4"), WHITE)
    p.flat(line("M23 12 L29 12"), SKY[4])
    p.flat(line("M26 15 L19 24"), SKY[2])
    p.stamp(6, 7, "...*... ...*... ...*... ..***.. .*****. ******* ..***.. ...*...")


def crown(p: Picture) -> None:
    p.solid(oval(16, 17, 10.5, 8), WINE, DARK)
    points = both(fill("M16 6 L15 6 L10.5 18 L4.5 10 L3.5 10 L6 25 L16 25"))
    lathed(p, points, YELLOW, "44443333333221")
    p.flat(rim(points, 1, 0), YELLOW[2])
    lathed(p, rounded(5, 23, 26, 28), YELLOW)
    p.darken(box(5, 28, 26, 28))
    for x, y in ((2, 7), (14, 3), (26, 7)):
        p.stamp(x, y, ".43. 4*32 3322 .21.", YELLOW)
    p.stamp(13, 14, "..11.. .1431. 14*321 143321 133221 .1221. ..11..", RED)
    for x, ramp in ((8, GREEN), (15, BLUE), (22, GREEN)):
        p.stamp(x - 1, 24, ".32. 3*21 .21.", ramp)


def key(p: Picture) -> None:
    plate(p, box(14, 13, 29, 16) | box(21, 16, 23, 21) | box(26, 16, 28, 23), YELLOW)
    plate(p, rounded(16, 11, 18, 18), YELLOW)
    p.solid(oval(9, 15, 7.2, 8.2) - oval(9, 15, 3, 3.8), YELLOW, (14, 28, 38, 20))
    p.stamp(4, 9, "..** .*.. *...")
    p.flat(box(21, 13, 24, 13), WHITE)


def chest(p: Picture) -> None:
    lid, base = rounded(2, 5, 29, 15) - both(dots("2,6 3,5 2,7 4,5")), box(2, 17, 29, 28)
    p.flat(lid | base, BROWN[2])
    p.flat(lid & box(0, 6, 31, 11), BROWN[3])
    p.flat(box(8, 7, 23, 7), BROWN[4])
    p.flat(box(3, 9, 28, 9) | box(3, 19, 28, 19) | box(3, 23, 28, 23), BROWN[1])
    p.flat(box(3, 24, 28, 24) | box(3, 20, 28, 20), BROWN[3])
    hoops = (lid | base) & both(box(2, 0, 5, 31))
    plate(p, (hoops | box(2, 14, 29, 15)) & lid, YELLOW)
    plate(p, (hoops | box(2, 17, 29, 17) | box(2, 27, 29, 28)) & base, YELLOW, tone=2)
    p.flat(box(2, 16, 29, 16), BROWN[0])
    plate(p, rounded(12, 12, 19, 21), YELLOW)
    p.stamp(13, 13, "**.... *.##.. .####. .####. ..##.. ..##.. ..##..")
    p.flat(both(dots("4,11 4,20 4,25")), YELLOW[1])
    p.stamp(3, 6, ".* *. *.")


def sword(p: Picture) -> None:
    def falling(start: int, end: int, top: int, bottom: int) -> Shape:
        return mirrored(slant(start, end, top, bottom))

    blade = falling(-8, 30, -4, 4) & box(2, 2, 29, 29)
    p.flat(blade, SNOW[4])
    p.flat(blade & falling(-30, 30, -2, 0), SKY[4])
    p.flat(blade & falling(-30, 30, 1, 4), GREY[3])
    p.flat(blade & falling(-30, 30, 1, 1), GREY[2])
    p.flat(blade & falling(8, 11, -4, 0), WHITE)
    plate(p, falling(-22, -10, -2, 2), BLUE)
    plate(p, falling(-11, -7, -12, 12), YELLOW)
    for x, y in ((25, 25), (24, 12), (12, 24)):
        p.stamp(x, y, ".443. 4*332 43322 33221 .221.", YELLOW)
    p.stamp(18, 18, ".111. 1*431 14321 13221 .111.", RED)


def potion(p: Picture) -> None:
    lathed(p, rounded(13, 2, 18, 6), BROWN, MATT)
    flask = smoothed(both(fill("M16 8 L12 8 L12 13 L4 25 Q3 30 8 30 L16 30")))
    lathed(p, flask, SKY, "4444444443")
    brew = shrunk(flask) & where(lambda x, y: y >= 17 + (x < 16))
    p.solid(brew, GREEN)
    p.flat(rim(brew, 0, -1) & box(0, 0, 31, 18), LIME[4])
    lathed(p, rounded(10, 6, 21, 8), SKY, "4**44444332")
    p.flat(line("M13 11 L13 14 L11 17 M9 21 L7 25 M10 21 L8 25"), WHITE)
    p.stamp(17, 21, ".44. 4*.4 4..4 .44.", LIME)
    p.flat(dots("13,25 14,25 13,26 14,26 22,26"), LIME[3])
    p.stamp(16, 13, "43 32", GREEN)


def bomb(p: Picture) -> None:
    p.flat(line("M19 8 Q20 3 24 5 M20 8 Q21 4 24 6"), TAN[3])
    plate(p, slant(6, 14, -8, 1), GREY)
    p.solid(oval(13.5, 19, 11.6, 11.1), COAL, (16, 42, 32, 10), edge=COAL[0])
    p.flat(line("M23 19 Q22 26 15 28"), COAL[3])
    p.stamp(6, 11, "..*** .**** ****. ***.. .*...")
    p.stamp(23, 2, "...3... .3.y.3. ..y*y.. 3y***y3 ..y*y.. .3.y.3. ...3...", ORANGE, y=YELLOW[3])


def book(p: Picture) -> None:
    p.flat(rounded(5, 20, 26, 29), WINE[1])
    p.flat(box(8, 24, 25, 27), SNOW[4])
    p.flat(box(8, 24, 25, 24) | box(10, 26, 25, 26), SNOW[2])
    plate(p, rounded(5, 2, 26, 23), GREEN, tone=2)
    p.flat(rounded(5, 2, 8, 24), GREEN[2])
    p.flat(box(9, 2, 9, 23), GREEN[1])
    p.flat(rounded(5, 23, 26, 29) - box(8, 0, 31, 27), GREEN[1])
    p.flat(box(6, 3, 6, 23), GREEN[3])
    for y in (6, 18):
        p.stamp(5, y, "3432 2321", YELLOW)
    plate(p, rounded(13, 7, 22, 12), YELLOW)
    p.flat(box(15, 9, 20, 9), YELLOW[1])
    p.flat(box(14, 16, 21, 16) | box(15, 18, 20, 18), YELLOW[3])
    p.stamp(19, 24, "2221 3332 3332 3332 3332 3..2", RED)
