//! An effect that is ready to play, as 16-bit samples.

use super::recording::{Recording, damaged};
use super::resample::Resampler;
use crate::assets::catch_panic;
use crate::assets::synth::{self, Frame, Performance, Score};
use crate::i18n::text;
use crate::store::{File, MIB, Problem};
use std::sync::Arc;

const FILE_LIMIT: u64 = 16 * MIB;
const MOST_SECONDS: usize = 10;
const FULL_SCALE: f32 = 32768.0;

/// tools/sound writes every WAV as 16-bit mono at this rate, after a header of this length.
const SHIPPED_RATE: u32 = 22_050;
const SHIPPED_HEADER: usize = 44;

#[derive(Clone, PartialEq, Eq)]
pub struct Clip {
    samples: Arc<Vec<i16>>,
    /// One or two.
    channels: usize,
    rate: u32,
}

fn to_16_bits(sample: f32) -> i16 {
    (sample * FULL_SCALE) as i16
}

impl Clip {
    pub(super) fn load(file: &File) -> Result<Clip, Problem> {
        let recording = Recording::open(file, FILE_LIMIT)?;
        let (channels, rate) = (recording.channels.min(2), recording.rate);
        let most = MOST_SECONDS * channels * rate as usize;
        let samples = recording.flat_map(|frame| frame.into_iter().take(channels)).map(to_16_bits);
        let mut samples: Vec<i16> = catch_panic(|| samples.take(most + 1).collect()).unwrap_or_default();
        if samples.len() > most {
            return Err(Problem::error(file.path(), text!("effect-too-long", limit = MOST_SECONDS)));
        }
        samples.shrink_to_fit();
        if samples.is_empty() { Err(damaged(file)) } else { Ok(Clip { samples: samples.into(), channels, rate }) }
    }

    /// This needs no decoder, so a player with no sounds of their own never has a decoder's code in memory.
    pub(super) fn from_shipped_wav(bytes: &[u8]) -> Option<Clip> {
        let pairs = bytes.get(SHIPPED_HEADER..)?.as_chunks().0;
        let samples: Vec<i16> = pairs.iter().map(|pair| i16::from_le_bytes(*pair)).collect();
        Some(Clip { samples: samples.into(), channels: 1, rate: SHIPPED_RATE })
    }

    pub(super) fn from_score(text: &'static str) -> Option<Clip> {
        let samples: Vec<i16> = Performance::once(Score::parse(text).ok()?).map(to_16_bits).collect();
        Some(Clip { samples: samples.into(), channels: 1, rate: synth::RATE })
    }

    /// Its frames at the rate of the mix, raised by `semitones`.
    pub fn play(self, semitones: u8) -> impl Iterator<Item = Frame> + Send {
        let Clip { samples, channels, rate } = self;
        let frames = (0..samples.len() / channels).map(move |index| {
            let (left, right) = (samples[index * channels], samples[(index + 1) * channels - 1]);
            [f32::from(left) / FULL_SCALE, f32::from(right) / FULL_SCALE]
        });
        Resampler::new(frames, rate, (f32::from(semitones) / 12.0).exp2())
    }
}
