"""The town at night: from roof to roof on planks, over the canal, to the clock tower."""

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
    pool(stage, canal, CANAL, [SLATE[0], SLATE[2]])
    stage.kept |= canal
    for x, y, half, _ in HOSTS:
        for reach, table in ((14, {NIGHT[2]: PLASTER[0]}), (8, {PLASTER[0]: PLASTER[1], NIGHT[1]: PLASTER[0]})):
            picture.recolour(oval(x, y + FLOOR, half + reach - 10, reach), table)
    for x, y in pixels("190,394 226,396 274,399 304,399 376,398 520,402 548,402 630,402 436,204 424,312"):
        picture.stamp(
            x - 4, y, "aaaaaaaa ........ .bbbbb.. ........ ..aaaa.. ........ ...aa...", {"a": GOLD[0], "b": GOLD[2]}
        )


def _buildings(stage: Stage) -> None:
    for x, y, half, style in HOSTS:
        stage.place(house(half, 34, style, lamps=True), f"{x},{y + FLOOR}")
    stage.place(town.clock_tower(), "598,192")
    stage.place(town.firework_shop(), "378,384")
    tower = sheet(50, 130)
    pagoda(tower, 0, 0, 19, 4, town.PLUM)
    stage.place(cut(tower, SLATE[0]), "112,290")
    stage.place(town.boat(), "426,262 150,408 586,416", shadow=False)
    cherry, elm = tree(16, BLOSSOM, [TIMBER[0], *PLASTER]), tree(14, [SLATE[0], *JADE], [TIMBER[0], *PLASTER])
    stage.place(cherry, "532,186 292,298 668,262 122,338 346,128 188,378")
    stage.place(elm, "260,300 524,312 630,288 114,200 664,196 150,364 672,378")
    lit, dark = house(27, 22, town.DIM), house(27, 22, town.ASLEEP)
    stage.plant([lit, dark], lattice(-14, 16, 840, 126, 62, 35), NIGHT)
    stage.plant([lit, dark], lattice(-14, 156, 110, 390, 62, 37), NIGHT)
    stage.plant([lit, dark], lattice(706, 156, 840, 390, 62, 37), NIGHT)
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
    for ends in ("402,196 458,202", "500,128 562,118", "636,118 716,140", "408,352 478,348", "84,140 150,146"):
        town.lantern_string(picture, *points(ends))
    for ends in ("206,300 328,278", "646,212 716,226", "236,122 282,128"):
        town.lantern_string(picture, *points(ends))
    town.burst(picture, 676, 96, 30, GOLD[1:])
    town.burst(picture, 520, 90, 22, BLOSSOM[3:])
    town.burst(picture, 136, 98, 26, [*JADE[3:], GOLD[3]])
    sky_lantern = lettered(".111. 12221 12321 .232. .131.", {"1": PAPER[3], "2": GOLD[2], "3": GOLD[3]})
    stage.place(sky_lantern, "214,92 238,76 330,88 470,98 690,300 704,282", shadow=False)
    stage.raise_all()


def paint() -> Picture:
    stage = Stage(ICONS, 3, NIGHT[1], shifted(-2, NIGHT) | shifted(-1, SLATE, JADE, CANAL[:3], BLOSSOM[:3]))
    _streets(stage)
    _buildings(stage)
    _walkway(stage)
    _festival(stage)
    return stage.picture
