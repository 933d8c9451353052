"""Birds."""

from pixelkit.palette import BLUE, BROWN, COCOA, CREAM, GREEN, ORANGE, PEACH, PINK, RED, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, stroke

from .parts import BRIGHT_EYE, EYE, SOFT, blush, eyes, pair, twin


def penguin(p: Picture) -> None:
    pair(p, stroke("M9 16 Q5 18 3.3 22", 4.5, 4, 2.4), BLUE, DARK)
    p.solid(oval(16, 11, 9.8, 9) | oval(16, 20, 10, 8.6), BLUE, (30, 46, 20, 4), edge=BLUE[0])
    p.solid(both(oval(12, 11.7, 4.2, 5)) | oval(16, 21, 7.2, 7.3), SNOW, (0, 18, 36, 46))
    eyes(p, 10, 9, BRIGHT_EYE)
    p.stamp(13, 14, "444433 .3322. ..21..", ORANGE)
    twin(p, 10, 15, "33", PINK)
    twin(p, 8, 27, ".0000. 344430 333320", ORANGE)


def owl(p: Picture) -> None:
    body = oval(16, 17, 11.5, 11.6) | both(fill("M6 12 L4 2 Q9 5 16 6 L16 12"))
    p.solid(body, BROWN, DARK)
    p.solid(oval(16, 23, 6.3, 5.3), TAN, (0, 10, 40, 50))
    pair(p, oval(6, 22, 3, 5.6, -14), COCOA, edge=COCOA[0])
    p.flat(both(oval(11, 13, 5.1)), CREAM[3], edge=BROWN[1])
    eyes(p, 7, 9, "..2222.. .22##22. 22*###22 2#**###2 3######3 33####33 .33##33. ..3333..", YELLOW)
    p.stamp(14, 15, ".43. 4332 1321 .11.", ORANGE)
    for x, y in ((12, 21), (17, 21)):
        p.stamp(x, y, "1.1 .1.", TAN)
    p.stamp(14, 24, "1..1 .11.", TAN)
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
    p.flat(box(19, 22, 19, 29) | box(16, 29, 19, 29) | line("M23 22 L26 25 L21 26"), PINK[2])
    neck = stroke("M11.5 5.5 C16 7 12 10.5 9.5 14 Q7 21 16 20", 4, 3, 3, 4.6)
    body = fill("M13 19 C15 11.5 24 12.5 30 14 Q29 22 22 23 Q15 24 13 19")
    p.solid(neck | oval(10, 5.7, 4.6, 3.8) | body, PINK, SOFT)
    p.flat(line("M17 18 C19 22 25 20 27 16 M21 18 L24 17"), PINK[1])
    p.stamp(2, 5, "..44 .444 4433 ##.. ##.. .#..", YELLOW)
    p.stamp(8, 3, EYE)


def hen(p: Picture) -> None:
    p.stamp(11, 26, "..3....3. ..3....3. ..3....3. 3332.3332", ORANGE)
    p.stamp(7, 2, "...43.... 43.43.43. 433333332 .3333332. .2222222.", RED)
    for feather in ("M23 20 L28 16.5", "M23 18 L27.6 11", "M21.5 17 L23 9"):
        p.solid(stroke(feather, 4.4), SNOW, SMALL, edge=SNOW[1])
    p.solid(oval(11, 12, 6) | oval(15.5, 19.5, 10.5, 7.3), SNOW, (3, 20, 37, 40))
    p.flat(line("M13 19 C14 25 22 23 23 17 M17 20 L21 19"), SNOW[1])
    p.stamp(2, 11, "..44 4433 .222", YELLOW)
    p.stamp(5, 14, "33. 332 322 .2.", RED)
    p.stamp(8, 9, BRIGHT_EYE)
    blush(p, 12, 14)


def parrot(p: Picture) -> None:
    p.solid(stroke("M11 20 L3.6 28.4", 5, 3), BLUE, SMALL)
    p.solid(stroke("M13 21 L8.5 28.6", 5, 2.6), RED, SMALL)
    p.stamp(14, 26, "444444444444444 222222222222222", BROWN)
    p.solid(oval(18.5, 8.5, 6.6, 6.5) | oval(16, 17, 6.6, 8.2, 20), RED, SOFT)
    wing = fill("M14 11 C20 13 17 22 5.5 24 Q6 12 14 11")
    p.solid(wing, BLUE, (0, 20, 50, 30), edge=RED[0])
    p.tint(wing & oval(15, 11, 9, 8), GREEN)
    p.tint(wing & oval(15, 10, 7, 6.4), YELLOW)
    p.flat(oval(20, 8, 3.6, 4), SNOW[4])
    p.stamp(18, 6, EYE)
    p.stamp(23, 5, "0443... 044432. 0443332 0333332 0000322 .###022 .##..2. .....1.", YELLOW)
    p.stamp(16, 25, "43.43 32.32", YELLOW)


def peacock(p: Picture) -> None:
    fan = oval(16, 16.5, 12, 11.5) & box(0, 0, 31, 24)
    tips = ((6, 21), (5.5, 14), (9, 8), (16, 5.5))
    for x, y in tips:
        fan |= both(oval(x, y, 3.8))
    p.solid(fan, GREEN, (6, 30, 48, 16))
    p.darken(both(line("M13 20 L3 17 M13 17 L6 10 M14 12 L12 4")))
    for x, y in ((4, 19), (3, 12), (7, 6), (14, 3)):
        twin(p, x, y, ".33. 3bb3 3bb3 .33.", YELLOW, b=BLUE[2])
    twin(p, 12, 27, "..3. ..3. .332", ORANGE)
    body = oval(16, 13.5, 4.2, 3.8) | box(14, 15, 17, 20) | oval(16, 22.5, 5.2, 4.8)
    p.solid(body, BLUE, (0, 20, 50, 30), edge=BLUE[0])
    twin(p, 13, 12, "** *#")
    p.stamp(15, 14, "43 32 2.", ORANGE)
