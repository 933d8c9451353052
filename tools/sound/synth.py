"""A band-limited synthesiser: pulse, triangle and bell voices built from their harmonics, and filtered noise."""

import math
import random
from dataclasses import dataclass
from functools import cache

from mixing import RATE, Samples, ease, faded, frames, peak, rms, scaled
from pitch import hertz

Harmonics = tuple[float, ...]

_TABLE_SIZE = 2048
_HARMONICS = range(1, 49)
_VIBRATO_HERTZ = 5.2
_VIBRATO_DELAY = 0.22
_VIBRATO_SWELL = 0.35

TRIANGLE: Harmonics = tuple(1 / n**2 if n % 2 else 0.0 for n in _HARMONICS)
BELL: Harmonics = (1.0, 0.25, -0.06, -0.2, 0.0, 0.05)


def pulse(duty: float) -> Harmonics:
    """The harmonic amplitudes of a pulse wave; a duty of 0.5 is a square."""
    return tuple(math.sin(math.pi * n * duty) / n for n in _HARMONICS)


@dataclass(frozen=True)
class Voice:
    """An instrument. Times are in seconds, frequencies in hertz and intervals in semitones."""

    wave: Harmonics
    bright: float  # Low-pass cutoff as the note begins.
    dark: float  # Low-pass cutoff that the note mellows to.
    mellow: float = 0.1  # Time constant from bright to dark.
    attack: float = 0.003
    decay: float = 0.2  # Time constant from full level to the sustain level.
    sustain: float = 0.0
    release: float = 0.03  # Follows the note's written length.
    vibrato: float = 0.0  # Depth; it swells in on long notes only.
    bend: float = 0.0  # How far from its pitch the note begins.
    glide: float = 0.03  # Time constant from the bend to the pitch.
    ceiling: float = 8000.0  # No harmonic is generated above this.


@cache
def _table(wave: Harmonics, frequency: float, cutoff: float, count: int) -> Samples:
    """One low-passed cycle of the first `count` harmonics at unit RMS, with a guard sample for interpolation."""
    partials = [(n, a / math.hypot(1, (n * frequency / cutoff) ** 2)) for n, a in enumerate(wave[:count], 1)]
    cycle = [sum(a * math.cos(math.tau * n * i / _TABLE_SIZE) for n, a in partials) for i in range(_TABLE_SIZE)]
    return scaled([*cycle, cycle[0]], 1 / rms(cycle))


@cache
def tone(voice: Voice, pitch: int, seconds: float) -> tuple[float, ...]:
    """One note, held for `seconds` and then released."""
    frequency = hertz(pitch)
    highest = frequency * 2 ** ((max(voice.bend, 0) + voice.vibrato) / 12)
    count = int(min(voice.ceiling, RATE / 2) / highest)
    if count == 0:
        raise ValueError(f"a note of {frequency:.0f} Hz is above its voice's ceiling")
    bright = _table(voice.wave, frequency, voice.bright, count)
    dark = _table(voice.wave, frequency, voice.dark, count)
    step = frequency * _TABLE_SIZE / RATE
    position = 0.0
    sound = []
    for i in range(frames(seconds + voice.release)):
        time = i / RATE
        index = int(position)
        fraction = position - index
        early = bright[index] + fraction * (bright[index + 1] - bright[index])
        late = dark[index] + fraction * (dark[index + 1] - dark[index])
        level = voice.sustain + (1 - voice.sustain) * math.exp(-time / voice.decay)
        sound.append(level * (late + (early - late) * math.exp(-time / voice.mellow)))
        detune = voice.bend * math.exp(-time / voice.glide)
        if voice.vibrato:
            depth = voice.vibrato * ease((time - _VIBRATO_DELAY) / _VIBRATO_SWELL)
            detune += depth * math.sin(math.tau * _VIBRATO_HERTZ * time)
        position = (position + step * 2 ** (detune / 12)) % _TABLE_SIZE
    return tuple(faded(sound, voice.attack, voice.release))


@cache
def noise(low: float, high: float, seconds: float, attack: float, seed: int) -> tuple[float, ...]:
    """A decaying burst with a peak of 1, summed from sines at random frequencies between `low` and `high`."""
    dice = random.Random(seed)
    sines = [(math.tau * low * (high / low) ** dice.random() / RATE, math.tau * dice.random()) for _ in range(64)]
    length = frames(seconds)
    burst = [math.exp(-4 * i / length) * sum(math.sin(w * i + phase) for w, phase in sines) for i in range(length)]
    burst = faded(burst, attack, seconds / 3)
    return tuple(scaled(burst, 1 / peak(burst)))
