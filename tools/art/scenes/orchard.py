"""The fruit skin: an orchard on a sunny morning, and its valley at dusk."""

import math
from random import Random

from buildings import Style, hall, pagoda, sampan
from figures import oval, profile
from flora import crown, hedge, reeds, small_tree, trunk
from harvest import APPLE, ORANGE, PEAR, basket, fence, fruit, grapes, ladder, melon, melon_slice
from heavens import birds, cumulus, halo, sky, stars, stratus
from raster import Picture, Ramp, ramp, shifted
from terrain import flowers, glitter, grass, hill, karst, shadow, trail, tufts, water

SKY = ramp("3c86dc 4c9eea 66b8f2 8ad0f6 b2e4f6 d6f2f0")
CLOUD = [*ramp("a4c8f0 c8e0fa e8f4fc"), 0xFFFFFF]
FAR = [SKY[4], *ramp("8ac0e2 9cd0e6")]
NEARER = ramp("a2d8d8 62a6c0 76b8c4 8ecac4")
WOODS = ramp("489490 5cac8c 80c68c")
LEAF = ramp("12303a 184e42 22703e 3a943a 68b83c a2d848 daf07c")
LAWN = [*LEAF[2:5], 0x86C840, LEAF[5], 0xC0E660]
WOOD = ramp("341a24 5e3028 8e5030 bc7c40 e2ae62 f8dc96")
BARK = [WOOD[0], WOOD[0], WOOD[1], WOOD[1], WOOD[2], WOOD[2], WOOD[3]]
RED = ramp("5a1230 a81e36 e03838 fa7454 ffd0b0")
AMBER = [WOOD[1], *ramp("d0581c f48a1e ffb838 fff0a8")]
YELLOW = [WOOD[1], WOOD[3], *ramp("e4c034 fce458"), AMBER[4]]
PURPLE = [WOOD[0], *ramp("542878 8044a8 ac70d0"), CLOUD[2]]
BUTTERFLY = "ww.....ww wyw.o.wyw wwwwowwww .wwwowww. ..wyoyw.. .ww...ww."


def hang_fruit(picture: Picture, rng: Random, area: tuple[int, int, int, int], sprite: str, colours: Ramp) -> None:
    """Spread fruit over the leaves inside an ellipse, never touching."""
    x, y, rx, ry = area
    hung: list[tuple[int, int]] = []
    for _ in range(300):
        spot = (x + rng.randint(-rx, rx), y + rng.randint(-ry, ry))
        inside = math.hypot((spot[0] - x) / rx, (spot[1] - y) / ry) < 1 and picture.get(*spot) in LEAF[:5]
        if inside and all(math.dist(spot, other) > 26 for other in hung):
            hung.append(spot)
            fruit(picture, *spot, sprite, colours, LEAF, WOOD)


def _distance(picture: Picture, rng: Random) -> None:
    sky(picture, SKY, -40, 200)
    for x, base, width, height in ((196, 186, 210, 80), (478, 178, 220, 84), (330, -14, 150, 34), (-30, 200, 150, 60)):
        cumulus(picture, rng, x, base, width, height, CLOUD)
    for x, base, width, height in ((330, 150, 70, 18), (670, 196, 140, 50)):
        cumulus(picture, rng, x, base, width, height, CLOUD)
    picture.end_sky()
    birds(picture, ((372, 120), (386, 126), (360, 128)), NEARER[1])
    for x, top, width in (
        (-40, 160, 40),
        (90, 150, 36),
        (225, 158, 34),
        (275, 174, 30),
        (372, 170, 36),
        (430, 150, 34),
    ):
        karst(picture, x, top, 222, width, FAR)
    for x, top, width in ((590, 140, 40), (690, 160, 40)):
        karst(picture, x, top, 222, width, FAR)
    for x, top, width in ((10, 168, 40), (176, 176, 30), (128, 158, 36), (470, 178, 32), (640, 170, 40)):
        karst(picture, x, top, 232, width, NEARER)
    picture.tidy([*FAR[1:], *NEARER[1:], *CLOUD])
    ridge = hill(picture, "-80,214 40,222 150,216 300,228 420,224 480,214 530,206 590,216 720,222", WOODS, 30, 0.6)
    hedge(picture, rng, ridge, range(-76, 716, 7), 5, WOODS)
    style = Style([LEAF[1], WOODS[0], WOODS[0], NEARER[3]], [WOOD[4], WOOD[5]], [RED[1], RED[2]], [WOOD[1]])
    pagoda(picture, 526, 213, 12, 4, style)
    hedge(picture, rng, {x: y + 8 for x, y in ridge.items()}, range(490, 570, 7), 7, WOODS)


def _fields(picture: Picture, rng: Random) -> None:
    darker = shifted(-1, LAWN)
    soft = [WOODS[0], WOODS[0], WOODS[1], WOODS[2]]
    for knots in ("-80,236 60,226 180,230 300,242 420,256 720,270", "-80,280 200,262 340,246 470,234 580,232 720,240"):
        crest = hill(picture, knots, [WOODS[2], *LAWN[4:]], 34, 0.7)
        for row, size in ((4, 5), (14, 7)):
            for x in range(-70 + row, 716, size * 3 + 3):
                if not 250 < x < 400 and crest[x] < 250:
                    shadow(picture, x + 3, crest[x] + row, size + 1, 2, darker)
                    small_tree(picture, rng, x, crest[x] + row, size, soft, [WOODS[0]], [])
    crest = hill(picture, "-80,262 60,260 200,268 330,270 460,267 600,260 720,262", LAWN[1:], 125, 1.7)
    tufts(picture, rng, 1100, 286, LAWN)
    trail(picture, rng, "330,246 350,254 340,264 308,278 314,294 346,316 332,352 300,422", 170, WOOD[3:], LAWN[2])
    for x, y, size, colours in ((210, 272, 17, RED), (434, 272, 17, AMBER), (156, 280, 27, RED), (490, 282, 27, AMBER)):
        shadow(picture, x + 6, y, size + 4, 4, darker)
        small_tree(picture, rng, x, y, size, LEAF[1:6], WOOD[1:3], colours[2:4])
    for x, y, size, colours in ((-48, 286, 28, AMBER), (690, 286, 28, RED)):
        shadow(picture, x + 6, y, size + 4, 4, darker)
        small_tree(picture, rng, x, y, size, LEAF[1:6], WOOD[1:3], colours[2:4])
    fence(picture, [(x, crest[x] + 28) for x in range(-80, 150, 24)], 19, [WOOD[2], *WOOD[3:]])
    fence(picture, [(x, crest[x] + 28) for x in range(518, 720, 24)], 19, [WOOD[2], *WOOD[3:]])
    for x, y in ((205, 302), (250, 326), (410, 300), (430, 330), (160, 308), (490, 312), (200, 384), (440, 392)):
        flowers(picture, rng, x, y, 10, [LEAF[3], AMBER[2], rng.choice((CLOUD[3], CLOUD[3], YELLOW[3]))])
    for x in (70, 600):
        shadow(picture, x, 326, 118, 24, darker)
        shadow(picture, x - 8, 324, 70, 13, darker)


def _framing_trees(picture: Picture, rng: Random) -> None:
    crown(picture, rng, 30, 96, 112, 66, LEAF[:4], 0.55)
    crown(picture, rng, 622, 88, 104, 66, LEAF[:4], 0.55)
    left = (
        ("36,314 42,270 36,220 44,170 34,90", 36, 22),
        ("34,296 20,316 0,324", 22, 4),
        ("44,296 58,316 80,322", 22, 4),
        ("42,200 70,164 104,140 124,104", 18, 7),
        ("38,190 10,154 -30,126", 17, 8),
    )
    right = (
        ("608,316 600,272 608,224 602,170 612,90", 34, 22),
        ("604,298 588,318 566,324", 22, 4),
        ("612,298 626,318 648,324", 22, 4),
        ("604,186 580,146 548,118 530,90", 17, 7),
        ("606,200 636,160 676,130", 17, 8),
    )
    trunk(picture, left, BARK, 168)
    trunk(picture, right, BARK, 160)
    ladder(picture, (92, 312), (62, 130), WOOD)
    for x, y, rx, ry in ((-46, 100, 58, 44), (104, 100, 56, 38), (30, 98, 62, 44), (88, 36, 76, 52), (-22, 14, 84, 62)):
        crown(picture, rng, x, y, rx, ry, LEAF, 0.54)
    for x, y, rx, ry in (
        (684, 104, 58, 44),
        (546, 82, 52, 36),
        (618, 96, 62, 44),
        (560, 22, 76, 50),
        (668, 14, 80, 62),
    ):
        crown(picture, rng, x, y, rx, ry, LEAF, 0.54)
    crown(picture, rng, 60, -40, 86, 44, LEAF, 0.58)
    crown(picture, rng, 596, -44, 86, 44, LEAF, 0.58)
    picture.tidy([*LEAF, *BARK])
    hang_fruit(picture, rng, (36, 50, 122, 104), APPLE, RED)
    hang_fruit(picture, rng, (612, 44, 118, 100), ORANGE, AMBER)


def _foreground(picture: Picture, rng: Random) -> None:
    darker = shifted(-1, LAWN)
    for x, y, rx in ((70, 349, 48), (130, 353, 32), (578, 350, 48), (510, 350, 30)):
        shadow(picture, x, y, rx, 8, darker)
    basket(picture, rng, (62, 314, 37), [(APPLE, RED)], WOOD, LEAF)
    basket(picture, rng, (124, 329, 24), [(PEAR, YELLOW)], WOOD, LEAF, handle=True)
    basket(picture, rng, (574, 315, 36), [(ORANGE, AMBER)], WOOD, LEAF, handle=True)
    grapes(picture, 550, 313, PURPLE)
    grapes(picture, 598, 312, PURPLE)
    melon(picture, 514, 335, LEAF)
    melon_slice(picture, 490, 340, RED, LEAF)
    for x, y, sprite, colours in ((164, 347, APPLE, RED), (184, 341, APPLE, RED), (456, 346, ORANGE, AMBER)):
        picture.recolour(oval(x + 3, y + 6, 8, 2.4), darker)
        fruit(picture, x, y, sprite, colours, LEAF, WOOD)
    for x, y in ((-36, 350), (676, 350), (-20, 402), (70, 416), (660, 404), (570, 418)):
        crown(picture, rng, x, y, 60, 38, LEAF[:6], 0.46)
        flowers(picture, rng, x, y - 16, 8, [LEAF[1], AMBER[3], CLOUD[3]], large=True)
    for x in (*range(10, 250, 19), *range(400, 640, 19)):
        grass(picture, rng, x + rng.randint(-5, 5), 368 + rng.randint(-2, 6), 19, LEAF[2:6])
    for x, y, wing in ((140, 290, CLOUD[3]), (532, 298, RED[3]), (250, 338, CLOUD[3])):
        picture.stamp(x, y, BUTTERFLY, {"w": wing, "y": AMBER[3], "o": WOOD[1]})
    for x, petal in ((226, CLOUD[3]), (414, CLOUD[3])):
        flowers(picture, rng, x, 348, 6, [LEAF[2], AMBER[2], petal], large=True)


def paint_title() -> Picture:
    picture = Picture.scene()
    for seed, layer in enumerate((_distance, _fields, _framing_trees, _foreground)):
        layer(picture, Random(seed))
    return picture


def paint_board() -> Picture:
    picture, rng = Picture.scene(), Random(7)
    dusk = ramp("262450 302a5c 3e3268 503a72 664278 7e4c7a 985878 b06674 c27a70")
    sun = ramp("cc8a70 d89c74")
    far, near = [dusk[5], *ramp("624474 6e4a78")], [0x5C4270, *ramp("403462 4a3a6a 58406e")]
    green = ramp("161a30 1c263a 243444 2c444c 3a5652 506a58")
    woods = ramp("2c2c52 34365a 404462")
    embers = ramp("8a4048 b86450")
    style = Style(
        [green[0], woods[0], woods[1], dusk[4]], [woods[2], dusk[4]], [green[0], woods[0]], [embers[1], sun[1]]
    )

    sky(picture, dusk, -50, 205, (250, 26))
    stars(picture, rng, 110, 70, [dusk[3], dusk[4], dusk[6]])
    halo(picture, 250, 166, (52,), dusk)
    for x, width, height in ((90, 250, 84), (440, 250, 96), (680, 200, 70)):
        cumulus(picture, rng, x, 176, width, height, dusk[4:8])
    picture.fill(oval(250, 166, 21.4, 21.4), sun[1])
    for x, y, width, step in ((90, 44, 220, 4), (420, 28, 200, 3), (610, 70, 220, 3), (300, -30, 180, 1)):
        stratus(picture, rng, x, y, width, [dusk[step], dusk[step + 1], dusk[step + 2]])
    for x, y, width, step in ((300, 80, 170, 4), (-40, 80, 140, 4), (280, 152, 90, 6)):
        stratus(picture, rng, x, y, width, [dusk[step + 1], dusk[step + 2], [*dusk, *sun][step + 3]])
    birds(picture, ((196, 104), (210, 112), (184, 114), (222, 102)), dusk[2])
    for x, top, width in (
        (-50, 140, 40),
        (96, 138, 36),
        (176, 158, 34),
        (232, 184, 40),
        (314, 164, 36),
        (440, 128, 38),
    ):
        karst(picture, x, top, 214, width, far)
    for x, top, width in ((560, 140, 40), (680, 130, 44)):
        karst(picture, x, top, 214, width, far)
    for x, top, width in ((136, 162, 30), (44, 124, 42), (366, 150, 34), (500, 146, 40), (620, 156, 40)):
        karst(picture, x, top, 226, width, near)
    bank = hill(picture, "-80,208 60,212 170,222 260,226 330,220 400,202 460,208 560,216 720,210", woods, 26, 0.6)
    pagoda(picture, 404, 204, 13, 5, style)
    hedge(picture, rng, {x: y + 4 for x, y in bank.items()}, range(-76, 716, 6), 6, woods)
    for x, y, half in ((150, 231, 11), (180, 232, 8), (340, 231, 9)):
        hall(picture, x, y, half, 9, style)
    mirror = {c: dusk[max(1, n - 2)] for n, c in enumerate(dusk)} | dict.fromkeys(woods, woods[0])
    mirror |= dict.fromkeys(near, near[1]) | dict.fromkeys(far, dusk[3]) | dict.fromkeys(sun, dusk[6])
    water(picture, 232, dusk[2:6], mirror | {green[0]: woods[0]}, 1.25)
    glitter(picture, rng, 250, 234, 310, 24, [dusk[6], dusk[7], dusk[8]])

    sampan(picture, 196, 272, [green[0], woods[0], dusk[4]], [embers[0], sun[1]])

    hill(picture, "-80,300 200,330 300,306 390,280 480,266 600,260 720,264", green[2:], 60)
    rows = profile("300,314 390,286 480,272 600,266 720,270")
    for drop, size, gap in ((0, 10, 34), (22, 15, 50), (56, 23, 76)):
        for x in range(356 + drop, 720, gap):
            shadow(picture, x + 3, rows[x] + drop, size + 2, 3, shifted(-1, green))
            small_tree(picture, rng, x, rows[x] + drop, size, green, green[:2], embers)
    crest = hill(picture, "-80,276 30,282 130,300 230,326 340,338 420,346 500,342 600,350 720,334", green[1:5], 80, 1.6)
    tufts(picture, rng, 1500, 290, green)
    fence(picture, [(x, crest[x] + 14) for x in range(96, 250, 25)], 18, [green[0], woods[0], woods[2], dusk[4]])
    limbs = (
        ("34,322 40,290 34,256 44,210", 20, 10),
        ("38,268 62,242 90,226", 10, 5),
        ("36,260 14,236 -8,224", 10, 5),
        ("34,314 50,324 62,326", 12, 3),
        ("32,314 20,324 8,326", 12, 3),
    )
    trunk(picture, limbs, [green[0], green[0], woods[0], near[2]], 244)
    for x, y, rx, ry in ((-14, 214, 46, 28), (84, 212, 45, 26), (34, 188, 56, 36)):
        crown(picture, rng, x, y, rx, ry, green, 0.5)
    for n in range(20):
        away, angle = math.sqrt((n + 0.5) / 20), n * 2.4
        x, y = round(34 + math.cos(angle) * away * 84), round(204 + math.sin(angle) * away * 34)
        if picture.get(x, y) in green:
            picture.stamp(x, y, ".lld. llddd ldddd dddds .dds.", {"l": embers[1], "d": embers[0], "s": green[0]})
    for x in (262, 284, 318):
        reeds(picture, rng, x, crest[x] + 5, 30, green[1:4], green[0])
    for x in range(-80, 720, 22):
        grass(picture, rng, x + rng.randint(-8, 8), rng.randint(362, 420), 20, green[:4])
    for x, y in ((90, 338), (190, 346), (400, 350)):
        flowers(picture, rng, x, y, 10, [green[3], dusk[8], dusk[5]])
    return picture
