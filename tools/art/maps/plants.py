"""Trees and smaller plants, as sprites. In each ramp the first colour is the outline."""

import math
from random import Random

from figures import Shape, grown, line, moved, oval, polygon, rim, stroke
from raster import Colour, Picture, Ramp
from sprite import Sprite, cut, digits, lettered, sheet

LEAF = {(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 2)}
FERN = "3....3....3 23..323..32 .23.232.32. 3.2312132.3 23312121332 .221111122. ...11111..."
FRUIT = ".111. 12211 12110 11100 .000."
REEDS = "..h...... ..h...h.. ..h...h.. ..2...h.. 3.2.3.2.. 3.2.3.2.3 .32.3.2.3 .3212323. ..12121.."


def _leafy(x: float, y: float, radius: float) -> Shape:
    """A dome with a scalloped edge."""
    shape, count = oval(x, y, radius - 0.6, radius * 0.82 - 0.6), max(5, int(radius * 1.25))
    for n in range(count):
        angle = (n + 0.3) * math.tau / count
        shape |= oval(
            round(x + math.cos(angle) * (radius - 1.5)), round(y + math.sin(angle) * (radius * 0.82 - 1.5)), 2.1, 1.7
        )
    return shape


def bough(picture: Picture, x: float, y: float, radius: float, leaves: Ramp, lit: bool) -> None:
    """One puff of foliage, from a ramp of six."""
    body = _leafy(x, y, radius)
    picture.fill(body, leaves[1 + lit])
    for step, u, v, size in ((2, 0.12, 0.26, 0.95), (3, 0.25, 0.42, 0.62)):
        cx, cy, reach = x - radius * u, y - radius * v, radius * size
        light = _leafy(cx, cy, reach)
        # Single leaves hang over the edge of the light.
        for n in range(int(reach // 2.4) if radius > 7.5 else 0):
            angle = 2.9 - (n + 0.3) * 7.6 / reach
            light |= moved(LEAF, round(cx + math.cos(angle) * reach), round(cy + math.sin(angle) * reach * 0.82))
        picture.fill(body & light, leaves[step + lit])
    if lit:
        picture.stamp(round(x - radius * 0.5), round(y - radius * 0.6), ".xx.. xx..x ...xx", {"x": leaves[5]})


def canopy(picture: Picture, x: int, y: int, radius: int, leaves: Ramp) -> None:
    for u, v, size, lit in (
        (0.5, 0.2, 0.52, False),
        (0.05, 0.42, 0.52, False),
        (-0.5, 0.22, 0.52, False),
        (0.34, -0.26, 0.52, False),
        (-0.16, -0.28, 0.64, True),
    ):
        bough(picture, x + u * radius, y + v * radius, size * radius, leaves, lit)


def tree(radius: int, leaves: Ramp, bark: Ramp, fruit: Ramp = ()) -> Sprite:
    """A round tree. The bark has three steps; the fruit, if any, is a shade, a colour and a glint."""
    picture = sheet()
    picture.stamp(-4, -8, "..01110.. ..01110.. " + "..02110.. " * 4 + ".0221110. 021101110 .000.000.", digits(bark))
    middle = -5 - round(radius * 0.85)
    crown = sheet()
    canopy(crown, 0, middle, radius, leaves)
    if fruit:
        for u, v in ((-0.62, 0.1), (-0.2, -0.45), (0.36, -0.34), (0.04, 0.12), (0.62, 0.2), (-0.24, 0.52)):
            crown.stamp(round(u * radius) - 2, middle + round(v * radius) - 2, FRUIT, digits(fruit))
    return cut(picture) | cut(crown, leaves[0])


def bush(radius: int, leaves: Ramp, berry: Colour | None = None) -> Sprite:
    picture = sheet()
    bough(picture, radius * 0.55, -radius * 0.45, radius * 0.7, leaves, False)
    bough(picture, -radius * 0.25, -radius * 0.6, radius * 0.85, leaves, True)
    if berry is not None:
        picture.stamp(-5, -radius, "....xx.... ....xx.... xx......xx xx..xx..xx ....xx....", {"x": berry})
    return cut(picture, leaves[0])


def fir(height: int, needles: Ramp, bark: Colour, snow: Ramp = ()) -> Sprite:
    """A conifer, from a ramp of five. The snow, if any, is a shade and a light."""
    picture, tiers = sheet(), height // 10
    picture.box(-1, -5, 3, 5, bark)
    for n in range(tiers):
        hem, half = -5 - n * (height - 15) // (tiers - 1), height * 0.31 * (1 - n / (tiers + 0.7))
        rise = 12 + half * 0.5
        skirt = polygon([(0, hem - rise), (half + 0.5, hem - 1), (0, hem + 3), (-half - 0.5, hem - 1)])
        skirt = {(x, y) for x, y in skirt if (x, y + (0, 1, 2, 1)[x % 4]) in skirt}
        picture.recolour(moved(skirt, 0, 2), dict.fromkeys([*needles, *snow], needles[1]))
        for x, y in skirt:
            across = x / max(2, (y - hem + rise) / rise * half)
            colour = needles[1 if across > 0.6 else 2 if across > -0.1 else 3 if across > -0.65 else 4]
            capped = snow and ((x, y + 3 + x // 2 % 2) in skirt or y < hem - 5)
            picture.put(x, y, snow[across < 0.25] if capped else colour)
    return cut(picture, needles[0])


def bamboo(seed: int, greens: Ramp) -> Sprite:
    """A stand of canes, from a ramp of six."""
    picture, rng = sheet(), Random(seed)
    for x, foot, tall in ((-7, -2, 33), (6, -2, 38), (0, 0, 45)):
        picture.box(x - 1, foot - tall, 4, tall + 1, greens[0])
        for y in range(foot - tall, foot):
            joint = (y + x) % 7 == 0
            picture.put(x, y, greens[2 if joint else 5])
            picture.put(x + 1, y, greens[1 if joint else 4])
        for n in range(4):
            side, y = (1 if n % 2 else -1), foot - tall + n * 4 + 1
            for droop in (-3, 3):
                leaf = stroke([(x + side * 2, y), (x + side * rng.uniform(7, 10), y + droop)], 2.8, 1)
                picture.fill(moved(leaf, 0, 1), greens[0])
                picture.fill(leaf, greens[(4 if side < 0 else 3) + (droop < 0)])
    return cut(picture)


def crooked_pine(needles: Ramp, bark: Ramp) -> Sprite:
    """A mountain pine with flat shelves of needles, leaning right."""
    picture = sheet()
    limbs = stroke([(0, -1), (-2, -9), (4, -17), (3, -28)], 5, 2.4) | line([(3, -16), (17, -17)])
    limbs |= line([(0, -13), (-9, -20)])
    picture.fill(limbs, bark[0])
    picture.fill(rim(limbs, -1, 0), bark[1])
    for x, y, half in ((17, -18, 9), (-9, -22, 8), (5, -31, 12)):
        shelf = oval(x, y, half + 0.4, 2.6) | oval(x - 3, y - 2, half * 0.4, 3) | oval(x + 3, y - 2, half * 0.4, 2.4)
        picture.fill(grown(shelf), needles[0])
        picture.fill(shelf, needles[1])
        picture.fill(shelf & moved(shelf, -1, -2), needles[2])
        picture.fill(rim(shelf, 0, -2) & moved(shelf, -2, -2), needles[3])
    return cut(picture, needles[0])


def fern(greens: Ramp) -> Sprite:
    return lettered(FERN, digits(greens))


def reeds(greens: Ramp, head: Colour) -> Sprite:
    return lettered(REEDS, digits(greens) | {"h": head})


def lily(greens: Ramp, petals: Ramp = ()) -> Sprite:
    pad = lettered("..33333.. .3322222. 3222..222 .2222..1. ..1111...", digits(greens))
    bloom = lettered("..1.. 01110 .010. ..... ..... .....", digits(petals)) if petals else {}
    return pad | {(x, y + 1): colour for (x, y), colour in bloom.items()}
