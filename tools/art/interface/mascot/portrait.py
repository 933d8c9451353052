"""The head alone, in a cell 32 across. It pulls the faces of the full figure, with props that fit."""

from pixelkit.palette import PEACH
from pixelkit.picture import Drawing, Picture
from pixelkit.shapes import rim

from ..pen import Pen
from .colours import FUR, JADE, PALE_FUR, PAW
from .features import SMALL
from .moods import CHEER, CONSOLE, FIRED_UP, HAPPY, IDLE, PUZZLED, SLEEP, TEACH, WAVE, WORRY
from .pose import Pose
from .props import finger, heart, paw, question, snore, sparkle, steam, sweat, tea

_SKULL = "M0 -9.6 C7 -9.6 11.6 -7 12.4 -1 L14.4 2 L13 3 L14 5.6 L12 6 C10 9 5 9.8 0 9.8"
_CHEEK = "M9.4 -1.6 Q12 -2.6 16 1 L16 7 L8 11 Q6.6 7 8 4.6 Q9.8 3 9.4 -1.6"


def portrait(pose: Pose, p: Picture) -> None:
    face = pose.face
    pen = Pen(16 + pose.shift[0], 17 + pose.shift[1], 1, 1 / pose.squash, pose.tilt)
    p.stamp(
        7, 26, "444444333333333322 .4444333333313321. ..33333222221431.. ............14332. .............3322.", JADE
    )
    for side, droop in zip((-1, 1), face.ears, strict=True):
        # There is no room for an ear to droop as far as it does on the figure.
        ear = pen.at(7.6, -6, side, min(droop, 24) * (0.2 if pose.tilt else 0.8))
        p.flat(ear.fill("M-5 -2 Q-3 -7.6 2.6 -8.4 Q5 -8.4 5.2 -6 Q6 -1 3.6 3"), PALE_FUR[3])
        p.flat(ear.fill("M-2.4 -1 Q-1 -5 2.6 -6 Q4 -3 2.4 2"), PAW[2])
    skull = pen.both(_SKULL)
    p.solid(skull, FUR, (4, 20, 60, 16), edge=FUR[0])
    front = pen.at(-(face.look[0] < -1), 0)
    markings = (front.both(_CHEEK) | front.oval(0, 5.8, 5.2, 4.4)) & skull
    p.flat(front.both("M5 3 L8 3 L8 10 L4 10") & skull, FUR[2])
    p.flat(markings, PALE_FUR[3])
    p.flat(markings & rim(skull, 1, 1), PALE_FUR[2])
    for side in (-1, 1):
        p.flat(front.at(5, -5.2, side, face.brows).oval(0, 0, 2.1, 1.15), PALE_FUR[3])
        p.flat(front.oval(side * 9.5, 5, 1.7, 1.1), PEACH[2])
    SMALL.paint(p, front, face)
    for prop in pose.props:
        prop(p)


def _framed(poses: tuple[Pose, ...], *props: tuple[Drawing, ...], drops: str = "0 0 0 0") -> tuple[Pose, ...]:
    """The faces of a mood, each lowered by its drop and given its props."""
    return tuple(
        Pose(pose.face, squash=max(1, pose.squash**0.6), shift=(0, int(drop)), tilt=tilt, props=held)
        for pose, held, drop in zip(poses, props, drops.split(), strict=True)
        for tilt in [pose.tilt * 0.6 if abs(pose.tilt) > 6 else 0]
    )


_CLAP, _SPREAD = (paw(11, 28), paw(17, 28)), (paw(4, 27, True), paw(28, 27, True))
_CHEEKS = (paw(6, 24), paw(25, 24))

PORTRAITS = (
    _framed(IDLE, (), (), (), (), drops="0 0 0 1"),
    _framed(TEACH, (finger(6, 28),), (finger(5, 27),), (finger(6, 28),), (finger(5, 28),), drops="0 -1 0 0"),
    _framed(HAPPY, (heart(16, 3),), _SPREAD, (*_CLAP, heart(16, 4, 1)), _SPREAD, drops="0 -1 1 -1"),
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
