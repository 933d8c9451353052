"""Trees and bushes, built from clumps of leaves so that they shade as volumes and keep a leafy edge."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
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
        share = (tier / tiers) ** 1.15
        hem = y - height + height * 0.92 * share
        half, drop = height * 0.27 * share * rng.uniform(0.85, 1.12), height / tiers * (1 + share)
        apex = (x, max(y - height - 2, hem - drop))
        count = max(1, int(half / 3.2))
        for n in sorted(range(-count, count + 1), key=lambda n: -abs(n)):
            u = n / count
            tip = (x + u * half, hem + (1 - u * u) * drop * 0.14 + rng.uniform(-0.1, 0.1) * drop)
            waist, girth = (x + u * half * 0.55, hem - drop * 0.24), 1.1 + height / 45 * share**0.7
            bough = polygon([apex, (waist[0] - girth, waist[1] + u * -2), tip, (waist[0] + girth, waist[1] + u * 2)])
            bough |= line([apex, waist, tip])
            picture.fill(moved(bough, 0, 1 + height // 70), colours[0])
            for px, py in bough:
                needles = 0.12 * noise((px - u * py) / 1.8, py / 4.5)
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


def blade(x: float, y: float, angle: float, length: float) -> Shape:
    """A long, pointed leaf."""
    dx, dy = math.cos(angle) * length, math.sin(angle) * length
    waist_x, waist_y, tip = x + dx * 0.4, y + dy * 0.4, (x + dx, y + dy + length * 0.12)
    return polygon(
        [(x, y), (waist_x - dy * 0.14, waist_y + dx * 0.14), tip, (waist_x + dy * 0.14, waist_y - dx * 0.14)]
    )


def bamboo(picture: Picture, rng: Random, x: int, y: int, lean: int, width: int, colours: Ramp) -> None:
    """A jointed cane from row `y` out through the top of the picture, with sprays of leaves at its upper joints."""
    joints, gap = [], width * 3 + 8
    for py in range(y, picture.top - 30, -1):
        left, along = x + round(lean * ((y - py) / 360) ** 2), (y - py + x) % gap
        for n in range(-1, width + 1):
            light = 0 if n in (-1, width) or along == 0 else 1.0 - 1.1 * abs(n / width - 0.28) + 0.3 * (along == 1)
            picture.put(left + n, py, tone(colours, light - 0.2 * (along > gap - 3)))
        if along == 0 and py < 170:
            joints.append((left + width // 2, py))
    for jx, jy in joints:
        for side in (-1, 1):
            if rng.random() < 0.25 + (170 - jy) / 190:
                tip = (jx + side * rng.uniform(14, 40), jy - rng.uniform(4, 18))
                picture.fill(line(curve([(jx, jy), ((jx + tip[0]) / 2, tip[1] + 2), tip])), colours[0])
                for spread in (1.5, 0.9, 0.35, -0.2):
                    angle = math.pi / 2 - side * (math.pi / 2 - spread - rng.uniform(-0.2, 0.2))
                    leaf = blade(*tip, angle, rng.uniform(17, 26))
                    picture.fill(moved(leaf, 0, 1), colours[0])
                    picture.fill(leaf, colours[-2 - (spread > 0.5)])
                    picture.fill(rim(leaf, 0, -1), colours[-1 - (spread > 0.5)])


def fern(picture: Picture, rng: Random, x: int, y: int, size: int, colours: Ramp) -> None:
    """Arching, saw-edged fronds. The colours are the outline, the shaded side, the lit side and the midrib."""
    for lean in (0.1, -0.42, 0.55, -0.95, 1.05):
        tall = size * (1 - 0.55 * abs(lean)) * rng.uniform(0.9, 1.1)
        spine = curve([(x, y), (x + lean * size * 0.42, y - tall * 0.8), (x + lean * size, y - tall)], 5)
        halves = []
        for side in (-1, 1) if lean < 0 else (1, -1):
            edge = []
            for n, ((px, py), (qx, qy)) in enumerate(pairwise(spine)):
                angle = math.atan2(qy - py, qx - px) + side * 1.1
                reach = size * 0.17 * math.sin((n + 0.6) / len(spine) * math.pi)
                edge += [(px + math.cos(angle) * reach * k, py + math.sin(angle) * reach * k) for k in (0.4, 1)]
            halves.append(polygon([*edge, *reversed(spine)]))
        picture.fill(grown(halves[0] | halves[1]), colours[0])
        picture.fill(halves[0], colours[1])
        picture.fill(halves[1], colours[2])
        picture.fill(line(spine), colours[3])


def willow(picture: Picture, rng: Random, span: range, colours: Ramp) -> None:
    """Withies hanging into the picture from above, longest at the left of `span`."""
    for layer in range(len(colours) - 1):
        for x in rng.sample(span, len(span) * 2 // 3):
            length = (
                (90 + 190 * (span.stop - x) / (span.stop - span.start)) * rng.uniform(0.6, 1.1) * (1 - layer * 0.14)
            )
            for n in range(0, int(length), 4):
                px, py = x + round(14 * (n / 200) ** 2 + 2 * noise(n / 40, x)), picture.top + n
                inks = {"s": colours[layer], "x": colours[layer + 1]}
                picture.stamp(px, py, "sx.. sxx. s.xx s..x", inks, flip=n % 8 == 0)
