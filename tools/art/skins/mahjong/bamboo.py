"""The suit of bamboo: jointed sticks, and a bird for the one."""

from pixelkit.palette import BLUE, CREAM, GREEN, ORANGE, RED, TEAL, YELLOW, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import fill, oval, stroke

LONG = """
    .111110. 13443220 .111110. .134220. .134220. .134220. .111110.
    13443220 .134220. .134220. .134220. .111110. 13443220 .000000.
"""
SHORT = ".11110. 1344320 .11110. .14320. .14320. .14320. .11110. 1344320 .00000."
THIN = "11110 14320 " + "14320 " * 4 + "11110 " + "14320 " * 6 + "00000"


def sticks(p: Picture, sprite: str, ramp: Ramp, columns: tuple[int, ...], rows: tuple[int, ...]) -> None:
    p.omit_outline()
    for top in rows:
        for left in columns:
            p.stamp(left, top, sprite, ramp)


def one_bamboo(p: Picture) -> None:
    p.stamp(2, 26, "444144444414444441 333133333313333331", GREEN)
    for path, ramp in (
        ("M18 17 Q25 13 27.4 4.6", BLUE),
        ("M18 19 Q25 19 27.6 13", RED),
        ("M18 20 Q25 22 27.4 26", BLUE),
    ):
        p.solid(stroke(path, 2, 3.4, 5), ramp, edge=ramp[0])
    for x, y in ((26, 4), (26, 12), (26, 24)):
        p.stamp(x, y, "43 32", YELLOW)
    p.stamp(11, 23, "3..3 3..3 3..3", ORANGE)
    body = oval(14, 17.6, 7.6, 5.8, 20) | oval(10, 9.6, 4.4) | stroke("M10 10 L10.6 16", 6.4)
    p.solid(body, GREEN, edge=GREEN[0])
    p.flat(fill("M6 13 Q10 14 10.6 18 Q12 22 16 24 L6 24") & body, CREAM[3])
    p.solid(fill("M12 14.6 Q18 12.6 22.6 21 Q13 23 12 14.6"), TEAL, edge=GREEN[0])
    p.stamp(8, 2, "..33.3 .3333. .332..", RED)
    p.stamp(2, 9, "..43 4433 ..22", ORANGE)
    p.stamp(8, 8, "*# ##")


def two_bamboo(p: Picture) -> None:
    sticks(p, LONG, GREEN, (12,), (1, 17))


def three_bamboo(p: Picture) -> None:
    sticks(p, LONG, GREEN, (12,), (1,))
    sticks(p, LONG, GREEN, (4, 20), (17,))


def four_bamboo(p: Picture) -> None:
    sticks(p, LONG, GREEN, (5, 19), (1, 17))


def five_bamboo(p: Picture) -> None:
    sticks(p, LONG, GREEN, (2, 22), (1, 17))
    sticks(p, LONG, RED, (12,), (9,))


def six_bamboo(p: Picture) -> None:
    sticks(p, LONG, GREEN, (2, 12, 22), (1, 17))


def seven_bamboo(p: Picture) -> None:
    sticks(p, SHORT, RED, (12,), (1,))
    sticks(p, SHORT, GREEN, (2, 12, 22), (11, 22))


def eight_bamboo(p: Picture) -> None:
    """The customary W over M, with the sticks kept apart so that they can be counted."""
    sticks(p, THIN, GREEN, (1, 26), (1, 17))
    for top, flip in ((1, False), (17, True)):
        for row, marks in enumerate(THIN.split()):
            shift = (13 - row if flip else row) * 5 // 14
            p.stamp(11 - shift, top + row, marks, GREEN)
            p.stamp(16 + shift, top + row, marks, GREEN)


def nine_bamboo(p: Picture) -> None:
    sticks(p, SHORT, GREEN, (2, 22), (1, 11, 21))
    sticks(p, SHORT, RED, (12,), (1, 11, 21))
