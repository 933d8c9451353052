"""Citrus, melon and tropical fruit."""

from pixelkit.palette import BROWN, COCOA, CREAM, GREEN, LIME, ORANGE, PINE, RED, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, PALE, SMALL
from pixelkit.shapes import both, box, dots, fill, line, moved, oval, rim, shrunk, smoothed, stroke, where

from .parts import GLINT, SMALL_GLINT, leaf


def banana(p: Picture) -> None:
    upper = smoothed(fill("M22 6 C18 13 11 15 3 13 L2 16 C7 23 22 23 26 7"))
    lower = smoothed(fill("M23 7 C23 17 16 23 6 24.5 L6 28 C20 34 34 22 28 8 L26 6"))
    p.flat(upper, YELLOW[3])
    p.flat(rim(upper, 1, 3), YELLOW[2])
    p.flat(line("M20 10 Q15 16 6 15"), YELLOW[4])
    p.flat(lower, YELLOW[3], edge=YELLOW[0])
    p.flat(rim(lower, 3, 3), YELLOW[2])
    p.flat(rim(lower, 1, 1), YELLOW[1])
    p.flat(stroke("M24.5 13 Q22 23 11 25.5", 1, 2.4, 1) & lower, YELLOW[4])
    p.stamp(21, 19, ".* *. ")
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
    p.solid(both(fill("M16 13 L10 13 Q9 10 5 9 Q10 7.5 13 10 Q12 6 8 3 Q13 3.5 15 7 L16 7")), PINE, SMALL)
    body = both(fill("M16 12 C9 12 6.8 16 6.8 21 C6.8 27 10 30.2 16 30.2"))
    p.solid(body, YELLOW, (18, 34, 36, 12), edge=YELLOW[0])
    lattice = body & where(lambda x, y: (x + y) % 6 == 0 or (x - y) % 6 == 0)
    p.tint(lattice, TAN)
    p.darken(lattice, 2)
    p.lighten(body & where(lambda x, y: (x % 6, y % 6) in ((0, 2), (3, 5))))
    p.stamp(13, 2, "..43.. ..43.. .1432. .1432. 144321 143321 143221 043220 .0320. .1321.", GREEN)
    p.stamp(11, 14, ".* **")


def orange(p: Picture) -> None:
    p.solid(oval(16, 18, 12.7, 12.2), ORANGE)
    p.darken(dots("22,15 24,18 20,19 22,22 17,22 18,25 13,24"))
    p.lighten(dots("15,15 12,18 16,12"))
    blade = fill("M17 8 Q12 -1 3 3 Q7 11 17 8")
    p.shadow(blade)
    leaf(p, blade, "M15 7 L8 4")
    p.stamp(15, 5, "..00. .0430 .0320 03211 .011.", GREEN)
    p.stamp(7, 13, GLINT)


def lemon(p: Picture) -> None:
    body = smoothed(oval(16, 16, 13, 10.2, 30) | stroke("M4.5 9 L27.5 23", 5))
    p.solid(body, YELLOW, PALE)
    p.darken(dots("21,16 23,19 19,20 15,21"))
    p.stamp(8, 9, "..*** .**.. **... *....")


def coconut(p: Picture) -> None:
    shell = oval(16, 16, 14.1, 13.2) & box(0, 14, 31, 31)
    p.solid(shell, COCOA, (14, 30, 38, 18))
    for x, y in sorted(dots("6,20 10,23 14,22 17,25 20,22 25,20")):
        p.stamp(x, y, "+. +. .+" if x < 16 else ".+ .+ +.")
    top = oval(16, 13, 14.1, 7.2)
    p.flat(top, BROWN[3], edge=COCOA[1])
    p.flat(oval(16, 13, 12.8, 6), SNOW[4])
    hollow = oval(16, 13, 9.6, 3.8)
    p.flat(hollow, SNOW[3])
    p.flat(rim(hollow, -2, -3), SNOW[2])
    p.flat(rim(hollow, 0, -1), SNOW[1])
    straw = stroke("M19 14 L22 4 L27 3", 2.2)
    p.flat(straw, RED[3], edge=RED[0])
    p.flat(straw & where(lambda x, y: (y - x // 2) % 4 < 2), RED[5])


def avocado(p: Picture) -> None:
    body = both(fill("M16 2 C11 2 10 6 9 10 C8 14 4.8 16 4.8 21 C4.8 27 10 30.2 16 30.2"))
    p.solid(body, PINE, DARK)
    flesh = shrunk(body) & moved(shrunk(body), -1, -1)
    p.flat(flesh, LIME[2])
    p.flat(shrunk(flesh), LIME[3])
    p.flat(smoothed(shrunk(shrunk(shrunk(flesh)))), LIME[4])
    stone = oval(15.5, 20, 5.3, 5.8)
    p.shadow(stone, 1, 1)
    p.solid(stone, BROWN, DARK)
    p.stamp(12, 16, SMALL_GLINT)


def kiwi(p: Picture) -> None:
    p.solid(oval(17, 16.5, 13.2, 12.6), BROWN, DARK)
    p.flat(oval(14.5, 15.5, 12.6, 12.6), BROWN[2])
    p.flat(oval(14.5, 15.5, 11.4, 11.4), GREEN[3])
    p.flat(oval(14.5, 15.5, 9.4), LIME[2])
    p.flat(oval(14.5, 15.5, 7.3), LIME[3])
    p.flat(line("M5 15 L23 15 M14 6 L14 24 M8 9 L20 21 M20 9 L8 21"), LIME[3])
    p.flat(oval(14.5, 15.5, 4.4), LIME[4])
    p.flat(oval(14.5, 15.5, 2.9), CREAM[4])
    seeds = "12,9 12,10 16,9 16,10 12,20 12,21 16,20 16,21 8,13 9,13 8,17 9,17 19,13 20,13 19,17 20,17"
    p.flat(dots(seeds), COCOA[0])
    p.stamp(6, 7, "...** ..*.. .*... *....")


def star_fruit(p: Picture) -> None:
    point = "M16 17 L11 11 Q13 5 15 2 L17 2 Q19 5 21 11"
    star = smoothed(frozenset().union(*(moved(fill(point, turn), 0, 1) for turn in range(0, 360, 72))))
    p.solid(star, LIME)
    p.solid(shrunk(star), YELLOW, PALE)
    p.stamp(12, 13, "...11... ...11... 11....11 .1....1. ........ ..1..1.. .11..11.", TAN)
    p.stamp(14, 7, ".* *. *.")
