"""Made sets that show each tile again: in the frames of an animation, or just as it was."""

import math
import random
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from answers import SIDE
from copies import highlighter
from PIL import Image, ImageOps
from samples import Entry, Sample, by_name, encoded, in_a_grid, numbered, packed, picture_of, some_tiles

MOTIONS = ["wobble", "wobble", "spin", "shrink", "squash", "blink", "blink", "walk", "walk", "flash"]
INKS = [(255, 50, 40), (60, 220, 60), (60, 120, 255), (255, 220, 40), (200, 70, 255), (255, 140, 20), (60, 230, 230)]


def transformed(
    picture: Image.Image, turn: float, scale: tuple[float, float], shift: tuple[float, float]
) -> Image.Image:
    """Turned by so many degrees, and scaled, about the middle."""
    cos, sin, middle = math.cos(math.radians(turn)), math.sin(math.radians(turn)), SIDE / 2
    a, b, d, e = cos / scale[0], sin / scale[0], -sin / scale[1], cos / scale[1]
    matrix = (a, b, middle * (1 - a - b) + shift[0], d, e, middle * (1 - d - e) + shift[1])
    return picture.transform(picture.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def animator(frames: int, rng: random.Random) -> Callable[[str | None, int], str]:
    """One of the ways in which games bring a tile to life."""
    motion, strength = rng.choice(MOTIONS), rng.uniform(0.3, 1)
    flashes = [highlighter(rng) for _ in range(frames)]

    def animate(small: str | None, frame: int) -> str:
        first, age = picture_of(small), frame / frames
        picture, swing = first.copy(), [strength * rng.uniform(-1, 1) for _ in range(3)]
        is_cut_out = np.asarray(first)[..., 3].mean() < 200
        if motion == "flash" and frames <= 4:
            return flashes[frame](small)
        if motion == "spin" and is_cut_out:
            return encoded(transformed(first, 0, (max(abs(math.cos(math.pi * age)), 0.3), 1), (0, 0)))
        if motion == "shrink":
            return encoded(transformed(first, 0, (1 - 0.8 * strength * age,) * 2, (0, 0)))
        if motion == "squash" and is_cut_out:
            return encoded(transformed(first, 0, (1 + swing[0] / 5, 1 - swing[0] / 5), (0, 2 * swing[1])))
        if motion == "wobble" and is_cut_out:
            return encoded(transformed(first, 16 * swing[0], (1, 1), (2 * swing[1], 2 * swing[2])))
        part = (0, SIDE // 2, SIDE, SIDE) if motion == "walk" and is_cut_out else (6, 7, SIDE - 6, SIDE - 10)
        picture.paste(transformed(first, 25 * swing[0], (1, 1), (3 * swing[1], 2 * swing[2])).crop(part), part)
        return encoded(ImageOps.mirror(picture) if motion == "walk" and frame // 3 % 2 else picture)

    return animate


def in_colours(tile: Entry, rng: random.Random) -> list[Entry]:
    """One shape in several colours, as marbles and balloons are."""
    pixels = np.asarray(picture_of(tile.small), np.float32)
    light = 0.25 + 0.75 * pixels[..., :3].max(axis=2, keepdims=True) / 255
    inks = rng.sample(INKS, rng.randint(5, len(INKS)))
    return [replace(tile, small=encoded(np.dstack([light * ink, pixels[..., 3]]))) for ink in inks]


def animated(sample: Sample, rng: random.Random) -> Sample:
    """With an animation in each row, column, run or block of cells."""
    tiles = sample.those(True)
    tiles = rng.sample(tiles, min(len(tiles), rng.choice([5, 6, 8, 8, 12])))
    tiles = in_colours(tiles[0], rng) if rng.random() < 0.2 else tiles
    frames = rng.choice([2, 2, 3, 3, 4, 4, 5, 7, 12, 12, 20])
    animate = animator(frames, rng)
    runs = [
        [tile] + [replace(tile, small=animate(tile.small, frame), is_tile=False) for frame in range(1, frames)]
        for tile in tiles
    ]
    in_runs, way = [entry for run in runs for entry in run], rng.random()
    if frames == 12 and len(tiles) % 4 == 0:
        rows = [(four, row) for four in range(0, len(tiles), 4) for row in range(0, 12, 3)]
        return in_a_grid([e for four, row in rows for run in runs[four : four + 4] for e in run[row : row + 3]], 12)
    if way < 0.5:
        return in_a_grid(in_runs, frames * rng.choice([1, 1, 1, 2, 3]))
    if way < 0.7:
        return in_a_grid([entry for frame in zip(*runs) for entry in frame], len(tiles))
    if way < 0.85:
        runs = [run[: rng.randint(1, frames)] for run in runs]
        return packed([entry for run in runs for entry in run], rng)
    return by_name(rng.choice(["folder", "atlas"]), numbered(in_runs, rng))


def with_repeats(sample: Sample, rng: random.Random) -> Sample:
    """With some tiles again further on, a little out of place, as on a slot machine's reel."""
    tiles = some_tiles(sample, rng)
    made, reach = (
        list(tiles),
        rng.choice([0.1, 0.3, 1.5] if np.asarray(picture_of(tiles[0].small))[0, 0, 3] < 99 else [0.1]),
    )
    for tile in rng.choices(tiles, k=rng.choice([3, len(tiles) // 2, len(tiles), len(tiles)])):
        shift = (rng.uniform(-reach, reach), rng.uniform(-reach, reach))
        shift = (round(shift[0]), round(shift[1])) if reach > 1 and rng.random() < 0.5 else shift
        again = replace(tile, small=encoded(transformed(picture_of(tile.small), 0, (1, 1), shift)), is_tile=False)
        made.insert(rng.randint(made.index(tile) + 1, len(made)), again)
    return packed(made, rng)
