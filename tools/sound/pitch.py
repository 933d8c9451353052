"""Note names and their frequencies."""

import math
import re

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def midi(name: str) -> int:
    """The MIDI number of a name such as "G4", "F#3" or "Bb2"; middle C is "C4"."""
    found = re.fullmatch(r"([A-G])([#b]?)([0-8])", name)
    if found is None:
        raise ValueError(f"{name!r} is not a note name such as G4 or F#3")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]


def hertz(pitch: int) -> float:
    """The equal-tempered frequency of a MIDI number."""
    return 440.0 * math.pow(2.0, (pitch - 69) / 12)
