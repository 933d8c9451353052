"""The head alone, in a cell 32 across. It pulls the faces of the full figure, with props that fit."""

from pixelkit.palette import PEACH
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import rim

from ..pen import Pen
from .colours import FUR, JADE, PALE_FUR
from .features import SMALL
from .moods import CHEER, CONSOLE, FIRED_UP, HAPPY, IDLE, PUZZLED, SLEEP, TEACH, WAVE, WORRY
from .pose import Pose
from .props import finger, heart, paw, question, snore, sparkle, steam, sweat, tea

_SKULL = "M0 -9.6 C7 -9.6 11.6 -7 12.4 -1 L14.4 2 L13 3 L14 5.6 L12 6 C10 9 5 9.8 0 9.8"
_MASK = "M0 1 Q2.6 1 3.6 3 Q4.4 5 6.4 5 Q8.4 4.4 9.4 3 Q10.4 2 10.4 0 Q12 -1 17 1 L17 12 L0 12"
_SCARF = """
    444444333333333322
    444444333333333322
    444444333333333322
    .44444333333144322
    ..333333322214321.
    .............3322.
"""


def portrait(pose: Pose, p: Picture) -> None:
    face = pose.face
    pen = Pen(16 + pose.shift[0], 17 + pose.shift[1], 1, 1 / pose.squash, pose.tilt)
    p.stamp(7, 25, _SCARF, JADE)
    for side, droop in zip((-1, 1), face.ears, strict=True):
        # There is no room for an ear to droop as far as it does on the figure.
        ear = pen.at(7.6, -6, side, min(droop, 24) * (0.2 if pose.tilt else 0.8))
        p.flat(ear.fill("M-5 -2 Q-3 -7 1.6 -8.2 Q4.2 -9 5 -6 Q6.4 -1 3.6 3"), PALE_FUR[3])
        p.flat(ear.fill("M-2.6 -1 Q-1 -4.8 2.4 -5.8 Q4.2 -3 2.4 2"), FUR[1])
    skull = pen.both(_SKULL)
    p.solid(skull, FUR, (2, 22, 66, 10), edge=FUR[0])
    front = pen.at(-(face.look[0] < -1), 0)
    mask = front.both(_MASK) & skull
    p.flat(mask, PALE_FUR[3])
    p.flat(mask & rim(skull, 1, 1), PALE_FUR[2])
    for side in (-1, 1):
        x, y = front.pixel(side * 9, 6)
        p.stamp(x - 1 - (side > 0), y - 1, "333 333", PEACH)
    SMALL.paint(p, front, face)
    for prop in pose.props:
        prop(p)


def _lean(tilt: float) -> float:
    """At this size, a slight tilt only roughens the outline."""
    return tilt * 0.6 if abs(tilt) > 6 else 0


def _framed(poses: tuple[Pose, ...], *props: tuple[Drawing, ...], drops: str = "0 0 0 0") -> tuple[Pose, ...]:
    """The faces of a mood, each lowered by its drop and given its props."""
    return tuple(
        Pose(pose.face, squash=max(1, pose.squash**0.6), shift=(0, int(drop)), tilt=_lean(pose.tilt), props=held)
        for pose, held, drop in zip(poses, props, drops.split(), strict=True)
    )


_CLAP, _SPREAD = (paw(5, 28), paw(10, 28)), (paw(4, 27, True), paw(28, 27, True))
_CHEEKS = (paw(6, 24), paw(25, 24))

PORTRAITS = (
    _framed(IDLE, (), (), (), (), drops="0 0 0 1"),
    _framed(TEACH, (finger(6, 28),), (finger(5, 27),), (finger(6, 28),), (finger(5, 28),), drops="0 -1 0 0"),
    _framed(HAPPY, (*_CLAP, heart(16, 3)), _SPREAD, (*_CLAP, heart(16, 4, 1)), _SPREAD, drops="0 -1 1 -1"),
    _framed(
        CHEER,
        (paw(4, 25, True), paw(28, 25, True), sparkle(16, 3, 1)),
        (paw(5, 28), paw(26, 28)),
        (paw(4, 21, True), paw(28, 21, True), sparkle(16, 2)),
        _SPREAD,
        drops="0 2 -1 1",
    ),
    _framed(
        FIRED_UP,
        (paw(3, 23), paw(26, 28), sparkle(16, 3, 1)),
        (paw(5, 28), paw(26, 28), sparkle(16, 4, 2)),
        (paw(5, 28), paw(28, 23), sparkle(16, 3, 1)),
        (paw(5, 28), paw(26, 28), sparkle(16, 4)),
        drops="0 1 0 1",
    ),
    _framed(WORRY, *((*_CHEEKS, sweat(27, 10 + frame)) for frame in range(4)), drops="0 1 0 1"),
    _framed(CONSOLE, *((tea(5, 28, True), steam(2, 21 - frame % 2, frame)) for frame in range(4))),
    _framed(PUZZLED, *((paw(9, 28), question(x, y)) for x, y in ((18, 5), (18, 4), (16, 4), (14, 5))), drops="1 1 1 1"),
    _framed(WAVE, (paw(4, 24, True),), (paw(5, 28, True),), (paw(4, 22, True),), (paw(5, 28, True),)),
    _framed(SLEEP, (snore(16, 4, 1),), (snore(17, 3, 1),), (snore(16, 4, 2),), (snore(15, 6),), drops="2 1 1 2"),
)
