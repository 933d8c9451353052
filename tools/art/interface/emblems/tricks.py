"""The emblems of the tricks that rivals play on each other."""

from pixelkit.palette import BLUE, GREY, ORANGE, PINK, RED, SKY, SNOW, TAN, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shapes import both, box, fill, line, oval, rim, shrunk, stroke, where
from skins.icons.parts import lathed, plate, rounded, slant

from ..stamps import sticker


def firecracker(p: Picture) -> None:
    p.flat(stroke("M19 13 Q21 9 25 7", 2.2), TAN[4])
    for start, end, ramp in ((-21, 5, RED), (-19, -16, YELLOW), (0, 3, YELLOW)):
        for top, bottom, tone in ((-7, 7, 3), (-5, -3, 4), (3, 5, 2), (6, 7, 1)):
            p.flat(slant(start, end, top, bottom), ramp[tone])
    p.flat(line("M7 20 L8 19 M10 17 L12 15"), WHITE)
    p.stamp(10, 18, "..4.. .434. 43r32 .332. ..2..", YELLOW, r=RED[1])
    spark = "....o.... .y..y..y. ..y4*4y.. ..4***4.. oy*****yo ..4***4.. ..y4*4y.. .y..y..y. ....o...."
    sticker(p, (26, 6), spark, YELLOW, y=YELLOW[3], o=ORANGE[3])


def shield(p: Picture) -> None:
    board = both(fill("M16 1.4 Q10 5.6 3 5 C2 18 6 26 16 31"))
    plate(p, board, GREY, 2)
    field = shrunk(shrunk(shrunk(board)))
    p.flat(field, BLUE[3], edge=BLUE[0])
    p.flat(field & box(16, 0, 31, 31), BLUE[2])
    p.flat(rim(field, -1, -1) & box(0, 0, 15, 18), BLUE[4])
    star = "....43.... ....43.... ...4*32... 4444*33332 .44433332. ..433332.. ..433332.. .432..332. .32....22."
    sticker(p, (16, 15), star, YELLOW)
    p.flat(box(4, 6, 4, 10), WHITE)


def fog(p: Picture) -> None:
    for x, y, radius in ((14, 9, 7), (22.5, 11.5, 5.4), (6.5, 15.5, 5.4), (25.5, 16.5, 5), (15.5, 16, 6)):
        puff = oval(x, y, radius) & box(0, 0, 31, 20)
        p.flat(puff, GREY[3])
        p.flat(rim(puff, -1, -2), GREY[4])
    p.flat(box(6, 17, 26, 20), GREY[3])
    cloud = p.painted
    p.flat(rim(cloud, 2, 3) & box(0, 12, 31, 31), GREY[2])
    p.flat(rim(cloud, 0, 1), GREY[1])
    p.flat(line("M9 6 L12 3 L14 3"), WHITE)
    for left, right, top in ((2, 17, 23), (21, 28, 23), (6, 10, 27), (14, 25, 27)):
        p.flat(box(left, top, right, top), GREY[4])
        p.flat(box(left + 1, top + 1, right + 1, top + 1), GREY[2])


def mirror(p: Picture) -> None:
    lathed(p, box(14, 19, 17, 27) | rounded(13, 26, 18, 30), PINK, "4*4322")
    frame = oval(16, 10.5, 8.8, 9.6) | rounded(13, 18, 18, 21)
    p.solid(frame, YELLOW, (16, 30, 32, 22), edge=YELLOW[0])
    glass = oval(16, 10.5, 6, 6.8)
    p.flat(glass, SKY[3], edge=YELLOW[1])
    p.flat(glass & where(lambda x, y: x + y < 27), SKY[4])
    p.flat(rim(glass, 1, 1), SKY[2])
    p.flat(shrunk(glass) & where(lambda x, y: x + y in (21, 22, 23, 27)), WHITE)
    for x, y in ((5, 21), (27, 4)):
        sticker(p, (x, y), "..3.. ..4.. 34*43 ..4.. ..3..", SKY)


def freeze(p: Picture) -> None:
    upright = stroke("M16 2 L16 30 M12 4.6 L16 8.6 M12 27.4 L16 23.4", 2.4)
    arms = stroke("M4 9 L16 16 L4 23 M3.4 13.6 L9 12 L8 6.6 M3.4 18.4 L9 20 L8 25.4", 2.4)
    flake = both(upright | arms) | oval(16, 16, 4.2)
    p.flat(flake, SKY[4])
    p.flat(rim(flake, 0, 1), SKY[3])
    p.flat(rim(flake, -1, -1) & where(lambda x, y: x + y < 34), SNOW[4])
    p.stamp(14, 14, ".22. 2*32 2332 .22.", SKY)
