//! Writes saves and records. Nothing slow shares its thread, so nothing can delay a save.

use super::{Replies, Service, report};
use crate::game::FinishedGame;
use crate::store::{Home, SaveStore, Slot, WindowState};
use crate::ui::{Reply, SaveRequest};
use std::time::Duration;

pub struct Saver {
    store: SaveStore,
    is_game_saved: bool,
}

impl Saver {
    pub fn new(home: &Home) -> Saver {
        Saver { store: SaveStore::new(home), is_game_saved: true }
    }

    /// Reads what the title screen shows, which is the games to continue and the records.
    pub fn load(&mut self, reply: Replies) -> WindowState {
        self.store.sweep();
        let saves =
            [Slot::Command, Slot::Menu].into_iter().filter_map(|slot| Some((slot, self.store.load_game(slot)?.into())));
        reply(Reply::Saves(saves.collect()));
        reply(Reply::Records(Box::new(self.store.records())));
        let state = self.store.window_state();
        reply(Reply::Address(state.address.clone().unwrap_or_default()));
        report(self.store.take_problems(), reply);
        state
    }

    /// Shows a game among the records without storing it.
    pub fn pretend_to_finish(&mut self, game: &FinishedGame, reply: Replies) {
        let mut records = self.store.records();
        records.add(game);
        reply(Reply::Records(Box::new(records)));
    }
}

impl Service for Saver {
    type Request = SaveRequest;

    const POLL_INTERVAL: Option<Duration> = Some(Duration::from_secs(5));

    fn handle(&mut self, request: SaveRequest, reply: Replies) {
        let store = &mut self.store;
        match request {
            SaveRequest::SaveGame(slot, save) => {
                // If saving panics, this stays false.
                self.is_game_saved = false;
                self.is_game_saved = store.save_game(slot, &save);
            }
            SaveRequest::Finish(slot, game) => reply(Reply::Records(Box::new(store.finish(slot, *game)))),
            SaveRequest::Rename { replay, name } => reply(Reply::Records(Box::new(store.rename(replay, name)))),
            SaveRequest::LoadRecords => reply(Reply::Records(Box::new(store.records()))),
            SaveRequest::RememberPlace(place) => store.change_window_state(|state| state.place = place),
            SaveRequest::ConfirmSaved(answer) => drop(answer.send(self.is_game_saved && !store.has_unsaved_records())),
            SaveRequest::RememberAddress(address) => store.change_window_state(|state| state.address = Some(address)),
        }
        report(store.take_problems(), reply);
    }

    /// Tries again to write the records that could not be written before.
    fn poll(&mut self, reply: Replies) {
        self.store.retry_unsaved();
        report(self.store.take_problems(), reply);
    }
}
