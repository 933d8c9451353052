"""Sea creatures."""

from pixelkit.palette import BLUE, COAL, CREAM, ORANGE, PEACH, PINK, PURPLE, RED, SKY, SNOW, TEAL, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, fill, grown, line, oval, shrunk, stroke, where

from .parts import EYE, RINGED_EYE, SOFT, blush, cheeks, eyes, pair, twin


def whale(p: Picture) -> None:
    body = fill("M2 20 C2 9 17 9 20.5 17 Q23.5 21 24.5 14 L27.5 14 C29 25 22 29 13 29 C6 29 2 26 2 20")
    flukes = fill("M26 16 Q20 14 20.5 8 Q25 8.5 26 11.5 Q27 8.5 30.2 8 Q31 14 26 16")
    p.solid(body | flukes, BLUE, (6, 22, 54, 18))
    belly = fill("M1 22.5 Q10 25 14 23.5 Q19 24 21 30 L1 30") & body
    p.tint(belly, SNOW)
    p.lighten(belly)
    p.flat(line("M2 22 Q7 24 10 23"), BLUE[0])
    p.solid(oval(18, 25.5, 2.2, 3.8, -40), BLUE, SMALL, edge=BLUE[0])
    p.stamp(10, 17, EYE)
    blush(p, 14, 20)
    p.stamp(5, 2, ".444...444. 44334.43343 43..343..32 ....343.... .....4..... .....3.....  .....3.....", SKY)
    p.stamp(5, 14, ".** **. *..")


def crab(p: Picture) -> None:
    p.flat(both(stroke("M8 22 L3 23.5 M9 24.5 L5 28.5 M12 26 L10.5 29 M8 19 Q4.5 17 5.5 12", 2.3)), RED[2])
    claw = oval(6.7, 8.5, 4.8, 5.6) - fill("M6.5 9.5 L5.5 2 L11 2")
    pair(p, claw, RED)
    p.solid(oval(16, 21, 9.6, 6), RED, SOFT, edge=RED[0])
    twin(p, 12, 14, "32 32", RED)
    eyes(p, 10, 11, ".000. 0***0 0*##0 0*##0 0***0 .000.", RED)
    twin(p, 13, 20, "0.. .00", RED)
    cheeks(p, 8, 20, PEACH[3])


def octopus(p: Picture) -> None:
    pair(p, stroke("M11 18 C6 24 2.5 21 3.6 17", 5, 3.6, 2.6), PURPLE)
    pair(p, stroke("M12 19 C11 25 7 29 3.5 26", 5, 4, 2.6), PURPLE, edge=PURPLE[0])
    pair(p, stroke("M14.5 19 Q15 27 11 28.6", 4, 4, 2.6), PURPLE, edge=PURPLE[0])
    p.solid(oval(16, 11.7, 10, 9.6), PURPLE, (4, 20, 50, 26))
    eyes(p, 9, 10, RINGED_EYE)
    p.stamp(14, 16, ".33. 3002 3002 .22.", PINK)
    cheeks(p, 8, 16)
    p.stamp(10, 5, ".** **.")


def clownfish(p: Picture) -> None:
    for fin in (oval(16, 8.5, 6, 4, 10), oval(16.5, 24.5, 3, 4, -40), fill("M21 16.5 L28 9 Q32 16.5 28 24")):
        p.flat(fin, COAL[2])
        p.solid(shrunk(fin), ORANGE, SMALL)
    body = oval(13.3, 16.5, 11.4, 8.3)
    p.solid(body, ORANGE, SOFT, edge=ORANGE[0])
    bands = stroke("M11 8 Q15 16 11 25 M21 9 Q19 16 21 24", 3.2) & body
    p.flat(grown(bands) & body, COAL[2])
    p.flat(bands, SNOW[4])
    p.flat(bands & box(0, 21, 31, 31), SNOW[2])
    p.stamp(5, 13, EYE)
    p.stamp(3, 19, "0... .00.", ORANGE)
    p.stamp(2, 3, ".33. 3*42 3442 .22.", SKY)


def seahorse(p: Picture) -> None:
    p.solid(fill("M19 17 L27 13 Q29 18 26 22 L19 20"), YELLOW, SMALL)
    p.flat(line("M22 17 L26 16 M22 19 L26 20"), YELLOW[1])
    p.flat(fill("M13 5 L14 1.5 L17 4 L20 1.5 L21 5 L25 5 L23 8 L26 10 L21 12"), YELLOW[3])
    body = stroke("M18 9 Q19 12 16.5 16 Q15 19 18.5 23", 7, 7, 11, 5)
    tail = stroke("M18.5 22 C22 29 13 30.5 11.5 27 Q11 24.5 14 25", 5, 3.6, 2.6, 2)
    head = oval(16, 8.7, 6, 4.8) | stroke("M12 10 L6 11", 4, 3, 4.4)
    p.solid(body | tail | head, TEAL, SOFT, edge=TEAL[0])
    belly = oval(12, 18, 3.6, 4.4) & body
    p.flat(belly, CREAM[3])
    p.flat(belly & where(lambda _, y: y % 2 == 1), CREAM[2])
    p.stamp(13, 6, EYE)
    p.stamp(17, 10, "33", PINK)


def dolphin(p: Picture) -> None:
    p.solid(fill("M14 7 Q18 1.5 24 2.2 Q21 5 22 10"), SKY, DARK)
    body = stroke("M11 12 C20 8 26 15 24 24", 12, 11.5, 8, 3.4) | stroke("M8 15 L3.5 17", 4.6, 3)
    p.solid(body | fill("M24 22 Q18 23 16.5 29 Q22 29 24 27 Q26 29.5 30.3 29 Q29.5 23 24 22"), SKY, (10, 38, 38, 14))
    p.flat(fill("M2 17.5 L9 15.5 C17 12.5 22 17 22.5 23 L10 23") & body, SNOW[3])
    p.solid(fill("M12.5 15.5 L17.5 15 Q18 20 14.5 23 Q12.5 20 12.5 15.5"), SKY, DARK, edge=SKY[0])
    p.flat(line("M4 17 L8 16 L9 15"), SKY[0])
    p.stamp(9, 10, EYE)
    p.stamp(8, 7, "..*** **...")
