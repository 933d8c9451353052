"""The music's score: 42 bars of 4/4 on the pentatonic scale G A B D E. README.md explains the notation."""

from notation import Chord, Section

BEATS_PER_MINUTE = 84
SCALE = "G A B D E"

CHORDS = {
    "G": Chord("G2 D3", "G3 B3 D4 G4 A4"),
    "G/B": Chord("B2 D3", "G3 B3 D4 G4 A4"),
    "Am7": Chord("A2 E3", "A3 C4 E4 G4 A4"),
    "Bm7": Chord("B2 F#2", "F#3 B3 D4 F#4 A4"),
    "C": Chord("C3 G2", "G3 C4 E4 G4 D5"),
    "Cmaj7": Chord("C3 G2", "G3 B3 E4 G4 B4"),
    "Dsus": Chord("D3 A2", "A3 D4 E4 A4 D5"),
    "Em7": Chord("E2 B2", "G3 B3 E4 G4 D5"),
}

RISE = "1 2 3 4 5:2 3:2"
SETTLE = "1 2 3:2 - 4 3 2"
WAVE = "1 3 2 4 3 5 4 2"
RIPPLE = "1 3 2 3 - 3:.5 4:.5 5 3"
LILT = "1 3 4 1 3 4 2 3"
ROLL = "1:.25 2:.25 3:.25 4:3.25 -:4"
SPARSE = "1:2 3:2 -:2 2:2"

HOLD = "R:7 -"
HALVES = "R:4 R:3 -"
SWAY = "R:4 F:3 -"
STEP = "R:3 R F:3 -"
CLOSE = "R:5 -:3"

PAD = "2+3:7.5 -:.5"
BRUSH = "-:2 1:2 -:2 1 1"
BRUSH_OPEN = "-:2 1:2 -:2 1:2"
TACET = ""

# Plucked strings alone, leaning towards the tonic.
INTRO = Section(
    name="Intro",
    lead="flute",
    answer="zither",
    level=1.1,
    patterns={"harp": [RISE, SETTLE], "bass": [HOLD]},
    bars="""
    C        |                                  | -:4 G5:2 E5:2
    Dsus     |                                  | D5:3 E5 A4:4
    """,
)

# The theme: a question that stops on the dominant, and its answer.
A = Section(
    name="A",
    lead="flute",
    answer="zither",
    level=0.95,
    patterns={"harp": [RISE, SETTLE], "bass": [HOLD, HOLD, HOLD, SWAY, HOLD, HOLD, HALVES, SWAY]},
    bars="""
    G        | B4:3 D5 E5 D5 B4 A4              |
    Em7      | G4 A4 /B4:4 -:2                  |
    C        | G4:3 A4 G4 E4 D4 E4              |
    Dsus     | /A4:6 -:2                        |
    G        | B4:3 D5 E5 D5 B4 D5              |
    C        | G5:2 E5:4 - D5                   |
    Am7 Dsus | E5:2 A4 B4 D5:2 A4 B4            |
    G        | G4:5 -:3                         | -:5 D5 E5 D5
    """,
)

# The theme turns upwards, and the zither answers in its rests.
A2 = Section(
    name="A'",
    lead="flute",
    answer="zither",
    level=1.0,
    patterns={
        "harp": [WAVE, RIPPLE],
        "bass": [SWAY, SWAY, SWAY, STEP, SWAY, SWAY, HALVES, STEP],
        "brush": [BRUSH_OPEN],
    },
    bars="""
    G        | B4:3 D5 E5 D5:.5 E5:.5 B4 A4     |
    Em7      | G4 A4 B4:2 /E5:3 -               | -:6 B5 G5
    C        | E5:3 G5 E5 D5 E5 G4              |
    Dsus     | A4 B4 A4:4 -:2                   | -:4 A5 E5 D5:2
    Em7      | B4:3 D5 E5 D5 E5 G5              |
    C        | A5 G5 E5:4 - D5                  | -:4 G4 A4 G4:2
    Am7 Dsus | E5 D5 A4:2 - E4 A4 B4            |
    G        | G4:4 -:2 B4 D5                   | -:2 G5 E5 D5:2 -:2
    """,
)

# A reed takes a syncopated figure down from E minor, then climbs to the high point.
B = Section(
    name="B",
    lead="reed",
    answer="zither",
    level=1.0,
    patterns={"harp": [LILT] * 7 + [RISE], "bass": [STEP] * 7 + [HOLD], "brush": [BRUSH_OPEN, BRUSH] * 3 + [TACET] * 2},
    bars="""
    Em7      | /E5:2 - E5 G5 E5:2 D5            |
    Bm7      | B4:3 A4 B4:2 -:2                 | -:5 B5 A5 B5
    Dsus     | D5:2 - D5 E5 D5:2 B4             |
    Am7      | A4:3 G4 A4:2 -:2                 | -:5 A5 G5 A5
    C        | G4:2 - G4 A4 G4 E5:2             |
    G/B      | D5:2 - D5 E5 D5 G5:2             |
    Am7      | /A5:3 G5 E5:2 D5 E5              | E5:4 A4:4
    Dsus     | D5:6 -:2                         |
    """,
)

# A clearing: bells over held chords, until a sweep of the zither brings the theme back.
C = Section(
    name="C",
    lead="bell",
    answer="zither",
    level=1.0,
    patterns={"harp": [ROLL, SPARSE], "bass": [HOLD], "pad": [PAD]},
    bars="""
    Cmaj7    | -:2 E5 G5 B5:4                   |
    G/B      | A5 G5 D5:4 -:2                   |
    Am7      | -:2 A4 D5 E5:4                   |
    Em7      | D5 A4 B4:4 -:2                   | -:5 E4 G4 A4
    Cmaj7    | -:2 E5 G5 B5:2 A5 G5             | B4:4 -:4
    Bm7      | D5:3 E5 B4:2 -:2                 | -:5 A4 B4 D5
    Am7      | -:2 G5 A5 E5:4                   | E5:2 -:4 A4:2
    Dsus     | D5:4 -:4                         | -:5 D4:.5 E4:.5 G4:.5 A4:.5 D5:.5 E5:.5
    """,
)

# The theme with a second voice, over a falling bass. The closing rest is the breath at the loop's seam.
A3 = Section(
    name="A''",
    lead="flute",
    answer="hum",
    level=1.0,
    patterns={
        "harp": [WAVE, RIPPLE, WAVE, RIPPLE, WAVE, RISE, SETTLE, ROLL],
        "bass": [SWAY, SWAY, SWAY, STEP, SWAY, HOLD, HALVES, CLOSE],
        "brush": [BRUSH_OPEN, BRUSH] * 2 + [BRUSH_OPEN] + [TACET] * 3,
    },
    bars="""
    G        | /B4:3 D5 E5 D5 B4 A4             | G4:4 G4:2 D4:2
    Em7      | G4 A4 /B4:4 -:2                  | E4:2 G4:3 E4 D4:2
    C        | G4:3 A4 G4 E4 G4 B4              | E4:4 -:4
    Dsus     | A4:2 /D5:4 -:2                   | -:2 A4:3 G4 E4:2
    G/B      | B4:3 D5 E5 D5 G5 A5              | D4:2 G4:4 B4:2
    C        | G5:2 E5:4 - D5                   | E4:2 G4:5 -
    Am7 Dsus | E5:2 D5 B4 A4:2 B4 A4            | G4:4 E4:2 D4:2
    G        | G4:5 -:3                         | B3:5 -:3
    """,
)

SECTIONS = (INTRO, A, A2, B, C, A3)
