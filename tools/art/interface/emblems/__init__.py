"""The pictures on buttons and menu cards, in sheet order. The game finds each by its place, so add only at the end."""

from pixelkit.picture import Drawing

from .actions import hint, pause, pointer, shuffle, undo
from .extras import cup, editor, own_levels, puzzle, review, share, statistics
from .games import arcade, custom, daily, relaxed, timed
from .menus import campaign, modes, more, play, resume, versus
from .rivals import computer, ghost, host, join
from .shelf import folder, lesson, manual, quit_door, records, settings, skins
from .tricks import firecracker, fog, freeze, mirror, shield

EMBLEMS: tuple[Drawing, ...] = (
    *(play, resume, campaign, modes, versus, more),
    *(timed, relaxed, arcade, daily, custom),
    *(records, skins, settings, manual, lesson, folder, quit_door),
    *(computer, host, join, ghost),
    *(hint, shuffle, undo, pause, pointer),
    *(firecracker, shield, fog, mirror, freeze),
    *(puzzle, review, editor, share, statistics, own_levels, cup),
)
