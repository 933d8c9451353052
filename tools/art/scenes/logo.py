"""The logo and the window icon: raised tiles bearing 连连看, a link line and a ribbon."""

import math

from figures import Shape, curve, grown, line, moved, oval, points, polygon, rim, slab, stroke
from raster import CLEAR, Picture, Ramp, dithered, ramp

INK, WHITE = ramp("2a1230 ffffff")
CREAM = ramp("b88462 dfb482 f3dba8 fdefc8 fffae6")
JADE = ramp("124a4c 1a7a58 35ab62")
RED = ramp("6e1634 a81e38 dc3438 f66a4a ffa878")
BLUE = ramp("1a2460 20429a 2a6cd0 48a0ec 96dcfa")
GOLD = ramp("b85418 f29a1e ffd83c fff7a8")

# Strokes in writing order on a 56-unit square: the path, then its width at each end. A "~" marks a curve.
LIAN = (
    ("22,7.5 52,7.5", 6, 6),
    ("~33,1.5 29.5,11 25,23", 7, 6),
    ("25,23.5 50,23.5", 6, 6),
    ("22,35.5 53,35.5", 6, 6),
    ("40.5,16.5 40.5,42", 6, 6),
    ("~5,4 8.5,7 11,11", 7, 8.4),
    ("3,23 11,23 11,43", 7, 7),
    ("~11.5,43 7,47 3,51", 7, 6.4),
    ("~11.5,43 17,48.5 25,50.8 38,51 53,51", 7, 7),
)
KAN = (
    ("~47,2 36,3.4 22,4 9,4", 5.6, 5),
    ("10,12 46,12", 5, 5),
    ("3,20 53,20", 5, 5),
    ("~26,5 23,16 16,29 9,37 2.5,42", 7, 6.4),
    ("20,30 20,54", 7, 7),
    ("19,29 46,29", 5, 5),
    ("46,30 46,54", 7, 7),
    ("20,37 46,37", 4.6, 4.6),
    ("20,45 46,45", 4.6, 4.6),
    ("20,53 46,53", 5, 5),
)
LETTERS = {
    "L": "###...... " * 8 + "######### " * 3,
    "I": "####### " * 2 + "..###.. " * 7 + "####### " * 2,
    "A": "...#####... ..#######.. .####.####. ###.....### ###.....### ###.....### ########### ########### "
    + "###.....### " * 3,
    "N": "###.....### ####....### #####...### ######..### #######.### ###.####### ###..###### ###...##### "
    "###....#### ###.....### ###.....###",
    "K": "###....#### ###...####. ###..####.. ###.####... #######.... ######..... #######.... ###.####... "
    "###..####.. ###...####. ###....####",
}
RIBBON_HALF = 103
SPARKLE = "....y.... ....y.... ....w.... ...ywy... yywwwwwyy ...ywy... ....w.... ....y.... ....y...."
GLINT = "..y.. ..w.. ywwwy ..w.. ..y.."

Strokes = tuple[tuple[str, float, float], ...]


def character(strokes: Strokes, x: float, y: float, scale: float = 1.0) -> Shape:
    shape: Shape = set()
    for text, start, end in strokes:
        path = [(x + px * scale, y + py * scale) for px, py in points(text.lstrip("~"))]
        if text[0] != "~":
            # Centre straight strokes on the pixel grid, or their edges come out ragged.
            offset = 0.5 * (round(start * scale) % 2 == 0)
            path = [(round(px - offset) + offset, round(py - offset) + offset) for px, py in path]
        shape |= stroke(curve(path) if text[0] == "~" else path, start * scale, end * scale)
    # Drop one-pixel bumps left where a tapering brush grazes a row.
    return {(px, py) for px, py in shape if (px - 1, py) in shape or (px + 1, py) in shape}


def enamel(picture: Picture, shape: Shape, colours: Ramp) -> None:
    """Paint a character as glossy raised enamel."""
    top, bottom = min(y for _, y in shape), max(y for _, y in shape)
    picture.fill(moved(shape, 1, 2), CREAM[1])
    picture.fill(moved(shape, 0, 1) | moved(shape, 1, 1), colours[0])
    picture.fill(shape, colours[2])
    picture.fill(rim(shape, 0, 1) | rim(shape, 1, 0), colours[1])
    lit = rim(shape, 0, -1) - rim(shape, 1, 0)
    picture.fill(lit | {p for p in moved(lit, 0, 1) & shape if p[1] < (top + bottom) / 2}, colours[3])
    picture.fill(lit & rim(shape, -2, 0), colours[4])


def tile(picture: Picture, x: int, y: int, width: int, height: int, depth: int, outline: int) -> None:
    """An ivory face on a jade back, seen from a little below and to the right."""
    face = slab(x, y, width, height, 8)
    layers = [moved(face, (n * 2 + 1) // 3, n) for n in range(depth + 1)]
    picture.fill(grown(set().union(*layers), outline), INK)
    for n in range(depth, 0, -1):
        side, front = (JADE[0], JADE[1]) if n == depth else (JADE[1], JADE[2]) if n > depth / 2 else CREAM[:2]
        for px, py in layers[n]:
            picture.put(px, py, side if px - x - width > py - y - height - 2 else front)
    for px, py in face:
        light = 1.05 - 0.4 * (px - x) / width - 0.65 * (py - y) / height
        picture.put(px, py, dithered(CREAM[2:], light + 0.08, px, py, 0.2))
    picture.fill(rim(face, 2, 2), CREAM[2])
    picture.fill(rim(face, 0, 1) | rim(face, 1, 0), CREAM[4])
    picture.fill(rim(face, -2, -2), WHITE)


def ribbon_tails(picture: Picture, centre: int, top: int) -> None:
    for side in (-1, 1):
        outline = points("-8,-6 16,-6 28,-8 41,-12 33,0 42,8 28,11 16,12.5 -8,12.5")
        tail = polygon([(centre + side * (RIBBON_HALF + dx), top + dy) for dx, dy in outline])
        picture.fill(grown(tail, 2), INK)
        picture.fill(tail, RED[1])
        picture.fill({(x, y) for x, y in tail if abs(x - centre) + (x + y) % 2 * 4 > RIBBON_HALF + 22}, RED[2])
        picture.fill(rim(tail, 0, -1) | rim(tail, 0, 1), GOLD[1])
        picture.fill({p for p in tail if abs(p[0] - centre) < RIBBON_HALF + 6}, RED[0])


def ribbon(picture: Picture, centre: int, top: int) -> None:
    half, height = RIBBON_HALF, 18

    def sag(x: int) -> int:
        # Level under the lettering, so that the letters share a baseline.
        return 2 - max(0, abs(x - centre) - 82) // 8

    rows = [GOLD[2], RED[3], *[RED[2]] * 10, *[RED[1]] * 5, GOLD[1]]
    band = {(x, top + sag(x) + n): rows[n] for x in range(centre - half, centre + half + 1) for n in range(height)}
    picture.fill(grown(set(band), 2), INK)
    for (x, y), colour in band.items():
        picture.put(x, y, colour)
    word = [LETTERS[letter].split() for letter in "LIANLIANKAN"]
    x = centre - (sum(len(glyph[0]) + 4 for glyph in word) - 4) // 2
    for glyph in word:
        y = top + 3 + sag(x + 5)
        shape = {(x + i, y + j) for j, row in enumerate(glyph) for i, mark in enumerate(row) if mark == "#"}
        shape |= moved(shape, 1, 0)
        picture.fill(grown(shape | moved(shape, 0, 1)), RED[0])
        for px, py in shape:
            picture.put(px, py, WHITE if py - y < 5 else GOLD[3] if py - y < 8 else GOLD[2])
        x += len(glyph[0]) + 4
    for side in (-1, 1):
        picture.stamp(centre + side * (half - 10) - 2, top + 7, GLINT, {"y": GOLD[1], "w": GOLD[3]})


def link(picture: Picture, route: str) -> None:
    """A beam of light with a flash where it meets each tile."""
    path = points(route)
    beam, cores = stroke(path, 3.2), set()
    for x, y in (path[0], path[-1]):
        rays = [(n * math.pi / 8, (10.4, 3.6, 7.4, 3.6)[n % 4]) for n in range(16)]
        beam |= polygon([(x + math.cos(a) * reach, y + math.sin(a) * reach * 0.72) for a, reach in rays])
        cores |= oval(x, y, 2.4, 2.4) | line([(x - 5, y), (x + 5, y)]) | line([(x, y), (x, y + 3)])
    picture.fill({p for p in grown(beam, 2) if picture.get(*p) == CLEAR}, INK)
    picture.fill(grown(beam), GOLD[0])
    picture.fill(grown(stroke(path, 3.2)), GOLD[1])
    picture.fill(beam, GOLD[2])
    picture.fill(line(path) | cores, WHITE)


def sparkle(picture: Picture, x: int, y: int, rows: str) -> None:
    shape = {(x + i, y + j) for j, row in enumerate(rows.split()) for i, mark in enumerate(row) if mark != "."}
    picture.fill(grown(shape), INK)
    picture.stamp(x, y, rows, {"y": GOLD[2], "w": WHITE})


def paint_logo() -> Picture:
    picture = Picture(296, 104)
    ribbon_tails(picture, 148, 82)
    for x, y, strokes, colours in ((29, 13, LIAN, RED), (110, 16, LIAN, RED), (191, 10, KAN, BLUE)):
        tile(picture, x, y, 71, 66, 7, 2)
        enamel(picture, character(strokes, x + 7, y + 5), colours)
    ribbon(picture, 148, 82)
    link(picture, "55,13 55,3 136,3 136,16")
    for x, y, rows in ((13, 12, SPARKLE), (18, 30, GLINT), (274, 24, SPARKLE), (270, 8, GLINT), (168, 5, GLINT)):
        sparkle(picture, x, y, rows)
    return picture


def paint_icon() -> Picture:
    picture = Picture(64, 64)
    tile(picture, 2, 2, 56, 54, 6, 2)
    enamel(picture, character(LIAN, 7, 6.22, 0.78), RED)
    return picture
