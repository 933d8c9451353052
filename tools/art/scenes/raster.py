"""A picture of exact colours. Nothing here blends, so a picture holds only the colours that were named."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PIL import Image

Colour = int
Ramp = Sequence[Colour]
Pixel = tuple[int, int]

CLEAR: Colour = -1
MAX_COLOURS = 48
BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def ramp(text: str) -> list[Colour]:
    """Parse space-separated hex colours. Ramps run from dark to light."""
    return [int(word, 16) for word in text.split()]


def bayer(x: int, y: int) -> float:
    """The ordered-dither threshold at a pixel, between 0 and 1."""
    return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16


def tone(colours: Ramp, light: float) -> Colour:
    """The step of a ramp for a brightness between 0 and 1."""
    return colours[max(0, min(len(colours) - 1, int(light * len(colours))))]


def dithered(colours: Ramp, light: float, x: int, y: int, seam: float = 0.25) -> Colour:
    """Like `tone`, with a chequered seam where two steps meet. `seam` is its width as a share of one step."""
    return tone(colours, light + (((x + y) & 1) - 0.5) * seam / len(colours))


class Picture:
    """Pixels addressed from an origin that may lie inside the picture. Drawing outside it is ignored."""

    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        self.width, self.height = width, height
        self.left, self.top, self.right, self.bottom = left, top, left + width, top + height
        self.pixels = [CLEAR] * (width * height)
        self._covered = bytearray(width * height)

    @classmethod
    def scene(cls) -> "Picture":
        """An 800x480 picture whose origin is the corner of the central 640x360, which is what players usually see."""
        return cls(800, 480, -80, -60)

    def columns(self) -> range:
        return range(self.left, self.right)

    def get(self, x: int, y: int) -> Colour:
        if self.left <= x < self.right and self.top <= y < self.bottom:
            return self.pixels[(y - self.top) * self.width + x - self.left]
        return CLEAR

    def put(self, x: int, y: int, colour: Colour) -> None:
        if self.left <= x < self.right and self.top <= y < self.bottom:
            index = (y - self.top) * self.width + x - self.left
            self.pixels[index] = colour
            self._covered[index] = True

    def end_sky(self) -> None:
        """All that is painted so far lies behind the drifting clouds, and all that follows stands in front."""
        self._covered = bytearray(len(self.pixels))

    def open_sky(self) -> list[bool]:
        """For each pixel, whether nothing has been painted over it since `end_sky`."""
        return [not covered for covered in self._covered]

    def fill(self, pixels: Iterable[Pixel], colour: Colour) -> None:
        for x, y in pixels:
            self.put(x, y, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.fill(((x + i, y + j) for j in range(height) for i in range(width)), colour)

    def recolour(self, pixels: Iterable[Pixel], table: Mapping[Colour, Colour]) -> None:
        """Swap colours through a table: how shadows, glows and reflections stay inside the palette."""
        for x, y in pixels:
            if (colour := self.get(x, y)) in table:
                # This goes around `put`, since a glow does not cover the sky.
                self.pixels[(y - self.top) * self.width + x - self.left] = table[colour]

    def tidy(self, colours: Ramp) -> None:
        """Merge lone pixels of these colours into a neighbour: clusters look drawn, while specks look like noise."""
        wanted, pixels, width = set(colours), self.pixels, self.width
        for n in range(width, len(pixels) - width):
            if pixels[n] in wanted:
                around = (pixels[n - 1], pixels[n + 1], pixels[n - width], pixels[n + width])
                if pixels[n] not in around and wanted.issuperset(around):
                    pixels[n] = max(around, key=around.count)

    def stamp(self, x: int, y: int, rows: str, inks: Mapping[str, Colour], flip: bool = False) -> None:
        """Draw a sprite written as whitespace-separated rows of letters. A dot is transparent."""
        for j, row in enumerate(rows.split()):
            for i, letter in enumerate(row):
                if letter != ".":
                    self.put(x - i if flip else x + i, y + j, inks[letter])

    def save_paletted(self, path: Path) -> None:
        colours = sorted(set(self.pixels))
        if CLEAR in colours:
            raise ValueError(f"{path}: some pixels were never painted")
        if len(colours) > MAX_COLOURS:
            raise ValueError(f"{path}: {len(colours)} colours, but the limit is {MAX_COLOURS}")
        index = {colour: i for i, colour in enumerate(colours)}
        image = Image.frombytes("P", (self.width, self.height), bytes(index[c] for c in self.pixels))
        image.putpalette(b"".join(c.to_bytes(3, "big") for c in colours))
        image.save(path, optimize=True)

    def save_rgba(self, path: Path) -> None:
        data = b"".join(bytes(4) if c == CLEAR else c.to_bytes(3, "big") + b"\xff" for c in self.pixels)
        Image.frombytes("RGBA", (self.width, self.height), data).save(path, optimize=True)


def shifted(step: int, *ramps: Ramp) -> dict[Colour, Colour]:
    """A table for `Picture.recolour` that moves each colour along its ramp; negative is darker."""
    return {c: r[max(0, min(len(r) - 1, i + step))] for r in ramps for i, c in enumerate(r)}
