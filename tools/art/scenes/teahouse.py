"""The mahjong skin: a teahouse veranda above the tea terraces at sunrise, and its parlour after dark."""

from random import Random

from buildings import Style, hall, lantern, pagoda
from fauna import Pose
from figures import curve, grown, line, model, noise, oval, points, rim, slab, stroke
from flora import bamboo, crown, hedge
from heavens import birds, cumulus, halo, moon, sky, stars, stratus
from joinery import bars, beam, fretwork, planks, post, table
from raster import Picture, Ramp, dithered, ramp, shifted, tone
from teaware import birdcage, cup, steam, steamer, teapot, tiles
from terrain import hill, karst

DAWN = ramp("6cb0b0 8cc0b4 b0d0b4 d4dcb0 f0e0a8 fcecc0 fff8e0")
HAZE = [DAWN[3], *ramp("7ca8a0 94b8a8 b0d0b4")]
CRAGS = [DAWN[2], *ramp("4c8880 609890 7ca8a0")]
TEA = ramp("143828 1e5434 2e7438 4c9440 7cb44c b0d068")
WOOD = ramp("20100e 3c1c16 5c2c1c 804424 a86430 d09048")
LACQUER = [WOOD[0], *ramp("5c1418 8c1c20 b82c24 dc4c30 f88040")]
GOLD = [WOOD[4], *ramp("e8a838 ffd460")]
CANE = [WOOD[3], WOOD[4], WOOD[5], 0xECC078]
CHINA = [*ramp("8c94b0 bcc4d0 e4e8e4"), DAWN[6]]
COBALT = 0x2C4C9C

GLOOM = ramp("140c0e 1e1214 281818 34201c 422820 523226 68402a")
DARK_WOOD = [GLOOM[0], GLOOM[1], GLOOM[3], GLOOM[4], GLOOM[5], GLOOM[6]]
NIGHT = ramp("14222c 182c36 1e3840 26464a 305654 3c665e")
LAMP = ramp("68302a 8c442c b06434 cc8c48")
LEAVES = ramp("0e1816 14241e 1c3226 28442e")
MOON = ramp("607c70 78907c 90a488")
CELADON = ramp("2c3c34 405444 587058 78886c")
PAPER = ramp("4c3828 5c4630 6c5438")


def terraces(picture: Picture, knots: str, pitch: int, colours: Ramp) -> dict[int, int]:
    """A hill ribbed with rows of tea bushes, which follow its crest. Returns the crest."""
    crest = hill(picture, knots, colours[-1:], 1)
    for x, top in crest.items():
        facing = (crest.get(x - 10, top) - crest.get(x + 10, top)) / 20
        for y in range(top, picture.bottom):
            depth = (y - top + pitch * 0.16 * noise(x / (pitch * 0.5), y / pitch)) / pitch
            down = max(0, depth) ** 0.9 % 1
            leaves = 0.16 * noise(x / 1.8, y / 1.3)
            picture.put(x, y, tone(colours, 1.02 - 0.85 * down - 0.025 * depth + 0.4 * facing + leaves))
    return crest


def valley(picture: Picture, rng: Random) -> None:
    sky(picture, DAWN[:6], -10, 196, (150, 16))
    halo(picture, 138, 140, (46, 32), DAWN[:6])
    picture.fill(oval(138, 140, 20.4, 20.4), DAWN[6])
    for x, width, height in ((300, 200, 54), (520, 240, 70)):
        cumulus(picture, rng, x, 204, width, height, DAWN[3:])
    stratus(picture, rng, 470, 126, 110, DAWN[4:])
    picture.end_sky()
    for x, top in ((-40, 130), (60, 146), (196, 150), (300, 172), (400, 160), (500, 138), (660, 124)):
        karst(picture, x, top, 214, 40, HAZE)
    for x, top in ((10, 140), (110, 176), (450, 180), (590, 146), (700, 150)):
        karst(picture, x, top, 232, 38, CRAGS)
    birds(picture, ((96, 122), (112, 108), (128, 100)), CRAGS[1])
    far = terraces(picture, "-80,214 60,226 200,216 330,232 440,218 520,200 620,214 720,208", 5, [CRAGS[1], *TEA[3:]])
    style = Style(LACQUER[1:], DAWN[4:6], LACQUER[1:3], WOOD[2:4])
    pagoda(picture, 512, 204, 13, 4, style)
    hedge(picture, rng, far, range(532, 580, 6), 6, TEA[1:5])
    terraces(picture, "-80,244 200,270 340,258 470,238 580,232 720,250", 8, TEA[1:])
    crown(picture, rng, 78, 214, 22, 16, TEA[:5])
    hall(picture, 112, 235, 20, 14, style)
    terraces(picture, "-80,232 40,226 130,232 240,260 380,286 720,290", 10, TEA)


def veranda(picture: Picture) -> None:
    planks(picture, 316, WOOD)
    bars(picture, fretwork(slab(-80, 278, 800, 32), 3), WOOD)
    beam(picture, -80, 270, 800, 8, WOOD)
    beam(picture, -80, 310, 800, 6, WOOD)
    frieze = slab(-80, -60, 800, 62)
    picture.fill(frieze, WOOD[1])
    bars(picture, fretwork(frieze, 2), LACQUER[1:])
    for left, right in ((30, 530), (-80, 640)):
        bars(picture, fretwork(slab(left, 10, 82, 22), 2), WOOD)
        bars(picture, fretwork(slab(right - 2, 10, 82, 22), 2), WOOD)
    for left in (30, 568):
        bars(picture, fretwork(slab(left, 30, 42, 22), 2), WOOD)
    beam(picture, -80, -4, 800, 14, WOOD)
    for x in (6, 610):
        post(picture, x, -60, 326, 24, LACQUER)
        for y in (14, 52):
            post(picture, x - 1, y, y + 4, 26, [WOOD[0], *GOLD])


def paint_title() -> Picture:
    picture, rng = Picture.scene(), Random(8)
    valley(picture, rng)
    for x, lean, width in ((-56, 14, 7), (-24, -10, 6), (664, 12, 6), (696, -16, 7)):
        bamboo(picture, rng, x, 320, lean, width, TEA)
    veranda(picture)
    for x, y, radius in ((60, 70, 17), (100, 44, 11)):
        picture.box(x, 32, 1, y - 32, WOOD[0])
        lantern(picture, x, y, radius, [*LACQUER[2:], GOLD[2]], GOLD[::2], WOOD[0])
    birdcage(picture, 560, 66, CANE, [COBALT, LACQUER[5]], WOOD[0])

    darker = shifted(-1, WOOD)
    for x in (-14, 468):
        picture.recolour(slab(x + 4, 366, 186, 38, 10), darker)
        table(picture, x, 300, 186, 34, 66, WOOD)
    for x, y, reach in ((66, 321, 26), (126, 317, 10), (144, 328, 10), (588, 323, 28), (520, 327, 27)):
        picture.recolour(oval(x + 3, y, reach, 4), darker)
    teapot(picture, Pose(64, 320, 1.2, -1), CHINA, COBALT, WOOD[0])
    for x, y in ((126, 316), (144, 328)):
        cup(picture, x, y, CHINA, COBALT, GOLD[0], WOOD[0])
    steam(picture, 107, 278, 34, DAWN[6])
    steamer(picture, 588, 324, CANE, [CANE[3], *DAWN[5:]], WOOD[0])
    steam(picture, 584, 278, 32, DAWN[6])
    tiles(picture, 496, 326, [CANE[3], DAWN[6]], [LACQUER[3], TEA[2], COBALT], WOOD[0])
    return picture


def night_view(rng: Random) -> Picture:
    """What the round window shows."""
    view = Picture.scene()
    sky(view, NIGHT, 20, 210)
    stars(view, rng, 420, 160, [NIGHT[3], NIGHT[5], MOON[0]])
    halo(view, 278, 92, (34,), NIGHT)
    moon(view, 278, 92, 17, MOON)
    stratus(view, rng, 304, 124, 90, NIGHT[3:], -1)
    for x, top in ((150, 136), (236, 158), (334, 140)):
        karst(view, x, top, 214, 34, [NIGHT[4], *NIGHT[1:4]])
    terraces(view, "-80,220 150,216 230,214 300,200 380,206 720,220", 6, NIGHT[:4])
    pagoda(view, 296, 204, 10, 3, Style([LEAVES[0], *NIGHT[:2], NIGHT[5]], NIGHT[:2], LEAVES[:1], LAMP[1:]))
    terraces(view, "-80,210 130,212 200,222 290,244 720,250", 8, LEAVES)
    bamboo(view, rng, 150, 260, 30, 4, LEAVES[:1] * 2 + LEAVES[1:3])
    return view


def screen(picture: Picture, x: int) -> None:
    """A tall lattice shutter backed with paper."""
    pane = slab(x, 40, 62, 182)
    picture.fill(grown(pane, 4), GLOOM[0])
    picture.fill(grown(pane, 3), GLOOM[3])
    for px, py in pane:
        picture.put(px, py, dithered(GLOOM[3:], 0.95 - abs(py - 110) / 170, px, py))
    picture.fill(fretwork(pane, 2), GLOOM[1])


def scroll(picture: Picture, x: int, y: int) -> None:
    """A hanging ink painting of a branch in flower."""
    picture.fill(line([(x + 6, y), (x + 22, y - 12), (x + 38, y)]), GLOOM[0])
    picture.box(x + 2, y + 2, 45, 134, GLOOM[1])
    picture.box(x, y, 45, 132, LEAVES[2])
    picture.box(x + 4, y + 14, 37, 104, PAPER[1])
    for top in (y - 1, y + 131):
        beam(picture, x - 3, top, 51, 3, DARK_WOOD)
    for knots, width in (("8,114 18,88 14,66 28,40 26,24", 4), ("18,88 30,76 35,60", 2.6), ("15,64 9,48 11,36", 2.4)):
        twig = curve([(x + px, y + py) for px, py in points(knots)])
        picture.fill(stroke(twig, width, 1.4), GLOOM[2])
        for n, (px, py) in enumerate(twig[6::5]):
            picture.stamp(int(px) - 3 + n % 2 * 4, int(py), ".p. pyp .p.", {"p": LAMP[1], "y": LAMP[2]})


def paint_board() -> Picture:
    picture, rng = Picture.scene(), Random(3)
    for x, y in slab(-80, -60, 800, 480):
        picture.put(x, y, dithered(GLOOM[1:4], 0.9 - abs(y - 140) / 210 + 0.1 * noise(x / 40, y / 5), x, y))
    for x in (92, 388):
        halo(picture, x, 76, (62, 38), GLOOM)
    window, view = oval(240, 146, 102.4, 102.4), night_view(rng)
    model(picture, oval(240, 146, 111.4, 111.4) - window, DARK_WOOD[2:], 4, GLOOM[0])
    for x, y in window - rim(window, 1, 1) - rim(window, -2, -2):
        picture.put(x, y, view.get(x, y))
    for x in (-98, 4, 502, 570, 638):
        screen(picture, x)
    scroll(picture, 414, 112)

    picture.box(-80, 268, 800, 40, GLOOM[1])
    for x in range(-76, 720, 53):
        panel = slab(x, 277, 45, 23)
        picture.fill(panel, GLOOM[2])
        picture.fill(rim(panel, 1, 1), GLOOM[3])
        picture.fill(rim(panel, -1, -1), GLOOM[0])
    beam(picture, -80, 264, 800, 6, DARK_WOOD)
    planks(picture, 306, GLOOM)
    bars(picture, fretwork(slab(-80, -30, 800, 42), 2), GLOOM)
    for y in (-42, 10):
        beam(picture, -80, y, 800, 12, DARK_WOOD)
    for x in (-26, 472):
        post(picture, x, -60, 314, 18, [GLOOM[0], GLOOM[1], 0x381618, 0x4C1E1C])
        model(picture, slab(x - 4, 310, 26, 9, 3), GLOOM[2:6], 3, GLOOM[0])
    for x in (92, 388):
        picture.box(x, 23, 1, 36, GLOOM[0])
        lantern(picture, x, 58, 14, LAMP, [GLOOM[5], LAMP[1]], GLOOM[0])

    picture.recolour(slab(136, 330, 216, 44, 14), shifted(-1, GLOOM))
    table(picture, 134, 292, 212, 26, 50, DARK_WOOD)
    teapot(picture, Pose(216, 308, 0.9, -1), CELADON, LEAVES[2], GLOOM[0])
    for x, y in ((270, 306), (294, 312)):
        cup(picture, x, y, CELADON, LEAVES[2], LAMP[0], GLOOM[0])
    steam(picture, 249, 276, 26, CELADON[1])
    crown(picture, rng, 70, 262, 34, 26, LEAVES)
    pot = Pose(70, 326).blob("-18,-38 0,-39 18,-38 22,-22 13,0 0,1 -13,0 -22,-22")
    model(picture, pot, [NIGHT[0], *NIGHT[1:4]], 8, GLOOM[0])
    model(picture, slab(49, 284, 43, 6, 2), NIGHT[1:5], 2, GLOOM[0])
    return picture
