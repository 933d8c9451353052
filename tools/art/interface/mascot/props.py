"""What Lianlian holds, and the signs that float beside the head. Each function gives a drawing for one place."""

from functools import partial

from pixelkit.palette import LIME, PEACH, PINK, SKY, SNOW, YELLOW, Ink, Ramp
from pixelkit.picture import Drawing

from ..stamps import flipped, sticker
from .colours import PAW

_STEAM = (".4 4. 4. .4 .3 3.", "4. .4 .4 4. 3. .3")


def _placed(x: int, y: int, rows: str, ramp: Ramp, **inks: Ink) -> Drawing:
    return lambda p: sticker(p, (x, y), rows, ramp, **inks)


def _sized(ramp: Ramp, sizes: tuple[str, ...], x: int, y: int, size: int = 0) -> Drawing:
    return _placed(x, y, sizes[size], ramp)


sparkle = partial(
    _sized,
    YELLOW,
    (".4. 4*4 .4.", "..3.. ..4.. 34*43 ..4.. ..3..", "...3... ...4... ..4*4.. 34***43 ..4*4.. ...4... ...3..."),
)
sweat = partial(_sized, SKY, (".4. .4. 4*3 433 .2.", "..4.. ..4.. .443. 4*433 4*332 43332 .222."))
heart = partial(_sized, PINK, ("43.33 33332 .332. ..2..", ".43.33. 4*33332 4333332 .33332. ..332.. ...2..."))
snore = partial(
    _sized,
    SKY,
    ("4444 ..4. .3.. 3333", "44444 ...4. ..4.. .3... 33333", "*444444 4444443 ...443. ..443.. .443... 4433333 3333333"),
)
question = partial(
    _sized,
    YELLOW,
    (
        ".444. 43.33 ...32 ..32. ..... ..32.",
        "..4444.. .4*3333. 443..332 332..332 ....3332 ...3322. ...332.. ........ ...443.. ...332..",
    ),
)


def flame(x: int, y: int, flip: bool = False) -> Drawing:
    rows = "...r... ...rr.. ..rrr.. r.r3rr. rr33rr. r3343rr r34443r r34*43r .r4*4r."
    return _placed(x, y, flipped(rows) if flip else rows, YELLOW, r=PEACH[2])


def tea(x: int, y: int, small: bool = False) -> Drawing:
    rows = (
        ".444443. 4gllggg3 44444332 4bb4bb32 .444332. ..3322.."
        if small
        else "..44444443.. 44gllllggg33 *4gggggggg32 *44444443332 4b4bb4bb3b32 44b44b44b322 .4444443332. ..44433322.. ...bbbbbb..."
    )
    return _placed(x, y, rows, SNOW, g=LIME[2], l=LIME[3], b=SKY[1])


def steam(x: int, y: int, phase: int) -> Drawing:
    return _placed(x, y, _STEAM[phase % 2], SNOW)


def paw(x: int, y: int, palm: bool = False) -> Drawing:
    """A paw alone, for the portraits."""
    rows = ".4443. 4p3p3p 433332 43pp32 3pppp2 .3222." if palm else ".443. 44332 43332 33322 .222."
    return _placed(x, y, rows, PAW, p=PEACH[3])


def finger(x: int, y: int) -> Drawing:
    return _placed(x, y, "....443. 44444332 33343332 ...33322 ....222.", PAW)
