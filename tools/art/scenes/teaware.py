"""What stands on a teahouse table or hangs above it."""

import math

from fauna import Pose
from figures import curve, grown, line, model, noise, oval, points, rim, slab, stroke
from raster import Colour, Picture, Ramp, tone

CUP = """
    ...ooooooooooo... .oo33333333333oo. o33ttttttttttt32o o333ttttttttt221o o333333333322221o .obbbbbbbbbbbbbo.
    .o3333333322221o. .o33b33b33b22b1o. ..o33333322211o.. ...o333222211o... .oooo1111111oooo. o333ooooooooo221o
    .oo33333222221oo. ...ooooooooooo...
"""
SONGBIRD = """
    ...oooo.......... ..o1111o......... .o1wo111o........ bb1oo111o........ .o2221111oo...... .o22221w111o.....
    .o2222111111oooo. ..o2222o1111111oo ...o2222oooooooo. ....ooooo........ .....b.b.........
"""
TILE_FACES = (
    "...r... ...r... rrrrrrr r..r..r r..r..r rrrrrrr ...r... ...r... ...r...",
    "....... ..bbb.. .b...b. b..r..b b.rrr.b b..r..b .b...b. ..bbb.. .......",
    ".gg.gg. .gg.gg. .gg.gg. .gg.gg. ....... .gg.gg. .gg.gg. .gg.gg. .gg.gg.",
    "bb..... bb..... ....... ..rr... ..rr... ....... ....gg. ....gg. .......",
)


def teapot(picture: Picture, pose: Pose, glaze: Ramp, pattern: Colour, ink: Colour) -> None:
    """A round pot with a band of waves at its shoulder and a flower on its side."""
    model(picture, pose.limb("17,-27 28,-29 32,-20 27,-11 18,-8", 4.4, 3.6), glaze, 2, ink)
    model(picture, pose.limb("-17,-11 -26,-15 -29,-25 -35,-31", 10, 3.6), glaze, 3, ink)
    model(picture, pose.limb("-11,-1 11,-1", 4, 4), glaze[:2], 2, ink)
    body = pose.spot("0,-18", 22, 16.4)
    model(picture, body, glaze, 10, ink)
    shoulder = [(dx, -28 + 3 * math.cos(dx / 14) + 1.2 * math.sin(dx)) for dx in range(-19, 20)]
    picture.fill(line([(pose.x + dx * pose.scale, pose.y + dy * pose.scale) for dx, dy in shoulder]) & body, pattern)
    picture.fill(pose.spot("0,-18 4,-15 2,-10 -2,-10 -4,-15", 2, 2), pattern)
    picture.fill(pose.spot("0,-14", 1.2, 1.2), glaze[-1])
    for side in (-1, 1):
        picture.fill(pose.limb(f"{side * 8},-12 {side * 12},-13 {side * 15},-17", 3, 1), pattern)
    model(picture, pose.blob("-11,-32 -7,-37 7,-37 11,-32 0,-31"), glaze, 3, ink)
    model(picture, pose.spot("0,-40", 3, 2.4), [pattern], 1, ink)


def cup(picture: Picture, x: int, y: int, glaze: Ramp, pattern: Colour, tea: Colour, ink: Colour) -> None:
    """A full cup on its saucer, standing on row `y`."""
    picture.stamp(x - 8, y - 13, CUP, dict(zip("123", glaze[-3:], strict=True)) | {"b": pattern, "t": tea, "o": ink})


def steam(picture: Picture, x: int, y: int, height: int, colour: Colour) -> None:
    """A wisp that sways as it rises and thins to a dither."""
    path = [(x + math.sin(n / 5) * (1 + n / 9), y - n) for n in range(height)]
    wisp = stroke(path, 1.6, 4)
    picture.fill({(px, py) for px, py in wisp if y - py < height * 0.5 or (px + py) & 1}, colour)


def steamer(picture: Picture, x: int, y: int, cane: Ramp, dough: Ramp, ink: Colour) -> None:
    """Two bamboo baskets, the upper one open on three buns."""
    for base in (y - 6, y - 17):
        drum = oval(x, base, 25.4, 6.4) | slab(x - 25, base - 10, 51, 10)
        picture.fill(grown(drum | oval(x, base - 10, 25.4, 6.4)), ink)
        for px, py in drum:
            picture.put(px, py, tone(cane, 0.95 - abs(px - x + 10) / 42 + 0.14 * noise(px / 9, py)))
        picture.fill(rim(drum, 0, 3) - rim(drum, 0, 2), cane[0])
    picture.fill(oval(x, y - 27, 25.4, 6.4), cane[-1])
    picture.fill(oval(x, y - 27, 22.4, 4.4), cane[0])
    for dx, dy in ((0, -34), (-11, -30), (11, -30)):
        model(picture, oval(x + dx, y + dy, 9.4, 6.4) | oval(x + dx, y + dy - 5, 3, 3), dough, 4, cane[0])
        picture.stamp(x + dx - 4, y + dy - 5, "...x.x... ..x.x.x.. .x..x..x. x...x...x", {"x": dough[0]})


def tiles(picture: Picture, x: int, y: int, ivory: Ramp, paints: Ramp, ink: Colour) -> None:
    """A row of mahjong tiles standing on row `y`. The paints are red, green and blue."""
    inks = dict(zip("rgb", paints, strict=True))
    for n, face in enumerate(TILE_FACES):
        left = x + n * 12
        picture.fill(grown(slab(left, y - 19, 11, 19)), ink)
        picture.box(left, y - 19, 11, 2, inks["g"])
        picture.box(left, y - 17, 11, 17, ivory[-2])
        picture.box(left, y - 15, 11, 14, ivory[-1])
        picture.stamp(left + 2, y - 13, face, inks)


def birdcage(picture: Picture, x: int, y: int, cane: Ramp, feathers: Ramp, ink: Colour) -> None:
    """A domed cage whose top is at (x, y), on a cord 34 pixels long."""
    picture.box(x, y - 34, 1, 34, ink)
    picture.box(x - 19, y + 40, 39, 2, cane[0])
    picture.stamp(x - 7, y + 29, SONGBIRD, {"1": feathers[0], "2": feathers[1], "w": cane[-1], "b": cane[1], "o": ink})
    for reach in (-20, -16, -10, 10, 16, 20):
        rib = curve(points(f"{x},{y} {x + reach * 0.7},{y + 6} {x + reach},{y + 20} {x + reach},{y + 52}"))
        picture.fill(line(rib), cane[0])
    picture.box(x - 20, y + 20, 41, 1, cane[0])
    model(picture, slab(x - 22, y + 51, 45, 5, 1) | oval(x, y, 4, 2.4), cane, 2, ink)
