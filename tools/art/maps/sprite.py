"""Sprites: small pictures drawn once and set down many times. The origin is the middle of the foot."""

from collections.abc import Mapping

from figures import Shape, grown, points, polygon
from raster import CLEAR, Colour, Picture, Pixel, Ramp

Sprite = dict[Pixel, Colour]


def sheet(half: int = 60, height: int = 110) -> Picture:
    """A blank to draw a sprite on, reaching `half` to each side and a little below the foot."""
    return Picture(half * 2, height + 20, -half, -height)


def cut(picture: Picture, outline: Colour | None = None) -> Sprite:
    sprite = {
        (picture.left + n % picture.width, picture.top + n // picture.width): colour
        for n, colour in enumerate(picture.pixels)
        if colour != CLEAR
    }
    return sprite if outline is None else dict.fromkeys(grown(set(sprite)), outline) | sprite


def lettered(rows: str, inks: Mapping[str, Colour], outline: Colour | None = None) -> Sprite:
    """A sprite written as for `Picture.stamp`."""
    picture, lines = sheet(20, 30), rows.split()
    picture.stamp(-(len(lines[0]) // 2), 1 - len(lines), rows, inks)
    return cut(picture, outline)


def digits(colours: Ramp) -> dict[str, Colour]:
    """Inks in which each digit is a step of the ramp."""
    return {str(n): colour for n, colour in enumerate(colours)}


def mirrored(sprite: Sprite) -> Sprite:
    return {(-x, y): colour for (x, y), colour in sprite.items()}


def paste(picture: Picture, sprite: Sprite, x: int, y: int) -> None:
    for (dx, dy), colour in sprite.items():
        picture.put(x + dx, y + dy, colour)


def facet(corners: str) -> Shape:
    return polygon(points(corners))


def inked(picture: Picture, shape: Shape, colour: Colour, outline: Colour) -> None:
    picture.fill(grown(shape), outline)
    picture.fill(shape, colour)
