"""Reptiles, living and extinct, and the small creatures of the pond and garden."""

from pixelkit.palette import (
    BLUE,
    COAL,
    GREEN,
    LIME,
    ORANGE,
    PEACH,
    PINE,
    PINK,
    PURPLE,
    RED,
    SKY,
    TAN,
    TEAL,
    WINE,
    YELLOW,
)
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, dots, fill, line, oval, rim, shrunk, stroke

from .parts import BEAD, BIG_EYE, BRIGHT_EYE, EYE, RINGED_EYE, SOFT, blush, cheeks, eyes, pair, twin


def frog(p: Picture) -> None:
    pair(p, oval(6.5, 23.5, 3.8, 5.5, -25), GREEN)
    p.solid(oval(16, 22.5, 8, 7), GREEN, edge=GREEN[0])
    p.solid(oval(16, 24.5, 4.2, 5), LIME, (0, 0, 35, 65))
    p.solid(oval(16, 14, 12.3, 6.6) | both(oval(10, 7, 4.9)), GREEN, SOFT, edge=GREEN[0])
    eyes(p, 7, 4, BIG_EYE)
    twin(p, 9, 12, ".....1. ....... 0...... .000000 ...0www ....0pp .....00", GREEN, w=WINE[2], p=PINK[3])
    cheeks(p, 5, 13, PEACH[3])
    twin(p, 3, 23, ".....033. .....033. .....033. .....0330 .....0430 .43304433 433204343", GREEN)


def turtle(p: Picture) -> None:
    for x in (11, 24):
        p.solid(oval(x, 24.5, 3.4, 4), LIME, SMALL)
    shell = oval(19.5, 18.5, 10.5, 12.5) & box(0, 0, 31, 22)
    p.solid(shell, PINE, (8, 28, 42, 22))
    p.flat(rim(shell, 0, 2), YELLOW[2], edge=PINE[0])
    p.flat(rim(shell, 0, 1), YELLOW[1])
    plates = line("M17 10 L22 10 L24 13 L22 17 L17 17 L15 13 L17 10 L15 6")
    plates |= line("M22 10 L24 6 M24 13 L29 13 M15 13 L9 13 M17 17 L16 19 M22 17 L24 19")
    p.flat(plates & shell, PINE[0])
    p.stamp(17, 11, ".444 44.. 4...", GREEN)
    p.solid(oval(7.7, 16, 5.8, 5.7), LIME, (2, 16, 50, 32), edge=LIME[0])
    p.stamp(6, 12, BRIGHT_EYE)
    p.stamp(4, 18, "0... .000", LIME)
    p.stamp(10, 17, "33 33", PEACH)


def snake(p: Picture) -> None:
    body = stroke("M15 8 C28 6 28 17 16 18 C4 18.5 4 27.5 14 27.3 L21 27.3 Q28 27 28.3 20", 6, 6, 6, 5.6, 5, 2)
    head = oval(13.5, 8, 8, 5.7)
    p.solid(body | head, PURPLE, (2, 16, 42, 40))
    bands = stroke("M23 10 L28 8 M21 14 L24 18 M15 15 L16 21 M7 18 L11 22 M11 25 L8 29 M17 24 L17 30", 2.6)
    p.tint((bands | stroke("M23 24 L25 29", 2.6)) - head, YELLOW)
    p.stamp(12, 4, BRIGHT_EYE)
    p.stamp(8, 6, "1", PURPLE)
    p.flat(line("M7 10 Q12 12 15 10"), PURPLE[0])
    p.stamp(2, 10, "...33 ..3.. 333.. ..3.. ..3..", RED)


def snail(p: Picture) -> None:
    p.stamp(3, 4, "43.....43 32.....32 .3.....3. .3.....3. ..3...3.. ..3...3.. ..3...3.. ..3...3..", TAN)
    foot = fill("M4 18 C3 26 5 30 11 30 L30 30 Q29 26 22 25 L12 23 L11 17")
    p.solid(oval(7.6, 16.5, 5.7, 5.2) | foot, TAN, (2, 18, 36, 44))
    p.solid(oval(21.3, 17, 8.7, 9.6), TEAL, (6, 22, 50, 22), edge=TEAL[0])
    spiral = """
        ....00000....
        ..004444400..
        .04+.....-40.
        .0+...00..-0.
        0+...0440..0.
        0+..0+..+..0.
        0...0.....-0.
        0...0-...-0..
        0....00000...
        0-....++++...
        .0-..........
        .0--.........
        ..00-........
        ....000......
    """
    p.stamp(15, 12, spiral, TEAL)
    for x in (4, 9):
        p.stamp(x, 14, BEAD)
    p.stamp(5, 18, "0...0 .000.", TAN)
    p.stamp(17, 9, ".** **.")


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
    p.flat(both(line("M6 15 L3 13 M5 20 L2 21 M7 25 L4 28")), COAL[1])
    twin(p, 8, 2, "11... 111.. ...1. ....1", COAL)
    shell = oval(16, 19.5, 11.5, 10.5)
    p.solid(shell, RED, SOFT)
    p.flat(box(15, 10, 16, 29) & shell, RED[0])
    for x, y in ((7, 18), (10, 23)):
        twin(p, x, y, ".11. 1211 1111 .11.", COAL)
    p.solid(oval(16, 10.5, 7.6, 5.4), COAL, DARK, edge=COAL[0])
    eyes(p, 10, 8, RINGED_EYE)
    p.stamp(6, 14, ".* ** *.")


def butterfly(p: Picture) -> None:
    for wing in (oval(9.5, 23.3, 5.3, 6.7, 35), fill("M15 15 C12 5 2 0 2 8 C2 16 6 19 15 18")):
        p.flat(both(wing), BLUE[2], edge=BLUE[0])
        pair(p, shrunk(wing), SKY)
    twin(p, 4, 7, ".**. **** **** .**.")
    twin(p, 7, 23, ".44. 4433 4333 .33.", YELLOW)
    p.solid(stroke("M16 16 L16 26", 4.4, 4, 2.4), YELLOW, SMALL, edge=BLUE[0])
    p.flat(box(14, 20, 17, 20) | box(14, 23, 17, 23), ORANGE[1])
    p.solid(oval(16, 13, 5.2, 4.6), YELLOW, (0, 16, 54, 30), edge=BLUE[0])
    twin(p, 11, 2, "##.. ##.. ..#. ...# ...# ...#")
    eyes(p, 13, 11, BEAD)
    twin(p, 14, 15, "1. .1", ORANGE)


def dinosaur(p: Picture) -> None:
    for x, y in ((12, 12), (17, 11), (22, 13)):
        p.stamp(x, y, "..4.. .443. .433. 44332 43322 33222", ORANGE)
    p.solid(box(14, 24, 16, 28), TEAL, DARK)
    neck = stroke("M9.5 7 Q8 17 12 21", 5, 5.4, 9)
    tail = stroke("M21 21 Q24 26 29 26.5", 8, 4.4, 2)
    body = oval(16.5, 21, 8.4, 5.4) | box(8, 21, 11, 29) | box(18, 22, 21, 29)
    head = oval(9.5, 6.7, 5, 4.7) | oval(6, 8.4, 4, 3.4)
    p.solid(head | neck | tail | body, TEAL, (8, 30, 48, 14), edge=TEAL[0])
    p.stamp(8, 4, EYE)
    p.stamp(3, 7, "1.... ..... .0000", TEAL)
    p.darken(dots("15,18 16,18 15,19 16,19 19,19 20,19 19,20 20,20 13,21 17,22"))
    for x in (8, 18):
        p.stamp(x, 29, "*.*.")
