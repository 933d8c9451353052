"""Finished pictures as images: the paletted sheet, contact sheets, and how alike two pictures are in grey."""

import math
from collections.abc import Sequence
from itertools import combinations

from PIL import Image

from .palette import FACE, KEY, Rgb
from .paths import SIZE
from .shapes import Pixel

Colours = dict[Pixel, Rgb]

COLUMNS = 6
_THUMBNAIL = 12
_MARGIN = 2
_TABLE: Rgb = (70, 76, 104)


def sheet(pictures: Sequence[Colours]) -> Image.Image:
    """The 8-bit grid that the game loads, with the magenta key at index 0."""
    palette = [KEY, *sorted({colour for picture in pictures for colour in picture.values()})]
    if KEY in palette[1:] or len(palette) > 256:
        raise ValueError("a sheet holds at most 255 colours, and none of them may be the magenta key")
    index = {colour: number for number, colour in enumerate(palette)}
    image = Image.new("P", _grid_size(len(pictures), SIZE))
    image.putpalette(bytes(channel for colour in palette for channel in colour).ljust(3 * 256, b"\0"))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, COLUMNS)
        for (x, y), colour in picture.items():
            image.putpixel((column * SIZE + x, row * SIZE + y), index[colour])
    return image


def contact_sheet(pictures: Sequence[Colours], scale: int) -> Image.Image:
    """Each picture on a cream tile face."""
    pitch = SIZE + 2 * _MARGIN + 1
    image = Image.new("RGB", _grid_size(len(pictures), pitch), _TABLE)
    for number, picture in enumerate(pictures):
        row, column = divmod(number, COLUMNS)
        image.paste(_on_face(picture, _MARGIN), (column * pitch, row * pitch))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def closest_pairs(pictures: Sequence[Colours]) -> list[tuple[float, int, int]]:
    """Every pair as (RMS difference of 12x12 grey thumbnails, index, index), the most alike first."""
    size = (_THUMBNAIL, _THUMBNAIL)
    greys = [_on_face(picture, 0).convert("L").resize(size, Image.Resampling.BOX).tobytes() for picture in pictures]
    return sorted((math.dist(greys[a], greys[b]) / _THUMBNAIL, a, b) for a, b in combinations(range(len(greys)), 2))


def _grid_size(count: int, pitch: int) -> tuple[int, int]:
    return COLUMNS * pitch, math.ceil(count / COLUMNS) * pitch


def _on_face(picture: Colours, margin: int) -> Image.Image:
    image = Image.new("RGB", (SIZE + 2 * margin, SIZE + 2 * margin), FACE)
    for (x, y), colour in picture.items():
        image.putpixel((x + margin, y + margin), colour)
    return image
