"""Shows a baked face as the game draws it."""

from argparse import ArgumentParser

from PIL import Image

from glyph import LINE_HEIGHTS, Face, Ink, read

Colour = tuple[int, int, int]

PAPER = (44, 92, 120)
OUTLINE = (44, 16, 40)
SHADOW = (20, 44, 68)
PLAIN = (250, 244, 224)
GRADIENT = [(255, 252, 224), (255, 236, 140), (255, 204, 72), (255, 160, 48)]
MARGIN = 4


def set_lines(face: Face, text: str, width: int) -> list[Ink]:
    lines: list[Ink] = []
    for paragraph in text.splitlines():
        x = width
        for glyph in (face[character] for character in paragraph):
            if x + glyph.advance > width - MARGIN:
                lines.append(set())
                x = MARGIN
            lines[-1] |= {(x + across, down) for across, down in glyph.ink}
            x += glyph.advance
    return lines


def colours(ink: Ink, height: int) -> dict[tuple[int, int], Colour]:
    outline = {(x + across, y + down) for x, y in ink for across in (-1, 0, 1) for down in (-1, 0, 1)}
    shadow = {(x, y + 1): SHADOW for x, y in outline}
    return shadow | dict.fromkeys(outline, OUTLINE) | {(x, y): GRADIENT[y * len(GRADIENT) // height] for x, y in ink}


def sheet(name: str, text: str | None, width: int) -> Image.Image:
    face, height = read(name), LINE_HEIGHTS[name]
    lines = set_lines(face, text or "".join(face), width)
    picture = Image.new("RGB", (width, len(lines) * (height + MARGIN) + MARGIN), PAPER)
    for number, ink in enumerate(lines):
        for (x, y), colour in (dict.fromkeys(ink, PLAIN) if name == "text" else colours(ink, height)).items():
            picture.putpixel((x, MARGIN + number * (height + MARGIN) + y), colour)
    return picture


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("face", choices=LINE_HEIGHTS)
    parser.add_argument("picture", help="the PNG to write")
    parser.add_argument("--text", help="every glyph, if left out")
    parser.add_argument("--zoom", type=int, default=2)
    options = parser.parse_args()
    picture = sheet(options.face, options.text, 1280 // options.zoom)
    size = (picture.width * options.zoom, picture.height * options.zoom)
    picture.resize(size, Image.Resampling.NEAREST).save(options.picture)


if __name__ == "__main__":
    main()
