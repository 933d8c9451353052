"""The stars of the results screen, in cells 48 across."""

from functools import partial

from pixelkit.palette import WHITE, YELLOW, Ramp
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import Shape, rim, shrunk

from .pen import Pen

_GOLD = Ramp("52200e d07414 f8ac1c ffd830 fff48c")
_HOT = Ramp("f8ac1c ffe870 fff8c0 ffffff ffffff")
SOCKET = Ramp("120a1e 1c1228 241832 64507e 9480b0")

_CENTRE = Pen(24, 24)
# A star reaches further up than down, so its middle sits low in the cell.
_MIDDLE = Pen(24, 26)
_ARM = "M0 3 L-8.2 -11.3 L-4.2 -19.6 Q0 -27.2 4.2 -19.6 L8.2 -11.3"
# The tones of the two faces of each arm, clockwise from the top.
_FACETS = ((4, 2), (4, 1), (2, 1), (1, 2), (2, 4))


def _outline(scale: float = 1) -> Shape:
    arms = (Pen(_MIDDLE.x, _MIDDLE.y, scale, scale, 72 * arm).fill(_ARM) for arm in range(5))
    return _MIDDLE.oval(0, 0, 12.4 * scale).union(*arms)


def socket(p: Picture) -> None:
    star = _outline()
    hollow = shrunk(shrunk(star))
    p.flat(star, SOCKET[3])
    p.flat(rim(star, -1, -1), SOCKET[4])
    p.flat(hollow, SOCKET[2])
    p.flat(rim(hollow, -2, -3), SOCKET[1])
    p.flat(rim(hollow, -1, -1), SOCKET[0])


def star(ramp: Ramp, p: Picture) -> None:
    body, face = _outline(), _outline(0.68)
    p.flat(body, ramp[2])
    for arm, tones in enumerate(_FACETS):
        for side, tone in zip((-1, 1), tones, strict=True):
            facet = Pen(_MIDDLE.x, _MIDDLE.y, side, 1, 72 * arm).fill("M0 0 L0 -30 L17.6 -24.3")
            p.flat(body & facet, ramp[tone])
    p.flat(face, ramp[3])
    p.flat((rim(face, 0, -1) | rim(face, -1, 0)) & _MIDDLE.fill("M0 -30 L0 -4 L-30 -4"), WHITE)
    p.flat(face & _MIDDLE.at(-2, -2.6, tilt=-35).oval(0, 0, 5.6, 3.6), ramp[4])
    p.flat(rim(body, 1, 1) & rim(body, 0, 1), ramp[1])
    p.stamp(19, 22, ".*** **** **..")


def twinkle(reach: int, p: Picture) -> None:
    def rays(length: float, waist: float) -> Shape:
        path = (
            f"M0 0 L{-waist} {-waist} Q-1 {-waist - 2} -0.6 {-length} L0.6 {-length} Q1 {-waist - 2} {waist} {-waist}"
        )
        return _CENTRE.oval(0, 0, waist).union(*(_CENTRE.at(0, 0, tilt=turn).fill(path) for turn in (0, 90, 180, 270)))

    p.omit_outline()
    p.flat(rays(reach, reach * 0.2 + 1), YELLOW[3])
    p.flat(rays(reach * 0.84, reach * 0.17 + 0.4), YELLOW[4])
    p.flat(rays(reach * 0.62, reach * 0.13), WHITE)


STARS: tuple[Drawing, ...] = (
    socket,
    partial(star, _GOLD),
    partial(star, _HOT),
    *(partial(twinkle, reach) for reach in (8, 18, 6)),
)
