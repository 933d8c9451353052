"""Performing the score as a seamless loop."""

import math

import score
from instruments import INSTRUMENTS
from mixing import Samples, echoed, faded, frames, from_db, mix_into, rms, scaled, silence
from notation import BAR, Note, parse

RMS_DB = -24.0
EIGHTH = 30 / score.BEATS_PER_MINUTE

_ACCENTS = (1.0, 0.86, 0.93, 0.86, 0.97, 0.86, 0.93, 0.86)
_FIRST_ATTACK = 0.24
_SEAM_FADE = 0.05


def _dynamics(note: Note) -> float:
    """A note's gain: strong beats lean a little, and every four bars swell and relax."""
    swell = 1 - 0.06 * math.cos(math.tau * note.start / (4 * BAR))
    return note.level * _ACCENTS[int(note.start) % BAR] * swell


def render() -> Samples:
    notes, eighths = parse(score.SECTIONS, score.CHORDS)
    seconds = eighths * EIGHTH
    track, send = silence(seconds), silence(seconds)
    for note in notes:
        instrument = INSTRUMENTS[note.instrument]
        sound = instrument.sound(note.pitch, note.length * EIGHTH, note.slide)
        if note.start == 0:
            sound = faded(sound, _FIRST_ATTACK, 0)
        gain = instrument.gain * _dynamics(note)
        mix_into(track, sound, note.start * EIGHTH, gain * (1 - instrument.echo))
        mix_into(send, sound, note.start * EIGHTH, gain * instrument.echo)
    mix_into(track, echoed(send, delay=1.5 * EIGHTH, gain=0.22, repeats=3, cutoff=1500), 0)

    loop, tail = track[: frames(seconds)], track[frames(seconds) :]
    mix_into(loop, tail, 0)
    loop = faded(loop, _SEAM_FADE, _SEAM_FADE)
    return scaled(loop, from_db(RMS_DB) / rms(loop))
