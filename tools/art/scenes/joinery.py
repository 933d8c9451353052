"""Woodwork seen from close by: posts, beams, lattices, railings and tables. A wood ramp has six tones."""

from figures import Shape, grown, moved, noise, rim, slab
from raster import Picture, Ramp, dithered, tone

FRET = """
    xxxxxxxxxx x....x.... x....x.... x..xxxxx.. x..x...x.. xxxx...xxx x..x...x.. x..xxxxx.. x....x.... x....x....
"""


def post(picture: Picture, x: int, top: int, bottom: int, width: int, wood: Ramp) -> None:
    """A round column, lit from the left."""
    picture.box(x - 1, top, width + 2, bottom - top, wood[0])
    for px, py in slab(x, top, width, bottom - top):
        light = 0.88 - 1.0 * abs((px - x) / width - 0.24) + 0.06 * noise(px / 1.5, py / 30)
        picture.put(px, py, tone(wood, light))


def beam(picture: Picture, x: int, y: int, width: int, height: int, wood: Ramp) -> None:
    """A squared timber with its grain running across the picture."""
    body = slab(x, y, width, height)
    picture.fill(grown(body), wood[0])
    for px, py in body:
        picture.put(px, py, tone(wood, 0.46 + 0.16 * noise(px / 46, py / 1.4)))
    picture.fill(rim(body, 0, -1), wood[4])
    picture.fill(rim(body, 0, 1), wood[1])


def bars(picture: Picture, shape: Shape, wood: Ramp) -> None:
    """Thin bars, with a lit top edge and a shadow."""
    picture.fill(moved(shape, 1, 1), wood[0])
    picture.fill(shape, wood[2])
    picture.fill(rim(shape, 0, -1), wood[3])


def fretwork(area: Shape, scale: int) -> Shape:
    """A lattice of linked squares that fills `area`, with a frame round it. Its bars are `scale` pixels thick."""
    rows = FRET.split()
    left, top = min(x for x, _ in area), min(y for _, y in area)
    pattern = {(x, y) for x, y in area if rows[(y - top) // scale % 10][(x - left) // scale % 10] == "x"}
    return pattern.union(*(rim(area, dx, dy) for dx in (-scale, scale) for dy in (-scale, scale)))


def planks(picture: Picture, top: int, wood: Ramp) -> None:
    """A floor from row `top` down, whose boards run away towards the middle of the view."""
    for y in range(top, picture.bottom):
        spread = 26 + (y - top) * 0.2
        for x in picture.columns():
            board, across = divmod((x - 320) / spread, 1)
            light = 0.41 + 0.04 * noise(board * 3.7) + 0.13 * noise(board * 9 + across * 15, y / 44)
            light += min(0, (y - top - 10) / 50)
            picture.put(x, y, wood[0] if across * spread < 1 else dithered(wood, light, x, y, 0))


def table(picture: Picture, x: int, y: int, width: int, depth: int, height: int, wood: Ramp) -> Shape:
    """A table whose top starts at row `y` and narrows towards the back. Returns the top."""
    front = y + depth
    for left in (x + 8, x + width - 18):
        post(picture, left, front, front + height, 10, wood[:5])
    bars(picture, fretwork(slab(x + 19, front + 7, width - 38, 11), 1), wood)
    top = {(px, py) for py in range(y, front) for px in range(x + (front - py) // 2, x + width - (front - py) // 2)}
    picture.fill(grown(top), wood[0])
    for px, py in top:
        picture.put(px, py, tone(wood, 0.68 + 0.13 * noise(px / 50, py / 1.3)))
    beam(picture, x, front, width, 7, wood)
    picture.box(x, front - 1, width, 1, wood[5])
    return top
