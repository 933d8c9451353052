"""Orchard fruit and berries."""

from pixelkit.palette import BLUE, BROWN, GREEN, LIME, PEACH, PURPLE, RED, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE, SMALL
from pixelkit.shapes import both, dots, fill, line, oval, smoothed, stroke

from .parts import GLINT, SMALL_GLINT, leaf, stalk


def apple(p: Picture) -> None:
    p.solid(both(fill("M16 10.5 C11 6 2.7 8 2.8 17 C3 23 7 30 12 30 Q14.5 30 16 28.8")), RED)
    p.stamp(12, 10, "2......2 .211112. ..2222..", RED)
    p.stamp(13, 3, "43.. 321. .32. .321 ..31 ..31 ..21 ..21", BROWN)
    leaf(p, fill("M18 6.5 Q19.5 0.5 28 2.3 Q26 8.5 18 6.5"), "M19 5 L23 4")
    p.stamp(6, 12, GLINT + " .... *...")


def grapes(p: Picture) -> None:
    grape = """
        ..00000..
        .0333320.
        03*433220
        034433220
        033332210
        023322210
        022222110
        .0211110.
        ..00000..
    """
    p.stamp(15, 2, "..443 .4321 .31.. .31.. .31.. .31.. .31..", BROWN)
    for x, y in ((12, 22), (8, 17), (16, 17), (4, 12), (20, 12), (12, 12), (22, 6), (8, 6), (15, 7)):
        p.stamp(x, y, grape, PURPLE)
    leaf(p, fill("M15 6 Q13 1 8 2 L4 3 L5.5 5.5 L2 9 L6 9.5 L7 12 Q14 11 15 6"), "M13 5 L6 7")


def blueberries(p: Picture) -> None:
    leaf(p, fill("M20 13 Q19 3 30 3 Q31 13 20 13"), "M21 11 L26 6")
    crown = "..4.4.. .41114. 4100014 .31013. ..3.3.."
    for x, y, crown_x, crown_y in ((13, 11, 10, 6), (23, 21, 21, 17), (9.5, 22.5, 7, 21)):
        p.solid(oval(x, y, 7.3, 7), BLUE, edge=BLUE[0])
        p.stamp(crown_x, crown_y, crown, BLUE)
    p.stamp(8, 7, ".* *. *.")
    p.stamp(5, 18, SMALL_GLINT)
    p.stamp(19, 17, ".* *.")


def pear(p: Picture) -> None:
    body = both(fill("M16 6.8 C11.5 6.8 11.3 10 10.5 13 C9.6 16 5.6 17.5 5.7 22.5 C5.8 28 10.5 30.2 16 30.2"))
    p.solid(body, LIME)
    p.stamp(15, 2, "..43 .321 .31. 31.. 21.. 21..", BROWN)
    leaf(p, fill("M20 4 Q27 2 29 10 Q21 11 20 4"), "M22 5 L25 8")
    p.darken(dots("19,20 21,23 17,24 14,26 15,8 16,8"))
    p.stamp(9, 18, SMALL_GLINT)
    p.stamp(13, 10, "* *")


def cherries(p: Picture) -> None:
    for x, y in ((8.5, 21.5), (23.5, 23.5)):
        p.solid(oval(x, y, 6.7, 6.5), WINE, (10, 24, 44, 22), edge=WINE[0])
    stalk(p, stroke("M9 16 Q11 8 19 3.5", 2) | stroke("M23 18 Q23 9 19 3.5", 2), LIME)
    leaf(p, fill("M17 4 Q11 -0.5 4 6 Q12 9.5 17 4"), "M14 4 L9 5")
    p.stamp(17, 2, "4432 3221", BROWN)
    p.stamp(7, 16, "1..1 .11.", WINE)
    p.stamp(21, 18, "1..1 .11.", WINE)
    p.stamp(4, 18, SMALL_GLINT)
    p.stamp(19, 20, SMALL_GLINT)


def strawberry(p: Picture) -> None:
    p.solid(both(fill("M16 8 C9 6 3.6 8.5 4 14 C4.4 21 11.5 30.2 16 30.2")), RED)
    for x, y in sorted(dots("12,15 18,15 24,14 9,19 15,19 21,19 12,23 18,23 15,26")):
        p.stamp(x, y, "a. b- -.", a=YELLOW[4], b=YELLOW[2])
    cap = both(fill("M16 6 L12 4 L7 4 L10 7 L5.5 10.5 L11 10 L10.5 13.5 L14 11 L16 14.5"))
    p.shadow(cap, 0, 2)
    p.solid(cap, GREEN, SMALL, edge=GREEN[0])
    p.stamp(15, 2, ".43 432 32. 32. 21. 11.", GREEN)
    p.stamp(6, 13, ".** **. **. *..")


def peach(p: Picture) -> None:
    body = smoothed(fill("M18 2 C15 6 3 6 3 17 C3 24 9 27.5 16 27 C23 27.5 29 24 29 16.5 C29 8 21 7 18 2"))
    p.solid(body, PEACH, PALE)
    p.darken(line("M18 5 C22 11 22 19 17 25"))
    p.lighten(line("M21 9 Q23 14 22 19"))
    leaf(p, fill("M16 27 Q10 20.5 2 26 Q8 33 16 27"), "M13 26 L7 26")
    leaf(p, fill("M16 27 Q22 20.5 30 26 Q24 33 16 27"), "M18 26 L24 26")
    p.stamp(7, 11, GLINT)
