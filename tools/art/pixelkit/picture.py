"""One picture, painted back to front. The outline around the whole is added last, by `finished`."""

from collections.abc import Callable

from .palette import BLACK, WHITE, Ink, Ramp, Rgb
from .paths import SIZE
from .shading import ROUND, Shares, shade
from .shapes import SIDES, Pixel, Shape, grown, moved


class Picture:
    def __init__(self) -> None:
        self._inks: dict[Pixel, Ink] = {}
        self._outlined = True

    @property
    def painted(self) -> Shape:
        return frozenset(self._inks)

    def flat(self, shape: Shape, ink: Ink, edge: Ink | None = None) -> None:
        """Paint one colour. `edge` draws a line around it, wherever it overlaps earlier paint."""
        if edge:
            self.flat(grown(shape) & self.painted, edge)
        self._inks.update(dict.fromkeys(shape, ink))

    def solid(self, shape: Shape, ramp: Ramp, shares: Shares = ROUND, edge: Ink | None = None) -> None:
        """Paint a rounded body, lit from the top left."""
        self.flat(shape, ramp[3], edge)
        self._inks.update({pixel: ramp[tone] for pixel, tone in shade(shape, shares).items()})

    def tint(self, shape: Shape, ramp: Ramp) -> None:
        """Change the hue of earlier paint and keep its shading: stripes, patches, a blush."""
        self._inks.update({pixel: ramp[self._inks[pixel].tone] for pixel in shape & self.painted})

    def lighten(self, shape: Shape, steps: int = 1) -> None:
        self._inks.update({pixel: self._inks[pixel].stepped(steps) for pixel in shape & self.painted})

    def darken(self, shape: Shape, steps: int = 1) -> None:
        self.lighten(shape, -steps)

    def shadow(self, shape: Shape, dx: int = 1, dy: int = 2) -> None:
        """Darken earlier paint where `shape` casts its shadow."""
        self.darken(moved(shape, dx, dy) - shape)

    def erase(self, shape: Shape) -> None:
        for pixel in shape:
            self._inks.pop(pixel, None)

    def stamp(self, left: int, top: int, rows: str, ramp: Ramp | None = None, **inks: Ink) -> None:
        """Place pixels from a grid whose rows are parted by white space.

        `.` leaves a pixel alone, `+` and `-` lighten and darken it, `*` is white and `#` black.
        Digits are tones of `ramp`, and letters are given as keywords.
        """
        legend = {"*": WHITE, "#": BLACK, **inks}
        if ramp:
            legend |= {str(tone): ramp[tone] for tone in range(5)}
        for y, row in enumerate(rows.split(), top):
            for x, mark in enumerate(row, left):
                if mark in "+-":
                    self.lighten(frozenset({(x, y)}), 1 if mark == "+" else -1)
                elif mark in legend:
                    self._inks[x, y] = legend[mark]
                elif mark != ".":
                    raise ValueError(f"no ink for {mark!r} in the stamp row {row!r}")

    def omit_outline(self) -> None:
        """Leave the picture as painted. An outline would close the gaps between the strokes of writing."""
        self._outlined = False

    def finished(self, size: int = SIZE, margin: int = 1) -> dict[Pixel, Rgb]:
        """The colours, with an outline in the darkest tone of the paint beside it, for a cell `size` across."""
        inks = self._with_outline() if self._outlined else self._inks
        outside = sorted(pixel for pixel in inks if not all(margin <= c < size - margin for c in pixel))
        if outside:
            raise ValueError(
                f"only pixels {margin} to {size - margin - 1} may be used, but the picture reaches {outside}"
            )
        return {pixel: ink.rgb for pixel, ink in inks.items()}

    def _with_outline(self) -> dict[Pixel, Ink]:
        inks = dict(self._inks)
        for dx, dy in SIDES:
            for (x, y), ink in self._inks.items():
                if ink.tone:
                    inks.setdefault((x + dx, y + dy), ink.ramp[0])
        # A lone clear pixel trapped between outlines would read as a stray speck.
        for x, y in sorted(grown(frozenset(inks)).difference(inks)):
            if all((x + dx, y + dy) in inks for dx, dy in SIDES):
                inks[x, y] = inks[x, y - 1].ramp[0]
        return inks


Drawing = Callable[[Picture], None]
