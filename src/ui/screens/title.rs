//! The title screen, which is always at the bottom of the stack, and the two menus of cards that it leads to.

pub mod calendar;
pub mod grades;
pub mod lesson;
mod pasted;
pub mod presets;
pub mod resume;
pub mod versus;

use super::briefing::Briefing;
use super::editor::Editor;
use super::help::Help;
use super::journey::WorldMap;
use super::new_game::NewGame;
use super::problems::Problems;
use super::records::RecordsScreen;
use super::settings::Settings;
use super::settings::new_skin::NewSkin;
use super::settings::skins::Skins;
use crate::game::{Boards, Mode, Recording, Setup};
use crate::store::Slot;
use crate::ui::action::AnyAction;
use crate::ui::cards::{Card, card_grid, card_menu};
use crate::ui::motion::{bounce, progress};
use crate::ui::screens::prelude::*;
use calendar::Calendar;
use grades::Grades;
use lesson::Lesson;
use presets::{Presets, Ratings};
use resume::Resume;
use std::rc::Rc;
use versus::VersusMenu;

const LOGO_TICKS: u64 = 28;

#[derive(Default)]
pub struct Title {
    menu: Menu,
    /// Kept here so that the presets are rated once, and not at each visit.
    ratings: Rc<Ratings>,
    /// A paste that a text field above has asked for is no share code.
    wants_paste: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Menu {
    #[default]
    Main,
    Modes,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Menu),
    /// Continues the latest game.
    Continue,
    ContinueMode(&'static Mode),
    /// Plays the board of config.toml.
    Play,
    /// Opens a mode, by way of its unfinished game if it has one.
    Mode(&'static Mode),
    NewInMode(&'static Mode),
    Versus,
    /// Plays the share code that is on the clipboard.
    Paste,
    Editor,
    Records,
    Skins,
    Settings,
    Help,
    Lesson,
    OpenFolder,
    Quit,
}

impl Screen for Title {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        match self.menu {
            Menu::Main => main_menu(page, context),
            Menu::Modes => {
                let modes = Mode::ALL.iter().filter(|mode| mode.boards != Boards::Levels);
                let paste =
                    Card(Badge::Share, hues::GREEN, [text!("share-code"), text!("paste-summary")], Action::Paste);
                card_menu(page, text!("modes"), modes.map(|mode| mode_card(mode)).chain([paste]).collect(), context);
            }
            Menu::More => card_menu(page, text!("more"), more_cards(), context),
        }
        page.shortcut(Meaning::Help, Action::Help);
        page.shortcut(Meaning::Paste, Action::Paste);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue => continue_game(context.player.saves.last().map(|(slot, _)| *slot), context),
            Action::ContinueMode(mode) => continue_game(Some(Slot::Mode(mode)), context),
            Action::Open(menu) => Transition::push(Title { menu, ratings: self.ratings.clone(), wants_paste: false }),
            Action::Play if is_a_newcomer(context) => self.act(Action::Lesson, context),
            Action::Play => NewGame::configured(context).start(context),
            Action::Lesson => Transition::push(Lesson::new(context)),
            Action::Mode(mode) => {
                match context.player.save_in(Slot::Mode(mode)).filter(|save| save.recording.is_in_progress()) {
                    Some(save) => {
                        let [go_on, choose_another] =
                            [Action::ContinueMode(mode), Action::NewInMode(mode)].map(AnyAction::new);
                        Transition::push(Resume { save: save.clone(), go_on, choose_another })
                    }
                    None => self.open_mode(mode, context),
                }
            }
            Action::NewInMode(mode) => self.open_mode(mode, context),
            Action::Versus => Transition::push(VersusMenu),
            Action::Paste => {
                self.wants_paste = true;
                context.ask(Request::Paste);
                Transition::Stay
            }
            Action::Editor => Transition::push(Editor::resume(context)),
            Action::Records => Transition::push(RecordsScreen::default()),
            Action::Skins => Transition::push(Skins::default()),
            Action::Settings => Transition::push(Settings::default()),
            Action::Help => Transition::push(Help::default()),
            Action::OpenFolder => {
                context.ask(Request::Files(FileRequest::OpenFolder));
                Transition::Stay
            }
            Action::Quit => {
                context.ask(Request::Quit);
                Transition::Stay
            }
        }
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        if self.menu == Menu::Main { Transition::Stay } else { Transition::Pop }
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        match reply {
            Reply::Pasted(text) if self.wants_paste => {
                self.wants_paste = false;
                pasted::play(text, context)
            }
            _ => Transition::Stay,
        }
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        (is_on_top && context.now < LOGO_TICKS).then_some(1)
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        self.wants_paste &= is_on_top;
        if is_on_top && !context.player.problems.is_empty() {
            Transition::push(Problems::default())
        } else if is_on_top && context.now >= LOGO_TICKS {
            NewSkin::open_if_due(context)
        } else {
            Transition::Stay
        }
    }
}

impl Title {
    fn open_mode(&self, mode: &'static Mode, context: &mut Context) -> Transition {
        let setup = match mode.boards {
            Boards::Presets => return Transition::push(Presets::new(mode, self.ratings.clone())),
            Boards::Levels => return Transition::push(WorldMap::at(context.player.journey().furthest)),
            Boards::Daily => return Transition::push(Calendar::new(mode)),
            Boards::Puzzles => return Transition::push(Grades),
            Boards::Stages { .. } => Setup::staged(mode, context.new_seed()),
        };
        setup.map_or(Transition::Stay, |setup| Transition::push(Briefing { setup, level: None }))
    }
}

fn is_a_newcomer(context: &Context) -> bool {
    !context.has_learned(lesson::TOPIC) && context.player.records.totals.games == 0 && context.player.saves.is_empty()
}

fn mode_card(mode: &'static Mode) -> Card<Action> {
    let (badge, colour) = emblem_look(mode.emblem);
    Card(badge, colour, [(mode.title)(), (mode.summary)()], Action::Mode(mode))
}

fn more_cards() -> Vec<Card<Action>> {
    vec![
        Card(Badge::Records, hues::ORANGE, [text!("records"), text!("records-summary")], Action::Records),
        Card(Badge::Editor, hues::TEAL, [text!("editor"), text!("editor-summary")], Action::Editor),
        Card(Badge::Skins, hues::VIOLET, [text!("skins"), text!("skins-summary")], Action::Skins),
        Card(Badge::Settings, hues::BLUE, [text!("settings"), text!("settings-summary")], Action::Settings),
        Card(Badge::Help, hues::GREEN, [text!("how-to-play"), text!("help-summary")], Action::Help),
        Card(Badge::Lesson, hues::TEAL, [text!("lesson"), text!("lesson-summary")], Action::Lesson),
        Card(Badge::Folder, hues::SLATE, [text!("game-folder"), text!("folder-summary")], Action::OpenFolder),
        Card(Badge::Quit, hues::RED, [text!("quit"), text!("quit-summary")], Action::Quit),
    ]
}

fn main_menu(page: &mut Page, context: &Context) {
    let (is_narrow, latest) = (page.is_narrow(), context.player.saves.last().map(|(_, save)| &save.recording));
    let mut body = page.bounds().centred(if is_narrow { 320 } else { 484 }, if is_narrow { 490 } else { 312 });
    let fall = if context.config.reduced_motion { 1.0 } else { progress(context.now, 0, LOGO_TICKS) };
    let logo = body.cut_top(112);
    page.art(logo.moved(0, -(bounce(fall) * logo.bottom() as f32) as i32), Art::Logo);
    // These four keep their places, whether or not there is a game to continue.
    let cards = vec![
        mode_card(Mode::CAMPAIGN),
        Card(Badge::Modes, hues::BLUE, [text!("modes"), text!("modes-summary")], Action::Open(Menu::Modes)),
        Card(Badge::Versus, hues::RED, [text!("versus"), text!("versus-summary")], Action::Versus),
        Card(Badge::More, hues::VIOLET, [text!("more"), text!("more-summary")], Action::Open(Menu::More)),
    ];
    let lower = body.cut_bottom(if is_narrow { 212 } else { 108 });
    body.cut_bottom(10);
    let play = text!("play-summary", rows = context.config.rows, cols = context.config.cols);
    let mut first = body.cut_bottom(if is_narrow && latest.is_some() { 110 } else { 56 });
    let perch = Rect::new(first.right() - 60, first.y - 60, 64, 64);
    page.art(if is_narrow || latest.is_some() { perch } else { perch.moved(-12, 56) }, mascot::idling(context));
    if let Some(Recording { setup, round, .. }) = latest {
        let places: Vec<Rect> = if is_narrow { first.grid(1, 2, GAP) } else { first.grid(2, 1, GAP) }.collect();
        let summary = Message::list([(setup.mode.title)(), text!("pairs-count", count = round.board().pairs_left())]);
        page.card(places[0], Badge::Continue, [text!("continue"), summary], Action::Continue).primary();
        page.card(places[1], Badge::Play, [text!("play"), play], Action::Play).coloured(hues::ORANGE);
    } else {
        let summary = if is_a_newcomer(context) { text!("play-first-summary") } else { play };
        first = first.centred(320, first.h);
        page.card(first, Badge::Play, [text!("play"), summary], Action::Play).primary();
    }
    card_grid(page, lower, cards);
}

fn continue_game(slot: Option<Slot>, context: &Context) -> Transition {
    match slot.and_then(|slot| Some((slot, context.player.save_in(slot)?))) {
        Some((slot, save)) => Transition::Play { save: Box::new((**save).clone()), slot, is_paused: true },
        None => Transition::Stay,
    }
}
