//! One sounding note: a few sine waves and a band of noise, each dying away at its own pace.

use super::bar::Note;
use super::instruments::Instrument;

use super::{BLOCK, BLOCK_SECONDS, RATE};
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

/// No sine is played above this frequency, so nothing aliases and high notes are not shrill.
const CEILING_HERTZ: f32 = 7500.0;
/// A part of a note is dropped once it is this faint.
const FAINT: f32 = 0.003;
/// A note ends this many eighths early, so that a repeat of it is heard as a new note.
const BREATH: f32 = 0.12;
const VIBRATO_HERTZ: f32 = 5.3;
const SLIDE_SEMITONES: f32 = -2.0;
const SLIDE_SECONDS: f32 = 0.06;

const SINE_BITS: u32 = 12;
static SINE: LazyLock<[f32; 1 << SINE_BITS]> =
    LazyLock::new(|| std::array::from_fn(|index| (TAU * index as f32 / (1 << SINE_BITS) as f32).sin()));

/// A level that dies away, and the gain at which it was last heard.
struct Decay {
    level: f32,
    kept_per_block: f32,
    gain: f32,
}

impl Decay {
    fn new(level: f32, seconds: f32) -> Decay {
        Decay { level, kept_per_block: (-BLOCK_SECONDS / seconds).exp(), gain: 0.0 }
    }

    /// The gain at the start of the next block, and its change per sample. A jump in gain would click.
    fn ramp(&mut self, envelope: f32) -> (f32, f32) {
        let from = self.gain;
        self.gain = self.level * envelope;
        self.level *= self.kept_per_block;
        (from, (self.gain - from) / BLOCK as f32)
    }
}

struct Sine {
    ratio: f32,
    /// A whole turn is the whole range of the type, so it wraps round by itself.
    phase: u32,
    decay: Decay,
}

pub struct Tone {
    pub note: Note,
    instrument: &'static Instrument,
    seconds: f32,
    eighths: f32,
    /// It is 1 while the note is held, and falls afterwards.
    hold: f32,
    sines: Vec<Sine>,
    noise: Decay,
    filter: [f32; 2],
    random: u32,
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

impl Tone {
    pub fn new(note: Note, instrument: &'static Instrument) -> Tone {
        let sines = instrument.sines.iter().filter(|(ratio, ..)| ratio * hertz(note.pitch.into()) < CEILING_HERTZ);
        let sines = sines.map(|&(ratio, level, seconds)| Sine { ratio, phase: 0, decay: Decay::new(level, seconds) });
        Tone {
            note,
            instrument,
            seconds: 0.0,
            eighths: 0.0,
            hold: 1.0,
            sines: sines.collect(),
            noise: Decay::new(instrument.noise.level, instrument.noise.seconds),
            filter: [0.0; 2],
            random: note.start.to_bits().wrapping_mul(0x9e37_79b9) | 1,
        }
    }

    pub fn is_over(&self) -> bool {
        self.sines.is_empty() && self.noise.level * self.hold < FAINT
    }

    /// The next block, which lasts for `eighths` and is raised by `semitones`.
    pub fn play(&mut self, eighths: f32, semitones: f32) -> [f32; BLOCK] {
        self.seconds += BLOCK_SECONDS;
        self.eighths += eighths;
        if self.eighths > self.note.length - BREATH {
            self.hold *= 1.0 - BLOCK_SECONDS / self.instrument.release;
        }
        let crackle = self.instrument.crackle;
        let flicker = 1.0 - crackle * (1.0 - self.roll().powi(4));
        let envelope = (self.seconds / self.instrument.attack).min(1.0) * self.hold * flicker;
        let frequency = hertz(self.pitch() + semitones + 5.0 * crackle * self.roll());
        let mut block = [0.0; BLOCK];
        self.add_sines(&mut block, frequency, envelope);
        if self.noise.level * self.hold >= FAINT {
            self.add_noise(&mut block, frequency, envelope);
        }
        block
    }

    fn pitch(&self) -> f32 {
        let (bend, seconds) = if self.note.slides { (SLIDE_SEMITONES, SLIDE_SECONDS) } else { self.instrument.bend };
        // A player lets only long notes waver.
        let vibrato = self.instrument.vibrato * ((self.seconds - 0.2) / 0.35).clamp(0.0, 1.0);
        f32::from(self.note.pitch)
            + bend * (-self.seconds / seconds).exp()
            + vibrato * (TAU * VIBRATO_HERTZ * self.seconds).sin()
    }

    fn add_sines(&mut self, block: &mut [f32; BLOCK], frequency: f32, envelope: f32) {
        let table = &*SINE;
        for sine in &mut self.sines {
            let step = (frequency * sine.ratio / RATE as f32 * u32::MAX as f32) as u32;
            let (mut gain, change) = sine.decay.ramp(envelope);
            for sample in block.iter_mut() {
                *sample += gain * table[(sine.phase >> (32 - SINE_BITS)) as usize];
                sine.phase = sine.phase.wrapping_add(step);
                gain += change;
            }
        }
        self.sines.retain(|sine| sine.decay.level * self.hold >= FAINT);
    }

    /// White noise goes through a state-variable filter, which passes the band around one frequency.
    fn add_noise(&mut self, block: &mut [f32; BLOCK], frequency: f32, envelope: f32) {
        let noise = &self.instrument.noise;
        let tuning = (PI * (frequency * noise.ratio).min(CEILING_HERTZ) / RATE as f32).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + noise.width));
        let (mut gain, change) = self.noise.ramp(envelope);
        for sample in block {
            let white = self.roll();
            let [band_state, low_state] = self.filter;
            let band = scale * (band_state + tuning * (white - low_state));
            self.filter = [2.0 * band - band_state, low_state + 2.0 * tuning * band];
            *sample += gain * band;
            gain += change;
        }
    }

    /// A random number from -1 to 1, by xorshift.
    fn roll(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random as i32 as f32 / i32::MAX as f32
    }
}
