"""Bake the skins in tools/art/skins/ to sprites/SKIN/tiles.bmp, and report the pictures that look most alike."""

import argparse
import importlib
import pkgutil
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from pixelkit.picture import Drawing, Picture
from pixelkit.sheet import Colours, closest_pairs, contact_sheet, sheet

ART = Path(__file__).resolve().parent
SPRITES = ART.parent.parent / "sprites"
LEAST_DISTANCE = 25
PAIRS_SHOWN = 8
PREVIEW_SCALES = (1, 4)


def draw(drawing: Drawing) -> Colours:
    picture = Picture()
    try:
        drawing(picture)
        return picture.finished()
    except ValueError as error:
        raise ValueError(f"{drawing.__name__}: {error}") from error


def bake(skin: str, out: Path, preview: Path | None) -> bool:
    """Write one skin's sheet and any skin.toml in its package, and tell whether its pictures differ enough."""
    drawings: Sequence[Drawing] = importlib.import_module(f"skins.{skin}").PICTURES
    pictures = [draw(drawing) for drawing in drawings]
    (out / skin).mkdir(parents=True, exist_ok=True)
    sheet(pictures).save(out / skin / "tiles.bmp")
    settings = ART / "skins" / skin / "skin.toml"
    if settings.exists():
        shutil.copyfile(settings, out / skin / "skin.toml")
    if preview:
        preview.mkdir(parents=True, exist_ok=True)
        for scale in PREVIEW_SCALES:
            contact_sheet(pictures, scale).save(preview / f"{skin}-{scale}x.png")

    pairs = closest_pairs(pictures)
    print(f"{skin}: {len(pictures)} pictures; closest in grey (at least {LEAST_DISTANCE} wanted):")
    for distance, a, b in pairs[:PAIRS_SHOWN]:
        verdict = "  TOO ALIKE" if distance < LEAST_DISTANCE else ""
        print(f"  {distance:5.1f}  {drawings[a].__name__} ({a + 1}), {drawings[b].__name__} ({b + 1}){verdict}")
    return all(distance >= LEAST_DISTANCE for distance, _, _ in pairs)


def main() -> int:
    known = sorted(module.name for module in pkgutil.iter_modules([str(ART / "skins")]))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skins", nargs="*", metavar="SKIN", help=f"any of: {', '.join(known)} (default: built-in)")
    parser.add_argument("--out", type=Path, default=SPRITES, metavar="DIR", help="write to DIR/SKIN, not sprites/SKIN")
    parser.add_argument("--preview", type=Path, metavar="DIR", help="also write contact sheets at 1x and 4x")
    arguments = parser.parse_args()
    for skin in arguments.skins:
        if skin not in known:
            parser.error(f"no skin is named {skin!r}; choose from {', '.join(known)}")
    passed = True
    for skin in arguments.skins or known:
        try:
            passed &= bake(skin, arguments.out, arguments.preview)
        except ValueError as error:
            print(f"{skin}: {error}", file=sys.stderr)
            passed = False
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
