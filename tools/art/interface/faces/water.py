"""The frog, the penguin and the dragon."""

from pixelkit.palette import BLUE, CREAM, GREEN, ORANGE, PINK, RED, SNOW, TEAL, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, line, oval, rim, stroke

from ..stamps import sticker
from .features import GLAD, OPEN, SOBBING, SQUEEZED, WIDE, Mood, alike, blush, centred, eyes, facing, pair, sign
from .parts import patch, skull


def frog(mood: Mood, p: Picture) -> None:
    y = (9, 9, 10, 7)[mood]
    head = skull(p, oval(16, 19.5, 14.6, 9) | both(oval(8.5, y + 0.5, 5.8) | box(4, y, 13, 16)), GREEN)
    patch(p, oval(16, 28, 14, 7.4), head, CREAM)
    ball = alike("..***.. .*****. **###** *#*###* *#####* **###** .*****.")
    sad = facing("....11. ..11**. 11###** *#*###* *#####* sttttts .tt.... .s.....")
    pop = alike("..*****.. .*******. ********* ****#**** ****#**** ********* .*******. ..*****..")
    eyes(p, (8, y + (mood is Mood.UPSET)), (ball, alike("..###.. .#####. ##...## #.....#"), sad, pop)[mood], GREEN)
    pair(p, 13, 16, "1", GREEN)
    blush(p, mood, 3, 17, PINK)
    if mood is Mood.CALM:
        p.flat(both(line("M6 19 Q9 22 15 22")), GREEN[0])
    elif mood is Mood.UPSET:
        p.flat(both(line("M7 24 Q9 20 15 20")), GREEN[0])
    else:
        mouth = fill("M7 19 L25 19 C23 28 9 28 7 19") if mood is Mood.GLAD else oval(16, 22.5, 4.4, 3.8)
        p.flat(mouth, RED[1], edge=GREEN[0])
        p.flat(mouth & oval(16, 26, 5, 3.4), PINK[3])
    sticker(p, (16, 29), "443..433 43344332 322..221", RED)
    sign(p, mood, *((28, 16) if mood is Mood.UPSET else (16, 4)))


def penguin(mood: Mood, p: Picture) -> None:
    head = skull(p, both(fill("M16 7 C7 7 4 13 3.6 21 C3.6 28 8 30.6 16 30.6")), BLUE)
    patch(p, both(oval(11, 18.5, 5.4, 6)) | oval(16, 25, 10.4, 6), head, SNOW)
    lift = 2 * (mood is Mood.SHOCKED)
    p.solid(oval(16, 11 - lift, 10, 7) & box(0, 0, 31, 9 - lift), RED, SMALL, edge=RED[0])
    sticker(p, (16, 10 - lift), "..444444444444443333.. 4443443443443343332332 4322222222222222222221", YELLOW)
    sticker(p, (16 + (0, 0, 8, 0)[mood], (3, 3, 5, 2)[mood]), ".**3. ***32 .332.", SNOW)
    blush(p, mood, 6, 22, PINK)
    eyes(p, (10, 18), (OPEN, GLAD, SOBBING, WIDE)[mood])
    shut = "..4433.. 44433332 .222222. ...11..."
    gaping = "..4433.. 44433332 .1wwww1. .2wppw2. ..3332.."
    wail = "...43... .443332. 42wwww22 .2wwww2. .2wppw2. ..3332.."
    centred(p, 21, (shut, gaping, "...43... .443332. 42111122 2.3332.1", wail)[mood], ORANGE)
    sign(p, mood, 28, 5 if mood is not Mood.UPSET else 13)


def dragon(mood: Mood, p: Picture) -> None:
    p.solid(both(fill("M10 8 L2 10 L4.6 13 L1 16 L4 18 L1.6 22 L9 24")), RED, SMALL)
    p.solid(both(stroke("M11 9 Q9 6 8.6 2.4", 3.6, 2.6) | stroke("M9 6 L4.6 4", 2.4)), YELLOW, SMALL, edge=YELLOW[0])
    skull(p, both(fill("M16 7 C8 7 5.4 11 5.4 16 Q4 25 16 27")), TEAL)
    sticker(p, (16, 6), "...4.. ..43.. ..433. .4433. 443332 .3332. ..32..", RED)
    keen = ("##.... .####. .#**## .#*### .###y# ..###.", "....## .####. #**##. #*###. ###y#. .###..")
    eyes(p, (11, 14), (keen, GLAD, SQUEEZED, WIDE)[mood])
    muzzle = oval(16, 23.6, 8.6, 4.8) | both(oval(12.4, 20.4, 2.8, 2.2))
    if mood in (Mood.GLAD, Mood.SHOCKED):
        muzzle |= oval(16, 26, 7.4, 4.4)
    p.flat(muzzle, CREAM[3], edge=TEAL[1])
    p.flat(rim(muzzle, 1, 1) | rim(muzzle, 0, 1), CREAM[2])
    pair(p, 12, 20, "mm .m")
    mouths = (
        "m..........m .mmmmmmmmmm. ..m*m..m*m.. ...m....m...",
        "mmmmmmmmmmmm .m*wwwwww*m. .mwwppppwwm. ..mwppppwm.. ...mmmmmm...",
        "............ ...mmmmmm... ..m*m..m*m.. .m.m....m.m.",
        "...mmmmmm... ..m*wwww*m.. ..mwwwwwwm.. ..mwppppwm.. ...mmmmmm...",
    )
    centred(p, 23, mouths[mood])
    curled, raised = "...444 ..4... ..4... 4.3... .3....", ".4.... 4..... 4...44 .333.."
    limp, stiff = "....44 ...4.. ...4.. ...3.. ...3.. ..3...", "4..... .44... ...344"
    pair(p, 1, 23, (curled, raised, limp, stiff)[mood], YELLOW)
    sign(p, mood, 28, 8)
