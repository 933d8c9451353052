"""The night town's palette, buildings and lights."""

import math

from buildings import Style, lantern, roof, storey
from figures import Point, grown, line, model, oval, rim, slab, stroke
from raster import Colour, Picture, Ramp, ramp
from sprite import Sprite, cut, digits, facet, inked, lettered, paste, sheet

NIGHT = ramp("100e30 16143e 1c1a4e 24225e 2e2a6e 3c347e 4e3e8a 664a92 82589a")
SLATE = ramp("0c0a22 181836 24284e 343e6c 4c5c90 7484b4 a8b4dc")
JADE = [SLATE[0], *ramp("143c4c 1c5c64 2c8078 58ac94")]
GOLD = ramp("b8682c e89c38 ffcc58 fff0b0")
PAPER = ramp("6a1434 a82034 dc3c34 f87438 ffb04c")
TIMBER = ramp("240e26 4e1a30")
PLASTER = ramp("4a2c4c 74404e")
BLOSSOM = [TIMBER[0], *ramp("3c2058 6a3070 a04c88 d878a0 f8b4c0")]
BOARDS = [TIMBER[0], *ramp("70402c b87c44 d49c58")]
CANAL = [*ramp("142058 1c2c74 304c9c"), SLATE[4]]

LIT = Style(SLATE[1:6], PLASTER, TIMBER, GOLD[:3])
GRAND = Style(JADE, PLASTER, PAPER[:2], GOLD[1:])
PLUM = Style([SLATE[0], *BLOSSOM[1:3], *NIGHT[7:]], PLASTER, TIMBER, GOLD[:3])
DIM = Style([SLATE[0], NIGHT[1], NIGHT[3], NIGHT[4], NIGHT[6]], [NIGHT[3], PLASTER[0]], [SLATE[0]], GOLD[:2])
ASLEEP = Style(DIM.roof, DIM.wall, DIM.timber, [NIGHT[5]])

LAMP = "..y.. .121. 12321 13431 12321 .121. ..y.. ..y.."
ROCKET = "..y.. .yyy. yyyyy .211. .www. .211. .211. ..b.. ..b.. ..b.."


def lamp() -> Sprite:
    return lettered(LAMP, digits(PAPER) | {"y": GOLD[1]})


def tiled_roof(picture: Picture, eave: int, half: int, height: int, tiles: Ramp) -> None:
    """A hipped roof seen from above its eave, with upturned corners."""
    ridge, top = half - height // 3 - 1, eave - height
    slope = {}
    for x in range(-half, half + 1):
        out = max(0, (abs(x) - ridge) / (half - ridge))
        hem = eave - round(6 * out**2.2)
        for y in range(top + round((height - 10) * (1 - (1 - out) ** 1.8)), hem + 1):
            high = y < top + height * 0.3
            slope[x, y] = tiles[(1, 3 - high, 2, 2)[x % 4]] if y < hem - 1 else tiles[(0, -1, 3, 1)[x % 4]]
    shape = set(slope)
    picture.fill(grown(shape), SLATE[0])
    paste(picture, slope, 0, 0)
    picture.fill(rim(shape, 0, -5), tiles[0])
    picture.fill(rim(shape, 0, -4) | rim(shape, 2, 0), tiles[2])
    picture.fill(rim(shape, 0, -2) | rim(shape, -2, 0), tiles[-1])
    for side in (-1, 1):
        horn = "00... 0400. 04440 .0333"
        picture.stamp(side * (ridge + 3), top - 3, horn, digits(tiles) | {"0": SLATE[0]}, side > 0)
        picture.stamp(side * (half + 2), eave - 13, "4.. 44. .44", digits(tiles), side > 0)


def house(half: int, height: int, style: Style, lamps: bool = False) -> Sprite:
    """A house whose roof is `height` deep, on a wall of 18."""
    picture = sheet(half + 8)
    picture.box(6 - half, -18, half * 2 - 11, 19, SLATE[0])
    storey(picture, 0, -18, half - 7, 16, style)
    picture.box(7 - half, -2, half * 2 - 13, 2, style.roof[2])
    tiled_roof(picture, -18, half, height, style.roof)
    for side in (-1, 1) if lamps else ():
        paste(picture, lamp(), side * (half - 2), -13)
    return cut(picture)


def clock_tower() -> Sprite:
    picture = sheet(60, 150)
    shaft = facet("-20,-66 20,-66 23,0 -23,0")
    inked(picture, shaft, SLATE[4], SLATE[0])
    picture.fill({(x, y) for x, y in shaft if y % 5 == 0 or (x + y // 5 * 5) % 10 == 0}, SLATE[3])
    picture.fill(rim(shaft, -2, 0), SLATE[5])
    picture.recolour(rim(shaft, 6, 0), {SLATE[4]: SLATE[3], SLATE[3]: SLATE[2]})
    roof(picture, 0, -20, 36, 12, 22, JADE)
    inked(picture, slab(-22, -76, 45, 43), PAPER[0], SLATE[0])
    for x in (-22, 19):
        picture.box(x, -76, 4, 43, PAPER[1])
        picture.box(x, -76, 1, 43, PAPER[2])
    picture.box(-22, -35, 45, 2, GOLD[0])
    model(picture, oval(0, -53, 17.4, 17.4), GOLD[:3], 3, SLATE[0])
    inked(picture, oval(0, -53, 13.4, 13.4), GOLD[3], GOLD[0])
    for hour in range(12):
        dx, dy = math.sin(hour * math.pi / 6), math.cos(hour * math.pi / 6)
        picture.fill(line([(dx * far, -53 + dy * far) for far in (12, 11 if hour % 3 else 10)]), BOARDS[1])
    picture.fill(
        line([(0, -62), (0, -53), (-5, -57)]) | line([(0, -52), (-5, -56)]) | oval(0, -53, 1.5, 1.5), TIMBER[0]
    )
    roof(picture, 0, -75, 39, 22, 9, JADE)
    picture.stamp(-2, -108, "..2.. ..2.. .232. 23321 .221. ..1.. .221. 22211", digits(GOLD))
    for x in (-35, 35):
        lantern(picture, x, -78, 5, PAPER, GOLD[:3], SLATE[0])
    return cut(picture)


def firework_shop() -> Sprite:
    picture = sheet()
    inked(picture, slab(-27, -25, 55, 25), PAPER[1], SLATE[0])
    inked(picture, slab(-23, -21, 47, 14), GOLD[2], PAPER[0])
    for n, x in enumerate(range(-21, 22, 8)):
        case = (PAPER[1:3], JADE[2:4], BLOSSOM[2:4])[n % 3]
        picture.stamp(x - 1, -18, ROCKET, {"1": case[0], "2": case[1], "y": case[0], "w": GOLD[3], "b": BOARDS[1]})
    picture.box(-27, -7, 55, 2, BOARDS[3])
    picture.stamp(-24, -4, "x.x...." * 7 + " " + ".x....." * 7, {"x": GOLD[1]})
    tiled_roof(picture, -24, 34, 20, [SLATE[0], *PAPER[:4]])
    sign = sheet()
    sign.fill(line([(-9, -35), (-2, -44)]), BOARDS[3])
    model(sign, facet("-7,-46 4,-59 11,-53 0,-40"), PAPER[1:4], 3)
    sign.fill(facet("-3,-51 0,-54 7,-48 4,-45"), GOLD[3])
    model(sign, facet("1,-60 14,-64 13,-50"), GOLD[:3], 3)
    sparks = lettered("..3...2 2..3... .323..3 ..3.... 3...2..", digits(GOLD))
    paste(picture, cut(sign, SLATE[0]), 0, 0)
    paste(picture, sparks, -12, -36)
    for x in (-32, 32):
        picture.stamp(x - 2, -26, "..y.. 22y.. ..y22 " * 5 + "..y..", digits(PAPER) | {"y": GOLD[1]})
    return cut(picture)


def reveller(robe: Colour) -> Sprite:
    """Someone out with a lantern on a stick."""
    rows = ".hhh..bbb hhhhhb..b hfffb..pp .ffb...yp rrrr...pp rrrrr.... rrrrr.... .h.h....."
    inks = {"h": SLATE[3], "f": GOLD[3], "r": robe, "b": BOARDS[1], "p": PAPER[3], "y": GOLD[3]}
    return lettered(rows, inks, SLATE[0])


def noodle_cart() -> Sprite:
    picture = sheet()
    inked(picture, slab(-11, -18, 23, 10), GOLD[1], SLATE[0])
    inked(picture, slab(-12, -8, 25, 6), BOARDS[1], SLATE[0])
    picture.box(-12, -8, 25, 1, BOARDS[3])
    picture.stamp(-9, -11, "wwwww..wwwww..wwwww .ppp....ppp....ppp.", {"w": GOLD[3], "p": PAPER[1]})
    awning = facet("-11,-25 11,-25 15,-17 -15,-17")
    inked(picture, awning, PAPER[2], SLATE[0])
    picture.fill({p for p in awning if (p[0] + 2) % 8 < 4}, GOLD[3])
    for x in (-7, 7):
        inked(picture, oval(x, -2, 2.4, 2.4), BOARDS[2], SLATE[0])
    return cut(picture)


def dragon() -> Sprite:
    """A festival dragon, carried on poles."""
    picture = sheet()
    spine = [(x, round(-14 + 3.5 * math.sin(x / 4.4))) for x in range(-24, 17)]
    for x, y in spine[4::11]:
        picture.box(x, y, 1, -y, BOARDS[2])
        picture.stamp(x - 3, -6, ".ff. .ff. rrrr rrr. r.r.", {"f": GOLD[3], "r": JADE[3]})
    body = stroke(spine, 3, 6)
    inked(picture, body, PAPER[2], SLATE[0])
    picture.fill(rim(body, 0, 1), GOLD[3])
    picture.fill({p for p in body if p[0] % 4 == 0}, GOLD[1])
    head = "yy.yy...... .yy.yy..... .g22222.... gg22wo22222 g2222222232 gg2221w1w1. .g2221..... ..g222222.."
    inks = digits(PAPER) | {"y": GOLD[2], "g": JADE[4], "w": GOLD[3], "o": SLATE[0]}
    paste(picture, lettered(head, inks, SLATE[0]), 19, -14)
    return cut(picture)


def arch() -> Sprite:
    """A humped stone bridge."""
    picture = sheet()
    for x in range(-27, 28):
        rise = round(10 * math.cos(x / 27 * math.pi / 2))
        picture.box(x, -15 - rise, 1, 15 + rise, SLATE[3])
        picture.box(x, -15 - rise, 1, 9, SLATE[3 if x % 4 == 0 else 4])
        for y in (-15, -6):
            picture.box(x, y - rise - 2 * (x % 9 == 0), 1, 2 + 2 * (x % 9 == 0), SLATE[5])
    for radius, colour in ((14.4, SLATE[4]), (12.4, SLATE[0])):
        picture.fill({p for p in oval(0, 0, radius, radius - 2) if p[1] < 0}, colour)
    return cut(picture, SLATE[0])


def boat() -> Sprite:
    picture = sheet()
    inked(picture, facet("-19,-8 -11,-7 11,-7 19,-9 14,-1 8,1 -8,1 -14,-1"), BOARDS[1], SLATE[0])
    picture.box(-13, -6, 27, 3, BOARDS[2])
    awning = slab(-7, -14, 15, 11, 3)
    model(picture, awning, BOARDS[1:], 3, SLATE[0])
    picture.fill({p for p in awning if p[0] % 4 == 0}, BOARDS[1])
    picture.fill(line([(13, -7), (13, -19), (16, -19)]), BOARDS[2])
    paste(picture, lamp(), 17, -11)
    picture.stamp(14, 3, "xxxxx ..... .xxx. ..... ..x..", {"x": PAPER[3]})
    return cut(picture)


def lantern_string(picture: Picture, start: Point, end: Point) -> None:
    count = round(math.dist(start, end) / 12)
    shares = [n / count for n in range(count + 1)]
    cord = [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + count * 6 * t * (1 - t))
        for t in shares
    ]
    picture.fill(line(cord), NIGHT[8])
    red, yellow = lamp(), lettered(LAMP, digits([GOLD[0], *GOLD]) | {"y": PAPER[2]})
    for n, (x, y) in enumerate(cord[1:-1]):
        paste(picture, yellow if n % 2 else red, round(x), round(y) + 8)


def burst(picture: Picture, x: int, y: int, radius: int, colours: Ramp) -> None:
    """A firework, in three steps from its trails to its sparks."""
    for n in range(28):
        dx, dy, reach = math.cos(n * math.tau / 28), math.sin(n * math.tau / 28), radius * (0.62 if n % 2 else 1)
        ray = [(x + dx * reach * t, y + dy * reach * t + radius * 0.14 * t * t) for t in (0.3, 0.6, 0.85, 1)]
        picture.fill(line(ray[:2]), colours[0])
        picture.fill(line(ray[1:3]), colours[1])
        spark = "b" if n % 2 else ".a. aba .a."
        picture.stamp(
            round(ray[3][0]) - 1 + n % 2, round(ray[3][1]) - 1 + n % 2, spark, {"a": colours[1], "b": colours[2]}
        )
    picture.stamp(x - 1, y - 1, ".b. bbb .b.", {"b": colours[2]})
