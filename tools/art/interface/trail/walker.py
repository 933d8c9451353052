"""Lianlian on the map, at half the size of the full figure. The outline under the feet is row 30."""

from functools import partial

from pixelkit.palette import PEACH
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import Pixel

from ..mascot.colours import FACE_INKS, FUR, JADE, PALE_FUR, PAW, RING
from ..stamps import flipped, sticker

_INKS = {
    **FACE_INKS,
    "c": PALE_FUR[3],
    "d": PALE_FUR[2],
    "h": PEACH[3],
    "r": RING[3],
    "q": RING[2],
    "J": JADE[4],
    "j": JADE[3],
    "k": JADE[2],
    "B": PAW[4],
    "n": PAW[2],
}
_SIDE_HEAD = """
    ..ccc.........ccc...
    .ccccc.......ccccd..
    .cm1ccc..4..ccc1md..
    .cm11c44443333c1md..
    .cc14444433333333d..
    ..c444433333333332..
    ..44433cc3333cc3332.
    .344333333333333332.
    .333333##33333##332.
    c33333#*#3333#*#332.
    cc3cc3###3333###32cd
    .cccc3###3ccc###ccd.
    ccchhc22ccc##c2cchd.
    .dcccc2cccmccmccccd.
    ..ddcccccccmmcccdd..
    ....dddddddddddd....
"""
_FRONT_HEAD = """
    .ccc............ccd.
    ccccc..........ccccd
    cm1ccc...4....ccc1md
    cm11c4444433333c11md
    cc1444443333333331cd
    .c4444333333333332d.
    ..4433cc3333cc3332..
    .443333333333333332.
    .33333##3333##33322.
    c3333#*#3333#*#3322d
    ccc33###3333###332cd
    .ccc3###3cc3###3ccd.
    cchhc22cc##cc22chhcd
    .cccc2ccmccmcc2cccd.
    ..ddcccccmmccccddd..
    ....dddddddddddd....
"""
_TAIL = """
    .BBb.....
    Bbbbn....
    Bbbnn....
    43332....
    rrr332...
    rrrrrq...
    .33rq33r.
    .33323rr3
    ..222rrq2
    ....qqq2.
"""
_SIDE_BODY = "3333333r. 433333rrr 333333rrr 333333rrq 233332rqq .222222q."
_FRONT_BODY = ".33333332. 333rrrr332 33rrrrrq32 33rrrrrq22 .33rrqq22. .22222222."
_FOOT, _HEEL, _TOE = "BBb. bbnn", "..Bb BBbn bnn.", "Bb. bbn .nn"
# For each frame: the body's rise, the far foot, the near foot, and the swing of the near arm.
_STRIDE = (
    (0, (12, 28, _TOE), (21, 28, _HEEL), -2),
    (1, (18, 27, _FOOT), (16, 29, _FOOT), 0),
    (0, (21, 28, _HEEL), (13, 28, _TOE), 2),
    (1, (16, 29, _FOOT), (18, 27, _FOOT), 0),
)


def _part(p: Picture, side: int, middle: Pixel, rows: str) -> None:
    x, y = middle
    if side < 0:
        x, rows = 32 - x - len(rows.split()[0]) % 2, flipped(rows)
    sticker(p, (x, y), rows, FUR, **_INKS)


def _walking(side: int, frame: int, p: Picture) -> None:
    rise, far, near, swing = _STRIDE[frame]
    part = partial(_part, p, side)
    part((7, 21 - rise + frame // 2 % 2), _TAIL)
    part(far[:2], far[2].replace("b", "n").replace("B", "b"))
    if swing < 0:
        part((23, 23), "2bb 2nn")
    part((17, 24 - rise), _SIDE_BODY)
    if rise:
        part((15, 27), "32 22")
    part(near[:2], near[2])
    part((16 + swing, 24 - rise), {-2: "..43 .432 Bb2. bn..", 0: "43. 432 Bbn .n.", 2: "43... 333Bb .22bn"}[swing])
    part((10, 20 - rise), "Jj... .jjjk" if rise else "..Jjj Jjk..")
    part((18, 21 - rise), "JJJJjjjjjjk .jjjjjjjkk.")
    part((19, 11 - rise), _SIDE_HEAD)


def _standing(side: int, waving: bool, p: Picture) -> None:
    part = partial(_part, p, side)
    part((26, 23), flipped(_TAIL))
    part((16, 25), _FRONT_BODY)
    for x in (13, 19):
        part((x, 29), _FOOT)
    part((22, 24), "32. 332 .Bb .bn")
    if not waving:
        part((9, 24), ".43 433 Bb. bn.")
    else:
        part((8, 21), "43... 4333. .3333 ..222")
    part((16, 21), "JJJJjjjjjjjk .jjjjjjJjkk.")
    part((19, 23), "Jj jk")
    head = _FRONT_HEAD
    if waving:
        head = head.replace("ccmccmcc", "ccmwwmcc").replace("ccmmcc", "ccppcc")
    part((16, 11), head)
    if waving:
        part((4, 17), ".BBb. Bhbhn bbhbn bhhhn .bnn.")


def walker_row(side: int) -> tuple[Drawing, ...]:
    """Four steps, standing and waving. A `side` of -1 gives their mirror images."""
    steps = (partial(_walking, side, frame) for frame in range(len(_STRIDE)))
    return (*steps, partial(_standing, side, False), partial(_standing, side, True))
