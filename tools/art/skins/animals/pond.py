"""Reptiles and the small creatures of the pond and garden."""

from pixelkit.palette import BLUE, COAL, GREEN, LIME, PEACH, PINE, PINK, RED, SKY, TAN, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, dots, fill, line, moved, oval, shrunk, stroke

from .parts import BRIGHT_EYE, EYE, RINGED_EYE, SOFT, blush, cheeks, eyes, pair, twin


def frog(p: Picture) -> None:
    pair(p, oval(6.5, 23.5, 3.8, 5.5, -25), GREEN)
    p.solid(oval(16, 22.5, 8, 7), GREEN, edge=GREEN[0])
    p.solid(oval(16, 24.5, 4.2, 5), LIME, (0, 0, 35, 65))
    p.solid(oval(16, 14, 12.3, 6.6) | both(oval(9.5, 7.3, 4.7)), GREEN, SOFT, edge=GREEN[0])
    eyes(p, 7, 5, ".***. **##* *###* *###* .***.")
    twin(p, 9, 12, ".....1. ....... 0...... .000000 ...0www ....0pp .....00", GREEN, w=WINE[2], p=PINK[3])
    cheeks(p, 5, 13, PEACH[3])
    twin(
        p,
        3,
        23,
        ".....033. .....033. .....033. .....0330 .....0430 .433044330 4332043430".replace("0 4332043430", " 433204343"),
        GREEN,
    )


def turtle(p: Picture) -> None:
    p.stamp(27, 21, "33. 332", LIME)
    for x in (12, 23.5):
        p.solid(oval(x, 24.5, 3.1, 3.7), LIME, SMALL)
    shell = fill("M9 21 C8 2 29.5 2 29 21")
    p.solid(shell, PINE, (6, 26, 44, 24))
    p.flat(
        line(
            "M16 11 L21 11 L23 15 L21 18 L16 18 L14 15 L16 11 L14 8 M21 11 L23 8 M23 15 L28 15 M14 15 L9 15 M16 18 L15 21 M21 18 L22 21"
        )
        & shell,
        PINE[1],
    )
    p.stamp(16, 12, ".444 44.. 4...", GREEN)
    p.solid(stroke("M10 21.5 L28 21.5", 3.4), TAN, SMALL, edge=PINE[0])
    p.solid(oval(7.3, 13.5, 5.4, 5.3) | stroke("M8 16 L9 20", 5), LIME, SOFT, edge=LIME[0])
    p.stamp(5, 11, EYE)
    p.stamp(3, 16, "0... .000", LIME)
    p.stamp(9, 15, "33", PEACH)


def snake(p: Picture) -> None:
    p.solid(stroke("M24 26 Q29 24 28.5 17.5", 4.5, 3, 1.6), LIME, SMALL)
    p.solid(stroke("M7 26.5 L22 26.5", 7), LIME, edge=LIME[0])
    p.solid(stroke("M10 21.3 L20 21.3", 6), LIME, edge=LIME[0])
    p.solid(stroke("M17 8 C25 9 22 15 17.5 19", 6) | oval(14, 8, 8, 5.6), LIME, SOFT, edge=LIME[0])
    bands = stroke(
        "M8 24 L7 30 M14 26 L13 30 M20 26 L19 30 M25 23 L27 27 M11 18 L10 23 M20 20 L22 23 M19 14 L24 16", 2.4
    )
    p.tint(bands, PINE)
    p.stamp(12, 4, RINGED_EYE)
    p.stamp(8, 7, "1", LIME)
    p.flat(line("M7 10 Q12 12 16 10"), LIME[0])
    p.stamp(2, 10, "3.333 .33.. .3... 3....".replace("3.333 .33.. .3... 3....", "...33 333.. ..3.. ..3.."), RED)


def crocodile(p: Picture) -> None:
    p.stamp(24, 7, "3.... 32... 332.. ..... ..332 ..32. ..... ...32 ...32", PINE)
    p.flat(fill("M5 12 L20 12 L20 24 L5 22"), WINE[1])
    p.erase(fill("M4 12 L9 12 Q12 17 9 22 L4 22"))
    p.flat(oval(14, 21, 5, 2), PINK[2])
    upper = stroke("M5.5 10 L19 13", 6.4, 6, 8) | oval(19.5, 8, 4.4) | oval(5.5, 7, 2.5)
    lower = stroke("M5 24 L20 24.5", 5, 6, 7)
    p.solid(upper | lower | oval(23, 19, 5.6, 9) | box(17, 22, 28, 29), PINE, (4, 18, 42, 36))
    p.tint(fill("M3 25 L18 25 L22 30 L3 30"), LIME)
    for x, y in ((4, 13), (8, 14), (12, 15)):
        p.stamp(x, y, "*** .*.")
    for x in (4, 8):
        p.stamp(x, 20, ".*. ***")
    p.stamp(17, 6, RINGED_EYE)
    p.stamp(5, 7, "00", PINE)
    p.darken(dots("24,17 25,17 23,22 24,22 26,25 25,25"))


def snail(p: Picture) -> None:
    p.flat(stroke("M6 14 L4.5 8 M9 14 L10.5 8", 2), TAN[3])
    p.solid(oval(7.3, 17, 4.8) | fill("M3 17 C3 26 5 29 11 29 L30 29 Q28 25 22 24 L12 22 L11 17"), TAN, (2, 18, 40, 40))
    p.solid(oval(20.5, 16.5, 9.3), WINE, (6, 20, 44, 30), edge=WINE[0])
    spiral = line("M20 17 C17 15 20 12 23 14 C27 18 22 23 18 21 C12 18 15 9 22 10")
    p.flat(moved(spiral, 1, 1), PINK[3])
    p.flat(spiral, WINE[0])
    for x in (2, 8):
        p.stamp(x, 4, ".***. **##* **##* .***.")
    p.stamp(4, 17, "0...0 .000.", TAN)
    p.stamp(14, 10, ".** **. *..")


def bee(p: Picture) -> None:
    p.solid(oval(23.5, 8.5, 3.6, 5.6, 40), SKY, (0, 10, 35, 55))
    p.solid(oval(17, 7.5, 4, 5.8, -5), SKY, (0, 6, 26, 68), edge=SKY[1])
    p.stamp(15, 4, ".* *. *.")
    p.flat(fill("M26 18 L30.4 21 L26 23"), COAL[2])
    body = oval(15, 20, 12.6, 8.7)
    p.solid(body, YELLOW, SOFT, edge=YELLOW[0])
    stripes = stroke("M15 11 Q19.5 20 15 29 M22 12 Q26 20 22 28", 3.4) & body
    p.tint(stripes, COAL)
    p.darken(stripes)
    p.stamp(3, 6, "##...##. ##...##. ..#...#. ...#..#. ...#..#. ...#..#. ...#....")
    p.stamp(7, 16, BRIGHT_EYE)
    p.stamp(4, 22, "0... .000", YELLOW)
    blush(p, 10, 22, PEACH[2])


def ladybird(p: Picture) -> None:
    p.flat(both(stroke("M7 15 L3 13 M6 21 L2.8 21 M8 25 L4.5 28.5", 2)), COAL[2])
    twin(p, 8, 2, "22.. 222. ...2", COAL)
    shell = oval(16, 20, 10.8, 10)
    p.solid(shell, RED)
    p.flat(box(15, 10, 16, 29) & shell, RED[0])
    for x, y in ((8, 17), (10, 23)):
        twin(p, x, y, ".11. 1211 1111 .11.", COAL)
    p.solid(oval(16, 9.5, 7, 5.3), COAL, SMALL, edge=COAL[0])
    eyes(p, 11, 7, ".**. **#* *##* .**.")
    p.stamp(14, 12, "4..4 .44.", COAL)
    p.stamp(7, 14, ".** **. *..")


def butterfly(p: Picture) -> None:
    for wing in (oval(9.5, 23, 5.3, 6.7, 35), fill("M15 15 C12 5 2 1 2 8 C2 16 6 19 15 18")):
        p.flat(both(wing), BLUE[2], edge=BLUE[0])
        pair(p, shrunk(wing), SKY)
    twin(p, 5, 8, ".**. **** ***. .*..")
    twin(p, 7, 23, ".44 443 33.", YELLOW)
    twin(p, 8, 14, "44", YELLOW)
    p.solid(stroke("M16 14 L16 25", 4.4, 4, 2.4), COAL, SMALL, edge=COAL[0])
    p.solid(oval(16, 11.5, 4, 3.7), YELLOW, SMALL, edge=COAL[0])
    twin(p, 11, 2, "##.. ##.. ..#. ...# ...# ...#")
    twin(p, 14, 10, "# #")
