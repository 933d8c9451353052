"""Sweeps an oval nib along lines and quadratic curves."""

from collections.abc import Iterator
from math import ceil, dist, floor
from typing import NamedTuple

from glyph import Ink

STEPS_PER_PIXEL = 4


class Nib(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def between(first: Nib, last: Nib, share: float) -> Nib:
    return Nib(*(a + (b - a) * share for a, b in zip(first, last, strict=True)))


def travel(nibs: list[Nib], controls: list[bool]) -> Iterator[Nib]:
    """Each control point bends the line between its two neighbours."""
    yield nibs[0]
    for index in range(1, len(nibs)):
        if controls[index]:
            continue
        last = nibs[index]
        first = nibs[index - 2 if controls[index - 1] else index - 1]
        bend = nibs[index - 1] if controls[index - 1] else between(first, last, 0.5)
        # An even count treats a curve and its mirror image alike, and includes the middle.
        steps = 2 * ceil(dist(first[:2], last[:2]) * STEPS_PER_PIXEL / 2)
        for step in range(1, steps + 1):
            share = step / steps
            yield between(between(first, bend, share), between(bend, last, share), share)


def sweep(nibs: list[Nib], controls: list[bool], squareness: float = 2) -> Ink:
    """A squareness of 2 makes the nib an ellipse, and a larger one fills its corners."""
    ink = set()
    for x, y, width, height in travel(nibs, controls):
        for row in range(floor(y - height / 2), ceil(y + height / 2)):
            down = abs(2 * (row + 0.5 - y) / height) ** squareness
            for column in range(floor(x - width / 2), ceil(x + width / 2)):
                if abs(2 * (column + 0.5 - x) / width) ** squareness + down < 0.999:
                    ink.add((column, row))
    return ink
