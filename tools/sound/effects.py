"""The sound effects, all in the music's scale: G A B D E."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from mixing import Samples, echoed, faded, frames, from_db, mix_into, peak, rms, scaled, silence, without_dc
from pitch import midi
from synth import BELL, TRIANGLE, Voice, noise, pulse, tone

PEAK_LIMIT_DB = -6.1
LOUDNESS_WINDOW = 0.05

# Name, start in seconds, length in seconds, gain.
Note = tuple[str, float, float, float]


def play(track: Samples, voice: Voice, *notes: Note) -> Samples:
    for name, start, length, gain in notes:
        mix_into(track, tone(voice, midi(name), length), start, gain)
    return track


def select() -> Samples:
    """A soft wooden tick."""
    wood = Voice(BELL, bright=4000, dark=1200, mellow=0.008, attack=0.0015, decay=0.014, release=0.02)
    return play([], replace(wood, bend=3, glide=0.003), ("D5", 0, 0.03, 1), ("D6", 0, 0.012, 0.25))


def match() -> Samples:
    """A pop up a fourth to the tonic, so that pentatonic transpositions of it land in the scale.

    Its harmonics stop at 5 kHz: played an octave higher, they are still under the Nyquist frequency.
    """
    pop = Voice(pulse(0.35), 4500, 1900, mellow=0.07, attack=0.002, decay=0.11, bend=-3, glide=0.005, ceiling=5000)
    bubble = Voice(TRIANGLE, 1500, 800, attack=0.002, decay=0.03, release=0.02, bend=-7, glide=0.008, ceiling=5000)
    track = play([], replace(pop, release=0.015), ("D5", 0, 0.05, 0.8))
    play(track, replace(pop, release=0.06), ("G5", 0.06, 0.1, 1), ("G6", 0.06, 0.08, 0.16))
    return play(track, bubble, ("D4", 0, 0.035, 0.4), ("G4", 0.06, 0.06, 0.35))


def error() -> Samples:
    """Two low, rounded buzzes, with enough harmonics to carry on small speakers."""
    buzz = Voice(pulse(0.3), 1000, 650, attack=0.007, decay=0.1, sustain=0.55, bend=0.6, ceiling=2500)
    return play([], buzz, ("E3", 0, 0.06, 1), ("D3", 0.125, 0.105, 1))


def hint() -> Samples:
    """A quick rising sparkle."""
    chime = Voice(BELL, bright=5000, dark=2200, attack=0.002, decay=0.06, release=0.06)
    names = ("B5", "D6", "E6", "G6", "D6", "B6")
    run = play([], chime, *((name, 0.045 * i, 0.1, 1 - 0.08 * i) for i, name in enumerate(names)))
    return echoed(run, delay=0.11, gain=0.3, repeats=2, cutoff=4000)


def shuffle() -> Samples:
    """A riffle of tiles that speeds up, slows down and settles."""
    tile = Voice(BELL, bright=3500, dark=1500, mellow=0.01, attack=0.001, decay=0.01, release=0.015)
    names = ("G4", "D5", "A4", "E5", "B4", "G5", "D5", "A5", "E5", "B5", "G5", "D5")
    track: Samples = []
    start = 0.0
    for i, name in enumerate(names):
        swell = math.sin(math.pi * (i + 0.5) / len(names))
        gain = 0.55 + 0.45 * swell
        mix_into(track, noise(800, 5000, 0.04, attack=0.0015, seed=i), start, gain)
        play(track, tile, (name, start, 0.02, 0.25 * gain))
        start += 0.04 - 0.018 * swell
    return play(track, replace(tile, decay=0.02), ("G4", start, 0.045, 0.3))


def warning() -> Samples:
    """One clock beep, on a pitch that neither `select` nor an untransposed `match` uses."""
    beep = Voice(pulse(0.5), bright=2600, dark=1800, attack=0.004, decay=0.06, sustain=0.5, release=0.035)
    return play([], beep, ("B5", 0, 0.065, 1))


def win() -> Samples:
    """A fanfare in three parts that climbs to a held G major chord."""
    horn = Voice(pulse(0.25), 3800, 2200, attack=0.005, decay=0.15, sustain=0.6, vibrato=0.15)
    second = replace(horn, wave=pulse(0.5), bright=2000, dark=1400)
    bass = Voice(TRIANGLE, 2000, 1500, attack=0.005, decay=0.3, sustain=0.5)
    chime = Voice(BELL, bright=4500, dark=2200, decay=0.1, release=0.1)
    track = play([], horn, ("G4", 0, 0.07, 0.85), ("B4", 0.09, 0.07, 0.85), ("D5", 0.18, 0.07, 0.9))
    play(track, horn, ("E5", 0.27, 0.21, 1), ("D5", 0.54, 0.07, 0.9), ("E5", 0.63, 0.07, 0.9), ("A5", 0.72, 0.13, 1))
    play(track, second, ("G4", 0.27, 0.21, 0.45), ("A4", 0.54, 0.15, 0.45), ("D5", 0.72, 0.13, 0.45))
    play(track, bass, ("G3", 0, 0.2, 0.6), ("C3", 0.27, 0.22, 0.7), ("D3", 0.54, 0.3, 0.7))
    play(track, replace(horn, decay=0.4, sustain=0.3, release=0.4), ("G5", 0.9, 0.4, 1))
    play(track, replace(second, release=0.4), ("B4", 0.9, 0.4, 0.35), ("D5", 0.9, 0.4, 0.3))
    play(track, replace(bass, release=0.4), ("G3", 0.9, 0.4, 0.7))
    play(track, chime, ("B5", 1.08, 0.1, 0.25), ("D6", 1.17, 0.1, 0.23), ("G6", 1.26, 0.2, 0.22))
    return echoed(track, delay=0.135, gain=0.2, repeats=2, cutoff=2500)


def lose() -> Samples:
    """A falling phrase that comes to rest on E minor."""
    flute = Voice(pulse(0.4), 1500, 950, attack=0.012, decay=0.25, sustain=0.45, release=0.06, vibrato=0.18)
    low = Voice(TRIANGLE, 1400, 1000, attack=0.02, decay=0.4, sustain=0.4, release=0.08)
    track = play([], flute, ("D5", 0, 0.15, 1), ("B4", 0.18, 0.15, 0.95), ("A4", 0.36, 0.12, 0.9))
    play(track, flute, ("G4", 0.51, 0.15, 0.85))
    play(track, replace(flute, release=0.35, bend=1, glide=0.04), ("E4", 0.72, 0.25, 0.9))
    play(track, low, ("G3", 0, 0.3, 0.5), ("D3", 0.36, 0.3, 0.5))
    play(track, replace(low, release=0.35), ("E3", 0.72, 0.25, 0.5), ("B3", 0.72, 0.25, 0.3))
    return echoed(track, delay=0.16, gain=0.2, repeats=2, cutoff=1800)


@dataclass(frozen=True)
class Effect:
    compose: Callable[[], Samples]
    seconds: float
    loudness_db: float  # RMS of the loudest 50 ms, in dBFS.


EFFECTS = {
    "select": Effect(select, 0.05, -20),
    "match": Effect(match, 0.22, -14.5),
    "error": Effect(error, 0.26, -16),
    "hint": Effect(hint, 0.55, -17),
    "shuffle": Effect(shuffle, 0.4, -19.5),
    "warning": Effect(warning, 0.1, -17.5),
    "win": Effect(win, 1.8, -14.5),
    "lose": Effect(lose, 1.4, -16),
}


def loudness(sound: Samples) -> float:
    window = frames(LOUDNESS_WINDOW)
    return max(rms(sound[i : i + window]) for i in range(0, max(len(sound) - window, 0) + 1, window // 10))


def render(effect: Effect) -> Samples:
    """The effect at its length and loudness, or as loud as the peak limit allows."""
    sound = (effect.compose() + silence(effect.seconds))[: frames(effect.seconds)]
    sound = without_dc(faded(sound, 0.0005, effect.seconds / 12))
    return scaled(sound, min(from_db(effect.loudness_db) / loudness(sound), from_db(PEAK_LIMIT_DB) / peak(sound)))
