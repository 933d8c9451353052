"""A map in the making: the ground is painted at once, and what stands on it is painted last, from back to front."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from figures import Shape, oval, stroke
from raster import Colour, Picture, Pixel, Ramp
from route import Route, pixels
from sprite import Sprite, paste

WIDTH, HEIGHT = 800, 480


def lattice(left: int, top: int, right: int, bottom: int, across: int, down: int) -> Iterator[Pixel]:
    """Staggered rows of places. Even spacing is what lets a wood compress."""
    for row, y in enumerate(range(top, bottom, down)):
        for x in range(left + row % 2 * across // 2, right, across):
            yield x, y


class Stage:
    def __init__(self, route: Route, seed: int, ground: Colour, darker: Mapping[Colour, Colour]) -> None:
        self.route, self.rng, self.darker = route, Random(seed), darker
        self.picture = Picture(WIDTH, HEIGHT)
        self.picture.box(0, 0, WIDTH, HEIGHT, ground)
        # What no scattered thing may hide: the path, the stops and whatever is placed by name.
        self.kept = stroke(route.walk, 17) | stroke(route.side_track, 10) | route.clearings(21, 18)
        self._standing: list[tuple[Pixel, Sprite, bool]] = []

    def place(self, sprite: Sprite, places: str, shadow: bool = True, keep: bool = True) -> None:
        for x, y in pixels(places):
            self._standing.append(((x, y), sprite, shadow))
            if keep:
                self.kept |= {(x + dx, y + dy) for dx, dy in sprite}

    def plant(self, sprites: Sequence[Sprite], places: Iterable[Pixel], soil: Ramp, shadow: bool = True) -> None:
        """Stand one of the sprites at each place where the ground is one of `soil` and nothing kept is hidden."""
        for x, y in places:
            sprite = self.rng.choice(sprites)
            feet = (self.picture.get(max(0, min(WIDTH - 1, x + dx)), min(HEIGHT - 1, y)) for dx in (-5, 0, 5))
            if all(c in soil for c in feet) and self.kept.isdisjoint((x + dx, y + dy) for dx, dy in sprite):
                self._standing.append(((x, y), sprite, shadow))

    def anywhere(self, count: int, left: int = 70, top: int = 60, right: int = 730, bottom: int = 420) -> list[Pixel]:
        return [(self.rng.randrange(left, right), self.rng.randrange(top, bottom)) for _ in range(count)]

    def shade(self, shape: Shape) -> None:
        self.picture.recolour(shape, self.darker)

    def raise_all(self) -> None:
        """Paint the shadows of all that was placed, then the things themselves."""
        shadows: Shape = set()
        for (x, y), sprite, shadow in self._standing:
            if shadow:
                half = max(dx for dx, dy in sprite if dy > -26)
                shadows |= oval(x + 2, y, half + 0.4, min(6, half * 0.3 + 1))
        self.shade(shadows)
        for (x, y), sprite, _ in sorted(self._standing, key=lambda thing: thing[0][::-1]):
            paste(self.picture, sprite, x, y)
        self._standing.clear()
