"""Citrus, melon and tropical fruit."""

from pixelkit.palette import BROWN, COCOA, CREAM, GREEN, LIME, ORANGE, PINE, RED, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK
from pixelkit.shapes import both, box, dots, fill, line, moved, oval, rim, smoothed, stroke, where

from .parts import leaf


def banana(p: Picture) -> None:
    upper = smoothed(fill("M22 6 C18 13 11 15 3 13 L2 16 C7 23 22 23 26 7"))
    lower = smoothed(fill("M23 7 C23 17 16 23 6 24.5 L6 28 C20 33.4 34 22 28 8 L26 6"))
    p.flat(upper, YELLOW[3])
    p.flat(rim(upper, 1, 3), YELLOW[2])
    p.flat(line("M20 10 Q15 16 6 15"), YELLOW[4])
    p.flat(lower, YELLOW[3], edge=YELLOW[0])
    p.flat(rim(lower, 3, 3), YELLOW[2])
    p.flat(rim(lower, 1, 1), YELLOW[1])
    p.flat(stroke("M24.5 13 Q22 23 11 25.5", 1, 2.4, 1) & lower, YELLOW[4])
    p.stamp(21, 19, ".* *.")
    p.stamp(22, 2, "ccdd. bbdd. .432. .432. 44321", LIME, b=BROWN[2], c=BROWN[3], d=BROWN[1])
    p.stamp(2, 13, "32 21 11", BROWN)
    p.stamp(5, 25, "32 21 .1", BROWN)


def watermelon(p: Picture) -> None:
    wedge = both(fill("M16 1.5 L14.6 2.6 L2 23 L2 31 L16 31"))
    p.flat(wedge & oval(16, 7, 22.6, 23.2), PINE[3])
    p.flat(rim(p.painted, 0, 1), PINE[2])
    p.darken(where(lambda x, y: x % 6 in (0, 1)))
    p.flat(wedge & oval(16, 5, 22, 22.2), LIME[3])
    p.flat(wedge & oval(16, 4, 22, 22.2), CREAM[4])
    flesh = wedge & oval(16, 2.5, 22, 22.2)
    p.flat(flesh, RED[3])
    p.flat(rim(flesh, 3, 0), RED[2])
    p.flat(rim(flesh, -2, 0) | rim(flesh, 0, 1), RED[4])
    for x, y in sorted(dots("15,10 12,15 18,14 9,19 15,19 21,18")):
        p.stamp(x, y, ".0 00 00" if x < 14 else "0. 00 00", COCOA)
    p.flat(line("M13 7 L11 11"), RED[5])


def pineapple(p: Picture) -> None:
    body = both(fill("M16 11 C9 11 6.8 15 6.8 21 C6.8 27 10 30.2 16 30.2"))
    p.solid(body, YELLOW, (18, 34, 36, 12))
    lattice = body & where(lambda x, y: (x + y) % 6 == 0 or (x - y) % 6 == 0)
    p.tint(lattice, TAN)
    p.darken(lattice, 2)
    p.lighten(body & (moved(lattice, 0, 1) & moved(lattice, 1, 0)) - lattice)
    crown = """
        ..........43..........
        ...444....43....333...
        ....4433.4432.3322....
        .....433043320322.....
        ......33043220221.....
        .44443020432201033332.
        4433333004322003322221
        322223330432103222111.
        .....2223032032211....
        .......02221221110....
        ........000000000.....
    """
    p.stamp(5, 2, crown, GREEN)
    p.stamp(11, 14, ".* **")


def orange(p: Picture) -> None:
    cut = fill("M-4 10.5 L36 10.5 L36 36 L-4 36", -20)
    peel = smoothed(oval(15.4, 12.4, 14.6, 15) & cut & box(2, 2, 29, 29))
    p.flat(peel, ORANGE[2])
    p.flat(rim(peel, 1, 1) & box(8, 14, 31, 31), ORANGE[1])
    p.flat(oval(15.2, 12, 12.2, 12.6) & peel, CREAM[4])
    flesh = oval(15.1, 11.8, 10.9, 11.3) & peel
    p.flat(flesh, ORANGE[3])
    p.flat(rim(flesh, 1, 2), ORANGE[2])
    pith = line("M14 11 L6 20 M14 11 L14 24 M14 11 L23 20 M14 11 L27 12") | oval(14.5, 11, 2.4)
    p.flat(moved(pith, 1, 1) & flesh, ORANGE[4])
    p.flat(pith & flesh, CREAM[4])
    p.stamp(7, 4, "..4. .44. 4*33 4332 .32.", ORANGE)


def lemon(p: Picture) -> None:
    leaf(p, fill("M24 8 Q20 -1 10 3.5 Q15 10 24 8"), "M21 6 L15 4")
    body = smoothed(oval(16, 18.5, 12.2, 10.3, -28) | oval(4.5, 24.5, 2.7) | oval(27.5, 12.5, 2.7))
    p.solid(body, YELLOW, edge=YELLOW[0])
    p.darken(dots("22,16 20,19 23,19 17,22 13,23"))
    p.stamp(9, 12, "..*** .***. **... *....")


def coconut(p: Picture) -> None:
    p.solid(oval(12.5, 12.5, 10.7), BROWN, DARK)
    p.stamp(8, 6, "...00.. ...01.. 00..... 01...00 .....01", BROWN)
    p.lighten(line("M4 12 L5 15 M6 6 L5 8 M7 14 L8 16"))
    p.darken(line("M17 5 L19 8 M18 10 L19 12"))
    p.solid(oval(19, 19, 11.1, 11.2) & box(0, 18, 31, 31), COCOA, (14, 30, 38, 18), edge=COCOA[0])
    p.lighten(line("M11 24 L12 26 M16 26 L16 27 M21 26 L21 27 M26 24 L25 25"))
    p.flat(oval(19, 18, 11.1, 6.2), COCOA[3], edge=COCOA[0])
    p.flat(oval(19, 18, 10, 5.1), SNOW[4])
    hollow = oval(19, 18, 7.2, 3.1)
    p.flat(hollow, SNOW[3])
    p.flat(rim(hollow, -2, -2), SNOW[2])
    p.flat(rim(hollow, 0, -1), SNOW[1])


def kiwi(p: Picture) -> None:
    p.solid(oval(16, 16.5, 14.1, 13.4), BROWN, (22, 30, 30, 18))
    flesh = oval(14.5, 15.5, 11.3)
    p.flat(flesh, GREEN[3])
    p.flat(rim(flesh, 1, 1), GREEN[2])
    p.flat(oval(14.5, 15.5, 9.5), LIME[2])
    p.flat(oval(14.5, 15.5, 7.7), LIME[3])
    core = """
        ......#......
        ...#..#..#...
        ...#.....#...
        .##..444..##.
        ....44c44....
        ...44ccc44...
        ##.4ccccc4.##
        ...44ccc44...
        ....44c44....
        .##..444..##.
        ...#.....#...
        ...#..#..#...
        ......#......
    """
    p.stamp(8, 9, core, LIME, c=CREAM[4])
    p.stamp(5, 7, "....** ...*.. ..*... ..*...")
