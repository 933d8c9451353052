//! What the game keeps under saves/: records, games to continue, replays, and what the window remembers.

use super::save_dir::SaveDir;
use super::{Home, Problem, versioned};
use crate::game::{FinishedGame, Recording, Records, Save};
use crate::i18n::text;
use serde::{Deserialize, Serialize};

const RECORDS: &str = "records.toml";
const WINDOW_STATE: &str = "window.toml";
const REPLAYS: &str = "replays";
/// Besides those that hold a record.
pub const SPARE_REPLAYS: usize = 30;

/// A game started by the `play` command is saved apart, so that it never replaces one started from the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Menu,
    Command,
}

impl Slot {
    fn file(self) -> &'static str {
        match self {
            Slot::Menu => "continue.toml",
            Slot::Command => "continue-play.toml",
        }
    }
}

/// Where and how the window was left. The size is that inside the frame, when the window is not maximised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowPlace {
    pub size: Option<(i32, i32)>,
    pub position: Option<(i32, i32)>,
    pub maximised: bool,
    pub full_screen: bool,
}

/// Conveniences that are not settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowState {
    #[serde(flatten)]
    pub place: WindowPlace,
    /// The last host that was joined.
    pub address: Option<String>,
}

enum Change {
    Add(Box<FinishedGame>),
    Rename { replay: String, name: String },
}

pub struct SaveStore {
    dir: SaveDir,
    /// Changes to the records that could not be written yet. They show all the same, and are tried again.
    unsaved: Vec<Change>,
    reported: Vec<Problem>,
}

impl SaveStore {
    pub fn new(home: &Home) -> SaveStore {
        SaveStore { dir: SaveDir::new(home), unsaved: Vec::new(), reported: Vec::new() }
    }

    /// Each is given once, though a failing save is tried every few seconds.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let mut fresh = Vec::new();
        for problem in std::mem::take(&mut self.dir.problems) {
            // The cause of a failing write names a new draft each time.
            let is_same =
                |old: &Problem| *old == problem || (old.file == problem.file && !old.is_error() && !problem.is_error());
            if !self.reported.iter().any(is_same) {
                self.reported.push(problem.clone());
                fresh.push(problem);
            }
        }
        fresh
    }

    fn note<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.dir.problems.push(problem)).ok()
    }

    fn note_saving(&mut self, result: Result<(), Problem>) -> bool {
        let cannot_save =
            |problem: Problem| Problem::warning(&problem.file, text!("cannot-save", cause = problem.message));
        self.note(result.map_err(cannot_save)).is_some()
    }

    pub fn sweep(&self) {
        ["", REPLAYS].into_iter().for_each(|folder| self.dir.sweep(folder));
    }

    pub fn load_game(&mut self, slot: Slot) -> Option<Save> {
        let save = self.dir.read(slot.file(), Save::from_toml);
        self.note(save)?.filter(|save| !save.recording.is_finished())
    }

    pub fn has_unsaved_records(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Returns whether the game was saved.
    pub fn save_game(&mut self, slot: Slot, save: &Save) -> bool {
        let result = self.dir.write(slot.file(), &save.to_toml());
        self.note_saving(result)
    }

    pub fn load_replay(&mut self, name: &str) -> Option<Recording> {
        let save = is_replay_name(name).then(|| self.dir.read(&format!("{REPLAYS}/{name}"), Save::from_toml))?;
        Some(self.note(save)??.recording)
    }

    pub fn window_state(&mut self) -> WindowState {
        let state = self.dir.read(WINDOW_STATE, versioned::read);
        self.note(state).flatten().unwrap_or_default()
    }

    pub fn change_window_state(&mut self, change: impl FnOnce(&mut WindowState)) {
        let before = self.window_state();
        let mut state = before.clone();
        change(&mut state);
        if state != before {
            let result = self.dir.write(WINDOW_STATE, &versioned::write(&state));
            self.note_saving(result);
        }
    }

    /// Records the game, and then lets go of its save, unless another copy of the program has saved another there.
    pub fn finish(&mut self, slot: Slot, finish: FinishedGame) -> Records {
        let _lock = self.dir.lock();
        let is_ours = self.load_game(slot).is_some_and(|save| is_same_game(&save.recording, &finish.recording));
        self.unsaved.push(Change::Add(Box::new(finish)));
        let records = self.merge();
        if self.unsaved.is_empty() {
            self.prune_replays(&records);
        }
        let result = if is_ours { self.dir.remove(slot.file()) } else { Ok(()) };
        self.note_saving(result);
        records
    }

    pub fn rename(&mut self, replay: String, name: String) -> Records {
        self.unsaved.push(Change::Rename { replay, name });
        self.records()
    }

    pub fn retry_unsaved(&mut self) {
        if !self.unsaved.is_empty() {
            self.records();
        }
    }

    pub fn records(&mut self) -> Records {
        let _lock = (!self.unsaved.is_empty()).then(|| self.dir.lock());
        self.merge()
    }

    /// Applies our changes to the file as it is now, which another copy of the game may have added to.
    fn merge(&mut self) -> Records {
        let stored = self.dir.read(RECORDS, versioned::read::<Records>);
        let mut records = stored.clone().ok().flatten().unwrap_or_default();
        for change in &self.unsaved {
            match change {
                Change::Add(finish) => records.add(finish),
                Change::Rename { replay, name } => records.rename(replay, name),
            }
        }
        if self.unsaved.is_empty() {
            self.note(stored);
        } else {
            let replays = self.unsaved.iter().try_for_each(|change| {
                let Change::Add(finish) = change else { return Ok(()) };
                let replay = Save { recording: finish.recording.clone(), solution: None };
                self.dir.write(&format!("{REPLAYS}/{}", finish.replay), &replay.to_toml())
            });
            self.note_saving(replays);
            let result = stored.and_then(|_| self.dir.write(RECORDS, &versioned::write(&records)));
            if self.note_saving(result) {
                self.unsaved.clear();
            }
        }
        records
    }

    fn prune_replays(&mut self, records: &Records) {
        // Records that were set aside may be mended by hand, and would want their replays.
        if self.dir.list("").iter().any(|name| name.starts_with("records.damaged")) {
            return;
        }
        let names = self.dir.list(REPLAYS);
        let spare = names.iter().rev().filter(|name| is_replay_name(name) && records.place_of(name).is_none());
        for name in spare.skip(SPARE_REPLAYS) {
            // One from a newer version stays, and is nothing to report.
            let _ = self.dir.remove(&format!("{REPLAYS}/{name}"));
        }
    }
}

/// A name that the game gave. A replay that the player has renamed is theirs to keep.
fn is_replay_name(name: &str) -> bool {
    name.strip_suffix(".toml")
        .is_some_and(|stem| stem.len() == 24 && stem.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-'))
}

/// Sorts by time. `random` keeps two copies of the game apart.
pub fn replay_name(time: chrono::NaiveDateTime, random: u32) -> String {
    use chrono::{Datelike, Timelike};
    let (date, (hour, minute, second)) = (time.date(), (time.hour(), time.minute(), time.second()));
    format!("{:04}{:02}{:02}-{hour:02}{minute:02}{second:02}-{random:08x}.toml", date.year(), date.month(), date.day())
}

fn is_same_game(a: &Recording, b: &Recording) -> bool {
    let deal = |recording: &Recording| recording.rounds().next().map(|round| round.dealt().digest());
    deal(a) == deal(b)
}
