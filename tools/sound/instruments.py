"""The instruments that the score names, and their balance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from synth import BELL, TRIANGLE, Voice, noise, pulse, tone


@dataclass(frozen=True)
class Instrument:
    voice: Voice | None  # None is unpitched: a brush of noise.
    gain: float
    echo: float  # How much of it is sent to the echo.
    ring: float = 0.0  # Seconds added to each note's written length; negative to detach notes.

    def sound(self, pitch: int, seconds: float, slide: bool) -> Sequence[float]:
        if self.voice is None:
            return noise(1200, 3600, 0.11, attack=0.012, seed=pitch)
        voice = replace(self.voice, bend=-2, glide=0.05) if slide else self.voice
        return tone(voice, pitch, seconds + self.ring)


_BLOWN = Voice(pulse(0.44), 1700, 1200, 0.25, attack=0.03, decay=0.7, sustain=0.55, release=0.11, ceiling=4500)
_PLUCKED = Voice(pulse(0.25), 2200, 900, 0.12, attack=0.006, decay=0.35, release=0.2, ceiling=4500)
_ROUND = Voice(TRIANGLE, 1800, 1300, attack=0.015, decay=0.8, sustain=0.45, release=0.12, ceiling=3000)

INSTRUMENTS = {
    "flute": Instrument(replace(_BLOWN, vibrato=0.16), gain=1.0, echo=1.0, ring=-0.05),
    "reed": Instrument(replace(_BLOWN, wave=pulse(0.28), bright=1900, vibrato=0.2), gain=0.92, echo=1.0, ring=-0.05),
    "hum": Instrument(replace(_ROUND, attack=0.07, sustain=0.7), gain=0.36, echo=0.6, ring=-0.04),
    "bell": Instrument(replace(_PLUCKED, wave=BELL, dark=1500, decay=0.6, release=0.4), gain=1.0, echo=1.3, ring=0.1),
    "zither": Instrument(_PLUCKED, gain=0.62, echo=1.2, ring=0.08),
    "harp": Instrument(replace(_PLUCKED, wave=pulse(0.35), bright=1400, dark=600), gain=0.42, echo=0.9, ring=0.1),
    "pad": Instrument(replace(_BLOWN, bright=600, dark=800, attack=0.6, sustain=0.9, release=0.4), gain=0.17, echo=0.6),
    "bass": Instrument(_ROUND, gain=0.72, echo=0.0, ring=-0.06),
    "brush": Instrument(None, gain=0.2, echo=0.5),
}
