//! The instruments that a score can name. Times are in seconds, and intervals in semitones.

pub struct Instrument {
    name: &'static str,
    /// For each sine: its frequency as a multiple of the note's, its level, and the time that it takes to fall to 37%.
    pub sines: &'static [(f32, f32, f32)],
    pub noise: Noise,
    pub attack: f32,
    /// How long it rings after the note's written end.
    pub release: f32,
    pub vibrato: f32,
    /// How far from its pitch a note begins, and how long it takes to get there.
    pub bend: (f32, f32),
    /// From 0 to 1: how wildly its level and pitch jump about.
    pub crackle: f32,
    /// The pitch of `x` in a score.
    pub drum_pitch: u8,
}

pub struct Noise {
    /// The middle of its band, as a multiple of the note's frequency.
    pub ratio: f32,
    /// About 0.2 whistles, and 2 hisses.
    pub width: f32,
    pub level: f32,
    pub seconds: f32,
}

pub fn instrument(name: &str) -> Option<&'static Instrument> {
    INSTRUMENTS.iter().find(|instrument| instrument.name == name)
}

const fn noise(ratio: f32, width: f32, level: f32, seconds: f32) -> Noise {
    Noise { ratio, width, level, seconds }
}

const PLAIN: Instrument = Instrument {
    name: "",
    sines: &[],
    noise: noise(1.0, 1.0, 0.0, 1.0),
    attack: 0.002,
    release: 0.05,
    vibrato: 0.0,
    bend: (0.0, 1.0),
    crackle: 0.0,
    drum_pitch: 69,
};

// A table reads better with one instrument to a few lines than with one field to a line.
#[rustfmt::skip]
static INSTRUMENTS: &[Instrument] = &[
    // Blown and bowed.
    Instrument { name: "flute", attack: 0.04, vibrato: 0.17, bend: (-0.3, 0.03), noise: noise(2.0, 0.3, 0.09, 0.18),
        sines: &[(1.0, 1.0, 2.6), (2.0, 0.26, 1.6), (3.0, 0.16, 1.2), (4.0, 0.04, 0.6), (5.0, 0.03, 0.5)], ..PLAIN },
    Instrument { name: "pipe", attack: 0.008, release: 0.03, vibrato: 0.14,
        sines: &[(1.0, 1.0, 0.9), (2.0, 0.16, 0.4), (3.0, 0.3, 0.5), (5.0, 0.13, 0.25), (7.0, 0.06, 0.14)], ..PLAIN },
    Instrument { name: "horn", attack: 0.01, release: 0.04, vibrato: 0.15, bend: (-0.5, 0.015),
        sines: &[(1.0, 0.85, 1.3), (2.0, 0.55, 0.9), (3.0, 0.28, 0.6), (5.0, 0.13, 0.3), (6.0, 0.11, 0.2)], ..PLAIN },
    Instrument { name: "fiddle", attack: 0.07, release: 0.07, vibrato: 0.22,
        sines: &[(1.0, 0.85, 3.0), (2.0, 0.5, 2.5), (3.0, 0.25, 2.0), (4.0, 0.15, 1.5), (5.0, 0.07, 1.2)], ..PLAIN },
    Instrument { name: "hum", attack: 0.07, release: 0.08, vibrato: 0.08,
        sines: &[(1.0, 1.0, 2.5), (2.0, 0.14, 2.0), (3.0, 0.11, 1.5)], ..PLAIN },
    Instrument { name: "pad", attack: 0.45, release: 0.2,
        sines: &[(1.0, 0.8, 5.0), (1.005, 0.3, 5.0), (1.997, 0.28, 4.0)], ..PLAIN },

    // Plucked and struck.
    Instrument { name: "zither", release: 0.16, vibrato: 0.2, bend: (0.2, 0.02), noise: noise(5.0, 1.0, 0.3, 0.006),
        sines: &[(1.0, 1.0, 0.75), (2.001, 0.6, 0.45), (3.004, 0.38, 0.28), (4.009, 0.2, 0.17), (5.02, 0.14, 0.1),
            (7.05, 0.08, 0.06)], ..PLAIN },
    Instrument { name: "harp", attack: 0.004, release: 0.17,
        sines: &[(1.0, 1.0, 0.55), (2.0, 0.35, 0.25), (3.0, 0.16, 0.13), (4.0, 0.06, 0.07)], ..PLAIN },
    Instrument { name: "marimba", release: 0.1,
        sines: &[(1.0, 1.0, 0.26), (3.99, 0.3, 0.06), (9.9, 0.07, 0.02)], ..PLAIN },
    Instrument { name: "bell", release: 0.3,
        sines: &[(1.0, 1.0, 0.8), (2.0, 0.28, 0.5), (3.01, 0.11, 0.3), (4.17, 0.13, 0.13), (5.43, 0.07, 0.07)], ..PLAIN },
    Instrument { name: "glass", release: 0.09, sines: &[(1.0, 1.0, 0.1), (2.76, 0.22, 0.04)], ..PLAIN },
    Instrument { name: "bass", attack: 0.006, release: 0.035,
        sines: &[(1.0, 1.0, 1.1), (2.0, 0.55, 0.6), (3.0, 0.3, 0.3), (4.0, 0.14, 0.15), (5.0, 0.08, 0.08)], ..PLAIN },

    // Percussion.
    Instrument { name: "kick", drum_pitch: 36, bend: (19.0, 0.02),
        sines: &[(1.0, 1.0, 0.07), (2.0, 0.3, 0.035)], ..PLAIN },
    Instrument { name: "drum", drum_pitch: 50, bend: (5.0, 0.03), noise: noise(6.0, 1.0, 0.5, 0.012),
        sines: &[(1.0, 1.0, 0.1), (1.59, 0.35, 0.05), (2.3, 0.2, 0.03)], ..PLAIN },
    Instrument { name: "snare", drum_pitch: 55, bend: (4.0, 0.015), noise: noise(12.0, 1.2, 1.9, 0.04),
        sines: &[(1.0, 0.6, 0.03)], ..PLAIN },
    Instrument { name: "shaker", drum_pitch: 111, attack: 0.008, noise: noise(1.0, 0.6, 1.6, 0.022), ..PLAIN },
    Instrument { name: "wood", drum_pitch: 79, bend: (2.0, 0.004), noise: noise(2.5, 0.8, 0.7, 0.004),
        sines: &[(1.0, 1.0, 0.022), (2.57, 0.4, 0.012), (4.1, 0.15, 0.006)], ..PLAIN },
    Instrument { name: "gong", drum_pitch: 52, attack: 0.012, release: 0.6, bend: (0.6, 0.2),
        sines: &[(1.0, 1.0, 1.2), (2.02, 0.5, 1.0), (2.97, 0.35, 0.8), (4.23, 0.2, 0.5), (5.9, 0.12, 0.3)], ..PLAIN },
    Instrument { name: "cymbal", drum_pitch: 112, release: 0.25, noise: noise(1.0, 0.7, 1.4, 0.22), ..PLAIN },

    // For the effects.
    Instrument { name: "tile", noise: noise(2.6, 0.7, 2.2, 0.007), sines: &[(1.0, 0.6, 0.009)], ..PLAIN },
    Instrument { name: "swish", attack: 0.06, release: 0.02, bend: (-16.0, 0.06),
        noise: noise(1.0, 0.5, 2.0, 0.1), ..PLAIN },
    Instrument { name: "fire", attack: 0.035, bend: (-26.0, 0.08), crackle: 0.25,
        noise: noise(1.0, 0.45, 3.0, 0.16), ..PLAIN },
    Instrument { name: "sparks", crackle: 0.95, noise: noise(1.0, 0.8, 3.0, 0.2), ..PLAIN },
    Instrument { name: "crack", bend: (14.0, 0.03), noise: noise(1.0, 1.4, 3.0, 0.035), ..PLAIN },
    Instrument { name: "zap", bend: (30.0, 0.04), crackle: 0.55,
        sines: &[(1.0, 1.0, 0.2), (2.0, 0.7, 0.2), (3.0, 0.6, 0.2), (5.0, 0.5, 0.2), (7.0, 0.4, 0.15)], ..PLAIN },
    Instrument { name: "heart", attack: 0.01, bend: (7.0, 0.025),
        sines: &[(1.0, 1.0, 0.05), (2.0, 0.5, 0.035), (3.0, 0.25, 0.025)], ..PLAIN },
];
