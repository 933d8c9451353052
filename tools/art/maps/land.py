"""The lie of the land: turf, cliffs and water."""

import math
from functools import cache
from random import Random

from figures import Shape, curve, grown, moved, noise, points, polygon, rim
from raster import Colour, Ramp, tone
from stage import Stage, lattice

WAVES = ("xx..xx ..xx..", "xxxx", ".xxx. x...x")
STONE_WIDTH, STONE_HEIGHT, STONES = 13, 19, 5


def region(knots: str, ragged: float = 0) -> Shape:
    """The inside of a smooth loop through the knots, whose edge wanders by up to `ragged` pixels."""
    loop = points(knots)
    edge = curve([loop[-1], *loop, *loop[:2]], 16)[16:-16]
    return polygon([(x + ragged * noise(x / 15, y / 9), y + ragged * noise(x / 13 + 40, y / 15)) for x, y in edge])


def tufted(shape: Shape) -> Shape:
    """A shape whose upper and lower edges break into blades of grass."""
    return {(x, y + (0, 0, 1, 2, 2, 1)[x % 6]) for x, y in shape}


def dapple(stage: Stage, ground: Colour, colour: Colour, level: float, seed: int) -> None:
    """Patches of a second colour on the ground. The higher the level, the fewer."""
    picture = stage.picture
    patches = {(x, y) for x in range(60, 740) for y in range(50, 430) if noise(x / 52 + seed, y / 27 + seed) > level}
    picture.recolour(tufted(patches), {ground: colour})


def sprinkle(stage: Stage, count: int, rows: str, inks: dict[str, Colour], soil: Ramp, drift: int = 1) -> None:
    """Flat details, such as tufts and flowers, in drifts of a few."""
    for x, y in stage.anywhere(count):
        for dx, dy in ((0, 0), (8, 3), (-6, 5), (3, 9), (13, -3))[:drift]:
            corners = [(x + dx + i, y + dy + j) for i in (-1, 5) for j in (-1, 4)]
            if all(stage.picture.get(*p) in soil and p not in stage.kept for p in corners):
                stage.picture.stamp(x + dx, y + dy, rows, inks)


@cache
def _stonework(x: int, y: int) -> float:
    """Brightness in a repeating wall of tall, rounded stones."""
    found = []
    for i in range(x // STONE_WIDTH - 1, x // STONE_WIDTH + 2):
        for j in range(y // STONE_HEIGHT - 2, y // STONE_HEIGHT + 2):
            rng = Random(i % STONES * 7 + j % STONES)
            u = x / STONE_WIDTH - i - rng.uniform(0.25, 0.75)
            v = y / STONE_HEIGHT - j - rng.uniform(0.2, 0.8) - i % STONES % 2 * 0.5
            found.append((math.hypot(u, v), u, v))
    (near, u, v), (second, _, _) = sorted(found)[:2]
    return 0.14 if second - near < 0.09 else 0.6 - 0.5 * u - 0.22 * v


def plateau(stage: Stage, top: Shape, height: int, rock: Ramp, turf: Ramp) -> Shape:
    """Raise ground on a cliff, and return the cliff's face.

    rock[0] is the outline. The turf is the overhang, the ground and its lit edge.
    """
    picture = stage.picture
    depth = {(x, y + n): n for x, y in sorted(rim(top, 0, 1), key=lambda p: p[1]) for n in range(1, height + 1)}
    face = depth.keys() - top
    stage.shade(moved(face, 3, 4) - face)
    picture.fill(grown(face | top), rock[0])
    for x, y in face:
        light = _stonework(x % (STONE_WIDTH * STONES), y % (STONE_HEIGHT * STONES))
        overhang = (2, 3, 4, 4, 3, 2, 1)[x % 7] if height > 10 else 1
        if depth[x, y] <= overhang:
            picture.put(x, y, turf[0])
        else:
            picture.put(x, y, tone(rock[1:], light - 0.4 * (depth[x, y] <= overhang + 2)))
    picture.fill(top, turf[1])
    picture.fill(rim(top, 0, 2) | rim(top, -1, -1), turf[2])
    return face


def pool(stage: Stage, shape: Shape, water: Ramp, bank: Ramp) -> None:
    """Water sunk below its banks. The water runs from deep to foam, and the bank is an outline and an earth."""
    picture = stage.picture
    stage.shade(grown(shape, 3) - shape)
    picture.fill(grown(shape), bank[0])
    picture.fill(shape, bank[1])
    surface = shape - rim(shape, 0, -4)
    edge = grown(surface) - surface
    picture.fill(surface, water[1])
    picture.fill(grown(surface - grown(edge, 18), 6), water[0])
    picture.fill(surface & grown(edge, 4), water[2])
    picture.fill(surface & grown(edge), water[3])
    open_water = surface - grown(edge, 5)
    for x, y in lattice(0, 0, 800, 480, 19, 9):
        if (x, y) in open_water and (x + 6, y) in open_water and stage.rng.random() < 0.6:
            picture.stamp(x, y, stage.rng.choice(WAVES), {"x": water[2]})
    stage.kept |= surface - grown(edge, 6)


def waterfall(stage: Stage, x: int, top: int, bottom: int, half: int, water: Ramp) -> None:
    """A fall of water, with a ramp as for `pool`."""
    picture = stage.picture
    for dx in range(-half, half + 1):
        lip = top + round(2 * (1 - (dx / half) ** 2))
        for y in range(lip, bottom):
            fall = (y - lip) / (bottom - top)
            streak = 0.42 * noise((x + dx) // 2 * 1.7, y / 11) + 1.5 * abs(fall - 0.42) ** 1.5
            picture.put(x + dx, y, water[0] if abs(dx) == half else tone(water[1:], 0.3 + streak))
    for n, dx in enumerate(range(-half - 6, half + 1, 5)):
        foam = "..xxx.. .xxxxx. xxxxxxx xxxxxxx oxxxxxo .ooooo."
        picture.stamp(x + dx, bottom - 4 + n % 2 * 3, foam, {"x": water[3], "o": water[2]})
    stage.kept |= {(x + dx, y) for dx in range(-half, half) for y in range(top, bottom)}
