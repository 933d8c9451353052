"""The whole of Lianlian, in a cell 64 across. The body is drawn about the point between the feet."""

import math
from itertools import accumulate, pairwise

from pixelkit.palette import PEACH
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import Pixel, Shape, grown, rim

from ..pen import Pen
from ..stamps import corner
from .colours import FUR, JADE, PAW, RING
from .head import head
from .pose import Arm, Pose

_MIDDLE, _GROUND = 30, 61
_RING_RADIUS = 8


def figure(pose: Pose, p: Picture) -> None:
    pen = Pen(_MIDDLE + pose.shift[0], _GROUND + pose.shift[1], pose.squash, 1 / pose.squash)
    if pose.curled:
        _curled(p, pen, pose)
    else:
        _upright(p, pen, pose)
    for prop in pose.props:
        prop(p)


def _upright(p: Picture, pen: Pen, pose: Pose) -> None:
    _tail(p, pen.at(8, -7, tilt=pose.tail), "M0 0 C10 2 18 -2 17.6 -16", 4, 7, 11, 13.6, 13, 8.6)
    p.solid(pen.both("M0 -21 L7 -21 C13 -15 16 -2 5 -2 L0 -2"), FUR, (12, 34, 48, 6), edge=FUR[0])
    belly = pen.oval(-0.5, -8, 6.6, 5.8)
    p.flat(belly, RING[3])
    p.flat(rim(belly, 1, 1), RING[2])
    airborne = pose.shift[1] < 0
    for side in (-1, 1):
        foot = pen.at(8, -2, side, 40) if airborne else pen.at(7, -2.4, side)
        p.solid(foot.oval(0, 0, 4.4, 2.7), PAW, SMALL, edge=PAW[0])
    arms = ((pen.at(0, 0, -1), pose.left), (pen, pose.right))
    for shoulder, arm in arms:
        p.solid(_limb(shoulder, arm), FUR, (10, 36, 46, 8), edge=FUR[0])
    _scarf(p, pen, pose.tail)
    x, y = pen.pixel(0, -33)
    # The head is stiffer than the body, so it takes only part of the squash.
    give = 1 + (pose.squash - 1) * 0.6
    head(p, Pen(x + pose.nod[0], y + pose.nod[1], give, 1 / give, pose.tilt), pose.face)
    for shoulder, arm in arms:
        _paw(p, shoulder, arm)


def _curled(p: Picture, pen: Pen, pose: Pose) -> None:
    # Only the back and the head rise with the breath.
    ground = Pen(_MIDDLE, _GROUND)
    p.solid(pen.oval(13, -17, 16, 13), FUR, (14, 32, 44, 10))
    p.solid(pen.stroke("M11 -30 Q21 -24 16 -14", 6), JADE, SMALL, edge=JADE[0])
    _tail(p, ground, "M25 -12 C20 -4 6 -6.4 -6 -6.4 Q-19 -5 -24 -12", 5.2, 10, 12.6, 12.6, 12.4, 11, 9)
    head(p, Pen(*ground.pixel(pose.nod[0] - 2, pose.nod[1] - 24), 1, 0.95, pose.tilt), pose.face)
    for x, y in ((-11, -10), (8, -11)):
        p.solid(ground.oval(x, y, 3.8, 2.8), PAW, SMALL, edge=PAW[0])


def _tail(p: Picture, pen: Pen, path: str, ring_width: float, *widths: float) -> None:
    shape, spine = pen.stroke(path, *widths), pen.trace(path)
    p.solid(shape, FUR, (12, 36, 52, 0), edge=FUR[0])
    lengths = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(spine))]
    rings: dict[Pixel, int] = {}
    # Each disc overlaps the one nearer the tip, which bows the rings and makes the tail look round.
    for (x, y), length in reversed(list(zip(spine, lengths, strict=True))):
        ring = int(round(lengths[-1] - length, 6) // ring_width)
        disc = (pixel for pixel in shape if math.dist((pixel[0] + 0.5, pixel[1] + 0.5), (x, y)) < _RING_RADIUS)
        rings |= dict.fromkeys(disc, ring)
    p.tint(frozenset(pixel for pixel, ring in rings.items() if ring % 2 == 0 and ring > 1), RING)
    p.tint(frozenset(pixel for pixel, ring in rings.items() if ring <= 1), PAW)


def _scarf(p: Picture, pen: Pen, flutter: float) -> None:
    band = pen.both("M0 -23 L10 -23 Q13 -18 9 -16 Q4 -14 0 -14")
    p.shadow(band, 0, 2)
    end = pen.at(4, -15, tilt=flutter).fill("M-1.6 0 L2 0 L4.6 6.4 L-0.6 7.6")
    p.flat(end, JADE[3], edge=JADE[0])
    p.flat(rim(end, 1, 1), JADE[2])
    p.flat(band, JADE[4], edge=JADE[0])
    p.flat(band & pen.fill("M-3 -24 L14 -24 L14 -10 L-14 -10 L-14 -18 L-3 -15.5"), JADE[3])
    p.flat(rim(band, 1, 1), JADE[2])
    p.solid(pen.oval(4, -14.6, 2.3, 2.1), JADE, SMALL, edge=JADE[1])


def _limb(pen: Pen, arm: Arm) -> Shape:
    x, y = arm.paw
    return pen.stroke(f"M9 -14 Q{max(11, (x + 11) / 2 + 1)} {(y - 14) / 2 + 1.5} {x} {y}", 6.4, 5.6)


def _paw(p: Picture, pen: Pen, arm: Arm) -> None:
    x, y = arm.paw
    paw = pen.oval(x, y, {"closed": 3.1, "palm": 4.3}.get(arm.hand, 3.7))
    if arm.hand == "point":
        paw |= pen.stroke(f"M{x} {y - 2} L{x + 6.4} {y - 2.4}", 3.2, 2.8)
    # A hanging or reaching paw runs into its arm with no line between them.
    wrist = _limb(pen, arm) if arm.hand in ("closed", "point") else frozenset()
    p.flat((grown(paw) - wrist) & p.painted, PAW[0])
    p.solid(paw, PAW, SMALL)
    if arm.hand == "palm":
        pads = "..pp.. p....p ..pp.. .pppp. .pppp."
        p.stamp(*corner(pen.pixel(x, y - 0.6), pads), pads, p=PEACH[3])
    elif arm.hand == "fist":
        fingers = "1.1 1.1"
        p.stamp(*corner(pen.pixel(x, y - 1.6), fingers), fingers, PAW)
