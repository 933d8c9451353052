"""The forest: round the pond, under the waterfall, and up into the snow where the great tree stands."""

import woodland
from figures import curve, grown, line, moved, oval, points, rim, stroke
from land import dapple, plateau, pool, region, sprinkle, waterfall
from plants import bamboo, bush, fern, fir, lily, reeds, tree
from raster import Picture, shifted
from routes import ANIMALS
from sprite import mirrored
from stage import Stage, lattice
from ways import bridge, road, stairs
from woodland import BLUE, GOLD, ICE, LAKE, LEAF, MOSS, PINE, PINK, RED, SNOW, STONE, WOOD, creature, toadstool

TRODDEN = 0x9CC0D4
TIMBER = [WOOD[0], *WOOD[2:5]]


def _land(stage: Stage) -> None:
    picture = stage.picture
    glade = region("124,200 200,140 330,150 450,170 620,280 640,370 480,384 330,368 170,376 140,300", 12)
    picture.fill(glade, MOSS[3])
    dapple(stage, MOSS[3], MOSS[4], 0.15, 9)
    thaw = region("516,300 560,290 700,280 850,280 850,440 740,420 690,390 630,380 570,368 540,350 522,326", 9)
    for x, y, size in ((500, 318, 9), (478, 306, 5), (528, 370, 10), (506, 380, 5), (440, 250, 6), (560, 388, 6)):
        thaw |= oval(x, y, size, size / 2.6) | oval(x + 4, y + 2, size, size / 2.6)
    picture.fill(grown(thaw, 3), PINE[5])
    picture.fill(thaw, SNOW[2])
    ridge = region("-40,-30 560,-30 540,110 440,122 390,112 335,106 280,112 220,98 150,112 80,132 -40,140", 4)
    plateau(stage, ridge, 36, STONE, MOSS[1:3] + MOSS[4:])
    heights = region(
        "450,-30 850,-30 860,250 740,290 670,278 610,284 540,284 484,268 452,240 452,190 462,140 430,100 440,50", 7
    )
    face = plateau(stage, heights, 27, STONE, SNOW[1:])
    for x, y in sorted(rim(face, 0, -1)):
        if x % 9 == 0 and y > 200:
            picture.stamp(x, y + 2, "wwi wwi " + "wi. " * (2 + x % 4) + ".i. .i.", {"w": ICE[3], "i": ICE[1]})
    dapple(stage, SNOW[2], SNOW[3], 0.05, 5)
    pool(stage, stroke(curve(points("300,-10 316,30 338,64 335,99")), 26), LAKE, WOOD[:3:2])
    water = region("300,148 335,140 372,148 366,168 335,176 304,168", 3) | stroke(points("335,160 335,230"), 24)
    water |= region("266,246 296,224 340,220 376,240 376,280 346,306 300,314 266,292", 6)
    water |= stroke(curve(points("290,300 280,340 290,384 262,430 270,490")), 18, 26)
    pool(stage, water, LAKE, WOOD[:3:2])
    waterfall(stage, 335, 102, 152, 13, LAKE)
    tarn = region("650,222 686,208 730,216 736,244 690,256 656,246")
    picture.fill(grown(tarn, 2), SNOW[1])
    picture.fill(tarn, ICE[2])
    picture.fill(rim(tarn, 0, -3), ICE[0])
    picture.fill({(x, y) for x, y in tarn & moved(tarn, 0, 6) if (x + y) % 31 in (0, 1, 2, 6)}, ICE[3])
    picture.fill(line(points("668,244 678,236 690,238 698,228")) | line(points("690,238 700,246")), ICE[0])
    stage.kept |= tarn
    road(stage, [WOOD[2], WOOD[4], WOOD[5]], MOSS[2])
    road(stage, [STONE[3], SNOW[0], TRODDEN], SNOW[1], heights | thaw)
    stairs(stage, (612, 317), (607, 279), 8, [STONE[2], STONE[3], TRODDEN, SNOW[3]])
    bridge(stage, points("314,196 335,194 356,196"), TIMBER, TIMBER)


def _life(stage: Stage) -> None:
    stage.place(woodland.great_tree(), "598,168", keep=False)
    stage.place(toadstool(15, RED), "136,306")
    stage.place(toadstool(10, RED), "116,326 190,306 232,240")
    stage.place(toadstool(9, BLUE), "146,236 452,310")
    stage.place(toadstool(4, RED), "152,318 130,330 246,246 218,232 360,376 372,382 258,156 200,378")
    stage.place(toadstool(4, BLUE), "132,242 156,226 466,316 438,292 420,180")
    stage.place(woodland.log(), "468,388")
    stage.place(woodland.stump(), "246,210 128,368")
    stage.place(creature(woodland.OWL), "246,203", shadow=False)
    stage.place(mirrored(creature(woodland.DEER)), "404,168")
    stage.place(creature(woodland.RABBIT), "404,376 540,226")
    stage.place(creature(woodland.PANDA), "136,202")
    stage.place(bamboo(2, LEAF[:1] + LEAF[2:]), "108,192 140,178 92,204")
    stage.place(creature(woodland.SNOWMAN), "640,240")
    stage.place(woodland.crystals(), "486,160 668,196 664,334 700,272")
    stage.place(creature(woodland.DUCK), "334,262", shadow=False)
    stage.place(creature(woodland.DUCKLING), "322,264 312,262 302,265", shadow=False)
    stage.place(lily(LEAF[2:]), "284,256 352,284 296,290 358,252", shadow=False)
    stage.place(lily(LEAF[2:], [PINK, SNOW[3]]), "284,278 338,292 308,240", shadow=False)
    stage.place(creature(woodland.FROG), "358,249", shadow=False)
    stage.place(reeds(LEAF[2:], WOOD[3]), "266,250 272,242 378,272 312,318 264,294 368,232", shadow=False)
    stage.place(woodland.boulder(9, STONE[:1] + STONE[2:]), "298,158 374,160 486,320 262,372")
    stage.place(woodland.boulder(7, [STONE[1], STONE[3], SNOW[0], SNOW[3]]), "478,194")


def _trees(stage: Stage) -> None:
    oak, dark = tree(19, LEAF, WOOD[:3]), tree(19, PINE, WOOD[:3])
    spruce, frosted = fir(42, PINE[:1] + PINE[2:], WOOD[2]), fir(42, PINE, WOOD[2], SNOW[1::2])
    stage.plant([frosted], lattice(456, 22, 830, 112, 26, 22), SNOW)
    stage.place(oak, "196,158 164,166 398,398")
    stage.place(spruce, "440,222 432,170 450,198 276,152 254,142 528,410 442,276")
    stage.place(fir(30, PINE, WOOD[2], SNOW[1::2]), "512,148 470,132 650,202 640,388 584,396 664,402 572,244")
    stage.plant([dark], lattice(-10, 10, 440, 60, 32, 20), MOSS)
    stage.plant([spruce], lattice(-4, 76, 440, 106, 26, 22), MOSS)
    stage.plant([oak], lattice(-8, 186, 116, 400, 32, 21), MOSS)
    stage.plant([oak], lattice(-10, 414, 500, 420, 32, 20), MOSS)
    stage.plant([dark], lattice(6, 434, 500, 510, 32, 20), MOSS)
    stage.plant([spruce], lattice(514, 422, 830, 520, 26, 22), MOSS)
    stage.plant([frosted], lattice(700, 186, 830, 420, 26, 22), SNOW)
    stage.plant([bush(8, LEAF), bush(8, LEAF, PINK)], stage.anywhere(44), MOSS)
    stage.plant([fern(LEAF[:1] + LEAF[2:4] + LEAF[5:])], stage.anywhere(80), MOSS, shadow=False)


def paint() -> Picture:
    stage = Stage(ANIMALS, 2, MOSS[2], shifted(-1, MOSS, LAKE, SNOW) | {MOSS[4]: MOSS[2], SNOW[3]: SNOW[1]})
    _land(stage)
    _life(stage)
    _trees(stage)
    sprinkle(stage, 110, "x...x .x.x. .x.x.", {"x": MOSS[2]}, MOSS[3:], 2)
    sprinkle(stage, 90, ".xxx. x...x", {"x": SNOW[1]}, SNOW[2:])
    for petal in (SNOW[3], BLUE[2]):
        sprinkle(stage, 30, ".p. php .p. .s.", {"p": petal, "h": GOLD, "s": MOSS[1]}, MOSS[2:], 3)
    stage.raise_all()
    return stage.picture
