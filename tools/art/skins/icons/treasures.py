"""What a hero finds in a dungeon."""

from pixelkit.palette import BLUE, BROWN, COAL, GREEN, GREY, LIME, ORANGE, RED, SKY, SNOW, TAN, WHITE, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK
from pixelkit.shapes import both, box, dots, fill, line, oval, rim, shrunk, smoothed, stroke, where

from .parts import MATT, lathed, plate, rounded, slant


def heart(p: Picture) -> None:
    body = smoothed(both(fill("M16 9 C13 1 2 2 2 12 C2 19 10 24 16 29.8")))
    p.solid(body, RED, (13, 27, 48, 12))
    p.flat(line("M26 15 Q24 20 18 24"), RED[3])
    p.stamp(5, 7, "..***. .***** *****. ***... **.... ...... .*....")
    p.stamp(20, 7, ".444 444. 4...", RED)


def gem(p: Picture) -> None:
    body = both(fill("M16 4 L8.6 4 L2 11 L2 13 L15.4 29 L16 29"))
    p.flat(body, SKY[3])
    top = body & box(0, 0, 31, 11)
    p.flat(top & fill("M0 12 L0 4 L11.5 4 L9 12"), SKY[4])
    p.flat(top & fill("M32 12 L32 4 L20.5 4 L23 12"), SKY[2])
    p.flat(fill("M16 4 L9 12 L23 12"), SKY[4])
    low = body - top
    p.flat(low & fill("M9 12 L23 12 L16 30"), SKY[2])
    p.flat(low & fill("M9 12 L19 12 L13 22"), SKY[3])
    p.flat(low & fill("M0 12 L9 12 L16 30 L0 30"), SKY[3])
    p.flat(low & fill("M32 12 L23 12 L16 30 L32 30"), SKY[1])
    p.flat(line("M3 12 L22 12 M9 12 L15 27 M11 4 L9 11"), WHITE)
    p.flat(line("M23 12 L29 12 M26 15 L19 24"), SKY[3])
    p.stamp(6, 9, "...*... ...*... ..***.. ******* ..***.. ...*... ...*...")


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
        p.stamp(x - 1, 24, ".43. 3322 .21.", ramp)


def key(p: Picture) -> None:
    teeth = slant(-20, -16, 0, 8) | slant(-11, -8, 0, 8) | slant(-18, -9, 0, 4)
    plate(p, teeth | slant(-25, 0, -2, 2), YELLOW)
    p.flat(slant(-24, 0, 2, 2), YELLOW[2])
    bow = oval(21.5, 10.5, 8.6) - oval(21.5, 10.5, 3.6)
    p.solid(bow, YELLOW, (14, 28, 38, 20))
    plate(p, slant(-4, -1, -5, 5), YELLOW)
    p.stamp(15, 4, "..*** .**.. **... *....")
    p.flat(line("M10 20 L7 23"), WHITE)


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
    blade = slant(-8, 30, -4, 4) & box(2, 2, 29, 29)
    p.flat(blade, SNOW[3])
    p.flat(blade & slant(-30, 30, -4, -4), WHITE)
    p.flat(blade & slant(-30, 30, 1, 4), GREY[3])
    p.flat(blade & slant(-30, 30, 4, 4), GREY[2])
    p.flat(blade & slant(-30, 22, 0, 0), SKY[2])
    p.flat(blade & slant(-30, 22, -1, -1), SKY[4])
    grip = slant(-22, -10, -2, 2)
    plate(p, grip, BLUE)
    p.darken(grip & where(lambda x, y: (x - y) % 4 == 0))
    plate(p, slant(-11, -7, -11, 11) | slant(-8, -4, -12, -8) | slant(-8, -4, 8, 12), YELLOW)
    p.stamp(2, 25, ".443. 4*332 43322 33221 .221.", YELLOW)
    p.stamp(9, 18, ".11. 1*31 1321 .11.", RED)


def shield(p: Picture) -> None:
    body = both(fill("M16 2 Q10 5.5 4 4.5 L4 15 Q4.5 25 16 30.4"))
    plate(p, body, GREY, 2)
    p.lighten(body & box(0, 0, 15, 31))
    field = shrunk(shrunk(shrunk(body)))
    p.flat(field, BLUE[3], edge=BLUE[0])
    p.flat(field & box(16, 0, 31, 31), BLUE[2])
    p.lighten(rim(field, -1, -1))
    cross = field & (box(14, 0, 17, 31) | box(0, 12, 31, 15))
    p.shadow(cross, 1, 1)
    p.flat(cross, YELLOW[3])
    p.flat(rim(cross, -1, -1), YELLOW[4])
    p.flat(rim(cross, 1, 1), YELLOW[2])
    p.stamp(8, 9, "** *.")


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
    p.flat(stroke("M20 10 Q22 4 26 6", 2.2), TAN[3])
    plate(p, slant(7, 13, -7, 2), GREY)
    p.solid(oval(13.5, 18.5, 11.6), COAL, (16, 42, 32, 10), edge=COAL[0])
    p.flat(line("M23 19 Q22 26 15 28"), BLUE[2])
    p.stamp(6, 11, "..*** .**** ****. ***.. .*...")
    p.stamp(23, 2, "...2... .2.3.2. ..yyy.. 23y*y32 ..yyy.. .2.3.2. ...2...", ORANGE, y=YELLOW[3])


def hourglass(p: Picture) -> None:
    glass = both(fill("M16 5 L8 5 Q7 12 14 15 L14 17 Q7 20 8 27 L16 27"))
    lathed(p, glass, SKY, "4444444433")
    sand = shrunk(glass) & (box(0, 9, 31, 16) | box(15, 9, 16, 26) | fill("M16 19.5 L6 26 L26 26"))
    p.flat(sand, ORANGE[3])
    p.flat(sand & box(0, 9, 31, 9) | rim(sand, -2, 0), ORANGE[4])
    p.flat(rim(sand, 1, 0), ORANGE[2])
    p.flat(line("M10 7 L10 9 M11 20 L10 22"), WHITE)
    for top in (2, 27):
        lathed(p, rounded(5, top, 26, top + 2, 0), BROWN, MATT)
        p.darken(box(5, top + 2, 26, top + 2))


def book(p: Picture) -> None:
    p.flat(rounded(5, 20, 26, 29), WINE[1])
    p.flat(box(8, 24, 25, 27), SNOW[4])
    p.flat(box(8, 24, 25, 24) | box(10, 26, 25, 26), SNOW[2])
    plate(p, rounded(5, 2, 26, 23), GREEN, tone=2)
    p.flat(rounded(5, 2, 8, 24), GREEN[2])
    p.flat(box(9, 2, 9, 23), GREEN[0])
    p.flat(rounded(5, 23, 26, 29) - box(8, 0, 31, 27), GREEN[1])
    p.flat(box(6, 3, 6, 23), GREEN[3])
    for y in (6, 18):
        p.stamp(5, y, "3432 2321", YELLOW)
    plate(p, rounded(13, 7, 22, 12), YELLOW)
    p.flat(box(15, 9, 20, 9), YELLOW[1])
    p.flat(box(14, 16, 21, 16) | box(15, 18, 20, 18), YELLOW[3])
    p.stamp(19, 24, "2221 3332 3332 3332 3332 3..2", RED)
