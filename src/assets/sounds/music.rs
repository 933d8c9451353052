//! A piece of music, from a score or from a player's file, played round and round.

use super::Tune;
use super::recording::{Recording, damaged};
use super::resample::Resampler;
use crate::assets::catch_panic;
use crate::assets::synth::{self, Frame, Performance, Score};
use crate::store::{File, MIB, Problem};
use std::path::PathBuf;

const FILE_LIMIT: u64 = 256 * MIB;
/// This is a whole tone higher, as the hurried form of a score is.
const HURRIED_FILE_SPEED: f32 = 1.122;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    BuiltIn(Tune),
    /// It is decoded as it plays, so a long piece takes no more memory than a short one.
    File(PathBuf),
}

pub struct Playback(Kind);

enum Kind {
    Score(Box<Resampler<Performance>>),
    File(Resampler<Looped>),
}

struct Looped {
    file: File,
    recording: Recording,
}

impl Music {
    pub(super) fn check(file: &File) -> Result<Music, Problem> {
        let mut recording = Recording::open(file, FILE_LIMIT)?;
        catch_panic(|| recording.next()).flatten().map(|_| Music::File(file.path().into())).ok_or_else(|| damaged(file))
    }

    pub fn start(&self) -> Option<Playback> {
        Some(Playback(match self {
            Music::BuiltIn(tune) => {
                let performance = Performance::new(Score::parse(tune.score()).ok()?);
                Kind::Score(Box::new(Resampler::new(performance, synth::RATE, 1.0)))
            }
            Music::File(path) => {
                let file = File::on_disk(path);
                let recording = Recording::open(&file, FILE_LIMIT).ok()?;
                let rate = recording.rate;
                Kind::File(Resampler::new(Looped { file, recording }, rate, 1.0))
            }
        }))
    }
}

impl Playback {
    /// Fills `frames` with what comes next, at the rate of the mix. It is false if the file can no longer be read.
    pub fn fill(&mut self, frames: &mut [Frame], is_hurried: bool) -> bool {
        match &mut self.0 {
            Kind::Score(source) => {
                source.frames.is_hurried = is_hurried;
                fill_from(source.as_mut(), frames)
            }
            Kind::File(source) => {
                source.speed = if is_hurried { HURRIED_FILE_SPEED } else { 1.0 };
                catch_panic(|| fill_from(source, frames)).unwrap_or(false)
            }
        }
    }
}

fn fill_from(source: &mut impl Iterator<Item = Frame>, frames: &mut [Frame]) -> bool {
    for frame in frames {
        let Some(next) = source.next() else { return false };
        *frame = next;
    }
    true
}

impl Iterator for Looped {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.recording.next().or_else(|| {
            let again = Recording::open(&self.file, FILE_LIMIT).ok()?;
            // The player may have put another file in its place.
            self.recording = Some(again).filter(|again| again.rate == self.recording.rate)?;
            self.recording.next()
        })
    }
}
