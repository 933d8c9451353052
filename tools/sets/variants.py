"""More sets to learn from, made from each real one."""

import random
from dataclasses import replace

import numpy as np
from answers import SIDE
from clutter import (
    as_a_sheet,
    renumbered,
    thinned,
    with_a_back,
    with_clutter,
    with_drawn_clutter,
    with_large_pictures,
    with_marks,
    with_named_others,
)
from copies import recoloured, with_copies, with_many_copies, with_states
from drawing import drawn
from frames import animated, with_repeats
from PIL import Image
from samples import Entry, Sample, by_name, encoded, extension_of, numbered, packed, picture_of, some_tiles

ICON_WORDS = """about add alarm arrow attach back bell book bookmark border button calendar camera cancel chart chat
    check clock close cloud copy cursor cut delete disk down edit empty exit eye file filter flag folder
    forward gear grid heart help hidden home info key label left link list lock mail map menu minus move
    music mute next off ok on open pause pen phone play plus power print question refresh right save
    screen search select settings share shuffle sound star start stop tag text time trash up user video
    volume warning zoom"""
SUITS = ["wan", "tiao", "pin", "J", "Q", "K", "man", "wind_", "z", "fruit", "f", "b", "char"]


def in_suits(sample: Sample, rng: random.Random) -> Sample:
    """With some of the tiles named in runs of their own."""
    tiles = sample.those(True)[:80]
    tiles = tiles if tiles[0].name else numbered(tiles, rng)
    extension, end = extension_of(tiles[0]), len(tiles)
    for suit in rng.sample(SUITS, rng.randint(1, 4)):
        start = max(end - rng.choice([3, 4, 4, 9]), 0)
        tiles[start:end] = [replace(tile, name=f"{suit}{at}{extension}") for at, tile in enumerate(tiles[start:end], 1)]
        end = start
    return by_name(rng.choice(["folder", "folder", "atlas"]), tiles)


def as_photographs(sample: Sample, rng: random.Random) -> Sample:
    """As from several cameras, held either way up."""
    sizes = rng.sample(
        [(4000, 3000), (4032, 3024), (1920, 1080), (1600, 1200), (800, 600), (1080, 1080)], rng.randint(1, 3)
    )
    names = rng.sample(["IMG_{}.jpg", "DSC{}.JPG", "{}.jpg", "photo ({}).jpeg", "mmexport{}.png"], rng.randint(1, 2))

    def photograph(tile: Entry) -> Entry:
        picture = picture_of(tile.small).crop((5, 5, SIDE - 5, SIDE - 5)).resize((SIDE, SIDE))
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, tuple(rng.randbytes(3))), picture)
        name, size = rng.choice(names).format(rng.randrange(1000, 1400)), rng.choice(sizes)[:: rng.choice([1, 1, -1])]
        return replace(tile, name=name, size=list(size), small=encoded(picture))

    return by_name("folder", [photograph(tile) for tile in some_tiles(sample, rng)])


def as_icons(sample: Sample, rng: random.Random) -> Sample:
    """A pack of icons for programs, whose names would mark buttons in a game's folder. They may be of one colour."""
    tiles, ink = sample.those(True)[: rng.choice([40, 100, 200])], rng.choice([None, 0, 255])
    names: set[str] = set()
    while len(names) < len(tiles):
        words = rng.sample(ICON_WORDS.split(), rng.choice([1, 1, 2]))
        for ending in rng.choice(
            [[""]] * 9 + [["_1", "_2", "_3"], ["_left", "_right", "_up", "_down"], ["", "_on", "_off"]]
        ):
            names.add("_".join(words) + ending + ".png")

    def icon(tile: Entry, name: str) -> Entry:
        pixels = np.asarray(picture_of(tile.small), np.float32)
        if ink is not None:
            light = pixels[..., :3].mean(axis=2)
            pixels[..., 3] *= light >= np.quantile(light[pixels[..., 3] >= pixels[..., 3].max() / 2], 0.3)
            pixels[..., :3] = ink
        return replace(tile, name=name, size=tiles[0].size, small=encoded(pixels))

    return by_name(rng.choice(["folder", "atlas"]), [icon(tile, name) for tile, name in zip(tiles, sorted(names))])


def unread(sample: Sample) -> Sample:
    """As the game sees a folder before it has read any picture."""
    return replace(sample, entries=[replace(entry, small=None) for entry in sample.entries])


def variants_of(sample: Sample, cluttered: list[Sample], rng: random.Random) -> list[Sample]:
    made = [packed(some_tiles(sample, rng), rng), with_copies(sample, rng)]
    made.append(with_clutter(sample, rng.choice(cluttered), rng))
    made += [make(sample, rng) for make in (recoloured, recoloured, with_states, in_suits) if rng.random() < 0.3]
    made += [make(sample, rng) for make in (with_copies, with_many_copies, with_drawn_clutter) if rng.random() < 0.3]
    made += [make(sample, rng) for make in (animated, animated, with_repeats) if rng.random() < 0.3]
    made += [as_icons(sample, rng)] if len(sample.those(True)) >= 30 and rng.random() < 0.4 else []
    made += [as_photographs(sample, rng)] if rng.random() < 0.1 else []
    made += [
        make(sample, rng.choice(cluttered), rng) for make in (with_a_back, with_named_others) if rng.random() < 0.5
    ]
    made += [make(sample, rng) for make in (with_large_pictures, with_marks) if rng.random() < 0.2]
    if sample.those(False):
        made += [thinned(sample, rng)] + (
            [renumbered(sample, rng), as_a_sheet(sample, rng)] if sample.form != "sheet" else []
        )
    simple = drawn(rng)
    made.append(simple)
    if len(simple.entries) >= 6:
        made += [with_copies(simple, rng), rng.choice([with_a_back, with_clutter])(simple, rng.choice(cluttered), rng)]
        made += [rng.choice([with_a_back, with_named_others])(simple, simple, rng)] if rng.random() < 0.6 else []
        made += [rng.choice([recoloured, with_states])(simple, rng)] if rng.random() < 0.5 else []
        made += [make(simple, rng) for make in (recoloured, with_repeats) if rng.random() < 0.2]
        made += [with_large_pictures(simple, rng)] if rng.random() < 0.1 else []
    return made + [
        unread(each) for each in [sample, *made] if each.form == "folder" and (each is sample or rng.random() < 0.3)
    ]
