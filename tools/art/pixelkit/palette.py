"""The palette that every skin shares.

A ramp is one hue: tone 0 is its outline, 1 deep shadow, 2 shadow, 3 the base colour and 4 the lit side.
Shadows lean towards violet and lights towards yellow. Tone 5 is the same white glint in every ramp.
"""

from dataclasses import dataclass

Rgb = tuple[int, int, int]

KEY: Rgb = (255, 0, 255)
FACE: Rgb = (240, 236, 224)
GLINT_TONE = 5


@dataclass(frozen=True)
class Ramp:
    """The tones of one hue as hex colours, darkest first. `RED[3]` is an ink."""

    tones: str

    def __getitem__(self, tone: int) -> "Ink":
        if not 0 <= tone <= GLINT_TONE:
            raise IndexError(f"a ramp has tones 0 to {GLINT_TONE}, not {tone}")
        return Ink(self, tone)


@dataclass(frozen=True)
class Ink:
    """A colour that remembers its ramp, so that it can be lightened, darkened and outlined."""

    ramp: Ramp
    tone: int

    def stepped(self, steps: int) -> "Ink":
        """A lighter or darker tone. Shading neither makes nor alters outlines and glints."""
        if self.tone in (0, GLINT_TONE):
            return self
        return Ink(self.ramp, min(4, max(1, self.tone + steps)))

    @property
    def rgb(self) -> Rgb:
        red, green, blue = bytes.fromhex([*self.ramp.tones.split(), "ffffff"][self.tone])
        return red, green, blue


WINE = Ramp("2e0c22 5c1238 8a1840 b82448 e4506a")
RED = Ramp("420e24 8e1634 c42032 ee3c34 ff8660")
ORANGE = Ramp("501a1c b8421a e86c16 ff9a20 ffc858")
YELLOW = Ramp("52281a cc8418 f4b420 ffdc38 fff59a")
LIME = Ramp("1e3a20 4e8a2a 80b830 b2dc44 e4f68c")
GREEN = Ramp("0e2c26 1a6238 2a9038 54bc3c a0e05c")
PINE = Ramp("0a2022 12402f 1a6238 2a9038 54bc3c")
TEAL = Ramp("0c2836 14687a 1c9c9c 3cd0b8 a4f4dc")
SKY = Ramp("16224e 2c6cc4 3c9ce8 70ccfa c4f0ff")
BLUE = Ramp("141438 242c7c 3048b4 4872e0 88b0fa")
PURPLE = Ramp("200e34 441c6c 6c2c9c 9848c8 cc8cec")
PLUM = Ramp("180a28 2e1450 4a1e76 6c2c9c 9848c8")
PINK = Ramp("4c1234 b83470 e85a94 ff8cb4 ffc8d8")
PEACH = Ramp("541c2a d4505c f87c6c ffac88 ffdcb0")
SKIN = Ramp("48221e b87058 e09c78 f8c49c ffe4c4")
TAN = Ramp("44221a a05c2a cc8838 e8b058 fadc90")
BROWN = Ramp("2e1616 63321e 8e4e26 b87236 dca058")
COCOA = Ramp("1e0e14 3c1c1c 5c2e22 80462c ac7048")
CREAM = Ramp("48282a c49c7c e8c8a0 fcecc4 fffcec")
SNOW = Ramp("2a2444 9c9cc4 c8cce4 eceefa ffffff")
GREY = Ramp("1c1c30 505470 7c829c a8b0c4 d8dee8")
COAL = Ramp("100c1c 201c30 34324a 505470 7c829c")

WHITE = SNOW[GLINT_TONE]
BLACK = COAL[0]
