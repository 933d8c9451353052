"""Ground: mountains, hills, meadows, paths, rocks and water."""

import math
from collections.abc import Mapping
from random import Random

from figures import Shape, curve, grown, line, noise, oval, points, polygon, profile, rim, rough
from raster import Colour, Picture, Ramp, dithered, tone

TUFTS = ("x...x .x.x. .x.x.", "..x.. x.x.x .xxx.", "x.. .x.x .xx.", "...x x.x. .xx.", "x.x .x.")


def karst(picture: Picture, x: int, top: int, base: int, width: int, colours: Ramp) -> None:
    """A limestone peak with lesser towers at its shoulders. colours[0] is the mist; the rest is the rock's ramp."""
    rng = Random(x)
    side = rng.choice((-1, 1))
    for offset, tall, wide in (
        (side * 0.55, 0.8, 0.7),
        (0, 1, 0.9),
        (-side * 0.62, 0.58, 0.7),
        (side * 0.9, 0.42, 0.7),
    ):
        summit = base - (base - top) * tall * (rng.uniform(0.88, 1.05) if offset else 1)
        _tower(picture, x + offset * width, summit, base, width * wide, rng.uniform(-0.25, 0.25), colours)


def _tower(picture: Picture, x: float, top: float, base: int, width: float, skew: float, colours: Ramp) -> None:
    for px in range(int(x - width * 2), int(x + width * 2)):
        u = (px - x + 3 * noise(px / 6, x)) / width * (1 + (skew if px > x else -skew))
        rise = 0.45 * math.exp(-(abs(u * 2) ** 3)) + 0.55 * math.exp(-(abs(u * 0.95) ** 1.8))
        crest = round(base - (base - top) * rise + 1.3 * noise(px / 2.2, x))
        for py in range(crest, base + 30 if rise > 0.04 else crest):
            across = (px - x) / (width * 0.28 + 0.4 * max(0, py - top))
            gully = rough(across * 2.4 + x, py / 15) + 0.3 * noise(px / 3, py / 2.2)
            if base - py < 10 + 5 * noise(px / 30, py / 2.5) + 3 * ((px + py) & 1):
                picture.put(px, py, colours[0])
            else:
                picture.put(px, py, tone(colours[1:], 0.44 - 0.45 * across + 0.5 * gully))


def alp(picture: Picture, x: int, top: int, base: int, slope: float, rock: Ramp, snow: Ramp, snowline: int) -> None:
    """A sharp peak. Spurs fan out from the summit, each with a lit and a shaded face. rock[0] is the mist."""
    reach = int((base - top) / slope) + 20
    for px in range(x - reach, x + reach):
        away = abs(px - x)
        crest = round(top + away * slope + min(away, 22) * 0.55 * rough(px / 24, x))
        for py in range(crest, base + 20):
            fall = py - top + 6
            fan = (px - x + min(fall, 40) * 0.22 * rough(py / 13, x + px / 60)) / fall * slope
            spur = rough(fan * 4.2 + x, py / 46)
            light = 0.5 - 0.28 * math.tanh(fan * 30) + 0.62 * spur
            if py > base - 16 + 7 * noise(px / 34, py / 2.5) + 4 * ((px + py) & 1):
                picture.put(px, py, rock[0])
            else:
                snowy = py < snowline + 20 * rough(fan * 7 + x, py / 30) + 3 * noise(px / 2, py / 3)
                picture.put(px, py, tone(snow if snowy else rock[1:], light))


def hill(picture: Picture, knots: str, colours: Ramp, depth: int, grain: float = 1.0) -> dict[int, int]:
    """Fill below a skyline, lightest at the crest and darkest `depth` rows down. Returns the skyline.

    `grain` is the size of the grass blades that break up the edges between tones.
    """
    crest = profile(knots)
    for x, top in crest.items():
        facing = (crest.get(x - 12, top) - crest.get(x + 12, top)) / 24
        for y in range(top, picture.bottom):
            fall = (y - top) / depth
            if fall > 1.4:
                picture.put(x, y, colours[0])
                continue
            patches = 0.17 * noise(x / (30 * grain), y / (4 * grain)) + 0.05 * noise(x / 11, y / 2)
            blades = 0.03 * max(0, grain - 1) * (x * 7 % 5 - 2) * min(1, fall * 2)
            picture.put(
                x, y, tone(colours, 0.92 - 0.85 * fall + 0.5 * facing * max(0, 1 - fall * 2) + patches + blades)
            )
    return crest


def tufts(picture: Picture, rng: Random, count: int, top: int, colours: Ramp) -> None:
    """Scatter tufts over whatever is painted in `colours`, each one step off the ground it grows from."""
    for _ in range(count):
        x, y = rng.randrange(picture.left, picture.right), rng.randrange(top, picture.bottom)
        ground = picture.get(x, y)
        if ground in colours and noise(x / 40, y / 12) > -0.2:
            step = max(0, min(len(colours) - 1, colours.index(ground) + rng.choice((-1, 1))))
            picture.stamp(x - 2, y - 2, rng.choice(TUFTS), {"x": colours[step]})


def grass(picture: Picture, rng: Random, x: int, y: int, height: int, colours: Ramp) -> None:
    """A fan of long blades, the dark ones behind."""
    for n, colour in enumerate(colours):
        for _ in range(4):
            lean, tall = rng.uniform(-0.7, 0.7), height * rng.uniform(0.6, 1) * (1 - 0.14 * n)
            root = x + lean * 7
            blade = curve(
                [(root, y), (root + lean * tall * 0.25, y - tall * 0.6), (root + lean * tall * 0.7, y - tall)], 3
            )
            picture.fill(line(blade) | line([(bx + 1, by) for bx, by in blade[:4]]), colour)


def flowers(picture: Picture, rng: Random, x: int, y: int, count: int, colours: Ramp, large: bool = False) -> None:
    """A drift of flowers. The colours are the stem, the heart and the petals."""
    inks = dict(zip("shp", colours, strict=True))
    rows = ".pp.pp. .ppppp. ppphppp .pphpp. .pp.pp. ...s... .s.s... ..ss..." if large else ".p. php .p. .s."
    for _ in range(count):
        sprite = rows if rng.random() < 0.6 else ".p. php .p. .s." if large else "pp .s"
        picture.stamp(int(rng.gauss(x, 8 + count)), int(rng.gauss(y, 4)), sprite, inks)


def trail(picture: Picture, rng: Random, knots: str, width: int, colours: Ramp, verge: Colour) -> None:
    """An earth path that widens to `width` as it comes down the picture."""
    path = curve(points(knots), 120)
    top, bottom = path[0][1], path[-1][1]
    shape: Shape = set()
    for cx, cy in path:
        half = 3 + width / 2 * ((cy - top) / (bottom - top)) ** 1.15
        shape |= {(x, round(cy)) for x in range(int(cx - half), int(cx + half))}
    shape = {
        (x, y) for x, y in shape if (x + round(7 * noise(x / 9, y / 1.5)), y + round(2 * noise(x / 1.3, y))) in shape
    }
    picture.fill(grown(shape), verge)
    for x, y in shape:
        picture.put(x, y, tone(colours[1:], 0.66 + 0.4 * rough(x / 14, y / 4)))
    picture.fill(rim(shape, -2, -1), colours[0])
    for x, y in rng.sample(sorted(shape), len(shape) // 170):
        pebble = rng.choice(("dd", ".ll. dlld .dd.", "ddd", "l. dd"))
        picture.stamp(x, y, pebble, {"d": colours[0], "l": colours[-1]})


def rock(picture: Picture, rng: Random, x: int, y: int, size: int, colours: Ramp) -> None:
    """A faceted boulder standing on row `y`."""
    angles = [math.pi * (n + rng.uniform(-0.25, 0.25)) / 5 for n in range(6)]
    edge = [(x - math.cos(a) * size, y - 2 - math.sin(a) * size * rng.uniform(0.65, 0.9)) for a in angles]
    hub, foot = (x - size * 0.05, y - size * 0.42), (x + size * 0.2, y + 2)
    body = polygon([*edge, (x + size * 0.8, y + 1), foot, (x - size * 0.8, y + 1)])
    picture.fill(grown(body), colours[0])
    picture.fill(body, colours[1])
    picture.fill(polygon([edge[0], edge[1], hub, foot, (x - size * 0.8, y)]) & body, colours[2])
    cap = polygon([*edge[1:4], (x + size * 0.45, y - size * 0.55), hub]) & body
    picture.fill({p for p in cap if noise(p[0] / 3, p[1] / 1.5) > -0.6}, colours[3])
    picture.fill(line([hub, (x + size * 0.15, y - size * 0.25), foot]), colours[0])


def water(picture: Picture, shore: int, colours: Ramp, mirror: Mapping[Colour, Colour], squash: float = 1.0) -> None:
    """Reflect everything above `shore` through the table `mirror`; colours that it lacks become open water."""
    for y in range(shore, picture.bottom):
        near = (y - shore) / (picture.bottom - shore)
        for x in picture.columns():
            wave = noise(x / (12 + 26 * near), y / (0.9 + near))
            source_x = max(picture.left, min(picture.right - 1, x + round(wave * (2 + 9 * near))))
            seen = picture.get(source_x, max(picture.top, round(shore - 1 - (y - shore) * squash + wave * 4 * near)))
            colour = mirror.get(seen) if wave < 0.8 - 0.3 * near else None
            picture.put(x, y, dithered(colours, 1 - near * 1.2 + 0.14 * wave, x, y, 0) if colour is None else colour)


def glitter(picture: Picture, rng: Random, x: int, top: int, bottom: int, spread: int, colours: Ramp) -> None:
    """A column of dashes on water, brightest at its middle."""
    for y in range(top, bottom, 2):
        near = (y - top) / (bottom - top)
        for _ in range(2 if rng.random() > near else rng.randrange(2)):
            offset, length = rng.gauss(0, 0.5), rng.randint(3, 9 + int(9 * near))
            start = int(x + offset * spread * (0.5 + near) - length / 2)
            picture.box(start, y, length, 1, tone(colours, 1 - abs(offset) - 0.5 * near))


def shadow(picture: Picture, x: int, y: int, rx: int, ry: int, darker: Mapping[Colour, Colour]) -> None:
    """A dappled pool of shade."""
    pool = oval(x, y, rx * 1.3, ry * 1.3)
    picture.recolour(
        (p for p in pool if math.hypot((p[0] - x) / rx, (p[1] - y) / ry) + 0.45 * noise(p[0] / 6, p[1] / 1.8) < 0.9),
        darker,
    )
