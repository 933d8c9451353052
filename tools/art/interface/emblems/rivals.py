"""The emblems of whom to play against."""

from pixelkit.palette import BLUE, BROWN, CREAM, GREY, ORANGE, PINK, RED, SKY, SNOW, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, stroke
from skins.icons.parts import lathed, plate, rounded, slant

from ..stamps import sticker


def computer(p: Picture) -> None:
    lathed(p, box(15, 4, 16, 9), GREY, "42")
    sticker(p, (16, 3), ".43. 4*32 3321 .21.", RED)
    plate(p, rounded(8, 26, 23, 30, 2) - box(0, 30, 31, 31), BLUE)
    for x in (1, 26):
        plate(p, rounded(x, 13, x + 4, 21), ORANGE)
    plate(p, rounded(4, 8, 27, 26, 2), GREY, 2)
    p.flat(rounded(7, 11, 24, 19), BLUE[0])
    for x in (10, 18):
        p.stamp(x, 13, ".44. 4*43 4443 4433 .33.", TEAL)
    p.stamp(11, 21, "#........# .#*#**#*#. ..######..")
    p.flat(box(7, 9, 11, 9), WHITE)


def host(p: Picture) -> None:
    lathed(p, box(15, 6, 16, 14), GREY, "42")
    plate(p, box(7, 19, 24, 29), CREAM)
    p.darken(box(7, 21, 24, 22))
    plate(p, both(fill("M16 10.6 L2.6 20 L2.6 21 L16 21")), RED)
    p.flat(line("M11 17 L20 17"), RED[2])
    p.stamp(9, 23, ".111. 14331 13331 133y1 13321 13321 13321", BROWN, y=YELLOW[3])
    p.stamp(17, 23, "111111 14*131 111111 143131 111111", SKY)
    sticker(p, (16, 6), ".43. 4*32 3322 .21.", YELLOW)
    p.flat(both(stroke("M11.6 3.4 Q9.6 6 11.6 8.6", 2)), SKY[4])
    p.flat(both(stroke("M7.4 2 Q4 6.4 7.4 11", 2)), SKY[3])


def join(p: Picture) -> None:
    p.solid(stroke("M8 24 Q3 25 3 29.4", 3.2), GREY, SMALL)
    p.solid(stroke("M24 8 Q29 7 29 2.6", 3.2), GREY, SMALL)
    for across in (-5, 4):
        plate(p, slant(-6, 3, across - 1, across + 2), YELLOW, tone=4)
    p.solid(oval(13, 19, 9) & slant(-40, -6, -20, 20), ORANGE, edge=ORANGE[0])
    plate(p, slant(-8, -5, -13, 13), ORANGE, tone=4)
    p.solid(oval(20, 12, 9) & slant(8, 40, -20, 20), SKY, edge=SKY[0])
    plate(p, slant(7, 10, -13, 13), SKY, tone=4)
    p.flat(dots("6,19 6,20 7,21 19,5 20,5 21,5"), WHITE)
    for x, y in ((6, 6), (26, 26)):
        sticker(p, (x, y), "..3.. ..4.. 34*43 ..4.. ..3..", YELLOW)


def ghost(p: Picture) -> None:
    sheet = fill(
        "M16 2 C8 2 5 8 5 15 L4 28 Q6 31 9.6 26.6 Q13 32 16.4 26.6 Q20 32 23 26.6 Q27 31 28.4 28 L27 15 C27 8 24 2 16 2"
    )
    p.solid(sheet | both(stroke("M7 19 L2.8 15.4", 4.4, 3.4)), SNOW, PALE)
    for x in (10, 18):
        p.stamp(x, 10, ".##. #*## #### #### .##.")
    p.stamp(14, 17, "#### #33# .33. .22.", PINK)
    p.flat(box(7, 16, 9, 16) | box(22, 16, 24, 16), PINK[3])
