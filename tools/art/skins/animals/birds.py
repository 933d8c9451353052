"""Birds."""

from pixelkit.palette import BLUE, BROWN, COAL, COCOA, CREAM, ORANGE, PEACH, PINK, RED, SKY, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, stroke

from .parts import BEAD, BRIGHT_EYE, SOFT, TALL_EYE, blush, eyes, pair, twin


def penguin(p: Picture) -> None:
    pair(p, stroke("M9 15 Q5 17 3.3 22", 4.5, 4, 2.4), BLUE, DARK)
    p.solid(oval(16, 11, 8.7, 9) | oval(16, 20, 9.8, 8.6), BLUE, (30, 46, 20, 4), edge=BLUE[0])
    p.solid(both(oval(12.6, 11.5, 3.6, 4.6)) | oval(16, 21, 7, 7.3), SNOW, (0, 18, 36, 46))
    eyes(p, 11, 10, TALL_EYE)
    p.stamp(13, 14, "444433 .3322. ..21..", ORANGE)
    twin(p, 10, 15, "33", PINK)
    twin(p, 8, 27, ".0000. 344430 333320", ORANGE)


def owl(p: Picture) -> None:
    body = oval(16, 17, 11, 11.6) | both(fill("M6 12 L4 2 Q9 5 16 6 L16 12"))
    p.solid(body, BROWN)
    p.solid(oval(16, 23, 6, 5.3), TAN, (0, 10, 40, 50))
    pair(p, oval(6, 21, 3, 6.3, -10), COCOA, edge=COCOA[0])
    p.flat(both(oval(11, 12.5, 5.1)), CREAM[3])
    eyes(p, 8, 9, ".2222. 2####2 2**##2 2*###2 3####3 .3333.", YELLOW)
    p.stamp(14, 14, ".43. 4332 .32. .21.", ORANGE)
    for x, y in ((12, 20), (17, 20), (14, 23)):
        p.stamp(x, y, "1.1 .1.", TAN)
    twin(p, 10, 28, "4343 3232", ORANGE)


def duck(p: Picture) -> None:
    body = fill("M5 22 C5 14 16 16 21 17 Q26 17 28.5 12.5 C32 22 27 29.3 16 29.3 C9 29.3 5 27 5 22")
    p.solid(body, YELLOW, SOFT)
    head = oval(13, 10, 7, 7)
    p.shadow(head, 1, 2)
    p.solid(head | dots("13,2 14,2 15,2"), YELLOW, SOFT)
    p.stamp(2, 10, "44..... 344433. .333333 .111112 ..3322.", ORANGE)
    p.stamp(10, 7, BRIGHT_EYE)
    blush(p, 14, 12, PEACH[3])
    p.solid(fill("M13 21 Q17 19 24.5 19.5 Q24 26 18 26 Q14 25.5 13 21"), YELLOW, (0, 20, 44, 36))
    p.flat(line("M13 22 C15 27 23 26 24 19"), YELLOW[1])


def flamingo(p: Picture) -> None:
    p.flat(box(18, 21, 18, 29) | box(15, 29, 18, 29) | line("M21 21 L25 25 L20 26"), PINK[2])
    neck = stroke("M11 6 C17 6 13 11 11 14 Q9.5 19 16 18.5", 4.4, 3.4, 3.6, 5)
    p.solid(neck | oval(10, 6, 4.6, 4) | fill("M12 18 C13 10.5 25 10 30 19 Q26 19 24 21 Q15 24.5 12 18"), PINK, SOFT)
    p.solid(fill("M16 15 Q23 11.5 28 17.5 Q20 22 16 15"), PINK, (10, 50, 40, 0))
    p.stamp(2, 5, "..444 .4443 4433. ##3.. ##... .#...", CREAM)
    p.stamp(9, 4, BEAD)


def toucan(p: Picture) -> None:
    p.solid(stroke("M25 22 L27.5 28", 5, 4), COAL, SMALL)
    p.flat(stroke("M9 28 L23 28", 2.6), BROWN[3])
    body = oval(20, 10, 6.5, 7) | oval(21, 18, 7.3, 8)
    p.solid(body, COAL, (10, 46, 34, 10))
    p.solid(oval(17.5, 12.3, 5, 7.6) & body, CREAM, (0, 14, 36, 50))
    beak = fill("M15.5 4 C8 2 1.5 6 2 15 Q6 11.5 15.5 12.5")
    p.solid(beak, ORANGE, SOFT, edge=ORANGE[0])
    p.tint(box(10, 0, 15, 14) & beak, YELLOW)
    p.tint(box(0, 0, 4, 16) & beak, RED)
    p.flat(line("M4 11 Q8 8 14 9"), ORANGE[1])
    p.stamp(17, 6, ".333. 3*##3 3###3 3###3 .333.", SKY)
    p.flat(line("M23 15 Q20 21 26 24"), COAL[4])
    p.stamp(16, 26, "43.43 32.32", ORANGE)


def hen(p: Picture) -> None:
    p.stamp(11, 26, "..3....3 ..3....3 ..3....3 3332.333", ORANGE)
    p.solid(oval(7.5, 5, 2) | oval(11, 4.3, 2.2) | oval(14.3, 5.5, 2) | box(8, 5, 14, 8), RED, SMALL)
    tail = stroke("M22 17 L23.5 9.5", 4.6) | stroke("M23 18 L27.6 11.5", 4.4) | stroke("M23 20 L28 17", 4)
    p.solid(tail, TAN, SMALL)
    p.darken(line("M24 15 L26 10 M25 17 L29 14"), 2)
    p.solid(oval(11, 12, 5.5) | oval(16, 19.5, 10.5, 7), SNOW, (3, 20, 40, 37), edge=SNOW[0])
    p.flat(line("M13 19 C14 25 22 23 23 17 M17 20 L21 19"), SNOW[1])
    p.stamp(2, 11, "..44 4433 .222", YELLOW)
    p.stamp(5, 14, "33. 332 322 .2.", RED)
    p.stamp(8, 9, TALL_EYE)
    p.stamp(12, 13, "33", PINK)
