"""Shapes as sets of pixels, so that they combine with `|`, `&` and `-`, and the noise that roughens them."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

from raster import Colour, Picture, Pixel, Ramp, tone

Point = tuple[float, float]
Shape = set[Pixel]

_SOURCE = random.Random(1)
_LATTICE = [_SOURCE.random() for _ in range(128 * 128)]


def noise(x: float, y: float = 0.0) -> float:
    """Smooth value noise between -1 and 1, with features about one unit across."""
    i, j = math.floor(x), math.floor(y)
    u, v = x - i, y - j
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    i0, i1, j0, j1 = i & 127, (i + 1) & 127, (j & 127) << 7, ((j + 1) & 127) << 7
    above = _LATTICE[j0 + i0] * (1 - u) + _LATTICE[j0 + i1] * u
    below = _LATTICE[j1 + i0] * (1 - u) + _LATTICE[j1 + i1] * u
    return 2 * (above * (1 - v) + below * v) - 1


def rough(x: float, y: float = 0.0) -> float:
    """Three octaves of `noise`."""
    return 0.6 * noise(x, y) + 0.3 * noise(x * 2.1 + 17, y * 2.1 + 5) + 0.15 * noise(x * 4.3 + 41, y * 4.3 + 23)


def points(text: str) -> list[Point]:
    """Parse "x,y x,y ...", which keeps long outlines on one line."""
    return [(float(x), float(y)) for x, y in (word.split(",") for word in text.split())]


def curve(knots: Sequence[Point], steps: int = 8) -> list[Point]:
    """A Catmull-Rom spline through the knots."""
    padded = [knots[0], *knots, knots[-1]]

    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    path = []
    for n in range(len(knots) - 1):
        a, b, c, d = padded[n : n + 4]
        for step in range(steps):
            path.append((blend(a[0], b[0], c[0], d[0], step / steps), blend(a[1], b[1], c[1], d[1], step / steps)))
    return [*path, knots[-1]]


def profile(knots: str) -> dict[int, int]:
    """The height at each column of a smooth line through knots that run left to right."""
    return dict(sorted(line(curve(points(knots), 24))))


def line(path: Sequence[Point]) -> Shape:
    """A one-pixel line along a path."""
    shape = set()
    for (ax, ay), (bx, by) in pairwise([(round(x), round(y)) for x, y in path]):
        steps = max(abs(bx - ax), abs(by - ay), 1)
        shape |= {(round(ax + (bx - ax) * n / steps), round(ay + (by - ay) * n / steps)) for n in range(steps + 1)}
    return shape


def oval(cx: float, cy: float, rx: float, ry: float) -> Shape:
    return {
        (x, y)
        for y in range(math.floor(cy - ry), math.ceil(cy + ry) + 1)
        for x in range(math.floor(cx - rx), math.ceil(cx + rx) + 1)
        if ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1
    }


def slab(x: int, y: int, width: int, height: int, radius: int = 0) -> Shape:
    """A rectangle with rounded corners."""
    return {
        (x + i, y + j)
        for j in range(height)
        for i in range(width)
        if math.hypot(max(0, radius - min(i, width - 1 - i)), max(0, radius - min(j, height - 1 - j))) <= radius + 0.3
    }


def polygon(corners: Sequence[Point]) -> Shape:
    shape: Shape = set()
    edges = list(pairwise([*corners, corners[0]]))
    for y in range(math.floor(min(p[1] for p in corners)), math.ceil(max(p[1] for p in corners)) + 1):
        cuts = sorted(ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay <= y) != (by <= y))
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            shape.update((x, y) for x in range(math.ceil(start), math.floor(end) + 1))
    return shape


def stroke(path: Sequence[Point], start: float, end: float | None = None) -> Shape:
    """A round brush dragged along a path, its width going from `start` to `end`."""
    shape: Shape = set()
    for n, ((ax, ay), (bx, by)) in enumerate(pairwise(path)):
        steps = max(1, int(math.hypot(bx - ax, by - ay) * 1.5))
        for step in range(steps + 1):
            t = step / steps
            radius = (start + (0 if end is None else end - start) * (n + t) / (len(path) - 1)) / 2
            shape |= oval(ax + (bx - ax) * t, ay + (by - ay) * t, radius, radius)
    return shape


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def grown(shape: Shape, times: int = 1) -> Shape:
    """Add a border, alternating four and eight neighbours so that corners stay round."""
    for n in range(times):
        wide = shape | moved(shape, 1, 0) | moved(shape, -1, 0)
        source = wide if n % 2 else shape
        shape = wide | moved(source, 0, 1) | moved(source, 0, -1)
    return shape


def rim(shape: Shape, dx: int, dy: int) -> Shape:
    """The part of a shape that faces the direction (dx, dy), as deep as that step is long."""
    return shape - moved(shape, -dx, -dy)


def inflate(shape: Shape, reach: int) -> dict[Pixel, float]:
    """Brightness of a shape puffed up like a cushion and lit from the top left. `reach` is the depth of its curve."""

    def run(x: int, y: int, dx: int, dy: int) -> float:
        length = next((n for n in range(reach) if (x + dx * (n + 1), y + dy * (n + 1)) not in shape), reach)
        return math.sqrt(length / reach)

    return {
        (x, y): 0.55 + 0.2 * sum(run(x, y, dx, dy) - run(x, y, -dx, -dy) for dx, dy in ((1, 0), (1, 1), (0, 1)))
        for x, y in shape
    }


def model(picture: Picture, shape: Shape, colours: Ramp, reach: int, outline: Colour | None = None) -> None:
    """Paint a shape as a rounded solid."""
    if outline is not None:
        picture.fill(grown(shape), outline)
    for (x, y), light in inflate(shape, reach).items():
        picture.put(x, y, tone(colours, light))
