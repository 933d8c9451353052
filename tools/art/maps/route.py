"""The walk across a map: what the painter follows, and what the game reads."""

import math
from dataclasses import dataclass
from itertools import combinations

from figures import Point, Shape, curve, oval, points
from raster import Pixel

STOPS = 19
SPACING = 50
COLUMNS, ROWS = range(172, 629), range(142, 353)


def pixels(text: str) -> list[Pixel]:
    """Parse "x,y x,y ..." as whole pixels."""
    return [(round(x), round(y)) for x, y in points(text)]


@dataclass(frozen=True)
class Route:
    """`knots` is "x,y x,y ...", with a tilde before each point that is only a bend. `spur` ends at the bonus."""

    knots: str
    spur: str
    steps: int = 4  # Pieces between two knots; 1 gives straight lines.

    @property
    def stops(self) -> list[Pixel]:
        return pixels(" ".join(word for word in self.knots.split() if not word.startswith("~")))

    @property
    def bonus(self) -> Pixel:
        return pixels(self.spur)[-1]

    @property
    def walk(self) -> list[Point]:
        return curve(points(self.knots.replace("~", "")), self.steps)

    @property
    def side_track(self) -> list[Point]:
        return curve(points(self.spur), self.steps)

    def clearings(self, rx: float, ry: float) -> Shape:
        """An oval under each stop and under the bonus."""
        return set().union(*(oval(x, y + 2, rx, ry) for x, y in [*self.stops, self.bonus]))

    def check(self) -> None:
        """Raise if the game could not show every stop in its smallest window."""
        if len(self.stops) != STOPS:
            raise ValueError(f"{len(self.stops)} stops, but there must be {STOPS}")
        places = [*self.stops, self.bonus]
        for x, y in places:
            if x not in COLUMNS or y not in ROWS:
                raise ValueError(f"{x},{y} may be cropped or covered")
        for a, b in combinations(places, 2):
            if math.dist(a, b) < SPACING:
                raise ValueError(f"{a} and {b} are under {SPACING} pixels apart")

    def text(self) -> str:
        stops = self.stops
        walk = [(round(x), round(y)) for x, y in self.walk]
        lines = [f"{x} {y} stop" if (x, y) in stops else f"{x} {y}" for x, y in walk]
        return "\n".join([*lines, "{} {} bonus\n".format(*self.bonus)])
