"""The traits that sit in the bottom right corner of a tile."""

from pixelkit.palette import BLACK, COAL, GREY, ORANGE, RED, SNOW, TAN, WHITE, WINE, YELLOW, Ink
from pixelkit.picture import Picture
from pixelkit.shapes import box, grown, oval, rim, shrunk

from ..stamps import sticker

_KEY = """
    ..4443...........
    .4**433..........
    4*322332.........
    4*2..4344444444*3
    442..433333333332
    432..432222332332
    43344332...43.432
    .333322....43.432
    ..2221.....21.221
"""
_CLOCK = """
    .yyy..gg..yyy.
    y*yo0.gg.0y*yo
    yyo04444330yoo
    yo044ssss320oo
    ..43s**#**32..
    .43s***#***32.
    .4s****#****1.
    .4s****#****1.
    .3s****###**1.
    .3s*********1.
    .32********21.
    ..32******21..
    ..0022221100..
    .yyo......yoo.
"""
_SPARK = "..o.. .oyo. oy*yo .oyo. ..o.."
_BLAST = "....r.... .o..o..o. ..oyyyo.. ..y***y.. roy***yor ..y***y.. ..oyyyo.. .o..o..o. ....r...."
# The game writes the fuse's number here.
_NUMBER = box(17, 20, 28, 28)


def key(p: Picture) -> None:
    p.stamp(14, 22, _KEY, YELLOW)
    _halo(p, YELLOW[0])


def _halo(p: Picture, outline: Ink) -> None:
    """An outline with a pale line round it, which parts a charm from a picture of the same colours."""
    p.omit_outline()
    for ink in (outline, SNOW[4]):
        p.flat((grown(p.painted) - p.painted) & box(0, 0, 31, 31), ink)


def _bomb(p: Picture, body: Ink, lit: Ink, shaded: Ink) -> None:
    p.omit_outline()
    ball = oval(23, 24, 8.7, 8.3) - box(0, 32, 40, 40)
    p.stamp(22, 10, "...43 ..43. .42.. .32..", TAN)
    p.stamp(20, 14, "4*4321 443221", GREY)
    p.flat(ball, shaded)
    p.flat(rim(ball, -2, -2) - shrunk(ball), lit)
    p.flat(shrunk(ball) | _NUMBER, body)
    p.flat((grown(p.painted) - p.painted) & box(0, 0, 31, 31), BLACK)


def bomb(p: Picture) -> None:
    _bomb(p, BLACK, GREY[4], GREY[2])
    p.stamp(18, 17, "..443 43...", COAL)
    p.stamp(19, 18, "*")
    _spark(p, 27, 9, _SPARK)


def hot_bomb(p: Picture) -> None:
    _bomb(p, WINE[2], YELLOW[4], ORANGE[3])
    glow = shrunk(oval(23, 24, 8.7, 8.3))
    p.flat(glow - shrunk(glow) - _NUMBER, RED[3])
    p.flat(box(19, 18, 20, 18), WHITE)
    _spark(p, 26, 8, _BLAST)


def _spark(p: Picture, x: int, y: int, rows: str) -> None:
    before = p.painted
    sticker(p, (x, y), rows, RED, o=ORANGE[3], y=YELLOW[3], r=RED[3])
    p.flat(grown(p.painted - before) - p.painted, RED[1])


def clock(p: Picture) -> None:
    p.stamp(17, 17, _CLOCK, RED, y=YELLOW[3], o=YELLOW[1], g=GREY[3], s=SNOW[2])
    _halo(p, RED[0])
