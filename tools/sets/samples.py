"""A set as the game's evidence sees it, and the forms that one can be packed in."""

import base64
import random
from dataclasses import dataclass, replace

import numpy as np
from answers import SIDE, Floats, natural_order
from PIL import Image

NAMES = ["{}", "{}", "{}", "pic{}", "pet_{}", "img ({})", "a{}", "tile_{}", "p{}", "button{}", "IMG_{}", "图{}"]


@dataclass
class Entry:
    """A picture as the game's evidence sees it. `is_tile` is `None` where either answer is right."""

    name: str
    size: list[int]
    place: int
    small: str | None
    is_tile: bool | None


@dataclass
class Sample:
    form: str
    across: int
    entries: list[Entry]

    def those(self, is_tile: bool) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_tile is is_tile and entry.small]


def extension_of(entry: Entry) -> str:
    return "".join(entry.name.partition(".")[1:])


def by_name(form: str, entries: list[Entry]) -> Sample:
    in_order = sorted(entries, key=lambda entry: natural_order(entry.name))
    return Sample(form, 0, [replace(entry, place=at) for at, entry in enumerate(in_order)])


def in_a_grid(entries: list[Entry], across: int) -> Sample:
    size = entries[0].size
    return Sample("sheet", across, [replace(entry, name="", size=size, place=at) for at, entry in enumerate(entries)])


def numbered(entries: list[Entry], rng: random.Random) -> list[Entry]:
    name, first = rng.choice(NAMES) + rng.choice([".png", ".png", ".bmp", ".jpg", ".gif"]), rng.randrange(2)
    return [replace(entry, name=name.format(at)) for at, entry in enumerate(entries, first)]


def packed(entries: list[Entry], rng: random.Random) -> Sample:
    """As a sheet, a folder or an atlas."""
    if rng.random() < 0.5:
        return in_a_grid(entries, rng.choice([1, len(entries), rng.randint(2, 12), rng.randint(2, 12)]))
    return by_name(rng.choice(["folder", "folder", "atlas"]), numbered(entries, rng))


def some_tiles(sample: Sample, rng: random.Random) -> list[Entry]:
    tiles, count = sample.those(True), rng.choice([5, 6, 8, 12, 20, 36, 60])
    start = rng.randint(0, max(len(tiles) - count, 0))
    return tiles[start : start + count]


def encoded(pixels: Floats | Image.Image) -> str:
    return base64.b64encode(np.asarray(pixels).clip(0, 255).astype(np.uint8).tobytes()).decode()


def picture_of(small: str | None) -> Image.Image:
    return Image.frombytes("RGBA", (SIDE, SIDE), base64.b64decode(small or ""))
