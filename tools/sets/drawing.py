"""Sets and clutter that are drawn from nothing."""

import math
import random
from itertools import combinations

from answers import SIDE
from PIL import Image, ImageDraw, ImageFilter
from samples import Entry, Sample, encoded, packed

INKS = [(255, 255, 255), (255, 210, 40), (255, 130, 20), (230, 40, 40), (90, 190, 255), (90, 220, 70)]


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


def drawn_marks(size: list[int], rng: random.Random) -> list[Entry]:
    """One or two of the frames that show which tile is selected."""
    kind, width, arm = rng.choice(["corners", "corners", "square", "ring"]), rng.randint(1, 5), rng.randint(8, 18)

    def draw(ink: tuple[int, int, int]) -> Entry:
        picture = Image.new("RGBA", (56, 56), (*ink, 0))
        pen = ImageDraw.Draw(picture)
        pen.rounded_rectangle((1, 1, 54, 54), 26 if kind == "ring" else 2, outline=ink, width=width)
        for gap in [(arm, 0, 55 - arm, 55), (0, arm, 55, 55 - arm)] if kind == "corners" else []:
            pen.rectangle(gap, (*ink, 0))
        return Entry("", size, 0, encoded(picture.resize((SIDE, SIDE), Image.Resampling.BOX)), False)

    return [draw(ink) for ink in rng.sample(INKS, rng.choice([1, 1, 2]))]


def drawn_clutter(size: list[int], rng: random.Random) -> list[Entry]:
    """What most games keep beside their tiles: the ten digits, the frames of a burst, or the pieces of a link."""
    kind, ink = rng.choice(["digits", "burst", "link"]), rng.choice(INKS)
    edge, blur, reach = rng.choice([0, 2, 3]), rng.choice([0, 1, 3]), rng.uniform(18, 28)
    sparks = [(rng.uniform(0, math.tau), rng.uniform(0.2, 1), rng.uniform(3, 9)) for _ in range(rng.randint(6, 30))]
    count = {"digits": 10, "burst": rng.randint(4, 16), "link": 6}[kind]

    def draw(at: int) -> Entry:
        picture, age = Image.new("RGBA", (56, 56), (*ink, 0)), (at + 1) / count
        pen = ImageDraw.Draw(picture)
        if kind == "digits":
            pen.text((28, 28), str(at), ink, anchor="mm", font_size=60, stroke_width=edge + 1, stroke_fill=ink)
            pen.text((28, 28), str(at), INKS[edge], anchor="mm", font_size=60)
        elif kind == "link":
            ends = list(combinations([(0, 28), (28, 0), (56, 28), (28, 56)], 2))[at]
            pen.line([ends[0], (28, 28), ends[1]], ink, 3 + 2 * edge)
        else:
            for turn, speed, radius in sparks:
                centre = [28 + reach * speed * age**0.5 * way(turn) for way in (math.cos, math.sin)]
                shade = tuple(round(channel * (1 - 0.6 * age * speed)) for channel in ink)
                pen.circle(centre, radius * (1.2 - age), shade)
            picture = picture.filter(ImageFilter.GaussianBlur(blur))
        return Entry("", size, at, encoded(picture.resize((SIDE, SIDE), Image.Resampling.BOX)), False)

    return [draw(at) for at in range(count)]
