"""Furry animals, whole or in profile."""

from pixelkit.palette import BROWN, COAL, CREAM, GREY, ORANGE, PINK, PLUM, PURPLE, RED, SKIN, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, stroke

from .parts import BRIGHT_EYE, EYE, SOFT, TALL_EYE, blush, eyes, pair, twin


def cat(p: Picture) -> None:
    p.solid(stroke("M19 28 C29 29 28 23 26.5 20 Q25 16 28 14.5", 3.6), COAL, SMALL)
    p.solid(oval(14, 24.5, 8, 7.5) & box(0, 0, 31, 29), COAL, SMALL, edge=COAL[0])
    p.flat(oval(13.5, 22.5, 3, 3.6), SNOW[3])
    ears = fill("M4 11 L4 1.5 L12 6 L15 6 L23 1.5 L23 11")
    p.solid(oval(13.5, 12.5, 10.4, 7.5) | ears, COAL, (0, 40, 46, 14), edge=COAL[0])
    p.stamp(5, 4, "3.. 33. 322", PINK)
    p.stamp(19, 4, "..3 .33 223", PINK)
    for x in (6, 16):
        p.stamp(x, 9, ".444. 44*#4 33##3 33##3 .333.", YELLOW)
    p.stamp(10, 14, "..ppp.. .**p**. **#*#** .*****.", p=PINK[3])
    p.stamp(8, 20, "33333yy2222 .....yy....", RED, y=YELLOW[3])
    p.stamp(9, 25, "....#.... ....#.... ....#.... .443#443. 4432#4332", SNOW)


def giraffe(p: Picture) -> None:
    p.flat(stroke("M22.5 11 Q25 19 27 28.5", 3), BROWN[2])
    for x in (14, 19):
        p.stamp(x, 2, "332 221 .yy .yy .yy .yy", BROWN, y=YELLOW[2])
    p.solid(oval(25.5, 8, 4, 2.2, -25), YELLOW, SMALL)
    head = oval(16, 12.5, 7.5, 6.2) | oval(8.5, 16, 6.3, 4.7)
    p.solid(head | fill("M15 16 L23 13 L26.5 30 L14 30 Q16 23 15 16"), YELLOW, SOFT)
    p.tint(oval(5, 16.5, 5, 6), CREAM)
    p.darken(line("M15 19 Q19 19 21 17"))
    for x, y in ((20, 19), (16, 23), (21, 25)):
        p.stamp(x, y, ".33. 3332 .22.", BROWN)
    p.stamp(16, 28, ".33. 3332", BROWN)
    p.stamp(20, 12, "33 32", BROWN)
    p.stamp(13, 10, BRIGHT_EYE)
    p.stamp(4, 14, ".1..... ....... ......1 ..1111.", BROWN)
    p.stamp(24, 7, ".11 11.", ORANGE)


def sheep(p: Picture) -> None:
    for x in (9, 14, 20, 24):
        p.stamp(x, 23, "332 332 332 332 332 332 111", COAL)
    wool = oval(18, 16, 10, 8)
    for x, y in ((14, 8.5), (20, 8), (25, 11), (26.5, 16.5), (24.5, 21.5), (18.5, 22.5), (12.5, 22.5), (9, 19)):
        wool |= oval(x, y, 3.6)
    p.solid(wool, CREAM, (6, 20, 38, 36), edge=CREAM[0])
    for x, y in ((20, 9), (23, 15), (18, 20)):
        p.stamp(x, y, "...- -..- .--.")
    p.solid(oval(4.5, 13, 2.8, 1.8, -30) | oval(18, 13, 2.8, 1.8, 30), COAL, SMALL)
    p.solid(oval(11, 15.5, 6, 7), COAL, (0, 30, 56, 14))
    p.solid(oval(7.5, 8.5, 2.8) | oval(11, 7.3, 3.2) | oval(14.5, 8.5, 2.8), CREAM, (0, 20, 30, 50), edge=CREAM[1])
    p.stamp(7, 13, "***..*** *##..##* *##..##* .*....*.")
    p.stamp(9, 18, "3333 .22.", PINK)


def hedgehog(p: Picture) -> None:
    for x in (10, 21):
        p.stamp(x, 26, ".332 3322", SKIN)
    spines = fill(
        "M8 15 L6 8 L10.5 9.5 L11 4 L15 7.5 L18 3 L20.5 7.5 L25.5 5 L25 10 L30 10 L27.5 14 L30.5 17"
        " L27.5 19 L30 23.5 L26 23.5 L26 27 L14 26"
    )
    p.solid(spines, BROWN, DARK)
    for x, y in sorted(dots("12,9 17,8 21,10 17,13 24,13 21,17 24,20 20,22")):
        p.stamp(x, y, "..t .t- +-.", t=TAN[4])
    p.solid(fill("M2.5 19 Q7 18.5 8 14 Q13 12 15.5 17 Q20 22 18 26.5 Q7 28 2.5 22"), CREAM, SOFT, edge=BROWN[1])
    p.stamp(14, 14, ".33. 3213 3113 .33.", SKIN)
    p.stamp(9, 17, EYE)
    p.stamp(2, 18, "4## ### .#.", COAL)
    p.stamp(7, 23, "1.. .11", BROWN)
    blush(p, 12, 22)


def mouse(p: Picture) -> None:
    p.flat(stroke("M20 28.5 C30 29 30 24 27.5 22 Q25.5 19.5 29 18", 2), PINK[3])
    p.solid(oval(15, 24.5, 7, 5.6), GREY, SOFT)
    p.flat(oval(15, 26, 3.6, 3.5), SNOW[4])
    for x in (7.5, 22.5):
        p.solid(oval(x, 7.7, 5.6), GREY, SMALL)
        p.solid(oval(x, 8, 3.6), PINK, (0, 20, 60, 20))
    p.solid(fill("M15 8.5 C5 8.5 4.5 19 15 22.5 C25.5 19 25 8.5 15 8.5"), GREY, (0, 22, 46, 32), edge=GREY[0])
    for x in (10, 17):
        p.stamp(x, 13, TALL_EYE)
    p.stamp(13, 18, "4332 .21.", PINK)
    p.flat(line("M3 17 L8 18 M4 21 L8 20 M21 18 L24 17 M21 20 L23 21"), GREY[0])
    for x in (8, 18):
        p.stamp(x, 28, "4433 3332", PINK)


def squirrel(p: Picture) -> None:
    tail = stroke("M18 26 C28 26 21 14 22 9 Q23 5 26.5 8.5", 6, 9, 9, 7)
    p.solid(tail, ORANGE, (18, 40, 32, 10))
    p.flat(line("M27 12 Q23 11 24 8"), ORANGE[1])
    p.solid(oval(13.5, 23, 6.6, 7), ORANGE, edge=ORANGE[0])
    p.flat(oval(10, 23.5, 2.8, 5) & p.painted, CREAM[3])
    p.solid(
        oval(10.5, 12.5, 6.3, 5.5) | oval(6, 14, 3.6, 3) | fill("M10 8 L13 1.5 L16 9"), ORANGE, SOFT, edge=ORANGE[0]
    )
    p.tint(oval(6, 17, 6, 2.2), CREAM)
    p.stamp(12, 5, ".1 11 11", ORANGE)
    p.stamp(7, 10, EYE)
    p.stamp(2, 13, "## #.")
    p.stamp(3, 19, ".2221. 232211 111111 .ttts. .ttss. ..ts..", BROWN, t=TAN[4], s=TAN[2])
    p.stamp(7, 21, ".0000. 044333 033220 .0000.", ORANGE)
    p.stamp(7, 28, ".4433 43322", ORANGE)


def bat(p: Picture) -> None:
    wing = fill("M12 15 Q8 13 6 6 Q0.5 12 2 25 Q4.5 19.5 7 24 Q9.5 20 12 24")
    pair(p, wing, PURPLE, DARK)
    p.flat(both(line("M5 9 Q5 16 6 21 M6 10 L10 19")) & p.painted, PURPLE[4])
    body = oval(16, 14.5, 7, 6) | oval(16, 21.5, 4.8, 5.5) | both(fill("M9.5 13 L9.6 3 L15 9"))
    p.solid(body, PLUM, (0, 24, 50, 26), edge=PLUM[0])
    twin(p, 11, 7, "3. 32", PINK)
    eyes(p, 11, 12, ".**. **#* *##* .**.")
    twin(p, 13, 17, "### .*. .*.")
    twin(p, 13, 27, "43 3.", PLUM)
