"""Sweets, cakes and ices."""

import math

from pixelkit.palette import (
    BLUE,
    BROWN,
    COCOA,
    CREAM,
    GREEN,
    PEACH,
    PINK,
    PURPLE,
    RED,
    SKY,
    SNOW,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
)
from pixelkit.picture import Picture
from pixelkit.shading import PALE, SMALL
from pixelkit.shapes import Shape, both, box, dots, fill, line, moved, oval, rim, smoothed, stroke, where

from .parts import GLINT

CHERRY = "..000.. .04330. 04*3320 0333220 0332210 .02110. ..000.."


def ice_cream(p: Picture) -> None:
    cone = both(fill("M16 15 L7.2 15 L14.7 30 L16 30"))
    p.flat(cone, TAN[3])
    p.flat(rim(cone, -3, 0), TAN[4])
    p.flat(rim(cone, 3, 0), TAN[2])
    p.flat(cone & where(lambda x, y: (x + y) % 6 == 0 or (x - y) % 6 == 0), TAN[1])
    p.solid(oval(16, 10.5, 8.9, 8.6) & box(0, 0, 31, 14), PINK, PALE)
    frill = """
        .422............121.
        44432222222222222321
        44443344433333333221
        33333333333333332211
        .222123333212222111.
        ..000012221001110...
        ....--00000--000....
    """
    p.stamp(6, 12, frill, PINK)
    p.stamp(11, 4, GLINT)


def candy(p: Picture) -> None:
    for turn in (-45, 135):
        twist = smoothed(fill("M21 16 L28 8.5 Q31 10 30.5 13 Q33 16 30.5 19 Q31 22 28 23.5", turn))
        p.solid(twist, SKY, SMALL)
    p.flat(line("M22 7 L24 4 M24 9 L27 7 M7 22 L4 24 M9 24 L7 27"), SKY[1])
    body = oval(16, 16, 9.2, 8, -45)
    p.solid(body, SKY, (18, 36, 34, 12), edge=SKY[0])
    stripes = body & where(lambda x, y: (x - y + 1) % 7 < 3)
    p.tint(stripes, SNOW)
    p.lighten(stripes)
    p.stamp(14, 10, ".** **.")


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
    stick = stroke("M20 20 L27.8 27.8", 4.4)
    p.flat(stick, TAN[4])
    p.flat(rim(stick, 0, 2), TAN[2])
    ice = smoothed(fill("M8.5 22 L8.5 7 C8.5 -2.5 23.5 -2.5 23.5 7 L23.5 22 Q23.5 24 21 24 L11 24 Q8.5 24 8.5 22", -45))
    p.shadow(ice, 2, 2)
    p.flat(ice, TEAL[3], edge=TEAL[0])
    p.flat(rim(ice, 0, -2), TEAL[4])
    p.flat(rim(ice, 0, 3), TEAL[2])
    p.flat(rim(ice, 0, 1), TEAL[1])
    for groove in (line("M11 8 L20 17"), line("M7 12 L15 20")):
        p.flat(moved(groove, 0, 1), TEAL[4])
        p.flat(groove | moved(groove, 1, 0), TEAL[2])
    p.stamp(4, 4, "..*** .**.. **... *....")


def cake(p: Picture) -> None:
    def layer(top: int, bottom: int) -> Shape:
        return where(lambda x, y: 2 <= x <= 29 and top <= y + (x - 2) // 7 <= bottom)

    p.flat(layer(18, 29), TAN[4])
    p.flat(layer(20, 20) | layer(26, 26), TAN[3])
    p.flat(layer(29, 29), TAN[2])
    p.flat(layer(23, 25), CREAM[4])
    for x, y in ((4, 23), (11, 22), (18, 21), (25, 20)):
        p.stamp(x, y, ".43. 4332 3221", RED)
    top = fill("M2 16 L18 8 Q28 8 30 14 L30 20 L2 20") - layer(18, 31)
    p.flat(top, PINK[3])
    p.flat(top & layer(17, 17), PINK[4])
    p.flat(layer(18, 19), PINK[2])
    for x, y in ((5, 20), (12, 19), (19, 18), (26, 17)):
        p.stamp(x, y, "222 .1.", PINK)
    topping = """
        ....rrr....
        ...r443r...
        ..r4*332r..
        ..r43332r..
        ..r33322r..
        .ssr3221rs.
        s***rrrrbbs
        s**a**aabbs
        .saaaabbbs.
        ..sssssss..
    """
    p.stamp(14, 2, topping, RED, r=RED[0], s=PINK[0], a=SNOW[3], b=SNOW[2])
    p.flat(line("M9 14 L12 13"), WHITE)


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
    foil = """
        44........00........32
        4440....004400....0332
        .44400004443330000332.
        .44444443443332333322.
        .33443332333222332221.
        .03332000222210022210.
        ..0000---00000--0000..
    """
    p.stamp(5, 15, foil, SNOW)
    p.stamp(7, 2, "** *.")


def lollipop(p: Picture) -> None:
    stick = stroke("M14 18 L3.5 28.5", 3)
    p.flat(stick, SNOW[4])
    p.flat(rim(stick, 1, 0), SNOW[2])
    disc = oval(19.5, 12.5, 10.7)
    p.solid(disc, PURPLE, (8, 30, 50, 12), edge=PURPLE[0])

    def on_spiral(x: int, y: int) -> bool:
        return (math.hypot(x - 19, y - 12) / 5.4 - math.atan2(y - 12, x - 19) / math.tau) % 1 < 0.42

    swirl = disc & where(on_spiral)
    p.tint(swirl, SNOW)
    p.lighten(swirl)


def gingerbread_man(p: Picture) -> None:
    limbs = both(stroke("M14 17.5 L5 16", 6) | stroke("M14 20 L10 26.8", 6.6))
    body = smoothed(oval(16, 8, 7.1, 6.1) | limbs)
    p.flat(body, BROWN[3])
    p.flat(rim(body, -1, -1), BROWN[4])
    p.flat(rim(body, 1, 2), BROWN[2])
    p.flat(both(line("M5 14 L5 17 M8 25 L11 27")), WHITE)
    p.stamp(11, 5, ".*#....*#. .##....##. .......... p.*....*.p ...****...", p=PEACH[2])
    p.stamp(15, 15, "43 32", RED)
    p.stamp(15, 19, "43 32", GREEN)


def cupcake(p: Picture) -> None:
    case = both(fill("M16 19 L5 19 L8.5 30 L16 30"))
    p.flat(case, PURPLE[3])
    p.flat(rim(case, -3, 0), PURPLE[4])
    p.flat(rim(case, 4, 0), PURPLE[2])
    p.darken(both(line("M9 20 L11 29 M13 20 L14 29")) | rim(case, 0, 1) | box(0, 19, 31, 23))
    frill = both(oval(6.5, 17.5, 3.6) | oval(12.5, 18.5, 3.6)) | oval(16, 16, 12, 3.6)
    p.solid(frill, CREAM, (8, 26, 40, 26), edge=CREAM[0])
    p.solid(oval(16, 11.5, 9.4, 4.4, -6), CREAM, (0, 26, 40, 34), edge=CREAM[1])
    p.stamp(13, 2, CHERRY, RED)
    p.stamp(9, 9, ".** *..")
    p.flat(dots("5,16 6,15"), WHITE)
    p.flat(dots("11,18 12,18 21,11 22,12 23,17 24,17"), PINK[2])
    p.flat(dots("13,12 14,12 17,19 18,18 7,17 8,18"), SKY[2])


def candy_cane(p: Picture) -> None:
    cane = smoothed(stroke("M8.5 14 L8.5 12.5 C8.5 3.2 23.5 3.2 23.5 12.5 L23.5 26.5", 7.2))
    p.flat(cane, SNOW[4])
    p.flat(rim(cane, 2, 1), SNOW[2])
    stripes = cane & stroke(
        "M4 10 L13 13 M9 2 L15 10 M21 1 L17 10 M28 8.5 L19 15.5 M28 16.5 L19 23.5 M28 24.5 L19 31.5 L26 31", 3.8
    )
    p.flat(stripes, RED[3])
    p.flat(stripes & rim(cane, -1, -1), RED[4])
    p.flat(stripes & rim(cane, 2, 1), RED[2])


def cookie(p: Picture) -> None:
    biscuit = smoothed(oval(16, 16, 13.9))
    p.flat(biscuit, TAN[3])
    p.flat(rim(biscuit, -1, -2), TAN[4])
    p.flat(rim(biscuit, 2, 3), TAN[2])
    p.flat(rim(biscuit, 0, 1) & box(0, 18, 31, 31), TAN[1])
    bite = oval(21, 3.5, 4) | oval(23, 9.5, 4.2) | oval(29, 12, 4.2) | box(22, 0, 31, 10)
    p.flat(moved(bite, -1, 1) & biscuit, TAN[4])
    p.erase(bite)
    p.stamp(18, 6, "44. 444 44.", TAN)
    p.stamp(24, 12, ".4. 444", TAN)
    for x, y in ((11, 5), (13, 13), (8, 20), (22, 18)):
        p.stamp(x, y, ".332. 34221 32211 .211- ..--.", COCOA)
    for x, y in ((5, 12), (16, 22)):
        p.stamp(x, y, "332. 3211 .11-", COCOA)
    p.darken(dots("8,9 17,10 6,18 19,19 14,20 11,12"))


def jelly(p: Picture) -> None:
    plate = oval(16, 25.5, 14.1, 4.4)
    p.flat(plate, SNOW[4])
    p.flat(rim(plate, 0, 1), SNOW[2])
    for flute in ("M10 11 Q8 16 7.5 22", "M22 11 Q24 16 24.5 22", "M14 11 Q13 16 13 23.5", "M18 11 Q19 16 19 23.5"):
        p.solid(stroke(flute, 5.5, 7), SKY, edge=SKY[1])
    top = oval(16, 9.5, 8.4, 3)
    p.flat(top, SKY[4])
    p.flat(rim(top, 1, 1), SKY[3])
    p.flat(line("M7 14 L6 18 M12 14 L11 19 M17 15 L17 18 M9 9 L11 8"), WHITE)
    p.stamp(13, 3, CHERRY, RED)
