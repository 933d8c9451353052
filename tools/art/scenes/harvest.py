"""Orchard props: fruit, baskets, a ladder and a fence."""

import math
from collections.abc import Sequence
from random import Random

from figures import Shape, curve, grown, model, noise, oval, rim, slab, stroke
from raster import Picture, Ramp, tone

# Digits index the fruit's five-step ramp; "s" is the stalk and "g" and "G" the leaf.
APPLE = """
.......s.GG.. ......s.GGg.. ..000.s0gg... .03330s22200. 0344332232210 0344333322210 0333333222210
0233332222110 0222222222110 .02222221120. .01222111220. ..011111110.. ...000.000...
"""
ORANGE = """
......sGGG... ....00sgGGg.. ..0033g2gg... .03443322220. .04443333220. 0334333332210 0333333232210
0233332322210 0223232222110 .02222221110. .01222111120. ..001111200.. ....00000....
"""
PEAR = """
.......s..... ......s.GG... .....00gGg... ....04320.... ....04320.... ...0343220... ..034333220.. .03443333220.
.03433332210. .03333322210. .02332222110. ..022221110.. ...0111110... ....00000....
"""
GRAPE = ".000. 04320 03210 02110 .000."


def fruit(picture: Picture, x: int, y: int, sprite: str, colours: Ramp, leaves: Ramp, bark: Ramp) -> None:
    inks = {str(n): colour for n, colour in enumerate(colours)} | {"s": bark[0], "g": leaves[1], "G": leaves[-2]}
    picture.stamp(x - 6, y - 6, sprite, inks)


def grapes(picture: Picture, x: int, y: int, colours: Ramp) -> None:
    inks = {str(n): colour for n, colour in enumerate(colours)}
    for row, count in reversed(list(enumerate((3, 4, 4, 3, 2, 1)))):
        for n in range(count):
            picture.stamp(x + n * 4 - count * 2 + row // 3, y + row * 3 + (n & 1), GRAPE, inks)


def melon(picture: Picture, x: int, y: int, leaves: Ramp) -> None:
    body = oval(x, y, 20.4, 14.4)
    picture.fill(grown(body), leaves[0])
    for px, py in body:
        u, v = (px - x) / 21, (py - y) / 15
        stripe = math.sin(v / math.sqrt(1 - u * u) * 9 + 1.1 * noise(px / 1.6, py / 3)) > 0.15
        picture.put(px, py, tone(leaves, 1.02 - 0.46 * math.hypot(u + 0.35, v + 0.5) - 0.34 * stripe))


def melon_slice(picture: Picture, x: int, y: int, flesh: Ramp, leaves: Ramp) -> None:
    def half(radius: float) -> Shape:
        return {(px, py) for px, py in oval(x, y, radius, radius * 0.85) if py >= y + (px - x) // 6}

    picture.fill(grown(half(15.4)), leaves[0])
    for radius, colour in ((15.4, leaves[2]), (13.4, leaves[-1]), (11.4, flesh[3]), (9.8, flesh[2])):
        picture.fill(half(radius), colour)
    picture.fill(rim(half(11.4), 0, -1), flesh[4])
    for dx, dy in ((-7, 2), (-4, 5), (0, 3), (2, 6), (6, 4)):
        picture.box(x + dx, y + dy, 1, 2, leaves[0])


def basket(
    picture: Picture,
    rng: Random,
    place: tuple[int, int, int],
    load: Sequence[tuple[str, Ramp]],
    wicker: Ramp,
    leaves: Ramp,
    handle: bool = False,
) -> None:
    """A woven basket heaped with fruit. `place` is the middle of its mouth and half its width."""
    x, y, half = place
    height = int(half * 0.85)

    def rope(path: list[tuple[float, float]], width: float) -> None:
        band = stroke(curve(path), width)
        model(picture, band, wicker[2:], 2, wicker[0])
        picture.fill({(px, py) for px, py in band if (px + py) % 5 == 0}, wicker[1])

    if handle:
        rope(
            [
                (x - half * 0.93 * math.cos(n * math.pi / 8), y - half * 1.25 * math.sin(n * math.pi / 8))
                for n in range(9)
            ],
            4,
        )
    picture.fill(oval(x, y, half, 7), wicker[0])
    for row in range(2, -1, -1):
        count = half * 2 // 11 - row
        for n in rng.sample(range(count), count):
            sprite, colours = rng.choice(load)
            fx = x + round((n - (count - 1) / 2) * 11) + rng.randint(-1, 1)
            fruit(picture, fx, y - row * 8 + rng.randint(-1, 1) - abs(fx - x) // 9, sprite, colours, leaves, wicker)
    body = {}
    for down in range(height):
        reach = half * (1 - 0.26 * (down / height) ** 2)
        for px in range(round(x - reach), round(x + reach) + 1):
            u = max(-1, min(1, (px - x) / reach))
            along = math.asin(u * 0.92) * half / 11 + 20 + down // 3 % 2 * 0.5
            bulge = math.sin(along % 1 * math.pi)
            weave = (0.2, 0.05, -0.28)[down % 3] + 0.5 * bulge - 0.32
            light = 0.92 - 0.36 * abs(u + 0.4) - 0.16 * down / height + weave - (0.25 if down < 5 else 0)
            body[px, y + down + round(6 * math.sqrt(1 - ((px - x) / (half + 1)) ** 2))] = tone(wicker[1:], light)
    picture.fill(grown(set(body)), wicker[0])
    for (px, py), colour in body.items():
        picture.put(px, py, colour)
    rope([(x - half * math.cos(n * math.pi / 8), y + 6 * math.sin(n * math.pi / 8)) for n in range(9)], 5)


def ladder(picture: Picture, foot: tuple[int, int], head: tuple[int, int], wood: Ramp) -> None:
    rungs = (foot[1] - head[1]) // 15
    for n in range(1, rungs):
        x, y = (a + (b - a) * n / rungs for a, b in zip(foot, head, strict=True))
        model(picture, stroke([(x, round(y)), (x + 18, round(y))], 3), wood[2:], 2, wood[0])
    for dx in (0, 18):
        model(picture, stroke([(foot[0] + dx, foot[1]), (head[0] + dx, head[1])], 3.6), wood[2:], 2, wood[0])


def fence(picture: Picture, posts: Sequence[tuple[int, int]], height: int, wood: Ramp) -> None:
    for share in (0.35, 0.72):
        model(picture, stroke([(x, y - height * share) for x, y in posts], 2.4), wood[1:], 1, wood[0])
    for x, y in posts:
        model(picture, slab(x - 1, y - height, 3, height, 1), wood[1:], 1, wood[0])
