"""The suit of dots: coins in their customary places and colours, as large as their number allows."""

from pixelkit.palette import BLUE, CREAM, GREEN, RED, Ramp
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import oval, rim, shrunk, stroke

SMALL_COINS = {
    7: "..111.. .14331. 1432220 132*220 1322210 .12210. ..000..",
    9: "..11111.. .1333321. 133***220 13*222*20 13*222*20 13*222*20 122***210 .1222210. ..00000..",
}


def coin(p: Picture, left: int, top: int, size: int, ramp: Ramp) -> None:
    """A ring with a boss in its middle, lit from the top left."""
    p.omit_outline()
    if size in SMALL_COINS:
        p.stamp(left, top, SMALL_COINS[size], ramp)
        return
    x, y = left + size / 2, top + size / 2
    disc = oval(x, y, size / 2)
    face = shrunk(disc)
    p.flat(disc, ramp[1])
    p.flat(rim(disc, 1, 1) - face, ramp[0])
    p.flat(face, ramp[2])
    p.flat(rim(face, -1, -1), ramp[3])
    p.flat(oval(x, y, size / 2 - 3), CREAM[4])
    p.flat(oval(x, y, size / 2 - 4.2), ramp[2])


def coins(p: Picture, size: int, ramp: Ramp, columns: tuple[int, ...], rows: tuple[int, ...]) -> None:
    for top in rows:
        for left in columns:
            coin(p, left, top, size, ramp)


def one_dot(p: Picture) -> None:
    """The coin is solid to its middle, so that it cannot pass for a flower in its ring."""
    p.solid(oval(16, 16, 14), BLUE, (16, 44, 32, 8))
    for turn in range(15, 360, 30):
        p.flat(stroke("M16 4.8 L16 4.9", 2.3, turn=turn), CREAM[4])
    p.solid(oval(16, 16, 8.2), GREEN, DARK, edge=BLUE[0])
    p.solid(oval(16, 16, 4.2), RED, SMALL, edge=RED[0])
    p.stamp(14, 14, "** *.")


def two_dots(p: Picture) -> None:
    coin(p, 9, 1, 14, GREEN)
    coin(p, 9, 17, 14, BLUE)


def three_dots(p: Picture) -> None:
    for place, ramp in ((1, BLUE), (10, RED), (19, GREEN)):
        coin(p, place, place, 12, ramp)


def four_dots(p: Picture) -> None:
    for left, top, ramp in ((2, 2, BLUE), (17, 2, GREEN), (2, 17, GREEN), (17, 17, BLUE)):
        coin(p, left, top, 13, ramp)


def five_dots(p: Picture) -> None:
    for left, top, ramp in ((1, 1, BLUE), (19, 1, GREEN), (10, 10, RED), (1, 19, GREEN), (19, 19, BLUE)):
        coin(p, left, top, 12, ramp)


def six_dots(p: Picture) -> None:
    coins(p, 9, GREEN, (6, 17), (1,))
    coins(p, 9, RED, (6, 17), (12, 22))


def seven_dots(p: Picture) -> None:
    for left, top in ((2, 1), (12, 3), (22, 5)):
        coin(p, left, top, 7, GREEN)
    coins(p, 9, RED, (6, 16), (12, 22))


def eight_dots(p: Picture) -> None:
    coins(p, 7, BLUE, (7, 18), (1, 8, 17, 24))


def nine_dots(p: Picture) -> None:
    for top, ramp in ((1, BLUE), (11, RED), (21, GREEN)):
        coins(p, 9, ramp, (1, 11, 21), (top,))
