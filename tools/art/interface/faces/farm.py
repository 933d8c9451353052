"""The rabbit, the dog and the pig."""

from pixelkit.palette import BLUE, BROWN, COAL, CREAM, PINK, SKY, SNOW, TAN, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, fill, mirrored, oval, rim, stroke

from ..stamps import sticker
from .features import (
    FROWN,
    GASP,
    GLAD,
    LAUGH,
    OPEN,
    SMILE,
    SOBBING,
    TEARY,
    WAIL,
    WIDE,
    Mood,
    blush,
    centred,
    eyes,
    pair,
    sign,
)
from .parts import hinges, patch, skull

_PIG = Ramp("4c1234 d05878 f08498 ffb0b8 ffd8d4")


def rabbit(mood: Mood, p: Picture) -> None:
    tall, splayed, bent, limp = "M11 14 L9.6 4", "M11 14 L6 4.4", "M11 14 Q11 0 4 7", "M12 12 Q3 6 3.6 20"
    for side, path in enumerate(((tall, bent), (splayed, splayed), (limp, limp), (tall, tall))[mood]):
        ear, lining = stroke(path, 4.6, 6.6, 5.4), stroke(path, 1.6, 3, 1.8)
        p.solid(mirrored(ear) if side else ear, SNOW, (0, 24, 50, 26))
        p.flat(mirrored(lining) if side else lining, PINK[3])
    skull(p, both(fill("M16 11 C9 11 6 14 5.4 19 C2.6 26 8 29.4 16 29.4")), SNOW)
    blush(p, mood, 6, 23, PINK)
    eyes(p, (10, 19), (OPEN, GLAD, TEARY, WIDE)[mood])
    centred(p, 21, "22", PINK)
    teeth = "m..mm..m .mmmmmm. ..m**m.. ..mmmm.."
    laugh = ".mmmmmm. .mw**wm. .mwwwwm. ..mppm.. ...mm..."
    centred(p, 23, (teeth, laugh, FROWN, "..mmmm.. ..m**m.. ..mwwm.. ..mppm.. ...mm...")[mood])
    sticker(p, (23, 28), "43...43 4334333 3322332 32...22", SKY)
    sign(p, mood, 28, 12)


def dog(mood: Mood, p: Picture) -> None:
    p.solid(oval(16, 26, 9, 4), BLUE, SMALL)
    head = skull(p, both(fill("M16 4 C8 4 6 8 6 14 C3 23 8 27 16 27")), TAN)
    patch(p, both(fill("M16 5 L14.6 5 L14 15 Q8 18 8 27 L16 28")), head, CREAM)
    p.tint(oval(22, 13.6, 4.4, 4.8) & head - both(fill("M16 5 L14.6 5 L14 20 L16 20")), BROWN)
    ear = (
        "M10 4 C3 2 0 12 1.4 18 Q4 22 6.4 17 Q7 9 10 4",
        "M10 5 C6 0 0 3 1 11 Q3 16 6 11 Q7 7 10 5",
        "M9 6 C3 6 1 16 1.6 24 Q5 28 6.6 22 Q6 12 9 6",
        "M11 5 Q9 0 2 1 Q-0.4 4 2.6 8 Q5 10 7 10",
    )[mood]
    for shape in (fill(ear), mirrored(fill(ear))):
        p.solid(shape, BROWN, (22, 44, 28, 6), edge=BROWN[0])
    eyes(p, (11, 13), (OPEN, GLAD, TEARY, WIDE)[mood])
    centred(p, 17, ".1441. 111111 .1111. ..11..", COAL)
    sticker(p, (16, 29), ".43. 4*32 .21.", YELLOW)
    tongue = "m...mm...m .mmmwwmmm. .mwwwwwwm. ..mppppm.. ..mp3ppm.. ..mp3ppm.. ...mmmm..."
    centred(p, 21, (SMILE + " ...pp... ...pp...", tongue, "...mm... ..m..m.. .m....m.", GASP)[mood], PINK)
    sign(p, mood, 28, 22 if mood is not Mood.UPSET else 5)


def pig(mood: Mood, p: Picture) -> None:
    head = skull(p, both(fill("M16 6 C7 6 3 12 2.4 20 C2.4 27 9 30 16 30")), _PIG)
    for pen in hinges(8.4, 9, (14, 0, 84, -6)[mood]):
        ear = pen.fill(
            "M-4.4 -1 Q-2 -6.6 4 -7.4 Q6 -2 3.4 2.6" if mood is not Mood.UPSET else "M-3 1 Q-3 -5 4 -6 Q6 -2 3 2"
        )
        p.flat(ear, _PIG[3], edge=_PIG[1])
        p.flat(pen.fill("M-1.6 -1 Q0 -4 2.8 -4.8 Q3.6 -2 2.4 1") & ear, PINK[2])
    p.stamp(14, 3, ".332 32.. 32.2 .332", _PIG)
    blush(p, mood, 4, 20, PINK)
    eyes(p, (9, 15), (OPEN, GLAD, SOBBING, WIDE)[mood])
    snout = oval(16, 20, 4.6, 3) & head
    p.flat(snout, PINK[3], edge=PINK[1])
    p.flat(rim(snout, 0, -1), PINK[4])
    pair(p, 13, 18, "00 00 00" if mood is Mood.SHOCKED else ".. .0 .0", PINK)
    centred(p, 25, (".m....m. ..mmmm..", LAUGH, WAIL, "..mmmm.. ..mwwm.. ..mppm.. ...mm...")[mood])
    sign(p, mood, 28, 12 if mood is not Mood.UPSET else 4)
