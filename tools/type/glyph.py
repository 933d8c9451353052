"""A glyph, and the line that it becomes in a baked face."""

from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).parent
BAKED = SOURCE.parent.parent / "art" / "type"
LINE_HEIGHTS = {"text": 16, "heading": 22, "banner": 32}
WIDEST = 32

Ink = set[tuple[int, int]]


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    advance: int


Face = dict[str, Glyph]


def source_lines(name: str) -> list[str]:
    lines = (SOURCE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(";")]


def write(name: str, face: Face) -> None:
    lines = []
    for character, glyph in sorted(face.items()):
        rows = [0] * LINE_HEIGHTS[name]
        for x, y in glyph.ink:
            if not (0 <= x < min(glyph.advance, WIDEST) and 0 <= y < len(rows)):
                raise ValueError(f"{character} leaves its cell in the {name} face, at {x},{y}")
            rows[y] |= 1 << WIDEST - 1 - x
        lines.append(f"{ord(character):04X} {glyph.advance} {' '.join(f'{row:08X}' for row in rows)}\n")
    (BAKED / f"{name}.txt").write_text("".join(lines), encoding="utf-8", newline="\n")


def read(name: str) -> Face:
    face = {}
    for line in (BAKED / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        code, advance, *rows = line.split()
        ink = {(x, y) for y, row in enumerate(rows) for x in range(WIDEST) if int(row, 16) >> WIDEST - 1 - x & 1}
        face[chr(int(code, 16))] = Glyph(ink, int(advance))
    return face
