"""The emblems of everything around the game itself."""

from pixelkit.palette import BLUE, BROWN, GREEN, GREY, PURPLE, RED, SKY, SNOW, TAN, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import SMALL
from pixelkit.shapes import both, box, fill, line, mirrored, oval, rim, stroke
from skins.icons.parts import MATT, lathed, plate, rounded

from ..pen import Pen
from ..stamps import sticker


def records(p: Picture) -> None:
    for handle in (stroke("M8 6 L3 6 Q2 15 11 16.5", 2.6), stroke("M24 6 L29 6 Q30 15 21 16.5", 2.6)):
        p.solid(handle, YELLOW, SMALL)
    lathed(p, both(fill("M16 18 L14 18 L14 22 L10 25 L16 25")), YELLOW)
    lathed(p, both(fill("M16 4 L7.5 4 Q7 18 14 20 L16 20")), YELLOW)
    lathed(p, rounded(6, 2, 25, 4), YELLOW, "44*44443332")
    lathed(p, rounded(8, 25, 23, 29), BROWN, MATT)
    p.flat(box(12, 27, 19, 27), YELLOW[4])
    p.stamp(13, 8, "...1... ..111.. 1111111 .11111. ..111.. .11.11.", YELLOW)


def skins(p: Picture) -> None:
    board = fill("M15 4 C28 3 31 13 27 19 C24 23 19 19 18 24 C17 31 1 30 1 17 C1 10 7 4.5 15 4")
    plate(p, board - oval(12, 23, 2.4, 2.1), TAN, 2, tone=4)
    for x, y, ramp in ((3, 15, GREEN), (5, 9, RED), (12, 6, BLUE), (19, 7, PURPLE)):
        p.stamp(x, y, ".332. 3*332 33322 .221.", ramp)
    plate(p, stroke("M22 20 L28.6 29", 3.8, 2.6), RED)
    plate(p, stroke("M20.5 18 L22.5 20.6", 4.2), GREY)
    p.solid(fill("M14 11.5 Q22 12 22 17 L18.6 19.6 Q14 18 14 11.5"), SKY, SMALL, edge=SKY[0])


def settings(p: Picture) -> None:
    teeth = (Pen(16, 16, tilt=turn).fill("M-3.6 -9 L-2.4 -14 L2.4 -14 L3.6 -9") for turn in range(0, 360, 45))
    hole = oval(16, 16, 4)
    wheel = oval(16, 16, 10.6).union(*teeth) - hole
    plate(p, wheel, SNOW, tone=2)
    p.flat(rim(wheel, 2, 2) & rim(wheel, 1, 1) & rim(wheel, 0, 1), GREY[1])
    p.solid(oval(16, 16, 7.2) - hole, SKY, SMALL, edge=GREY[1])
    p.flat(line("M7 13 Q8 9 13 7 M14 2 L16 2"), WHITE)


def manual(p: Picture) -> None:
    plate(p, rounded(1, 9, 30, 26) | rounded(12, 24, 19, 28), BLUE)
    leaf = fill("M16 8 Q11 3 3 5.5 L3 24 Q11 22 16 26")
    p.flat(both(leaf), SNOW[4], edge=SNOW[0])
    p.flat(mirrored(leaf), SNOW[3])
    p.flat(rim(both(leaf), 0, 2) | both(leaf) & box(15, 0, 15, 31), SNOW[2])
    p.flat(rim(both(leaf), 0, 1) | both(leaf) & box(16, 0, 16, 31), SNOW[1])
    for y in (9, 12, 15, 18):
        p.flat(line(f"M5 {y} Q9 {y - 1} 12 {y + 1}"), GREY[2])
    p.stamp(19, 8, ".33333. 332.333 22...32 ...3332 ..3322. ..32... ....... ..33... ..22...", RED)


def lesson(p: Picture) -> None:
    lathed(p, both(fill("M16 13 L7 13 L7 23 Q10 27 16 27")), BLUE, "3443333222211")
    p.flat(line("M7 21 Q15 27 24 21"), YELLOW[3])
    board = both(fill("M16 4 L1 11 L1 13 L16 20.4"))
    p.flat(board, BLUE[3], edge=BLUE[0])
    p.flat(rim(board, 0, 2), BLUE[2])
    p.flat(rim(board, 0, -1), SKY[4])
    p.flat(fill("M15 6 L5 11 L9 13 L19 8"), BLUE[4])
    p.flat(line("M16 11 L27 14 L27 20"), YELLOW[3])
    p.stamp(14, 10, ".43. 4332 .22.", YELLOW)
    sticker(p, (27, 23), ".43. 4332 .11. 4332 4332 4332 4232", YELLOW)


def folder(p: Picture) -> None:
    plate(p, rounded(2, 4, 12, 10) | rounded(2, 7, 27, 27), TAN, tone=2)
    p.flat(fill("M7 10 L25 7.6 L27 22 L8 22"), SNOW[4], edge=TAN[0])
    p.flat(line("M10 12 L21 11"), SKY[2])
    plate(p, fill("M6.6 15 L31 15 L27.6 28 L2.6 28"), YELLOW, 2)
    p.flat(box(9, 17, 14, 17), WHITE)


def quit_door(p: Picture) -> None:
    plate(p, rounded(2, 2, 22, 28), BROWN, tone=2)
    p.flat(box(5, 5, 19, 28), YELLOW[4], edge=BROWN[0])
    p.flat(box(5, 24, 19, 28), YELLOW[3])
    plate(p, fill("M5 5 L14 8 L14 31 L5 29"), TAN, tone=2)
    p.darken(fill("M7 9 L11 10.4 L11 17 L7 16") | fill("M7 20 L11 21 L11 27.6 L7 26.6"))
    p.stamp(11, 18, "*3 32", YELLOW)
    plate(p, fill("M17 14 L24 14 L24 9.4 L31.4 17 L24 24.6 L24 20 L17 20"), GREEN)
