//! Writes saves, records and what is drawn in the editor. Nothing slow shares its thread, so nothing can delay a save.

use super::{Replies, Service, report};
use crate::game::{FinishedGame, Records};
use crate::i18n::text;
use crate::store::{Home, SaveStore, WindowState, save_level};
use crate::ui::{Reply, SaveRequest};
use std::time::Duration;

pub struct Saver {
    home: Home,
    store: SaveStore,
    is_game_saved: bool,
}

impl Saver {
    pub fn new(home: &Home) -> Saver {
        Saver { home: home.clone(), store: SaveStore::new(home), is_game_saved: true }
    }

    /// Reads what the title screen shows, which is the games to continue and the records.
    pub fn load(&mut self, reply: Replies) -> WindowState {
        self.store.sweep();
        let saves = self.store.load_games().into_iter().map(|(slot, save)| (slot, save.into()));
        reply(Reply::Saves(saves.collect()));
        let records = self.store.records();
        self.send(records, reply);
        reply(Reply::Drawing(self.store.drawing().map(Box::new)));
        let state = self.store.window_state();
        reply(Reply::Address(state.address.clone().unwrap_or_default()));
        reply(Reply::Learned(state.learned.clone()));
        report(self.store.take_problems(), reply);
        state
    }

    /// Shows a game among the records without storing it.
    pub fn pretend_to_finish(&mut self, game: &FinishedGame, reply: Replies) {
        let mut records = self.store.records();
        records.add(game);
        self.send(records, reply);
    }

    fn send(&self, records: Records, reply: Replies) {
        reply(Reply::Records { records: Box::new(records), are_saved: !self.store.has_unsaved_records() });
    }
}

impl Service for Saver {
    type Request = SaveRequest;

    const POLL_INTERVAL: Option<Duration> = Some(Duration::from_secs(5));

    fn handle(&mut self, request: SaveRequest, reply: Replies) {
        let store = &mut self.store;
        let records = match request {
            SaveRequest::Finish(slot, game) => Some(store.finish(slot, *game)),
            SaveRequest::Rename { replay, name } => Some(store.rename(replay, name)),
            SaveRequest::Note(note) => Some(store.add_note(note)),
            SaveRequest::LoadRecords => Some(store.records()),
            SaveRequest::Reset(reset) => {
                let kept = store.reset(reset).map(|file| text!("records-were-reset", file));
                reply(Reply::Notice(kept.unwrap_or_else(|problem| problem.in_brief())));
                Some(store.records())
            }
            SaveRequest::SaveGame(slot, save) => {
                // If saving panics, this stays false.
                self.is_game_saved = false;
                self.is_game_saved = store.save_game(slot, &save);
                None
            }
            SaveRequest::KeepDrawing(drawing) => {
                store.keep_drawing(&drawing);
                None
            }
            SaveRequest::SaveLevel(drawing, if_taken) => {
                reply(Reply::LevelSaved(save_level(&self.home, &drawing, if_taken)));
                None
            }
            SaveRequest::RememberPlace(place) => {
                store.change_window_state(|state| state.place = place);
                None
            }
            SaveRequest::RememberAddress(address) => {
                store.change_window_state(|state| state.address = Some(address));
                None
            }
            SaveRequest::RememberLearned(topic) => {
                store.change_window_state(|state| state.learned.push(topic));
                None
            }
            SaveRequest::ConfirmSaved(answer) => {
                let _ = answer.send(self.is_game_saved && !store.has_unsaved_records());
                None
            }
        };
        if let Some(records) = records {
            self.send(records, reply);
        }
        report(self.store.take_problems(), reply);
    }

    /// Tries again to write the records that could not be written before.
    fn poll(&mut self, reply: Replies) {
        if self.store.has_unsaved_records() {
            self.handle(SaveRequest::LoadRecords, reply);
        }
    }
}
