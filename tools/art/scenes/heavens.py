"""Skies: banded colour, clouds, the sun and moon, stars and birds."""

import math
from collections.abc import Sequence
from random import Random

from figures import Shape, noise, oval, rim, rough
from raster import Colour, Picture, Ramp, dithered, tone

BIRDS = ("xx.....xx ..xx.xx.. ....x....", ".xx...xx. x..x.x..x ....x....", "xx.xx ..x..")


def sky(picture: Picture, colours: Ramp, top: int, horizon: int, glow: tuple[int, int] = (320, 0)) -> None:
    """Bands from `top` to `horizon` whose edges fray into streaks. They arch by glow[1] over column glow[0]."""
    arch = {x: glow[1] * math.exp(-(((x - glow[0]) / 210) ** 2)) for x in picture.columns()}
    for y in range(picture.top, picture.bottom):
        for x in picture.columns():
            streak = 4 * noise(x / 60, y // 2 / 1.3) if y < horizon + 10 else 0
            picture.put(x, y, dithered(colours, (y + arch[x] + streak - top) / (horizon - top), x, y, 0.22))


def cumulus(picture: Picture, rng: Random, x: int, base: int, width: int, height: int, colours: Ramp) -> None:
    """A heap of billows on a flat base, painted from the top down so that each overlaps the shade of the last."""
    lean, phase = rng.uniform(-0.3, 0.3), rng.uniform(0, 99)
    billows = []
    for _ in range(12 + width * height // 420):
        u = rng.triangular(-1, 1)
        peak = (1 - abs(u - lean) / (1 + (lean if u < lean else -lean))) ** 1.1 * (0.9 + 0.3 * noise(u * 3 + phase))
        radius = max(3, height * rng.uniform(0.17, 0.3) * (0.45 + 0.6 * peak))
        billows.append((x + u * width / 2, base - max(1, (peak * height - radius) * rng.random() ** 0.6), radius))
    billows += [(x + n * width / 14, base - 2, height * (0.2 - abs(n) / 50)) for n in range(-6, 7)]
    for bx, by, radius in sorted(billows, key=lambda b: b[1]):
        lobes = [(bx, by, radius)]
        for _ in range(int(radius * 0.7)):
            angle = rng.uniform(-3.4, 0.3)
            size = max(2.2, radius * rng.uniform(0.25, 0.42))
            lobes.append((bx + math.cos(angle) * radius * 1.1, by + math.sin(angle) * radius * 0.8, size))
        for px, py in set().union(*(oval(lx, ly, r * 1.3, r) for lx, ly, r in lobes)):
            if py <= base + 2 * noise(px / 22, phase):
                own = 0.95 - math.hypot((px - bx) / 1.3 + radius * 0.4, py - by + radius * 0.75) / radius
                own += 0.16 * abs(math.sin(px / 3.5 + by))
                whole = 0.42 * (base - py) / height - 0.36 * (px - x) / width
                light = 0.36 + 0.36 * own + whole
                picture.put(px, py, tone(colours, light))


def stratus(picture: Picture, rng: Random, x: int, y: int, width: int, colours: Ramp, lit: int = 1) -> None:
    """A long, thin cloud in three tones, lit from below, or from above if `lit` is -1."""
    for row in range(3):
        shape: Shape = set()
        cx, cy, reach = x + rng.uniform(-0.25, 0.25) * width, y + row * width / 42, width * rng.uniform(0.3, 0.5)
        shape |= oval(cx, cy, reach * 1.25, 1.6)
        for _ in range(width // 9):
            u = rng.uniform(-0.85, 0.85)
            size = (1 - abs(u)) * width / 34 * rng.uniform(0.5, 1.1) + 1.4
            shape |= oval(cx + u * reach, cy - size * 0.55, size * rng.uniform(2.4, 4.5), size)
        picture.fill(shape, colours[0])
        picture.fill(rim(shape, 2, 3 * lit), colours[1])
        picture.fill({p for p in rim(shape, 0, lit) if noise(p[0] / 17, row) > -0.4}, colours[2])


def halo(picture: Picture, x: int, y: int, radii: Sequence[int], colours: Ramp) -> None:
    """Lift the colours of a ramp by one step inside each radius, with frayed edges."""
    lighter = dict(zip(colours, colours[1:], strict=False))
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
