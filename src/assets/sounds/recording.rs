//! Decodes a player's WAV, Ogg or MP3 file.

use crate::assets::catch_panic;
use crate::assets::synth::Frame;
use crate::i18n::text;
use crate::store::{File, Problem};
use rodio::{Decoder, Source};
use std::fs;
use std::io::BufReader;

/// One pass through a file. A decoder may panic on a damaged one, so read it inside `catch_panic`.
pub struct Recording {
    decoder: Box<Decoder<BufReader<fs::File>>>,
    pub channels: usize,
    pub rate: u32,
}

pub fn damaged(file: &File) -> Problem {
    Problem::error(file.path(), text!("sound-damaged"))
}

impl Recording {
    pub fn open(file: &File, limit: u64) -> Result<Recording, Problem> {
        let reader = BufReader::new(file.open(limit)?);
        let open = || {
            let decoder = Box::new(Decoder::builder().with_data(reader).with_gapless(true).build().ok()?);
            let (channels, rate) = (decoder.channels().get().into(), decoder.sample_rate().get());
            ((1000..=384_000).contains(&rate) && channels <= 8).then_some(Recording { decoder, channels, rate })
        };
        catch_panic(open).flatten().ok_or_else(|| damaged(file))
    }
}

impl Iterator for Recording {
    type Item = Frame;

    /// Of surround sound, only the front left and right are kept.
    fn next(&mut self) -> Option<Frame> {
        let left = self.decoder.next()?;
        let right = if self.channels > 1 { self.decoder.next()? } else { left };
        for _ in 2..self.channels {
            self.decoder.next();
        }
        Some([left, right])
    }
}
