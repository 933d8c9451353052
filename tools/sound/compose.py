"""Bake everything in sounds/."""

import effects
from files import SOUNDS, write_wav


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, effect in effects.EFFECTS.items():
        write_wav(SOUNDS / f"{name}.wav", effects.render(effect))


if __name__ == "__main__":
    main()
