"""The four frames of each mood. The game rests on the first, so that one must work as a still."""

from dataclasses import replace

from .pose import Arm, Face, Pose
from .props import flame, heart, question, snore, sparkle, steam, sweat, tea

_LEFT = (-1, 0)

_RESTING = Pose(Face(look=_LEFT))
IDLE = (
    _RESTING,
    replace(_RESTING, face=Face("shut", look=_LEFT)),
    replace(_RESTING, face=Face(ears=(-6, 28), look=_LEFT), tail=4),
    replace(_RESTING, tail=-14),
)

_POINTING = Pose(Face(mouth="talk", look=(-2, 0)), Arm((20, -16), "point"), Arm((9, -8)))
TEACH = (
    _POINTING,
    replace(_POINTING, face=Face(mouth="open", ears=(-5, -5), look=(-2, 0)), left=Arm((21, -18), "point"), nod=(0, -1)),
    replace(_POINTING, face=Face(look=(-2, 0)), tail=-5),
    replace(_POINTING, face=Face("glad", "open", look=(-2, 0)), left=Arm((21, -17), "point"), tail=-8),
)

_APART, _TOGETHER = Arm((14, -14), "palm"), Arm((3, -12))
HAPPY = (
    Pose(Face("glad", "open"), _TOGETHER, _TOGETHER, props=(heart(56, 12, 1),)),
    Pose(Face("open", "laugh"), _APART, _APART, squash=0.97, tilt=-4, tail=-8, props=(heart(57, 9, 1),)),
    Pose(
        Face("glad", "laugh", ears=(8, 8)), _TOGETHER, _TOGETHER, squash=1.04, props=(heart(57, 6), sparkle(14, 50, 1))
    ),
    Pose(Face("glad", "open"), _APART, _APART, squash=0.97, tilt=4, tail=-8, props=(heart(56, 15),)),
)

_UP, _HIGH, _BACK, _OUT = Arm((23, -27), "palm"), Arm((25, -28), "palm"), Arm((14, -8)), Arm((19, -17), "palm")
CHEER = (
    Pose(Face("glad", "laugh"), _UP, _UP, tail=2, props=(sparkle(5, 20, 1), sparkle(57, 16, 1))),
    Pose(Face("squeezed", ears=(20, 20)), _BACK, _BACK, squash=1.2, nod=(0, 2), tail=-22),
    Pose(
        Face("glad", "laugh", ears=(16, 16), look=(0, -1)),
        _HIGH,
        _HIGH,
        squash=0.94,
        shift=(0, -5),
        tail=14,
        props=(sparkle(5, 9, 2), sparkle(57, 7, 2), sparkle(9, 46)),
    ),
    Pose(
        Face("open", "laugh", ears=(14, 14)), _OUT, _OUT, squash=1.1, tail=-12, props=(sparkle(4, 14), sparkle(58, 12))
    ),
)

_RAISED, _DRAWN = Arm((23, -28), "fist"), Arm((12, -13), "fist")
_STARRY, _BLAZING = Face("starry", "shout", -22, (-4, -4)), Face("blazing", "laugh", -22, (8, 8))
FIRED_UP = (
    Pose(_STARRY, _RAISED, _DRAWN, props=(flame(5, 19), flame(57, 21, True))),
    Pose(_BLAZING, _DRAWN, _DRAWN, squash=1.08, tail=-10, props=(flame(5, 15, True), flame(57, 17), sparkle(30, 7, 1))),
    Pose(_STARRY, _DRAWN, _RAISED, squash=0.95, tail=6, props=(flame(5, 11), flame(57, 13, True), sparkle(6, 47, 1))),
    Pose(_BLAZING, _DRAWN, _DRAWN, squash=1.08, tail=-10, props=(flame(5, 22, True), flame(57, 24), sparkle(30, 5))),
)

_CHEEK = Arm((13, -22), "fist")
_FRETTING = Pose(Face("teary", "wobble", 26, (30, 30)), _CHEEK, _CHEEK, nod=(0, 1), tail=4)
WORRY = (
    replace(_FRETTING, props=(sweat(46, 20, 1),)),
    replace(_FRETTING, shift=(-1, 0), props=(sweat(45, 22, 1), sweat(6, 12))),
    replace(
        _FRETTING, face=Face("squeezed", "wail", 26, (38, 38)), squash=1.04, props=(sweat(47, 25, 1), sweat(3, 10))
    ),
    replace(_FRETTING, face=Face("teary", "wail", 26, (34, 34)), shift=(1, 0), tail=0, props=(sweat(48, 27, 1),)),
)


def _offering(eyes: str, frame: int) -> Pose:
    props = (tea(11, 47), steam(4, 38 - frame % 2, frame), steam(6, 30 - frame, frame + 1))
    return Pose(
        Face(eyes, "soft", 20, (14, 14), _LEFT), Arm((18, -8)), Arm((3, -10)), nod=(1, 0), tail=-2 * frame, props=props
    )


CONSOLE = (_offering("kind", 0), _offering("kind", 1), _offering("shut", 2), _offering("glad", 3))

_WONDERING = Pose(Face("curious", "hmm", 0, (-6, 20), _LEFT), Arm((6, -18)), Arm((10, -8)), nod=(2, 0), tilt=12, tail=4)
PUZZLED = (
    replace(_WONDERING, props=(question(7, 11, 1),)),
    replace(_WONDERING, face=Face("open", "oh", 10, (-6, 28), _LEFT), nod=(2, 1), tilt=15, props=(question(7, 9, 1),)),
    replace(_WONDERING, face=Face("shut", "hmm", 10, (6, 6)), nod=(0, 0), tilt=0, props=(question(5, 9),)),
    replace(_WONDERING, face=Face("open", "oh", 10, (20, -6)), nod=(-2, 0), tilt=-12, props=(question(55, 11, 1),)),
)

WAVE = (
    Pose(Face(mouth="open"), Arm((22, -25), "palm"), nod=(1, 0), tilt=5),
    Pose(Face(mouth="open"), Arm((24, -19), "palm"), nod=(1, 0), tail=-6),
    Pose(Face("wink", "laugh"), Arm((21, -28), "palm"), nod=(1, 0), tilt=5, tail=-10, props=(sparkle(58, 17, 1),)),
    Pose(Face("glad", "open"), Arm((24, -19), "palm"), nod=(1, 0), tail=-5),
)

_ASLEEP = Pose(Face("shut", "smile", 10, (22, 16), (0, 1)), tilt=-6, curled=True)
_BREATHING = replace(_ASLEEP, face=Face("shut", "oh", 10, (18, 12), (0, 1)), squash=0.95, nod=(0, -1))
SLEEP = (
    replace(_ASLEEP, props=(snore(49, 23, 1), snore(56, 13, 2))),
    replace(_BREATHING, props=(snore(50, 20, 1), snore(57, 9, 2))),
    replace(_BREATHING, squash=0.92, props=(snore(49, 27), snore(53, 17, 2))),
    replace(_ASLEEP, props=(snore(50, 25), snore(55, 15, 2))),
)

MOODS = (IDLE, TEACH, HAPPY, CHEER, FIRED_UP, WORRY, CONSOLE, PUZZLED, WAVE, SLEEP)
