"""Small marks that stand beside text, in cells 16 across."""

from functools import partial

from pixelkit.palette import BLUE, ORANGE, RED, SKY, SNOW, TEAL, YELLOW, Ramp
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import rim, shrunk

from .stamps import sticker
from .stars import SOCKET

_SILVER = Ramp("24243c 7c829c a8b0c4 d8dee8 f4f8ff")
_BRONZE = Ramp("381818 84401e b0602c d8884c f8b880")

_STAR = """
    ......43......
    .....4432.....
    .....4*32.....
    ....44*332....
    44444*43333332
    4***4443333321
    .444433333321.
    ..3333333321..
    ...43333332...
    ..4433333322..
    ..4333113322..
    .43321..13221.
    .3211....1121.
"""
_HEART = """
    ..333....333..
    .34443..34332.
    34**4333333332
    34*43333333332
    34433333333322
    33333333333321
    .333333333321.
    ..3333333321..
    ...23333221...
    ....233221....
    .....2221.....
    ......11......
"""
_DISC = """
    ...4443...
    .4*444332.
    .*3222232.
    4423*43431
    442*433431
    4324333421
    3323333421
    .33444421.
    .22222211.
    ...1111...
"""
_FLAME = """
    .....3......
    .....33.....
    ....333.....
    ....3o33..3.
    .3.33oo3.33.
    .333ooo3333.
    33o3ooyo3o32
    33oooyyooo32
    3oooyyyyoo32
    3ooyyywyyo32
    3ooyyw*wyo22
    .3oyw**wyo2.
    .23oyw*yo22.
    ...2oyyo2...
"""
_BOLT = """
    .....444443.
    ....4**432..
    ....4*432...
    ...4*432....
    ...4432.....
    ..4*4344443.
    ..443333332.
    .322243332..
    .....4332...
    ....4332....
    ....432.....
    ...432......
    ...32.......
    ..32........
"""
_CLOCK = """
    ....444433....
    ..4443333332..
    .443ssssss332.
    .43ss**#**s32.
    43ss***#***s21
    43s****#****21
    43s****#****21
    33s****r###*21
    33s*********21
    33s********s21
    .32s******s21.
    .222s****s221.
    ..2222222111..
    ....111111....
"""


def _full(rows: str, ramp: Ramp, top: int, p: Picture) -> None:
    p.stamp(1, top, rows, ramp)


def _empty(rows: str, top: int, p: Picture) -> None:
    p.stamp(1, top, rows, SOCKET)
    shape = p.painted
    p.flat(shape, SOCKET[4])
    p.flat(rim(shape, 0, 1), SOCKET[3])
    p.flat(shrunk(shape), SOCKET[2])
    p.flat(rim(shrunk(shape), 0, -1), SOCKET[1])


def _medal(metal: Ramp, ribbon: Ramp, p: Picture) -> None:
    p.stamp(2, 1, "4*33....2*21 4*33....2*21 .4*33..2*21. .4*33222*21. ..43322221..", ribbon)
    sticker(p, (8, 10), _DISC, metal)


def _flame(p: Picture) -> None:
    p.stamp(2, 1, _FLAME, RED, o=ORANGE[3], y=YELLOW[3], w=YELLOW[4])


def _bolt(p: Picture) -> None:
    p.stamp(2, 1, _BOLT, YELLOW)


def _clock(p: Picture) -> None:
    p.stamp(1, 1, _CLOCK, SKY, s=SNOW[2], r=RED[3])


MEDALS: tuple[Drawing, ...] = (
    partial(_empty, _STAR, 1),
    partial(_full, _STAR, YELLOW, 1),
    partial(_medal, YELLOW, RED),
    partial(_medal, _SILVER, BLUE),
    partial(_medal, _BRONZE, TEAL),
    partial(_full, _HEART, RED, 2),
    partial(_empty, _HEART, 2),
    _flame,
    _bolt,
    _clock,
)
