//! What the game keeps under saves/: records, games to continue, replays, and what the window remembers.

use super::record_files::RecordFiles;
use super::save_dir::SaveDir;
use super::{Drawing, Home, Problem, versioned};
use crate::game::{FinishedGame, Mode, Note, Recording, Records, Reset, Save};
use crate::i18n::text;
use serde::{Deserialize, Serialize};

const WINDOW_STATE: &str = "window.toml";
const DRAWING: &str = "editor.toml";
const REPLAYS: &str = "replays";
const BEFORE_RESET: &str = "records-before-reset-";
/// Besides those that hold a record.
pub const SPARE_REPLAYS: usize = 30;

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Each mode keeps its own.
    Mode(&'static Mode),
    /// A game started by the `play` command is saved apart, so that it never replaces one started from the menus.
    Command,
}

impl Slot {
    /// The first release had one slot for every mode, and its file is now the first mode's.
    const OLD_SHARED: Slot = Slot::Mode(Mode::ALL[0]);

    fn file(self) -> String {
        match self {
            _ if self == Slot::OLD_SHARED => "continue.toml".into(),
            Slot::Mode(mode) => format!("continue-{}.toml", mode.name),
            Slot::Command => "continue-play.toml".into(),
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
    /// The lesson and the slides that the player has been shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub learned: Vec<String>,
}

enum Change {
    Add(Box<FinishedGame>),
    Rename { replay: String, name: String },
    Note(Note),
}

/// Reads and writes saves/. What goes wrong is collected, and never stops the game.
pub struct SaveStore {
    dir: SaveDir,
    /// Changes to the records that could not be written yet. They show all the same, and are tried again.
    unsaved: Vec<Change>,
    reported: Vec<Problem>,
    has_vacated_old_slot: bool,
    /// Whether all the records could be read last time, so that it is known which replays they need.
    can_prune: bool,
}

impl SaveStore {
    pub fn new(home: &Home) -> SaveStore {
        SaveStore {
            dir: SaveDir::new(home),
            unsaved: Vec::new(),
            reported: Vec::new(),
            has_vacated_old_slot: false,
            can_prune: false,
        }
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

    /// Every unfinished game, the latest last. A game from the `play` command comes before all the others.
    pub fn load_games(&mut self) -> Vec<(Slot, Save)> {
        let finished = self.records().finished;
        let mut games: Vec<(Slot, Save, _)> = Vec::new();
        for file in [Slot::Command].into_iter().chain(Mode::ALL.iter().map(|&mode| Slot::Mode(mode))) {
            // A crash, or a second copy of the program, can leave the save of a game that has been recorded.
            let Some(save) = self.load_game(file).filter(|save| !finished.contains(&save.recording.id)) else {
                continue;
            };
            let slot = if file == Slot::Command { file } else { Slot::Mode(save.recording.setup.mode) };
            games.push((slot, save, self.dir.modified(&file.file())));
        }
        games.sort_by_key(|&(slot, _, modified)| (slot != Slot::Command, modified));
        let mut latest: Vec<(Slot, Save)> = Vec::new();
        for (slot, save, _) in games {
            latest.retain(|(other, _)| *other != slot);
            latest.push((slot, save));
        }
        latest
    }

    /// Before the old shared slot is used, a game of another mode in it moves to its own, unless that has a later one.
    fn vacate_old_slot(&mut self) {
        let old = Slot::OLD_SHARED;
        let Some(save) = self.load_game(old).filter(|save| Slot::Mode(save.recording.setup.mode) != old) else {
            return;
        };
        let own = Slot::Mode(save.recording.setup.mode);
        let is_latest = self.dir.modified(&old.file()) > self.dir.modified(&own.file());
        let moved = if is_latest { self.dir.write(&own.file(), &save.to_toml()) } else { Ok(()) };
        let removed = moved.and_then(|()| self.dir.remove(&old.file()));
        self.note_saving(removed);
    }

    pub fn load_game(&mut self, slot: Slot) -> Option<Save> {
        let save = self.dir.read(&slot.file(), Save::from_toml);
        self.note(save)?.filter(|save| !save.recording.is_finished())
    }

    pub fn has_unsaved_records(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Returns whether the game was saved.
    pub fn save_game(&mut self, slot: Slot, save: &Save) -> bool {
        if !self.has_vacated_old_slot {
            self.has_vacated_old_slot = true;
            self.vacate_old_slot();
        }
        let result = self.dir.write(&slot.file(), &save.to_toml());
        self.note_saving(result)
    }

    pub fn load_replay(&mut self, name: &str) -> Option<Recording> {
        let save = is_replay_name(name).then(|| self.dir.read(&format!("{REPLAYS}/{name}"), Save::from_toml))?;
        Some(self.note(save)??.recording)
    }

    pub fn drawing(&mut self) -> Option<Drawing> {
        let drawing = self.dir.read(DRAWING, Drawing::from_toml);
        self.note(drawing)?
    }

    pub fn keep_drawing(&mut self, drawing: &Drawing) {
        let result = self.dir.write(DRAWING, &drawing.to_toml());
        self.note_saving(result);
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
        let is_ours = self.load_game(slot).is_some_and(|save| save.recording.id == finish.recording.id);
        self.unsaved.push(Change::Add(Box::new(finish)));
        let records = self.write_changes();
        if self.can_prune {
            self.prune_replays(&records);
        }
        let result = if is_ours { self.dir.remove(&slot.file()) } else { Ok(()) };
        self.note_saving(result);
        records
    }

    pub fn rename(&mut self, replay: String, name: String) -> Records {
        self.unsaved.push(Change::Rename { replay, name });
        self.records()
    }

    pub fn add_note(&mut self, note: Note) -> Records {
        self.unsaved.push(Change::Note(note));
        self.records()
    }

    /// Puts the records aside under a name of their own, and starts afresh. Returns that name.
    pub fn reset(&mut self, reset: Reset) -> Result<String, Problem> {
        let _lock = self.dir.lock();
        self.write_changes();
        let taken = self.dir.list("");
        let mut names = (1..).map(|number| format!("{BEFORE_RESET}{number}.toml"));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        RecordFiles::read(&mut self.dir).reset(reset, &name, &self.dir)?;
        Ok(name)
    }

    /// The records as they are now. Whatever is waiting to be written is written first.
    pub fn records(&mut self) -> Records {
        let files = RecordFiles::read(&mut self.dir);
        if self.unsaved.is_empty() && !files.is_behind {
            self.dir.problems.extend(files.unreadable.clone());
            return files.records().clone();
        }
        let _lock = self.dir.lock();
        self.write_changes()
    }

    /// Applies our changes to the files as they are now, which another copy of the game may have added to.
    fn write_changes(&mut self) -> Records {
        let (mut files, mut replays) = (RecordFiles::read(&mut self.dir), Ok(()));
        for change in &self.unsaved {
            files.change(|records| match change {
                Change::Add(game) => records.add(game),
                Change::Rename { replay, name } => records.rename(replay, name),
                Change::Note(note) => records.note(note),
            });
            if let Change::Add(game) = change {
                let replay = Save { recording: game.recording.clone(), solution: None };
                replays = replays.and(self.dir.write(&format!("{REPLAYS}/{}", game.replay), &replay.to_toml()));
            }
        }
        self.note_saving(replays);
        self.dir.problems.extend(files.unreadable.clone());
        match files.write(&self.dir) {
            Ok(()) => {
                self.unsaved.clear();
                self.dir.bring_home(REPLAYS);
            }
            Err(_) if self.unsaved.is_empty() => {}
            Err(problem) => {
                let is_kept = files.write_additions(&self.dir);
                if is_kept {
                    self.unsaved.clear();
                } else {
                    self.note_saving(Err(problem));
                }
            }
        }
        self.can_prune = files.unreadable.is_none() && self.unsaved.is_empty();
        files.records().clone()
    }

    fn prune_replays(&mut self, records: &Records) {
        // Records that were set aside may be mended by hand, and would want their replays.
        if self.dir.list("").iter().any(|name| name.starts_with("records.damaged")) {
            return;
        }
        // So would those from before a reset, if they were put back.
        let kept =
            self.dir.list("").into_iter().filter(|name| name.starts_with(BEFORE_RESET) && name.ends_with(".toml"));
        let earlier: Vec<Records> = kept.filter_map(|name| self.dir.read(&name, versioned::read).ok()?).collect();
        let is_needed = |name: &str| earlier.iter().chain([records]).any(|records| records.place_of(name).is_some());
        let names = self.dir.list(REPLAYS);
        let spare = names.iter().rev().filter(|name| is_replay_name(name) && !is_needed(name));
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
