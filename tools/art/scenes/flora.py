"""Trees and bushes, built from clumps of leaves so that they shade as volumes and keep a leafy edge."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from figures import Shape, curve, grown, inflate, line, moved, noise, oval, points, polygon, rim, stroke
from raster import Colour, Picture, Ramp, tone


def _leaves(*sprites: str) -> list[Shape]:
    return [
        {(i - len(row) // 2, j - 1) for j, row in enumerate(s.split()) for i, mark in enumerate(row) if mark == "x"}
        for s in sprites
    ]


# Leaves for the left, middle and right of a clump, at three distances.
FAR = _leaves(".xx xx.", "xxx .x.", "xx. .xx")
MIDDLE = _leaves("..xxx .xxxx xxx..", ".xx. xxxx .xx. .x..", "xxx.. xxxx. ..xxx")
NEAR = _leaves(
    "...xxxx .xxxxxx .xxxxx. xxxxx.. xx.....",
    ".xxx. xxxxx xxxxx .xxxx .xxx. ..x..",
    "xxxx... xxxxxx. .xxxxx. ..xxxxx .....xx",
)


def clump(
    picture: Picture, rng: Random, x: float, y: float, radius: float, colours: Ramp, leaves: list[Shape], light: float
) -> None:
    """A dome of leaves. Lower leaves go down first, so that the lit ones above overlap them like shingles."""
    picture.fill(oval(x, y + 1, radius, radius * 0.76), tone(colours, light - 0.42))
    placed = []
    for _ in range(int(radius * radius * 4.2 / len(leaves[0])) + 3):
        angle, away = rng.uniform(0, math.tau), math.sqrt(rng.random())
        u, v = math.cos(angle) * away, math.sin(angle) * away
        lit = light + 0.3 * (-0.5 * u - 0.95 * v) + 0.16 * (0.6 - away * away) + rng.uniform(-0.02, 0.02)
        placed.append((lit, u, v))
    for lit, u, v in sorted(placed):
        side = u + rng.uniform(-0.35, 0.35)
        leaf = moved(leaves[(side > -0.2) + (side > 0.2)], round(x + u * radius), round(y + v * radius * 0.78))
        if leaves is NEAR and rng.random() < 0.25:
            picture.fill(moved(leaf, 0, 1), tone(colours, lit - 1 / len(colours)))
        picture.fill(leaf, tone(colours, lit))


def crown(
    picture: Picture, rng: Random, x: float, y: float, rx: float, ry: float, colours: Ramp, light: float = 0.5
) -> None:
    """A mass of clumps, with leaves sized to suit it."""
    leaves = NEAR if rx > 44 else MIDDLE if rx > 20 else FAR
    size = min(20, max(3, min(rx, ry * 1.3) * 0.42))
    count = max(4, int(rx * ry / size**2 * 2.1))
    picture.fill(oval(x, y + ry * 0.08, max(2, rx - size * 0.6), max(2, ry - size * 0.6)), tone(colours, light - 0.45))
    spots, turn = [], rng.uniform(0, math.tau)
    for n in range(count):
        away, angle = math.sqrt((n + 0.5) / count) * rng.uniform(0.9, 1.1), turn + n * 2.4
        spots.append((math.cos(angle) * away, math.sin(angle) * away))
    for u, v in sorted(spots, key=lambda s: -s[1] * 0.6 - math.hypot(*s)):
        cx, cy = x + u * (rx - size * 0.7), y + v * (ry - size * 0.6)
        clump(picture, rng, cx, cy, size * rng.uniform(0.8, 1.15), colours, leaves, light - 0.12 * u - 0.2 * v)


def trunk(picture: Picture, limbs: Sequence[tuple[str, float, float]], colours: Ramp, shade: int) -> None:
    """Limbs, each a path and its two widths, merged into one furrowed solid. colours[0] is the outline.

    Above row `shade` the wood lies in the shadow of its own leaves.
    """
    shape = set().union(*(stroke(curve(points(path)), start, end) for path, start, end in limbs))
    picture.fill(grown(shape), colours[0])
    for (x, y), light in inflate(shape, 12).items():
        light -= 0.3 * (y < shade + 16 * noise(x / 7, y / 6))
        grain = noise((x + 7 * noise(y / 26, x / 40)) / 2.1, y / 17)
        picture.put(x, y, tone(colours, light + 0.13 * grain - (0.22 if abs(grain + 0.2) < 0.09 else 0)))


def small_tree(picture: Picture, rng: Random, x: int, y: int, size: int, leaves: Ramp, bark: Ramp, fruit: Ramp) -> None:
    """An orchard tree in the distance, standing on row `y`. `fruit` is a shade and a highlight, or empty."""
    fork = (x + rng.uniform(-1, 1), y - size * 0.45)
    stem = stroke([(x, y), fork], size * 0.2 + 1, size * 0.14 + 1)
    for side in (-1, 1):
        stem |= stroke([fork, (x + side * size * 0.4, y - size)], size * 0.1 + 1)
    picture.fill(stem, bark[0])
    picture.fill(rim(stem, -1, 0), bark[-1])
    crown(picture, rng, x, y - size * 1.12, size, size * 0.76, leaves, 0.5)
    count = size // 2 if fruit else 0
    for n in range(count):
        away, angle = math.sqrt((n + 0.5) / count), n * 2.4 + x + rng.uniform(-0.3, 0.3)
        fx, fy = x + math.cos(angle) * away * size * 0.78, y - size * 1.08 + math.sin(angle) * away * size * 0.55
        sprite = ".ld. lldd dddd .dd." if size > 22 else "ld dd"
        picture.stamp(round(fx) - 1, round(fy) - 1, sprite, {"d": fruit[0], "l": fruit[1]})


def hedge(picture: Picture, rng: Random, crest: Mapping[int, int], span: range, size: int, colours: Ramp) -> None:
    """Woodland along a skyline, at the columns of `span`."""
    for x in rng.sample(span, len(span)):
        radius = size * rng.uniform(0.6, 1.2)
        clump(picture, rng, x + rng.uniform(-2, 2), crest[x] - radius * rng.uniform(0, 0.7), radius, colours, FAR, 0.5)


def fir(picture: Picture, rng: Random, x: int, y: int, height: int, colours: Ramp) -> None:
    """A conifer: drooping, ragged tiers painted from the ground up, each shading the one below."""
    tiers = max(3, int(height**0.5 * 0.95))
    picture.box(x - height // 60, y - height // 4, 1 + height // 30, height // 4 + 1, colours[0])
    for tier in range(tiers, 0, -1):
        hem = y - height + height * 0.9 * (tier / tiers) ** 1.15
        half, drop = height * 0.25 * (tier / tiers) ** 0.9 * rng.uniform(0.88, 1.1), height / tiers * 1.7
        apex = (x, max(y - height - 2, hem - drop))
        count = max(1, int(half / 3.2))
        for n in sorted(range(-count, count + 1), key=lambda n: -abs(n)):
            u = n / count
            tip = (x + u * half, hem + (1 - u * u) * drop * 0.14 + rng.uniform(-0.1, 0.1) * drop)
            waist, girth = (x + u * half * 0.55, hem - drop * 0.24), 1.2 + height / 55
            bough = polygon([apex, (waist[0] - girth, waist[1] + u * -2), tip, (waist[0] + girth, waist[1] + u * 2)])
            bough |= line([apex, waist, tip])
            picture.fill(moved(bough, 0, 1 + height // 70), colours[0])
            for px, py in bough:
                needles = 0.16 * noise((px - u * py) / 1.3, py / 3.5)
                picture.put(px, py, tone(colours, 0.6 - 0.3 * u + 0.75 * (py - tip[1]) / drop + needles))


def firs(picture: Picture, rng: Random, crest: Mapping[int, int], span: range, height: int, colours: Ramp) -> None:
    """A belt of conifers along a skyline."""
    for x in rng.sample(span, len(span)):
        tall = int(height * rng.uniform(0.65, 1.1) * (1 + 0.3 * noise(x / 40, height)))
        fir(picture, rng, x, crest[x] + rng.randint(2, 7), tall, colours)


def reeds(picture: Picture, rng: Random, x: int, y: int, height: int, stems: Ramp, head: Colour) -> None:
    for n in range(9):
        lean, tall, root = rng.uniform(-0.35, 0.35), height * rng.uniform(0.55, 1), x + rng.uniform(-8, 8)
        tip = (root + lean * tall * (0.5 if n % 3 == 0 else 1), y - tall)
        path = curve([(root, y), (root + lean * tall * 0.2, y - tall * 0.55), tip], 4)
        picture.fill(line(path) | moved(line(path[:5]), 1, 0), stems[n * len(stems) // 9])
        if n % 3 == 0:
            picture.fill(stroke([path[-2], (path[-2][0] - lean * 3, path[-2][1] + 6)], 3), head)
