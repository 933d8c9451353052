"""The icons skin: a lantern festival over tiled roofs, and a canal town asleep under the stars."""

from random import Random

from buildings import Style, bridge, hall, lantern, pagoda, roof, sampan, storey
from fauna import CAT
from figures import curve, line, moved, oval, points, profile, rim, stroke
from flora import crown, hedge, willow
from heavens import cumulus, halo, milky_way, moon, sky, stars, stratus
from raster import Picture, Ramp, ramp
from terrain import glitter, hill, karst, water

NIGHT = ramp("100e30 16143e 1c1a4e 24225e 2e2a6e 3c347e 4e3e8a 664a92 82589a")
SLATE = ramp("0c0a22 181836 24284e 343e6c 4c5c90 7484b4")
HAZE = [NIGHT[6], *ramp("322c6c 3a3478 484084")]
GOLD = ramp("b8682c e89c38 ffcc58 fff0b0")
PAPER = ramp("6a1434 a82034 dc3c34 f87438 ffb04c")
TIMBER = ramp("240e26 4e1a30")
PLASTER = ramp("4a2c4c 74404e")
MOON = ramp("d8b880 f0d8a0 fff0b0")
STARS = [NIGHT[6], 0x9C98D8, GOLD[3]]
BLOSSOM = ramp("3c2058 6a3070 a04c88 d878a0 f8b4c0")

NEAR = Style(SLATE, PLASTER, TIMBER, GOLD[:3])
MIDDLE = Style(SLATE[1:5], [NIGHT[3], NIGHT[5]], [SLATE[1]], GOLD[:3])
DISTANT = Style([NIGHT[2], NIGHT[3], NIGHT[4], NIGHT[6]], [NIGHT[4], NIGHT[5]], [NIGHT[3]], [NIGHT[8], GOLD[0]])


def street(
    picture: Picture, rng: Random, bases: str, height: int, style: Style, trees: Ramp, calm: range = range(0)
) -> None:
    """A row of houses along a line, some with their lamps out, with trees between them.

    Houses at the columns of `calm` stay low and dim, so that they do not compete with a menu.
    """
    ground = profile(bases)
    dark = Style(style.roof, style.wall, style.timber, [style.roof[0]])
    dim = Style(style.roof, style.wall, style.timber, style.window[:1])
    for x, y in ground.items():
        picture.box(x, y - 3, 1, height * 5, style.roof[0])
    x = min(ground)
    while x in ground:
        half, base = int(height * rng.uniform(1.1, 1.9)), ground[x] + rng.randint(-height // 3, height // 4)
        if rng.random() < 0.5:
            crown(picture, rng, x - half - 4, base - height * 1.2, height * 1.2, height, trees)
        hall(picture, x, base, half, height, (dim if x in calm else style) if rng.random() < 0.7 else dark)
        if rng.random() < 0.22 and x not in calm:
            hall(picture, x, base - int(height * 1.7), half * 2 // 3, height - 2, style)
        x += half * 2 + height + rng.randint(0, height)


def garland(picture: Picture, knots: str, columns: range, radius: int) -> None:
    cord = profile(knots)
    picture.fill(line(curve(points(knots))), SLATE[0])
    for x in columns:
        halo(picture, x, cord[x] + radius + 5, (radius * 2,), NIGHT)
    for n, x in enumerate(columns):
        paper = [PAPER[1], *GOLD] if n % 2 else PAPER
        lantern(picture, x, cord[x], radius, paper, GOLD[:3:2], SLATE[0])


def sky_lanterns(picture: Picture, places: str, colours: Ramp) -> None:
    sprites = (".aaa. abbba abbba abcba .bcb. .aca.", "aba aba .c.", "a b")
    for n, (x, y) in enumerate(points(places)):
        picture.stamp(int(x), int(y), sprites[n % 3], dict(zip("abc", colours, strict=True)))


def plum_branch(picture: Picture, rng: Random, twigs: tuple[tuple[str, float], ...]) -> None:
    paths = [curve(points(knots)) for knots, _ in twigs]
    wood = set().union(*(stroke(path, width, 1.6) for path, (_, width) in zip(paths, twigs, strict=True)))
    picture.fill(wood, SLATE[0])
    picture.fill(rim(wood, 0, -1), PLASTER[0])
    for step in range(3):
        inks = {"p": BLOSSOM[step + 2], "d": BLOSSOM[step + 1], "y": GOLD[step]}
        for x, y in (spot for path in paths for spot in path[4:] if rng.random() < 0.75 - step * 0.12):
            sprite = rng.choice(("..pp.. ppppdp ppyypp .pydd. .pd.pd", ".p. pyp dpd", "pp pd"))
            picture.stamp(int(x) + rng.randint(-9, 4), int(y) + rng.randint(-8, 4), sprite, inks)


def paint_title() -> Picture:
    picture, rng = Picture.scene(), Random(5)
    sky(picture, NIGHT, -50, 262)
    milky_way(picture, rng, (120, 200), (460, -60), NIGHT, STARS)
    stars(picture, rng, 800, 210, STARS)
    halo(picture, 556, 84, (68, 50), NIGHT)
    moon(picture, 556, 84, 35, MOON)
    stratus(picture, rng, 596, 116, 130, [NIGHT[6], NIGHT[8], STARS[1]], -1)
    stratus(picture, rng, 470, 134, 100, [NIGHT[6], NIGHT[7], NIGHT[8]], -1)
    for x, width, height in ((190, 260, 62), (450, 220, 46), (680, 200, 60)):
        cumulus(picture, rng, x, 222, width, height, NIGHT[5:])
    picture.end_sky()
    for x, top in ((-30, 180), (70, 186), (170, 192), (262, 210), (392, 208), (480, 190), (590, 180), (690, 186)):
        karst(picture, x, top, 256, 42, HAZE)
    sky_lanterns(
        picture, "150,150 172,128 196,160 470,164 452,142 436,176 620,160 500,160 132,176", GOLD[:2] + GOLD[3:]
    )
    street(picture, rng, "-80,256 320,262 720,256", 7, DISTANT, NIGHT[2:5])
    street(picture, rng, "-86,276 320,284 720,276", 9, DISTANT, NIGHT[2:5])
    pagoda(picture, 536, 290, 22, 5, Style(SLATE[1:], PLASTER, TIMBER, GOLD[:3]))
    street(picture, rng, "-80,298 130,308 320,320 520,318 720,304", 13, MIDDLE, SLATE[1:4], range(170, 570))
    for x, y in ((156, 308), (486, 312), (604, 304)):
        crown(picture, rng, x, y, 32, 22, BLOSSOM, 0.42)
    street(picture, rng, "-84,350 150,352 320,368 500,354 720,350", 19, NEAR, SLATE[:4], range(170, 470))

    storey(picture, 6, 268, 84, 54, NEAR)
    roof(picture, 6, 268, 122, 34, 66, SLATE)
    storey(picture, 6, 186, 62, 46, NEAR)
    roof(picture, 6, 186, 100, 46, 44, SLATE)
    for x, y, radius in ((94, 178, 10), (116, 262, 11)):
        lantern(picture, x, y, radius, PAPER, GOLD[:3:2], SLATE[0])
    for x, eave, half, height, ridge in ((320, 430, 190, 44, 140), (20, 372, 170, 48, 104), (630, 372, 180, 52, 110)):
        storey(picture, x, eave, half - 36, 56, NEAR)
        roof(picture, x, eave, half, height, ridge, SLATE)
    cat = {(550 + i, 298 + j) for j, row in enumerate(CAT.split()) for i, mark in enumerate(row) if mark != "."}
    picture.fill(moved(cat, 0, -1) | moved(cat, -1, 0) | moved(cat, 1, 0) | moved(cat, 0, 1), SLATE[0])
    picture.stamp(550, 298, CAT, {"x": GOLD[1], "e": SLATE[0]})
    picture.fill(rim(cat, -2, 1), GOLD[0])
    picture.fill(rim(cat, 1, -1), GOLD[2])
    garland(picture, "-80,26 0,48 80,42 150,4 200,-60", range(-62, 150, 40), 12)
    twigs = (("720,-6 650,10 596,8 548,24 500,18", 9), ("654,10 628,36 604,48 590,70", 5), ("596,8 566,-8 520,-14", 4))
    plum_branch(picture, rng, (*twigs, ("720,60 680,66 640,60 622,76", 5)))
    return picture


def paint_board() -> Picture:
    picture, rng = Picture.scene(), Random(11)
    lamp = ramp("6a4058 9c6050 c08850")
    pale = ramp("8078a8 9c94bc b4acc8")
    houses = Style(SLATE[1:5], [NIGHT[4], NIGHT[5]], [SLATE[1]], lamp)
    distant = Style(DISTANT.roof, DISTANT.wall, DISTANT.timber, [NIGHT[7], lamp[0]])
    green = ramp("101830 162440 1e3450 28465c")

    sky(picture, NIGHT[:8], -80, 226, (240, 12))
    starlight = [NIGHT[5], NIGHT[8], pale[1]]
    milky_way(picture, rng, (60, 170), (420, -60), NIGHT, starlight)
    stars(picture, rng, 480, 180, starlight)
    halo(picture, 384, 70, (36,), NIGHT)
    crescent = oval(384, 70, 19.4, 19.4) - oval(392, 64, 16.4, 16.4)
    picture.fill(crescent, pale[1])
    picture.fill(rim(crescent, -2, 2), pale[2])
    picture.fill(rim(crescent, 1, -1), pale[0])
    for x, y, width in ((420, 98, 130), (120, 118, 150), (600, 60, 170)):
        stratus(picture, rng, x, y, width, [NIGHT[5], NIGHT[6], NIGHT[7]], -1)
    for x, top in ((-30, 150), (70, 146), (170, 164), (290, 178), (380, 156), (480, 142), (590, 150), (690, 146)):
        karst(picture, x, top, 226, 42, [NIGHT[5], *HAZE[1:]])
    sky_lanterns(picture, "214,128 238,108 256,140 300,120 196,150 278,92", lamp)
    ridge = hill(picture, "-80,220 100,218 240,234 340,226 410,212 500,220 720,224", NIGHT[2:4], 20)
    pagoda(picture, 412, 214, 14, 5, houses)
    hedge(picture, rng, ridge, range(-76, 716, 7), 6, NIGHT[2:5])
    street(picture, rng, "-80,240 240,246 720,240", 8, distant, NIGHT[2:5])
    street(picture, rng, "-80,262 150,264", 15, houses, green)
    street(picture, rng, "346,264 720,262", 15, houses, green)
    for x in picture.columns():
        for y in range(264, 274):
            if not 184 < x < 300:
                picture.put(x, y, SLATE[3 if y == 264 else 1 if y % 3 == 0 or (x + y // 3 * 5) % 10 == 0 else 2])
    bridge(picture, 242, 274, 78, 30, [SLATE[2], SLATE[3], SLATE[4]])
    for x in (188, 224, 260, 296):
        top = 232 if 200 < x < 280 else 246
        picture.box(x + 4, top - 8, 1, 14, SLATE[1])
        picture.box(x, top - 8, 4, 1, SLATE[1])
        lantern(picture, x, top - 8, 3, lamp, lamp[:1], SLATE[1])
    mirror = dict.fromkeys([*SLATE[:3], *green, *NIGHT[2:4]], NIGHT[2]) | dict.fromkeys(SLATE[3:], NIGHT[3])
    water(picture, 274, NIGHT[3:6], mirror | {lamp[1]: lamp[0], lamp[2]: lamp[1]} | dict.fromkeys(HAZE, NIGHT[3]))
    glitter(picture, rng, 384, 304, 400, 18, [NIGHT[5], NIGHT[6], pale[0]])
    sampan(picture, 170, 330, [SLATE[0], SLATE[3], SLATE[4]], lamp)
    for x, y in ((290, 336), (318, 322), (264, 350), (338, 346)):
        picture.stamp(x, y, "...c... .b.c.b. abbcbba .aaaaa. ....... ..aaa..", dict(zip("abc", lamp, strict=True)))
    willow(picture, rng, range(-80, 124, 5), green)
    return picture
