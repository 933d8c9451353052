"""Everyday things from about the house."""

from pixelkit.palette import BLUE, BROWN, COAL, CREAM, GREY, ORANGE, PINK, PURPLE, RED, SKY, SNOW, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, dots, fill, grown, line, mirrored, oval, rim, shrunk, smoothed, stroke, where

from .parts import MATT, SMALL_GLINT, lathed, plate, rounded, slant


def umbrella(p: Picture) -> None:
    p.stamp(15, 2, "43 32", YELLOW)
    lathed(p, box(15, 14, 16, 23), GREY, "42")
    p.stamp(9, 23, "......432 ......432 43....432 432...432 4332.4332 .3333332. ..22221..", ORANGE)
    scallops = both(box(3, 17, 8, 17) | box(4, 16, 7, 16) | box(11, 17, 15, 17) | box(13, 16, 15, 16))
    canopy = (oval(16, 17, 14.2, 13.2) & box(0, 0, 31, 17)) - scallops
    p.solid(canopy, PURPLE)
    middle = canopy & oval(16, 18, 6.8, 14.4)
    p.tint(middle, PINK)
    p.flat((grown(middle) - middle) & canopy, PURPLE[1])
    p.stamp(6, 8, "..** .**. **.. *...")


def teapot(p: Picture) -> None:
    p.solid(oval(25, 16.5, 5.1, 6.6) - oval(25, 16.5, 2.9, 4), TEAL, SMALL)
    spout = fill("M2 10 L5.6 10 Q6.5 16 10 16 L10 25 Q3.5 23 3.6 14")
    plate(p, spout, TEAL)
    lathed(p, box(11, 25, 21, 28), YELLOW, MATT)
    body = oval(16.5, 19, 9.2, 8.1)
    p.solid(body, TEAL)
    p.solid(oval(16.5, 11, 6.4, 4) & box(0, 0, 31, 10), TEAL, SMALL)
    lathed(p, box(10, 11, 22, 11), YELLOW, MATT)
    p.stamp(14, 3, ".443. 4*332 .322. .000.", YELLOW)
    p.stamp(14, 16, "..**.. ..**.. **yy** **yy** ..**.. ..**..", y=YELLOW[2])
    p.stamp(10, 14, SMALL_GLINT)


def gift(p: Picture) -> None:
    plate(p, box(5, 16, 26, 29), PINK, 2, tone=2)
    p.flat(both(dots("8,21 9,21 8,22 9,22 11,25 10,25 11,26 10,26")), PINK[4])
    plate(p, box(3, 11, 28, 15), PINK)
    lathed(p, box(14, 11, 17, 29), TEAL, "4332")
    p.darken(box(5, 16, 26, 17))
    loop = oval(10, 6, 5.4, 3.6, 25)
    for side in (loop, mirrored(loop)):
        p.solid(side, TEAL, SMALL, edge=TEAL[0])
    p.flat(both(dots("10,6 11,6 11,7 12,7 13,8")), TEAL[1])
    plate(p, rounded(14, 6, 17, 9), TEAL)
    p.stamp(4, 12, "*** *..")


def alarm_clock(p: Picture) -> None:
    p.flat(both(stroke("M9 25 L6.5 28.4", 3)), GREY[2])
    p.stamp(14, 3, "4432 .32. .32. .32.", GREY)
    gong = oval(8, 7.5, 5.8, 4.4, -40)
    for side in (gong, mirrored(gong)):
        p.solid(side, YELLOW)
    p.solid(oval(16, 18, 11.4), BLUE, edge=BLUE[0])
    dial = oval(16, 18, 8.2)
    p.flat(dial, SNOW[4], edge=BLUE[1])
    p.flat(rim(dial, -1, -1), SNOW[2])
    p.flat(both(dots("9,17 9,18 15,24 15,11")), GREY[2])
    p.flat(box(15, 13, 16, 18) | box(16, 17, 20, 18), COAL[1])
    p.stamp(15, 17, "33 32", RED)
    p.stamp(5, 5, ".** *..")


def light_bulb(p: Picture) -> None:
    glass = smoothed(oval(16, 11.5, 10, 9.6) | both(fill("M16 14 L8 16 L11.5 21 L11.5 23 L16 23")))
    p.solid(glass, YELLOW, (0, 14, 34, 52))
    p.stamp(
        12,
        11,
        ".2.22.2. 2.2..2.2 2......2 .2....2. .2....2. ..2..2.. ..2..2.. ..2..2.. ..2..2.. ..2..2.. ..2..2..",
        ORANGE,
    )
    lathed(p, box(11, 23, 20, 27), GREY)
    p.darken(box(11, 24, 20, 24) | box(11, 26, 20, 26), 2)
    p.stamp(13, 28, "343322 .3222.", COAL)
    p.stamp(9, 5, "..*** .***. ***.. **... *....")


def pencil(p: Picture) -> None:
    for start, end, ramp in ((-12, 11, ORANGE), (12, 16, GREY), (17, 23, PINK)):
        for top, bottom, tone in ((-6, -3, 4), (-2, 2, 3), (3, 6, 2)):
            p.flat(slant(start, end, top, bottom) & box(2, 2, 28, 29) & box(0, 3, 31, 31), ramp[tone])
    p.darken(slant(-12, 11, 2, 2) | slant(-12, 16, 6, 6) | slant(12, 12, -6, 6) | slant(16, 16, -6, 6))
    point = fill("M2.4 29.6 L6.5 18.5 L13.5 25.5")
    p.flat(point, CREAM[3])
    p.flat(point & slant(-31, 0, 2, 9), CREAM[2])
    p.flat(point & slant(-31, -21, -9, 9), COAL[2])
    p.flat(slant(-6, 8, -4, -4) | slant(13, 15, -4, -3), WHITE)


def scissors(p: Picture) -> None:
    blade = fill("M4 2 L6 2 L19 15 L21 21 L17 21 L11 14 Q5 8 4 2")
    for side in (mirrored(blade), blade):
        plate(p, side, GREY)
    p.flat(line("M6 3 L14 11 M25 3 L18 10"), WHITE)
    loop = (oval(8, 24, 6.1) | stroke("M12 19.6 L11 21", 4)) - oval(8, 24, 3.3)
    for side in (loop, mirrored(loop)):
        p.solid(side, PINK, (20, 36, 32, 12), edge=PINK[0])
    p.stamp(15, 14, "31 11", COAL)


def magnet(p: Picture) -> None:
    outer = oval(16, 17, 13) | box(3, 3, 28, 16)
    body = outer - oval(16, 17, 4.6) - box(11, 0, 20, 16)
    plate(p, body, RED, 2)
    p.flat(rim(body, 1, 1), RED[1])
    for left in (3, 21):
        plate(p, box(left, 3, left + 7, 8), GREY, tone=4)
        p.stamp(left + 1, 4, "** *. *.")
    p.flat(line("M5 11 L5 17 Q5 20 7 23 M23 11 L23 15"), WHITE)


def top_hat(p: Picture) -> None:
    brim = oval(16, 24.5, 14.2, 5)
    p.flat(brim, COAL[3])
    p.flat(rim(brim, -2, 0), COAL[4])
    p.flat(rim(brim, 2, 2), COAL[2])
    tall = box(8, 5, 23, 22) | oval(16, 22.5, 8.2, 3.2)
    lathed(p, tall, COAL, "3444333222211122")
    band = rim(tall, 0, 5)
    p.tint(band, RED)
    p.lighten(band & box(21, 0, 31, 31))
    lid = oval(16, 5, 9.2, 3)
    p.flat(lid, COAL[3], edge=COAL[0])
    p.flat(rim(lid, 0, 1) & box(0, 0, 19, 31), COAL[4])
    p.flat(box(10, 10, 10, 15) | dots("10,17"), GREY[4])


def house(p: Picture) -> None:
    lathed(p, box(22, 4, 25, 12), GREY, "4332")
    wall = box(6, 14, 25, 29)
    p.flat(wall, CREAM[3])
    p.flat(rim(wall, 2, 1), CREAM[2])
    roof = both(fill("M16 2 L15 2 L2 14.5 L2 16 L16 16"))
    p.shadow(roof, 0, 3)
    plate(p, roof, RED)
    p.darken(shrunk(roof) & where(lambda x, y: y % 3 == 0 or (x + y // 3 * 2) % 4 == 0))
    plate(p, rounded(9, 20, 13, 31) & wall, BROWN)
    p.flat(dots("12,25"), YELLOW[3])
    p.stamp(17, 19, "0000000 0*40430 0430330 0000000 0430320 0330220 0000000", SKY)


def camera(p: Picture) -> None:
    p.stamp(5, 6, "4433 3322 3322", RED)
    plate(p, rounded(2, 9, 29, 26) | fill("M10 10 L12.5 5 L20.5 5 L23 10"), GREY, tone=4)
    plate(p, box(2, 14, 29, 24), COAL)
    p.stamp(24, 10, "1111 1*41 1111", YELLOW)
    p.stamp(14, 7, "22222", GREY)
    p.solid(oval(16.5, 18.5, 7.6), GREY, (0, 26, 30, 44), edge=COAL[0])
    p.solid(oval(16.5, 18.5, 4.7), BLUE, edge=COAL[0])
    p.flat(oval(17, 19, 2), BLUE[0])
    p.stamp(13, 15, ".** *** **.")


def t_shirt(p: Picture) -> None:
    shirt = both(fill("M16 4 L9 4 L1.6 10.5 L5.5 16.5 L8 14.5 L8 29 L16 29")) - oval(16, 3.5, 4, 3.6)
    plate(p, shirt, ORANGE, 2)
    stripes = box(8, 14, 23, 16) | box(8, 20, 23, 22)
    collar = oval(16, 3.5, 5.9, 5.5)
    p.tint(stripes | collar, SNOW)
    p.flat(both(line("M8 11 L8 14")), ORANGE[1])
    p.darken(line("M19 26 L21 24"))
