//! The effects and the music: the player's files in sounds/, or the built-in ones.

use super::catch_panic;
use crate::i18n::text;
use crate::store::{File, Home, MIB, Problem};
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, Decoder, SampleRate, Source};
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;
use std::time::Duration;

const FOLDER: &str = "sounds";
const EXTENSIONS: [&str; 3] = ["wav", "ogg", "mp3"];
const EFFECT_FILE_LIMIT: u64 = 16 * MIB;
const EFFECT_SECONDS: usize = 10;
const MUSIC_FILE_LIMIT: u64 = 256 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Select,
    Match,
    Error,
    Hint,
    Shuffle,
    Warning,
    Win,
    Lose,
}

const EFFECT_NAMES: [&str; 8] = ["select", "match", "error", "hint", "shuffle", "warning", "win", "lose"];

/// A decoder as one unbroken span. rodio's resampler takes the empty first packet of an Ogg file for the end.
pub struct Samples {
    samples: Box<dyn Iterator<Item = f32> + Send>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub struct Sounds {
    effects: [Option<SamplesBuffer>; 8],
    pub music: Option<Music>,
}

/// Decoded as it plays, so a long piece takes no more memory than a short one.
#[derive(Clone)]
pub struct Music(File);

impl Sounds {
    /// The built-in sound stands in for a file that cannot be used.
    pub fn load(home: &Home, problems: &mut Vec<Problem>) -> Sounds {
        let mut files = Sounds::own_files(home);
        files.extend(File::built_in().filter(|file| file.path().starts_with(FOLDER)));
        files.retain(|file| file.has_extension(&EXTENSIONS));
        Sounds {
            effects: EFFECT_NAMES.map(|name| first_usable(&files, name, load_effect, problems)),
            music: first_usable(&files, "music", Music::check, problems),
        }
    }

    /// The player's files that replace a sound, and a warning for each of their files that never could.
    pub fn survey(home: &Home) -> (Vec<String>, Vec<Problem>) {
        let names = || EFFECT_NAMES.into_iter().chain(["music"]);
        let (mut replacements, mut ignored) = (Vec::<File>::new(), Vec::new());
        for file in Sounds::own_files(home).into_iter().filter(|file| !file.is_as_shipped()) {
            let stem = file.stem().to_lowercase();
            let earlier = replacements.iter().find(|earlier| earlier.stem().eq_ignore_ascii_case(&stem));
            let reason = match earlier {
                _ if !file.has_extension(&EXTENSIONS) => text!("ignored-sound-format"),
                _ if !names().any(|name| name == stem) => {
                    text!("ignored-sound-name", names = names().collect::<Vec<_>>().join(", "))
                }
                Some(earlier) => text!("ignored-second-sound", used = earlier.name()),
                None => {
                    // One that does not play is reported by `load`.
                    let plays = if stem == "music" { Music::check(&file).is_ok() } else { load_effect(&file).is_ok() };
                    replacements.extend(plays.then_some(file));
                    continue;
                }
            };
            ignored.push(Problem::warning(file.path(), reason));
        }
        (replacements.iter().map(File::name).collect(), ignored)
    }

    fn own_files(home: &Home) -> Vec<File> {
        let mut files = File::in_folder(&home.root().join(FOLDER));
        // If both match.wav and match.mp3 are there, the player added the one that is not shipped.
        files.sort_by_key(|file| File::built_in().any(|shipped| shipped.path() == Path::new(FOLDER).join(file.name())));
        files
    }

    pub fn effect(&self, effect: Effect) -> Option<&SamplesBuffer> {
        self.effects[effect as usize].as_ref()
    }
}

fn first_usable<T>(
    files: &[File],
    name: &str,
    load: fn(&File) -> Result<T, Problem>,
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let mut named = files.iter().filter(|file| file.stem().eq_ignore_ascii_case(name));
    named.find_map(|file| load(file).map_err(|problem| problems.push(problem)).ok())
}

fn damaged(file: &File) -> Problem {
    Problem::error(file.path(), text!("sound-damaged"))
}

fn open(file: &File, limit: u64) -> Result<Samples, Problem> {
    fn decoder(data: impl Read + Seek + Send + Sync + 'static) -> Option<Samples> {
        let decoder = Decoder::builder().with_data(data).with_gapless(true).build().ok()?;
        let is_sane = (1000..=384_000).contains(&decoder.sample_rate().get()) && decoder.channels().get() <= 8;
        is_sane.then(|| Samples {
            channels: decoder.channels(),
            rate: decoder.sample_rate(),
            samples: Box::new(decoder),
        })
    }
    let opened = match file.built_in_bytes() {
        Some(bytes) => catch_panic(|| decoder(Cursor::new(bytes))),
        None => {
            let reader = BufReader::new(file.open(limit)?);
            catch_panic(|| decoder(reader))
        }
    };
    opened.flatten().ok_or_else(|| damaged(file))
}

fn load_effect(file: &File) -> Result<SamplesBuffer, Problem> {
    let source = open(file, EFFECT_FILE_LIMIT)?;
    let (channels, rate) = (source.channels(), source.sample_rate());
    let most = EFFECT_SECONDS * usize::from(channels.get()) * rate.get() as usize;
    let mut samples: Vec<f32> = catch_panic(|| source.take(most + 1).collect()).unwrap_or_default();
    if samples.len() > most {
        let message = text!("effect-too-long", limit = EFFECT_SECONDS);
        return Err(Problem::error(file.path(), message));
    }
    samples.truncate(samples.len() - samples.len() % usize::from(channels.get()));
    if samples.is_empty() { Err(damaged(file)) } else { Ok(SamplesBuffer::new(channels, rate, samples)) }
}

impl Music {
    fn check(file: &File) -> Result<Music, Problem> {
        let mut source = open(file, MUSIC_FILE_LIMIT)?;
        catch_panic(|| source.next()).flatten().map(|_| Music(file.clone())).ok_or_else(|| damaged(file))
    }

    /// One pass through the piece.
    pub fn open(&self) -> Option<Samples> {
        open(&self.0, MUSIC_FILE_LIMIT).ok()
    }
}
