"""Mammals, whole or in profile."""

from pixelkit.palette import BROWN, COAL, COCOA, CREAM, GREEN, GREY, ORANGE, PEACH, PINK, RED, SKIN, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import box, dots, fill, line, oval, stroke, where

from .parts import BRIGHT_EYE, EYE, SOFT, blush


def cat(p: Picture) -> None:
    p.solid(stroke("M19 28 C29 29 28 23 26.5 20 Q25 16 28 14.5", 3.6), COAL, SMALL)
    p.solid(oval(14, 25, 8, 7.5) & box(0, 0, 31, 29), COAL, SMALL, edge=COAL[0])
    p.stamp(10, 21, "4444333 .44333. ..333..", SNOW)
    ears = fill("M4 11 L4 1.5 L12 6 L15 6 L23 1.5 L23 11")
    p.solid(oval(13.5, 12.5, 10.4, 7.5) | ears, COAL, (0, 30, 54, 16), edge=COAL[0])
    p.stamp(5, 4, "3.. 33. 322", PINK)
    p.stamp(19, 4, "..3 .33 223", PINK)
    for x in (6, 16):
        p.stamp(x, 9, ".333. 3*##3 3###3 4###4 .444.", YELLOW)
    p.stamp(10, 14, "..333.. ...3... #..#..# .##.##.", PINK)
    p.stamp(2, 14, "444.. ..... .444.", GREY)
    p.stamp(20, 14, "..444 ..... .444.", GREY)
    p.stamp(8, 20, "3333yyy2222 ....yyy....", RED, y=YELLOW[3])
    p.stamp(9, 25, "....#.... ....#.... ....#.... .443#443. 4432#4332", SNOW)


def elephant(p: Picture) -> None:
    p.flat(line("M28 16 L29 18 L29 21"), GREY[2])
    p.solid(box(15, 22, 19, 28), GREY, DARK)
    body = oval(20, 18.5, 8.5, 7.5) | box(11, 19, 16, 29) | box(22, 19, 27, 29)
    p.solid(body, GREY, SOFT, edge=GREY[0])
    for x in (11, 22):
        p.stamp(x, 28, "*.*.* *.*.*")
    trunk = stroke("M11 15 C4 20 3 14 4.2 10 Q5 7.5 3.7 5.5", 6, 4.2, 3, 3.4)
    p.solid(oval(14.5, 12.5, 7, 7.5) | trunk, GREY, (2, 16, 46, 36), edge=GREY[0])
    ear = fill("M17.5 7 C22 1.5 28 5 27 11.5 C26 18 20 21 17.5 16 Q19 11 17.5 7")
    p.solid(ear, GREY, SOFT, edge=GREY[0])
    p.solid(oval(22, 11.3, 2.8, 4.6, 10), PINK, (0, 10, 60, 30))
    p.stamp(11, 9, BRIGHT_EYE)
    p.stamp(7, 18, "...0** *****. .***..", GREY)
    blush(p, 13, 15)


def giraffe(p: Picture) -> None:
    p.flat(stroke("M22.5 11 Q25 19 27 28.5", 3), BROWN[2])
    for x in (14, 19):
        p.stamp(x, 2, "332 221 .yy .yy .yy .yy", BROWN, y=YELLOW[2])
    p.solid(oval(25.5, 8, 4, 2.2, -25), YELLOW, SMALL)
    head = oval(16, 12.5, 7.5, 6.2) | oval(8.5, 16, 6.3, 4.7)
    p.solid(head | fill("M15 16 L23 13 L26.5 30 L14 30 Q16 23 15 16"), YELLOW, SOFT)
    p.tint(oval(4.5, 16.5, 4.6, 6), ORANGE)
    p.darken(line("M15 19 Q19 19 21 17"))
    for x, y in ((20, 18), (16, 22), (21, 24)):
        p.stamp(x, y, ".22. 2222 2221 .11.", BROWN)
    p.stamp(16, 28, ".33. 3332", BROWN)
    p.stamp(20, 12, "33 32", BROWN)
    p.stamp(13, 10, BRIGHT_EYE)
    p.stamp(4, 14, ".1..... ....... ......1 ..1111.", BROWN)
    p.stamp(24, 7, ".11 11.", ORANGE)


def sheep(p: Picture) -> None:
    for x in (9, 20):
        p.stamp(x, 24, "3332 3332 3332 3332 3332 1111", COAL)
    puffs = ((24.5, 20.5), (18, 22), (11, 21.5), (25.7, 14.5), (21.5, 9.5))
    wool = oval(17, 16, 9, 7).union(*(oval(x, y, 4.2) for x, y in puffs))
    p.solid(wool, SNOW, (4, 20, 32, 44))
    for x, y in ((23, 13), (21, 19), (15, 22)):
        p.stamp(x, y, "...1 1..1 .11.", SNOW)
    p.stamp(2, 11, "..33 3332 322. 22..", COAL)
    p.stamp(18, 11, "33.. 2333 .223 ..22", COAL)
    p.solid(oval(12, 14.5, 6.4, 6.6), SKIN, (0, 14, 46, 40), edge=SKIN[0])
    fringe = """
        .....4444.....
        .44.444444.44.
        44444444444443
        44444444444433
        44433444433432
        03321333312220
        .1110122101110
        ......11......
    """
    p.stamp(5, 3, fringe, SNOW)
    for x in (8, 14):
        p.stamp(x, 13, "## ## ##")
    p.stamp(10, 16, ".11. .... 0..0 .00.", PEACH)
    p.stamp(7, 16, "33......33", PINK)


def hedgehog(p: Picture) -> None:
    for x in (9, 20):
        p.stamp(x, 26, ".332 .332 3322", SKIN)
    spines = fill(
        "M8 15 L5 7.5 L10.5 9 L10.5 3 L15 7 L18 1.5 L20.5 7 L26 4 L25 9.5 L30.5 9.5 L27.5 14 L30.5 17"
        " L27.5 19 L30 23.5 L26 23.5 L26 27 L14 27"
    )
    p.solid(spines, COCOA, SOFT)
    for x, y in sorted(dots("11,9 16,7 21,9 17,12 24,13 20,16 24,19 20,22")):
        p.stamp(x, y, "..t .t- +-.", t=TAN[3])
    face = fill("M2.5 19 Q7 18.5 8 14 Q13 12 15.5 17 Q20 22 18 26.5 Q7 28 2.5 22")
    p.solid(face, CREAM, SOFT, edge=COCOA[1])
    p.stamp(14, 14, ".33. 3213 3113 .33.", SKIN)
    p.stamp(9, 16, BRIGHT_EYE)
    p.stamp(2, 18, "4## ### .#.", COAL)
    p.stamp(7, 23, "1.. .11", BROWN)
    blush(p, 12, 22)


def mouse(p: Picture) -> None:
    p.flat(stroke("M6 24 C0.5 20 4 14 7 11 Q10 6 5 4", 2.4, 2, 1.6), PINK[3])
    p.solid(oval(25, 11.5, 3.8, 4.4), TAN, SMALL)
    p.flat(oval(25.5, 11.5, 2, 2.6), PINK[2])
    body = oval(13, 21.5, 8.6, 6.5) | fill("M15 15 Q23 12.5 29.5 22 Q26 27 15 27")
    p.solid(body, TAN, SOFT, edge=TAN[0])
    p.tint(oval(21, 28, 10, 3.4), CREAM)
    p.solid(oval(16.5, 11.5, 5, 5.4), TAN, SMALL, edge=TAN[0])
    p.solid(oval(16.8, 12, 3.2, 3.5), PINK, (0, 20, 60, 20))
    p.stamp(22, 17, EYE)
    p.stamp(27, 20, ".43 332 .21", PINK)
    p.flat(line("M9 21 Q14 20 13 26"), TAN[1])
    p.flat(line("M24 23 L20 23 M26 24 L25 28 M28 24 L30 27"), TAN[0])
    for x in (10, 19):
        p.stamp(x, 28, "4433 3332", PINK)


def squirrel(p: Picture) -> None:
    tail = stroke("M18 26 C28 26 21 14 22 9 Q23 5 26.5 8.5", 6, 9, 9, 7)
    p.solid(tail, BROWN, (8, 28, 44, 20))
    p.flat(line("M27 12 Q22 12 23 9 Q24 7 26 9 M22 17 L23 20 M24 22 L23 25"), BROWN[1])
    p.solid(oval(13.5, 23, 6.6, 7), ORANGE, edge=ORANGE[0])
    p.flat(oval(10, 23.5, 2.8, 5) & p.painted, CREAM[3])
    p.solid(
        oval(10.5, 12.5, 6.3, 5.5) | oval(6, 14, 3.6, 3) | fill("M10 8 L13 1.5 L16 9"), ORANGE, SOFT, edge=ORANGE[0]
    )
    p.tint(oval(6, 17, 6, 2.2), CREAM)
    p.stamp(12, 5, ".1 11 11", ORANGE)
    p.stamp(7, 9, BRIGHT_EYE)
    p.stamp(2, 13, "## #.")
    p.stamp(3, 19, ".2221. 232211 111111 .ttts. .ttss. ..ts..", BROWN, t=TAN[4], s=TAN[2])
    p.stamp(7, 21, ".0000. 044333 033220 .0000.", ORANGE)
    p.stamp(7, 28, ".4433 43322", ORANGE)


def monkey(p: Picture) -> None:
    p.flat(stroke("M18 25 Q22 29 26 28.5 C30 27 29.5 21 26 21.5", 2), BROWN[3])
    p.solid(stroke("M17 19 Q25 14 24.5 4", 3.2), BROWN, SMALL)
    p.stamp(12, 2, "..4444444444444444 222222222222222222", GREEN)
    p.stamp(23, 2, "4443 4332 .32.", SKIN)
    limbs = stroke("M11 20 L4.5 22.5 M12 25 L8.5 28 M17 25 L18 28", 3.2)
    p.solid(oval(14.5, 22.5, 4.8, 5) | limbs, BROWN, SOFT)
    p.flat(oval(14, 23.5, 2.4, 2.8), SKIN[3])
    for x, y in ((2, 21), (6, 27), (17, 27)):
        p.stamp(x, y, ".43 433 332", SKIN)
    for ear in (4.4, 19.6):
        p.solid(oval(ear, 12, 2.5, 2.8), SKIN, SMALL, edge=BROWN[0])
    p.solid(oval(12, 12, 6.8, 7), BROWN, DARK, edge=BROWN[0])
    p.solid(oval(9.6, 11, 2.7, 3) | oval(14.4, 11, 2.7, 3) | oval(12, 15.5, 5.2, 3.3), SKIN, (0, 8, 32, 60))
    for x in (9, 13):
        p.stamp(x, 10, "*# ## ##")
    p.stamp(9, 14, "..11.. 0....0 .0000.", SKIN)


def zebra(p: Picture) -> None:
    p.stamp(2, 14, "..2 .2. 2.. 2.. 22. 22. 2..", COAL)
    mane = stroke("M20.5 4 Q16.5 6 14.5 13", 4)
    p.flat(mane, COAL[2])
    p.flat(mane & where(lambda x, y: (y - x // 2) % 4 == 0), SNOW[3])
    head = stroke("M22.5 8.5 L26.5 13", 8, 6.4)
    legs = box(5, 20, 8, 29) | box(17, 20, 20, 29)
    p.flat(box(10, 21, 11, 28), SNOW[2])
    body = oval(13, 18.5, 9, 5.2) | stroke("M18 17 L21 9", 8, 6) | head | legs | box(21, 2, 22, 5)
    p.solid(body, SNOW, (0, 16, 30, 54))
    stripes = stroke("M7.5 13 Q8.5 17 7 20 M11.5 13 Q12.5 17 11.5 21 M15.5 13 Q16.5 17 15.5 21", 2)
    stripes |= stroke("M17 12.5 L22 16.5", 1.8) | line("M18 9 L21 12 M22 6 L24 6")
    p.flat((stripes | box(0, 23, 8, 23) | box(17, 22, 31, 22) | box(0, 25, 31, 25)) & body, COAL[1])
    p.flat(box(0, 28, 31, 29) & p.painted, COAL[2])
    p.solid(oval(28, 14.5, 3.4, 3.6) & head, COAL, SMALL)
    p.stamp(23, 8, "## ##")
