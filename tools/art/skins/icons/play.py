"""Toys, music and ways to travel."""

from pixelkit.palette import BLUE, BROWN, COAL, GREY, LIME, ORANGE, PEACH, PURPLE, RED, SKY, SNOW, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, mirrored, oval, smoothed, where

from .parts import lathed, plate, rounded


def rocket(p: Picture) -> None:
    p.flat(both(fill("M16 23 L12 23 Q11.5 27 16 30.6")), ORANGE[3])
    p.flat(both(fill("M16 23 L14 23 Q13.5 26 16 28.6")), YELLOW[4])
    fin = fill("M11 14 Q4 17 4 27.5 L11.5 22")
    for side in (fin, mirrored(fin)):
        plate(p, side, RED)
    hull = both(fill("M16 1.6 C9 6 8 15 11 23 L16 23"))
    lathed(p, hull, SNOW, "344443332221")
    p.solid(hull & box(0, 0, 31, 7), RED, SMALL)
    p.tint(hull & box(0, 21, 31, 31), COAL)
    p.solid(oval(16, 13, 3.1), SKY, SMALL, edge=BLUE[1])
    p.stamp(14, 11, "** *.")


def anchor(p: Picture) -> None:
    eye = oval(16, 6, 4.4, 4.1) - oval(16, 6, 2)
    arc = (oval(16, 20, 12.2, 9.2) - oval(16, 20, 8.2, 5.6)) & box(0, 21, 31, 31)
    barbs = both(where(lambda x, y: y <= 20 and abs(x - 5.5) <= min(y - 15.5, 3.5)))
    stock = box(8, 11, 23, 13)
    plate(p, eye | box(14, 9, 17, 27) | stock | arc | barbs | box(14, 28, 17, 29), BLUE)
    p.flat(line("M15 12 L15 21 M9 11 L11 11 M5 17 L3 19") | dots("14,3 13,4"), SKY[4])


def sailing_boat(p: Picture) -> None:
    p.flat(box(14, 2, 14, 23), BROWN[3])
    main = fill("M16 2 Q27 7 29 19 L16 19")
    plate(p, main, SNOW, 2, tone=4)
    stripes = main & (box(0, 8, 31, 10) | box(0, 14, 31, 16))
    p.tint(stripes, SKY)
    p.darken(stripes, 2)
    plate(p, fill("M13 4 L13 19 L2.5 19"), YELLOW)
    hull = fill("M2 22 L30 22 Q28 27 23.5 30 L8 30 Q4 27 2 22")
    plate(p, hull, RED, 2)
    p.flat(hull & box(0, 23, 31, 23), RED[1])
    p.flat(box(4, 22, 9, 22), WHITE)
    for x in (9, 15, 21):
        p.stamp(x, 25, "*4 43", SKY)


def car(p: Picture) -> None:
    body = smoothed(rounded(2, 14, 29, 24, 2) | fill("M3.5 15 Q4 4 11 4 L17 4 Q22 4 24.5 15"))
    plate(p, body, LIME, 2)
    p.flat(box(3, 21, 28, 23), LIME[2])
    for pane in (fill("M7 14 Q7 7 11 7 L13 7 L13 14"), fill("M16 7 L18 7 Q20.5 9 21.5 14 L16 14")):
        p.flat(pane, SKY[3], edge=LIME[0])
        p.flat(pane & where(lambda x, y: (x + y) % 8 in (3, 4)), WHITE)
    p.flat(box(14, 16, 14, 22) | dots("16,17 17,17"), LIME[1])
    p.flat(box(5, 16, 11, 16) | box(21, 16, 24, 16), LIME[4])
    p.stamp(26, 16, ".4*. 14*4 1443 .11.", YELLOW)
    p.stamp(2, 17, "43 32", RED)
    p.flat(both(box(2, 22, 4, 23)), GREY[4])
    for x in (9, 23):
        p.solid(oval(x, 25, 4.2), COAL, DARK, edge=COAL[0])
        p.stamp(x - 2, 23, ".44. 4*33 4332 .32.", GREY)


def notes(p: Picture) -> None:
    beam = fill("M11 6 L29 2 L29 8 L11 12")
    heads = oval(8, 25.5, 6, 4.4, -20), oval(23, 22, 6, 4.4, -20)
    plate(p, beam | box(11, 8, 13, 25) | box(26, 4, 28, 21), PURPLE)
    for head in heads:
        p.solid(head, PURPLE)
    p.stamp(5, 23, ".** **.")
    p.stamp(20, 19, ".** **.")
    p.flat(line("M13 7 L18 6"), WHITE)


def football(p: Picture) -> None:
    ball = oval(16, 16, 14)
    p.solid(ball, SNOW, (6, 18, 30, 46))
    p.flat(
        ball
        & both(line("M15 10 L15 7 L10 5 M11 14 L7 13 L6 9 M7 13 L5 17 M13 20 L10 23 L7 22 M10 23 L13 27"))
        - box(16, 7, 16, 10),
        GREY[2],
    )
    patches = "M16 10.4 L10.4 14.4 L12.6 21 L16 21 M11.5 2 L11.5 6 L7 10 L3 9 L5 3 M1 16 L6 17 L8.4 23 L6 27 L1 24 M16 26 L12.5 27 L11 31 L16 31"
    p.flat(ball & both(fill(patches)), COAL[2])
    p.stamp(12, 12, "...3 .333 333. .3..", COAL)
    p.stamp(6, 5, "..44 .43. 43..", COAL)


def dice(p: Picture) -> None:
    cube = smoothed(both(fill("M16 1.6 L3 8 L3 23.5 L16 30.4")))
    p.flat(cube, RED[3])
    p.flat(cube & box(16, 0, 31, 31), RED[2])
    p.flat(cube & both(fill("M16 1 L2 8 L16 15")), RED[4])
    p.flat(line("M4 8 L15 14 L15 27"), PEACH[4])
    p.stamp(13, 6, ".****. ****** .****.")
    for x, y in ((5, 13), (10, 22)):
        p.stamp(x, y, "**. *** *** .**")
    for x, y in ((17, 23), (21, 17), (25, 11)):
        p.stamp(x, y, ".33 333 333 33.", SNOW)


def balloons(p: Picture) -> None:
    p.flat(line("M8 18 Q9 24 15 27 M23 18 Q22 24 16 27 M16 22 L16 27 L14 30 M16 27 L18 30"), COAL[0])
    for x, y, ramp in ((23.5, 9, YELLOW), (8.5, 9, SKY), (16, 14, RED)):
        p.solid(oval(x, y, 5.8, 7), ramp, edge=ramp[0])
        p.stamp(int(x) - 1, y + 7, "22 32", ramp)
        p.stamp(int(x) - 3, y - 4, ".** **. *..")
