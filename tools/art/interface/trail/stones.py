"""The stepping stones. The game writes a level's number on each, so their tops are plain."""

from functools import partial

from pixelkit.palette import WHITE, Ramp
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import dots, fill, line, moved, rim, smoothed

_LOCKED = Ramp("1c1c28 3c3c4c 565664 74747e 94949c")
_OPEN = Ramp("420e24 8e1634 c8301e f45a24 ffac48")
_CLEARED = Ramp("0e2c26 16522f 227c36 3ca43c 8cd858")
_PASSED = Ramp("141438 2c3868 405490 5c7cb8 94b4e0")


def _stone(ramp: Ramp, polished: bool, p: Picture) -> None:
    top = smoothed(fill("M16 7 C25 7 28 9 28 14.5 C28 20 25 22 16 22 C7 22 4 20 4 14.5 C4 9 7 7 16 7"))
    side = moved(top, 0, 3)
    p.flat(side, ramp[2])
    p.flat(rim(side, 0, 1) | rim(side, 4, 0) | dots("9,22 9,23 17,23 21,22 21,23"), ramp[1])
    p.flat(top, ramp[3])
    p.flat(rim(top, -1, -1) | rim(top, 0, -1) | rim(top, -1, 0), ramp[4])
    if polished:
        p.flat(line("M6 10 L8 8 L11 8"), WHITE)
    else:
        p.flat(dots("23,8 23,9 24,10 25,10 7,19 8,20"), ramp[2])


STONES: tuple[Drawing, ...] = (
    partial(_stone, _LOCKED, False),
    partial(_stone, _OPEN, True),
    partial(_stone, _CLEARED, True),
    partial(_stone, _PASSED, False),
)
