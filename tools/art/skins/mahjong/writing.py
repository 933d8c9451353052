"""Brush strokes, and the Arabic numerals and Latin letters that name a face for those who read no Chinese."""

from pixelkit.palette import Ink
from pixelkit.picture import Picture
from pixelkit.shapes import Shape, moved, rim, shrunk

LABELS = {
    "1": """
        ...xxx... ..xxxx... xxxxxx... xxxxxx... ...xxx... ...xxx... ...xxx...
        ...xxx... ...xxx... ...xxx... ...xxx... xxxxxxxxx xxxxxxxxx""",
    "2": """
        ..xxxxx.. .xxxxxxx. xxx...xxx xxx...xxx ......xxx .....xxxx ....xxxx.
        ...xxxx.. ..xxxx... .xxxx.... xxxx..... xxxxxxxxx xxxxxxxxx""",
    "3": """
        .xxxxxx.. xxxxxxxx. xx....xxx ......xxx ......xxx ..xxxxxx. ..xxxxxx.
        ......xxx ......xxx ......xxx xx....xxx xxxxxxxx. .xxxxxx..""",
    "4": """
        .....xxx. ....xxxx. ...xxxxx. ..xxxxxx. ..xx.xxx. .xx..xxx. xxx..xxx.
        xx...xxx. xxxxxxxxx xxxxxxxxx .....xxx. .....xxx. .....xxx.""",
    "5": """
        xxxxxxxxx xxxxxxxxx xxx...... xxx...... xxxxxxx.. xxxxxxxx. ......xxx
        ......xxx ......xxx ......xxx xx....xxx xxxxxxxx. .xxxxxx..""",
    "6": """
        ...xxxxx. ..xxxxxx. .xxx..... xxx...... xxx...... xxxxxxx.. xxxxxxxx.
        xxx...xxx xxx...xxx xxx...xxx xxx...xxx .xxxxxxx. ..xxxxx..""",
    "7": """
        xxxxxxxxx xxxxxxxxx ......xxx ......xxx .....xxx. .....xxx. ....xxx..
        ....xxx.. ...xxx... ...xxx... ..xxx.... ..xxx.... ..xxx....""",
    "8": """
        ..xxxxx.. .xxxxxxx. xxx...xxx xxx...xxx xxx...xxx .xxxxxxx. .xxxxxxx.
        xxx...xxx xxx...xxx xxx...xxx xxx...xxx .xxxxxxx. ..xxxxx..""",
    "9": """
        ..xxxxx.. .xxxxxxx. xxx...xxx xxx...xxx xxx...xxx xxx...xxx .xxxxxxxx
        ..xxxxxxx ......xxx ......xxx .....xxx. .xxxxxx.. .xxxxx...""",
    "E": "xxxxxxxx xxxxxxxx xxx..... xxx..... xxxxxxx. xxxxxxx. xxx..... xxx..... xxxxxxxx xxxxxxxx",
    "S": ".xxxxxx. xxxxxxxx xxx...xx xxx..... xxxxxxx. .xxxxxxx .....xxx xx...xxx xxxxxxxx .xxxxxx.",
    "W": """
        xx......xx xx......xx xx..xx..xx xx..xx..xx xx..xx..xx
        xx.xxxx.xx xxxxxxxxxx xxxx..xxxx .xxx..xxx. .xx....xx.""",
    "N": "xxx....xx xxx....xx xxxx...xx xxxxx..xx xx.xxx.xx xx.xxx.xx xx..xxxxx xx...xxxx xx....xxx xx....xxx",
}


def label(p: Picture, text: str, ink: Ink) -> None:
    """A numeral or a letter in the top left corner."""
    p.stamp(1, 1, LABELS[text], x=ink)


def write(p: Picture, ink: Ink, *strokes: Shape) -> None:
    """Strokes as glossy paint: the lower right edge is one tone darker where a stroke is thick enough."""
    p.omit_outline()
    shape = Shape().union(*strokes)
    p.flat(shape, ink)
    core = shrunk(shape)
    p.darken(rim(shape, 0, 1) & moved(core, 0, 1) | rim(shape, 1, 0) & moved(core, 1, 0))
