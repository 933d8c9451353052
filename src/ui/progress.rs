//! The interface's side of never losing anything: saving as the game goes, recording its end, and continuing it.

use super::request::*;
use super::screens::Screen;
use super::{FileRequest, Table, Ui};
use crate::game::{FinishedGame, Records, Save, TICKS_PER_SECOND};
use crate::store::{Level, Slot, replay_name};

/// The most that a crash can lose.
const SAVE_INTERVAL: u64 = 2 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub struct Progress {
    pub records: Records,
    pub levels: Vec<Level>,
    /// Games that are saved and not at the table. Continue takes the last.
    pub saves: Vec<(Slot, Save)>,
    /// The replay of the game that ended last, whose record is highlighted.
    pub latest: Option<String>,
    /// The host that was joined last.
    pub address: String,
    /// Of the game at the table.
    pub keeping: Option<Keeping>,
}

pub struct Keeping {
    pub slot: Slot,
    /// When it was last saved, and its clock and commands then.
    saved: Option<(u64, (u32, usize))>,
}

impl Keeping {
    pub fn new(slot: Slot) -> Keeping {
        Keeping { slot, saved: None }
    }
}

impl Ui {
    /// Saves the game if it has changed, either `at_once` or when it is due. Records it if it has finished.
    pub(super) fn keep_game(&mut self, at_once: bool) {
        let (Some(table), Some(keeping)) = (&self.table, &mut self.progress.keeping) else { return };
        let (now, state) = (self.context.now, (table.round().ticks(), table.round().log().len()));
        let request = if table.recording().is_finished() {
            let replay = replay_name(self.context.wall_clock, self.context.random.bits() as u32);
            let (name, date) = (self.context.config.name.clone(), self.context.wall_clock.date());
            let request = SaveRequest::Finish(
                keeping.slot,
                Box::new(FinishedGame { recording: table.recording().clone(), name, date, replay: replay.clone() }),
            );
            (self.progress.latest, self.progress.keeping) = (Some(replay), None);
            request
        } else if keeping.saved.is_none_or(|(when, saved)| saved != state && (at_once || now >= when + SAVE_INTERVAL)) {
            keeping.saved = Some((now, state));
            SaveRequest::SaveGame(keeping.slot, std::sync::Arc::new(table.to_save()))
        } else {
            return;
        };
        self.ask(Request::Saves(request));
    }

    /// Gets up from the table. An unfinished game stays on offer.
    pub(super) fn put_game_away(&mut self) {
        // Even if unchanged: another copy of the program may have saved over it.
        self.progress.keeping.iter_mut().for_each(|keeping| keeping.saved = None);
        self.keep_game(true);
        if let (Some(table), Some(keeping)) = (self.table.take(), self.progress.keeping.take()) {
            let place = if keeping.slot == Slot::Menu { self.progress.saves.len() } else { 0 };
            self.progress.saves.insert(place, (keeping.slot, table.to_save()));
        }
    }

    /// Where a new game would be saved.
    pub(super) fn slot_for_new_game(&self) -> Slot {
        self.table.as_ref().map_or(Slot::Menu, |_| self.table_slot)
    }

    pub(super) fn new_game_would_discard_one(&self) -> bool {
        let is_at_stake =
            |(slot, save): &(Slot, Save)| *slot == self.slot_for_new_game() && save.recording.is_in_progress();
        self.table.as_ref().is_some_and(|table| table.recording().is_in_progress())
            || self.progress.saves.iter().any(is_at_stake)
    }

    /// Sits the player down at a game, which from now on is saved in `slot`.
    pub fn start_game(&mut self, save: Save, slot: Slot) {
        self.leave_table();
        self.progress.saves.retain(|(other, _)| *other != slot);
        (self.progress.keeping, self.table_slot) = (Some(Keeping::new(slot)), slot);
        self.table = Some(Table::new(save, &mut self.context));
        self.push(Screen::Game);
    }

    pub(super) fn continue_game(&mut self) {
        if let Some((slot, save)) = self.progress.saves.pop() {
            self.ask(Request::Saves(SaveRequest::LoadRecords));
            self.ask(Request::Files(FileRequest::LoadLevels));
            self.start_game(save, slot);
            self.pause();
        }
    }
}
