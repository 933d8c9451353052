"""Birds."""

from pixelkit.palette import BLUE, BROWN, COAL, COCOA, CREAM, GREEN, ORANGE, PEACH, PINK, RED, SNOW, TAN, YELLOW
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


def toucan(p: Picture) -> None:
    p.solid(stroke("M25 22 L27.5 28", 5, 4), COAL, SMALL)
    p.stamp(8, 27, "444444444444444 222222222222222", BROWN)
    p.stamp(3, 22, "444... 43344. 332333 .33232 ..222.", GREEN)
    body = oval(20.5, 10, 7, 7) | oval(21, 18.5, 8, 7.7)
    p.solid(body, COAL, (10, 46, 34, 10))
    p.solid(oval(18.5, 12.7, 5.6, 8) & body, CREAM, (0, 14, 30, 56))
    beak = fill("M15 4.5 C8 2 1.5 6 2 15 Q6 12 15 13.5")
    p.solid(beak, ORANGE, SOFT, edge=ORANGE[0])
    p.tint(oval(16, 8, 6.5, 9) & beak, YELLOW)
    p.tint(oval(0, 11, 5.5, 8) & beak, RED)
    p.flat(line("M4 11 Q8 9 14 10"), ORANGE[1])
    p.stamp(7, 5, "..*** **...")
    p.stamp(17, 7, BRIGHT_EYE)
    blush(p, 19, 13, PEACH[3])
    p.flat(line("M25 16 Q20 21 26 24"), COAL[4])
    p.stamp(16, 26, "43.43 32.32", ORANGE)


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
