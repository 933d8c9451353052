"""Bake the clouds that drift over each title, and the mask of where they show: `python3 tools/art/scenes/skies.py`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random

import forest
import orchard
import rooftops
import teahouse
from heavens import cumulus, stratus
from paint import ROOT, SCENES
from PIL import Image
from raster import CLEAR, Picture

WIDTH, HEIGHT = 800, 240
MAX_COVER = 0.15
OPEN = 0xFFFFFF


def _orchard(strip: Picture, rng: Random) -> None:
    for x, base, width, height in (
        (90, 112, 120, 34),
        (250, 158, 76, 22),
        (410, 98, 88, 26),
        (570, 142, 136, 38),
        (725, 180, 64, 18),
    ):
        cumulus(strip, rng, x, base, width, height, orchard.CLOUD)
    strip.tidy(orchard.CLOUD)


def _forest(strip: Picture, rng: Random) -> None:
    colours = [forest.SKY[3], *forest.WHITE[1:]]
    for x, base, width, height in (
        (85, 146, 104, 26),
        (245, 102, 124, 32),
        (405, 164, 72, 19),
        (555, 122, 96, 26),
        (715, 92, 76, 20),
    ):
        cumulus(strip, rng, x, base, width, height, colours)
    strip.tidy(colours)


def _rooftops(strip: Picture, rng: Random) -> None:
    night = rooftops.NIGHT
    for x, y, width in ((110, 148, 150), (270, 92, 120), (420, 178, 130), (560, 124, 160), (715, 80, 100)):
        # The sky is lighter towards the horizon, so the lower clouds must be too.
        stratus(
            strip, rng, x, y, width, [night[6], night[8], rooftops.STARS[1]] if y > 110 else night[5:7] + night[8:], -1
        )


def _teahouse(strip: Picture, rng: Random) -> None:
    dawn = teahouse.DAWN
    for x, base, width, height in ((90, 126, 112, 28), (420, 110, 90, 24), (710, 140, 76, 20)):
        cumulus(strip, rng, x, base, width, height, dawn[3:])
    for x, y, width in ((255, 152, 130), (570, 168, 120)):
        stratus(strip, rng, x, y, width, dawn[4:])
    strip.tidy(dawn)


CLOUDS: dict[str, Callable[[Picture, Random], None]] = {
    "fruit": _orchard,
    "animals": _forest,
    "icons": _rooftops,
    "mahjong": _teahouse,
}


def clouds(skin: str) -> Picture:
    strip = Picture(WIDTH, HEIGHT)
    CLOUDS[skin](strip, Random(2))
    if any(strip.get(x, y) != CLEAR for x in (0, WIDTH - 1) for y in range(HEIGHT)):
        raise SystemExit(f"{skin}: a cloud touches the end of the strip, so the join would show")
    if 1 - strip.pixels.count(CLEAR) / len(strip.pixels) >= MAX_COVER:
        raise SystemExit(f"{skin}: clouds must cover under {MAX_COVER:.0%} of the strip")
    return strip


def mask(skin: str) -> Picture:
    strip = Picture(WIDTH, HEIGHT)
    strip.pixels = [OPEN if seen else CLEAR for seen in SCENES[f"{skin}/title"]().open_sky()[: WIDTH * HEIGHT]]
    return strip


def save(strip: Picture, path: Path) -> None:
    """Write a paletted PNG whose first colour is clear."""
    colours = sorted({CLEAR, *strip.pixels})
    index = {colour: number for number, colour in enumerate(colours)}
    image = Image.frombytes("P", (WIDTH, HEIGHT), bytes(index[colour] for colour in strip.pixels))
    image.putpalette(bytes(3) + b"".join(colour.to_bytes(3, "big") for colour in colours[1:]))
    image.save(path, optimize=True, transparency=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "art/skies", metavar="DIR", help="write to DIR, not art/skies/"
    )
    out: Path = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for skin in CLOUDS:
        save(clouds(skin), out / f"{skin}-clouds.png")
        save(mask(skin), out / f"{skin}-sky.png")


if __name__ == "__main__":
    main()
