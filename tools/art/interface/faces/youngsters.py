"""The lively rivals: Pip the hedgehog, Hazel the fox, Dot the chick and Jun the monkey."""

from pixelkit.palette import BROWN, COAL, COCOA, CREAM, GREEN, ORANGE, PEACH, RED, SKIN, SNOW, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, fill, line, moved, oval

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
from .parts import hinges, patch, skull

_FOX = Ramp("34101c a02c1c d0441e f06424 ff9850")
_SPINES = "M16 6 L12 1.4 L11 7 L5 4.6 L6.6 10.6 L0.6 11 L4.4 16 L0.8 19.6 L4.6 22 L1.6 27.4 L16 28"
_LIMP_SPINES = "M16 6 L11 4 L11 8 L4.6 8 L6.6 12 L0.6 15 L4.4 17 L0.6 23 L4.6 23 L3 30 L16 28"
_BRISTLES = "M16 6 L13 0 L11 6.6 L6 1 L6.6 9.6 L0.4 8 L4 15 L0 17 L4.4 21 L1 25.6 L16 28"
_HEADBAND = """
    .........4443.........
    ..44**4444*r34443333..
    4443333334rr2333332222
    322......3222......211
"""
_APPLE = "....m.gg. ....mgg.. .443m332. 4*4333332 4*3333332 433333322 .3333322. ..22.21.."


def pip(mood: Mood, p: Picture) -> None:
    spines = (_SPINES, _SPINES, _LIMP_SPINES, _BRISTLES)[mood]
    p.solid(both(fill(spines)), BROWN, (26, 44, 26, 4))
    p.lighten(both(line("M13 6 L14 9 M7 7 L10 10 M4 13 L6 14 M3 19 L5 19")), 2)
    face = both(fill("M16 16 Q13 12 10 13 Q7 15 7 20 C4.6 27 11 30 16 30"))
    p.flat(both(oval(7, 15, 2.4)), SKIN[3], edge=BROWN[0])
    p.flat(both(oval(7, 15.4, 1.2)), PEACH[2])
    skull(p, face, CREAM)
    blush(p, mood, 7, 23)
    starry = alike(".###. ##y## #y*y# ##y## .###.")
    eyes(p, (11, 19), (OPEN, starry, TEARY, WIDE)[mood])
    centred(p, 22, "1411 .11.", COAL)
    centred(p, 25, (".mmmmmm. ..mppm.. ...mm...", LAUGH, WOBBLE, "...mm... ..mwwm.. ..mppm.. ...mm...")[mood])
    sticker(p, ((21, 6), (20, 5), (25, 9), (23, 5))[mood], _APPLE, RED, g=GREEN[4], m=COCOA[1])
    sign(p, mood, *((3, 4) if mood is Mood.SHOCKED else (4, 4)))


def hazel(mood: Mood, p: Picture) -> None:
    for pen in hinges(6, 11, (0, 0, 34, -8)[mood]):
        ear = pen.fill("M-4.6 0 Q-2 -7 3.4 -10.2 Q6 -4 4.6 4")
        p.flat(ear, _FOX[3], edge=_FOX[0])
        p.flat(pen.fill("M-1.4 0 L2.4 -5.6 L3.2 2"), CREAM[3])
        p.flat(ear & pen.oval(3.4, -10, 4), COCOA[3])
    head = skull(p, both(fill("M16 9 Q7 9 5 16 L0.6 20.4 L4 21.4 L2.6 24 Q9 25 12 28.6 Q14 30.6 16 30.6")), _FOX)
    patch(p, both(fill("M0 19 Q8 18 11 20 Q13.6 21 14.4 24 L16 24 L16 32 L0 32")), head, CREAM)
    sly = ("#...... ####### .#**### ..**##. .......", "......# ####### .**###. .**##.. .......")
    smug = facing("....... #.###.. .#####. .#...##")
    cross = facing("##..... .###... .#**##. .#**### ..####.")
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
    sign(p, mood, *((4, 15) if mood is Mood.UPSET else (16, 4)))


def dot(mood: Mood, p: Picture) -> None:
    skull(p, oval(16, 20, 11.6, 10) | oval(16, 24, 10, 6.4), YELLOW)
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
    y = (18, 17, 20, 16)[mood]
    p.solid(both(oval(4.8, y, 3.9, 4.4)), BROWN, SMALL)
    p.flat(both(oval(4.4, y, 2.1, 2.6)), SKIN[3])
    on_end, swept = "M11 7 L10 1 L14 4 L16 0.4 L18 4 L22 1 L21 7", "M12 6 L11 2 L15 3.6 L17 0.6 L18 3 L22 2 L20 6"
    head = skull(p, oval(16, 16.6, 11.4, 12.4) | fill(on_end if mood is Mood.SHOCKED else swept), BROWN)
    face = both(oval(12, 17, 4.4, 4.8)) | oval(16, 24.4, 8.4, 5.4)
    patch(p, face, head | face, SKIN)
    sticker(p, (16, 9), _HEADBAND, YELLOW, r=RED[3])
    wink = (OPEN[0], "...## .##.. #####")
    eyes(p, (12, 17), (OPEN, wink, SQUEEZED, alike(".###. #***# #*#*# #*#*# #***# .###."))[mood])
    pair(p, 14, 21, "1", SKIN)
    smirk = "..........mm .mmmmmmmmm*m ..m*******m. ...mmmmmmm.."
    tongue = "m..........m .mmmmmmmmmm. ...mppppm... ...mp1ppm... ...mp1ppm... ....mmmm...."
    gritted = "............ ..mmmmmmmm.. .m**m**m**m. .m**m**m**m. ..mmmmmmmm.."
    centred(p, 22 + (mood is Mood.SHOCKED), (smirk, tongue, gritted, GASP)[mood], PEACH)
    sign(p, mood, 28, 4)
