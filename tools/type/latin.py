"""Inks the display letters, digits and punctuation at either size."""

from dataclasses import dataclass
from itertools import pairwise

import skeletons
from glyph import Face, Glyph, Ink
from pen import Nib, sweep
from skeletons import Stroke

TOP = 3
DIGIT_SPAN = 7
# Chinese punctuation borrows these shapes, with a little air on each side.
FULL_WIDTH = {"！": "!", "？": "?", "：": ":", "，": ","}


@dataclass(frozen=True)
class Weight:
    """The guides pair heights in the skeleton with pixels below the top of a capital."""

    width: int
    height: int
    guides: list[tuple[int, int]]


@dataclass(frozen=True)
class Size:
    stretch: float
    capitals: Weight
    small: Weight
    gap: int
    space: int


HEADING_WEIGHT = Weight(4, 3, [(0, 0), (12, 12)])
HEADING = Size(1, HEADING_WEIGHT, HEADING_WEIGHT, gap=1, space=6)
BANNER = Size(
    1.5,
    capitals=Weight(6, 5, [(0, 0), (12, 19)]),
    # Thinner bars keep the eyes of a and e open.
    small=Weight(6, 4, [(-1, -2), (0, 0), (4, 6), (12, 20), (16, 25)]),
    gap=2,
    space=9,
)


def height_of(y: float, guides: list[tuple[int, int]]) -> float:
    spans = list(pairwise(guides))
    (low, low_pixel), (high, high_pixel) = next((span for span in spans if y <= span[1][0]), spans[-1])
    return low_pixel + (y - low) * (high_pixel - low_pixel) / (high - low)


def draw(strokes: list[Stroke], span: float, size: Size, weight: Weight) -> Ink:
    across = round(span * size.stretch) / span if span else 1
    # Only stems and bars move to whole pixels, so that the curves between them stay symmetrical.
    stems = {a.x for stroke in strokes for a, b in pairwise(stroke) if a.x == b.x}
    bars = {a.y for stroke in strokes for a, b in pairwise(stroke) if a.y == b.y}
    ink: Ink = set()
    for stroke in strokes:
        nibs = []
        thinning = 1.5 * size.stretch if stroke[0].is_thin else 0
        width, height = weight.width - thinning, weight.height - thinning / 2
        for point in stroke:
            x, y = point.x * across, height_of(point.y, weight.guides)
            x, y = round(x) if point.x in stems else x, round(y - 0.01) if point.y in bars else y
            nibs.append(Nib(x + weight.width / 2, TOP + y + weight.height / 2, width, height))
        ink |= sweep(nibs, [point.is_control for point in stroke])
    return ink


def face(size: Size) -> Face:
    glyphs = {" ": Glyph(set(), size.space)}
    for character, strokes in skeletons.read("latin.txt").items():
        span = DIGIT_SPAN if character.isdigit() else max(point.x for stroke in strokes for point in stroke)
        weight = size.small if character.islower() else size.capitals
        advance = round(span * size.stretch) + weight.width + size.gap
        glyphs[character] = Glyph(draw(strokes, span, size, weight), advance)
    for wide, narrow in FULL_WIDTH.items():
        glyph, air = glyphs[narrow], size.gap + 1
        glyphs[wide] = Glyph({(x + air, y + 1) for x, y in glyph.ink}, glyph.advance + 2 * air)
    return glyphs
