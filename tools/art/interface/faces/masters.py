"""The composed rivals: Momo the cat, Master Gui the tortoise, Bo the giant panda and Olive the owl."""

from pixelkit.palette import BROWN, COAL, CREAM, GREEN, ORANGE, PINK, PURPLE, RED, SKY, SNOW, TAN, Ramp
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, grown, line, mirrored, moved, oval, rim, stroke

from ..mascot.props import snore
from ..stamps import sticker
from .features import FROWN, GASP, GLAD, LAUGH, SMILE, Mood, alike, blush, centred, eyes, facing, pair, sign
from .parts import hinges, patch, skull

# Lighter than true black, so that it shows on a dark panel.
_SOOT = Ramp("100c1c 28263c 383850 4a4c68 747a98")
_SAGE = Ramp("1e2c1c 587838 80a048 a8c464 d0e090")
_OWL = Ramp("28180e 584424 7c6430 a08844 ccb468")


def momo(mood: Mood, p: Picture) -> None:
    for pen in hinges(7, 10, (0, 0, 40, -6)[mood]):
        p.flat(pen.fill("M-5 -2 L3 -9 Q5.6 -4 4.6 4"), _SOOT[4 if pen.wide < 0 else 3])
        p.flat(pen.fill("M-1.6 -1 L2.4 -5.6 L3.4 2"), PINK[3])
    cheek = "L1 15 L3 18 L0.6 21 L4 22 L3 25" if mood is Mood.SHOCKED else "L1.6 20 L4 21"
    head = skull(p, both(fill(f"M16 7 Q5 7 3.6 15 {cheek} Q7 27 16 27")), _SOOT)
    patch(p, both(fill("M16 10 Q14.6 17 12 19 Q8 20 6 27 L16 28")), head, SNOW)
    cool = alike("####### #yy#yy# .yy#yy. ..yyy..")
    wink = (cool[0], "....... ..444.. .44.44. .4...4.")
    cross = facing("##..... #y##... #yy###. .yy#yy# ..yyy..")
    wide = alike("..yyy.. .y***y. y*****y y**#**y y**#**y .y***y. ..yyy..")
    eyes(p, (9, 15), (cool, wink, cross, wide)[mood], SNOW)
    centred(p, 19, "22", PINK)
    mouths = (
        SMILE,
        "m..mm..m .mmwwmm. ..*pp*.. ...mm...",
        "...mm... ..m..m.. .m....m.",
        "..mmmm.. .m*ww*m. .mwppwm. ..mmmm..",
    )
    centred(p, 21, mouths[mood])
    p.flat(both(line("M3 19 L7 20 M4 22 L7 22")) & head, SNOW[1])
    sticker(p, (16, 28), "4443............3322 44444444333333333322 .333333333333222221. ...22222222222211...", RED)
    sticker(p, (26, 27), "......43 ..44433. 443332.. 43221... 32.4332. ....2221", RED)
    sign(p, mood, *((28, 15) if mood is Mood.UPSET else (16, 4)))


def gui(mood: Mood, p: Picture) -> None:
    shell = oval(16, 21, 15, 10)
    p.solid(shell, BROWN, (14, 36, 36, 14))
    p.flat(both(line("M1 19 L5 21 L8 19 M5 21 L5 25")) & shell, BROWN[0])
    lip = rim(shell, 0, 3) & box(0, 22, 31, 31)
    p.flat(lip, TAN[3], edge=BROWN[0])
    p.flat(rim(lip, 0, 1) | (lip & both(line("M5 24 L4 28 M10 26 L9 30"))), TAN[1])
    drop = (0, 0, 2, 0)[mood]
    skull(p, moved(oval(16, 12, 9.4, 9.6) | oval(16, 18.6, 9.8, 6.4), 0, drop), _SAGE)
    centred(p, 5 + drop, ".2222. ...... 222222", _SAGE)
    wise = alike("..... ##### .#*#. .222.")
    shut = facing("...## .###. ##... .t...")
    wide = alike(".###. #***# #*#*# #***# .###.")
    eyes(p, (11, 15 + drop), (wise, GLAD, shut, wide)[mood], _SAGE)
    brow = ("M13 11 C8 8 4.6 10 4 17", "M13 10 C8 6 4 9 2.4 15", "M13.4 11 C9 15 5 13 4.4 21", "M13 9 C10 3 5 5 2.4 9")[
        mood
    ]
    for shape in (stroke(brow, 2.8, 3.8, 3.2, 1.6), mirrored(stroke(brow, 2.8, 3.8, 3.2, 1.6))):
        p.flat(shape, SNOW[4], edge=_SAGE[0])
        p.flat(rim(shape, 0, 1), SNOW[2])
    pair(p, 14, 18 + drop, "1", _SAGE)
    sticker(p, (16, 27), ".4....3. 44444432 44344342 .434432. .44342.. ..4432.. ...42...", SNOW)
    mouths = (
        "m........m .mmm..mmm. ....mm....",
        "mmmmmmmmmm .mww*wwwm. ..mwppwm.. ...mmmm...",
        "..mmmmmm.. .m......m.",
        GASP,
    )
    centred(p, 20 + drop, mouths[mood])
    sign(p, mood, *((28, 15) if mood is Mood.SHOCKED else (28, 4)))


def bo(mood: Mood, p: Picture) -> None:
    x, y = ((6, 8), (6, 7), (5, 10), (6, 5.6))[mood]
    p.solid(both(oval(x, y, 4.4)), _SOOT, SMALL)
    skull(p, both(fill("M16 6 C7 6 3.6 11 2.4 19 C1.4 26 9 28.6 16 28.6")), SNOW)
    p.flat(both(oval(9.4, 17, 4, 5.2, 30)), _SOOT[1])
    blush(p, mood, 4, 22, PINK)
    drowsy = alike("..... ..... *...* .***.")
    content = alike(".***. **.** *...*")
    teary = facing("...** .**.. *.... st... st... .t...")
    wide = alike(".***. ***** **#** **#** ***** .***.")
    eyes(p, (9, 17 + (mood is Mood.UPSET)), (drowsy, content, teary, wide)[mood], SNOW)
    centred(p, 20, "1411 .11.", COAL)
    centred(p, 23, ("...mm... ..m..m..", LAUGH, FROWN, GASP)[mood])
    if mood is not Mood.SHOCKED:
        sticker(p, (24, 26), ".......443 ....44432. 2222322... .....4332. .......322", GREEN)
    if mood is Mood.CALM:
        snore(17, 3, 1)(p)
    sign(p, mood, *((27, 13) if mood is Mood.UPSET else (16, 4)))


def olive(mood: Mood, p: Picture) -> None:
    tip = ("L2 2.4", "L3 1", "L0.6 10", "L5 0.6")[mood]
    head = skull(p, both(fill(f"M16 6 Q12 5 9 6 {tip} Q2.6 9 4.6 11 C0 20 3 30.6 12 30.6 L16 30.6")), _OWL)
    patch(p, both(oval(9.6, 16.5, 7, 7.6)) | oval(16, 28, 7, 6), head, CREAM)
    centred(p, 7, "1..11..1 .11..11. ........ ..1..1.. ...11...", _OWL)
    slip = (0, 0, 1, 0)[mood]
    lenses = both(oval(9.5, 16.5 + slip, 4.6))
    p.flat(grown(lenses) | box(14, 15 + slip, 17, 15 + slip) | both(box(2, 15 + slip, 4, 15 + slip)), PURPLE[1])
    p.flat(lenses, SNOW[4])
    p.flat(rim(lenses, 1, 1), SKY[4])
    studious = alike(".aaa. a*##a a###a a###a .aaa.")
    worried = facing("....11. ..11##. 11*###. .#####. .sttts.")
    eyes(p, (9, 16 + slip), (studious, GLAD, worried, alike("... .#. .#."))[mood], _OWL)
    beaks = (
        ".43. 4332 4332 .32. .21.",
        ".43. 4332 1ww1 1pp1 .32.",
        ".... .43. 4332 .32. .21.",
        ".43. 4332 1ww1 1ww1 1pp1 .32.",
    )
    centred(p, 19, beaks[mood], ORANGE)
    sticker(p, (16, 28), "443....433 4333443332 3332332322 322....221", PURPLE)
    sign(p, mood, *((28, 12) if mood is Mood.UPSET else (16, 4)))
