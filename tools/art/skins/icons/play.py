"""Toys, music and ways to travel."""

from pixelkit.palette import BLUE, BROWN, COAL, COCOA, CREAM, GREY, LIME, ORANGE, PURPLE, RED, SKY, SNOW, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, mirrored, oval, rim, smoothed, stroke, where

from .parts import MATT, SMALL_GLINT, lathed, plate, rounded, slant


def rocket(p: Picture) -> None:
    p.flat(fill("M2 30 Q3 21 9 19 L13 23 Q11 29 2 30"), ORANGE[3])
    p.flat(fill("M4 28 Q5 22 10 20 L12 22 Q10 27 4 28"), YELLOW[4])
    plate(p, fill("M15 10 L7 10 L2 17 L10 17"), RED)
    plate(p, fill("M22 17 L22 25 L15 30 L15 22"), RED, tone=2)
    hull = smoothed(fill("M30 2 C19 1.5 11 8 8 18 L14 24 C24 21 30.5 13 30 2"))
    p.solid(hull, SNOW, (10, 24, 36, 30), edge=SNOW[0])
    p.solid(hull & slant(18, 31, -20, 20), RED, SMALL)
    p.tint(hull & slant(-20, -8, -20, 20), COAL)
    p.stamp(
        16,
        8,
        "..1111.. .1aaaa1. 1a**bbc1 1a*bbbc1 1abbbcc1 1abbccc1 .1cccc1. ..1111..",
        BLUE,
        a=SKY[3],
        b=SKY[3],
        c=SKY[2],
    )


def anchor(p: Picture) -> None:
    eye = oval(16, 6, 4.4, 4.1) - oval(16, 6, 2)
    arms = both(stroke("M16 27.6 Q7.5 27 5.6 20", 4.4, 3.6) | fill("M3.5 15 L10.5 21.5 L2 23.5"))
    body = eye | box(14, 9, 17, 27) | rounded(8, 11, 23, 14) | arms
    plate(p, body, BLUE)
    p.flat(line("M15 12 L15 20 M10 12 L12 12 M4 18 L4 20") | dots("14,3 13,4"), SKY[4])


def sailing_boat(p: Picture) -> None:
    lathed(p, box(14, 2, 15, 23), BROWN, "31")
    main = fill("M17 3 Q27 9 29 20 L17 20")
    plate(p, main, SNOW, 2, tone=4)
    p.tint(main & (box(0, 9, 31, 11) | box(0, 15, 31, 17)), RED)
    p.darken(main & (box(0, 9, 31, 11) | box(0, 15, 31, 17)))
    plate(p, fill("M13 6 L13 20 L3 20"), SNOW, tone=4)
    hull = fill("M2 22 L30 22 Q28 27 25 28 L7 28 Q4 27 2 22")
    plate(p, hull, BROWN)
    p.flat(box(4, 24, 27, 24), BROWN[2])
    waves = where(lambda x, y: 2 <= x <= 29 and 27 - (x % 7 in (4, 5, 6)) <= y <= 29)
    p.flat(waves, SKY[2])
    p.flat(rim(waves, 0, -1), SKY[4])


def car(p: Picture) -> None:
    body = smoothed(rounded(2, 15, 29, 23, 2) | fill("M4 16 Q5 6 11 6 L17 6 Q21 6 24 16"))
    plate(p, body, LIME, 2)
    p.flat(box(3, 21, 28, 22), LIME[2])
    for pane in (fill("M7 15 Q7.5 9 11 9 L13 9 L13 15"), fill("M15 9 L18 9 Q20 11 21 15 L15 15")):
        p.flat(pane, SKY[3], edge=LIME[0])
        p.flat(pane & where(lambda x, y: (x + y) % 7 < 2), WHITE)
    p.flat(box(14, 16, 14, 21) | dots("16,17 17,17"), LIME[1])
    p.stamp(27, 16, "4*. 44* 334", YELLOW)
    p.stamp(2, 17, "33 22", RED)
    for x in (9, 23):
        p.solid(oval(x, 24, 4.2), COAL, DARK, edge=COAL[0])
        p.stamp(x - 2, 22, ".44. 4*33 4332 .32.", GREY)


def guitar(p: Picture) -> None:
    body = smoothed(oval(10, 22, 8.1) | oval(15.5, 16.5, 6.1))
    plate(p, body, ORANGE, 2)
    plate(p, slant(2, 20, -2, 2), COCOA)
    plate(p, slant(18, 26, -3, 3) & box(2, 2, 29, 29), BROWN)
    p.flat(oval(14.5, 17.5, 2.8), COCOA[0])
    p.flat(slant(-16, -13, -4, 4), COCOA[2])
    p.flat(slant(-13, 20, 0, 0), CREAM[4])
    p.flat(dots("22,4 24,2 27,9 29,7"), GREY[4])
    p.stamp(4, 17, SMALL_GLINT)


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
    ball = oval(16, 16, 13.6)
    p.solid(ball, SNOW, (8, 20, 36, 36))
    for turn in range(0, 360, 72):
        p.flat(ball & line("M15.5 11 L15.5 6", turn), GREY[2])
        p.flat(ball & line("M19.5 4 L25 8", turn), GREY[2])
        p.flat(ball & fill("M16 6.6 L11 4 L12 0 L20 0 L21 4", turn), COAL[2])
    p.flat(fill("M16 10.4 L21.4 14.4 L19.4 20.6 L12.6 20.6 L10.6 14.4"), COAL[2])
    p.stamp(13, 12, "..33 .33. 33..", COAL)


def drum(p: Picture) -> None:
    shell = oval(16, 25, 12.2, 5) | box(4, 14, 27, 24)
    lathed(p, shell, BLUE, MATT)
    p.flat(both(line("M4 18 L8 26 L12 20 L15 27")), WHITE)
    p.tint(rim(shell, 0, 3), YELLOW)
    lathed(p, oval(16, 15, 12.2, 5.6), YELLOW, MATT)
    p.flat(oval(16, 13.6, 10.4, 3.8), CREAM[4], edge=YELLOW[1])
    stick = stroke("M3.4 3.4 L11 10", 2.4)
    for side in (stick, mirrored(stick)):
        plate(p, side, BROWN)
    for x in (10, 18):
        p.stamp(x, 9, ".43. 4*32 3322 .21.", RED)
