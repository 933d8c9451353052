//! Carrying out actions: moving between screens, and changing settings.

use super::replay::Replay;
use super::request::*;
use super::screens::{Boards, Entry, Purpose, Screen, Tab};
use super::{Action, FileRequest, Place, ReplayAction, Request, Start, Table, TableAction, Ui};
use crate::game::{Ending, Mode, Recording};
use crate::i18n::Message;
use crate::store::Config;

/// The celebration plays first, and a click meant for a tile cannot land on a button of the results.
const RESULTS_DELAY: u64 = 40;
const CELEBRATION: u64 = 75;

impl Ui {
    pub fn act(&mut self, action: Action) {
        let could_earn_a_record =
            |table: &Table| table.recording().is_in_progress() && !table.recording().help_used().demonstrated;
        let asks_first = match action {
            Action::Start(start) => start != Start::NextStage && self.new_game_would_discard_one(),
            Action::Table(TableAction::ShowMe) => {
                self.versus.is_none() && self.table.as_ref().is_some_and(could_earn_a_record)
            }
            _ => false,
        };
        if asks_first {
            self.push(Screen::Confirm(action));
        } else {
            self.carry_out(action);
        }
        self.settle();
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Back if matches!(self.top(), Screen::Results | Screen::Lobby | Screen::Standings) => {
                self.leave_table()
            }
            Action::Back if self.is_at_table() && self.versus.is_some() => self.push(Screen::Confirm(Action::MainMenu)),
            Action::Versus(action) => self.versus_action(action),
            Action::Table(_) if !self.is_board_live() => {}
            Action::Back => drop(self.pop()),
            Action::Open(place) => self.open(place),
            Action::Start(start) => self.start(start),
            Action::Continue => self.continue_game(),
            Action::Watch(Some((table, place))) => {
                if let Some(record) = self.progress.records.table.get(table).and_then(|table| table.best.get(place)) {
                    self.ask(Request::Files(FileRequest::LoadReplay(record.replay.clone())));
                }
            }
            Action::Watch(None) => self
                .table
                .as_ref()
                .map(|table| table.recording().clone())
                .into_iter()
                .for_each(|recording| self.watch(recording)),
            Action::Replay(action) => {
                if let Some(Screen::Replay(replay)) = self.screens.last_mut() {
                    match action {
                        ReplayAction::Pause => replay.paused ^= true,
                        ReplayAction::Speed(step) => replay.change_speed(step),
                        ReplayAction::Rewind => replay.rewind(&mut self.context),
                    }
                }
            }
            Action::Confirm => {
                if let Screen::Confirm(confirmed) = *self.top() {
                    self.pop();
                    self.carry_out(confirmed);
                }
            }
            Action::Submit => {
                if let Some(Screen::Entry(entry)) = self.is_typing().then(|| self.pop()).flatten() {
                    self.submit(entry);
                }
            }
            Action::Turn(number) => self.screens.last_mut().into_iter().for_each(|screen| screen.turn_to(number)),
            Action::Table(action) => self.table.iter_mut().for_each(|table| table.act(action, &mut self.context)),
            Action::ShowTab(tab) => {
                if let Some(Screen::Settings(shown)) = self.screens.last_mut() {
                    *shown = tab;
                }
            }
            Action::Adjust(setting, step) => self.change_settings(|config| setting.adjust(config, step)),
            Action::UseSkin(index) => {
                if let Some(name) = self.skin_list.get(index).map(|skin| skin.name.clone()) {
                    self.change_settings(|config| config.skin = name);
                }
            }
            Action::OpenFolder => self.ask(Request::Files(FileRequest::OpenFolder)),
            Action::MainMenu => self.leave_table(),
            Action::Quit => self.context.requests.push(Request::Quit),
        }
    }

    /// Goes back to the title screen, with the game saved, and says why.
    pub fn give_up(&mut self, title: Message, cause: Message) {
        self.leave_table();
        self.push(Screen::Alert(title, cause));
    }

    pub fn watch(&mut self, recording: Recording) {
        let replay = Replay::new(recording, &mut self.context);
        self.push(Screen::Replay(Box::new(replay)));
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.context.requests.push(request);
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.screens.push(screen);
        (self.controls.focused, self.controls.pressed) = (None, None);
    }

    /// The title and the game are never popped.
    pub(super) fn pop(&mut self) -> Option<Screen> {
        let screen = self.screens.pop_if(|screen| !matches!(screen, Screen::Title | Screen::Game))?;
        match screen {
            Screen::Skins { .. } => {
                self.skin_list.clear();
                self.ask(Request::Skins(SkinRequest::WatchList(false)));
            }
            Screen::Problems { .. } => self.problems.clear(),
            _ => {}
        }
        (self.controls.focused, self.controls.pressed) = (None, None);
        Some(screen)
    }

    fn open(&mut self, place: Place) {
        let screen = match place {
            Place::Timed => Screen::Boards(Boards { mode: Mode::TIMED, seed: None }),
            Place::Relaxed => Screen::Boards(Boards { mode: Mode::RELAXED, seed: None }),
            Place::Campaign | Place::Records => {
                self.ask(Request::Saves(SaveRequest::LoadRecords));
                self.ask(Request::Files(FileRequest::LoadLevels));
                if place == Place::Campaign { Screen::Levels { page: None } } else { Screen::Records { page: 0 } }
            }
            Place::Level(_) | Place::Arcade | Place::Daily => match self.briefing(place) {
                Some(screen) => screen,
                None => return,
            },
            Place::Help => Screen::Help { page: 0 },
            Place::Settings => Screen::Settings(Tab::Board),
            Place::Skins => {
                self.ask(Request::Skins(SkinRequest::WatchList(true)));
                Screen::Skins { page: 0 }
            }
            Place::Problems => Screen::Problems { page: 0 },
            Place::Versus => Screen::Versus,
            Place::AddressEntry => Screen::Entry(Entry::new(Purpose::Address, self.progress.address.clone())),
            Place::Pause if self.versus.is_some() || self.table.as_ref().is_none_or(Table::is_over) => return,
            Place::Pause => Screen::Pause,
            Place::SeedEntry => {
                let seed = if let Screen::Boards(boards) = self.top() {
                    boards.seed
                } else {
                    self.table.as_ref().map(|table| table.setup().seed)
                };
                Screen::Entry(Entry::new(Purpose::Seed, seed.map(|seed| seed.to_string()).unwrap_or_default()))
            }
            Place::NameEntry => Screen::Entry(Entry::new(Purpose::Name, self.context.config.name.clone())),
        };
        self.push(screen);
    }

    fn submit(&mut self, entry: Entry) {
        let text = entry.text.trim();
        match (entry.purpose, self.screens.last_mut()) {
            (Purpose::Seed, Some(Screen::Boards(boards))) => boards.seed = text.parse().ok(),
            (Purpose::Seed, _) => self.act(Action::Start(Start::Another(text.parse().ok()))),
            _ if text.is_empty() => {}
            (Purpose::Address, _) => {
                self.progress.address = text.into();
                self.ask(Request::Saves(SaveRequest::RememberAddress(text.into())));
                self.join(text, &self.context.config.name.clone());
            }
            (Purpose::Name, top) => {
                let is_signing_a_record = matches!(top, Some(Screen::Results));
                if let Some(replay) = self.progress.latest.clone().filter(|_| is_signing_a_record) {
                    self.ask(Request::Saves(SaveRequest::Rename { replay, name: text.into() }));
                }
                self.change_settings(|config| config.name = text.into());
            }
        }
    }

    /// A change made in the window, which is also written to config.toml.
    fn change_settings(&mut self, change: impl FnOnce(&mut Config)) {
        let before = Box::new(self.context.config.clone());
        self.reconfigure(change);
        self.ask(Request::SaveConfig(Box::new(ConfigChange { before: *before, after: self.context.config.clone() })));
    }

    pub(super) fn reconfigure(&mut self, change: impl FnOnce(&mut Config)) {
        let old_skin = self.context.config.skin.clone();
        change(&mut self.context.config);
        self.context.language = self.context.config.language();
        if self.context.config.skin != old_skin {
            self.ask(Request::Skins(SkinRequest::Use(self.context.config.skin.clone())));
        }
    }

    pub(super) fn leave_table(&mut self) {
        self.leave_room();
        self.clear_table();
    }

    /// Back to the title screen, but still in the room if there is one.
    pub(super) fn clear_table(&mut self) {
        self.put_game_away();
        self.screens.truncate(1);
        self.context.clear_toast();
        (self.logged_layout, self.logged_paused) = (None, false);
        (self.controls.focused, self.controls.pressed) = (None, None);
    }

    /// Whatever follows by itself from the present state.
    pub(super) fn settle(&mut self) {
        self.settle_race();
        match (self.screens.last(), &mut self.table) {
            (Some(Screen::Game), Some(table)) if self.versus.is_none() => {
                table.update(&mut self.context);
                let delay = if table.round().ending() == Some(Ending::Won) { CELEBRATION } else { RESULTS_DELAY };
                if table.ended_at().is_some_and(|ended| self.context.now >= ended + delay) {
                    self.push(Screen::Results);
                }
            }
            (Some(Screen::Boards(_)), _) => self.ratings.ask_for(&mut self.context),
            (Some(Screen::Dealing { job_handle, .. }), _) if job_handle.answer().is_some() => self.finish_dealing(),
            (Some(Screen::Title), _) if !self.problems.is_empty() => self.open(Place::Problems),
            (Some(Screen::Problems { .. }), _) if self.problems.is_empty() => drop(self.pop()),
            _ => {}
        }
        self.keep_game(!self.is_at_table());
        self.log_changes();
    }
}
