"""Vegetables."""

from pixelkit.palette import BROWN, CREAM, GREEN, LIME, ORANGE, PINE, PINK, PLUM, PURPLE, RED, SNOW, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, PALE, SMALL
from pixelkit.shapes import both, box, dots, fill, line, mirrored, oval, rim, smoothed, stroke, where

from .parts import GLINT, SMALL_GLINT, leaf, stalk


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
    trunk = both(fill("M16 16 L7 16 Q12.5 22 11.5 28.5 Q13 30.2 16 30.2"))
    p.solid(trunk, LIME)
    p.flat(line("M13 19 L14 23 M18 19 L17 23"), LIME[1])
    for x, y, radius in ((11, 7.5, 5.4), (20, 7.5, 5.7), (7, 14, 5.2), (25, 14, 5.2), (16, 13.5, 5.8)):
        floret = oval(x, y, radius)
        p.solid(floret, PINE, (10, 30, 38, 22), edge=PINE[0])
        p.stamp(x - 3, int(y) - 3, ".aa.. a.... ....+ .-.+. ..-..", a=GREEN[4])
    p.darken(rim(p.painted - trunk, 0, 1) | (trunk & box(0, 20, 31, 21)))


def mushroom(p: Picture) -> None:
    p.flat(oval(16, 17.5, 12.5, 3.6), CREAM[1])
    stem = both(fill("M16 16 L12 16 Q11.5 21 9.8 26 Q9.5 30.2 16 30.2"))
    p.solid(stem, CREAM, edge=CREAM[0])
    p.darken(stem & box(0, 16, 31, 20))
    cap = both(fill("M16 2 C8 2 1.8 8.5 1.8 14.5 C1.8 18.5 9 17.2 16 17.2"))
    p.solid(cap, RED, edge=RED[0])
    spots = oval(11, 8, 3.2, 2.7) | oval(22, 8, 2.3) | oval(17, 13, 2.6, 2) | oval(6, 14, 2, 1.6) | oval(26, 13.5, 1.7)
    p.tint(spots, CREAM)
    p.lighten(spots)


def corn(p: Picture) -> None:
    cob = both(fill("M16 2 C11 2 9.8 8 9.8 15 L10 26 L16 28"))
    p.solid(cob, YELLOW, (4, 26, 46, 24))
    p.darken(cob & where(lambda x, y: x % 3 == 2 or y % 3 == 1))
    p.stamp(12, 5, "** *. .. *.")
    husk = fill("M17 29 C8 31 7 24 6 19 Q5 15 2 12.5 C10 11 15 19 17 29")
    p.flat(box(14, 27, 17, 29), LIME[2])
    p.solid(mirrored(husk), GREEN, DARK, edge=GREEN[0])
    p.solid(husk, GREEN, edge=GREEN[0])
    p.darken(both(line("M7 16 Q10 20 12 27")))


def chilli(p: Picture) -> None:
    body = smoothed(fill("M18 10 C18 6 29 6 29 12 C29 25 15 34 2 26 L2 23.5 C13 25 18 19 18 10"))
    p.solid(body, RED)
    p.solid(fill("M17 11 Q17.5 5.5 24 6 Q29.5 6.5 30 12 L26.5 10 L23.5 12 L21 9.5"), GREEN, SMALL, edge=GREEN[0])
    p.stamp(19, 2, "4433.. 22332. ...332 ...332 ...32.", GREEN)
    p.flat(line("M21 14 Q20 18 17 21"), RED[5])


def pumpkin(p: Picture) -> None:
    p.solid(oval(23, 18.5, 7.2, 9.6), ORANGE, DARK)
    p.solid(oval(9, 18.5, 7.2, 9.6), ORANGE)
    p.solid(oval(20, 19, 6, 10.2), ORANGE, (10, 40, 44, 6), edge=ORANGE[1])
    p.solid(oval(12, 19, 6, 10.2), ORANGE, SMALL, edge=ORANGE[1])
    p.solid(oval(16, 19.5, 4.6, 10.4), ORANGE, SMALL, edge=BROWN[1])
    p.stamp(12, 3, "....443. ...4332. ...432.. ..4321.. ..4321.. .43321.. 4332211. .021.10.", PINE)
    p.stamp(13, 13, ".* ** *. *.")


def radish(p: Picture) -> None:
    leaf(p, fill("M15 14 Q4 13 3 4 Q13 2 16 13"), "M14 12 L7 6")
    leaf(p, fill("M17 14 Q28 13 29 4 Q19 2 16 13"), "M17 12 L24 6")
    leaf(p, fill("M15 14 Q9 5 16 1.5 Q23 5 17 14"), "M15 12 L15 6")
    bulb = both(fill("M16 12 C10 12 7.6 15.5 7.8 19 C8 24 13 25.5 15 28 L16 28")) | dots("15,28 16,28 16,29 17,29")
    p.solid(bulb, PINK, DARK, edge=WINE[0])
    tip = bulb - oval(16, 16, 11, 8)
    p.tint(tip, SNOW)
    p.lighten(tip, 2)
    p.stamp(10, 15, SMALL_GLINT)


def peas(p: Picture) -> None:
    pod = smoothed(fill("M4 6 C17 3 28 13 30 28 C16 31 2 21 4 6"))
    p.solid(pod, GREEN)
    p.flat(fill("M6 7 C17 6 26 15 28 26 C17 26 7 18 6 7"), PINE[1])
    for x, y in ((23, 21), (17.5, 16.5), (12, 12)):
        p.solid(oval(x, y, 3.9), LIME, SMALL, edge=PINE[0])
        p.stamp(int(x) - 2, int(y) - 2, "** *.")
    stalk(p, stroke("M5 7 Q2.5 4 6 3", 2.2), GREEN)


def garlic(p: Picture) -> None:
    p.stamp(12, 27, "33333322 .32.32.2 .2...2..", BROWN)
    bulb = both(fill("M16 2 L13.5 2 C14.5 10 2.8 11 2.8 20 C3 26 9 28 16 27.5"))
    p.solid(bulb, SNOW, PALE)
    p.flat(both(line("M13 10 C6 16 6 22 10 26")), SNOW[1])
    p.flat(both(line("M14 13 Q11 20 14 26")), SNOW[2])
    p.stamp(5, 15, GLINT)
