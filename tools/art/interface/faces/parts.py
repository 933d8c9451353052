"""Forms that many heads share."""

from pixelkit.palette import Ramp
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, rim

from ..pen import Pen


def skull(p: Picture, shape: Shape, ramp: Ramp) -> Shape:
    """A head, lit broadly so that its features stay clear."""
    p.solid(shape, ramp, (3, 22, 62, 13), edge=ramp[0])
    return shape


def patch(p: Picture, shape: Shape, head: Shape, ramp: Ramp) -> None:
    """Pale fur on a head, shaded along the jaw."""
    p.flat(shape & head, ramp[3])
    p.flat(shape & rim(head, 1, 1), ramp[2])


def hinges(x: float, y: float, droop: float) -> tuple[Pen, Pen]:
    """Pens for a left and a right ear, `x` out from the middle and turned outwards by `droop` degrees."""
    middle = Pen(16, 0)
    return middle.at(x, y, -1, droop), middle.at(x, y, 1, droop)
