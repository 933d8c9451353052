"""Vegetables."""

from pixelkit.palette import CREAM, GREEN, LIME, ORANGE, PINE, PLUM, PURPLE, RED, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, fill, line, oval, shrunk, smoothed, stroke, where

from .parts import leaf


def carrot(p: Picture) -> None:
    leaf(p, fill("M19 12 Q15 5 20 1.5 Q24 6 21 12"))
    leaf(p, fill("M20 13 Q26 17 30.4 12 Q26 8 20 11"))
    leaf(p, fill("M19 12 Q22 2 29.5 2.5 Q30 10 20 13"), "M22 9 L26 5")
    root = smoothed(fill("M13 9.5 C17 6.5 25.5 15 22.5 19 C19 24 8 30 3.5 30 L2 28.5 C2 24 8 13 13 9.5"))
    p.solid(root, ORANGE, edge=ORANGE[0])
    p.darken(line("M9 16 L12 19 M16 20 L18 22 M6 22 L8 24 M17 14 L19 16"), 2)
    p.stamp(11, 11, "..** .**. .*..")


def aubergine(p: Picture) -> None:
    body = smoothed(fill("M6 8 C8 4 13 5 15 9 C17 13 21 13 25 15 C33 19 31 30 21 30 C10 30 2 17 6 8"))
    p.solid(body, PLUM, (14, 30, 38, 18))
    cap = fill("M3.5 14 Q2 5 9 4 Q15 3 17.5 9 L12 8.5 L12.5 14 L8 10")
    p.solid(cap, GREEN, SMALL, edge=GREEN[0])
    p.stamp(3, 2, "43.. 332. .332 ..32", GREEN)
    p.flat(stroke("M14 14.5 Q17 17 21 17.5", 1.5, 2.6), PURPLE[4])
    p.stamp(17, 16, "**. .**")


def broccoli(p: Picture) -> None:
    trunk = both(fill("M16 16 L7 16 Q12.5 22 11 28.5 Q13 30.2 16 30.2"))
    p.solid(trunk, LIME)
    p.flat(line("M13 19 L13 22 L14 24 M18 19 L18 22 L17 24"), LIME[1])
    floret = """
        ....0000.....
        ..00a44300...
        .0aa4443430..
        .0a443433330.
        0a44333343220
        0443a43332220
        0434433232210
        0333332322210
        .032232221210
        .02212211110.
        ..000111000..
        .....000.....
    """
    for x, y in ((5, 1), (14, 1), (1, 8), (18, 8), (9, 8)):
        p.stamp(x, y, floret, PINE, a=GREEN[4])
    p.darken(trunk & box(0, 19, 31, 21))


def mushroom(p: Picture) -> None:
    p.flat(oval(16, 18, 12.5, 3.2), CREAM[1])
    stem = both(fill("M16 16 L12 16 Q11.5 21 9.8 26 Q9.5 30.2 16 30.2"))
    p.solid(stem, CREAM, edge=CREAM[0])
    p.darken(stem & box(0, 16, 31, 20))
    cap = both(fill("M16 2 C8 2 1.8 8.5 1.8 14.5 C1.8 18.5 9 17.2 16 17.2"))
    p.solid(cap, RED, edge=RED[0])
    p.stamp(8, 5, "..***. .***44 ***444 444443 .4433.", CREAM)
    p.stamp(20, 6, ".43. 4433 3332 .32.", CREAM)
    p.stamp(14, 11, ".443. 44333 43332 .332.", CREAM)
    p.stamp(4, 11, ".44. 4443 4433 .33.", CREAM)
    p.stamp(24, 11, ".33. 3322 3222 .22.", CREAM)


def corn(p: Picture) -> None:
    cob = smoothed(stroke("M6.5 6.5 L22 22", 9, 13, 13, 10))
    p.solid(cob, YELLOW, (0, 22, 54, 24))
    p.darken(cob & where(lambda x, y: x % 3 == 1 or y % 3 == 1))
    p.darken(cob & where(lambda x, y: x % 3 == 1 and y % 3 == 1))
    p.lighten(cob & where(lambda x, y: x % 3 == 2 and y % 3 == 2))
    p.flat(stroke("M25 25 L28.5 28.5", 3.6), LIME[2])
    for husk in (
        "M27 27 Q30 22 27.5 17 Q26 13 28 9 C21 12 20 20 22 27",
        "M27 27 Q22 30 17 27.5 Q13 26 8 28 C12 20 22 20 27 27",
    ):
        p.solid(smoothed(fill(husk)), LIME, (14, 40, 36, 10), edge=LIME[0])
    p.stamp(5, 5, "** *.")


def chilli(p: Picture) -> None:
    body = smoothed(fill("M18 10 C18 6 29 6 29 12 C29 25 15 34 2 26 L2 23.5 C13 25 18 19 18 10"))
    p.solid(body, RED)
    p.solid(fill("M17 11 Q17.5 5.5 24 6 Q29.5 6.5 30 12 L26.5 10 L23.5 12 L21 9.5"), GREEN, SMALL, edge=GREEN[0])
    p.stamp(19, 2, "4433.. 22332. ...332 ...332 ...32.", GREEN)
    p.flat(line("M21 14 L21 15 L19 19"), RED[5])


def pumpkin(p: Picture) -> None:
    p.solid(oval(23, 18.5, 7.1, 9.4), ORANGE, DARK)
    p.solid(oval(9, 18.5, 7.1, 9.4), ORANGE)
    p.solid(oval(20, 18.5, 5.2, 10.6), ORANGE, (10, 40, 44, 6), edge=ORANGE[1])
    p.solid(oval(12, 18.5, 5.2, 10.6), ORANGE, SMALL, edge=ORANGE[1])
    p.solid(oval(16, 20, 4.3, 10.2), ORANGE, SMALL, edge=ORANGE[1])
    p.stamp(
        11,
        2,
        ".....443.. ....4332.. ....432... ...4321... ...4321... ..443221.. 0433322110 .00210100. ...00.0...",
        PINE,
    )
    p.stamp(13, 14, ".* ** *. *.")
    p.stamp(4, 13, ".* *. *.")


def peas(p: Picture) -> None:
    pod = smoothed(fill("M28 5 C32 20 20 31 2 29 L2 27 C4 13 13 4 28 5"))
    p.solid(pod, GREEN, SMALL)
    p.flat(smoothed(fill("M26 7 C27 18 18 26 4 26.5 C7 15 14 7.5 26 7")), PINE[1])
    pea = """
        ..00000..
        .0344330.
        03**43320
        04*443320
        034433320
        033333220
        023332210
        .0222210.
        ..00000..
    """
    for x, y in ((17, 7), (12, 12), (7, 17)):
        p.stamp(x, y, pea, LIME)
    p.stamp(24, 2, "...443 ..4432 44432. .3322. ..221. ...21.", GREEN)


def spring_onion(p: Picture) -> None:
    for blade in ("M17 17 Q15 10 16.5 3.5", "M17 17 Q10 15 3.5 17", "M17 17 L4 4"):
        leaf(p, stroke(blade, 5, 5.6, 3.6))
    p.flat(line("M6 6 L13 13"), GREEN[4])
    stem = stroke("M16.5 16.5 L23.5 23.5", 6.4, 6.4, 8.6)
    p.solid(stem, SNOW, (0, 24, 26, 50))
    p.tint(stem & where(lambda x, y: x + y < 36), LIME)
    p.flat(line("M28 24 L29 24 M27 27 L29 29 M24 28 L24 29"), CREAM[3])


def peanut(p: Picture) -> None:
    shell = smoothed(oval(10.2, 21.8, 8.6, 7.8, -45) | oval(22.4, 9.6, 8, 7, -45) | stroke("M11 21 L21 11", 9.6))
    p.solid(shell, TAN, (8, 24, 40, 28))
    p.darken(shrunk(shell) & where(lambda x, y: (x + y) % 4 == 3 and (x - y) % 6 in (1, 3)))
    p.darken(line("M14 14 Q15 17 18 18"))
    p.stamp(6, 17, ".** *..")
    p.stamp(19, 5, ".** *..")
