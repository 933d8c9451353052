"""Gives each horizontal and upright whole pixels, with a gap between neighbours.

Rounding each stem alone would run crowded ones together, so a search weighs moving them against thinning them.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import floor
from typing import NamedTuple

from skeletons import Stroke

KEPT_LAYOUTS = 60
TOUCHING_COST = 40
THINNING_COST = 1.3
TWIN_COST = 0.4


@dataclass
class Stem:
    """A straight line across one axis, and how far it runs along the other."""

    centre: float
    low: float
    high: float
    is_thin: bool

    def meets(self, low: float, high: float, slack: float) -> bool:
        return self.low - slack <= high and low <= self.high + slack


class Band(NamedTuple):
    start: int
    thickness: int

    @property
    def centre(self) -> float:
        return self.start + self.thickness / 2


def find_stems(strokes: list[Stroke], axis: int) -> list[Stem]:
    along = 1 - axis
    pieces = sorted(
        (round(a.on(axis), 2), min(a.on(along), b.on(along)), max(a.on(along), b.on(along)), a.is_thin)
        for stroke in strokes
        for a, b in pairwise(stroke)
        if abs(a.on(axis) - b.on(axis)) < 0.01
    )
    stems: list[Stem] = []
    for centre, low, high, is_thin in pieces:
        if stems and stems[-1].centre == centre and stems[-1].meets(low, high, 0.1):
            stems[-1].high = max(stems[-1].high, high)
        else:
            stems.append(Stem(centre, low, high, is_thin))
    return stems


def pair_cost(before: Stem, before_band: Band, stem: Stem, band: Band, pen: int) -> float:
    distance = stem.centre - before.centre
    if distance < 0.01:
        return 0 if band == before_band else 0.8
    if not before.meets(stem.low, stem.high, pen * 0.7):
        return 0
    gap = band.start - before_band.start - before_band.thickness
    stretch = band.centre - before_band.centre - distance
    cost = TOUCHING_COST * max(0, 1 - gap) + (0.3 * stretch**2 if distance < 3 * pen else 0)
    # The two sides of a box look wrong unless they weigh the same.
    is_twin = (before.low, before.high) == (stem.low, stem.high)
    return cost + (TWIN_COST if is_twin and band.thickness != before_band.thickness else 0)


def fit(stems: list[Stem], side: int, pen: int, heaviest: int) -> list[Band]:
    """Stems are `pen` thick, one less where crowded, and `heaviest` where they are long and stand clear."""
    layouts: list[tuple[float, list[Band]]] = [(0, [])]
    for stem in stems:
        length = (stem.high - stem.low) / side
        others = [other for other in stems if other.centre != stem.centre and other.meets(stem.low, stem.high, 0)]
        is_clear = all(abs(other.centre - stem.centre) > 2.4 * pen for other in others)
        wanted = pen - 1 if stem.is_thin else heaviest if length > 0.58 and is_clear else pen
        # A stem that is drawn off the edge stays off it, or it would swallow the tips that cross it.
        first, last = int(stem.centre > pen / 2 + 0.8), side - int(stem.centre < side - pen / 2 - 0.8)
        choices = []
        for thickness in range(pen - 1, wanted + 1):
            nearest = floor(stem.centre - thickness / 2 + 0.5)
            for start in range(max(first, nearest - 2), min(last - thickness, nearest + 2) + 1):
                band = Band(start, thickness)
                moving = 0.6 * (band.centre - stem.centre) ** 2
                choices.append((moving + THINNING_COST * (wanted - thickness) * (0.6 + length), band))
        longer = [
            (cost + own + sum(pair_cost(*pair, stem, band, pen) for pair in zip(stems, bands)), [*bands, band])
            for cost, bands in layouts
            for own, band in choices
        ]
        layouts = sorted(longer)[:KEPT_LAYOUTS]
    return layouts[0][1]
