"""The four winds, each with its initial, and the three dragons."""

from pixelkit.palette import BLUE, GREEN, RED
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, both, box, stroke

from .writing import label, write


def wind(p: Picture, letter: str, *strokes: Shape) -> None:
    label(p, letter, RED[2])
    write(p, BLUE[1], *strokes)


def east_wind(p: Picture) -> None:
    wind(
        p,
        "E",
        box(12, 6, 28, 7),
        box(11, 10, 27, 19) - box(14, 12, 24, 13) - box(14, 16, 24, 17),
        stroke("M19.5 3.4 L19.5 29.6", 3.2),
        stroke("M18 20.6 Q14 26 7 28.6", 3, 3, 1.4),
        stroke("M21 20.6 Q24.6 25.6 29 27", 2, 2.8, 3.8),
    )


def south_wind(p: Picture) -> None:
    wind(
        p,
        "S",
        box(12, 6, 28, 7) | box(9, 12, 29, 13),
        stroke("M19.5 3.4 L19.5 12", 3),
        stroke("M9.5 14 L9.5 29.4", 3),
        stroke("M29.5 13.6 L29.5 27.6 Q29.4 30 25.6 29.2", 3, 3, 3, 2),
        stroke("M15.6 15.8 L16.8 18 M23.4 15.8 L22.2 18", 2.2),
        box(14, 19, 24, 20) | box(13, 23, 25, 24) | box(18, 20, 20, 29),
    )


def west_wind(p: Picture) -> None:
    wind(
        p,
        "W",
        stroke("M14.5 8.5 L29.5 8.5", 3),
        stroke("M8.5 15.5 L8.5 29.5 M29.5 15.5 L29.5 29.5", 3),
        box(8, 14, 29, 15) | box(8, 27, 29, 28),
        stroke("M16.5 9 L16.5 17 Q16.4 21 12.6 23.6", 3, 3, 3, 1.8),
        stroke("M22.5 9 L22.5 20 Q22.5 22 24.5 22 L28 22", 3, 3, 3, 2),
    )


def north_wind(p: Picture) -> None:
    wind(
        p,
        "N",
        stroke("M14.5 7 L14.5 28.6", 3.6),
        stroke("M6.6 16.6 L13 16.2", 3),
        stroke("M5.4 26.6 L13 23", 3.8, 2.2),
        stroke("M21.5 4.6 L21.5 25 Q21.5 28.4 25 28.4 L29 28.4 L29.8 23.6", 3.8, 3.4, 3.6, 3.6, 2),
        stroke("M28.8 11.4 Q26.6 15 23 16.6", 3.8, 2.2),
    )


def red_dragon(p: Picture) -> None:
    write(
        p,
        RED[2],
        stroke("M4.4 9.6 L7 20.6", 4.8, 3.6),
        stroke("M6 10 L27.6 9.4", 3.2, 3.6),
        stroke("M27.6 9.6 L25 19.6", 5, 3.6),
        stroke("M7 19.5 L25.6 19.4", 3.2),
        stroke("M15.6 3.4 L16 6 L16 30", 5.2, 4.6, 4.4, 4.2, 2),
    )


def green_dragon(p: Picture) -> None:
    write(
        p,
        GREEN[1],
        stroke("M5.6 3 L13 3", 2.2),
        stroke("M13.4 3.4 Q10 11 2 14.6", 3.6, 3.2, 1.8),
        stroke("M4 6.8 L7 9.2", 2.4),
        stroke("M17.4 2.6 Q21 10 29 12.6", 2.6, 3.2, 4),
        stroke("M24.4 2.2 L20.6 5 M28.6 6 L24.4 8.8", 2.4, 1.8),
        box(8, 13, 13, 14) | box(11, 13, 13, 18) | box(5, 17, 13, 18) | box(5, 17, 7, 22) | box(5, 21, 13, 22),
        stroke("M12.5 23 Q12.6 28 11 29.5 L7 28.4", 3, 3, 2),
        stroke("M18.6 13.4 Q18.6 17.6 16.2 19", 3, 2),
        box(18, 12, 23, 13) | box(22, 13, 24, 17) | box(23, 17, 28, 18),
        box(17, 21, 25, 22),
        stroke("M25 22.4 Q22.6 28 16 30", 3.2, 3, 1.8),
        stroke("M18.4 24.4 Q23 28.4 28.6 29", 2, 3.8),
    )


def white_dragon(p: Picture) -> None:
    """An empty double frame, with a square at each corner."""
    corners = both(box(4, 1, 10, 7) | box(4, 24, 10, 30))
    write(p, BLUE[2], box(4, 1, 27, 30) - box(7, 4, 24, 27), corners)
    p.flat(box(9, 6, 22, 25) - box(11, 8, 20, 23), BLUE[2])
    p.erase(both(box(6, 3, 8, 5) | box(6, 26, 8, 28)))
