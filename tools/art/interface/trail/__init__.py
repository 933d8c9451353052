"""The pieces of the campaign's world maps, in sheet order."""

from functools import partial

from pixelkit.picture import Drawing

from .chests import open_chest, shut_chest
from .marks import flag, padlock, star_strip
from .stones import STONES
from .walker import walker_row

TRAIL: tuple[tuple[Drawing, ...], ...] = (
    walker_row(1),
    walker_row(-1),
    (*STONES, shut_chest, open_chest),
    (*(partial(star_strip, won) for won in range(4)), flag, padlock),
)
