"""The emblems of the title menu."""

from pixelkit.palette import BROWN, COAL, CREAM, GREEN, RED, SKY, SNOW, TAN, TEAL, WHITE, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shapes import both, box, dots, fill, grown, line, mirrored, oval, rim, shrunk, stroke
from skins.icons.parts import MATT, lathed, plate, rounded

from ..pen import Pen
from ..stamps import sticker


def play(p: Picture) -> None:
    link = box(6, 4, 20, 6) | box(6, 4, 8, 15)
    p.flat(link, YELLOW[3])
    p.flat(box(7, 5, 20, 5) | box(7, 5, 7, 15), WHITE)
    for x, y in ((1, 13), (17, 2)):
        p.flat(rounded(x, y, x + 13, y + 16), TEAL[2], edge=CREAM[0])
        p.flat(box(x + 1, y + 16, x + 12, y + 16), TEAL[1])
        face = rounded(x, y, x + 13, y + 13)
        p.flat(face, CREAM[4])
        p.flat(rim(face, 1, 1), CREAM[2])
        heart = ".111..111. 14*3113321 1433333321 1333333221 .13333221. ..133221.. ...1221... ....11...."
        p.stamp(x + 2, y + 3, heart, RED)
    sticker(
        p, (7, 5), "....3.... ....4.... ...4*4... ..4***4.. 34*****43 ..4***4.. ...4*4... ....*....  ....*....", YELLOW
    )
    sticker(p, (24, 25), "...3... ...4... ..4*4.. 34***43 ..4*4.. ...4... ...3...", YELLOW)


def resume(p: Picture) -> None:
    p.flat(box(6, 6, 25, 25), CREAM[3])
    p.flat(box(24, 6, 25, 25) | box(6, 9, 25, 9), CREAM[2])
    p.flat(box(9, 12, 15, 12) | box(9, 15, 14, 15) | box(9, 18, 15, 18) | box(9, 21, 13, 21), TAN[1])
    for y in (3, 24):
        plate(p, rounded(1, y + 1, 30, y + 4), BROWN)
        for row, ink in enumerate((CREAM[3], WHITE, CREAM[3], CREAM[3], CREAM[2], CREAM[1])):
            if row == 0:
                p.flat(rounded(4, y, 27, y + 5), ink, edge=CREAM[0])
            p.flat(rounded(4, y, 27, y + 5) & box(0, y + row, 31, y + row), ink)
    plate(p, fill("M17 2 L25 2 L25 22 L21 17.5 L17 22"), RED)
    p.stamp(19, 9, ".43. 4*32 3322 .22.", YELLOW)


def campaign(p: Picture) -> None:
    sheet = fill("M1 12 L11 9 L21 12 L31 9 L31 28 L21 31 L11 28 L1 31")
    p.flat(sheet, CREAM[3])
    inner = shrunk(shrunk(sheet))
    p.flat(inner, SKY[3])
    p.flat(inner & (oval(10, 23, 9, 5.5) | oval(21, 17, 7.5, 6)), GREEN[4])
    p.flat(inner & rim(oval(10, 23, 9, 5.5) | oval(21, 17, 7.5, 6), 0, 1), GREEN[2])
    p.darken(box(11, 0, 20, 31))
    p.flat(dots("5,24 6,24 5,25 6,25 9,23 10,23 13,23 14,22 16,20 17,19"), WINE[2])
    p.flat(oval(20, 18.5, 3, 1.5), GREEN[1])
    plate(p, fill("M21 2 Q25 1 31 5.5 Q26 9 21 10"), RED)
    p.flat(box(19, 2, 20, 18), SNOW[4], edge=COAL[0])
    p.flat(box(20, 2, 20, 18), SNOW[1])
    p.stamp(19, 1, "43 32", YELLOW)


def modes(p: Picture) -> None:
    for pen, ramp, pip, spots in (
        (Pen(21.5, 10.5, tilt=14), RED, WHITE, ((-3.5, -4), (0, -0.5), (3.5, 3))),
        (Pen(11.5, 19.5, 1.12, 1.12, -14), SNOW, COAL[1], ((-4, -4.5), (4, -4.5), (0, -0.8), (-4, 3), (4, 3))),
    ):
        die = pen.both("M0 -8 L5 -8 Q8 -8 8 -5 L8 5.6 Q8 8.6 5 8.6 L0 8.6")
        p.flat(die, ramp[3], edge=ramp[0])
        p.flat(rim(die, -1, -1), ramp[4])
        p.flat(rim(die, 1, 3), ramp[2])
        p.flat(rim(die, 0, 1), ramp[1])
        for spot in spots:
            x, y = pen.pixel(spot[0] - 1.4, spot[1] - 1.4)
            p.stamp(x, y, "ooo ooo ooo" if ramp is SNOW else ".o. ooo .o.", o=pip)
            if ramp is SNOW:
                p.stamp(x, y, "1.1 ... 1.1", SNOW)


def versus(p: Picture) -> None:
    pole = stroke("M11 4 L22 29.6", 2.4)
    flag = fill("M10 5 Q5 3 1 7.5 Q3 12 2 20 Q7 14.5 14 16")
    for ramp, turn in ((SKY, mirrored), (RED, frozenset)):
        plate(p, turn(flag), ramp)
        p.darken(turn(fill("M5.5 4 L7.5 4 L10 17 L7 18")))
        p.flat(turn(pole), CREAM[3], edge=BROWN[0])
        p.flat(rim(turn(pole), 1, 0), TAN[2])
    for x in (11, 21):
        sticker(p, (x, 3), ".43. 4*32 3322 .21.", YELLOW)
    p.flat(both(dots("6,9 5,10 6,10 7,10 6,11")), WHITE)


def more(p: Picture) -> None:
    lid = rounded(4, 2, 27, 15, 3)
    plate(p, lid, YELLOW, tone=2)
    p.flat(shrunk(shrunk(lid)), WINE[1])
    p.flat(rim(shrunk(shrunk(lid)), 0, -2), WINE[0])
    p.solid(oval(16, 17, 11.5, 8), YELLOW, (0, 16, 48, 36), edge=YELLOW[0])
    p.flat(line("M12 12 L14 12 M17 11 L18 11 M14 15 L16 15 M23 15 L24 15"), YELLOW[1])
    sticker(p, (9, 13), ".443. 4*332 .332. ..2..", SKY)
    sticker(p, (21, 13), ".43. 4*32 3321 .21.", RED)
    base = rounded(2, 17, 29, 29)
    lathed(p, base, BROWN, MATT)
    p.flat(box(3, 23, 28, 23), BROWN[1])
    plate(p, base - box(6, 20, 25, 27), YELLOW)
    p.flat(grown(box(13, 18, 18, 23)), YELLOW[0])
    p.stamp(13, 17, "444443 4*3332 43##32 43##32 433#32 .3332. ..22..", YELLOW)
    p.stamp(14, 4, "..y.. ..*.. y***y ..*.. ..y..", y=YELLOW[3])
