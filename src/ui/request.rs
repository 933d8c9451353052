//! What the interface asks of the world outside it, and what it is told in return.

use crate::assets::{Draft, Effect, Face, Manifest, Skin};
use crate::game::Task;
use crate::game::{FinishedGame, Note, Recording, Records, Reset, Save};
use crate::gfx::Image;
use crate::i18n::Message;
use crate::session::{NetEvent, NetRequest};
use crate::store::{Config, Drawing, IfTaken, Level, Problem, SaveOutcome, Slot, WindowPlace};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

/// Something for the loop to carry out. Requests of one kind are carried out in order, away from the frame's path.
#[derive(Debug)]
pub enum Request {
    /// Play an effect, raised by some semitones.
    Sound(Effect, u8),
    Job(Task),
    /// Print a line for `--debug`.
    Log(String),
    Saves(SaveRequest),
    SaveConfig(Box<ConfigChange>),
    Skins(SkinRequest),
    Files(FileRequest),
    Net(NetRequest),
    /// Put this text on the clipboard.
    Copy(String),
    /// Read the clipboard. Its text comes back as `Reply::Pasted`.
    Paste,
    ToggleFullScreen,
    Quit,
}

#[derive(Debug)]
pub enum SaveRequest {
    SaveGame(Slot, Arc<Save>),
    Finish(Slot, Box<FinishedGame>),
    /// Put another name on the record that has this replay.
    Rename {
        replay: String,
        name: String,
    },
    Note(Note),
    LoadRecords,
    Reset(Reset),
    /// Keep it under saves/, for the next visit to the editor.
    KeepDrawing(Box<Drawing>),
    SaveLevel(Box<Drawing>, IfTaken),
    RememberPlace(WindowPlace),
    /// Say whether the last game that was to be saved has reached the disk.
    ConfirmSaved(Sender<bool>),
    RememberAddress(String),
    RememberLearned(String),
}

/// Only the keys that differ are meant, so that two changes to different keys never undo each other.
#[derive(Debug)]
pub struct ConfigChange {
    pub before: Config,
    pub after: Config,
}

#[derive(Debug)]
pub enum SkinRequest {
    /// Load this skin now, and again whenever its files change.
    Use(String),
    /// Keep the picker's list up to date, with previews for these places in it. `None` stops that.
    WatchList(Option<Range<usize>>),
    /// Show the skin in use as it would be with these settings, or with its own, until it is next loaded.
    Try(Option<Box<Manifest>>),
    /// Write these as the settings of the skin in use.
    Save(Box<Manifest>),
}

#[derive(Debug)]
pub enum FileRequest {
    LoadLevels,
    LoadRaceMaps,
    LoadReplay(String),
    OpenFolder,
    FindUnused,
    /// Find out what the player has dropped on the window.
    Identify(Vec<PathBuf>),
    /// Copy what was dropped into the home folder.
    Keep(Box<Dropped>),
}

/// Something that was dropped on the window or on the program.
#[derive(Clone, Debug)]
pub struct Dropped {
    pub path: PathBuf,
    pub contents: DroppedContents,
    pub is_in_home: bool,
}

#[derive(Clone, Debug)]
pub enum DroppedContents {
    Skin(SkinSample),
    Level(Level),
    Replay(Recording),
    /// Why it cannot be opened.
    Unusable(Problem),
}

/// An answer to a request, or news from outside.
#[derive(Debug)]
pub enum Reply {
    /// config.toml was edited.
    Config(Box<ConfigChange>),
    Skin(Box<Skin>),
    SkinList(Vec<SkinPreview>),
    /// The answer to `SkinRequest::Try`.
    Draft(Result<Box<Draft>, Problem>),
    /// The answer to `SkinRequest::Save`, with the file that was written.
    SkinSaved(Result<PathBuf, Problem>),
    /// The answer to `FileRequest::Identify`.
    Dropped(Box<Dropped>),
    /// The answer to `FileRequest::Keep`, with the path of the copy.
    Kept(Result<PathBuf, Problem>),
    Problems(Vec<Problem>),
    UnusedFiles(Vec<Problem>),
    /// This file or folder was read again, so its old problems no longer hold.
    Reloaded(PathBuf),
    Notice(Message),
    Records {
        records: Box<Records>,
        are_saved: bool,
    },
    Levels(Vec<Level>),
    RaceMaps(Vec<Level>),
    /// What was left in the editor.
    Drawing(Option<Box<Drawing>>),
    /// The answer to `SaveRequest::SaveLevel`.
    LevelSaved(Result<SaveOutcome, Problem>),
    Saves(Vec<(Slot, Arc<Save>)>),
    Replay(Box<Recording>),
    /// The host that was joined last time.
    Address(String),
    /// What the player was taught before this start.
    Learned(Vec<String>),
    Pasted(String),
    /// The window has gone to full screen, or come back from it.
    FullScreen(bool),
    Net(NetEvent),
}

#[derive(Clone, Debug)]
pub struct SkinPreview {
    pub name: String,
    /// `None` unless the skin is on the page that is being watched.
    pub sample: Option<Result<SkinSample, Problem>>,
}

/// A few of a skin's pictures.
#[derive(Clone, Debug)]
pub struct SkinSample {
    pub pictures: Vec<Arc<Image>>,
    pub face: Face,
    /// How many pictures the skin has.
    pub count: usize,
    pub is_doubtful: bool,
}
