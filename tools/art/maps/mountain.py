"""The tea mountain's palette, buildings and clouds."""

from random import Random

from buildings import Style, lantern, pagoda, roof, storey
from figures import Shape, curve, model, moved, oval, points, rim, slab, stroke
from raster import ramp
from sprite import Sprite, cut, digits, inked, lettered, sheet

MIST = ramp("94b8a8 b0d0b4 d4dcb0 f0e8c0 fff8e0")
HAZE = [MIST[1], *ramp("6c9c94 7ca8a0"), MIST[0]]
CRAG = [*ramp("1c3438 2c5050 3c6c68 588c84 7ca8a0"), MIST[0]]
TEA = ramp("143828 1e5434 2e7438 4c9440 7cb44c b0d068")
TURF = [TEA[2], TEA[3], TEA[4], 0x94C058, TEA[5]]
WOOD = ramp("20100e 3c1c16 5c2c1c 804424 a86430 d09048 ecc078")
LACQUER = [WOOD[0], *ramp("5c1418 8c1c20 b82c24 dc4c30 f88040")]
GOLD = [WOOD[4], *ramp("e8a838 ffd460")]
PAVING = [CRAG[1], *ramp("88887c bcb498 e8dcb8")]
PLUM = [LACQUER[1], *ramp("a84060 d06c84 f09ca8 fcc8c8"), MIST[4]]
CHINA = [*ramp("8c94b0 bcc4d0 e4e8e4"), MIST[4]]
COBALT = 0x2C4C9C
SPRING = [*ramp("3c8890 58a8ac 90d0c8"), MIST[4]]

RED_ROOFED = Style(LACQUER[1:], MIST[3:], LACQUER[1:4:2], GOLD[1:])
GREY_ROOFED = Style(CRAG[:5], MIST[3:], WOOD[2:4], [WOOD[1]])

PICKER = """
.....6..... ...66665... .666666555. 66666655555 ...fffff... ...f0f0f... .gg.fff.... 4544bbbb... 5444bbbbbf.
4443bbbb... .33.b.b....
"""
CRANE = """
ww............... wwww.......kk.... .kwwww...kwwk.... ..kkwww.kwww..... ....wwwwwww....r. kkkkkwwwwwwkkkwwy
......wwww.......
"""
STONE_LAMP = "...3... ..332.. 3333221 .11111. .2yyy1. .2yyy1. .33221. ..321.. ..321.. .33221."


def teahouse() -> Sprite:
    picture = sheet(70, 120)
    inked(picture, slab(-44, -6, 89, 6), PAVING[2], CRAG[0])
    picture.box(-44, -6, 89, 2, PAVING[3])
    storey(picture, 0, -29, 37, 23, RED_ROOFED)
    inked(picture, slab(-7, -23, 15, 17), WOOD[1], LACQUER[1])
    picture.stamp(-7, -23, "bbbb.bbbbb.bbbb bbbb.bbwbb.bbbb " * 3, {"b": COBALT, "w": CHINA[2]})
    picture.stamp(-10, -6, " ".join(step * 21 for step in "331331"), digits(PAVING))
    storey(picture, 0, -60, 24, 17, RED_ROOFED)
    roof(picture, 0, -30, 52, 14, 27, RED_ROOFED.roof)
    roof(picture, 0, -60, 39, 19, 15, RED_ROOFED.roof)
    pot = oval(0, -41, 8.4, 6.4) | stroke(curve(points("-6,-39 -11,-42 -14,-46")), 3.4, 2) | oval(0, -48, 2, 1.6)
    model(picture, pot | oval(9, -42, 4.4, 4.4) - oval(9, -42, 2, 2), CHINA, 3, WOOD[0])
    picture.stamp(-4, -45, "bbbbbbbbb ......... ....b.... ..b.b.b.. ...bbb...", {"b": COBALT})
    house = cut(picture, WOOD[0])
    lamps = sheet(70)
    for x in (-47, 47):
        lantern(lamps, x, -31, 4, LACQUER[2:], GOLD, WOOD[0])
    return house | cut(lamps)


def pavilion() -> Sprite:
    picture = sheet()
    inked(picture, slab(-18, -9, 37, 9, 2), PAVING[3], CRAG[0])
    picture.box(-17, -2, 35, 2, PAVING[1])
    picture.stamp(-4, -11, ".3333333. 333333332 .1111111. ...221... ...221...", digits(PAVING))
    picture.stamp(-1, -13, ".b. bbb", {"b": COBALT})
    for x, foot in ((-8, -8), (7, -8), (-14, -4), (13, -4)):
        inked(picture, slab(x, -24, 2, 24 + foot), LACQUER[4 if foot > -8 else 2], LACQUER[1])
    top = sheet()
    roof(top, 0, -22, 24, 17, 1, [CRAG[0], CRAG[1], *SPRING[:3]])
    top.stamp(-1, -47, ".2. 221 .1. 221", digits(GOLD))
    return cut(picture) | cut(top, CRAG[0])


def tower() -> Sprite:
    picture = sheet()
    pagoda(picture, 0, 0, 13, 4, RED_ROOFED)
    return cut(picture, LACQUER[1])


def hut() -> Sprite:
    picture = sheet()
    storey(picture, 0, -15, 18, 15, GREY_ROOFED)
    roof(picture, 0, -15, 26, 16, 13, GREY_ROOFED.roof)
    return cut(picture, CRAG[0])


def gate() -> Sprite:
    picture = sheet()
    for x in (-14, 12):
        picture.box(x, -26, 3, 26, LACQUER[3])
        picture.box(x, -26, 1, 26, LACQUER[5])
        picture.box(x - 1, -3, 5, 4, PAVING[2])
    picture.box(-17, -21, 35, 2, LACQUER[3])
    picture.box(-4, -26, 9, 6, GOLD[2])
    roof(picture, 0, -27, 22, 7, 14, RED_ROOFED.roof)
    return cut(picture, WOOD[0])


def picker() -> Sprite:
    return lettered(PICKER, digits(WOOD) | {"f": PLUM[4], "b": COBALT, "g": TEA[5]}, WOOD[1])


def crane() -> Sprite:
    return lettered(CRANE, {"w": MIST[4], "k": CRAG[0], "r": LACQUER[4], "y": GOLD[1]}, HAZE[1])


def stone_lamp() -> Sprite:
    return lettered(STONE_LAMP, digits(PAVING) | {"y": GOLD[2]}, CRAG[0])


def cloud(half: int) -> Sprite:
    """A bank of mist with a flat foot and trailing ends."""
    picture, rng = sheet(half + 40, 40), Random(half)
    trail = slab(-half - 16, -5, half * 2 + 24, 5, 2) | slab(-half // 2, -1, half + 30, 4, 2)
    picture.fill(moved(trail, 0, 1), MIST[2])
    picture.fill(trail, MIST[3])
    for x in sorted(range(8 - half, half - 4, 11), key=abs):
        size = 4 + min(9, half / 4) * (1 - abs(x) / half) * rng.uniform(0.7, 1.1)
        puff: Shape = {p for p in oval(x, -size * 0.6 - 2, size * 1.35, size) if p[1] < -1}
        picture.fill(puff, MIST[4])
        picture.fill(rim(puff, 2, 3), MIST[3])
    return cut(picture)
