"""Bakes art/icon.ico, the Windows program's icon, from art/icon.png."""

from pathlib import Path

from PIL import Image

ART = Path(__file__).resolve().parents[2] / "art"


def main() -> None:
    icon = Image.open(ART / "icon.png").convert("RGBA")
    small = [icon.resize((side, side), Image.Resampling.BOX) for side in (16, 32, 48, 64)]
    large = icon.resize((256, 256), Image.Resampling.NEAREST)
    large.save(ART / "icon.ico", sizes=[image.size for image in [*small, large]], append_images=small)


if __name__ == "__main__":
    main()
