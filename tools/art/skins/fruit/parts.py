"""Leaves, stalks and glints that several pictures share."""

from pixelkit.palette import BROWN, GREEN, Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, line, rim

GLINT = "..** .*** ***. **.."
SMALL_GLINT = ".** **. *.."


def leaf(p: Picture, shape: Shape, vein: str = "", ramp: Ramp = GREEN) -> None:
    """A flat blade, lit along its top and shaded beneath."""
    p.flat(shape, ramp[3], edge=ramp[0])
    p.flat(rim(shape, 0, 2) | rim(shape, 1, 0), ramp[2])
    p.flat(rim(shape, 0, -1) - rim(shape, 0, 1), ramp[4])
    p.flat(line(vein) & shape, ramp[1])


def stalk(p: Picture, shape: Shape, ramp: Ramp = BROWN) -> None:
    p.flat(shape, ramp[3])
    p.flat(rim(shape, 1, 0), ramp[1])
