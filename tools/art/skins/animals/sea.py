"""Sea creatures."""

from pixelkit.palette import BLUE, COAL, ORANGE, PEACH, PINK, PURPLE, RED, SKY, SNOW, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, grown, line, oval, shrunk, stroke, where

from .parts import BIG_EYE, BRIGHT_EYE, SOFT, blush, cheeks, eyes, pair, twin


def whale(p: Picture) -> None:
    body = fill("M2 20 C2 9 17 9 20.5 17 Q23.5 21 24.5 14 L27.5 14 C29 25 22 29 13 29 C6 29 2 26 2 20")
    flukes = fill("M26 16 Q20 14 20.5 8 Q25 8.5 26 11.5 Q27 8.5 30.2 8 Q31 14 26 16")
    p.solid(body | flukes, BLUE, (6, 22, 54, 18))
    belly = fill("M1 22.5 Q10 25 14 23.5 Q19 24 21 30 L1 30") & body
    p.tint(belly, SNOW)
    p.lighten(belly)
    p.flat(line("M2 22 Q7 24 10 23"), BLUE[0])
    p.solid(oval(18, 25.5, 2.2, 3.8, -40), BLUE, SMALL, edge=BLUE[0])
    p.stamp(10, 16, BRIGHT_EYE)
    blush(p, 14, 20)
    p.stamp(5, 2, ".444...444. 44334.43343 43..343..32 ....343.... .....4..... .....3.....  .....3.....", SKY)
    p.stamp(5, 14, ".** **. *..")


def crab(p: Picture) -> None:
    legs = """
        ..33332..
        .332222..
        332......
        32..3332.
        2..33222.
        ...32...3
        ...32..33
        ....2..32
    """
    twin(p, 2, 21, legs, RED)
    p.flat(both(stroke("M8 19 Q4.5 17 5.5 12", 2.6)), RED[2])
    claw = """
        ...4443...
        .44433....
        .4*33....3
        44333...33
        43333..332
        4333333322
        .33333322.
        .2333222..
        ...2221...
    """
    twin(p, 2, 3, claw, RED)
    p.solid(oval(16, 20.5, 10, 6.6) | both(oval(12, 15.5, 3.6)), RED, SOFT, edge=RED[0])
    twin(p, 10, 13, ".***. ***** **##* **##* .*##.")
    twin(p, 13, 20, "000 0ww .0p ..0", RED, w=WINE[1], p=PINK[3])
    cheeks(p, 8, 20, PEACH[3])


def octopus(p: Picture) -> None:
    pair(p, stroke("M11 18 C6 24 2.5 21 3.6 17", 5, 3.6, 2.6), PURPLE)
    pair(p, stroke("M12 19 C11 25 7 29 3.5 26", 5, 4, 2.6), PURPLE, edge=PURPLE[0])
    pair(p, stroke("M14.5 19 Q15 27 11 28.6", 4, 4, 2.6), PURPLE, edge=PURPLE[0])
    p.solid(oval(16, 11.7, 10, 9.6), PURPLE, (4, 20, 50, 26))
    eyes(p, 9, 9, BIG_EYE)
    p.stamp(14, 16, ".33. 3002 3002 .22.", PINK)
    cheeks(p, 8, 16)
    p.stamp(10, 5, ".** **.")


def clownfish(p: Picture) -> None:
    for fin in (oval(16, 8.5, 6, 4, 10), oval(16.5, 24.5, 3, 4, -40), fill("M21 16.5 L28 9 Q32 16.5 28 24")):
        p.flat(fin, COAL[2])
        p.solid(shrunk(fin), ORANGE, SMALL)
    body = oval(13.3, 16.5, 11.4, 8.3)
    p.solid(body, ORANGE, SOFT, edge=ORANGE[0])
    bands = stroke("M10.5 8 Q15 16 10.5 25 M20.5 9 Q23 16 20.5 24", 2.8) & body
    p.flat(grown(bands) & body, COAL[2])
    p.flat(bands, SNOW[4])
    p.flat(bands & box(0, 21, 31, 31), SNOW[2])
    p.stamp(5, 13, BRIGHT_EYE)
    p.stamp(3, 19, "0... .00.", ORANGE)
    p.stamp(2, 3, ".33. 3*42 3442 .22.", SKY)


def seahorse(p: Picture) -> None:
    p.solid(fill("M19 17 L27 12.5 Q29 17 26 21 L19 19"), YELLOW, SMALL)
    p.flat(line("M22 16 L26 15 M22 18 L26 19"), YELLOW[1])
    p.flat(fill("M13 5 L14 1.5 L17 4 L20 1.5 L21 5 L25 4.5 L23 8 L26 10 L21 12"), YELLOW[3])
    body = stroke("M18 9 Q19 12 16.5 15 Q15 18 19.5 22", 7, 7, 12, 5)
    tail = stroke("M19.5 21 C24 29 11 30.5 10.3 26 Q10.5 23.3 13.6 24", 5, 3.6, 2.6, 2)
    head = oval(15.5, 8.7, 6.3, 5) | stroke("M12 10 L5.5 11.3", 4, 2.6, 4)
    p.solid(body | tail | head, PEACH, (10, 30, 46, 14), edge=PEACH[0])
    belly = oval(12, 17.5, 3.8, 3.8) & body
    p.flat(belly, YELLOW[4])
    p.flat(belly & where(lambda _, y: y % 2 == 0), YELLOW[2])
    p.stamp(13, 6, BRIGHT_EYE)
    p.stamp(17, 11, "22", PINK)
