"""Made sets with more or fewer pictures that are no tiles."""

import random
import re
from dataclasses import replace

import numpy as np
from drawing import drawn_clutter, drawn_marks
from samples import Entry, Sample, by_name, encoded, extension_of, in_a_grid, numbered, packed, picture_of, some_tiles

BACKS = ["back", "blank", "cover", "card_back", "bg", "empty", "front", "question", "logo", "closed"]
SCENES = ["author", "cloud", "forest", "girl", "hill", "mascot", "picture", "room", "wall", "zzz"]
OTHERS = """boom explosion effect fx spark btn button bg back card_back cursor line num font menu select start
    pause title logo gameover score win lose help sound floor panel frame"""


def with_a_back(sample: Sample, other: Sample, rng: random.Random) -> Sample:
    """With one more picture of the tiles' size, which only its name, its empty face or its dark ground gives away."""
    tiles = some_tiles(sample, rng)
    bare = np.asarray(picture_of(tiles[0].small), np.float32)
    if bare[..., 3].mean() > 200 and rng.random() < 0.7:
        middle = np.median([np.asarray(picture_of(tile.small))[3:-3, 3:-3] for tile in tiles], axis=(0, 1, 2))
        if rng.random() < 0.5 and np.median(bare[2:4, 2:-2, :3]) > 170:
            bare[bare[..., :3].min(axis=2) > 150, :3] = [rng.randrange(90) for _ in range(3)]
        else:
            bare[3:-3, 3:-3] = middle
        tiles.insert(
            rng.choice([0, len(tiles), rng.randrange(len(tiles))]),
            replace(tiles[0], small=encoded(bare), is_tile=False),
        )
        return packed(tiles, rng)
    tiles = tiles if tiles[0].name else numbered(tiles, rng)
    # Beside `card1` and `card2`, the back may be plain `card`.
    unnumbered = tiles[0].name.partition(".")[0].rstrip("0123456789")
    is_a_run = unnumbered and all(re.match(re.escape(unnumbered) + r"[0-9]+\.", tile.name) for tile in tiles)
    name = (unnumbered if is_a_run and rng.random() < 0.3 else rng.choice(BACKS)) + extension_of(tiles[0])
    back = replace(tiles[0], name=name, small=rng.choice(other.those(True) + other.those(False)).small, is_tile=False)
    backs = [back]
    if rng.random() < 0.2:
        backs = [replace(back, name=name.replace(".", f"-{shade}.")) for shade in ("dark", "light")]
        backs[1].small = rng.choice(other.those(True)).small
    if rng.random() < 0.3 and np.std(bare[4:-4, 4:-4], axis=(0, 1)).max() > 30:
        colour = rng.choice([(255, 255, 255), tuple(rng.randbytes(3))])
        flat = encoded(np.full_like(bare, [*colour, 255]))
        backs.append(replace(back, name=rng.choice(["white", "plain", "x"]) + extension_of(tiles[0]), small=flat))
    return by_name(rng.choice(["folder", "folder", "atlas"]), tiles + backs)


def as_a_sheet(sample: Sample, rng: random.Random) -> Sample:
    """The tiles and whatever else has their size, such as card backs, with no names to tell them by."""
    tiles = sample.those(True)[:80]
    others = [entry for entry in sample.those(False) if entry.size == tiles[0].size][: len(tiles)]
    return in_a_grid(tiles + others, rng.choice([len(tiles), 13 if len(tiles) >= 52 else rng.randint(3, 10)]))


def with_named_others(sample: Sample, other: Sample, rng: random.Random) -> Sample:
    """Among pictures that would pass for tiles, but whose names say that they are something else."""
    tiles = some_tiles(sample, rng)
    lookalikes = rng.choice([other.those(True), [tile for tile in sample.those(True) if tile not in tiles] or tiles])
    tiles = tiles if tiles[0].name and rng.random() < 0.5 else numbered(tiles, rng)
    extension = extension_of(tiles[0])
    others: list[Entry] = []
    for word in rng.sample(OTHERS.split(), rng.choice([1, 1, 2, 5])):
        size = rng.choice([tiles[0].size, tiles[0].size, [rng.randint(30, 300)] * 2])
        name = rng.choice(["{}{}", "{}_{}"])
        count = rng.choice([1, 1, 3, 6, 16, 30]) if len(others) < 10 else 1
        for at in range(count):
            called = (name.format(word, at + 1) if count > 1 else word) + extension
            others.append(replace(rng.choice(lookalikes), name=called, size=size, is_tile=False))
    return by_name(rng.choice(["folder", "folder", "atlas"]), tiles + others)


def with_large_pictures(sample: Sample, rng: random.Random) -> Sample:
    """Tiles of one size beside scenery or portraits, which only their size gives away."""
    tiles = some_tiles(sample, rng)
    tiles = tiles if tiles[0].name and rng.random() < 0.7 else numbered(tiles, rng)
    size = rng.choice([[32, 32], [48, 48], [64, 64], [50, 70]])
    large: list[Entry] = []
    for word in rng.sample(SCENES, rng.choice([1, 1, 2])):
        name, side = word + rng.choice(["", "1"]) + extension_of(tiles[0]), rng.randint(300, 600)
        shape = [side, round(side * rng.choice([0.6, 1, 1]))]
        large.append(replace(rng.choice(sample.those(True)), name=name, size=shape, is_tile=False))
    return by_name("folder", [replace(tile, size=size) for tile in tiles] + large)


def with_clutter(sample: Sample, other: Sample, rng: random.Random) -> Sample:
    """The tiles of one set among another's buttons and backgrounds."""
    tiles = some_tiles(sample, rng)
    sizes = [entry.size for entry in other.those(True)]
    # What has the size of the other set's tiles may be their copies, and those would pass for tiles here.
    clutter = [entry for entry in other.entries if entry.is_tile is False and entry.size not in sizes]
    start = rng.randint(0, max(len(clutter) - 10, 0))
    clutter = clutter[start : start + rng.choice([2, 5, 15, 40])]
    return by_name(other.form, (tiles if tiles[0].name else numbered(tiles, rng)) + clutter)


def with_drawn_clutter(sample: Sample, rng: random.Random) -> Sample:
    """Numbered on from the tiles, or in a run of its own."""
    tiles = some_tiles(sample, rng)
    size = rng.choice([tiles[0].size, [round(side * rng.uniform(0.5, 1.5)) + 1 for side in tiles[0].size]])
    clutter = drawn_clutter(size, rng)
    if rng.random() < 0.4:
        return packed(tiles + clutter, rng)
    tiles, name = tiles if tiles[0].name else numbered(tiles, rng), rng.choice(["{}", "{}", "n{}", "b_{}", "10{}"])
    named = [replace(entry, name=name.format(at) + extension_of(tiles[0])) for at, entry in enumerate(clutter)]
    taken = {tile.name for tile in tiles}
    return by_name(rng.choice(["folder", "atlas"]), tiles + [entry for entry in named if entry.name not in taken])


def with_marks(sample: Sample, rng: random.Random) -> Sample:
    tiles = some_tiles(sample, rng)
    marks = drawn_marks(tiles[0].size, rng)
    return packed(tiles + marks if rng.random() < 0.7 else marks + tiles, rng)


def renumbered(sample: Sample, rng: random.Random) -> Sample:
    """The tiles and then the clutter in one run of numbers, as a ripped game has them."""
    return by_name(sample.form, numbered(sample.those(True)[:60] + sample.those(False)[:30], rng))


def thinned(sample: Sample, rng: random.Random) -> Sample:
    """With less of the clutter, or none."""
    share = rng.choice([0, 0, 0.3, 0.6])
    kept = [entry for entry in sample.entries if entry.is_tile or rng.random() < share][:120]
    return Sample("sheet", sample.across, kept) if sample.form == "sheet" else by_name(sample.form, kept)
