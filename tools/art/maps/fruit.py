"""The orchard: from the farmhouse through the blossom, over the stream, and through the harvest to market."""

import math

import farm
from farm import AMBER, APPLES, BLOSSOM, LAWN, LEAF, ORANGES, PEARS, PURPLE, RED, STONE, STRAW, WATER, WHITE, WOOD
from figures import curve, grown, points, rim, slab, stroke
from land import dapple, plateau, pool, region, sprinkle, tufted, waterfall
from plants import bush, lily, reeds, tree
from raster import Picture, shifted
from routes import FRUIT
from sprite import digits, lettered, mirrored
from stage import Stage, lattice
from ways import bridge, road
from woodland import boulder


def _land(stage: Stage) -> None:
    dapple(stage, LAWN[3], LAWN[4], 0.42, 3)
    hill = region(
        "-40,-30 840,-30 850,110 740,122 660,100 580,104 520,96 420,98 350,92 260,100 190,84 90,98 -40,130", 5
    )
    plateau(stage, hill, 17, WOOD[:5], [LAWN[1], LAWN[2], LAWN[4]])
    pool(stage, stroke(curve(points("452,-10 440,30 416,62 422,89")), 22), WATER, WOOD[1:3])
    stream = stroke(curve(points("422,124 432,156 414,194 420,240 430,284 423,322 414,372 372,410 360,490")), 19, 30)
    stream |= region("396,122 420,114 448,122 446,144 406,144", 3) | region(
        "394,244 420,228 456,252 466,274 436,288 398,278", 4
    )
    pool(stage, stream, WATER, WOOD[1:3])
    waterfall(stage, 422, 92, 122, 10, WATER)
    yard = tufted(region("560,176 610,168 690,186 702,214 676,242 636,236 622,212 570,196", 4))
    yard |= tufted(region("126,180 190,176 216,188 190,206 140,198", 3))
    stage.picture.fill(grown(yard, 2), LAWN[2])
    stage.picture.fill(yard, WOOD[4])
    sprinkle(stage, 900, ".xxx. xxxxx .ooo.", {"x": WOOD[5], "o": WOOD[3]}, [WOOD[4]])
    road(stage, WOOD[3:], LAWN[2])
    bridge(stage, points("402,322 416,319 430,319 444,323"), [WOOD[0], *WOOD[2:5]], [WOOD[0], *RED[1:4]])


def _field(stage: Stage, x: int, y: int, width: int, height: int) -> None:
    """Ploughed earth."""
    bed = tufted(slab(x, y, width, height, 7))
    stage.picture.fill(grown(bed), LAWN[1])
    stage.picture.fill(bed, WOOD[3])
    stage.picture.fill({p for p in bed if (p[1] - y) % 12 in (9, 10)} | rim(bed, 0, -1), WOOD[2])
    stage.picture.fill({p for p in bed if (p[1] - y) % 12 == 3}, WOOD[4])
    stage.kept |= bed


def _wheat(stage: Stage, x: int, y: int, width: int, rows: int) -> None:
    for row in range(rows):
        inset = abs(row - rows // 2) ** 2 * 2
        stage.shade(slab(x + inset, y + row * 7 + 5, width - inset * 2 + 5, 10, 3))
        for left in range(x + inset + row % 2 * 2, x + width - inset, 4):
            sway = round(1.6 * math.sin(left / 7 + row))
            ear = ".4.. 343. 3432 2332 2322 2221 1211 1211 0101 0101"
            stage.picture.stamp(left, y + row * 7 + sway, ear, digits(STRAW))
    stage.kept |= slab(x, y, width, rows * 7)


def _farm(stage: Stage) -> None:
    stage.place(farm.farmhouse(), "160,184")
    stage.place(farm.windmill(), "506,160")
    stage.place(farm.stall(33, RED[1:3]), "606,182")
    stage.place(farm.stall(19, WATER[:2]), "676,200")
    stage.place(farm.cart(), "660,234")
    stage.place(farm.well(), "226,176")
    stage.place(farm.ladder(), "330,283 554,258", shadow=False)
    stage.place(farm.hive(), "308,214 328,222 310,240")
    stage.place(farm.crate(APPLES), "560,178 480,302 495,306 488,294 644,210")
    stage.place(farm.crate(PEARS), "553,186 330,296")
    stage.place(farm.crate(ORANGES), "540,316")
    _wheat(stage, 616, 318, 92, 6)
    stage.place(farm.scarecrow(), "660,336", shadow=False)
    stage.place(farm.haystack(), "548,152 466,154 632,384 656,390")
    _field(stage, 602, 256, 76, 38)
    stage.place(
        lettered(farm.MELON, digits(LEAF), LEAF[0]),
        " ".join(f"{x},{y}" for x, y in lattice(612, 264, 674, 294, 18, 12)),
    )
    _field(stage, 92, 222, 64, 38)
    for x, y in lattice(98, 225, 148, 258, 11, 12):
        stage.picture.stamp(
            x - 2,
            y + 1,
            "g.G.G.g .gGgGg. ..ggg.. .rRRrr. .rRrrr. ..rrr..",
            {"g": LEAF[2], "G": LEAF[4], "r": RED[2], "R": RED[3]},
        )
    stage.place(farm.fence(70), "84,216 604,308", shadow=False)
    stage.place(farm.fence(50), "94,274 236,398 286,398", shadow=False)
    hen, sheep, duck = (lettered(rows, farm.INKS, WOOD[0]) for rows in (farm.HEN, farm.SHEEP, farm.DUCK))
    stage.place(hen, "214,190 140,200")
    stage.place(mirrored(hen), "228,198")
    stage.place(sheep, "256,382 308,370 286,386")
    stage.place(duck, "420,252 434,266", shadow=False)
    stage.place(lily(LEAF[1:], BLOSSOM[3:]), "412,272 446,270", shadow=False)
    stage.place(reeds(LEAF, WOOD[1]), "394,246 462,284 400,284 448,146 392,384 404,200", shadow=False)
    stage.place(boulder(7, STONE), "398,128 448,126 444,362")


def _trees(stage: Stage) -> None:
    bark = WOOD[:3]
    blossom, green = tree(16, BLOSSOM, bark), tree(19, LEAF, bark)
    apple, orange, pear, plum = (tree(16, LEAF, bark, fruit) for fruit in (APPLES, ORANGES, PEARS, PURPLE))
    stage.plant([green], lattice(-10, 438, 830, 520, 32, 20), LAWN)
    stage.place(
        blossom,
        "136,312 108,334 144,352 96,306 184,376 112,372 84,358 88,398",
    )
    stage.place(blossom, "226,262 236,304 98,176 250,142 214,134 160,392 212,398")
    stage.place(apple, "318,282 290,136 326,130 376,140 392,170 340,366 370,378 346,398")
    stage.place(orange, "526,314 566,256 694,158 658,144 722,176 712,250")
    stage.place(pear, "458,392 490,402 556,402 590,394 524,412")
    stage.place(plum, "704,292 724,318 700,400")
    stage.plant([blossom], lattice(-6, 150, 84, 420, 40, 28), LAWN)
    stage.plant([orange], lattice(736, 166, 830, 420, 40, 28), LAWN)
    stage.plant([blossom], lattice(110, 56, 390, 84, 40, 24), LAWN)
    stage.plant([apple], lattice(470, 60, 760, 88, 40, 24), LAWN)
    stage.plant([green], lattice(-10, 10, 830, 40, 32, 20), LAWN)
    stage.plant([green], lattice(-10, 50, 90, 100, 32, 20), LAWN)
    stage.place(bush(8, LEAF, WHITE[2]), "216,226 444,206 606,240 328,186")
    stage.place(bush(8, LEAF, RED[2]), "110,198 452,178 320,322 502,186")


def paint() -> Picture:
    stage = Stage(FRUIT, 1, LAWN[3], shifted(-1, WATER, WOOD[2:]) | shifted(-1, LAWN) | {LAWN[4]: LAWN[2]})
    _land(stage)
    _farm(stage)
    _trees(stage)
    sprinkle(stage, 260, "x...x .x.x. .x.x.", {"x": LAWN[2]}, LAWN[3:], 2)
    for petal in (WHITE[2], BLOSSOM[3], STRAW[3]):
        sprinkle(stage, 44, ".p. php .p. .s.", {"p": petal, "h": AMBER[1], "s": LAWN[1]}, LAWN[2:], 4)
    for x, y in stage.anywhere(90, right=260, top=120):
        stage.picture.recolour([(x, y), (x + 1, y), (x + 5, y + 3)], dict.fromkeys(LAWN, BLOSSOM[4]))
    stage.raise_all()
    return stage.picture
