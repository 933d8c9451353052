"""What the path is made of: earth, planks, flagstones and steps."""

import math
from collections.abc import Sequence
from itertools import pairwise

from figures import Point, Shape, curve, grown, line, moved, noise, oval, rim, stroke
from raster import Colour, Pixel, Ramp
from stage import Stage


def ribbon(path: Sequence[Point], half: float) -> dict[Pixel, tuple[float, float]]:
    """For each pixel of a square-ended band, how far along the path it lies, and how far to its right."""
    band: dict[Pixel, tuple[float, float]] = {}
    gaps: dict[Pixel, float] = {}
    walked, total = 0.0, sum(math.dist(a, b) for a, b in pairwise(path))
    for (ax, ay), (bx, by) in pairwise(path):
        length = math.dist((ax, ay), (bx, by))
        dx, dy = (bx - ax) / length, (by - ay) / length
        for x, y in stroke([(ax, ay), (bx, by)], half * 2):
            along, across = (x - ax) * dx + (y - ay) * dy, (y - ay) * dx - (x - ax) * dy
            gap = math.hypot(across, max(0, -along, along - length))
            if 0 <= walked + along <= total and gap < gaps.get((x, y), math.inf):
                band[x, y], gaps[x, y] = (walked + along, across), gap
        walked += length
    return band


def road(stage: Stage, colours: Ramp, verge: Colour, within: Shape | None = None) -> Shape:
    """The route as trodden earth, wider at each stop. The colours are the edge, the grit and the earth."""
    route, picture = stage.route, stage.picture
    shape = stroke(route.walk, 14) | stroke(route.side_track, 6) | route.clearings(17.4, 13.4)
    shape = {(x, y) for x, y in grown(shape) if (x + round(1.2 * noise(y / 4, x / 9)), y) in shape}
    area = grown(shape, 2) if within is None else grown(shape, 2) & within
    picture.fill(area, verge)
    picture.fill(shape & area, colours[2])
    picture.fill(rim(shape, -2, -2) & area, colours[1])
    picture.fill((grown(shape) - shape) & area, colours[0])
    for x, y in route.walk:
        if (spot := (round(x) + stage.rng.randint(-4, 2), round(y) + stage.rng.randint(-3, 3))) in area:
            picture.stamp(*spot, stage.rng.choice(("xx", "xxx", "xx... ..... ...xx")), {"x": colours[1]})
    return shape


def planks(stage: Stage, path: Sequence[Point], half: float, wood: Ramp, drop: int = 5) -> None:
    """Boards laid across a path, casting a shadow `drop` below. The wood has four steps, outline first."""
    picture, band = stage.picture, ribbon(path, half)
    deck = {p for p, (along, across) in band.items() if abs(across) < half - (along // 5 % 3 == 1)}
    stage.shade(moved(grown(deck), 1, drop))
    picture.fill(grown(deck | moved(deck, 0, 2)), wood[0])
    picture.fill(moved(deck, 0, 2), wood[1])
    for p in deck:
        along = band[p][0]
        picture.put(*p, wood[1] if along % 5 < 1 else wood[2] if along // 5 % 3 == 2 else wood[3])


def handrail(stage: Stage, path: Sequence[Point], drop: int, wood: Ramp) -> None:
    """A post at each point, `drop` below the path, and a rail between them."""
    picture = stage.picture
    rail = line(curve([(x, y + drop - 4) for x, y in path]))
    picture.fill(grown(rail), wood[0])
    picture.fill(rail, wood[3])
    inks = dict(zip("0123", wood, strict=True))
    for x, y in path:
        picture.stamp(round(x) - 2, round(y) + drop - 8, ".00. 0330 " + "0320 " * 6 + "0210 .00.", inks)


def bridge(stage: Stage, path: Sequence[Point], wood: Ramp, rails: Ramp) -> None:
    planks(stage, curve(path), 9.5, wood, 7)
    for drop in (-8, 12):
        handrail(stage, path, drop, rails)


def flagstones(stage: Stage, path: Sequence[Point], half: float, stone: Ramp) -> None:
    """Pave a path. The stone has four steps, outline first."""
    band = ribbon(path, half)
    stage.picture.fill(grown(set(band)) | moved(set(band), 0, 2), stone[0])
    stage.picture.fill(moved(set(band), 0, 1), stone[1])
    for p, (along, across) in band.items():
        joint = along % 8 < 1 or abs(across - (2 if along // 8 % 2 else -2)) < 0.5
        stage.picture.put(*p, stone[2 if joint else 3])


def stairs(stage: Stage, foot: Pixel, head: Pixel, half: int, stone: Ramp) -> None:
    """A flight of level steps between two kerbs, with stone as for `flagstones`."""
    picture = stage.picture
    for y in range(head[1], foot[1] + 1):
        row = (y - head[1]) % 5
        x = round(head[0] + (foot[0] - head[0]) * (y - row + 2 - head[1]) / (foot[1] - head[1]))
        picture.box(x - half - 3, y, half * 2 + 7, 1, stone[0])
        picture.box(x - half - 2, y, half * 2 + 5, 1, stone[2 if row < 4 else 1])
        picture.box(x - half, y, half * 2 + 1, 1, stone[(2, 3, 3, 1, 0)[row]])


def landing(stage: Stage, x: int, y: int, colours: Ramp) -> None:
    """A round floor under a stop, with colours as for `flagstones`."""
    floor = oval(x, y + 1, 15.4, 11.4)
    stage.picture.fill(grown(floor | moved(floor, 0, 2)), colours[0])
    stage.picture.fill(moved(floor, 0, 2), colours[1])
    stage.picture.fill(floor, colours[3])
    stage.picture.fill(oval(x, y + 1, 13.4, 9.4) - oval(x, y + 1, 12.4, 8.4), colours[2])
