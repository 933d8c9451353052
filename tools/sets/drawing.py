"""Sets that are drawn from nothing, since few real ones are this plain."""

import math
import random

from answers import SIDE
from PIL import Image, ImageDraw
from samples import Entry, Sample, encoded, packed


def drawn(rng: random.Random) -> Sample:
    """Pictures as plain as a player's first try: flat colours, shapes, letters, blobs or gradients."""
    style = rng.choice(["flat", "shapes", "shapes", "letters", "blobs", "blobs", "gradients"])
    side, shapes, is_mixed = rng.choice([16, 32, 40, 48, 64]), rng.choice([1, 1, 4, 8]), rng.random() < 0.2
    ground = rng.choice([(0, 0, 0, 0), (0, 0, 0, 0), (235, 225, 200, 255)])
    ink = rng.choice([None, None, None, (255, 255, 255)])

    def draw(at: int) -> Entry:
        picture, colour = Image.new("RGBA", (56, 56), ground), tuple(rng.randrange(20, 240) for _ in range(3))
        pen, corners = ImageDraw.Draw(picture), rng.randint(7, 14)
        if ground[3]:
            pen.rectangle((0, 0, 55, 55), outline=(90, 60, 30), width=2)
        if style in ("flat", "gradients"):
            for y in range(56):
                pen.line((0, y, 55, y), fill=tuple(c + (y * (at % 5 - 2) if style != "flat" else 0) for c in colour))
        elif style == "shapes":
            pen.regular_polygon((28, 28, 23), 3 + at % shapes if shapes > 1 else 20, fill=colour)
        elif style == "letters":
            pen.text((28, 28), chr(65 + at % 26) + "'" * (at // 26), fill=colour, anchor="mm", font_size=44)
        else:
            turns = [(math.tau * corner / corners, rng.uniform(17, 25)) for corner in range(corners)]
            outline = [(28 + reach * math.cos(turn), 28 + reach * math.sin(turn)) for turn, reach in turns]
            pen.polygon(outline, fill=ink or colour, outline=ink or (30, 20, 20), width=2)
            pen.ellipse((21, 21, 35, 35), fill="white")
        size = [side * rng.randint(10, 60) // 10 for _ in range(2)] if is_mixed else [side, side]
        return Entry("", size, at, encoded(picture.resize((SIDE, SIDE), Image.Resampling.BOX)), True)

    return packed([draw(at) for at in range(rng.choice([2, 3, 4, 6, 8, 12, 24, 36]))], rng)
