"""Ways of shading made things, and glints that several pictures share."""

from pixelkit.palette import Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, rim, where

SMALL_GLINT = ".** **. *.."
POLISHED = "344*4333322112"
MATT = "3444333332221"


def plate(p: Picture, shape: Shape, ramp: Ramp, depth: int = 1, tone: int = 3) -> None:
    """A flat piece with a bevelled edge, outlined where it overlaps earlier paint."""
    p.flat(shape, ramp[tone], edge=ramp[0])
    p.flat(rim(shape, depth, depth) | rim(shape, 0, 1) | rim(shape, 1, 0), ramp[tone - 1])
    p.flat((rim(shape, 0, -1) | rim(shape, -1, 0)) - rim(shape, 0, 1) - rim(shape, 1, 0), ramp[4])


def lathed(p: Picture, shape: Shape, ramp: Ramp, tones: str = POLISHED) -> None:
    """An upright body of revolution: `tones` is stretched across each of its rows."""
    p.flat(shape, ramp[3], edge=ramp[0])
    for y in {y for _, y in shape}:
        columns = [x for x, row in shape if row == y]
        left, width = min(columns), max(columns) - min(columns) + 1
        for x in columns:
            p.stamp(x, y, tones[int((x - left + 0.5) / width * len(tones))], ramp)


def slant(start: int, end: int, top: int, bottom: int) -> Shape:
    """A rectangle on the rising diagonal, in half steps from the middle: along it, then across it."""
    return where(lambda x, y: start <= x - y <= end and top <= x + y - 31 <= bottom)


def rounded(left: int, top: int, right: int, bottom: int, cut: int = 1) -> Shape:
    """A box with its corners cut off."""

    def inside(x: int, y: int) -> bool:
        across, down = min(x - left, right - x), min(y - top, bottom - y)
        return min(across, down) >= 0 and across + down >= cut

    return where(inside)
