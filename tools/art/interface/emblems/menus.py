"""The emblems of the title menu."""

from pixelkit.palette import BROWN, COAL, CREAM, GREEN, RED, SKY, SNOW, TAN, TEAL, WHITE, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shapes import box, fill, grown, line, mirrored, oval, rim, shrunk, stroke
from skins.icons.parts import MATT, lathed, plate, rounded

from ..stamps import sticker


def play(p: Picture) -> None:
    for x, y in ((1, 16), (18, 1)):
        p.flat(rounded(x, y, x + 12, y + 14), TEAL[2])
        face = rounded(x, y, x + 12, y + 12)
        p.flat(face, CREAM[4])
        p.flat(rim(face, 1, 1), CREAM[2])
        p.stamp(x + 2, y + 2, ".22...22. 2*32.2332 243323332 233333321 .2333321. ..23321.. ...221... ....1....", RED)
    link = rounded(5, 5, 18, 8) | rounded(5, 5, 8, 16)
    p.flat(link, YELLOW[3], edge=YELLOW[0])
    p.flat(box(6, 6, 18, 7) | box(6, 6, 7, 16), WHITE)
    sticker(
        p, (24, 24), "....3.... ....4.... ....4.... ...4*4... 344***443 ...4*4... ....4.... ....4.... ....3....", YELLOW
    )


def resume(p: Picture) -> None:
    p.flat(box(6, 6, 25, 25), CREAM[3])
    p.flat(box(24, 6, 25, 25) | box(6, 9, 25, 9), CREAM[2])
    p.flat(box(9, 12, 15, 12) | box(9, 15, 14, 15) | box(9, 18, 15, 18) | box(9, 21, 13, 21), TAN[1])
    for y in (3, 24):
        plate(p, rounded(1, y + 1, 30, y + 4), BROWN)
        roll = rounded(4, y, 27, y + 5)
        p.flat(roll, CREAM[3], edge=CREAM[0])
        for row, ink in ((1, WHITE), (4, CREAM[2]), (5, CREAM[1])):
            p.flat(roll & box(0, y + row, 31, y + row), ink)
    plate(p, fill("M17 2 L25 2 L25 22 L21 17.5 L17 22"), RED)
    p.stamp(19, 9, ".43. 4*32 3322 .22.", YELLOW)


def campaign(p: Picture) -> None:
    sheet = fill("M1 12 L11 9 L21 12 L31 9 L31 28 L21 31 L11 28 L1 31")
    p.flat(sheet, CREAM[3])
    p.flat(rim(sheet, 0, -1), CREAM[4])
    inner = shrunk(shrunk(sheet))
    p.flat(inner, GREEN[4])
    p.flat(inner & (oval(28, 28, 7, 6) | oval(3, 12, 6, 5)), SKY[3])
    p.darken(box(11, 0, 20, 31))
    road = stroke("M5 25.4 C16 26 8 17 20 19", 2.6)
    p.shadow(road, 0, 1)
    p.flat(road, CREAM[4])
    p.stamp(3, 23, ".11. 1431 1321 .11.", RED)
    plate(p, fill("M20 2 Q24 1 31.4 6.5 Q25 11 20 12"), RED)
    p.flat(box(18, 2, 19, 19), TAN[4], edge=BROWN[0])
    p.flat(box(19, 2, 19, 19), TAN[2])
    sticker(p, (19, 3), ".43. 4*32 3322 .21.", YELLOW)


def modes(p: Picture) -> None:
    for x, y, size, ramp, pip, spots in (
        (14, 1, 16, RED, "s*s *** s*s", ((2, 2), (7, 5), (12, 8))),
        (1, 11, 18, SNOW, "b#b ### b#b", ((3, 2), (13, 2), (8, 6), (3, 10), (13, 10))),
    ):
        die, top = rounded(x, y, x + size, y + size + 1, 2), rounded(x, y, x + size, y + size - 3, 2)
        p.flat(die, ramp[1], edge=ramp[0])
        p.flat(die - rim(die, 0, 2), ramp[2])
        p.flat(top, ramp[3])
        p.flat(rim(top, -1, -1), ramp[4])
        for across, down in spots:
            p.stamp(x + across, y + down + (ramp is SNOW), pip, ramp, b=COAL[3], s=CREAM[2])


def versus(p: Picture) -> None:
    pole = stroke("M12 4 L22 29.4", 2.8)
    flag = fill("M11.6 4 Q6 3 0.8 7.6 L5.4 12.4 L2 21 Q8 16.6 16 17.4")
    for ramp, turn in ((SKY, mirrored), (RED, frozenset)):
        plate(p, turn(flag), ramp)
        p.flat(turn(flag & stroke("M5 12.6 Q9 10.4 14 10.6", 2.4)), WHITE)
    for turn in (mirrored, frozenset):
        p.flat(turn(pole), TAN[4], edge=BROWN[0])
        p.flat(rim(turn(pole), 1, 0), TAN[2])
    for x in (12, 20):
        sticker(p, (x, 3), ".43. 4*32 3322 .21.", YELLOW)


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
