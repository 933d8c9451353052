//! The settings of config.toml. Whatever cannot be read keeps its default.

use super::text::canonical;
use super::{Document, Entry, File, Home, Problem};
use crate::game::{Limits, Mode, PEOPLES_FACES, Recipe, Setup};
use crate::gfx::font::is_accent;
use crate::i18n::{Language, Message, text};
use crate::rules::{Board, MAX_KIND, MAX_SIDE, Slide};
use std::fmt::Write;
use std::path::Path;
use toml::Value;

pub const MAX_TIME_LIMIT: u32 = 86_400;
pub const MAX_NAME_LENGTH: usize = 16;
pub const MAX_HELP: u32 = 999;
/// The name of a player who has not chosen one. The interface shows it in their language.
pub const DEFAULT_NAME: &str = "Player";

/// Every key of config.toml.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub rows: i32,
    pub cols: i32,
    pub kinds: u8,
    pub slide: Slide,
    pub around_edge: bool,
    pub time_limit: u32,
    pub hints: u32,
    pub shuffles: u32,
    pub name: String,
    /// The face shown in races, counted from 1. With 0 the host picks one.
    pub face: u8,
    pub dead_end_notice: bool,
    pub skin: String,
    /// Whether the campaign uses `skin` in every world, and not each world's own.
    pub keep_skin: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub tile_numbers: bool,
    pub untimed_clock: bool,
    pub reduced_motion: bool,
    pub effects: u32,
    pub music: u32,
    pub mute: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            rows: 10,
            cols: 18,
            kinds: 20,
            slide: Slide::None,
            around_edge: true,
            time_limit: 360,
            hints: 3,
            shuffles: 3,
            name: DEFAULT_NAME.into(),
            face: 0,
            dead_end_notice: true,
            skin: "fruit".into(),
            keep_skin: false,
            language: None,
            tile_numbers: false,
            untimed_clock: false,
            reduced_motion: false,
            effects: 80,
            music: 40,
            mute: false,
        }
    }
}

/// One key of the file: its place, and how it is read and written.
#[derive(Clone, Copy)]
pub struct ConfigKey {
    pub section: &'static str,
    pub name: &'static str,
    read: fn(&mut Config, &Entry) -> Result<(), Message>,
    pub(super) write: fn(&Config) -> Value,
}

macro_rules! key {
    ($section:literal, $name:ident, $read:expr) => {
        key!($section, $name, $read, |config| config.$name.clone().into())
    };
    ($section:literal, $name:ident, $read:expr, $write:expr) => {
        ConfigKey {
            section: $section,
            name: stringify!($name),
            read: |config, entry| {
                let read: fn(&Entry) -> Result<_, Message> = $read;
                read(entry).map(|value| config.$name = value)
            },
            write: $write,
        }
    };
}

pub(super) const KEYS: [ConfigKey; 20] = [
    key!("board", rows, |entry| entry.whole(1..=MAX_SIDE)),
    key!("board", cols, |entry| entry.whole(1..=MAX_SIDE)),
    key!("board", kinds, |entry| entry.whole(1..=MAX_KIND)),
    key!("board", slide, read_slide, |config| config.slide.name().into()),
    key!("board", around_edge, Entry::switch),
    key!("game", time_limit, |entry| entry.whole(0..=MAX_TIME_LIMIT)),
    key!("game", hints, |entry| entry.whole(0..=MAX_HELP)),
    key!("game", shuffles, |entry| entry.whole(0..=MAX_HELP)),
    key!("game", name, read_name),
    key!("game", face, |entry| entry.whole(0..=PEOPLES_FACES)),
    key!("game", dead_end_notice, Entry::switch),
    key!("look", skin, read_skin),
    key!("look", language, read_language, |config| config.language.map_or("auto", Language::tag).into()),
    key!("look", keep_skin, Entry::switch),
    key!("look", tile_numbers, Entry::switch),
    key!("look", untimed_clock, Entry::switch),
    key!("look", reduced_motion, Entry::switch),
    key!("sound", effects, |entry| entry.whole(0..=100)),
    key!("sound", music, |entry| entry.whole(0..=100)),
    key!("sound", mute, Entry::switch),
];

pub(super) fn read_slide(entry: &Entry) -> Result<Slide, Message> {
    entry.choice(&Slide::ALL.map(|slide| (slide.name(), slide)))
}

/// A built-in skin's name in any spelling is that name. Anything else may be a path, and is kept as typed.
fn read_skin(entry: &Entry) -> Result<String, Message> {
    let (typed, plain) = (entry.path()?, canonical(&entry.path()?, "-"));
    let is_built_in = File::built_in().any(|file| file.path().parent() == Some(&Path::new("sprites").join(&plain)));
    Ok(if is_built_in && !plain.is_empty() { plain } else { typed })
}

/// A locale such as `zh-CN` stands for the language that it would choose.
fn read_language(entry: &Entry) -> Result<Option<Language>, Message> {
    if let Some(language) = Language::for_locale(&canonical(entry.value.as_str().unwrap_or_default(), "-")) {
        return Ok(Some(language));
    }
    let languages = Language::all().map(|language| (language.tag(), Some(language)));
    entry.choice(&[("auto", None)].into_iter().chain(languages).collect::<Vec<_>>())
}

fn read_name(entry: &Entry) -> Result<String, Message> {
    let too_long = || entry.must_be(text!("wanted-short-name", limit = MAX_NAME_LENGTH));
    Some(entry.text()?)
        .filter(|name| name.chars().filter(|&character| !is_accent(character)).count() <= MAX_NAME_LENGTH)
        .ok_or_else(too_long)
}

impl Config {
    /// A missing file is no problem: every key is optional.
    pub fn load(home: &Home) -> (Config, Vec<Problem>) {
        if !home.config_path().exists() {
            return Default::default();
        }
        match Document::load(&File::on_disk(home.config_path())) {
            Ok(mut document) => (Config::read(&mut document), document.problems),
            Err(problem) => (Config::default(), vec![problem]),
        }
    }

    pub fn read(document: &mut Document) -> Config {
        let (mut config, mut size_line) = (Config::default(), 1);
        document.read_keys(&KEYS.map(|key| (key.section, key.name)), |index, entry| {
            if matches!(KEYS[index].name, "rows" | "cols") {
                size_line = entry.line;
            }
            (KEYS[index].read)(&mut config, entry)
        });
        if config.rows * config.cols == 1 {
            let message = text!("board-too-small");
            document.problems.push(Problem::error(&document.path, message).at(size_line));
            (config.rows, config.cols) = (Config::default().rows, Config::default().cols);
        }
        config
    }

    /// Takes from `after` the keys in which it differs from `before`.
    pub fn adopt_changes(&mut self, before: &Config, after: &Config) {
        for key in KEYS.iter().filter(|key| (key.write)(before) != (key.write)(after)) {
            let (section, name) = (key.section.into(), key.name.into());
            let entry = Entry { section, key: name, value: (key.write)(after), literal: None, line: 0, span: 0..0 };
            // A value that was just written always reads back.
            let _ = (key.read)(self, &entry);
        }
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for keys in KEYS.chunk_by(|a, b| a.section == b.section) {
            let _ = writeln!(text, "{}[{}]", if text.is_empty() { "" } else { "\n" }, keys[0].section);
            for key in keys {
                let _ = writeln!(text, "{} = {}", key.name, (key.write)(self));
            }
        }
        text
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or_else(Language::of_system)
    }

    /// A game on the board that these settings describe.
    pub fn setup(&self, mode: &'static Mode, seed: u64) -> Setup {
        Setup { follows_config: true, ..Setup::new(mode, self.recipe(), seed) }
    }

    /// The limits that a game starts with under these settings, for a player with so many firecrackers.
    pub fn limits(&self, setup: &Setup, firecrackers: u32) -> Limits {
        let (hints, shuffles, firecrackers) = (Some(self.hints), Some(self.shuffles), Some(firecrackers));
        setup.mode.limits(Limits { time_limit: setup.recipe.time_limit, hints, shuffles, firecrackers, ..Limits::NONE })
    }

    pub fn recipe(&self) -> Recipe {
        let mut shape = Board::blank(self.rows, self.cols);
        (shape.slide, shape.around_edge) = (self.slide, self.around_edge);
        Recipe { shape, kinds: self.kinds, time_limit: self.time_limit }
    }
}
