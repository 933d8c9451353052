//! The title screen, which is always at the bottom of the stack.

pub mod presets;
pub mod resume;
pub mod versus;

use super::briefing::Briefing;
use super::help::Help;
use super::levels::Levels;
use super::new_game::NewGame;
use super::problems::Problems;
use super::records::RecordsScreen;
use super::settings::Settings;
use super::settings::skins::Skins;
use crate::game::{Boards, Mode, Setup};
use crate::store::Slot;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;
use presets::{Presets, Ratings};
use resume::Resume;
use std::rc::Rc;
use versus::VersusMenu;

#[derive(Default)]
pub struct Title {
    /// Kept here so that the presets are rated once, and not at each visit.
    ratings: Rc<Ratings>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Continues the latest game.
    Continue,
    ContinueMode(&'static Mode),
    /// Plays the board of config.toml.
    Play,
    /// Opens a mode, by way of its unfinished game if it has one.
    Mode(&'static Mode),
    NewInMode(&'static Mode),
    Versus,
    Records,
    Skins,
    Settings,
    Help,
    OpenFolder,
    Quit,
}

impl Screen for Title {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let modes = Mode::ALL.iter().map(|&mode| ((mode.title)(), emblem_icon(mode.emblem), Action::Mode(mode)));
        let modes: Vec<_> = modes.chain([(text!("versus"), Icon::Shuffle, Action::Versus)]).collect();
        let mode_rows = modes.len().div_ceil(3) as i32;
        let mut body = page.bounds().centred(348, 226 + 32 * mode_rows);
        page.art(body.cut_top(104), Art::Logo);
        body.cut_top(14);
        let mut row = body.cut_top(34);
        if context.player.saves.is_empty() {
            page.button(row.inset(74, 0), text!("play"), Action::Play).primary().icon(Icon::Play);
        } else {
            row = row.inset(30, 0);
            page.button(row.cut_left(row.w / 2 - 2), text!("continue"), Action::Continue).primary().icon(Icon::Play);
            row.cut_left(GAP);
            page.button(row, text!("play"), Action::Play);
        }
        body.cut_top(2 * GAP);
        for (area, (label, icon, action)) in body.cut_top(32 * mode_rows - GAP).grid(3, mode_rows, GAP).zip(modes) {
            page.button(area, label, action).icon(icon);
        }
        body.cut_top(2 * GAP);
        let others = [
            (text!("records"), Icon::Trophy, Action::Records),
            (text!("skins"), Icon::Shirt, Action::Skins),
            (text!("settings"), Icon::Gear, Action::Settings),
        ];
        for (area, (label, icon, action)) in body.cut_top(BUTTON_HEIGHT).grid(3, 1, GAP).zip(others) {
            page.button(area, label, action).icon(icon).quiet();
        }
        body.cut_top(GAP);
        let mut row = body.cut_top(BUTTON_HEIGHT);
        page.button(row.cut_left(113), text!("how-to-play"), Action::Help)
            .icon(Icon::Question)
            .shortcut(Meaning::Help)
            .quiet();
        row.cut_left(GAP);
        page.button(row.cut_left(158), text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
        row.cut_left(GAP);
        page.button(row, text!("quit"), Action::Quit).icon(Icon::Close).quiet();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue => continue_game(context.player.saves.last().map(|(slot, _)| *slot), context),
            Action::ContinueMode(mode) => continue_game(Some(Slot::Mode(mode)), context),
            Action::Play => {
                let seed = context.new_seed();
                NewGame::new(context.config.setup(Mode::TIMED, seed)).start(context)
            }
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
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        if is_on_top && !context.player.problems.is_empty() {
            Transition::push(Problems::default())
        } else {
            Transition::Stay
        }
    }
}

impl Title {
    fn open_mode(&self, mode: &'static Mode, context: &mut Context) -> Transition {
        let setup = match mode.boards {
            Boards::Presets => return Transition::push(Presets::new(mode, self.ratings.clone())),
            Boards::Levels => return Transition::push(Levels::new(mode)),
            Boards::Daily => Some(Setup::daily(mode, context.wall_clock.date())),
            Boards::Stages { .. } => Setup::staged(mode, context.new_seed()),
        };
        setup.map_or(Transition::Stay, |setup| Transition::push(Briefing { setup, tip: None }))
    }
}

fn continue_game(slot: Option<Slot>, context: &Context) -> Transition {
    match slot.and_then(|slot| Some((slot, context.player.save_in(slot)?))) {
        Some((slot, save)) => Transition::Play { save: Box::new((**save).clone()), slot, is_paused: true },
        None => Transition::Stay,
    }
}
