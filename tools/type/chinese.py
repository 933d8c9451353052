"""Inks the Chinese characters at either size."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from math import dist, floor

import skeletons
from fitting import Band, Stem, find_stems, fit
from glyph import Face, Glyph, Ink, source_lines
from pen import Nib, sweep, travel
from skeletons import Point, Stroke

# These bound the total length of the strokes, in sides of the square.
SPARSE = 2.2
SIMPLE = 5.0
CROWDED = 8.5


@dataclass(frozen=True)
class Size:
    side: int
    pen: int


HEADING = Size(side=21, pen=2)
BANNER = Size(side=30, pen=3)


def scaled(stroke: Stroke, size: Size) -> Stroke:
    def pixels(value: float) -> float:
        return size.pen / 2 + (value - 1) * (size.side - size.pen) / 19

    return [replace(point, x=pixels(point.x), y=pixels(point.y)) for point in stroke]


def centre_line(stroke: Stroke) -> list[tuple[float, float]]:
    nibs = [Nib(point.x, point.y, 0, 0) for point in stroke]
    return [(nib.x, nib.y) for nib in travel(nibs, [point.is_control for point in stroke])][::2]


def settle(point: Point, axis: int, fitted: list[tuple[Stem, Band]], free: float, size: Size) -> tuple[float, float]:
    """A point's place and thickness on one axis: those of the stem that it lies on, or else moved with those nearby."""
    value, along = point.on(axis), point.on(1 - axis)
    near = [(stem, band) for stem, band in fitted if stem.meets(along, along, 0.6) and abs(stem.centre - value) < 0.4]
    if near:
        band = min(near, key=lambda pair: abs(pair[0].centre - value))[1]
        return band.centre, band.thickness
    pulls = [
        (1 / (0.1 + dist((value, along), (stem.centre, min(max(along, stem.low), stem.high)))) ** 2, stem, band)
        for stem, band in fitted
    ]
    shift = sum(pull * (band.centre - stem.centre) for pull, stem, band in pulls)
    moved = value + shift / (0.1 + sum(pull for pull, _, _ in pulls))
    return min(max(moved, free / 2), size.side - free / 2), free


def is_level(a: Nib, b: Nib) -> bool:
    return a.y == b.y


def is_upright(a: Nib, b: Nib) -> bool:
    return a.x == b.x


def ink_stroke(stroke: Stroke, nibs: list[Nib]) -> Ink:
    ink = sweep(nibs, [point.is_control for point in stroke])
    turns = nibs + nibs[1:2] if stroke[0] == stroke[-1] else nibs
    # Taking the outer pixel off each square turn is what makes the face round.
    for before, corner, after in zip(turns, turns[1:], turns[2:]):
        for level, upright in ((before, after), (after, before)):
            if is_level(corner, level) and is_upright(corner, upright) and min(corner[2:]) > 1:
                x = corner.x + (corner.width - 1) / 2 * (1 if corner.x > level.x else -1)
                y = corner.y + (corner.height - 1) / 2 * (1 if corner.y > upright.y else -1)
                ink.discard((floor(x), floor(y)))
    return ink


def keep_apart(strokes: list[Stroke], inks: list[Ink], size: Size) -> None:
    """Where ink joins strokes whose centre lines do not meet, the more slanted one gives way."""
    lines = [centre_line(stroke) for stroke in strokes]
    slants = [
        sum(a.x != b.x and a.y != b.y for a, b in pairwise(stroke)) / (len(stroke) - 1) + 0.001 / len(line)
        for stroke, line in zip(strokes, lines, strict=True)
    ]
    for firm, giving in combinations(sorted(range(len(strokes)), key=slants.__getitem__), 2):
        halo = {(x + dx, y + dy) for x, y in inks[firm] for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        if halo & inks[giving] and min(dist(a, b) for a in lines[firm] for b in lines[giving]) > 0.7 * size.pen:
            inks[giving] -= halo


def draw(skeleton: list[Stroke], size: Size) -> Ink:
    strokes = [scaled(stroke, size) for stroke in skeleton]
    length = sum(dist(a, b) for stroke in strokes for a, b in pairwise(centre_line(stroke))) / size.side
    crowding = min(max((length - SIMPLE) / (CROWDED - SIMPLE), 0), 1)
    fitted = []
    for axis in (0, 1):
        stems = find_stems(strokes, axis)
        heaviest = size.pen + (length < (SPARSE if axis else SIMPLE))
        fitted.append(list(zip(stems, fit(stems, size.side, size.pen, heaviest), strict=True)))
    inks = []
    for stroke in strokes:
        free = size.pen + (-0.55 if stroke[0].is_thin else 0.9 if length < SPARSE else 0.45 - 0.7 * crowding)
        places = [[settle(point, axis, fitted[axis], free, size) for axis in (0, 1)] for point in stroke]
        inks.append(ink_stroke(stroke, [Nib(x, y, width, height) for (x, width), (y, height) in places]))
    keep_apart(strokes, inks, size)
    ink: Ink = set().union(*inks)
    # Giving way can leave a lone pixel, which the outline would turn into a blot.
    return {(x, y) for x, y in ink if sum((x + dx, y + dy) in ink for dx in (-1, 0, 1) for dy in (-1, 0, 1)) > 1}


def face(size: Size, only: set[str] | None = None) -> Face:
    described = skeletons.read("components.txt", "characters.txt")
    keys = [line.split()[0] for line in source_lines("characters.txt") if line]
    return {key: Glyph(draw(described[key], size), size.side + 1) for key in keys if only is None or key in only}
