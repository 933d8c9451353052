"""The whole of Lianlian, in a cell 64 across. The body is drawn about the point between the feet."""

import math
from itertools import accumulate, pairwise

from pixelkit.palette import PEACH
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import Pixel, rim

from ..pen import Pen
from ..stamps import corner
from .colours import FUR, JADE, PALE_FUR, PAW, RING
from .head import head
from .pose import Arm, Pose

_MIDDLE, _GROUND = 30, 61
_RING_WIDTH = 3.8
_DARK_TIP = 3


def figure(pose: Pose, p: Picture) -> None:
    pen = Pen(_MIDDLE + pose.shift[0], _GROUND + pose.shift[1], pose.squash, 1 / pose.squash)
    if pose.curled:
        _curled(p, pen, pose)
    else:
        _upright(p, pen, pose)
    for prop in pose.props:
        prop(p)


def _upright(p: Picture, pen: Pen, pose: Pose) -> None:
    _tail(p, pen.at(8, -6, tilt=pose.tail), "M0 0 C11 2 19 -3 18 -17", 6, 10, 13, 12, 7)
    p.solid(pen.both("M0 -21 L7 -21 C12 -14 14 -2 5 -2 L0 -2"), FUR, (14, 36, 44, 6), edge=FUR[0])
    p.tint(pen.oval(-0.5, -8, 6.4, 5.6), RING)
    airborne = pose.shift[1] < 0
    for side in (-1, 1):
        foot = pen.at(7.5, -2, side, 50) if airborne else pen.at(6.5, -2.4, side)
        p.solid(foot.oval(0, 0, 4.6, 2.7), PAW, SMALL, edge=PAW[0])
    _scarf(p, pen, pose.tail)
    x, y = pen.pixel(0, -32)
    # The head is stiffer than the body, so it takes only part of the squash.
    give = 1 + (pose.squash - 1) * 0.6
    head(p, Pen(x + pose.nod[0], y + pose.nod[1], give, 1 / give, pose.tilt), pose.face)
    for side, arm in ((-1, pose.left), (1, pose.right)):
        _arm(p, pen.at(0, 0, side), arm)


def _curled(p: Picture, pen: Pen, pose: Pose) -> None:
    p.solid(pen.oval(12, -14, 17, 13), FUR, (14, 32, 42, 12))
    p.solid(pen.stroke("M10 -26 Q19 -20 14 -10", 6), JADE, SMALL, edge=JADE[0])
    _tail(p, Pen(_MIDDLE, _GROUND), "M26 -13 C29 -3 8 -6 -6 -6 Q-18 -5 -23 -9", 7, 12, 12, 12, 11, 8)
    face = Pen(_MIDDLE - 4 + pose.nod[0], _GROUND - 22 + pose.nod[1], 0.97, 0.95, pose.tilt)
    head(p, face, pose.face)
    for x, y in ((-14, -8), (8, -9)):
        p.solid(Pen(_MIDDLE, _GROUND).oval(x, y, 4, 2.8), PAW, SMALL, edge=PAW[0])


def _tail(p: Picture, pen: Pen, path: str, *widths: float) -> None:
    shape, spine = pen.stroke(path, *widths), pen.trace(path)
    lengths = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(spine))]

    def from_tip(pixel: Pixel) -> float:
        middle = (pixel[0] + 0.5, pixel[1] + 0.5)
        away, along = min((round(math.dist(middle, at), 6), length) for at, length in zip(spine, lengths, strict=True))
        # The rings bow, so that the tail looks round.
        return lengths[-1] - along - 0.05 * away * away

    places = {pixel: from_tip(pixel) - _DARK_TIP + 2 for pixel in shape}
    p.solid(shape, FUR, (10, 30, 46, 14), edge=FUR[0])
    p.tint(frozenset(pixel for pixel, place in places.items() if place // _RING_WIDTH % 2 == 0), RING)
    p.tint(frozenset(pixel for pixel, place in places.items() if place < 0), PAW)


def _scarf(p: Picture, pen: Pen, flutter: float) -> None:
    band = pen.both("M0 -21 L10 -21 Q12 -17 8 -15.4 Q4 -14 0 -14")
    p.shadow(band, 0, 2)
    end = pen.at(4, -15, tilt=flutter).fill("M-1.6 0 L2 0 L4.6 6.4 L-0.6 7.6")
    p.flat(end, JADE[3], edge=JADE[0])
    p.flat(rim(end, 1, 1), JADE[2])
    p.flat(band, JADE[4], edge=JADE[0])
    p.flat(band & pen.fill("M-3 -24 L14 -24 L14 -10 L-14 -10 L-14 -18 L-3 -15.5"), JADE[3])
    p.flat(rim(band, 1, 1), JADE[2])
    p.solid(pen.oval(4, -14.6, 2.3, 2.1), JADE, SMALL, edge=JADE[1])


def _arm(p: Picture, pen: Pen, arm: Arm) -> None:
    x, y = arm.paw
    limb = pen.stroke(f"M9.5 -14 Q{max(11, (x + 11) / 2 + 1)} {(y - 14) / 2 + 1.5} {x} {y}", 5, 5.6)
    if arm.hand != "closed":
        limb |= pen.oval(x, y, 3.9)
    if arm.hand == "point":
        limb |= pen.stroke(f"M{x} {y - 1.4} L{x + 6.6} {y - 2.4}", 3.2, 2.8)
    p.solid(limb, PAW, SMALL, edge=PAW[0])
    if arm.hand == "palm":
        pads = "..pp.. p....p ..pp.. .pppp. .pppp."
        p.stamp(*corner(pen.pixel(x, y - 0.6), pads), pads, p=PEACH[3])
    elif arm.hand == "fist":
        claws = "c.c.c 1.1.1"
        p.stamp(*corner(pen.pixel(x, y - 1), claws), claws, PAW, c=PALE_FUR[1])
