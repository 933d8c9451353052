"""Finished cells as a paletted image whose first colour is clear."""

from collections.abc import Sequence

from PIL import Image
from pixelkit.sheet import Colours

_PANEL = (42, 26, 56)


def grid(rows: Sequence[Sequence[Colours]], size: int) -> Image.Image:
    colours = sorted({colour for row in rows for cell in row for colour in cell.values()})
    if len(colours) > 255:
        raise ValueError(f"a sheet holds at most 255 colours, not {len(colours)}")
    index = {colour: number for number, colour in enumerate(colours, 1)}
    image = Image.new("P", (size * len(rows[0]), size * len(rows)))
    image.putpalette(bytes(3) + bytes(channel for colour in colours for channel in colour))
    image.info["transparency"] = 0
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            for (x, y), colour in cell.items():
                image.putpixel((across * size + x, down * size + y), index[colour])
    return image


def on_panel(image: Image.Image, scale: int) -> Image.Image:
    """A sheet as the game shows it."""
    panel = Image.alpha_composite(Image.new("RGBA", image.size, _PANEL), image.convert("RGBA"))
    return panel.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
