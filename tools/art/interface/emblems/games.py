"""The emblems of the game modes."""

from pixelkit.palette import BLUE, COAL, GREY, LIME, ORANGE, PINK, RED, SKIN, SKY, SNOW, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import PALE, SMALL
from pixelkit.shapes import box, dots, fill, line, mirrored, oval, rim, stroke, where
from skins.icons.parts import SMALL_GLINT, lathed, plate, rounded, slant

from ..stamps import sticker


def timed(p: Picture) -> None:
    lathed(p, box(14, 3, 17, 8), GREY)
    plate(p, rounded(12, 1, 19, 3), RED)
    plate(p, stroke("M24 10 L26.5 7.5", 4.4), GREY)
    p.solid(oval(16, 19, 12.2), SKY, (18, 30, 32, 20), edge=SKY[0])
    dial = oval(16, 19, 9)
    p.flat(dial, SNOW[4], edge=BLUE[1])
    p.flat(rim(dial, -1, -1), SNOW[2])
    p.flat(dial & fill("M16 19 L16 5 L32 10"), RED[4])
    p.flat(dots("8,18 8,19 23,18 23,19 15,26 16,26 10,24 21,24 10,13"), GREY[1])
    p.flat(box(15, 11, 16, 19), COAL[1])
    p.stamp(14, 17, ".22. 2432 2321 .11.", RED)
    p.flat(line("M7 13 L10 10"), WHITE)


def relaxed(p: Picture) -> None:
    p.solid(oval(15, 27, 13.5, 3.6), TEAL, SMALL)
    p.solid(oval(25.5, 18.5, 5, 4.8) - oval(25.5, 18.5, 2.4, 2.2), SNOW, SMALL)
    p.solid(fill("M4 14 L25 14 C25 23 22 26 19 28 L10 28 C7 26 4 23 4 14"), SNOW, PALE, edge=SNOW[0])
    p.flat(oval(14.5, 14, 10.5, 3.4), SNOW[4])
    p.flat(oval(14.5, 14, 8.6, 2.2), LIME[2])
    p.flat(rim(oval(14.5, 14, 8.6, 2.2), 0, -1), LIME[1])
    p.flat(box(10, 14, 13, 14), LIME[4])
    p.stamp(11, 19, "..33... .3443.. 334y33. .3223.. ..22...", PINK, y=YELLOW[3])
    for x, y in ((9, 6), (15, 5), (21, 6)):
        sticker(p, (x, y), ".44 44. 44. .43 .33 33.", SNOW)


def arcade(p: Picture) -> None:
    plate(p, rounded(2, 23, 29, 29), BLUE, tone=2)
    plate(p, fill("M6 17 L26 17 L30 25 L2 25"), SKY)
    p.flat(oval(12, 21, 4.6, 2.4), COAL[1])
    lathed(p, box(10, 11, 13, 21), GREY, "4*32")
    p.solid(oval(12, 8, 6.6), RED, edge=RED[0])
    p.stamp(8, 4, SMALL_GLINT)
    sticker(p, (23, 20), ".4443. 4*3332 233321 .1111.", YELLOW)
    p.stamp(5, 27, "yy.rr.gg", y=YELLOW[3], r=RED[3], g=LIME[3])


def daily(p: Picture) -> None:
    p.flat(rounded(3, 10, 28, 29), SNOW[1])
    p.flat(box(3, 10, 28, 27), SNOW[4])
    p.flat(box(28, 10, 28, 27) | box(3, 13, 28, 13), SNOW[2])
    plate(p, rounded(3, 4, 28, 11), RED)
    for x in (9, 22):
        sticker(p, (x, 4), "443 4*2 432 432 432 321", GREY)
    p.flat(
        where(lambda x, y: 5 < x < 27 and 14 < y < 26 and (x - 6) % 4 < 3 and (y - 15) % 4 < 3) - box(25, 0, 31, 31),
        SKY[3],
    )
    star = ".....4..... ....443.... ....4*3.... 44444333332 .444333332. ..4333332.. ..4333332.. .4332.2332. .322...222."
    sticker(p, (21, 21), star, YELLOW)


def custom(p: Picture) -> None:
    ruler = mirrored(slant(-22, 22, -6, 6))
    plate(p, ruler, TEAL)
    for step in range(-18, 20, 4):
        p.flat(ruler & mirrored(slant(step, step, 0 if step % 8 == 2 else 3, 6)), TEAL[0])
    tip = fill("M2 30 L4.4 20.6 L11.4 27.6")
    barrel = slant(-15, 14, -5, 5)
    p.flat(barrel | tip | slant(14, 23, -5, 5), SKIN[4], edge=ORANGE[0])
    p.flat(tip & slant(-40, 0, 1, 9), SKIN[2])
    p.flat(tip & slant(-40, -22, -9, 9), COAL[3])
    for start, end, ramp in ((-15, 12, ORANGE), (13, 16, GREY), (17, 23, PINK)):
        for top, bottom, tone in ((-5, -2, 4), (-1, 2, 3), (3, 5, 2)):
            p.flat(slant(start, end, top, bottom), ramp[tone])
