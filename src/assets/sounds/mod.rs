//! The effects and the music: the player's files in sounds/, or the built-in ones.

mod clip;
mod effect;
mod music;
mod recording;
mod resample;
mod tune;

pub use clip::Clip;
pub use effect::Effect;
pub use music::{Music, Playback};
pub use resample::MIX_RATE;
pub use tune::{Cue, Tune};

use crate::i18n::text;
use crate::rules::digest;
use crate::store::{File, Home, Problem};
use std::io::{BufReader, Read};
use std::path::Path;

const FOLDER: &str = "sounds";
const EXTENSIONS: [&str; 3] = ["wav", "ogg", "mp3"];
/// A file of this name replaces every tune that has no file of its own.
const ALL_TUNES: &str = "music";

/// The length and the digest of the music.ogg that the first release wrote into every home folder.
const RETIRED_MUSIC: (u64, u32) = (396_138, 0x5408_7632);

/// It holds only the player's own sounds. The built-in ones are made when they are wanted.
pub struct Sounds {
    effects: [Option<Clip>; Effect::ALL.len()],
    tunes: [Option<Music>; Tune::ALL.len()],
}

impl Sounds {
    /// The built-in sound stands in for a file that cannot be used.
    pub fn load(home: &Home, problems: &mut Vec<Problem>) -> Sounds {
        let mut files = own_files(home);
        files.retain(|file| file.has_extension(&EXTENSIONS));
        let effects = Effect::ALL.map(|effect| first_usable(&files, &effect.name(), Clip::load, problems));
        let for_all = first_usable(&files, ALL_TUNES, Music::check, problems);
        let tunes = Tune::ALL.map(|tune| first_usable(&files, tune.name(), Music::check, problems).or(for_all.clone()));
        Sounds { effects, tunes }
    }

    /// The player's files that replace a sound, and a warning for each of their files that never could.
    pub fn survey(home: &Home) -> (Vec<String>, Vec<Problem>) {
        let mut names = Vec::from(Effect::ALL.map(Effect::name));
        names.push(ALL_TUNES.into());
        names.extend(Tune::ALL.map(|tune| tune.name().into()));
        let (mut replacements, mut ignored) = (Vec::<File>::new(), Vec::new());
        for file in own_files(home) {
            let stem = file.stem().to_lowercase();
            let earlier = replacements.iter().find(|earlier| earlier.stem().eq_ignore_ascii_case(&stem));
            let reason = match earlier {
                _ if !file.has_extension(&EXTENSIONS) => text!("ignored-sound-format"),
                _ if !names.contains(&stem) => text!("ignored-sound-name", names = names.join(", ")),
                Some(earlier) => text!("ignored-second-sound", used = earlier.name()),
                None => {
                    // One that does not play is reported by `load`.
                    let is_music = stem.starts_with(ALL_TUNES);
                    let plays = if is_music { Music::check(&file).is_ok() } else { Clip::load(&file).is_ok() };
                    replacements.extend(plays.then_some(file));
                    continue;
                }
            };
            ignored.push(Problem::warning(file.path(), reason));
        }
        (replacements.iter().map(File::name).collect(), ignored)
    }

    pub fn effect(&self, effect: Effect) -> Option<Clip> {
        self.effects[effect as usize].clone().or_else(|| effect.built_in())
    }

    pub fn music(&self, tune: Tune) -> Music {
        self.tunes[tune as usize].clone().unwrap_or(Music::BuiltIn(tune))
    }
}

/// The files in sounds/, without the unchanged copies that the game itself put there.
fn own_files(home: &Home) -> Vec<File> {
    let mut files = File::in_folder(&home.root().join(FOLDER));
    files.retain(|file| !file.is_as_shipped() && !is_retired_music(file));
    // If both match.wav and match.mp3 are there, the player added the one that is not shipped.
    files.sort_by_key(|file| File::built_in().any(|shipped| shipped.path() == Path::new(FOLDER).join(file.name())));
    files
}

/// Under any other name, such as music-fruit.ogg, the old tune is there because the player wants it.
fn is_retired_music(file: &File) -> bool {
    let (length, expected) = RETIRED_MUSIC;
    file.name() == "music.ogg"
        && file.open(length).is_ok_and(|opened| {
            opened.metadata().is_ok_and(|metadata| metadata.len() == length)
                && digest(BufReader::new(opened).bytes().map_while(Result::ok)) == expected
        })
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
