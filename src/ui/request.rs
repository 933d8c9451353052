//! What the interface asks of the world outside it, and what it is told in return.

use crate::assets::{Effect, Skin};
use crate::game::{Answer, FinishedGame, Job, Recording, Records, Save};
use crate::gfx::{Image, Point};
use crate::i18n::Message;
use crate::solve::Budget;
use crate::store::{Config, Level, Problem, Slot};
use crate::versus::{HostCommand, RaceSettings};
use std::sync::{Arc, OnceLock, Weak};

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
pub enum NetRequest {
    Host {
        settings: Box<RaceSettings>,
        reach: Reach,
        entropy: u64,
    },
    Join(String),
    /// Like `Join`, unless a try is still under way.
    Redial(String),
    Send(Vec<u8>),
    HostCommand(HostCommand),
    Leave,
}

/// Who can join a host.
#[derive(Debug)]
pub enum Reach {
    /// Nobody: nothing listens.
    ThisComputer,
    Everywhere,
    At(String),
}

#[derive(Debug)]
pub enum NetEvent {
    /// The addresses to give out.
    Listening(Vec<String>),
    Opened,
    Received(Vec<u8>),
    Closed,
    /// Could not listen or connect.
    Failed(Message),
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

/// A job to run on any thread. Its `JobHandle` receives the answer.
#[derive(Debug)]
pub struct Task {
    job: Job,
    answer: Weak<OnceLock<Answer>>,
}

/// The answer to come. Dropping it cancels the task, so a stale answer can never arrive.
#[derive(Debug)]
pub struct JobHandle(Arc<OnceLock<Answer>>);

impl Task {
    pub(super) fn new(job: Job) -> (Task, JobHandle) {
        let answer = Arc::default();
        (Task { job, answer: Arc::downgrade(&answer) }, JobHandle(answer))
    }

    pub fn is_wanted(&self) -> bool {
        self.answer.strong_count() > 0
    }

    pub fn run(self) {
        let answer = self.job.run(&mut Budget::until(&|| !self.is_wanted()));
        if let Some(slot) = self.answer.upgrade() {
            slot.get_or_init(|| answer);
        }
    }
}

impl JobHandle {
    pub fn answer(&self) -> Option<&Answer> {
        self.0.get()
    }
}
