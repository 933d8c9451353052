"""The stepping stones. The game writes a level's number on each, so their tops are plain."""

from functools import partial

from pixelkit.palette import WHITE, Ramp
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import box, dots, fill, line, moved, rim, smoothed

_LOCKED = Ramp("1c1c28 3c3c4c 565664 74747e 94949c")
_OPEN = Ramp("420e24 8e1634 c8301e f45a24 ffac48")
_CLEARED = Ramp("0e2c26 16522f 227c36 3ca43c 8cd858")
_PASSED = Ramp("141438 2c3868 405490 5c7cb8 94b4e0")


def _stone(ramp: Ramp, polished: bool, p: Picture) -> None:
    top = smoothed(fill("M11 7 L22 7 Q28 8 28 13 L28 17 Q27 21 21 22 L10 22 Q4 21 4 16 L4 13 Q5 8 11 7"))
    side = moved(top, 0, 3)
    p.flat(side, ramp[1])
    p.flat((side - rim(side, 0, 1)) & box(0, 0, 19, 31) - dots("8,21 8,22 15,22 15,23 16,23"), ramp[2])
    p.flat(top, ramp[3])
    p.flat(rim(top, -1, -1) | rim(top, 0, -1) | rim(top, -1, 0) | (rim(top, 0, 1) & box(0, 0, 20, 31)), ramp[4])
    p.flat(dots("21,7 21,8 22,9 27,15 26,15 25,16 15,21 8,20"), ramp[2])
    if polished:
        p.flat(line("M6 11 L9 8 L12 8"), WHITE)


STONES: tuple[Drawing, ...] = (
    partial(_stone, _LOCKED, False),
    partial(_stone, _OPEN, True),
    partial(_stone, _CLEARED, True),
    partial(_stone, _PASSED, False),
)
