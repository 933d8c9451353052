"""Orchard fruit and berries."""

from pixelkit.palette import BLUE, BROWN, GREEN, LIME, PEACH, PINK, PURPLE, RED, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE
from pixelkit.shapes import (
    both,
    box,
    dots,
    fill,
    line,
    oval,
    smoothed,
    stroke,
)

from .parts import GLINT, SMALL_GLINT, leaf, stalk


def apple(p: Picture) -> None:
    p.solid(both(fill("M16 10.5 C11 6 2.7 8 2.8 17 C3 23 7 30 12 30 Q14.5 30 16 28.8")), RED)
    p.stamp(12, 10, "2......2 .211112. ..2222..", RED)
    p.stamp(13, 3, "43.. 321. .32. .321 ..31 ..31 ..21 ..21", BROWN)
    leaf(p, fill("M18 6.5 Q19.5 0.5 28 2.3 Q26 8.5 18 6.5"), "M19 5 L23 4")
    p.stamp(6, 12, GLINT + " .... *...")


def grapes(p: Picture) -> None:
    grape = """
        ...000...
        .0033300.
        .0443320.
        04*433220
        034433220
        033332210
        .0322210.
        .0011100.
        ...000...
    """
    p.flat(fill("M9 10 L24 10 L24 18 L16 26 L9 18"), PURPLE[0])
    p.stamp(15, 2, "..443 .4321 .31.. .31.. .31.. .31.. .31..", BROWN)
    for x, y in ((12, 22), (8, 17), (16, 17), (4, 12), (20, 12), (12, 12), (5, 6), (19, 6), (12, 6)):
        p.stamp(x, y, grape, PURPLE)
    vine_leaf = """
        ....4444.....
        .444333344...
        4433323333400
        .033332211120
        .443221132220
        4332333122200
        3220022222000
        .00..02220...
        ......000....
    """
    p.stamp(2, 2, vine_leaf, GREEN)


def blueberries(p: Picture) -> None:
    berry = """
        .....000000.....
        ...0033333300...
        ..034443333320..
        .03444333332220.
        .04**4341414220.
        034*443310122220
        0344433100012220
        0334333310122210
        0333333213122210
        0333333332222210
        0233333322222110
        .02233222222110.
        .02222222221110.
        ..012222111110..
        ...0011111100...
        .....000000.....
    """
    leaf(p, fill("M18 14 Q18 2 30 2 Q31 14 18 14"), "M21 10 L26 5")
    p.flat(box(13, 14, 21, 20), BLUE[0])
    for x, y in ((4, 3), (15, 13), (1, 15)):
        p.stamp(x, y, berry, BLUE)


def pear(p: Picture) -> None:
    body = both(fill("M16 6.8 C11.5 6.8 11.3 10 10.5 13 C9.6 16 5.6 17.5 5.7 22.5 C5.8 28 10.5 30.2 16 30.2"))
    p.solid(body, LIME)
    p.stamp(15, 2, "..43 .321 .31. 31.. 21.. 21..", BROWN)
    leaf(p, fill("M20 4 Q27 2 29 10 Q21 11 20 4"), "M22 5 L25 8")
    p.darken(dots("19,20 21,23 17,24 14,26 15,8 16,8"))
    p.stamp(9, 18, SMALL_GLINT)
    p.stamp(13, 10, "* *")


def cherries(p: Picture) -> None:
    for x, y in ((8.5, 20.5), (23.5, 23.5)):
        p.solid(oval(x, y, 6.7), WINE, (10, 24, 44, 22), edge=WINE[0])
    stalk(p, stroke("M9 15.5 Q15 11 18 3.5 M24 18.5 Q24 10 18.5 3.5", 2), LIME)
    leaf(p, fill("M16 3.5 Q9 -0.5 3 6.5 Q11 9 16 3.5"), "M13 4 L8 5")
    p.stamp(16, 2, "4432 3221", BROWN)
    p.stamp(6, 15, "1...1 .111.", WINE)
    p.stamp(21, 18, "1...1 .111.", WINE)
    p.stamp(4, 18, SMALL_GLINT)
    p.stamp(19, 21, SMALL_GLINT)


def strawberry(p: Picture) -> None:
    body = smoothed(fill("M8 9 C13 4 21 4 25 10 C28 15 30 25 27.5 27.5 C25 30 15 28 10 25 C4 21 4 13 8 9"))
    p.solid(body, RED, (10, 26, 52, 12))
    for x, y in sorted(dots("20,8 18,13 23,13 14,16 20,18 25,19 10,20 15,22 22,23")):
        p.stamp(x, y, "aa ab .-", a=YELLOW[4], b=YELLOW[2])
    for blade in ("M8 8 Q10 1 18.5 2.5 Q15 9 8 8", "M8 8 Q1 10 2.5 18.5 Q9 15 8 8", "M6 6 Q15 6 15 15 Q6 15 6 6"):
        leaf(p, smoothed(fill(blade)))
    p.stamp(3, 3, "43... 332.. .332. ..332 ...22", GREEN)


def peach(p: Picture) -> None:
    body = smoothed(both(fill("M16 9.5 C10 5 2 9 2 17 C2 25 10 27.5 14.5 30 L16 30.4")))
    p.solid(body, PINK, PALE)
    p.flat(oval(8.5, 14.5, 4.4, 3.4, -45), PEACH[4])
    p.solid(body & fill("M15 8 Q25 17 16.5 31 L32 31 L32 4"), PINK, (14, 36, 42, 8))
    p.flat(line("M16 10 Q22 17 17 27"), PINK[1])
    leaf(p, fill("M16 8.5 Q17 0 28 2.5 Q25 9 16 8.5"), "M18 6 L23 4")
    leaf(p, fill("M15 8.5 Q14 1 6 3 Q8 9 15 8.5"), "M13 6 L10 5")
    p.stamp(6, 12, GLINT)
