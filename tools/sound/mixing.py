"""Operations on buffers of samples: mixing, filtering, echo, fades and levels."""

import math
from collections.abc import Sequence
from operator import add

RATE = 22050

Samples = list[float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return [0.0] * frames(seconds)


def from_db(decibels: float) -> float:
    return math.pow(10.0, decibels / 20)


def peak(sound: Sequence[float]) -> float:
    return max(map(abs, sound))


def rms(sound: Sequence[float]) -> float:
    return math.sqrt(math.fsum(x * x for x in sound) / len(sound))


def ease(progress: float) -> float:
    """A raised-cosine ramp from 0 to 1, flat outside that range."""
    if progress >= 1:
        return 1.0
    return 0.5 - 0.5 * math.cos(math.pi * progress) if progress > 0 else 0.0


def scaled(sound: Sequence[float], gain: float) -> Samples:
    return [x * gain for x in sound]


def mix_into(track: Samples, sound: Sequence[float], seconds: float, gain: float = 1.0) -> None:
    """Add `sound` to `track` at a time, lengthening the track if it has to."""
    start = frames(seconds)
    end = start + len(sound)
    track.extend([0.0] * (end - len(track)))
    track[start:end] = map(add, track[start:end], scaled(sound, gain))


def low_pass(sound: Sequence[float], cutoff: float) -> Samples:
    """A one-pole filter, 6 dB an octave."""
    step = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    return [level := level + step * (x - level) for x in sound]


def echoed(sound: Sequence[float], delay: float, gain: float, repeats: int, cutoff: float) -> Samples:
    """`sound` followed by repeats, each quieter and darker than the one before."""
    track = list(sound)
    for repeat in range(1, repeats + 1):
        sound = low_pass(sound, cutoff)
        mix_into(track, sound, delay * repeat, gain**repeat)
    return track


def faded(sound: Sequence[float], fade_in: float, fade_out: float) -> Samples:
    """`sound` eased up from zero and down to zero over the given times."""
    result = list(sound)
    rise, fall = frames(fade_in), frames(fade_out)
    for i in range(rise):
        result[i] *= ease(i / rise)
    for i in range(fall):
        result[-1 - i] *= ease(i / fall)
    return result


def without_dc(sound: Sequence[float]) -> Samples:
    """`sound` with a mean of zero. The correction is a Hann window, so both ends stay where they are."""
    last = len(sound) - 1
    offset = math.fsum(sound) / last
    return [x - offset * (1 - math.cos(math.tau * i / last)) for i, x in enumerate(sound)]
