"""Mammals, whole or in profile."""

from pixelkit.palette import (
    BROWN,
    COAL,
    COCOA,
    CREAM,
    GREY,
    ORANGE,
    PEACH,
    PINK,
    PLUM,
    PURPLE,
    RED,
    SKIN,
    SNOW,
    TAN,
    YELLOW,
)
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, stroke

from .parts import BRIGHT_EYE, EYE, SOFT, blush, eyes, twin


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
    p.flat(stroke("M21 28.5 Q29 29 28.5 22", 2), PINK[3])
    p.solid(oval(15, 25, 6.6, 5), GREY, SOFT)
    for x in (7.5, 22.5):
        p.solid(oval(x, 7.7, 5.6), GREY, SMALL)
        p.solid(oval(x, 8, 3.6), PINK, (0, 20, 60, 20))
    p.solid(fill("M15 8.5 C4 8.5 2.5 19.5 15 22.5 C27.5 19.5 26 8.5 15 8.5"), GREY, (0, 18, 42, 40), edge=GREY[0])
    for x in (9, 17):
        p.stamp(x, 12, BRIGHT_EYE)
    p.stamp(13, 18, "4332 .21.", PINK)
    p.flat(line("M2 17 L8 18 M3 21 L8 20 M21 18 L25 17 M21 20 L23 21"), GREY[0])
    cheese = """
        ......000.
        ...0004440
        0004444440
        0333313320
        0313333320
        0333331220
        .00000000.
    """
    p.stamp(10, 22, cheese, YELLOW)
    for x in (7, 19):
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


def bat(p: Picture) -> None:
    wing = """
        .44.......
        .443......
        44343.....
        433243....
        4322243...
        43232243..
        432322243.
        4323222224
        3223222222
        3223222222
        3223223222
        32.3223222
        3...223222
        3...3.3222
        ......3.22
        ......3..2
    """
    twin(p, 2, 10, wing, PLUM)
    twin(p, 13, 27, "44 3.", PLUM)
    p.solid(oval(16, 22, 4.4, 5.3), PLUM, SMALL, edge=PLUM[0])
    p.flat(oval(16, 23.3, 2.2, 2.6), PURPLE[4])
    head = oval(16, 13, 7.4, 6.3) | both(fill("M9.5 12 Q7.4 7 8.6 1.6 Q13 3 15 8"))
    p.solid(head, PURPLE, (0, 14, 36, 50), edge=PURPLE[0])
    twin(p, 10, 5, "2. 22 22", PINK)
    eyes(p, 11, 10, EYE)
    twin(p, 12, 15, "0... .000 .*..", PURPLE)
