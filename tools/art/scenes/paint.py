"""Bake the logo, the icon and the scenery: `python3 tools/art/scenes/paint.py [NAME...] [--out DIR]`."""

import argparse
from collections.abc import Callable
from pathlib import Path

import forest
import logo
import orchard
import rooftops
import teahouse
from raster import Picture

ROOT = Path(__file__).resolve().parents[3]
MAX_BYTES = 60_000

EMBLEMS: dict[str, Callable[[], Picture]] = {"logo": logo.paint_logo, "icon": logo.paint_icon}
SCENES: dict[str, Callable[[], Picture]] = {
    "fruit/title": orchard.paint_title,
    "fruit/board": orchard.paint_board,
    "animals/title": forest.paint_title,
    "animals/board": forest.paint_board,
    "icons/title": rooftops.paint_title,
    "icons/board": rooftops.paint_board,
    "mahjong/title": teahouse.paint_title,
    "mahjong/board": teahouse.paint_board,
}


def bake(name: str, out: Path | None) -> None:
    folder = out or ROOT / ("art" if name in EMBLEMS else "sprites")
    path = folder / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    if name in EMBLEMS:
        EMBLEMS[name]().save_rgba(path)
    else:
        SCENES[name]().save_paletted(path)
    size = path.stat().st_size
    print(f"{path if out else path.relative_to(ROOT)}: {size} bytes")
    if size >= MAX_BYTES:
        raise SystemExit(f"{name} must be under {MAX_BYTES} bytes, since it is built into the program")


def main() -> None:
    known = [*EMBLEMS, *SCENES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"a skin, or one of: {', '.join(known)}")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write under DIR, not under sprites/ and art/")
    arguments = parser.parse_args()
    for wanted in arguments.names or known:
        matches = [name for name in known if wanted in (name, name.split("/")[0])]
        if not matches:
            parser.error(f"no picture is called {wanted!r}; choose a skin, or one of: {', '.join(known)}")
        for name in matches:
            bake(name, arguments.out)


if __name__ == "__main__":
    main()
