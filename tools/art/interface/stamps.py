"""Small things drawn pixel by pixel, and placed by their middles."""

from pixelkit.palette import Ink, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Pixel


def flipped(rows: str) -> str:
    return " ".join(row[::-1] for row in rows.split())


def corner(middle: Pixel, rows: str) -> Pixel:
    """Where the top left of a stamp goes."""
    lines = rows.split()
    return middle[0] - len(lines[0]) // 2, middle[1] - len(lines) // 2


def sticker(p: Picture, middle: Pixel, rows: str, ramp: Ramp, /, **inks: Ink) -> None:
    """A stamp that keeps its outline where it lies over earlier paint."""
    left, top = corner(middle, rows)
    marks = ((x, y, mark) for y, row in enumerate(rows.split(), top) for x, mark in enumerate(row, left))
    p.flat(frozenset((x, y) for x, y, mark in marks if mark != "."), ramp[3], edge=ramp[0])
    p.stamp(left, top, rows, ramp, **inks)
