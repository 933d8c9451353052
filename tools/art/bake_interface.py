"""Bake the pictures in tools/art/interface/ to art/NAME.png."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from interface.emblems import EMBLEMS
from interface.faces import FACES
from interface.grid import grid, on_panel
from interface.mascot.figure import figure
from interface.mascot.moods import MOODS
from interface.mascot.portrait import PORTRAITS, portrait
from interface.medals import MEDALS
from interface.stars import STARS
from interface.trail import TRAIL
from interface.traits import TRAITS
from pixelkit.picture import Drawing, Picture
from pixelkit.sheet import Colours

ART = Path(__file__).resolve().parents[2] / "art"
PREVIEW_SCALES = (1, 2, 4)


@dataclass(frozen=True)
class Sheet:
    size: int
    rows: Sequence[Sequence[Drawing]]


SHEETS = {
    "mascot": Sheet(64, [[partial(figure, pose) for pose in mood] for mood in MOODS]),
    "mascot-heads": Sheet(32, [[partial(portrait, pose) for pose in mood] for mood in PORTRAITS]),
    "emblems": Sheet(32, [EMBLEMS]),
    "stars": Sheet(48, [STARS]),
    "medals": Sheet(16, [MEDALS]),
    "traits": Sheet(32, [TRAITS]),
    "trail": Sheet(32, TRAIL),
    "faces": Sheet(32, FACES),
}


def cell(name: str, row: int, column: int) -> Colours:
    sheet, picture = SHEETS[name], Picture()
    try:
        sheet.rows[row][column](picture)
        return picture.finished(sheet.size, margin=0)
    except ValueError as error:
        raise SystemExit(f"{name}, row {row + 1}, cell {column + 1}: {error}") from error


def bake(name: str, out: Path, preview: Path | None) -> None:
    sheet = SHEETS[name]
    cells = [[cell(name, row, column) for column in range(len(drawings))] for row, drawings in enumerate(sheet.rows)]
    image = grid(cells, sheet.size)
    out.mkdir(parents=True, exist_ok=True)
    image.save(out / f"{name}.png", optimize=True)
    if preview:
        preview.mkdir(parents=True, exist_ok=True)
        for scale in PREVIEW_SCALES:
            on_panel(image, scale).save(preview / f"{name}-{scale}x.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(SHEETS)} (default: all)")
    parser.add_argument("--out", type=Path, default=ART, metavar="DIR", help="write to DIR, not art/")
    parser.add_argument("--preview", type=Path, metavar="DIR", help="also write each on a dark panel at 1x, 2x and 4x")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in SHEETS:
            parser.error(f"no sheet is named {name!r}; choose from {', '.join(SHEETS)}")
    for name in arguments.names or SHEETS:
        bake(name, arguments.out, arguments.preview)


if __name__ == "__main__":
    main()
