//! Carrying out actions: moving between screens, starting games and changing settings.

use super::screens::{Boards, Entry, Purpose, Screen, Tab};
use super::{Action, FileRequest, Place, Request, Setup, Start, Table, Ui};
use crate::game::{Answer, Ending, Job, PRESETS, Round};
use crate::rules::{Board, Pair};
use crate::store::{Config, explain_deal_error};

/// The celebration plays first, and a click meant for a tile cannot land on a button of the results.
const RESULTS_DELAY: u64 = 40;
const CELEBRATION: u64 = 75;

impl Ui {
    pub fn act(&mut self, action: Action) {
        let discards_game = matches!(action, Action::Start(_) | Action::MainMenu | Action::Quit);
        if discards_game && self.table.as_ref().is_some_and(Table::is_in_progress) {
            self.push(Screen::Confirm(action));
        } else {
            self.carry_out(action);
        }
        self.settle();
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Back if matches!(self.top(), Screen::Results) => self.leave_table(),
            Action::Back => drop(self.pop()),
            Action::Open(place) => self.open(place),
            Action::Start(start) => self.start(start),
            Action::Confirm => {
                if let Some(Screen::Confirm(confirmed)) = self.pop() {
                    self.carry_out(confirmed);
                }
            }
            Action::Submit => {
                if let Some(Screen::Entry(entry)) = self.pop() {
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
            Action::OpenFolder => self.ask(FileRequest::OpenFolder),
            Action::MainMenu => self.leave_table(),
            Action::Quit => self.context.requests.push(Request::Quit),
        }
    }

    fn ask(&mut self, request: FileRequest) {
        self.context.requests.push(Request::Files(request));
    }

    fn push(&mut self, screen: Screen) {
        self.screens.push(screen);
        (self.controls.focused, self.controls.pressed) = (None, None);
    }

    /// The title and the game are never popped.
    fn pop(&mut self) -> Option<Screen> {
        let screen = self.screens.pop_if(|screen| !matches!(screen, Screen::Title | Screen::Game))?;
        match screen {
            Screen::Skins { .. } => {
                self.skin_list.clear();
                self.ask(FileRequest::WatchSkinList(false));
            }
            Screen::Problems { .. } => self.problems.clear(),
            _ => {}
        }
        (self.controls.focused, self.controls.pressed) = (None, None);
        Some(screen)
    }

    fn open(&mut self, place: Place) {
        let screen = match place {
            Place::Boards => Screen::Boards(Boards::new(&mut self.context)),
            Place::Help => Screen::Help { page: 0 },
            Place::Settings => Screen::Settings(Tab::Board),
            Place::Skins => {
                self.ask(FileRequest::WatchSkinList(true));
                Screen::Skins { page: 0 }
            }
            Place::Problems => Screen::Problems { page: 0 },
            Place::Pause if self.table.as_ref().is_none_or(Table::is_over) => return,
            Place::Pause => Screen::Pause,
            Place::SeedEntry => {
                let seed = if let Screen::Boards(boards) = self.top() {
                    boards.seed
                } else {
                    self.table.as_ref().map(|table| table.setup.seed)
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
            (Purpose::Name, _) if text.is_empty() => {}
            (Purpose::Name, _) => self.change_settings(|config| config.name = text.into()),
        }
    }

    /// A change made in the window, which is also written to config.toml.
    fn change_settings(&mut self, change: impl FnOnce(&mut Config)) {
        let before = Box::new(self.context.config.clone());
        self.reconfigure(change);
        self.ask(FileRequest::SaveConfig { before, after: Box::new(self.context.config.clone()) });
    }

    pub(super) fn reconfigure(&mut self, change: impl FnOnce(&mut Config)) {
        let old_skin = self.context.config.skin.clone();
        change(&mut self.context.config);
        self.context.language = self.context.config.language();
        if self.context.config.skin != old_skin {
            self.ask(FileRequest::UseSkin(self.context.config.skin.clone()));
        }
    }

    fn start(&mut self, start: Start) {
        let typed_seed = if let Screen::Boards(boards) = self.top() { boards.seed } else { None };
        let seed = typed_seed.unwrap_or_else(|| self.context.new_seed());
        let config = &self.context.config;
        let setup = match (start, &self.table) {
            (Start::Preset(index), _) => Setup::of(PRESETS[index].recipe(config.around_edge), seed),
            (Start::Another(typed), Some(table)) if table.setup.follows_config => {
                Setup::custom(config, typed.unwrap_or(seed))
            }
            (Start::Another(typed), Some(table)) if table.setup.shown_seed().is_some() => {
                Setup { seed: typed.unwrap_or(seed), ..table.setup.clone() }
            }
            (Start::Another(_) | Start::Restart, Some(table)) => {
                return self.begin(
                    table.setup.clone(),
                    table.round().dealt().clone(),
                    table.guide().opening_solution(),
                );
            }
            _ => Setup::custom(config, seed),
        };
        let thought = self.context.think(Job::Deal { recipe: setup.recipe.clone(), seed: setup.seed });
        self.push(Screen::Dealing { setup: Box::new(setup), since: self.context.now, thought });
    }

    /// Sits the player down at a dealt board.
    pub fn begin(&mut self, setup: Setup, board: Board, solution: Option<Vec<Pair>>) {
        self.leave_table();
        let round = Round::new(board, setup.terms(&self.context.config));
        self.table = Some(Table::new(setup, round, solution, &mut self.context));
        self.push(Screen::Game);
        self.settle();
    }

    fn leave_table(&mut self) {
        self.screens.truncate(1);
        self.context.hush();
        (self.table, self.logged_layout, self.logged_paused) = (None, None, false);
        (self.controls.focused, self.controls.pressed) = (None, None);
    }

    /// Whatever follows by itself from the present state.
    pub(super) fn settle(&mut self) {
        match (self.screens.last(), &mut self.table) {
            (Some(Screen::Game), Some(table)) => {
                table.update(&mut self.context);
                let delay = if table.round().ending() == Some(Ending::Won) { CELEBRATION } else { RESULTS_DELAY };
                if table.ended_at().is_some_and(|ended| self.context.now >= ended + delay) {
                    self.push(Screen::Results);
                }
            }
            (Some(Screen::Dealing { thought, .. }), _) if thought.answer().is_some() => self.finish_dealing(),
            (Some(Screen::Title), _) if !self.problems.is_empty() => self.open(Place::Problems),
            (Some(Screen::Problems { .. }), _) if self.problems.is_empty() => drop(self.pop()),
            _ => {}
        }
        self.log_changes();
    }

    fn finish_dealing(&mut self) {
        let Some(Screen::Dealing { setup, thought, .. }) = self.pop() else { return };
        match thought.answer() {
            Some(Answer::Dealt(Ok(deal))) => self.begin(*setup, deal.board.clone(), Some(deal.solution.clone())),
            Some(Answer::Dealt(Err(error))) => self.context.say(explain_deal_error(*error)),
            _ => {}
        }
    }
}
