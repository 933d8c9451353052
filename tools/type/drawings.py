"""Reads glyphs that are drawn pixel by pixel."""

from glyph import Face, Glyph, source_lines


def read(name: str, gap: int) -> Face:
    face = {}
    for block in "\n".join(source_lines(name)).strip().split("\n\n"):
        (top, *characters), *rows = (line.split() for line in block.splitlines())
        for character, *drawing in zip(characters, *rows, strict=True):
            if len({len(row) for row in drawing}) != 1:
                raise ValueError(f"the rows of {character} in {name} differ in length")
            ink = {(x, y) for y, row in enumerate(drawing, int(top)) for x, mark in enumerate(row) if mark == "#"}
            face[character] = Glyph(ink, len(drawing[0]) + gap)
    return face
