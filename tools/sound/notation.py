"""The score's text notation, parsed into timed notes. All times are in eighth notes; README.md has the syntax."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pitch import midi

BAR = 8


@dataclass(frozen=True)
class Chord:
    bass: str  # The bass note and the note it alternates with.
    voicing: str  # Five notes for the arpeggio and pad, low to high.

    def pitch(self, symbol: str) -> int:
        """The pitch of a pattern symbol: "R" and "F" are the bass notes, and "1" to "5" the voicing."""
        names = dict(zip("RF12345", f"{self.bass} {self.voicing}".split(), strict=True))
        return midi(names[symbol])


@dataclass(frozen=True)
class Section:
    name: str
    lead: str  # The instrument that plays the melody.
    answer: str  # The instrument that plays the second line.
    level: float
    patterns: Mapping[str, Sequence[str]]  # For each accompanying instrument, one-bar patterns that repeat in turn.
    bars: str  # One bar a line: chords | melody | second line.


@dataclass(frozen=True)
class Note:
    instrument: str
    pitch: int
    start: float
    length: float
    level: float
    slide: bool
    chord: Chord  # The harmony as the note begins.
    melodic: bool  # Written out, as opposed to drawn from the chord by a pattern.


def _events(text: str) -> Iterator[tuple[str, float, float]]:
    """The symbol, start and length of everything but the rests in one bar of one part."""
    start = 0.0
    for token in text.split():
        symbols, _, written = token.partition(":")
        length = float(written or 1)
        if symbols != "-":
            yield from ((symbol, start, length) for symbol in symbols.split("+"))
        start += length
    if start not in (0, BAR):
        raise ValueError(f"{text.strip()!r} lasts {start:g} eighths, not {BAR}")


def _bar(section: Section, index: int, line: str, chords: Mapping[str, Chord], origin: float) -> Iterator[Note]:
    names, melody, answer = line.split("|")
    harmony = [chords[name] for name in names.split()]
    parts = [(section.lead, melody, True), (section.answer, answer, True)]
    parts += [(instrument, cycle[index % len(cycle)], False) for instrument, cycle in section.patterns.items()]
    for instrument, text, melodic in parts:
        for symbol, start, length in _events(text):
            chord = harmony[int(start * len(harmony) / BAR)]
            pitch = midi(symbol.removeprefix("/")) if melodic else chord.pitch(symbol)
            yield Note(instrument, pitch, origin + start, length, section.level, symbol[0] == "/", chord, melodic)


def parse(sections: Sequence[Section], chords: Mapping[str, Chord]) -> tuple[list[Note], int]:
    """Every note of the piece, and the piece's length."""
    notes: list[Note] = []
    length = 0
    for section in sections:
        for index, line in enumerate(section.bars.strip().splitlines()):
            try:
                notes += _bar(section, index, line, chords, length)
            except (KeyError, ValueError) as error:
                raise ValueError(f"section {section.name}, bar {index + 1}: {error!r}") from error
            length += BAR
    return notes, length
