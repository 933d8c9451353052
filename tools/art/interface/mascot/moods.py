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

_POINTING = Pose(Face(mouth="talk", look=(-2, 0)), Arm((18, -14), "point"), Arm())
TEACH = (
    _POINTING,
    replace(_POINTING, face=Face(mouth="open", ears=(-5, -5), look=(-2, 0)), left=Arm((20, -16), "point"), nod=(0, -1)),
    replace(_POINTING, face=Face(look=(-2, 0)), tail=-5),
    replace(_POINTING, face=Face("glad", "open", look=(-2, 0)), left=Arm((19, -15), "point"), tail=-8),
)

_APART, _TOGETHER = Arm((14, -14), "palm"), Arm((3.5, -12), "fist")
HAPPY = (
    Pose(Face("glad", "open"), _TOGETHER, _TOGETHER, props=(heart(56, 12, 1),)),
    Pose(Face("open", "laugh"), _APART, _APART, squash=0.97, tilt=-4, tail=-8, props=(heart(57, 9, 1),)),
    Pose(
        Face("glad", "laugh", ears=(8, 8)), _TOGETHER, _TOGETHER, squash=1.04, props=(heart(57, 6), sparkle(14, 50, 1))
    ),
    Pose(Face("glad", "open"), _APART, _APART, squash=0.97, tilt=4, tail=-8, props=(heart(56, 15),)),
)

_UP, _HIGH, _BACK, _OUT = Arm((23, -25), "palm"), Arm((24, -27), "palm"), Arm((14, -8)), Arm((19, -17), "palm")
CHEER = (
    Pose(Face("glad", "laugh"), _UP, _UP, tail=2, props=(sparkle(5, 20, 1), sparkle(57, 16, 1))),
    Pose(Face("squeezed", ears=(20, 20)), _BACK, _BACK, squash=1.16, nod=(0, 1), tail=-24),
    Pose(
        Face("glad", "laugh", ears=(32, 32), look=(0, -1)),
        _HIGH,
        _HIGH,
        squash=0.95,
        shift=(0, -5),
        tail=14,
        props=(sparkle(4, 17, 2), sparkle(58, 16, 2), sparkle(9, 46)),
    ),
    Pose(
        Face("open", "laugh", ears=(14, 14)), _OUT, _OUT, squash=1.1, tail=-12, props=(sparkle(4, 14), sparkle(58, 12))
    ),
)

_RAISED, _DRAWN = Arm((23, -27), "fist"), Arm((12, -13), "fist")
_STARRY, _BLAZING = Face("starry", "shout", "keen", (-4, -4)), Face("blazing", "laugh", "keen", (8, 8))
FIRED_UP = (
    Pose(_STARRY, _RAISED, _DRAWN, props=(flame(5, 19), flame(57, 21, True))),
    Pose(_BLAZING, _DRAWN, _DRAWN, squash=1.08, tail=-10, props=(flame(5, 15, True), flame(57, 17), sparkle(30, 7, 1))),
    Pose(_STARRY, _DRAWN, _RAISED, squash=0.95, tail=6, props=(flame(5, 11), flame(57, 13, True), sparkle(6, 47, 1))),
    Pose(_BLAZING, _DRAWN, _DRAWN, squash=1.08, tail=-10, props=(flame(5, 22, True), flame(57, 24), sparkle(30, 5))),
)

_CHEEK = Arm((13, -21), "fist")
_FRETTING = Pose(Face("teary", "wobble", "sad", (30, 30)), _CHEEK, _CHEEK, nod=(0, 1), tail=4)
WORRY = (
    replace(_FRETTING, props=(sweat(46, 20, 1),)),
    replace(_FRETTING, shift=(-1, 0), props=(sweat(45, 22, 1), sweat(4, 22))),
    replace(
        _FRETTING, face=Face("squeezed", "wail", "sad", (38, 38)), squash=1.04, props=(sweat(47, 25, 1), sweat(3, 27))
    ),
    replace(_FRETTING, face=Face("teary", "wail", "sad", (34, 34)), shift=(1, 0), tail=0, props=(sweat(48, 27, 1),)),
)


def _offering(eyes: str, frame: int) -> Pose:
    props = (tea(9, 47), steam(7, 38, frame), steam(3, 36 - frame, frame + 1))
    return Pose(
        Face(eyes, "soft", "sad", (14, 14), _LEFT), Arm((19, -7)), Arm(), nod=(2, 0), tail=-2 * frame, props=props
    )


CONSOLE = (_offering("kind", 0), _offering("kind", 1), _offering("shut", 2), _offering("glad", 3))

_WONDERING = Pose(
    Face("open", "hmm", "sad", (-6, 20), _LEFT), Arm((7, -17), "fist"), Arm(), nod=(2, 0), tilt=12, tail=4
)
PUZZLED = (
    replace(_WONDERING, props=(question(7, 11, 1),)),
    replace(
        _WONDERING, face=Face("open", "oh", "calm", (-6, 28), _LEFT), nod=(2, 1), tilt=15, props=(question(7, 9, 1),)
    ),
    replace(_WONDERING, face=Face("shut", "hmm", "sad", (6, 6)), nod=(0, 0), tilt=0, props=(question(5, 9),)),
    replace(_WONDERING, face=Face("open", "oh", "calm", (20, -6)), nod=(-2, 0), tilt=-12, props=(question(55, 11, 1),)),
)

WAVE = (
    Pose(Face(mouth="open"), Arm((23, -24), "palm"), nod=(1, 0), tilt=5),
    Pose(Face(mouth="open"), Arm((22, -17), "palm"), nod=(1, 0), tail=-6),
    Pose(Face("wink", "laugh"), Arm((23, -28), "palm"), nod=(1, 0), tilt=5, tail=-10, props=(sparkle(58, 17, 1),)),
    Pose(Face("glad", "open"), Arm((22, -17), "palm"), nod=(1, 0), tail=-5),
)

_ASLEEP = Pose(Face("shut", "smile", "calm", (22, 16), (0, 1)), tilt=-6, curled=True)
_BREATHING = replace(_ASLEEP, face=Face("shut", "oh", "calm", (18, 12), (0, 1)), squash=0.95, nod=(0, -1))
SLEEP = (
    replace(_ASLEEP, props=(snore(52, 20, 1), snore(58, 10, 2))),
    replace(_BREATHING, props=(snore(53, 17, 1), snore(58, 6, 2))),
    replace(_BREATHING, squash=0.92, props=(snore(52, 25), snore(55, 14, 2))),
    replace(_ASLEEP, props=(snore(52, 23), snore(57, 12, 2))),
)

MOODS = (IDLE, TEACH, HAPPY, CHEER, FIRED_UP, WORRY, CONSOLE, PUZZLED, WAVE, SLEEP)
