"""Bake the effects in sounds/, and the compressed files that the tests play."""

import effects
from files import SOUNDS, TEST_SOUNDS, compress, write_wav


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, effect in effects.EFFECTS.items():
        write_wav(SOUNDS / f"{name}.wav", effects.render(effect))
    compress(SOUNDS / "match.wav", TEST_SOUNDS)


if __name__ == "__main__":
    main()
