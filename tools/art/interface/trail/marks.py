"""The small signs beside a stepping stone."""

from pixelkit.palette import BROWN, COAL, GREY, SNOW, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import box

from ..stamps import sticker

_SOCKET = Ramp("120a1e 34284a 40325a 4c3c68 64507e")
_STAR = "...4... ..4*3.. 444*332 .44332. ..433.. .43232. .32.22."
_PADLOCK = """
    ...s**g...
    ..s*ggsg..
    ..sg00sg..
    ..sg00sg..
    .44444443.
    4*43333332
    4333##3332
    4333##3322
    43333#3322
    3333333222
    .22222211.
"""


def star_strip(won: int, p: Picture) -> None:
    for place in range(3):
        gold = place < won
        p.stamp(4 + 8 * place, 12, _STAR if gold else _STAR.replace("*", "4"), YELLOW if gold else _SOCKET)


def flag(p: Picture) -> None:
    for column, drop in enumerate((0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1)):
        for row in range(9):
            x, y = 12 + column, 7 + row + drop
            dark = (column // 3 + row // 3) % 2
            p.flat(box(x, y, x, y), COAL[1] if dark else SNOW[2 if column == 6 else 4])
    p.stamp(9, 7, "42 " * 18, BROWN)
    p.stamp(7, 24, ".4433. 433221", GREY)
    sticker(p, (10, 5), ".43. 4*32 .21.", YELLOW)


def padlock(p: Picture) -> None:
    p.stamp(11, 10, _PADLOCK, YELLOW, s=GREY[4], g=GREY[2])
