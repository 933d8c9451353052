"""The heads of the players and the computer rivals: a row for each, in sheet order, and a cell for each mood."""

from functools import partial

from pixelkit.picture import Drawing

from .farm import dog, pig, rabbit
from .features import Mood
from .masters import bo, gui, momo, olive
from .water import dragon, frog, penguin
from .wild import red_panda, tiger
from .youngsters import dot, hazel, jun, pip

_CAST = (
    *(red_panda, rabbit, frog, dog, tiger, penguin, pig, dragon),
    *(pip, hazel, momo, gui, dot, bo, jun, olive),
)

FACES: tuple[tuple[Drawing, ...], ...] = tuple(tuple(partial(head, mood) for mood in Mood) for head in _CAST)
