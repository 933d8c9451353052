"""Check the score's melodies against its scale and chords. Exits with 1 if anything clashes."""

import sys
from collections.abc import Iterator, Sequence
from itertools import combinations

import score
from notation import BAR, Note, parse
from pitch import midi

_HELD = 2  # Eighths; a shorter note may pass outside its chord.
_HARSH = (1, 6, 13)  # Minor second, tritone and minor ninth.


def _place(note: Note) -> str:
    return f"bar {int(note.start // BAR) + 1}, eighth {note.start % BAR + 1:g}, {note.instrument}"


def problems(notes: Sequence[Note]) -> Iterator[str]:
    scale = {midi(f"{name}4") % 12 for name in score.SCALE.split()}
    for note in notes:
        if note.melodic and note.pitch % 12 not in scale:
            yield f"{_place(note)}: outside the scale"
        if note.length >= _HELD and note.pitch % 12 not in {note.chord.pitch(symbol) % 12 for symbol in "RF12345"}:
            yield f"{_place(note)}: held outside its chord"
    for a, b in combinations((note for note in notes if note.instrument != "brush"), 2):
        if abs(a.pitch - b.pitch) in _HARSH and a.start < b.start + b.length and b.start < a.start + a.length:
            yield f"{_place(a)}: clashes with {_place(b)}"


def main() -> int:
    notes, _ = parse(score.SECTIONS, score.CHORDS)
    found = list(problems(notes))
    print(*found, f"{len(notes)} notes, {len(found)} problems", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
