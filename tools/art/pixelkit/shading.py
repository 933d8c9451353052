"""Light from the top left: inflate a flat shape like a balloon, then cut its brightness into four tones."""

import math
from collections import Counter
from itertools import accumulate

from .shapes import SIDES, Pixel, Shape

# How much of a shape takes each tone, from deep shadow to lit side.
Shares = tuple[float, float, float, float]

ROUND: Shares = (12, 28, 44, 16)
PALE: Shares = (6, 22, 48, 24)
DARK: Shares = (24, 36, 30, 10)
SMALL: Shares = (0, 34, 42, 24)

_LIGHT = (-0.5, -0.6, 1.05)
_RELAXATIONS = 80
_OVERSHOOT = 1.7


def shade(shape: Shape, shares: Shares) -> dict[Pixel, int]:
    """A tone from 1 to 4 for each pixel of `shape`."""
    brightness = _brightness(shape)
    order = sorted(shape, key=lambda pixel: (brightness[pixel], pixel))
    limits = [total / sum(shares) * len(order) for total in accumulate(shares[:3])]
    tones = {pixel: 1 + sum(rank >= limit for limit in limits) for rank, pixel in enumerate(order)}
    return _clustered(tones)


def _brightness(shape: Shape) -> dict[Pixel, float]:
    # Solving "Laplacian of u = -4" makes sqrt(u) a hemisphere over a circle, and as plump over any other shape.
    u = dict.fromkeys(sorted(shape), 0.0)
    for _ in range(_RELAXATIONS):
        for (x, y), old in u.items():
            around = math.fsum(u.get((x + dx, y + dy), 0.0) for dx, dy in SIDES)
            u[x, y] = old + _OVERSHOOT * (around / 4 + 1 - old)

    def slope(here: float, before: Pixel, after: Pixel) -> float:
        # A slope that reaches outside the shape follows its staircase edge, so prefer the inner side.
        both_sides = (u.get(before, 0.0) - u.get(after, 0.0)) / 4
        if (before in u) == (after in u):
            return both_sides
        return (both_sides + (u[before] - here if before in u else here - u[after]) / 2) / 2

    def lit(x: int, y: int) -> float:
        here = u[x, y]
        normal = (slope(here, (x - 1, y), (x + 1, y)), slope(here, (x, y - 1), (x, y + 1)), math.sqrt(here))
        return round(math.fsum(n * light for n, light in zip(normal, _LIGHT, strict=True)) / math.hypot(*normal), 9)

    return {pixel: lit(*pixel) for pixel in u}


def _clustered(tones: dict[Pixel, int]) -> dict[Pixel, int]:
    """Hand each pixel that sticks out of its band to the band around it."""
    for x, y in sorted(tones):
        around = Counter(tones[x + dx, y + dy] for dx, dy in SIDES if (x + dx, y + dy) in tones)
        for tone, count in around.most_common(1):
            if count >= 3 or (count == 2 and not around[tones[x, y]]):
                tones[x, y] = tone
    return tones
