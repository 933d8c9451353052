"""The emblems of what a player does in the middle of a game."""

from pixelkit.palette import BLUE, GREY, ORANGE, RED, SKY, SNOW, WHITE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shapes import both, box, fill, line, oval, rim, stroke
from skins.icons.parts import SMALL_GLINT, lathed, plate, rounded

_GLOVE = """
    444......................
    4444.....................
    44444....................
    344444...................
    .344444...444............
    ..344444.44444...........
    ...34444414443.44........
    ....34444414314443.......
    .....3444441414443.44....
    ......3444444414314443...
    .......344444444414443...
    .......244444444444443...
    ..444..144444444444432...
    .44444.144444424444432...
    .344444144444442444432...
    ..344444444424442444320l.
    ...3444444444244444320lrr
    ....33444444442444320lrrd
    ......33444444443320lrrd.
    ........22333333220lrrd..
    ..........22222220lrrd...
    .................lrrd....
    ................lrrd.....
    .................dd......
"""


def hint(p: Picture) -> None:
    p.flat(
        both(stroke("M2 13 L4.4 13", 2) | stroke("M4.4 3.4 L6.6 5.6", 2.2) | stroke("M4.6 22 L6.6 20.4", 2.2)),
        YELLOW[4],
    )
    lathed(p, rounded(12, 23, 19, 29, 2) | box(12, 23, 19, 25), GREY)
    p.darken(box(12, 25, 19, 25) | box(12, 27, 19, 27), 2)
    p.solid(oval(16, 11.5, 8.8, 9) | both(fill("M16 16 L9 16 L12 23 L16 23")), YELLOW, (4, 18, 40, 38), edge=YELLOW[0])
    p.flat(oval(16, 12, 4.4), WHITE)
    p.stamp(13, 12, "3.33.3 33..33 .3..3. .3..3. .3..3. ..22.. ..22.. ..22.. ..22.. ..22..", ORANGE)
    p.stamp(10, 5, SMALL_GLINT)


def shuffle(p: Picture) -> None:
    for start, end, ramp in ((9, 23, SKY), (23, 9, YELLOW)):
        shaft = stroke(f"M2 {start} L5 {start} C14 {start} 12 {end} 22 {end}", 5.8) & box(2, 0, 31, 31)
        plate(p, shaft | fill(f"M22 {end - 7.6} L30.6 {end} L22 {end + 7.6}"), ramp)


def undo(p: Picture) -> None:
    arrow = stroke("M12 11 L18 11 C29.6 11 29.6 26 18 26 L11 26", 6.4, 6.4, 6.2, 5) | fill("M13 1.4 L1.4 11 L13 20.6")
    plate(p, arrow, SKY, 2)
    p.flat(line("M5 10 L10 6 M14 9 L19 9"), WHITE)


def pause(p: Picture) -> None:
    p.solid(oval(16, 16, 14.4), YELLOW, (16, 28, 32, 24))
    badge = oval(16, 16, 11)
    p.flat(badge, BLUE[3], edge=YELLOW[0])
    p.flat(rim(badge, -1, -2), BLUE[2])
    p.flat(rim(badge, 1, 1), BLUE[4])
    for x in (10, 18):
        bar = box(x, 10, x + 3, 21)
        p.darken(box(x + 1, 11, x + 4, 22), 2)
        p.flat(bar, WHITE)
        p.flat(rim(bar, 1, 1), SNOW[2])
    p.flat(line("M5 9 Q7 6 10 4"), WHITE)


def pointer(p: Picture) -> None:
    """The game aims with pixel (4, 3), which is the white tip of the finger."""
    p.stamp(4, 3, _GLOVE, SNOW, r=RED[3], d=RED[2], l=RED[4])
