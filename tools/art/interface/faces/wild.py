"""The red panda and the tiger."""

from pixelkit.palette import COCOA, ORANGE, PINK, SNOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import both, fill, oval

from ..mascot.portrait import portrait
from ..mascot.pose import Face, Pose
from ..mascot.props import paw
from .features import SMILE, SQUEEZED, WIDE, Mood, centred, eyes, facing, pair, sign
from .parts import patch, skull

_TIGER = Ramp("3c1418 c8601a f08c1c ffb02c ffd868")
_RED_PANDA = (
    Pose(Face()),
    Pose(Face("glad", "laugh"), props=(paw(4, 27, True), paw(28, 27, True))),
    Pose(Face("teary", "wobble", "sad", (24, 24)), shift=(0, 1)),
    Pose(Face("open", "wail"), props=(paw(5, 26), paw(26, 26))),
)


def red_panda(mood: Mood, p: Picture) -> None:
    portrait(_RED_PANDA[mood], p)
    if mood is Mood.SHOCKED:
        eyes(p, (10, 16), WIDE)
    sign(p, mood, *((27, 12) if mood is Mood.UPSET else (16, 4)))


def tiger(mood: Mood, p: Picture) -> None:
    x, y = ((6.5, 7), (6.5, 6.5), (5, 10), (6.5, 5.4))[mood]
    p.flat(both(oval(x, y, 4.3)), ORANGE[2])
    p.flat(both(oval(x + 0.4, y + 0.6, 2.3)), PINK[4])
    head = skull(p, both(fill("M16 6 C8 6 4 9 3.6 16 L1 20 L3 21 L1.6 24.6 L5 25 Q9 30 16 30")), _TIGER)
    patch(p, both(fill("M16 19 Q12 18 10 22 Q6 23 1 20 L0 32 L16 32")), head, SNOW)
    centred(p, 7, "11111111 ...11... .111111. ...11... ..1111..", COCOA)
    pair(p, 3, 14, ".11.. .111. ..... 111.. 11111", COCOA)
    pair(p, 4, 23, "111. ..11", COCOA)
    keen = ("##.... .####. .#**## .#*### .###a# ..###.", "....## .####. #**##. #*###. ###a#. .###..")
    fierce = facing("...... ..###. .##.## .#...#")
    eyes(p, (10, 16), (keen, fierce, SQUEEZED, WIDE)[mood])
    centred(p, 20, "3333 .22.", PINK)
    snarl = ".......... .mmmmmmmm. m**m**m**m m**m**m**m .mmmmmmmm."
    roar = "..mmmmmm.. .m*wwww*m. .mwwwwwwm. .mwppppwm. .m*pppp*m. ..mmmmmm.."
    laugh = "m...mm...m .mmmwwmmm. .m*wwww*m. .mwppppwm. ..mppppm.. ...mmmm..."
    centred(p, 22, (SMILE, laugh, snarl, roar)[mood])
    sign(p, mood, 28, 9)
