"""The town at night: from roof to roof on planks, over the canal, to the clock tower."""

import math
from itertools import pairwise

import town
from buildings import pagoda
from figures import curve, grown, oval, points, stroke
from land import pool, region
from plants import tree
from raster import Picture, shifted
from route import pixels
from routes import ICONS
from sprite import cut, lettered, sheet
from stage import Stage, lattice
from town import BLOSSOM, BOARDS, CANAL, GOLD, JADE, NIGHT, PAPER, PLASTER, SLATE, TIMBER, house
from ways import landing, planks

# The houses that carry the path: the middle of the roof, half its width, and its style.
HOSTS = (
    (203, 160, 62, town.LIT),
    (304, 148, 32, town.PLUM),
    (300, 222, 32, town.GRAND),
    (232, 242, 31, town.LIT),
    (170, 228, 26, town.PLUM),
    (180, 306, 34, town.GRAND),
    (273, 338, 60, town.LIT),
    (356, 282, 32, town.PLUM),
    (372, 208, 31, town.LIT),
    (386, 144, 30, town.GRAND),
    (472, 150, 32, town.LIT),
    (488, 220, 33, town.PLUM),
    (468, 290, 31, town.LIT),
    (533, 348, 58, town.GRAND),
    (626, 326, 31, town.PLUM),
    (566, 274, 34, town.LIT),
    (598, 206, 50, town.GRAND),
)
FLOOR = 35  # From the middle of such a roof down to the street.


def _streets(stage: Stage) -> None:
    picture = stage.picture
    for x, y in lattice(0, 0, 800, 480, 12, 5):
        picture.stamp(x, y, ".xxxxxxxx. xxxxxxxxxx xxxxxxxxxx .xxxxxxxx.", {"x": NIGHT[2]})
    canal = stroke(curve(points("440,-10 432,100 430,190 426,240 414,290 436,350 440,410")), 30, 36)
    canal |= stroke(curve(points("-10,400 160,402 300,410 440,408 620,412 810,400")), 34)
    canal |= region("400,248 428,226 456,250 436,280 404,280")
    picture.fill(grown(canal, 4), SLATE[0])
    picture.fill(grown(canal, 3), SLATE[4])
    pool(stage, canal, [CANAL[1], *CANAL[1:]], [SLATE[0], SLATE[2]])
    stage.kept |= canal
    for y in range(-9, 10, 2):
        half = round(math.sqrt(100 - y * y) * 1.3 + 2 * math.sin(y * 1.9))
        picture.box(418 - half + y % 3, 306 + y, half * 2, 1, SLATE[6] if abs(y) < 6 else SLATE[4])
    for x, y, half in [*((x, y + FLOOR, half) for x, y, half, _ in HOSTS), (272, 302, 50), (378, 384, 38)]:
        for reach, table in ((14, {NIGHT[2]: PLASTER[0]}), (8, {PLASTER[0]: PLASTER[1], NIGHT[1]: PLASTER[0]})):
            picture.recolour(oval(x, y, half + reach - 10, reach), table)
    for x, y in pixels("190,394 226,396 274,399 304,399 376,398 520,402 548,402 630,402 436,214 442,368"):
        picture.stamp(
            x - 4, y, "aaaaaaaa ........ .bbbbb.. ........ ..aaaa.. ........ ...aa...", {"a": GOLD[0], "b": GOLD[2]}
        )


def _buildings(stage: Stage) -> None:
    for x, y, half, style in HOSTS:
        stage.place(house(half + 3, 35, style, lamps=True), f"{x},{y + FLOOR}")
    stage.place(town.clock_tower(), "598,192")
    stage.place(town.firework_shop(), "378,384")
    tower = sheet(50, 130)
    pagoda(tower, 0, 0, 19, 4, town.PLUM)
    stage.place(cut(tower, SLATE[0]), "112,290")
    stage.place(town.arch(), "433,112", shadow=False)
    stage.place(town.boat(), "426,262 150,408 586,416", shadow=False)
    cherry, elm = tree(16, BLOSSOM, [TIMBER[0], *PLASTER]), tree(14, [SLATE[0], *JADE], [TIMBER[0], *PLASTER])
    stage.place(cherry, "534,192 668,284 118,346 344,150 186,380 668,200")
    stage.place(elm, "524,312 628,286 120,206 150,368 652,384 538,230")
    lit, dark = house(27, 22, town.DIM), house(27, 22, town.ASLEEP)
    long = house(42, 22, town.DIM)
    stage.place(long, "238,124 700,352", keep=False)
    stage.place(lit, "166,128 310,112 378,104 482,110 700,236 112,172 40,186 48,262 60,340 766,300 764,196", keep=False)
    stage.place(
        dark, "104,124 540,132 660,132 720,158 36,134 776,140 -4,226 0,300 756,250 4,372 770,372 714,292", keep=False
    )
    stage.plant([dark], lattice(-14, 16, 840, 60, 62, 34), NIGHT)
    stage.place(dark, "20,86 82,86 144,86 524,88 648,86 710,92 772,92", keep=False)
    stage.place(lit, "206,84 268,80 340,76", keep=False)
    for robe, places in (
        (PAPER[2], "268,218 342,388 122,384 646,252"),
        (JADE[3], "258,214 416,386 536,246"),
        (GOLD[1], "328,384 140,284 656,256"),
    ):
        stage.place(town.reveller(robe), places)
    stage.place(town.noodle_cart(), "298,284")
    stage.place(town.dragon(), "256,310")
    stage.plant([dark], lattice(-14, 472, 840, 480, 62, 35), NIGHT)
    stage.raise_all()


def _walkway(stage: Stage) -> None:
    planks(stage, ICONS.side_track, 4.5, BOARDS)
    for span in pairwise(ICONS.walk):
        planks(stage, span, 7.5, BOARDS, 7)
    for x, y in [*ICONS.stops, ICONS.bonus]:
        landing(stage, x, y, BOARDS)


def _festival(stage: Stage) -> None:
    picture = stage.picture
    for ends in ("402,196 458,202", "496,130 562,118", "636,118 700,130", "412,354 474,350", "138,144 86,148"):
        town.lantern_string(picture, *points(ends))
    for ends in ("652,212 682,204", "256,142 282,130", "326,130 366,126"):
        town.lantern_string(picture, *points(ends))
    town.burst(picture, 676, 96, 30, GOLD[1:])
    town.burst(picture, 520, 90, 22, BLOSSOM[3:])
    town.burst(picture, 136, 98, 26, [*JADE[3:], GOLD[3]])
    sky_lantern = lettered(".111. 12221 12321 .232. .131.", {"1": PAPER[3], "2": GOLD[2], "3": GOLD[3]})
    stage.place(sky_lantern, "178,92 238,72 404,78 456,70 690,300 704,282", shadow=False)
    stage.raise_all()


def paint() -> Picture:
    stage = Stage(ICONS, 3, NIGHT[1], shifted(-2, NIGHT) | shifted(-1, SLATE, JADE, CANAL[:3], BLOSSOM[:3]))
    _streets(stage)
    _buildings(stage)
    _walkway(stage)
    _festival(stage)
    return stage.picture
