"""Things from the kitchen."""

from pixelkit.palette import BROWN, COAL, COCOA, CREAM, GREEN, RED, SKY, SNOW, TAN, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK
from pixelkit.shapes import box, dots, fill, oval, rim, smoothed, stroke, where


def burger(p: Picture) -> None:
    p.solid(oval(16, 24, 12.6, 5.6) & box(0, 23, 31, 29), TAN, (10, 34, 44, 12))
    p.solid(stroke("M5 21 L27 21", 6), COCOA, edge=COCOA[0])
    cheese = fill("M4 16 L28 16 L28 19 L24 19 L19 23.5 L13 19 L4 19")
    p.flat(cheese, YELLOW[3], edge=COCOA[0])
    p.flat(rim(cheese, 0, 1), YELLOW[2])
    p.flat(box(4, 15, 27, 17), RED[3])
    p.flat(box(18, 17, 27, 17), RED[2])
    lettuce = box(2, 13, 29, 14) | where(lambda x, y: 2 <= x <= 29 and y == 15 and x % 5 in (2, 3, 4))
    p.flat(lettuce, GREEN[4])
    p.flat(rim(lettuce, 0, 1), GREEN[3])
    p.solid(oval(16, 11.5, 13, 8.6) & box(0, 0, 31, 11), TAN, (8, 30, 48, 14), edge=TAN[0])
    p.flat(dots("10,6 11,6 15,5 16,5 20,6 21,7 13,8 14,8 18,9 19,9 7,9 8,8 23,9"), CREAM[4])


def pizza(p: Picture) -> None:
    base = smoothed(fill("M2 29.8 L11 5 Q24 7 28 21"))
    p.flat(base, YELLOW[3])
    p.flat(rim(base, -2, 0), YELLOW[4])
    p.flat(rim(base, 0, 2), YELLOW[2])
    p.flat(rim(base, 0, 1), TAN[2])
    p.flat(stroke("M11 7 Q22 9 26 21", 4) & base, RED[2])
    p.solid(stroke("M11.5 4.6 Q24 6.5 27.4 19.5", 5.2), BROWN, (0, 22, 38, 40))
    for x, y in ((11, 11), (16, 17), (7, 19)):
        p.stamp(x, y, ".332. 34332 33232 23221 .211.", RED)
    p.flat(dots("18,13 19,14 13,18 13,19 13,23 14,23"), GREEN[2])


def fried_egg(p: Picture) -> None:
    handle = stroke("M21 21 L28 28", 4.4)
    p.flat(handle, RED[3])
    p.flat(rim(handle, 0, 2), RED[2])
    pan = oval(14, 14, 12.2)
    p.flat(pan, COAL[3], edge=COAL[0])
    p.flat(rim(pan, -1, -1), COAL[4])
    p.flat(oval(14, 14, 10.6), COAL[1])
    white = smoothed(oval(13, 12, 7, 6.4) | oval(17.5, 15, 5.2, 4.6) | oval(11.5, 17.5, 5, 4.6))
    p.flat(white, SNOW[4])
    p.flat(rim(white, 1, 1), SNOW[2])
    p.stamp(10, 9, "..3332.. .344332. 34**3322 34*33322 33333322 23333221 .222221. ..1111..", YELLOW)


def cheese(p: Picture) -> None:
    side = fill("M2 13 L30 17 L30 28 L2 25")
    p.flat(side, YELLOW[3])
    p.flat(rim(side, 2, 2), YELLOW[2])
    top = fill("M30 17 L13 4 Q4 5 2 13")
    p.flat(top, YELLOW[4])
    p.flat(rim(top, 0, 1) & box(0, 0, 14, 31), WHITE)
    for hole in (oval(22, 22, 3), oval(10, 19, 3.2), oval(16, 24, 1.6), oval(12, 9, 3, 1.8), oval(17, 18, 1.6)):
        p.flat(hole, YELLOW[1])
        p.flat(rim(hole, -1, -1), TAN[1])
    p.erase(oval(30, 22, 2.4))


def cocoa(p: Picture) -> None:
    p.solid(oval(24, 20, 6, 6.4) - oval(24, 20, 3, 3.4), SKY, DARK)
    mug = box(3, 14, 22, 24) | oval(13, 24.5, 10, 5.4)
    p.flat(mug, SKY[2], edge=SKY[0])
    p.flat(rim(mug, -4, 0), SKY[3])
    p.flat(rim(mug, 3, 1), SKY[1])
    p.flat(oval(13, 14, 10.2, 4), SKY[4])
    drink = oval(13, 14, 8.2, 2.4)
    p.flat(drink, COCOA[3])
    p.flat(rim(drink, 0, -1), COCOA[1])
    p.stamp(10, 20, ".**.**. ******* ******* .*****. ..***.. ...*...")
    p.flat(box(5, 19, 5, 23), SKY[4])
    for x in (8, 15):
        p.stamp(x, 2, "..43 .43. 43.. 43.. .43. .43.", SNOW)
