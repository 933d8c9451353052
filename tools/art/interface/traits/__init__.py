"""What lies over a tile's picture, in sheet order. Each is stretched over the whole face."""

from pixelkit.picture import Drawing

from .charms import bomb, clock, hot_bomb, key
from .covers import chain, crate, ice

TRAITS: tuple[Drawing, ...] = (crate, ice, key, chain, bomb, hot_bomb, clock)
