"""The orchard: from the farmhouse through the blossom, over the stream, and through the harvest to market."""

import farm
from farm import AMBER, APPLES, BLOSSOM, LAWN, LEAF, ORANGES, PEARS, PURPLE, RED, STONE, STRAW, WATER, WHITE, WOOD
from figures import curve, grown, points, rim, slab, stroke
from land import dapple, plateau, pool, region, sprinkle, waterfall
from plants import bush, lily, reeds, tree
from raster import Picture, shifted
from routes import FRUIT
from sprite import digits, lettered, mirrored
from stage import Stage, lattice
from ways import bridge, road
from woodland import boulder


def _land(stage: Stage) -> None:
    dapple(stage, LAWN[3], LAWN[4], 0.42, 3)
    hill = region("-40,-30 840,-30 850,110 740,122 660,100 580,104 520,96 420,98 350,92 260,100 190,84 90,98 -40,130")
    plateau(stage, hill, 17, WOOD[:5], [LAWN[1], LAWN[2], LAWN[4]])
    pool(stage, stroke(curve(points("452,-10 440,30 416,62 422,89")), 22), WATER, WOOD[1:3])
    stream = stroke(curve(points("422,124 418,160 424,210 424,270 424,322 412,372 372,410 360,490")), 22, 30)
    stream |= region("398,120 420,112 448,122 440,146 402,144") | region("400,236 424,220 452,246 456,280 400,284")
    pool(stage, stream, WATER, WOOD[1:3])
    waterfall(stage, 422, 92, 122, 10, WATER)
    road(stage, WOOD[3:], LAWN[2])
    bridge(stage, points("402,322 413,319 424,318 435,319 446,323"), [WOOD[0], *WOOD[2:5]], [WOOD[0], *RED[1:4]])


def _field(stage: Stage, x: int, y: int, width: int, height: int) -> None:
    """Ploughed earth."""
    bed = slab(x, y, width, height, 4)
    stage.picture.fill(grown(bed, 2), LAWN[1])
    stage.picture.fill(bed, WOOD[2])
    stage.picture.fill({p for p in bed if (p[1] - y) % 12 in (9, 10)} | rim(bed, 0, -1), WOOD[1])
    stage.picture.fill({p for p in bed if (p[1] - y) % 12 in (1, 2)}, WOOD[3])
    stage.kept |= bed


def _wheat(stage: Stage, x: int, y: int, width: int, rows: int) -> None:
    stage.shade(slab(x + 2, y + 4, width + 1, rows * 7 + 4, 3))
    for row in range(rows):
        for left in range(x + row % 2 * 2, x + width, 4):
            stage.picture.stamp(left, y + row * 7, ".4.. 343. 3432 2332 2322 2221 1211 1211 0101 0101", digits(STRAW))
    stage.kept |= slab(x, y, width, rows * 7)


def _farm(stage: Stage) -> None:
    stage.place(farm.farmhouse(), "160,184")
    stage.place(farm.windmill(), "506,160")
    stage.place(farm.stall(33, RED[1:3]), "606,182")
    stage.place(farm.stall(19, WATER[:2]), "676,200")
    stage.place(farm.cart(), "654,238")
    stage.place(farm.hive(), "308,214 328,222 310,240")
    stage.place(farm.crate(APPLES), "560,178 478,300 493,304 485,292 640,204")
    stage.place(farm.crate(PEARS), "553,186 330,296")
    stage.place(farm.crate(ORANGES), "530,312")
    _wheat(stage, 616, 318, 92, 6)
    stage.place(farm.scarecrow(), "660,336", shadow=False)
    stage.place(farm.haystack(), "548,148 462,154 630,386 654,392")
    _field(stage, 602, 256, 76, 38)
    stage.place(
        lettered(farm.MELON, digits(LEAF), LEAF[0]),
        " ".join(f"{x},{y}" for x, y in lattice(612, 264, 674, 294, 18, 12)),
    )
    _field(stage, 92, 222, 64, 38)
    for x, y in lattice(98, 224, 150, 258, 10, 12):
        stage.picture.stamp(x - 2, y, "g.G.g .gGg. .rrr. .rRr.", {"g": LEAF[3], "G": LEAF[5], "r": RED[2], "R": RED[3]})
    stage.place(farm.fence(70), "88,216 604,308 232,396", shadow=False)
    stage.place(farm.fence(50), "88,276 468,392", shadow=False)
    hen, sheep, duck = (lettered(rows, farm.INKS, WOOD[0]) for rows in (farm.HEN, farm.SHEEP, farm.DUCK))
    stage.place(hen, "214,190 140,200")
    stage.place(mirrored(hen), "228,198")
    stage.place(sheep, "258,380 318,372 292,384")
    stage.place(duck, "420,252 434,266", shadow=False)
    stage.place(lily(LEAF[1:], BLOSSOM[3:]), "412,272 438,248", shadow=False)
    stage.place(reeds(LEAF, WOOD[1]), "398,244 456,284 402,290 446,144 392,384", shadow=False)
    stage.place(boulder(7, STONE), "398,128 448,126 444,362")


def _trees(stage: Stage) -> None:
    bark = WOOD[:3]
    blossom, green = tree(16, BLOSSOM, bark), tree(19, LEAF, bark)
    apple, orange, pear, plum = (tree(16, LEAF, bark, fruit) for fruit in (APPLES, ORANGES, PEARS, PURPLE))
    stage.place(blossom, "228,262 232,308 228,170 98,176 256,140 136,318 104,338 142,364 98,304 178,388 108,380")
    stage.place(apple, "318,282 304,138 378,152 342,376")
    stage.place(orange, "520,308 566,254 692,156 654,142 708,250")
    stage.place(pear, "470,378 560,390")
    stage.place(plum, "702,296")
    stage.plant([blossom], lattice(-6, 150, 84, 420, 40, 28), LAWN)
    stage.plant([orange], lattice(736, 166, 830, 420, 40, 28), LAWN)
    stage.plant([blossom], lattice(110, 56, 390, 84, 40, 24), LAWN)
    stage.plant([apple], lattice(470, 60, 760, 88, 40, 24), LAWN)
    stage.plant([green], lattice(-10, 10, 830, 40, 32, 20), LAWN)
    stage.plant([green], lattice(-10, 50, 90, 100, 32, 20), LAWN)
    stage.plant([green], lattice(-10, 432, 830, 510, 32, 20), LAWN)
    stage.place(bush(8, LEAF, WHITE[2]), "212,222 392,180 454,214 606,240 204,376 330,186")
    stage.place(bush(8, LEAF, RED[2]), "112,196 450,180 592,376 318,318")


def paint() -> Picture:
    stage = Stage(FRUIT, 1, LAWN[3], shifted(-1, WATER, WOOD[2:]) | shifted(-1, LAWN) | {LAWN[4]: LAWN[2]})
    _land(stage)
    _farm(stage)
    _trees(stage)
    sprinkle(stage, 170, "x...x .x.x. .x.x.", {"x": LAWN[2]}, LAWN[3:], 2)
    for petal in (WHITE[2], BLOSSOM[3], STRAW[3]):
        sprinkle(stage, 26, ".p. php .p. .s.", {"p": petal, "h": AMBER[1], "s": LAWN[1]}, LAWN[2:], 4)
    stage.raise_all()
    return stage.picture
