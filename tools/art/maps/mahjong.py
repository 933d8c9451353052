"""The mountain: up through the tea terraces, across the gorges, and up the steps to the teahouse."""

import mountain
from figures import Shape, grown, moved, noise, points, rim
from land import dapple, plateau, pool, region, sprinkle, waterfall
from mountain import CRAG, GOLD, HAZE, LACQUER, MIST, PAVING, PLUM, SPRING, TEA, TURF, WOOD, cloud
from plants import bamboo, bush, crooked_pine, lily, tree
from raster import Picture, shifted
from route import pixels
from routes import MAHJONG
from sprite import digits, mirrored, paste
from stage import Stage
from terrain import karst
from ways import bridge, flagstones, landing, planks, stairs
from woodland import boulder

TEA_BUSH = "..22222... .2455442.. 2445443332 3344333232 2333322221 1222221211 .11111111."
GRASS = [TURF[1], TURF[2], TURF[4]]
BOARDS = [WOOD[1], WOOD[3], WOOD[5], WOOD[6]]


def _distance(stage: Stage) -> None:
    picture = stage.picture
    for y, colour in ((128, MIST[2]), (60, MIST[3])):
        picture.fill(
            {(x, row) for x in range(800) for row in range(y) if row < y - 24 + 24 * noise(x / 90, row // 3 / 1.4)},
            colour,
        )
    for x, top, base, width in ((40, 20, 110, 30), (180, 50, 124, 24), (320, 62, 134, 26), (450, 40, 110, 22)):
        karst(picture, x, top, base, width, HAZE)
    karst(picture, 730, 50, 140, 30, HAZE)
    karst(picture, 96, 110, 190, 24, HAZE)
    for x, y in pixels("250,132 30,150 130,70 390,92 690,60 560,40 20,260 770,200 270,36"):
        paste(picture, cloud(44), x, y)


def _crag(stage: Stage, knots: str, height: int) -> Shape:
    """A mountain whose foot is lost in the mist. Returns its top."""
    top = region(knots, 5)
    whole = grown(top | plateau(stage, top, height, CRAG, GRASS))
    paler = shifted(1, [*CRAG, MIST[1]])
    for share in (0.62, 0.5, 0.4, 0.3, 0.22):
        stage.picture.recolour(rim(whole, 0, int(height * share)) - top, paler)
    stage.picture.fill(rim(whole, 0, height // 7), MIST[1])
    return top


def _tea(stage: Stage, top: Shape, rows: int) -> None:
    """Rows of tea bushes that follow the front edge of a terrace."""
    inks, front = digits(TEA), dict(sorted(rim(top, 0, 1)))
    for row in reversed(range(rows)):
        for x in range(row % 2 * 4, 340, 8):
            y = front.get(x, 0) - 9 - row * 11
            corners = [(x + dx, y + dy) for dx in (-4, 5) for dy in (2, 7)]
            if top.issuperset(corners) and stage.kept.isdisjoint(corners):
                stage.picture.stamp(x - 4, y, TEA_BUSH, inks)


def _land(stage: Stage) -> None:
    _crag(stage, "372,146 400,134 428,146 428,172 400,182 374,172", 62)
    _crag(stage, "672,176 696,166 722,176 718,196 678,196", 80)
    _tea(stage, _crag(stage, "40,330 84,262 200,230 300,270 322,324 290,372 200,394 90,384", 64), 5)
    for knots, rows in (
        ("92,270 130,214 230,200 306,240 296,278 240,306 170,302 112,298", 4),
        ("140,196 170,160 236,142 300,156 334,196 322,224 268,228 214,228 160,220", 8),
    ):
        terrace = region(knots, 2)
        plateau(stage, terrace, 11, CRAG, GRASS)
        _tea(stage, terrace, rows)
    _crag(stage, "452,226 480,190 580,180 664,220 690,290 676,350 620,376 550,378 520,346 520,300 470,280", 70)
    plateau(
        stage, region("448,230 470,190 560,170 650,196 668,250 636,282 580,294 510,286 462,266", 5), 22, CRAG, GRASS
    )
    plateau(stage, region("476,170 500,136 570,118 640,130 660,166 636,200 570,208 500,202", 5), 24, CRAG, GRASS)
    _crag(stage, "350,240 380,226 424,240 452,276 488,304 494,346 460,372 400,376 346,354 338,290", 66)
    dapple(stage, TURF[2], TURF[3], 0.15, 4)
    pool(stage, region("402,292 424,286 448,300 440,316 412,316"), SPRING, CRAG[1:4:2])
    pool(stage, region("638,318 656,304 676,312 672,338 660,356 644,356"), SPRING, CRAG[1:4:2])
    waterfall(stage, 652, 354, 410, 7, SPRING)


def _path(stage: Stage) -> None:
    spans = [points(span) for span in ("324,215 342,228 360,240", "488,339 508,338 528,343")]
    flagstones(stage, MAHJONG.walk, 6.5, PAVING)
    planks(stage, MAHJONG.side_track, 4.5, BOARDS)
    for foot, head in (((268, 309), (250, 293)), ((188, 240), (194, 220)), ((608, 314), (596, 286))):
        stairs(stage, foot, head, 7, PAVING)
    stairs(stage, (476, 226), (490, 192), 7, PAVING)
    for span in spans:
        bridge(stage, span, BOARDS, [LACQUER[1], *LACQUER[3:]])
    for x, y in [*MAHJONG.stops, MAHJONG.bonus]:
        landing(stage, x, y, PAVING)


def _life(stage: Stage) -> None:
    stage.place(mountain.teahouse(), "580,160")
    stage.place(mountain.pavilion(), "420,278 286,166")
    stage.place(mountain.tower(), "696,186")
    stage.place(mountain.hut(), "96,322")
    stage.place(mountain.gate(), "138,348")
    stage.place(mountain.picker(), "134,272 240,250 206,378 190,176", shadow=False)
    stage.place(mountain.stone_lamp(), "540,170 618,172 570,326 512,240 444,364")
    pine, plum = crooked_pine(TEA[:4], WOOD[2:5:2]), tree(14, PLUM, WOOD[:3])
    stage.place(pine, "646,176 414,144")
    stage.place(mirrored(pine), "156,190 506,146")
    stage.place(plum, "274,270 626,256")
    stage.place(lily(TEA[1:], PLUM[3:]), "420,304 434,310", shadow=False)
    stage.place(boulder(7, [CRAG[0], *PAVING[1:]]), "556,246 452,308 634,346")
    canes = [bamboo(seed, TEA) for seed in (1, 2)]
    stage.place(canes[0], "472,312 396,240 652,240 660,262")
    stage.place(canes[1], "456,296 346,292 228,160 352,356")
    stage.plant([bush(7, TEA)], stage.anywhere(60, left=340), TURF[2:])
    sprinkle(stage, 150, "x...x .x.x. .x.x.", {"x": TURF[1]}, TURF[2:4], 2)
    sprinkle(stage, 50, ".p. php .p. .s.", {"p": MIST[4], "h": GOLD[1], "s": TURF[0]}, TURF[2:4], 3)


def _mist(stage: Stage) -> None:
    small, large = cloud(26), cloud(44)
    stage.place(small, "420,214 700,256 506,396 326,384 100,226 716,340", shadow=False)
    sea = {(x, y) for x in range(800) for y in range(410, 480) if y > 432 + 16 * noise(x / 70, y // 3 / 1.4)}
    stage.picture.fill(moved(sea, 20, -8), MIST[2])
    stage.picture.fill(sea, MIST[3])
    stage.place(cloud(70), "150,436 410,438 630,432 290,476 740,470 20,468", shadow=False)
    stage.place(large, "268,426 530,434 520,470", shadow=False)
    stage.place(large, "40,404 730,400", shadow=False)
    stage.place(mountain.crane(), "346,122 368,108 326,106", shadow=False)


def paint() -> Picture:
    stage = Stage(MAHJONG, 4, MIST[1], shifted(-1, CRAG, SPRING[:3]) | shifted(-1, TURF) | {TURF[3]: TURF[1]})
    _distance(stage)
    _land(stage)
    _path(stage)
    _life(stage)
    _mist(stage)
    stage.raise_all()
    return stage.picture
