"""The forest's palette, landmarks and creatures."""

from random import Random

from figures import curve, grown, model, oval, points, rim, slab, stroke
from flora import crown, trunk
from raster import Ramp, ramp
from sprite import Sprite, cut, digits, facet, inked, lettered, sheet
from terrain import rock

LEAF = ramp("0c222c 123c3c 1a5a44 2a7c48 4ca04c 84c458 c4e47c")
MOSS = [LEAF[1], LEAF[2], LEAF[3], 0x3A8E4A, LEAF[4]]
PINE = [LEAF[0], LEAF[1], *ramp("226468 2e7c70 469878 68b480")]
SNOW = ramp("8ca4b4 b4d0d8 dcecec fcfff4")
LAKE = [*ramp("1c6878 248490 58bcb8"), SNOW[2]]
ICE = [*ramp("38a0b8 72cccc a8e4e4"), SNOW[3]]
WOOD = ramp("22182a 42282e 6a4034 9c5c38 cc8848 ecb870")
STONE = [LEAF[0], *ramp("242a3c 3c485c 64788a"), SNOW[0]]
RED = ramp("8c2438 d83c40 f87860")
BLUE = ramp("443c90 6c64d0 a0a0f8")
EMBER = [WOOD[1], RED[0], *ramp("c04c30 e87c34 f8a840 ffd850")]
PINK, GOLD, CREAM = ramp("f8a0ac ffd850 f8e4c0")

DEER = """
..........a.a..a.a ...........aa..aa. ............a..a.. ..........3.3333.. ...........33o333. ............33333o
............33cc.. c..33333333332c... c3343c33c33332c... .333333c333322.... .2333333333222.... .2322cccc2232.....
.32.1.....132..... .3..1.....1.3..... .3..1.....1.3..... .o..o.....o.o.....
"""
RABBIT = ".....w.w. .....w.w. .....wpw. ....wwww. ..wwwwowp wwwwwwww. wswwwws.. ..sswsw.."
OWL = "3.....3 3333333 cyc3cyc coc3coc 333y333 23ccc32 23c3c32 .2ccc2. ..y.y.."
FROG = ".g...g. gogggog ggggggg .gcccg. gg.g.gg"
DUCK = ".....ww.. .....wowy w....ww.. wwwwwww.. .wsswws.. ..ssss..."
DUCKLING = "...yy. ...yyp yyyy.. .yyy.."
PANDA = """
.kk.......kk. .kkwwwwwwwkk. ..wwwwwwwww.. .wwkkwwwkkww. .wwkkwwwkkws. .wwwwwkwwwws. g.swwwwwwss.. gkkkkkkkkkkk.
kgkkwwwwwkkkk kkgkwwwwwkkkk .kkwwwwwwskk. kkkkwwwwskkkk kpkkssssskkpk .kk.......kk.
"""
SNOWMAN = """
....rrr.... ...rrrrr... ...wwwws... ..wwowows.. ..wwwyyys.. ...wwwss... 2.rrrrrrr.2 .2wwwwrws2. .wwwwwrwss. .wwwwowwss.
.wwwwwwwss. .wwwwowsss. ..sssssss..
"""
INKS = digits(WOOD) | {"a": WOOD[5], "c": CREAM, "o": WOOD[0], "w": SNOW[3], "s": SNOW[1], "p": PINK, "y": GOLD}
INKS |= {"g": LEAF[5], "k": STONE[1], "r": RED[1]}


def creature(rows: str) -> Sprite:
    return lettered(rows, INKS, LEAF[0])


def boulder(size: int, stone: Ramp) -> Sprite:
    picture = sheet()
    rock(picture, Random(size), 0, 0, size, stone)
    return cut(picture)


def toadstool(size: int, cap: Ramp) -> Sprite:
    picture = sheet()
    rise = size + 1
    stem = slab(-(size // 3), -rise, size // 3 * 2 + 1, rise + 1, size // 6)
    inked(picture, stem, CREAM, WOOD[0])
    picture.fill(rim(stem, 1 + size // 8, 0) | rim(stem, 0, -size // 2), WOOD[4])
    dome = {p for p in oval(0, -rise, size + 0.4, size * 0.9) if p[1] < -rise} | oval(0, -rise, size + 0.4, size / 4)
    model(picture, dome, cap, size // 2 + 1, WOOD[0])
    for u, v, spot in ((-0.5, 0.3, 0.17), (0.1, 0.6, 0.2), (0.55, 0.15, 0.15), (-0.05, 0.05, 0.1)):
        picture.fill(oval(round(u * size), round(-rise - v * size), spot * size, spot * size * 0.75), SNOW[3])
    return cut(picture)


def log() -> Sprite:
    picture = sheet()
    model(picture, slab(-16, -10, 32, 10, 3), WOOD[1:4], 4, WOOD[0])
    picture.stamp(
        -12, -11, "..5555..555.... 55444455444455. .44..444..44... ............... 111....1111....", digits(LEAF)
    )
    inked(picture, oval(14, -5.5, 4, 5), WOOD[5], WOOD[0])
    picture.fill(oval(14, -5.5, 2.2, 3.2), WOOD[1])
    return cut(picture)


def stump() -> Sprite:
    rows = "..55555.. .5544455. .5455545. .3555552. .3322221. .3232121. 332321211 32..21..1"
    return lettered(rows, digits(WOOD), WOOD[0])


def crystals() -> Sprite:
    picture = sheet()
    for x, tall, lean in ((-6, 13, -3), (6, 15, 3), (0, 23, 0)):
        tip, shoulder = f"{x + lean},{-tall}", 5 - tall
        inked(
            picture,
            facet(f"{x - 3},1 {x + lean - 4},{shoulder} {tip} {x + lean + 4},{shoulder} {x + 3},1"),
            ICE[0],
            LAKE[0],
        )
        picture.fill(facet(f"{x - 3},1 {x + lean - 4},{shoulder} {tip} {x + 1},1"), ICE[2])
        picture.box(x + lean - 2, shoulder, 1, 4, ICE[3])
    return cut(picture)


def great_tree() -> Sprite:
    """A maple that keeps its red leaves in the snow, with a lamplit den between its roots."""
    picture = sheet(90, 140)
    limbs = [("0,-14 -1,-40 1,-64", 42.0, 27.0), ("-4,-44 -22,-58 -42,-66", 15, 7), ("6,-44 26,-56 44,-68", 15, 7)]
    limbs += [("-10,-24 -22,-8 -42,0", 17, 4), ("10,-24 23,-8 44,-1", 17, 4), ("-12,-14 -17,-2 -23,6", 12, 4)]
    trunk(picture, [*limbs, ("12,-14 17,-2 24,6", 12, 4)], [WOOD[0], WOOD[1], WOOD[2], WOOD[2], WOOD[3], WOOD[4]], -48)
    picture.fill(slab(-13, 2, 27, 9), SNOW[2])
    den = {p for p in oval(0, -5, 11.4, 20) if p[1] < 3}
    picture.fill({p for p in grown(den, 2) if p[1] < 3}, WOOD[4])
    picture.fill(den, WOOD[0])
    for radius, colour in ((9.4, WOOD[1]), (7, EMBER[2]), (4.4, EMBER[4])):
        picture.fill(den & oval(0, 2, radius, radius * 1.3), colour)
    picture.stamp(-3, -38, ".00000. 0yy0yy0 0yy0yy0 0000000 0yy0yy0 0yy0yy0 .00000.", INKS)
    for path in ("-26,-12 -34,-6 -43,-3", "27,-12 35,-7 45,-4"):
        picture.fill(stroke(curve(points(path)), 3.4, 2), SNOW[3])
    foliage, rng = sheet(90, 140), Random(5)
    tiers = (
        "-54,-66 54,-66 -32,-62 32,-62 -10,-66 12,-66",
        "44,-82 -44,-82 22,-80 -22,-80 0,-84",
        "24,-98 -24,-98 0,-104",
    )
    for n, tier in enumerate(tiers):
        for x, y in points(tier):
            crown(foliage, rng, x, y, 21, 15, EMBER, 0.5 + n * 0.07 - x / 600)
    leaves = cut(foliage)
    cap = {(x, y) for x, y in leaves if (x, y - 5 - (0, 1, 2, 3, 3, 2, 1, 0, 0)[x % 9]) not in leaves and y < -70}
    foliage.fill(cap, SNOW[3])
    foliage.fill(rim(cap, 0, 1), SNOW[1])
    return cut(picture) | cut(foliage, WOOD[0])
