"""Bake the campaign's maps: `python3 tools/art/maps/paint.py [NAME...] [--out DIR]`."""

import argparse
from pathlib import Path

import animals
import fruit
import icons
import mahjong
import routes

ROOT = Path(__file__).resolve().parents[3]
MAX_BYTES = 40_000

MAPS = {
    "fruit": (fruit.paint, routes.FRUIT),
    "animals": (animals.paint, routes.ANIMALS),
    "icons": (icons.paint, routes.ICONS),
    "mahjong": (mahjong.paint, routes.MAHJONG),
}


def bake(name: str, folder: Path) -> None:
    paint, route = MAPS[name]
    route.check()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.png"
    paint().save_paletted(path)
    path.with_suffix(".txt").write_text(route.text(), newline="\n")
    size = path.stat().st_size
    print(f"{path.name}: {size} bytes")
    if size > MAX_BYTES:
        raise SystemExit(f"{name} must be at most {MAX_BYTES} bytes, since it is built into the program")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"one of: {', '.join(MAPS)}")
    parser.add_argument("--out", type=Path, default=ROOT / "art/maps", metavar="DIR", help="write there instead")
    arguments = parser.parse_args()
    for name in arguments.names or MAPS:
        if name not in MAPS:
            parser.error(f"no map is called {name!r}; choose one of: {', '.join(MAPS)}")
        bake(name, arguments.out)


if __name__ == "__main__":
    main()
