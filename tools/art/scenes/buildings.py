"""Chinese architecture: sweeping roofs, halls, pagodas, a bridge and paper lanterns."""

import math
from dataclasses import dataclass
from itertools import pairwise

from figures import Point, Shape, curve, grown, line, oval, points, polygon, rim, stroke
from raster import Colour, Picture, Ramp, tone


@dataclass(frozen=True)
class Style:
    """Ramps for one building. Far buildings get short, hazy ones."""

    roof: Ramp
    wall: Ramp
    timber: Ramp
    window: Ramp


def roof(picture: Picture, x: int, eave: int, half: int, height: int, ridge: int, colours: Ramp) -> None:
    """A hipped roof with upturned corners. `half` and `ridge` are half its width at the eave and at the top."""
    lift, pitch = height * 0.42, 6 if height > 24 else 4 if height > 11 else 3
    shape: Shape = set()
    for dx in range(-half, half + 1):
        out = max(0, (abs(dx) - ridge) / (half - ridge))
        curl = lift * (abs(dx) / half) ** 6 * out
        top, hem = eave - height * (1 - out) ** 1.9 - curl - 1.5, eave - curl
        for y in range(round(top), round(hem) + 1):
            fall = max(0, min(1, (y - eave + height + curl) / height))
            spread = (ridge + (half - ridge) * (0.45 + 0.3 * fall * fall)) / (ridge + (half - ridge) * 0.75)
            rib = math.floor(dx / spread + 0.5) % pitch
            light = 0.36 + 0.22 * fall - 0.16 * dx / half + (-0.3 if rib == 0 else 0.2 if rib == 1 else 0)
            if pitch == 6 and (eave - y - round(curl)) % 5 == 4:
                light -= 0.18
            picture.put(x + dx, y, tone(colours, light))
            shape.add((x + dx, y))
        picture.box(x + dx, round(hem) + 1, 1, 1 + height // 14, colours[0])
        if pitch > 3 and dx % pitch in (1, 2):
            picture.box(x + dx, round(hem), 1, 2, colours[-1 if dx < 0 else -2])
    if height > 11:
        horn = height * 0.2
        top = eave - height - 1
        beam = stroke([(x - ridge, top), (x + ridge, top)], 2 + height / 12)
        for side in (-1, 1):
            hook = [(x + side * (ridge - 3), top), (x + side * (ridge + horn * 0.6), top - 1)]
            beam |= stroke(curve([*hook, (x + side * (ridge + horn), top - horn - 1)]), 2 + height / 12, 1.6)
        picture.fill(rim(shape, 0, -4), colours[0])
        picture.fill(rim(shape, 0, -3), colours[-3])
        picture.fill(rim(shape, 0, -1), colours[-1])
        picture.fill(grown(beam) & shape, colours[0])
        picture.fill(beam, colours[1])
        shape |= beam
    picture.fill({p for p in rim(shape, 0, -1) if p[0] <= x + ridge}, colours[-1])


def storey(picture: Picture, x: int, top: int, half: int, height: int, style: Style) -> None:
    """A timber-framed wall with a lattice window in each bay."""
    picture.box(x - half, top, half * 2 + 1, height, style.wall[-1])
    picture.box(x + half // 2, top, half - half // 2 + 1, height, style.wall[0])
    bays = max(1, round(half * 2 / max(7, height * 0.72)))
    post = 1 + height // 16
    edges = [x - half + round(n * (half * 2 + 1 - post) / bays) for n in range(bays + 1)]
    for left, right in pairwise(edges):
        margin = 1 + height // 14
        wide, tall = right - left - post - 2 * margin, max(2, int(height * 0.46))
        wx, wy = left + post + margin, top + int(height * 0.34)
        if height > 18:
            picture.box(wx - 1, wy - 1, wide + 2, tall + 2, style.timber[0])
        for j in range(tall):
            for i in range(wide):
                inset = min(i, wide - 1 - i)
                bar = height > 18 and (inset % 4 == 2 or j in (2, tall - 3))
                light = 1.05 - math.hypot((i + 0.5) / wide - 0.5, (j + 0.5) / tall - 0.6) * 1.3
                picture.put(wx + i, wy + j, style.timber[-1] if bar else tone(style.window, light))
    for left in edges:
        picture.box(left, top, post, height, style.timber[0])
        picture.box(left, top, max(1, post - 1), height, style.timber[-1])
    picture.box(x - half, top, half * 2 + 1, max(2, height // 5), style.timber[0])
    if height > 18:
        for px in range(x - half + 2, x + half - 3, 7):
            picture.stamp(px, top + height // 5 - 2, "xxxxx .xxx. ..x..", {"x": style.timber[-1]})


def hall(picture: Picture, x: int, base: int, half: int, height: int, style: Style) -> None:
    """One storey, `height` tall, under its roof."""
    storey(picture, x, base - height, half, height, style)
    overhang = max(4, int(height * 0.5))
    roof(picture, x, base - height, half + overhang, int(height * 0.9), max(2, half - overhang), style.roof)


def pagoda(picture: Picture, x: int, base: int, half: int, storeys: int, style: Style) -> None:
    rise = max(7, int(half * 0.72))
    cap = min(11, max(4, rise // 2))
    for n in range(storeys):
        width = round(half * (1 - 0.5 * n / storeys))
        storey(picture, x, base - rise, width, rise, style)
        last = n == storeys - 1
        tall = min(11, cap * 2) if last else cap
        roof(picture, x, base - rise, width + cap + 3, tall, 1 if last else width - 3, style.roof)
        base -= rise + tall
    picture.stamp(x - 2, base - 11, "..x.. ..x.. ..x.. .xxx. ..x.. .xxx. ..x.. xxxxx ..x.. .xxx.", {"x": style.roof[1]})


def bridge(picture: Picture, x: int, level: int, half: int, height: int, stone: Ramp) -> None:
    """A humped bridge of three stone arches, standing in water at row `level`."""
    deck = {dx: round(level - 4 - height * math.cos(dx / half * math.pi / 2) ** 1.4) for dx in range(1 - half, half)}
    arches = oval(x, level, half * 0.24, height * 0.8)
    for side in (-1, 1):
        arches |= oval(x + side * half * 0.48, level, half * 0.13, height * 0.42)
    body = {(x + dx, y) for dx, top in deck.items() for y in range(top, level)} - arches
    for px, py in body:
        joint = py % 4 == 0 or (px + py // 4 * 4) % 8 == 0
        picture.put(px, py, stone[0 if joint and (px // 5 + py // 3) % 3 else 1])
    picture.fill(grown(arches, 3) & body, stone[2])
    picture.fill(grown(arches) & body, stone[0])
    for dx, top in deck.items():
        picture.box(x + dx, top, 1, 2, stone[2])
        picture.put(x + dx, top + 2, stone[0])
        picture.put(x + dx, top - 4, stone[2])
        if dx % 9 == 0:
            picture.box(x + dx, top - 6, 2, 6, stone[1])


def lantern(picture: Picture, x: int, y: int, radius: int, paper: Ramp, trim: Ramp, cord: Colour) -> None:
    """A ribbed paper lantern, glowing from inside, hung from (x, y)."""
    ry, neck = radius * 0.84, max(1, radius // 2 - 1)
    cy = y + 3 + radius // 4 + round(ry)
    picture.fill(line([(x, y), (x, cy)]), cord)
    for px, py in oval(x, cy, radius + 0.4, ry + 0.4):
        u, v = (px - x) / (radius + 0.5), (py - cy) / (ry + 1)
        turn = u / math.sqrt(1 - v * v)
        rib = radius > 6 and any(abs(abs(turn) - at) * radius * math.sqrt(1 - v * v) < 0.5 for at in (0.26, 0.7))
        picture.put(px, py, tone(paper, 1.08 - 0.98 * math.hypot(u, v - 0.08) - 0.2 * rib))
    band = 1 + radius // 7
    for row in (cy - round(ry) - band + 1, cy + round(ry)):
        picture.box(x - neck, row, neck * 2 + 1, band, trim[0])
        picture.box(x - neck + 1, row, neck, band, trim[-1])
    tassel = cy + round(ry) + band
    picture.box(x, tassel, 1, radius // 2 + 1, trim[0])
    if radius > 6:
        for dx in (-1, 0, 1):
            picture.box(x + dx, tassel + radius // 3, 1, radius - abs(dx), paper[1 + (dx < 0)])
        picture.box(x - 1, tassel + radius // 3, 3, 2, trim[-1])


def sampan(picture: Picture, x: int, y: int, wood: Ramp, lamp: Ramp) -> None:
    """A covered boat with a boatman astern and a lamp at the bow, afloat on row `y`."""

    def placed(text: str) -> list[Point]:
        return [(x + px, y + py) for px, py in points(text)]

    for row, half in ((1, 21), (3, 16), (5, 9)):
        picture.box(x - half + row, y + row, half * 2, 1, wood[0])
    awning = polygon(placed("-9,-4 -8,-11 -4,-14 9,-14 13,-11 14,-4"))
    picture.fill(awning, wood[1])
    picture.fill({p for p in awning if p[0] % 4 == 0}, wood[0])
    picture.fill(rim(awning, 0, -1), wood[2])
    picture.fill(oval(x + 10, y - 6, 2.4, 5), lamp[0])
    hull = polygon(placed("-30,-9 -18,-5 16,-5 31,-10 26,-3 19,1 -20,1 -26,-3"))
    picture.fill(hull | line(placed("-12,-24 -35,3")) | line(placed("25,-8 26,-21 31,-22")), wood[0])
    picture.fill(rim(hull, 0, -1), wood[2])
    boatman = "....h.... ..hhhhh.. hhhhhhhhh ...xxx... ...xxx... ..xxxxxxx " + "..xxxx... " * 4 + "..x..x... " * 4
    picture.stamp(x - 23, y - 20, boatman, {"x": wood[0], "h": wood[2]})
    picture.stamp(x + 30, y - 21, ".a. aba bbb aba .a.", {"a": lamp[0], "b": lamp[-1]})
