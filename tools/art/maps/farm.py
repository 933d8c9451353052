"""The orchard's palette, buildings and props."""

import math

from figures import Shape, grown, line, model, moved, oval, polygon, rim, slab, stroke
from raster import Picture, Ramp, ramp, tone
from sprite import Sprite, cut, digits, facet, inked, lettered, paste, sheet

LEAF = ramp("12303a 184e42 22703e 3a943a 68b83c a2d848 daf07c")
LAWN = [*LEAF[2:5], 0x86C840, LEAF[5]]
WOOD = ramp("341a24 5e3028 8e5030 bc7c40 e2ae62 f8dc96")
RED = ramp("5a1230 a81e36 e03838 fa7454 ffd0b0")
AMBER = ramp("d0581c f48a1e ffb838 fff0a8")
STRAW = [WOOD[2], WOOD[3], *ramp("e4c034 fce458"), AMBER[3]]
PURPLE = ramp("542878 8044a8 ac70d0")
WHITE = ramp("a4c8f0 e8f4fc ffffff")
WATER = [*ramp("3c86dc 4c9eea 8ad0f6"), WHITE[1]]
BLOSSOM = [*ramp("6a2850 b04c80 dc74a0 f8a0bc ffccd8"), WHITE[2]]
STONE = [WOOD[0], *ramp("606884 9498ac c4c4c8")]
PLASTER = [WOOD[4], WOOD[5], 0xFFF4DC]
APPLES, ORANGES, PEARS = RED[1:3] + RED[4:], [AMBER[0], AMBER[1], AMBER[3]], STRAW[2:]

HIVE = """
....333.... ..3443332.. ..2222221.. .344333322. .222222211. 34433333221 22222222111 3443...3221 3333...2221
wwwwwwwwwww .w.......w. .w.......w.
"""
SCARECROW = """
......yyy...... .....yyyyy..... ...yyyyyyyyy... .....fffff..... .....fofof..... .....fffff..... ......rrr......
yybbbbbrbbbbbyy y.bbbbbbbbbbb.y .....bbbrb..... .....bbbbb..... .....y.w.y..... .......w....... .......w.......
.......w.......
"""
HEN = ".....r.. ....wwy. w...wwr. wwwwww.. wwsswws. .wwwws.. ..y.y..."
DUCK = ".....ww.. .....wowy w....ww.. wwwwwww.. .wsswws.. ..ssss..."
SHEEP = """
..www.www...... .wwwwwwwwww.ww. wwwwwwwwwwwoooo wwwwwwwwwwsowoo wwswwwswwwsoooo swwwswwwwss.oo. .sssssssss.....
..o.o...o.o....
"""
MELON = "..5636353.. .563535242. 56353424242 45242424231 .423232321. ..3121211.."
INKS = {"w": WHITE[2], "s": WHITE[0], "r": RED[2], "y": AMBER[2], "o": STONE[1]}


def _shingles(picture: Picture, shape: Shape, tiles: Ramp) -> None:
    picture.fill(grown(shape), tiles[0])
    for x, y in shape:
        across = (x + y // 4 * 3) % 6
        picture.put(x, y, tiles[1 if y % 4 == 3 and across or y % 4 == 2 and not across else 2 + (y % 4 == 0)])
    picture.fill(rim(shape, 0, -2), tiles[3])


def _window(picture: Picture, x: int, y: int) -> None:
    rows = "ooooooo " + "owbobbo obbobbo ooooooo " + "obbobbo obbobbo ooooooo"
    picture.stamp(x - 3, y, rows, {"o": WOOD[1], "b": WATER[1], "w": WHITE[2]})


def _door(picture: Picture, x: int, half: int, height: int) -> None:
    door = {p for p in slab(x - half, -height, half * 2 + 1, height + 6, 3) if p[1] < 0}
    inked(picture, door, WOOD[2], WOOD[0])
    picture.fill({p for p in door if (p[0] - x) % 3 == 0}, WOOD[1])
    picture.put(x + half - 2, -height // 2, AMBER[2])


def farmhouse() -> Sprite:
    picture = sheet()
    inked(picture, slab(-38, -24, 50, 21), PLASTER[2], WOOD[0])
    picture.box(-38, -24, 50, 5, PLASTER[0])
    picture.box(-38, -7, 50, 4, STONE[2])
    _shingles(picture, facet("-37,-49 22,-49 22,-23 -43,-23"), RED)
    inked(picture, slab(-28, -57, 7, 14), STONE[2], WOOD[0])
    picture.stamp(-29, -58, "333333333 111111111 .3322221. .2223321. ......... .3332221.", digits(STONE))
    for x in (-28, -12):
        _window(picture, x, -18)
        picture.stamp(x - 4, -12, "grgpgrgpg wwwwwwwww", {"g": LEAF[3], "r": RED[2], "p": BLOSSOM[3], "w": WOOD[2]})
    _shingles(picture, facet("-3,-42 17,-58 37,-42 37,-24 17,-40 -3,-24"), RED)
    picture.recolour(slab(18, -60, 22, 40), {RED[3]: RED[2], RED[2]: RED[1], RED[1]: RED[0]})
    gable = facet("1,-26 17,-39 33,-26 33,0 1,0")
    inked(picture, gable, PLASTER[2], WOOD[0])
    picture.fill(rim(gable, 0, -3), PLASTER[0])
    picture.fill((rim(gable, 2, 0) | rim(gable, -2, 0) | slab(1, -21, 33, 2)) & gable, WOOD[2])
    picture.box(1, -4, 33, 4, STONE[2])
    inked(picture, stroke([(-3, -24), (17, -40), (37, -24)], 2.4), WOOD[4], WOOD[0])
    _window(picture, 17, -31)
    _door(picture, 17, 5, 15)
    smoke = sheet()
    for x, y, size in ((-24, -63, 2.4), (-20, -70, 3.6), (-12, -77, 5.2)):
        model(smoke, oval(x, y, size * 1.2, size), WHITE, 3)
    return cut(picture) | cut(smoke)


def windmill() -> Sprite:
    picture = sheet()
    tower = facet("-11,-44 11,-44 17,-3 -17,-3") | oval(0, -4, 17.4, 4.4)
    picture.fill(grown(tower), WOOD[0])
    for x, y in tower:
        light = 0.72 - 0.6 * x / (17 + y / 7)
        course = y + x * x // 70
        picture.put(x, y, tone(STONE[1:], light - 0.3 * (course % 4 == 0)) if course > -11 else tone(PLASTER, light))
    _door(picture, 0, 4, 13)
    _window(picture, 0, -26)
    model(picture, {p for p in oval(0, -42, 14.4, 16) if p[1] < -39}, RED[1:4], 7, RED[0])
    for n in range(4):
        dx, dy = math.cos(0.5 + n * math.pi / 2), math.sin(0.5 + n * math.pi / 2)
        spar = [(dx * far - dy * out, -45 + dy * far + dx * out) for far, out in ((9, 0), (36, 0), (36, 10), (9, 8))]
        cloth = polygon(spar)
        inked(picture, cloth, WHITE[2], WOOD[1])
        picture.fill({(x, y) for x, y in cloth if (x * dx + (y + 45) * dy) % 5.4 < 1}, WOOD[4])
        inked(picture, stroke([(0, -45), spar[1]], 1.8), WOOD[3], WOOD[0])
    model(picture, oval(0, -45, 2.6, 2.6), AMBER, 2, WOOD[0])
    return cut(picture)


def crate(fruit: Ramp) -> Sprite:
    heap = "...21..21.... .2111211121.. .11021102111. 2102110211021"
    box = "ddddddddddddd cbbbbbbbbbbbc caaaaaaaaaaac cbbbbbbbbbbbc caaaaaaaaaaac"
    return lettered(f"{heap} {box}", digits(fruit) | dict(zip("abcd", WOOD[2:], strict=True)), WOOD[0])


def stall(half: int, cloth: Ramp) -> Sprite:
    """A market stall under a striped awning, whose cloth is a shade and a light."""
    picture = sheet()
    inked(picture, slab(3 - half, -30, half * 2 - 5, 22), WOOD[1], WOOD[0])
    inked(picture, slab(2 - half, -9, half * 2 - 3, 9), WOOD[3], WOOD[0])
    picture.fill({(x, y) for x in range(5 - half, half - 2, 6) for y in range(-7, 0)}, WOOD[2])
    picture.box(2 - half, -9, half * 2 - 3, 2, WOOD[5])
    count = (half * 2 - 6) // 14
    for n in range(count):
        paste(picture, crate((APPLES, PEARS, PURPLE, ORANGES)[n % 4]), n * 14 - (count - 1) * 7, -8)
    for x in (1 - half, half - 2):
        inked(picture, slab(x, -30, 2, 31), WOOD[4], WOOD[0])
    awning = {}
    for y in range(-46, -21):
        reach = half + 4 - max(0, -29 - y) * 0.4
        for x in range(-int(reach), int(reach) + 1):
            stripe = (x / reach + 1) * (half // 8 + 0.5) * 0.999
            if y < -26 + 4 * math.sin(stripe % 1 * math.pi):
                awning[x, y] = (WHITE[::2] if int(stripe) % 2 else cloth)[-44 < y < -28]
    picture.fill(grown(set(awning)), WOOD[0])
    paste(picture, awning, 0, 0)
    if half > 24:
        inked(picture, oval(0, -49, 9.4, 8.4), PLASTER[2], WOOD[0])
        model(picture, oval(-2, -48, 3.4, 4.4) | oval(2, -48, 3.4, 4.4), RED[1:4], 3, RED[0])
        picture.stamp(0, -55, ".gg wg. w..", {"g": LEAF[3], "w": WOOD[1]})
    return cut(picture)


def cart() -> Sprite:
    picture = sheet()
    inked(picture, stroke([(12, -9), (26, -4)], 2), WOOD[3], WOOD[0])
    for x, y in ((-3, -20), (3, -20), (-7, -17), (0, -17), (7, -17), (-10, -14), (-4, -14), (3, -14), (10, -14)):
        model(picture, oval(x, y, 2.6, 2.6), AMBER[:3], 2, WOOD[1])
    inked(picture, slab(-14, -13, 29, 8), WOOD[3], WOOD[0])
    picture.box(-14, -13, 29, 1, WOOD[5])
    picture.box(-14, -9, 29, 1, WOOD[2])
    inked(picture, oval(-2, -5, 5.4, 5.4), WOOD[4], WOOD[0])
    picture.fill(oval(-2, -5, 3.6, 3.6) - line([(-6, -5), (2, -5)]) - line([(-2, -9), (-2, -1)]), WOOD[1])
    return cut(picture)


def well() -> Sprite:
    picture = sheet()
    model(picture, oval(0, -4, 8.4, 4.4) | oval(0, -8, 8.4, 4.4), STONE[1:], 4, WOOD[0])
    inked(picture, oval(0, -9, 5.4, 1.6), WATER[0], STONE[1])
    for x in (-7, 7):
        inked(picture, slab(x, -20, 1, 12), WOOD[3], WOOD[0])
    picture.stamp(-1, -19, ".0. .0. .0. 333 222", digits(WOOD))
    _shingles(picture, facet("-7,-27 7,-27 11,-19 -11,-19"), RED)
    return cut(picture)


def ladder() -> Sprite:
    rails = " ".join(
        "." * (n // 2) + "51...51" + " " + "." * (n // 2) + "5444451 " + "." * (n // 2) + "51...51" for n in range(6)
    )
    return lettered(rails, digits(WOOD))


def haystack() -> Sprite:
    picture = sheet()
    heap = {p for p in oval(0, -3, 10.4, 15) if p[1] < -2} | oval(0, -3, 10.4, 3.4)
    model(picture, heap, STRAW[1:], 8, WOOD[1])
    picture.stamp(-6, -12, "....x...x... ...x....x... ............ x...x..x...x x...x..x...x", {"x": STRAW[1]})
    picture.box(0, -22, 1, 5, WOOD[1])
    return cut(picture)


def fence(length: int) -> Sprite:
    """A fence running right from its foot."""
    picture = sheet(length + 4, 14)
    for y in (-7, -3):
        picture.box(0, y, length, 1, WOOD[5])
        picture.box(0, y + 1, length, 1, WOOD[2])
    for x in range(0, length + 1, 10):
        post = slab(x - 1, -9, 2, 10)
        picture.fill(moved(post, 1, 1), WOOD[1])
        picture.fill(post, WOOD[5])
    return cut(picture)


def hive() -> Sprite:
    bees = lettered("ww........ yo........ .......... ........ww ........oy" + " ." * 14, INKS | {"o": WOOD[0]})
    rows = HIVE.replace("3...3", "3ooo3").replace("3...2", "3ooo2")
    return lettered(rows, digits(STRAW) | {"w": WOOD[2], "o": WOOD[0]}, WOOD[0]) | bees


def scarecrow() -> Sprite:
    return lettered(SCARECROW, INKS | {"f": WOOD[5], "o": WOOD[0], "b": WATER[0], "w": WOOD[2]}, WOOD[0])
