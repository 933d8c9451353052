"""The suit of characters: an Arabic and a Chinese numeral side by side, over a red 萬."""

from pixelkit.palette import BLUE, COAL, RED
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, box, stroke

from .writing import label, write

TEN_THOUSAND = """
    ......222....222......
    2222222222222222222222
    1111112221111222111111
    ......111....111......
    ...2222222222222222...
    ...222....22....222...
    ...2222222222222222...
    ...222....22....222...
    ...1111111221111111...
    ..........22..........
    2222222222222222222222
    222.......22..2....222
    222.......22..22...222
    222..222222222222..222
    111.............1.1111
"""


def character(p: Picture, number: int, *strokes: Shape) -> None:
    """The strokes of the Chinese numeral lie in columns 12 to 30 and rows 1 to 14."""
    label(p, str(number), BLUE[2])
    write(p, COAL[1], *strokes)
    p.stamp(5, 16, TEN_THOUSAND, RED)


def one_character(p: Picture) -> None:
    character(p, 1, stroke("M15 8 L29 8", 4))


def two_characters(p: Picture) -> None:
    character(p, 2, stroke("M17.5 4.5 L26 4.5 M14.5 11.5 L29.5 11.5", 3))


def three_characters(p: Picture) -> None:
    character(p, 3, stroke("M16.5 2.5 L27 2.5 M18.5 7.5 L25 7.5 M14.5 12.5 L29.5 12.5", 3))


def four_characters(p: Picture) -> None:
    walls = box(13, 2, 30, 12) - box(15, 4, 28, 10) | box(13, 13, 14, 13) | box(29, 13, 30, 13)
    character(p, 4, walls, stroke("M20 4 L20 6 Q19.6 8 17.4 9 M24 4 L24 8 L26.4 8", 2))


def five_characters(p: Picture) -> None:
    character(
        p,
        5,
        box(15, 1, 28, 2) | box(15, 6, 26, 7) | box(13, 12, 30, 13),
        stroke("M20.8 2.6 L18.4 12.4 M26.4 7.4 L25.6 12.4", 2.8),
    )


def six_characters(p: Picture) -> None:
    character(
        p,
        6,
        stroke("M20.6 2 L22.4 3.4", 2.6, 3.2),
        box(13, 5, 30, 6),
        stroke("M19 9.6 Q17.6 12 14.6 13.4", 3.4, 1.6),
        stroke("M24.4 9 L28 12.4", 2, 3.8),
    )


def seven_characters(p: Picture) -> None:
    character(p, 7, stroke("M14 8 L29 4.6", 2.6), stroke("M19.5 2.4 L19.5 10.4 Q19.5 12.5 22 12.5 L28.5 12.4", 3))


def eight_characters(p: Picture) -> None:
    character(p, 8, stroke("M18.6 5 Q18 10 13.6 13.2", 3.4, 3, 1.6), stroke("M22.4 2.4 Q24 9 29 12.2", 2.4, 3, 4))


def nine_characters(p: Picture) -> None:
    character(
        p,
        9,
        stroke("M19.5 2.4 Q19.6 10 14 13.4", 3, 2.8, 1.6),
        stroke("M14 5 L25 5 L24.4 11 Q24.4 13 27 13 L29.6 13 L30 10", 2.2, 2.8, 2.6, 1.8),
    )
