"""The head of the full figure, drawn about its middle."""

from pixelkit.palette import PEACH
from pixelkit.picture import Picture
from pixelkit.shapes import rim

from ..pen import Pen
from ..stamps import corner
from .colours import FUR, PALE_FUR, PAW
from .features import LARGE
from .pose import Face

_SKULL = "M0 -14 C11 -14 17.6 -9 18.8 -1 L21.6 2.6 L19.8 4 L21.4 7.4 L18.6 8 C16 13 9 14.2 0 14.2"
_TUFT = "M-4.4 -13 Q-4.6 -16.4 -1 -18.4 Q-1 -16 0.6 -15 L4 -16.6 L4 -13"
# The muzzle and the cheeks, with a point of dark fur between them under each eye.
_MASK = "M0 2 Q4 2 5.6 5.4 Q7 8.6 9.4 9.4 Q10.6 6.4 13 5 Q15 3 15 0 Q18 -2 25 2 L25 17 L0 17"


def head(p: Picture, pen: Pen, face: Face) -> None:
    for side, droop in zip((-1, 1), face.ears, strict=True):
        _ear(p, pen.at(12, -9, side, droop))
    skull = pen.both(_SKULL) | pen.fill(_TUFT)
    p.shadow(skull, 0, 2)
    p.solid(skull, FUR, (3, 24, 63, 10), edge=FUR[0])
    front = pen.at(*face.look)
    mask = front.both(_MASK) & skull
    p.flat(front.both("M5 4 L15 4 L12 10 L6 10") & skull, FUR[2])
    p.flat(mask, PALE_FUR[3])
    p.flat(mask & rim(skull, 1, 2), PALE_FUR[2])
    for side in (-1, 1):
        blush = ".3333. 332233 .3333."
        p.stamp(*corner(front.pixel(side * 14, 8), blush), blush, PEACH)
    LARGE.paint(p, front, face)


def _ear(p: Picture, pen: Pen) -> None:
    shape = pen.fill("M-7 -2 Q-4.4 -10 2.4 -12 Q6.4 -13 7.8 -9 Q10 -2 5 5")
    p.solid(shape, PALE_FUR, (0, 22, 50, 28), edge=FUR[0])
    p.flat(pen.fill("M-4.4 -1 Q-2 -7.4 3.8 -9.2 Q7 -4 3.6 3"), FUR[2])
    p.flat(pen.fill("M-2.6 -1 Q-1 -5.6 3.2 -7.2 Q5.2 -3 2.6 3"), PAW[1])
