"""Shapes that can be moved, stretched and tilted before they become pixels, in a cell of any size."""

import math
from dataclasses import dataclass
from itertools import pairwise

from pixelkit.paths import Point, flatten
from pixelkit.shapes import SIDES, Pixel, Shape, grown

_OVAL_CORNERS = 64


@dataclass(frozen=True)
class Pen:
    """Draws about the origin (x, y). Stretching comes first, and then a clockwise tilt in degrees."""

    x: float = 0
    y: float = 0
    wide: float = 1
    tall: float = 1
    tilt: float = 0

    def point(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        x, y = x * self.wide, y * self.tall
        # Rounded, so that the last bit of a platform's sine cannot move a pixel.
        return round(self.x + x * cos - y * sin, 6), round(self.y + x * sin + y * cos, 6)

    def pixel(self, x: float, y: float) -> Pixel:
        column, row = self.point(x, y)
        return round(column), round(row)

    def at(self, x: float, y: float, side: int = 1, tilt: float = 0) -> "Pen":
        """A pen for a part that hinges at (x, y). A `side` of -1 gives its mirror image."""
        return Pen(*self.point(x * side, y), self.wide * side, self.tall, self.tilt + tilt * side)

    def fill(self, path: str) -> Shape:
        return frozenset().union(*(_inside([self.point(*point) for point in run]) for run in flatten(path)))

    def both(self, path: str) -> Shape:
        """A symmetrical shape, from its right half."""
        return _smoothed(self.fill(path) | self.at(0, 0, -1).fill(path))

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Shape:
        angles = (math.tau * corner / _OVAL_CORNERS for corner in range(_OVAL_CORNERS))
        shape = _inside([self.point(x + rx * math.cos(a), y + (ry or rx) * math.sin(a)) for a in angles])
        return _smoothed(shape) or shape

    def trace(self, path: str) -> list[Point]:
        return [self.point(*point) for run in flatten(path) for point in run]

    def stroke(self, path: str, *widths: float) -> Shape:
        """A round brush whose widths are spread along the path. The brush itself is not stretched."""
        points = self.trace(path)
        pixels: set[Pixel] = set()
        for number, (x, y) in enumerate(points):
            index, part = divmod(number / (len(points) - 1) * (len(widths) - 1), 1)
            here, ahead = widths[int(index)], widths[min(int(index) + 1, len(widths) - 1)]
            radius = (here + (ahead - here) * part) / 2
            columns, rows = (range(math.floor(c - radius), math.ceil(c + radius)) for c in (x, y))
            pixels.update((i, j) for i in columns for j in rows if math.dist((i + 0.5, j + 0.5), (x, y)) <= radius)
        return _smoothed(frozenset(pixels))


def _inside(corners: list[Point]) -> Shape:
    pixels: set[Pixel] = set()
    heights = [y for _, y in corners]
    for row in range(math.floor(min(heights)), math.ceil(max(heights))):
        y = row + 0.5001  # Off the exact centre, where an edge would tie.
        edges = pairwise([*corners, corners[0]])
        cuts = sorted(ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay < y) != (by < y))
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            pixels.update((x, row) for x in range(math.ceil(left - 0.5), math.floor(right - 0.5) + 1))
    return frozenset(pixels)


def _smoothed(shape: Shape) -> Shape:
    def neighbours(x: int, y: int) -> int:
        return sum((x + dx, y + dy) in shape for dx, dy in SIDES)

    return frozenset(pixel for pixel in grown(shape) if neighbours(*pixel) >= (2 if pixel in shape else 3))
