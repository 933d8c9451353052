"""Bake everything in sounds/."""

import effects
import music
from files import SOUNDS, write_ogg, write_wav


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, effect in effects.EFFECTS.items():
        write_wav(SOUNDS / f"{name}.wav", effects.render(effect))
    write_ogg(SOUNDS / "music.ogg", music.render())


if __name__ == "__main__":
    main()
