"""Skies: banded colour, clouds, the sun and moon, stars and birds."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from figures import Shape, noise, oval, rim, rough
from raster import Colour, Picture, Pixel, Ramp, dithered, shifted

BIRDS = ("xx.....xx ..xx.xx.. ....x....", ".xx...xx. x..x.x..x ....x....", "xx.xx ..x..")


def sky(picture: Picture, colours: Ramp, top: int, horizon: int, glow: tuple[int, int] = (320, 0)) -> None:
    """Bands from `top` to `horizon` whose edges fray into streaks. They arch by glow[1] over column glow[0]."""
    arch = {x: glow[1] * math.exp(-(((x - glow[0]) / 210) ** 2)) for x in picture.columns()}
    for y in range(picture.top, picture.bottom):
        for x in picture.columns():
            streak = 4 * noise(x / 60, y // 2 / 1.3) if y < horizon + 10 else 0
            picture.put(x, y, dithered(colours, (y + arch[x] + streak - top) / (horizon - top), x, y, 0.22))


def _billow(rng: Random, x: float, y: float, radius: float) -> Shape:
    """A dome with a scalloped edge."""
    shape, angle = oval(x, y, radius * 1.25, radius * 0.9), rng.random()
    for _ in range(10):
        size = max(2.4, radius * rng.uniform(0.26, 0.44))
        shape |= oval(x + math.cos(angle) * radius * 1.1, y + math.sin(angle) * radius * 0.74, size * 1.2, size)
        angle += math.tau / 10 * rng.uniform(0.8, 1.2)
    return shape


def cumulus(picture: Picture, rng: Random, x: int, base: int, width: int, height: int, colours: Ramp) -> None:
    """Tiers of billows on a flat base, in four tones. Each billow's lit cap overlaps the shade of the one behind."""
    lean = rng.uniform(-0.14, 0.14) * width
    for level, spread, size in ((0.72, 0.05, 0.25), (0.46, 0.19, 0.23), (0.22, 0.33, 0.19), (0.03, 0.46, 0.12)):
        count = max(2, round(spread * width / (size * height)) + 1)
        for n in rng.sample(range(count), count):
            u = 2 * n / (count - 1) - 1
            radius = max(3, height * size * rng.uniform(0.8, 1.2) * (1 - 0.25 * abs(u)))
            bx = x + lean * level + u * spread * width
            by = base - height * (level + rng.uniform(-0.06, 0.06) - 0.05 * abs(u))
            body = {p for p in _billow(rng, bx, by, radius) if p[1] <= base + 2 * noise(p[0] / 22, x)}
            top = 3 if level - 0.25 * u > 0.2 else 2
            picture.fill(body, colours[top - 2])
            picture.fill(body & _billow(rng, bx - radius * 0.14, by - radius * 0.26, radius), colours[top - 1])
            picture.fill(body & _billow(rng, bx - radius * 0.36, by - radius * 0.52, radius * 0.86), colours[top])


def stratus(picture: Picture, rng: Random, x: int, y: int, width: int, colours: Ramp, lit: int = 1) -> None:
    """A long, low cloud in three tones, lit from below, or from above if `lit` is -1."""
    side = rng.choice((-1, 1))
    for offset, drop, share in ((-0.14, 0, 0.36), (0.2, 6, 0.28)):
        cx, cy, reach = x + side * offset * width, y + drop, width * share
        shape = oval(cx, cy, reach * 1.3, 1.7)
        for _ in range(width // 6):
            u = rng.uniform(-1, 1)
            size = (1 - abs(u)) * reach / 11 * rng.uniform(0.5, 1.2) + 1.6
            shape |= oval(cx + u * reach, cy - size * rng.uniform(0.2, 1.1), size * rng.uniform(1.7, 2.6), size)
        bright = rim(shape, -2, 3 * lit) | rim(shape, 0, 5 * lit)
        picture.fill(shape, colours[0])
        picture.fill(bright | {p for p in rim(shape, 0, 7 * lit) if sum(p) & 1}, colours[1])
        picture.fill({p for p in rim(shape, -1, 2 * lit) if noise(p[0] / 17, drop) > -0.5}, colours[2])


def halo(picture: Picture, x: int, y: int, radii: Sequence[int], colours: Ramp) -> None:
    """Lift the colours of a ramp by one step inside each radius, with frayed edges."""
    lighter = dict(pairwise(colours))
    for radius in radii:
        ring = oval(x, y, radius + 6, radius + 6)
        reach = {p: math.hypot(p[0] - x, p[1] - y) + 2.5 * noise(p[0] / 14, p[1] / 1.5) for p in ring}
        picture.recolour((p for p in ring if reach[p] + 4 * (sum(p) & 1) < radius + 2), lighter)


def moon(picture: Picture, x: int, y: int, radius: int, colours: Ramp) -> None:
    disc = oval(x, y, radius + 0.4, radius + 0.4)
    for px, py in disc:
        seas = rough((px - x) / radius * 2.4 + 3, (py - y) / radius * 2.8 + 9)
        shade = math.hypot(px - x + radius * 0.25, py - y + radius * 0.25) / radius
        picture.put(px, py, dithered(colours, 0.85 - 0.33 * (seas > 0.1) - max(0, shade - 0.85) * 1.5, px, py))
    picture.fill(rim(disc, -1, -1), colours[-1])


def stars(picture: Picture, rng: Random, count: int, floor: int, colours: Ramp) -> None:
    """Stars in three tones, thinning out towards the row `floor`."""
    inks = dict(zip("abc", colours, strict=True))
    for _ in range(count):
        x, y = rng.randrange(picture.left, picture.right), int(floor - (floor - picture.top) * rng.random() ** 0.7)
        size = rng.random()
        if size > 0.975:
            picture.stamp(x, y, "...a... ...b... ..aca.. abcccba ..aca.. ...b... ...a...", inks)
        elif size > 0.88:
            picture.stamp(x, y, ".a. aca .a.", inks)
        else:
            picture.put(x, y, colours[size > 0.55])


def birds(picture: Picture, places: Sequence[tuple[int, int]], colour: Colour) -> None:
    for n, (x, y) in enumerate(places):
        picture.stamp(x, y, BIRDS[n % len(BIRDS)], {"x": colour})


def milky_way(picture: Picture, rng: Random, start: Pixel, end: Pixel, colours: Ramp, starlight: Ramp) -> None:
    """A mottled band, one or two steps lighter than the sky, dusted with faint stars."""
    lighter = shifted(1, colours)
    for y in range(end[1], start[1]):
        along = (y - start[1]) / (end[1] - start[1])
        middle = round(start[0] + (end[0] - start[0]) * along**1.3)
        for x in range(middle - 110, middle + 110):
            density = (
                min(1, along * 3) - abs(x - middle) / 85 + 0.45 * rough((x + y) / 34, y / 13) + 0.1 * ((x + y) & 1)
            )
            for level in (0.3, 0.75):
                if density > level:
                    picture.recolour([(x, y)], lighter)
            if rng.random() < density * 0.022:
                picture.put(x, y, rng.choice(starlight[:2]))
