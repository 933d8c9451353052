"""The lively rivals: Pip the hedgehog, Hazel the fox, Dot the chick and Jun the monkey."""

from pixelkit.palette import BROWN, COAL, COCOA, CREAM, GREEN, ORANGE, PEACH, RED, SKIN, SNOW, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, fill, moved, oval, rim

from ..pen import Pen
from ..stamps import sticker
from .features import (
    GASP,
    GLAD,
    LAUGH,
    OPEN,
    SOBBING,
    SQUEEZED,
    TEARY,
    WIDE,
    WOBBLE,
    Mood,
    alike,
    blush,
    centred,
    eyes,
    facing,
    pair,
    sign,
)
from .parts import hinges, patch, shoulders, skull

_FOX = Ramp("34101c a02c1c d0441e f06424 ff9850")
_APPLE = "....m.gg. ....mgg.. .443m332. 4*4333332 4*3333332 433333322 .3333322. ..22.21.."


def pip(mood: Mood, p: Picture) -> None:
    reach = (14.6, 14.6, 13.4, 15.8)[mood]
    for length, ramp, first in ((reach, COCOA, -125), (reach - 2.6, BROWN, -112.5)):
        for step in range(11 if ramp is COCOA else 10):
            spine = Pen(16, 18, tilt=first + 25 * step).fill(
                f"M-3.4 -8 L-2 {3 - length} L0 {-length - 0.6} L2 {3 - length} L3.4 -8"
            )
            spine &= fill("M1 1 L31 1 L31 31 L1 31")
            p.flat(spine, ramp[3])
            p.flat(rim(spine, -1, -1), ramp[4])
            p.flat(rim(spine, 1, 0), ramp[2])
    p.solid(both(oval(7, 14, 2.6)), SKIN, SMALL, edge=BROWN[0])
    face = both(fill("M16 14 Q13 10 10 12 Q6.6 14 6.4 20 C3.6 27 11 30 16 30"))
    skull(p, face, CREAM)
    blush(p, mood, 7, 23)
    starry = alike("..###.. .##y##. ##y*y## #y***y# ##y*y## .##y##. ..###..")
    eyes(p, (11, 19), (OPEN, starry, TEARY, WIDE)[mood])
    centred(p, 22, "1411 .11.", COAL)
    centred(p, 25, (".mmmmmm. ..mppm.. ...mm...", LAUGH, WOBBLE, "...mm... ..mwwm.. ..mppm.. ...mm...")[mood])
    sticker(p, ((20, 5), (19, 5), (25, 8), (23, 5))[mood], _APPLE, RED, g=GREEN[4], m=COCOA[1])
    sign(p, mood, 4, 5)


def hazel(mood: Mood, p: Picture) -> None:
    for pen in hinges(6, 11, (0, 0, 34, -8)[mood]):
        ear = pen.fill("M-4.6 0 Q-2 -7 3.4 -10.2 Q6 -4 4.6 4")
        p.flat(ear, _FOX[3], edge=_FOX[0])
        p.flat(pen.fill("M-1.4 0 L2.4 -5.6 L3.2 2"), CREAM[3])
        p.flat(ear & pen.oval(3.4, -10, 4), COCOA[3])
    head = skull(p, both(fill("M16 9 Q7 9 5 16 L0.6 20.4 L4 21.4 L2.6 24 Q9 25 12 28.6 Q14 30.6 16 30.6")), _FOX)
    patch(p, both(fill("M0 19 Q8 18 11 20 Q13.6 21 14.4 24 L16 24 L16 32 L0 32")), head, CREAM)
    sly = ("#...... .###### ..*y### ...###.", "......# ######. *y###.. .###...")
    smug = facing("....... #.###.. .##.##. ......#")
    cross = facing("##..... ..##... .#*y##. .#*y#.# ..###..")
    eyes(p, (10, 17), (sly, smug, cross, WIDE)[mood])
    centred(p, 22, "1411 .11.", COAL)
    smirk = ".........m ....mm..m. ..mm..mm.."
    cackle = "m........m .mmmmmmmm. ..m*ww*m.. ...mppm... ....mm...."
    centred(
        p,
        24,
        (smirk, cackle, "........ ..mmmm.. .m****m. .mmmmmm.", "........ ...mm... ..mwwm.. ..mppm.. ...mm...")[mood],
    )
    sticker(p, (27, 13), "....444 ..44432 .444132 .413332 .13322. 1......", GREEN)
    sign(p, mood, 16, 4)


def dot(mood: Mood, p: Picture) -> None:
    skull(p, oval(16, 20, 11.6, 10.6), YELLOW)
    for pen in hinges(10, 23, (130, 40, 160, 60)[mood]):
        p.solid(pen.oval(0, -2.4, 2.2, 3.2), YELLOW, SMALL, edge=YELLOW[1])
    shell = fill("M6 14 C6 1.6 22 0.6 25 11 L22 9.6 L20 13 L16.6 10 L14 14 L11 11")
    shell = moved(shell, *((0, 0), (0, -1), (0, 2), (0, -3))[mood])
    if mood is Mood.SHOCKED:
        shell = fill("M7 9 C7 -2 23 -1 24 8 L21.6 6 L19 8.6 L16 5.6 L13 8.6 L10.6 6")
    p.shadow(shell, 0, 2)
    p.solid(shell, SNOW, (0, 22, 44, 34), edge=SNOW[0])
    p.stamp(17, (5, 4, 7, 2)[mood], "2... .22. ...2", SNOW)
    blush(p, mood, 7, 22)
    bead = alike(".##. #*## #### .##.")
    eyes(p, (11, 19 + (mood is Mood.UPSET)), (bead, GLAD, SOBBING, WIDE)[mood])
    beaks = (
        "..33.. .3332. 122221 .1111.",
        "..33.. 133321 1wwww1 .1pp1. ..11..",
        "..33.. .3332. 1wwww1 1wppw1 122221",
        "..33.. .3332. .1ww1. .1ww1. .1pp1. ..11..",
    )
    centred(p, 21, beaks[mood], ORANGE)
    sign(p, mood, 28, 6)


def jun(mood: Mood, p: Picture) -> None:
    shoulders(p, RED)
    y = (17, 16, 19, 15)[mood]
    p.solid(both(oval(4.6, y, 3.8, 4.2)), BROWN, SMALL)
    p.flat(both(oval(4.6, y, 2.1, 2.5)), SKIN[2])
    tuft = (
        "M11 7 L10 1 L14 4 L16 0.4 L18 4 L22 1 L21 7"
        if mood is Mood.SHOCKED
        else "M11 7 Q12 2 17 1 L16.6 3.6 L21 2.6 L20 7"
    )
    head = skull(p, oval(16, 16.4, 10.8, 11.8) | fill(tuft), BROWN)
    face = both(oval(11.6, 16, 4.8, 5)) | oval(16, 23, 8.6, 5.4)
    patch(p, face, head | face, SKIN)
    band = both(fill("M16 8 L8 8 L5 11.6 L16 10.6")) & fill("M0 8 L32 8 L32 11 L0 11")
    p.flat(band, YELLOW[3], edge=YELLOW[0])
    p.flat(rim(band, 0, -1), YELLOW[4])
    p.flat(rim(band, 0, 1), YELLOW[2])
    sticker(p, (16, 8), ".44..43. 40043002 43032032 .332222.", YELLOW)
    wink = (OPEN[0], "...## .##.. #####")
    eyes(p, (11, 16), (OPEN, wink, SQUEEZED, WIDE)[mood])
    pair(p, 14, 20, "1", PEACH)
    smirk = "...........m mmmmmmmmmmm. .m*******m.. ..mmmmmmm..."
    tongue = "m..........m .mmmmmmmmmm. ...mppppm... ...mp1ppm... ...mp1ppm... ....mmmm...."
    gritted = "............ ..mmmmmmmm.. .m**m**m**m. .m**m**m**m. ..mmmmmmmm.."
    centred(p, 21 + (mood is Mood.SHOCKED), (smirk, tongue, gritted, GASP)[mood], PEACH)
    sign(p, mood, 28, 5)
