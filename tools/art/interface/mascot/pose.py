"""What can change from one frame to the next."""

from dataclasses import dataclass

from pixelkit.paths import Point
from pixelkit.picture import Drawing
from pixelkit.shapes import Pixel


@dataclass(frozen=True)
class Face:
    """`eyes`, `mouth` and `brows` name stamps. Pairs give the viewer's left first."""

    eyes: str = "open"
    mouth: str = "smile"
    brows: str = "calm"
    # Degrees by which each ear droops outwards.
    ears: tuple[float, float] = (0, 0)
    look: Pixel = (0, 0)


@dataclass(frozen=True)
class Arm:
    """Where a paw is, measured outwards and down from the point between the feet."""

    paw: Point = (12.5, -9)
    # One of "closed", "palm", "fist" and "point".
    hand: str = "closed"


@dataclass(frozen=True)
class Pose:
    face: Face
    left: Arm = Arm()
    right: Arm = Arm()
    # Above 1 is wide and low, and below 1 is tall and thin.
    squash: float = 1
    shift: Pixel = (0, 0)
    nod: Pixel = (0, 0)
    tilt: float = 0
    tail: float = 0
    curled: bool = False
    props: tuple[Drawing, ...] = ()
