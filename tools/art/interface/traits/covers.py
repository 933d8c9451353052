"""The traits that reach the edges of a tile."""

from pixelkit.palette import BLUE, BROWN, GREY, SKY, TAN, WHITE, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Pixel, both, box, dots, grown, line, rim
from skins.icons.parts import plate, rounded, slant

from ..stamps import sticker

_CELL = box(0, 0, 31, 31)
_SNOW_CAP = """
    ********************************
    ********************************
    *******4*******4*******4*******3
    ****444334***44334***443344**443
    4*444..4**43....4*43...4**3.4**3
    4**3....**3......*3.....*43.4*43
    4**3....*43......*3.....*3...*3.
    .**3....*3.......4......4....*3.
    .*3.....*3...................*3.
    .*3.....4....................4..
    .4..............................
"""
_LINK = """
    ..4**443..
    .4*322232.
    4*2....432
    43......42
    432....432
    .33444432.
    ..222221..
"""
_LINK_EDGE = "4***43 332221"
_RISING_LINK = """
    ...4**43.
    ..4*32332
    .4*2...42
    4*2....42
    *3.....42
    43....432
    43...432.
    3344432..
    .22221...
"""
_RISING_EDGE = "....4* ...4*3 ..4*32 .4*32. 4432.. 332..."
_PADLOCK = """
    ...s**sg...
    ..s*gggsg..
    ..sg000sg..
    ..sg000sg..
    .444444443.
    4**44333332
    4*33###3332
    4333###3322
    43333#33322
    43333#33322
    33333333222
    .222222211.
"""


def crate(p: Picture) -> None:
    p.omit_outline()
    p.flat(_CELL, BROWN[3])
    for top in (5, 11, 17, 23):
        p.flat(box(0, top, 31, top), BROWN[4])
        p.flat(box(0, top + 4, 31, top + 4), BROWN[2])
        p.flat(box(0, top + 5, 31, top + 5), BROWN[0])
    p.flat(line("M8 8 L13 8 M7 13 L10 13 M21 19 L25 19 M15 25 L19 25 M22 24 L24 24"), BROWN[2])
    brace, frame = slant(-30, 30, -3, 3) & _CELL, box(1, 1, 30, 30) - box(5, 5, 26, 26)
    p.darken(slant(-30, 30, 4, 6) | box(5, 5, 26, 6) | box(5, 5, 6, 26))
    plate(p, brace, TAN)
    p.flat(line("M11 20 L14 17 M18 13 L20 11"), TAN[2])
    plate(p, frame, TAN)
    p.flat(line("M10 3 L15 3 M19 2 L22 2 M12 28 L18 28 M2 12 L2 17 M28 15 L28 21"), TAN[2])
    for left in (1, 25):
        for top in (1, 25):
            plate(p, box(left, top, left + 5, top + 5), GREY, tone=2)
            p.stamp(left + 2, top + 2, "*3 30", GREY)
    p.flat(_CELL - box(1, 1, 30, 30), BROWN[0])


def ice(p: Picture) -> None:
    p.omit_outline()
    crystals = both(dots("2,17 2,18 3,18 2,19 9,29 10,29 10,28 11,29 4,26 5,27 5,26"))
    frost = (_CELL - rounded(2, 2, 29, 29, 5)) | crystals
    p.flat((grown(frost) & _CELL) - frost, BLUE[2])
    p.flat(frost, SKY[4])
    p.flat(box(31, 0, 31, 31) | box(0, 31, 31, 31), SKY[3])
    p.flat(box(0, 0, 0, 29) | (rim(frost, 0, -1) - box(30, 0, 31, 31)), WHITE)
    cap = frozenset((x, y) for y, row in enumerate(_SNOW_CAP.split()) for x, mark in enumerate(row) if mark != ".")
    p.flat((grown(cap) & _CELL) - (frost - box(2, 0, 29, 31)), BLUE[2])
    p.stamp(0, 0, _SNOW_CAP, SKY)
    for path in ("M5 17 L12 10", "M20 26 L26 20"):
        p.flat(frozenset((x + 1, y) for x, y in line(path)), SKY[3])
        p.flat(line(path), WHITE)


def chain(p: Picture) -> None:
    p.omit_outline()
    p.stamp(1, 1, _RISING_LINK, GREY)
    for x, y in ((-1, 24), (11, 22), (23, 20)):
        p.stamp(x, y, _LINK, GREY)
    p.flat(grown(p.painted) - p.painted, GREY[0])
    for middle in ((1, 10), (10, 1)):
        _outlined(p, middle, _RISING_EDGE, GREY)
    for middle in ((-1, 28), (10, 26), (22, 25)):
        _outlined(p, middle, _LINK_EDGE, GREY)
    _outlined(p, (25, 25), _PADLOCK, YELLOW)
    p.erase(p.painted - _CELL)


def _outlined(p: Picture, middle: Pixel, rows: str, ramp: Ramp) -> None:
    """A stamp with its own outline, since the chain runs off the cell and takes none from `finished`."""
    alone = Picture()
    for picture in (alone, p):
        sticker(picture, middle, rows, ramp, s=GREY[4], g=GREY[2])
    p.flat(grown(alone.painted) - alone.painted, GREY[0])
