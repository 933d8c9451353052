"""The animals skin: a forest lake in the morning, and the same lake by moonlight."""

from random import Random

from fauna import DUCK, DUCKLING, OWL, RABBIT, Pose, deer, panda
from figures import line, noise, oval, polygon, profile, rim
from flora import bamboo, crown, fern, fir, firs, reeds, trunk
from heavens import birds, cumulus, halo, moon, sky, stars, stratus
from raster import Picture, Ramp, ramp, shifted
from terrain import alp, flowers, glitter, grass, hill, rock, shadow, tufts, water

SKY = ramp("38a0b8 50b6c4 72cccc 9adcd2 c2ecd8 e4f6dc")
WHITE = ramp("8ca4b4 b4d0d8 dcecec fcfff4")
PEAK = ramp("a6d8cc 5896ac 6cacb8 8ac2c0")
FAR = ramp("4a9498 5ca8a0 78bca8")
MID = ramp("226468 2e7c70 469878 68b480")
LAKE = ramp("1c6878 248490 34a0a4 58bcb8")
LEAF = ramp("0c222c 123c3c 1a5a44 2a7c48 4ca04c 84c458 c4e47c")
WOOD = ramp("22182a 42282e 6a4034 9c5c38 cc8848 ecb870")
BLACK = [LEAF[0], *ramp("242a3c 3c485c")]
STONE = [LEAF[0], BLACK[2], 0x64788A, WHITE[0]]
RED, PINK, GOLD, CREAM = ramp("d83c40 f8a0ac ffd850 f8e4c0")
MUSHROOM = "...ooooo... .oorwrrroo. orrrrrrwrro orwrrrrrrdo odrrrwrrddo .ooddddddo. ...occbo... ...occbo... ...occbo..."
LOTUS = "....w.... .p.wwp.p. .wpwwppw. p.wwpww.p wwpwywpww .pppppp.."


def lily_pad(picture: Picture, x: int, y: int, radius: int, colours: Ramp) -> None:
    notch = polygon([(x, y), (x + radius * 0.3, y + radius), (x + radius * 1.4, y + radius)])
    pad = oval(x, y, radius + 0.4, radius * 0.36) - notch
    picture.fill({(px + 1, py + 1) for px, py in pad}, colours[0])
    picture.fill(pad, colours[1])
    picture.fill(rim(pad, -1, -1), colours[2])


def _lake(picture: Picture, rng: Random) -> None:
    sky(picture, SKY, -30, 220)
    for x, base, width, height in ((226, 134, 110, 24), (420, 130, 110, 26), (510, 74, 130, 34), (330, -16, 140, 30)):
        cumulus(picture, rng, x, base, width, height, [SKY[3], WHITE[1], *WHITE[2:]])
    picture.end_sky()
    snow = [PEAK[3], WHITE[1], WHITE[2], WHITE[3]]
    for x, top in ((20, 120), (640, 124), (340, 156), (236, 142), (410, 146), (150, 112), (496, 106)):
        alp(picture, x, top, 212, 0.82, PEAK, snow, 148)
    birds(picture, ((300, 128), (314, 134), (328, 126)), PEAK[1])
    ridge = hill(picture, "-80,190 100,196 220,212 330,220 440,212 560,196 720,190", FAR[:2], 30)
    firs(picture, rng, ridge, range(-78, 718, 5), 15, FAR)
    shore = hill(picture, "-80,216 100,220 200,228 270,235 380,235 450,228 560,218 720,214", MID[:3], 12)
    for start, end, height in ((190, 256, 20), (400, 460, 20), (-78, 196, 42), (456, 718, 42)):
        firs(picture, rng, shore, range(start, end, 9), height, MID)
    for x in (-40, 70, 128, 172, 478, 520, 590, 680):
        crown(picture, rng, x, 226, 17, 10, MID, 0.66)
    picture.tidy([*MID, *FAR])
    mirror = dict.fromkeys(MID[:2], LAKE[0]) | dict.fromkeys([*MID[2:], *FAR], LAKE[1]) | dict.fromkeys(PEAK, LAKE[2])
    water(picture, 235, LAKE[1:], mirror | dict.fromkeys([*WHITE[1:], *SKY[4:]], LAKE[3]), 1.3)
    picture.fill({(x, 235) for x in picture.columns() if noise(x / 13) > -0.2}, LAKE[3])
    glitter(picture, rng, 330, 240, 330, 110, [LAKE[3], SKY[2], SKY[3]])


def _banks(picture: Picture, rng: Random) -> None:
    for x, y, height in ((58, 282, 124), (-50, 280, 150), (690, 280, 150)):
        fir(picture, rng, x, y, height, LEAF[1:6])
    knots = "-80,268 40,272 120,286 172,312 214,352 270,384 380,386 436,350 478,310 530,286 620,274 720,270"
    edge = profile(knots)
    for x, y in edge.items():
        picture.box(x - 3, y - 1, 7, 3, LAKE[0])
    hill(picture, knots, LEAF[2:6], 90, 1.6)
    tufts(picture, rng, 900, 280, LEAF[2:6])
    for x, size in ((150, 11), (172, 15), (192, 9), (488, 12), (466, 15), (448, 8)):
        rock(picture, rng, x, edge[x] + 7, size, STONE)
    for x in (212, 432):
        reeds(picture, rng, x, edge[x] + 6, 40, LEAF[2:6], WOOD[2])
    for x, y, radius in ((246, 336, 12), (268, 349, 14), (232, 320, 8), (396, 346, 13), (412, 328, 9), (330, 370, 13)):
        lily_pad(picture, x, y, radius, [LAKE[0], LEAF[4], LEAF[5]])
    for x, y in ((262, 342), (390, 339)):
        picture.stamp(x, y, LOTUS, {"w": WHITE[3], "p": PINK, "y": GOLD})
    inks = {"o": LAKE[0], "1": WHITE[1], "2": WHITE[2], "3": WHITE[3], "b": WOOD[4], "y": GOLD}
    for x, width in ((338, 26), (324, 11), (310, 11), (296, 11)):
        picture.box(x - 3, 350, width, 1, SKY[3])
    picture.stamp(340, 339, DUCK, inks)
    for x in (323, 309, 295):
        picture.stamp(x, 345, DUCKLING, inks)


def _trees(picture: Picture, rng: Random) -> None:
    crown(picture, rng, 20, 40, 120, 70, LEAF[:4], 0.55)
    limbs = (
        ("14,318 22,260 16,190 24,110 16,30", 46, 30),
        ("24,296 42,318 66,326", 24, 4),
        ("6,296 -14,320 -40,326", 24, 4),
        ("22,160 54,138 88,135 122,124", 15, 4),
        ("22,104 56,70 96,44", 18, 9),
        ("16,130 -20,96 -60,76", 20, 10),
    )
    trunk(picture, limbs, [WOOD[0], WOOD[0], WOOD[1], WOOD[1], WOOD[2], WOOD[2], WOOD[3]], 104)
    for x, y, rx, ry in ((-44, 56, 60, 42), (94, 52, 58, 38), (22, 42, 66, 46), (104, -12, 66, 44), (-10, -34, 90, 50)):
        crown(picture, rng, x, y, rx, ry, LEAF, 0.6)
    crown(picture, rng, 122, 118, 21, 11, LEAF[1:], 0.5)
    picture.tidy(LEAF)
    inks = {"o": WOOD[0], "1": WOOD[2], "2": WOOD[3], "3": WOOD[4], "w": CREAM, "y": GOLD, "b": WOOD[4]}
    picture.stamp(68, 114, OWL, inks)
    for x, lean in ((584, -20), (622, -8), (664, 6), (704, -10)):
        bamboo(picture, rng, x, 300, lean, 6, LEAF[1:5])
        grass(picture, rng, x + 3, 303, 13, LEAF[2:5])
    for x, lean in ((606, -40), (636, -20), (684, -14)):
        bamboo(picture, rng, x, 316, lean, 9, [LEAF[1], *LEAF[3:]])
        grass(picture, rng, x + 4, 320, 17, LEAF[2:6])


def _animals(picture: Picture, rng: Random) -> None:
    darker = shifted(-1, LEAF[1:6])
    shadow(picture, 96, 326, 38, 6, darker)
    deer(picture, Pose(92, 326), WOOD[2:], [CREAM, WHITE[3]], WOOD[0])
    shadow(picture, 566, 340, 44, 8, darker)
    panda(picture, Pose(562, 340), WHITE, BLACK, [LEAF[1], *LEAF[4:]], PINK)
    shadow(picture, 152, 348, 12, 3, darker)
    picture.stamp(142, 332, RABBIT, {"o": LEAF[0], "1": WHITE[1], "2": WHITE[2], "3": WHITE[3], "p": PINK})
    for x, y in ((40, 330), (52, 336), (496, 338)):
        picture.stamp(x, y, MUSHROOM, {"o": WOOD[0], "r": RED, "d": WOOD[2], "w": WHITE[3], "c": CREAM, "b": WOOD[4]})
    for x, y in ((-40, 356), (684, 360), (20, 408), (120, 420), (630, 410), (530, 422)):
        crown(picture, rng, x, y, 58, 34, LEAF[:6], 0.46)
    for x, y in ((8, 366), (634, 368), (190, 396), (460, 396)):
        fern(picture, rng, x, y, 46, [LEAF[0], *LEAF[3:6]])
    for x in (*range(60, 220, 20), *range(446, 610, 20)):
        grass(picture, rng, x, 370 + rng.randint(-3, 4), 18, LEAF[2:6])
    for x, y in ((96, 346), (470, 350)):
        flowers(picture, rng, x, y, 6, [LEAF[2], GOLD, WHITE[3]], large=True)


def paint_title() -> Picture:
    picture = Picture.scene()
    for seed, layer in enumerate((_lake, _banks, _trees, _animals)):
        layer(picture, Random(seed))
    return picture


def paint_board() -> Picture:
    picture, rng = Picture.scene(), Random(3)
    air = ramp("122c40 15384a 194454 1e525e 266068 307072 3e807a 52907f")
    glow = ramp("6ea490 8cb8a0 a4c8ac")
    peak, snow = [air[4], *ramp("1c4658 22525f 2c6068")], ramp("2e6470 3c747a 548c88")
    far, mid = ramp("184450 1e4e58 265a5e"), ramp("10303c 143a42 1c4a4a")
    leaf = ramp("0a1a24 0e262e 133436 1a463e 265a46 387050")
    wood = ramp("1e2028 343036 504642 6c6050")

    sky(picture, air, -50, 200, (300, 18))
    stars(picture, rng, 230, 120, [air[4], air[6], glow[1]])
    halo(picture, 300, 70, (46, 31), air)
    moon(picture, 300, 70, 19, glow)
    for x, y, width in ((360, 92, 130), (170, 50, 150), (540, 44, 190), (260, -26, 200)):
        stratus(picture, rng, x, y, width, [air[4], air[5], air[6]], -1)
    for x, top in ((30, 128), (640, 110), (310, 160), (520, 122), (410, 126), (176, 108)):
        alp(picture, x, top, 206, 0.8, peak, snow, 150)
    ridge = hill(picture, "-80,186 80,192 200,208 300,214 400,204 540,190 720,186", far[:2], 30)
    firs(picture, rng, ridge, range(-78, 718, 5), 16, far)
    shore = hill(picture, "-80,212 90,218 190,226 300,231 380,226 470,216 720,210", mid[:2], 12)
    for start, end, height in ((150, 230, 22), (356, 420, 22), (-78, 156, 44), (416, 718, 46)):
        firs(picture, rng, shore, range(start, end, 9), height, mid)
    mirror = dict.fromkeys(mid, mid[0]) | dict.fromkeys(far, mid[1]) | dict.fromkeys(peak, air[2])
    water(picture, 231, air[2:6], mirror | dict.fromkeys(snow, air[4]), 1.2)
    picture.fill({(x, 231) for x in picture.columns() if noise(x / 13) > 0}, air[4])
    glitter(picture, rng, 300, 234, 340, 24, [air[5], air[7], glow[0]])
    for x, y, radius in ((244, 322, 10), (264, 334, 12), (226, 310, 7), (362, 328, 11), (380, 314, 7)):
        lily_pad(picture, x, y, radius, [mid[0], leaf[4], leaf[5]])
    picture.stamp(258, 327, LOTUS, {"w": glow[1], "p": air[7], "y": glow[0]})

    knots = "-80,272 40,280 130,292 180,304 216,336 290,362 370,352 430,316 500,296 720,280"
    edge = hill(picture, knots, leaf[1:5], 70, 1.6)
    tufts(picture, rng, 1000, 280, leaf[1:5])
    for x, size in ((190, 13), (208, 8), (420, 14), (400, 8)):
        rock(picture, rng, x, edge[x] + 7, size, [leaf[0], mid[0], far[0], air[5]])
    for x, y, height in (
        (66, 296, 140),
        (-56, 310, 220),
        (14, 326, 250),
        (462, 318, 130),
        (540, 320, 190),
        (650, 330, 250),
    ):
        fir(picture, rng, x, y, height, leaf[:5])
    deer(picture, Pose(142, 304, 0.8), wood[1:], [wood[3], air[7]], leaf[0])
    for x in (226, 384):
        reeds(picture, rng, x, edge[x] + 8, 32, leaf[1:5], wood[0])
    for x, y in ((70, 366), (140, 376), (450, 370), (0, 410), (600, 400)):
        fern(picture, rng, x, y, 40, [leaf[0], *leaf[2:5]])
    for _ in range(34):
        x, y = rng.choice((100, 440)) + int(rng.gauss(0, 60)), rng.randint(250, 350)
        picture.fill(line([(x - 1, y), (x + 1, y)]) | line([(x, y - 1), (x, y + 1)]), leaf[5])
        picture.put(x, y, 0x9CBC6C)
    return picture
