"""The emblems of whom to play against."""

from pixelkit.palette import BLUE, BROWN, CREAM, GREY, ORANGE, PINK, RED, SKY, SNOW, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE
from pixelkit.shapes import both, box, fill, line, oval, stroke
from skins.icons.parts import lathed, plate, rounded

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
    p.stamp(11, 21, ".#......#. ..######..")
    p.flat(box(7, 9, 11, 9), WHITE)


def host(p: Picture) -> None:
    lathed(p, box(15, 6, 16, 14), GREY, "42")
    plate(p, box(6, 19, 25, 30), CREAM)
    p.darken(box(6, 21, 25, 22))
    plate(p, both(fill("M16 10.6 L2.6 20 L2.6 21 L16 21")), RED)
    p.flat(line("M11 17 L20 17"), RED[2])
    p.stamp(9, 23, ".111. 14331 13331 13331 133y1 13321 13321 13321", BROWN, y=YELLOW[3])
    p.stamp(17, 24, "111111 14*131 111111 143131 111111", SKY)
    sticker(p, (16, 6), ".43. 4*32 3322 .21.", YELLOW)
    p.flat(both(stroke("M11.6 3.4 Q9.6 6 11.6 8.6", 2)), SKY[4])
    p.flat(both(stroke("M7.4 2 Q4 6.4 7.4 11", 2)), SKY[3])


def join(p: Picture) -> None:
    cord = stroke("M7 12 C1 12 1.6 26 9 26 L17 26 Q22 26 24 28.4", 3.2)
    plate(p, cord, SNOW)
    for y in (7, 14):
        plate(p, rounded(20, y, 29, y + 2), YELLOW)
    plate(p, rounded(4, 9, 9, 14), ORANGE, tone=2)
    p.solid(fill("M19 4 L14 4 Q7 5 7 12 Q7 19 14 20 L19 20"), ORANGE, edge=ORANGE[0])
    plate(p, rounded(18, 2, 21, 21), ORANGE)
    p.flat(line("M10 9 Q11 6 14 6"), WHITE)
    p.darken(box(12, 10, 16, 10) | box(12, 13, 16, 13))
    sticker(p, (27, 23), "..3.. ..4.. 34*43 ..4.. ..3..", SKY)


def ghost(p: Picture) -> None:
    hem = both(oval(8.5, 26, 3.6, 4)) | oval(16, 26, 3.6, 4)
    sheet = both(fill("M16 2 C9 2 5 7 5 15 L5 26 L16 26")) | hem
    p.solid(sheet | both(stroke("M7 19 L3.2 15.4", 5, 4)), SNOW, PALE)
    for x in (10, 18):
        p.stamp(x, 10, ".##. #*## #### #### .##.")
    p.stamp(14, 17, "#### #33# .33. .22.", PINK)
    p.flat(both(box(7, 15, 9, 16)), PINK[4])
