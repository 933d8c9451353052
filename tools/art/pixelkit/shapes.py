"""Shapes are sets of pixels: combine them with `|`, `&` and `-`.

`oval`, `fill` and `stroke` measure from pixel corners, so the cell's middle is (16, 16) and a picture's
colour lies between 2 and 30. `box`, `dots` and `line` name pixels. `turn` is degrees clockwise about the middle.
"""

import math
from collections.abc import Callable
from itertools import accumulate, pairwise

from .paths import SIZE, Point, flatten, turned

Pixel = tuple[int, int]
Shape = frozenset[Pixel]

SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1))


def where(test: Callable[[int, int], bool]) -> Shape:
    """Every pixel of the cell that passes `test`; good for stripes and lattices."""
    return frozenset((x, y) for y in range(SIZE) for x in range(SIZE) if test(x, y))


def box(left: int, top: int, right: int, bottom: int) -> Shape:
    """A rectangle that includes all four edges."""
    return where(lambda x, y: left <= x <= right and top <= y <= bottom)


def dots(pixels: str) -> Shape:
    """Single pixels, written as "x,y x,y"."""
    return frozenset((int(x), int(y)) for x, y in (pixel.split(",") for pixel in pixels.split()))


def oval(x: float, y: float, rx: float, ry: float | None = None, tilt: float = 0) -> Shape:
    """A circle or an ellipse, tilted clockwise about its own centre."""

    def inside(column: int, row: int) -> bool:
        u, v = turned((column + 0.5 - x + SIZE / 2, row + 0.5 - y + SIZE / 2), -tilt)
        return math.hypot((u - SIZE / 2) / rx, (v - SIZE / 2) / (ry or rx)) <= 1

    shape = where(inside)
    return smoothed(shape) or shape


def fill(path: str, turn: float = 0) -> Shape:
    """The inside of a path, which closes itself."""
    pixels: set[Pixel] = set()
    for run in flatten(path, turn):
        for row in range(SIZE):
            y = row + 0.5001  # Off the exact centre, where an edge would tie.
            edges = pairwise([*run, run[0]])
            cuts = sorted(ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay < y) != (by < y))
            for left, right in zip(cuts[::2], cuts[1::2], strict=True):
                pixels.update((x, row) for x in range(SIZE) if left <= x + 0.5 <= right)
    return frozenset(pixels)


def stroke(path: str, *widths: float, turn: float = 0) -> Shape:
    """A round brush along a path. Several widths are spread evenly along it, so it can swell and taper."""
    pixels: set[Pixel] = set()
    for run in flatten(path, turn):
        lengths = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(run))]
        for (x, y), length in zip(run, lengths, strict=True):
            index, part = divmod(length / (lengths[-1] or 1) * (len(widths) - 1), 1)
            here, ahead = widths[int(index)], widths[min(int(index) + 1, len(widths) - 1)]
            pixels.update(_disc((x, y), (here + (ahead - here) * part) / 2))
    return frozenset(pixels)


def line(path: str, turn: float = 0) -> Shape:
    """A line one pixel thick, with no doubled corners."""
    pixels: set[Pixel] = set()
    for run in flatten(path, turn):
        trail: list[Pixel] = []
        for x, y in run:
            pixel = (math.floor(x + 0.5001), math.floor(y + 0.5001))
            if trail and pixel == trail[-1]:
                continue
            if len(trail) > 1 and abs(pixel[0] - trail[-2][0]) == abs(pixel[1] - trail[-2][1]) == 1:
                trail.pop()
            trail.append(pixel)
        pixels.update(trail)
    return frozenset(pixels)


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return frozenset((x + dx, y + dy) for x, y in shape)


def mirrored(shape: Shape) -> Shape:
    """`shape` flipped left to right in the cell."""
    return frozenset((SIZE - 1 - x, y) for x, y in shape)


def both(shape: Shape) -> Shape:
    """`shape` and its mirror image: draw half of a symmetrical thing."""
    return shape | mirrored(shape)


def grown(shape: Shape) -> Shape:
    return shape.union(*(moved(shape, dx, dy) for dx, dy in SIDES))


def shrunk(shape: Shape) -> Shape:
    return shape.intersection(*(moved(shape, dx, dy) for dx, dy in SIDES))


def rim(shape: Shape, dx: int, dy: int) -> Shape:
    """The band along the side of `shape` that faces (dx, dy), as thick as that step is long."""
    return shape - moved(shape, -dx, -dy)


def smoothed(shape: Shape) -> Shape:
    """`shape` without one-pixel bumps and notches."""

    def neighbours(x: int, y: int) -> int:
        return sum((x + dx, y + dy) in shape for dx, dy in SIDES)

    return where(lambda x, y: neighbours(x, y) >= (2 if (x, y) in shape else 3))


def _disc(centre: Point, radius: float) -> list[Pixel]:
    columns, rows = (range(math.floor(c - radius), math.ceil(c + radius)) for c in centre)
    return [(x, y) for x in columns for y in rows if math.dist((x + 0.5, y + 0.5), centre) <= radius]
