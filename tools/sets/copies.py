"""Made sets in which each picture comes again: as a copy, which is no tile, or in another colour, which is."""

import random
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from answers import SIDE, Floats
from PIL import Image, ImageDraw, ImageFilter
from samples import Entry, Sample, by_name, encoded, in_a_grid, numbered, packed, picture_of, some_tiles

MARKS = [
    "{}_selected",
    "{}_on",
    "{}s",
    "{}_1",
    "{}_2",
    "{}-hl",
    "s{}",
    "sel_{}",
    "{}b",
    "{}_L2",
    "{}_light",
    "c{}",
    "{}sel",
    "{}S",
]
HIGHLIGHTS = ["shade", "shade", "grey", "tint", "glow", "frame", "ground", "face", "negative", "silhouette"]
STATES = [
    ("{}_1", "{}_#"),
    ("{}_0", "{}_#"),
    ("{}a", "{}b"),
    ("normal_{}", "lit#_{}"),
    ("{}_n", "{}_h#"),
    ("{}", "{}-#"),
]


def highlighter(rng: random.Random) -> Callable[[str | None], str]:
    """One of the ways in which games mark a selected tile."""
    way, strength = rng.choice(HIGHLIGHTS), rng.uniform(0.15, 0.45)
    colour, shade = rng.choice([(255, 230, 0), (255, 40, 40), (60, 160, 255), (255, 255, 255)]), rng.choice([0, 255])
    shift, zoom, width = rng.choice([0, 0, 0.5, 1]), rng.choice([1, 1, 1, 0.92, 1.08]), rng.randint(1, 3)
    start = SIDE / 2 * (1 - zoom) + shift

    def highlight(small: str | None) -> str:
        picture = picture_of(small)
        if shift or zoom != 1:
            moved = (zoom, 0, start, 0, zoom, start)
            picture = picture.transform(picture.size, Image.Transform.AFFINE, moved, Image.Resampling.BILINEAR)
        pixels, behind = np.asarray(picture, np.float32), Image.new("RGBA", picture.size, colour)
        is_cut_out, rgb = pixels[..., 3].mean() < 200, pixels[..., :3]
        if way == "frame" or (way == "glow" and not is_cut_out):
            ImageDraw.Draw(picture).rectangle((0, 0, SIDE - 1, SIDE - 1), outline=colour, width=width)
            return encoded(picture)
        if way in ("glow", "ground", "face") and is_cut_out:
            if way == "glow":
                behind.putalpha(picture.getchannel("A").filter(ImageFilter.MaxFilter(3)))
            return encoded(Image.alpha_composite(behind, picture))
        if way == "grey":
            rgb[...] = rgb.mean(axis=2, keepdims=True) * 0.8
        elif way == "face":
            face = np.median(rgb[4:-4, 4:-4], axis=(0, 1))
            rgb += np.clip(1 - np.abs(rgb - face).max(axis=2, keepdims=True) / 120, 0, 1) * (np.array(colour) - face)
        elif way == "silhouette" and is_cut_out:
            rgb[...] = shade
        elif way in ("negative", "silhouette") and not is_cut_out:
            rgb[...] = 255 - rgb
        elif way == "ground":
            rgb *= 1 - 2 * strength * (1 - np.array(colour, np.float32) / 300)
        else:
            rgb += strength * ((shade if way == "shade" else np.array(colour, np.float32)) - rgb)
        return encoded(pixels)

    return highlight


def recoloured(sample: Sample, rng: random.Random) -> Sample:
    """The same shapes in other colours, or in black and white. They are all tiles, as gems and chessmen are."""
    tiles = some_tiles(sample, rng)[: rng.choice([4, 6, 13])]
    pixels = [np.asarray(picture_of(entry.small), np.float32) for entry in tiles]
    if np.mean(pixels, axis=(0, 1, 2))[3] > 200:
        return packed(tiles, rng)
    if rng.random() < 0.6:
        inks = [[(0, 0, 0), (255, 255, 255)], rng.choice([[(255, 255, 255), (0, 0, 0)], [(0, 0, 0), (70, 60, 60)]])]
    else:
        colours = [(255, 50, 40), (60, 220, 60), (60, 120, 255), (255, 220, 40), (200, 70, 255)]
        inks = [[(20, 20, 20), colour] for colour in rng.sample(colours, rng.randint(2, 5))]

    def painted(picture: Floats, dark: tuple[int, ...], light: tuple[int, ...]) -> str:
        share = picture[..., :3].max(axis=2, keepdims=True) / 255
        return encoded(np.dstack([np.array(dark) * (1 - share) + np.array(light) * share, picture[..., 3]]))

    made = [replace(entry, small=painted(each, *ink)) for ink in inks for entry, each in zip(tiles, pixels)]
    return rng.choice([in_a_grid(made, len(tiles)), packed(made, rng)])


def with_copies(sample: Sample, rng: random.Random) -> Sample:
    tiles, highlight = some_tiles(sample, rng), highlighter(rng)
    named = tiles if tiles[0].name and rng.random() < 0.6 else numbered(tiles, rng)
    mark, scale = rng.choice(MARKS), rng.choice([1, 1, 1, 1, 1, 1.1, 0.6])

    def copy(entry: Entry) -> Entry:
        stem, dot, extension = entry.name.partition(".")
        name, size = mark.format(stem) + dot + extension, [max(round(side * scale), 1) for side in entry.size]
        return replace(entry, name=name, size=size, small=highlight(entry.small), is_tile=False)

    copies = [copy(entry) for entry in named]
    in_pairs = [entry for pair in zip(named, copies) for entry in pair]
    return rng.choice(
        [
            in_a_grid(named + copies, len(tiles)),
            rng.choice(
                [in_a_grid(in_pairs, 2), in_a_grid(in_pairs, 2), packed(named + copies, rng), packed(in_pairs, rng)]
            ),
            by_name("folder", named + copies),
        ]
    )


def moved(small: str | None, rng: random.Random) -> str:
    """As another frame of an animation."""
    turn, shift = rng.uniform(-9, 9) * rng.choice([0, 0.5, 1]), (rng.uniform(-1, 1), rng.uniform(-1, 1))
    # Pillow moves by fractions of a pixel, though its types say otherwise.
    return encoded(picture_of(small).rotate(turn, Image.Resampling.BILINEAR, translate=shift))  # type: ignore[arg-type]


def with_many_copies(sample: Sample, rng: random.Random) -> Sample:
    """A sheet with several states of each tile, in a row or in a column."""
    tiles, highlights = some_tiles(sample, rng)[:12], [highlighter(rng) for _ in range(rng.choice([2, 2, 3, 4]))]
    states = [tiles] + [[replace(tile, small=each(tile.small), is_tile=False) for tile in tiles] for each in highlights]
    if rng.random() < 0.5:
        return in_a_grid([entry for state in states for entry in state], len(tiles))
    return in_a_grid([entry for tile in zip(*states) for entry in tile], len(states))


def with_states(sample: Sample, rng: random.Random) -> Sample:
    """Each tile with a few more frames, whose names end differently."""
    tiles, (first, later) = some_tiles(sample, rng)[:20], rng.choice(STATES)
    tiles = tiles if tiles[0].name and rng.random() < 0.6 else numbered(tiles, rng)
    count, is_animated, made = rng.choice([1, 1, 2, 3, 5]) if "#" in later else 1, rng.random() < 0.5, []
    highlights = [highlighter(rng) for _ in range(count)]
    for tile in tiles:
        stem, dot, extension = tile.name.partition(".")
        made.append(replace(tile, name=first.format(stem) + dot + extension))
        for frame, highlight in enumerate(highlights, 2):
            name = later.format(stem).replace("#", str(frame)) + dot + extension
            small = moved(tile.small, rng) if is_animated else highlight(tile.small)
            made.append(replace(tile, name=name, small=small, is_tile=False))
    return by_name(rng.choice(["folder", "atlas"]), made)
