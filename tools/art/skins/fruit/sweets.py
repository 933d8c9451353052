"""Sweets, cakes and ices."""

from pixelkit.palette import BLUE, BROWN, COCOA, CREAM, GREEN, PINK, PURPLE, RED, SKY, SNOW, TAN, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE, SMALL
from pixelkit.shapes import both, box, dots, fill, line, moved, oval, rim, smoothed, stroke, where

from .parts import GLINT, SMALL_GLINT

CHERRY = "..000.. .04330. 04*3320 0333220 0332210 .02110. ..000.."


def ice_cream(p: Picture) -> None:
    cone = both(fill("M16 15 L8 15 L15 30 L16 30"))
    p.flat(cone, TAN[3])
    p.flat(rim(cone, -2, 0), TAN[4])
    p.flat(rim(cone, 3, 0), TAN[2])
    p.darken(where(lambda x, y: (x + y) % 4 == 0 or (x - y) % 4 == 0))
    scoop = oval(16, 10.5, 8.9, 8.6) & box(0, 0, 31, 14)
    frill = both(oval(8.5, 14.5, 2.8) | oval(13.5, 15.5, 2.8))
    p.solid(scoop | frill, PINK, PALE, edge=PINK[0])
    p.stamp(8, 12, "--...........--- ..--..---..--... ")
    p.stamp(10, 5, GLINT)


def candy(p: Picture) -> None:
    for turn in (-35, 145):
        twist = smoothed(fill("M21 16 L28 9.5 L30.3 11 L29.5 14 L31 16 L29.5 18 L30.3 21 L28 22.5", turn))
        p.solid(twist, SKY, SMALL)
        p.darken(line("M23 15 L27 13 M23 16 L27 18", turn) & twist)
    body = oval(16, 16, 8.8, 7.3, -35)
    p.solid(body, SKY, edge=SKY[0])
    stripes = body & stroke("M9 8 Q14 15 13 25 M16 7 Q21 15 19 25", 2.8, turn=-35)
    p.tint(stripes, SNOW)
    p.lighten(stripes)
    p.stamp(12, 11, SMALL_GLINT)


def doughnut(p: Picture) -> None:
    hole = oval(16, 14.5, 4.1, 3.1)
    p.solid(oval(16, 16.5, 14.2, 12.4) - hole, TAN)
    icing = oval(16, 13.5, 13.2, 9.5) | oval(8, 20, 2.8, 3) | oval(15, 22, 3, 3) | oval(23, 20.5, 2.8, 3)
    icing = smoothed(icing - oval(16, 14, 5.2, 4))
    p.shadow(icing, 0, 1)
    p.solid(icing, PINK)
    for ink, pixels in ((WHITE, "20,7 21,8 11,19 12,20"), (YELLOW[4], "15,7 16,7 24,16 24,15 6,16 7,17")):
        p.flat(dots(pixels), ink)
    p.flat(dots("24,11 25,11 18,20 19,20 8,13 9,12"), SKY[2])
    p.stamp(7, 7, "..*** .**.. *....")


def ice_lolly(p: Picture) -> None:
    p.solid(stroke("M16 22 L16 31.5", 4.2, turn=-45), TAN, SMALL)
    ice = smoothed(fill("M9 22 L9 7 C9 -2 23 -2 23 7 L23 22 Q23 24 21 24 L11 24 Q9 24 9 22", -45))
    p.shadow(ice, 2, 2)
    p.solid(ice, TEAL, edge=TEAL[0])
    p.darken(stroke("M13.2 7 L13.2 19 M18.8 7 L18.8 19", 2, turn=-45))
    p.stamp(5, 5, GLINT)


def cake(p: Picture) -> None:
    side = fill("M2 17 L30 14 L30 26 L2 30")
    p.flat(side, YELLOW[4])
    top = smoothed(fill("M2 17 L19 6 Q28 7 30 14 L30 15 L2 19"))
    p.flat(side & moved(rim(top, 0, 2), 0, 6), RED[3])
    p.flat(side & moved(rim(top, 0, 1), 0, 7), CREAM[4])
    p.flat(rim(side, 0, 2), TAN[2])
    p.shadow(top, 0, 2)
    p.flat(top, CREAM[4])
    p.flat(rim(top, 0, 2), PINK[4])
    p.solid(fill("M19 2 C15 4 13 12 19 12.5 C25 12 23 4 19 2"), RED, edge=RED[0])
    p.stamp(17, 5, ".*.. *... ...a .a..", a=YELLOW[4])


def chocolate(p: Picture) -> None:
    p.flat(box(7, 2, 24, 18), COCOA[1])
    for x in (7, 13, 19):
        for y in (2, 8, 14):
            p.stamp(x, y, "444431 433321 433321 433321 322221", COCOA)
    p.erase(oval(24, 2, 4) | oval(25, 6, 2.6))
    wrapper = box(6, 18, 25, 29)
    p.flat(wrapper, BLUE[3])
    p.flat(rim(wrapper, -1, 0), BLUE[4])
    p.flat(rim(wrapper, 3, 1), BLUE[2])
    p.solid(oval(15.5, 25, 5.4, 2.4), YELLOW, SMALL)
    foil = fill("M5 14 L11 16 L15 14 L20 17 L27 14 L26 19 L19 21 L12 19 L6 20")
    p.solid(foil, SNOW, edge=SNOW[0])


def lollipop(p: Picture) -> None:
    stick = stroke("M14 18 L3.5 28.5", 3)
    p.flat(stick, SNOW[4])
    p.flat(rim(stick, 1, 0), SNOW[2])
    disc = oval(19.5, 12.5, 10.5)
    p.solid(disc, PURPLE, SMALL, edge=PURPLE[0])
    swirl = disc & stroke("M19.5 12.5 C22 10 25 15 20 17.3 C13 19 12 8 20 7 C30 6.5 31 21 20 23", 2.6)
    p.tint(swirl, SNOW)
    p.lighten(swirl)
    p.stamp(12, 5, SMALL_GLINT)


def gingerbread_man(p: Picture) -> None:
    limbs = both(stroke("M14 16 L5 15", 6) | stroke("M14 19 L10 26.8", 6.6))
    body = smoothed(oval(16, 8, 6.3, 6.1) | limbs)
    p.flat(body, BROWN[3])
    p.flat(rim(body, -1, -1), BROWN[4])
    p.flat(rim(body, 1, 2), BROWN[2])
    p.flat(both(dots("5,13 6,14 5,15 6,16 8,24 9,25 10,25 11,26 12,26")), WHITE)
    p.stamp(12, 6, ".#....#. .#....#. ........ .*....*. ..****..")
    p.stamp(15, 15, "43 32", RED)
    p.stamp(15, 19, "43 32", GREEN)


def cupcake(p: Picture) -> None:
    case = both(fill("M16 19 L5 19 L8.5 30 L16 30"))
    p.solid(case, TEAL)
    p.darken(both(line("M8 20 L10 29 M13 20 L14 29")))
    for y, rx, ry in ((17, 13, 4.2), (12.5, 9.8, 3.8), (9, 6.2, 3)):
        swirl = oval(16, y, rx, ry)
        p.solid(swirl, COCOA, SMALL, edge=COCOA[0] if y == 17 else COCOA[1])
    p.stamp(13, 1, CHERRY, RED)
    p.flat(dots("6,16 7,15 8,15 9,11 10,11"), CREAM[3])


def pudding(p: Picture) -> None:
    plate = oval(16, 24.5, 14.2, 4.6)
    p.flat(plate, SNOW[4])
    p.flat(rim(plate, 1, 2), SKY[2])
    body = both(fill("M16 8 Q9.5 8 8.5 11 L5.5 23 Q7 26.2 16 26.2"))
    p.solid(body, YELLOW, PALE, edge=YELLOW[0])
    sauce = (body & oval(16, 10, 10, 4.8)) | stroke("M11 13 L10.5 16 M19.5 13 L20 17", 3)
    p.shadow(sauce, 0, 1)
    p.solid(sauce, COCOA, SMALL)
    p.stamp(13, 3, CHERRY, RED)
    p.stamp(10, 10, ".** *..")
