//! What the interface asks of the world outside it, and what it is told in return.

use crate::assets::{Effect, Skin};
use crate::game::{FinishedGame, Recording, Records, Save};
use crate::gfx::{Image, Point};
use crate::i18n::Message;
use crate::session::{NetEvent, NetRequest, Task};
use crate::store::{Config, Level, Problem, Slot};
use std::sync::Arc;

#[derive(Debug)]
pub enum Request {
    /// An effect, raised by some semitones.
    Sound(Effect, u8),
    Think(Task),
    /// A line for `--debug`.
    Log(String),
    Files(FileRequest),
    Net(NetRequest),
    ToggleFullScreen,
    Quit,
}

/// Carried out in order, away from the frame's path.
#[derive(Debug)]
pub enum FileRequest {
    SaveConfig {
        before: Box<Config>,
        after: Box<Config>,
    },
    /// Load this skin, and again whenever its files change.
    UseSkin(String),
    /// Whether to keep the skin picker's list up to date.
    WatchSkinList(bool),
    OpenFolder,
    /// Read the records and the levels afresh.
    LoadProgress,
    SaveGame(Slot, Box<Save>),
    Finish(Slot, Box<FinishedGame>),
    Rename {
        replay: String,
        name: String,
    },
    LoadReplay(String),
    RememberSize(Point),
    RememberAddress(String),
}

#[derive(Debug)]
pub enum Reply {
    /// config.toml was edited.
    Config {
        before: Box<Config>,
        after: Box<Config>,
    },
    Skin(Box<Skin>),
    SkinList(Vec<SkinPreview>),
    Problems(Vec<Problem>),
    /// A file that had problems was saved again.
    Mended(std::path::PathBuf),
    Notice(Message),
    Records(Box<Records>),
    Levels(Vec<Level>),
    Saves(Vec<(Slot, Save)>),
    Replay(Box<Recording>),
    /// The host that was joined last time.
    Address(String),
    Net(NetEvent),
}

#[derive(Clone, Debug)]
pub struct SkinPreview {
    pub name: String,
    /// A few of its pictures and how many it has, or why it cannot be loaded.
    pub pictures: Result<(Vec<Arc<Image>>, usize), Problem>,
}
