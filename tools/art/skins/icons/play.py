"""Toys, music and ways to travel."""

from pixelkit.palette import (
    BLUE,
    BROWN,
    COAL,
    COCOA,
    CREAM,
    GREY,
    LIME,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    SNOW,
    TAN,
    WHITE,
    YELLOW,
)
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, mirrored, oval, rim, smoothed, where

from .parts import lathed, plate, rounded, slant


def rocket(p: Picture) -> None:
    p.flat(fill("M2 30 Q3 21 9 19 L13 23 Q11 29 2 30"), ORANGE[3])
    p.flat(fill("M4 28 Q5 22 10 20 L12 22 Q10 27 4 28"), YELLOW[4])
    plate(p, fill("M15 10 L7 10 L2 17 L10 17"), RED)
    plate(p, fill("M22 17 L22 25 L15 30 L15 22"), RED)
    hull = smoothed(fill("M30 2 C19 1.5 11 8 8 18 L14 24 C24 21 30.5 13 30 2"))
    p.solid(hull, SNOW, (10, 24, 36, 30), edge=SNOW[0])
    p.solid(hull & slant(18, 31, -20, 20), RED, SMALL)
    p.tint(hull & slant(-20, -8, -20, 20), COAL)
    p.stamp(
        16,
        8,
        "..1111.. .1aaaa1. 1a**bbc1 1a*bbbc1 1abbbcc1 1abbccc1 .1cccc1. ..1111..",
        BLUE,
        a=SKY[4],
        b=SKY[3],
        c=SKY[2],
    )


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


def guitar(p: Picture) -> None:
    body = smoothed(oval(10, 22, 8.1) | oval(16.5, 15.5, 6.2))
    body -= dots("9,14 10,14 10,13 17,21 17,22 18,21")
    plate(p, body, ORANGE)
    p.flat(rim(body, 1, 2), ORANGE[1])
    p.flat(slant(3, 20, -2, 2), COCOA[2])
    p.flat(slant(3, 20, -2, -1), COCOA[3])
    p.flat(slant(3, 20, -2, 2) & where(lambda x, y: (x - y) % 4 == 0), TAN[3])
    plate(p, slant(19, 25, -3, 3), ORANGE)
    p.flat(dots("24,5 26,3 26,7 28,5"), WHITE)
    p.stamp(11, 15, ".1111. 100001 100001 100001 100001 .1111.", COCOA)
    p.flat(dots("11,15 16,15 11,20 16,20"), ORANGE[2])
    p.flat(slant(-17, -15, -4, 4), COCOA[2])
    p.flat(slant(-15, 1, 0, 0), CREAM[3])
    p.stamp(4, 17, "..** .**. .*.. *...")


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


def drum(p: Picture) -> None:
    shell = oval(16, 26, 13.2, 4) | box(3, 13, 28, 25)
    lathed(p, shell, RED, "3433333222221")
    p.flat(both(line("M3 17 L7 26 L11 19 L15 27")), CREAM[3])
    p.tint(rim(shell, 0, 2), GREY)
    p.lighten(rim(shell, 0, 2))
    lathed(p, oval(16, 13, 13.2, 5.4), GREY)
    skin = oval(16, 12, 11.6, 3.8)
    p.flat(skin, CREAM[4], edge=GREY[1])
    p.flat(rim(skin, 0, -1), CREAM[2])
    stick = line("M3 2 L11 10") | line("M4 2 L12 10")
    for side in (stick, mirrored(stick)):
        p.flat(side, TAN[4], edge=TAN[0])
        p.flat(rim(side, 1, 0), TAN[2])
    for x in (10, 18):
        p.stamp(x, 9, ".440 4*30 4320 000.", TAN)
