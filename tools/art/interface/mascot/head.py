"""The head of the full figure, drawn about its middle."""

from pixelkit.palette import PEACH
from pixelkit.picture import Picture
from pixelkit.shapes import rim

from ..pen import Pen
from .colours import FUR, PALE_FUR, PAW
from .features import LARGE
from .pose import Face

_SKULL = "M0 -14 C10 -14 17 -10 18.4 -1 L21.4 3 L19.4 4 L21 7.6 L18 8 C15 13 8 14.2 0 14.2"
_TUFT = "M-4 -13 Q-4 -16 -2 -17.5 L0 -14.5 L3 -16.5 L4 -13"
_CHEEK = "M14 -1.5 Q17 -3 23 2 L23 9 L13 15 Q10 11 12 7 Q14.5 4 14 -1.5"


def head(p: Picture, pen: Pen, face: Face) -> None:
    for side, droop in zip((-1, 1), face.ears, strict=True):
        _ear(p, pen.at(12, -9, side, droop))
    skull = pen.both(_SKULL) | pen.fill(_TUFT)
    p.shadow(skull, 0, 2)
    p.solid(skull, FUR, (5, 21, 58, 16), edge=FUR[0])
    front = pen.at(*face.look)
    markings = (front.both(_CHEEK) | front.oval(0, 8.4, 7.4, 6)) & skull
    p.flat(front.both("M7 3 L12 3 L12 14 L6 14") & skull, FUR[2])
    p.flat(markings, PALE_FUR[3])
    p.flat(markings & rim(skull, 1, 2), PALE_FUR[2])
    for side in (-1, 1):
        p.flat(front.at(7.5, -6.6 - face.brows / 40, side, face.brows).oval(0, 0, 2.9, 1.7), PALE_FUR[3])
        p.flat(front.oval(side * 14, 7, 2.7, 1.7), PEACH[3])
        p.flat(front.oval(side * 14, 7, 1.9, 1.1), PEACH[2])
    LARGE.paint(p, front, face)


def _ear(p: Picture, pen: Pen) -> None:
    p.solid(pen.fill("M-7 -2 Q-4 -11 4 -12.5 Q7 -12.5 7.6 -9 Q9 -2 5 5"), PALE_FUR, (0, 22, 50, 28), edge=FUR[0])
    p.flat(pen.fill("M-4 -1 Q-2 -7 3.6 -9 Q6 -4 3.6 3"), FUR[1])
    p.flat(pen.fill("M-2.4 -1 Q-1 -5 3 -7 Q4.4 -3 2.6 3"), PAW[1])
