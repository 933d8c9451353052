//! What every screen can read, and its way out to the world.

use super::attention::Attention;
use super::request::{ConfigChange, Request, SaveRequest, SkinRequest};
use super::viewport::Viewport;
use crate::assets::{Effect, Skin};
use crate::game::{Job, Journey, Note, Records, Save, TICKS_PER_SECOND, short_seed};
use crate::game::{JobHandle, Task};
use crate::gfx::Point;
use crate::gfx::font::{self, Typeface};
use crate::i18n::{Language, Message};
use crate::session::SessionRequest;
use crate::solve::Random;
use crate::store::{Config, Drawing, Level, Problem, Slot};
use chrono::NaiveDateTime;
use std::rc::Rc;
use std::sync::Arc;

pub const SHORTEST_TOAST_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

/// The latest that is known of the player's files.
#[derive(Default)]
pub struct PlayerData {
    pub records: Records,
    /// Whether the records hold something that could not be written yet.
    pub has_unsaved_records: bool,
    pub levels: Vec<Level>,
    pub race_maps: Vec<Level>,
    /// What was last in the editor.
    pub drawing: Option<Box<Drawing>>,
    /// The unfinished games. The latest comes last, and is the one that Continue takes.
    pub saves: Vec<(Slot, Arc<Save>)>,
    /// The replay of the game that ended last, whose record is highlighted.
    pub latest_replay: Option<String>,
    /// The host that was joined last.
    pub address: String,
    /// What the player has been taught: the lesson, and each slide by its name.
    pub learned: Vec<String>,
    /// The faults in files that the player has not yet been shown.
    pub problems: Vec<Problem>,
}

impl PlayerData {
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.id == id)
    }

    pub fn own_levels(&self) -> Vec<&Level> {
        self.levels.iter().filter(|level| level.stop().is_none()).collect()
    }

    /// Until the levels have been read, all are taken to be sound.
    pub fn journey(&self) -> Journey<'_> {
        self.records.journey(|id| self.levels.is_empty() || self.level(id).is_some_and(|level| level.file.is_ok()))
    }

    pub fn save_in(&self, slot: Slot) -> Option<&Arc<Save>> {
        self.saves.iter().find(|(held, _)| *held == slot).map(|(_, save)| save)
    }
}

/// The world as a screen sees it. A screen changes nothing outside itself except through this.
pub struct Context {
    pub config: Config,
    pub skin: Rc<Skin>,
    pub player: PlayerData,
    pub viewport: Viewport,
    pub is_full_screen: bool,
    /// Where the mouse is, in window pixels.
    pub pointer: Option<Point>,
    /// Ticks since the start. Unlike a round's clock, this never stops.
    pub now: u64,
    pub attention: Attention,
    /// The local date and time.
    pub wall_clock: NaiveDateTime,
    /// The source of seeds. Animations have a stream of their own.
    pub random: Random,
    pub debug: bool,
    requests: Vec<Request>,
    /// A passing line of text, and the tick at which it goes.
    toast: Option<(Message, u64)>,
}

impl Context {
    pub fn new(config: Config, skin: Skin, size: Point, seed: u64, debug: bool) -> Context {
        Context {
            config,
            skin: Rc::new(skin),
            player: PlayerData::default(),
            viewport: Viewport::new(size),
            is_full_screen: false,
            pointer: None,
            now: 0,
            attention: Attention::default(),
            wall_clock: NaiveDateTime::default(),
            random: Random::new(seed),
            debug,
            requests: Vec::new(),
            toast: None,
        }
    }

    pub fn language(&self) -> Language {
        self.config.language()
    }

    /// The step that the menus' gentle motions have reached. With reduced motion they stay at the first.
    pub fn beat(&self) -> u64 {
        if self.config.reduced_motion { 0 } else { self.attention.beat() }
    }

    pub fn new_seed(&mut self) -> u64 {
        short_seed(&mut self.random)
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn sound(&mut self, effect: Effect) {
        self.ask(Request::Sound(effect, 0));
    }

    pub fn log(&mut self, line: String) {
        if self.debug {
            self.ask(Request::Log(line));
        }
    }

    pub fn spawn_job(&mut self, job: Job) -> JobHandle {
        let (task, handle) = Task::new(job);
        self.ask(Request::Job(task));
        handle
    }

    /// Passes on what a session asks for, and keeps the list of unfinished games in step with it.
    pub fn forward(&mut self, requests: Vec<SessionRequest>) {
        for request in requests {
            let saves = &mut self.player.saves;
            self.requests.push(match request {
                SessionRequest::Job(task) => Request::Job(task),
                SessionRequest::Net(request) => Request::Net(request),
                SessionRequest::Save(slot, save) => {
                    saves.retain(|(other, _)| *other != slot);
                    // A game from the `play` command never takes Continue from one that the menus started.
                    saves.insert(if slot == Slot::Command { 0 } else { saves.len() }, (slot, save.clone()));
                    Request::Saves(SaveRequest::SaveGame(slot, save))
                }
                SessionRequest::Note(note) => {
                    self.player.records.note(&note);
                    Request::Saves(SaveRequest::Note(note))
                }
                SessionRequest::Finish(slot, game) => {
                    saves.retain(|(other, _)| *other != slot);
                    self.player.latest_replay = Some(game.replay.clone());
                    Request::Saves(SaveRequest::Finish(slot, game))
                }
            });
        }
    }

    pub fn note(&mut self, note: Note) {
        self.forward(vec![SessionRequest::Note(note)]);
    }

    /// Makes a change to the settings, and writes it to config.toml.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Config)) {
        let mut changed = ConfigChange { before: self.config.clone(), after: self.config.clone() };
        change(&mut changed.after);
        self.adopt_settings(&changed);
        self.ask(Request::SaveConfig(Box::new(changed)));
    }

    pub(super) fn adopt_settings(&mut self, change: &ConfigChange) {
        let old_skin = self.config.skin.clone();
        self.config.adopt_changes(&change.before, &change.after);
        if self.config.skin != old_skin {
            self.ask(Request::Skins(SkinRequest::Use(self.config.skin.clone())));
        }
    }

    pub fn has_learned(&self, topic: &str) -> bool {
        self.player.learned.iter().any(|known| known == topic)
    }

    /// Notes that something has been taught, so that it is not taught again.
    pub fn learn(&mut self, topic: &str) {
        if !self.has_learned(topic) {
            self.player.learned.push(topic.into());
            self.ask(Request::Saves(SaveRequest::RememberLearned(topic.into())));
        }
    }

    /// Shows a line of text for a moment, or for longer if there is more to read.
    pub fn say(&mut self, message: Message) {
        let reading_ticks = font::width(&message.to_text(self.language()), Typeface::Text) as u64 * 2 / 3;
        self.toast = Some((message, self.now + SHORTEST_TOAST_TICKS.max(reading_ticks)));
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    pub fn toast(&self) -> Option<&Message> {
        self.toast.as_ref().filter(|(_, until)| self.now < *until).map(|(message, _)| message)
    }

    pub(super) fn toast_ticks_left(&self) -> Option<u64> {
        self.toast.as_ref().and_then(|(_, until)| until.checked_sub(self.now)).filter(|&left| left > 0)
    }
}
