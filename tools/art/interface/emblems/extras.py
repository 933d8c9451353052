"""The emblems of puzzles, of looking back on play, and of making and sharing levels."""

from pixelkit.palette import BLUE, BROWN, COAL, CREAM, GREEN, GREY, PINK, RED, SKIN, SKY, SNOW, TEAL, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, line, oval, rim, stroke
from skins.icons.parts import MATT, lathed, plate, rounded, slant

from ..stamps import sticker


def puzzle(p: Picture) -> None:
    knobs = oval(13, 5, 4.2, 3.6) | box(11, 7, 14, 10) | oval(27, 20, 3.6, 4.2) | box(22, 18, 25, 21)
    sockets = oval(7.5, 20, 3.4, 3.8) | box(0, 18, 5, 21) | oval(15, 26, 3.2, 2.9) | box(13, 27, 16, 31)
    plate(p, (rounded(2, 10, 22, 30) | knobs) - sockets, GREEN, 2)
    p.stamp(4, 12, "*** *..")
    p.stamp(11, 3, "** *.")


def review(p: Picture) -> None:
    plate(p, rounded(1, 2, 25, 25), CREAM)
    p.flat(line("M3 5 L3 23 L22 23"), BROWN[2])
    p.flat(stroke("M5 21 L8 17 L12 18", 2), RED[2])
    p.solid(stroke("M23 22 L28.4 28", 4, 5), BROWN, SMALL, edge=BROWN[0])
    p.solid(oval(17, 14, 9.9), BLUE, (10, 26, 36, 28), edge=BLUE[0])
    lens = oval(17, 14, 7.4)
    p.flat(lens, SKY[4])
    p.flat(rim(lens, 1, 1), SKY[3])
    p.flat(lens & stroke("M10 18 L14.5 13.5 L17.5 16.5 L23 11", 2), RED[3])
    p.stamp(12, 8, "..*** .**.. **...")


def editor(p: Picture) -> None:
    plate(p, rounded(1, 6, 25, 30), BLUE, tone=2)
    for place, ramp in enumerate((RED, GREEN, None, TEAL, None, None, YELLOW, None, PINK)):
        left, top = 3 + place % 3 * 7, 8 + place // 3 * 7
        if ramp:
            p.stamp(left, top, "****** **43*s *4332s **32*s *****s ssssss", ramp, s=SNOW[2])
        else:
            p.flat(box(left, top, left + 5, top + 5), BLUE[1])
    tip = fill("M11 21 L13 13.4 L18.6 19")
    p.flat(tip | slant(-1, 24, -4, 4), SKIN[4], edge=YELLOW[0])
    p.flat(tip & slant(-20, -6, -9, 9), COAL[1])
    for start, end, ramp in ((0, 16, YELLOW), (17, 19, GREY), (20, 24, PINK)):
        for top, bottom, tone in ((-4, -2, 4), (-1, 1, 3), (2, 4, 2)):
            p.flat(slant(start, end, top, bottom), ramp[tone])


def share(p: Picture) -> None:
    p.flat(fill("M30 3 L11 18 L13 27 L20 21"), SKY[1])
    p.flat(fill("M30 3 L9 17 L13 27 L15 19"), SKY[3])
    p.flat(fill("M31 2 L1 13 L9.6 18"), SNOW[4])
    wing = fill("M31 2 L14.4 19.6 L25 26")
    p.flat(wing, SNOW[3])
    p.flat(rim(wing, 1, 1), SNOW[2])
    p.stamp(2, 22, "....44 ...44. ...... ...... .44... 44....", YELLOW)
    p.stamp(7, 27, ".44 44.", YELLOW)


def statistics(p: Picture) -> None:
    for left, top, ramp in ((3, 18, SKY), (12, 11, YELLOW), (21, 3, RED)):
        plate(p, box(left, top, left + 7, 26), ramp)
        p.flat(box(left + 6, top + 1, left + 7, 26), ramp[2])
        p.flat(box(left + 1, top + 1, left + 1, top + 4), WHITE)
    plate(p, rounded(1, 27, 30, 29), GREY)
    p.stamp(3, 2, "...44443 .....443 ....4433 ...443.3 ..443..2 .443.... 443..... 32......", GREEN)


def own_levels(p: Picture) -> None:
    p.flat(box(5, 7, 26, 25), CREAM[3])
    p.flat(box(5, 25, 26, 25) | box(7, 7, 8, 25), CREAM[2])
    for left in (1, 26):
        lathed(p, box(left + 1, 2, left + 3, 30), RED, "432")
        lathed(p, box(left, 5, left + 4, 27), CREAM, "34321")
    for x, y, ramp in ((9, 18, TEAL), (18, 9, TEAL)):
        p.stamp(x, y, ".1111. 14*331 143321 133221 .1111.", ramp)
    p.flat(line("M11 16 L11 11 L16 11"), RED[2])
    p.stamp(18, 17, "33.33 .333. ..3.. .333. 33.33", RED)


def cup(p: Picture) -> None:
    p.solid(both(oval(6, 11.5, 5, 5.6) - oval(6, 11.5, 2.8, 3.4)), YELLOW, SMALL)
    lathed(p, both(fill("M16 18 L14 18 L14 22 L11 26 L16 26")), YELLOW)
    lathed(p, both(fill("M16 5 L8 5 Q7 19 14 21 L16 21")), YELLOW)
    lathed(p, rounded(7, 3, 24, 5), YELLOW, "44*44443332")
    lathed(p, box(8, 26, 23, 30), BLUE, MATT)
    p.flat(box(13, 28, 18, 28), YELLOW[4])
    sticker(p, (16, 12), ".4433. 4*4332 433321 .3321. ..21..", RED)
    for x in (4, 27):
        sticker(p, (x, 23), "..3.. ..4.. 34*43 ..4.. ..3..", YELLOW)
