//! A game outside a race.

pub mod pause;
pub mod results;

use super::confirm::Question;
use super::help::Help;
use super::new_game::PlayedGame;
use super::panel::{GameLayout, banner, board_notice, help_button, zoom_notice};
use super::problems::Problems;
use crate::game::{Allowance, Ending, Prize, Save};
use crate::session::SoloGame;
use crate::store::Slot;
use crate::ui::board::{BoardAction, BoardView, Zoom};
use crate::ui::input::Input;
use crate::ui::paint::Look;
use crate::ui::screens::prelude::*;
use pause::Pause;
use results::Results;

/// The results wait this many ticks after a loss, and longer after a win so that the celebration is seen.
const RESULTS_DELAY: u64 = 40;
const CELEBRATION: u64 = 75;

pub struct SoloScreen {
    pub game: SoloGame,
    pub view: BoardView,
    starts_paused: bool,
    /// Any screen over an unfinished game pauses it.
    is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(BoardAction),
    Zoom(Zoom),
    /// Starts or stops Show me. It asks first if that would cost a record.
    ShowMe,
    StartShowMe,
    Pause,
    NewGame,
    Retry,
    Help,
    Problems,
    /// Shows or hides the time so far, in a game with no limit.
    ToggleClock,
}

/// One place in the panel.
enum Control {
    Help(BoardAction),
    Lives(u32),
    Undo,
    Redo,
    ShowMe,
    Pause,
}

impl SoloScreen {
    pub fn new(save: Save, slot: Slot, starts_paused: bool, context: &mut Context) -> SoloScreen {
        let view = BoardView::new(save.recording.round.dealt(), &save.recording.round, context);
        SoloScreen { game: SoloGame::new(save, slot, &mut context.random), view, starts_paused, is_paused: false }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Saves first, so that whatever starts the next game knows that this one is at stake.
    fn played_game(&mut self, context: &mut Context) -> PlayedGame {
        self.game.save_changes();
        context.forward(self.game.take_requests());
        PlayedGame {
            recording: self.game.recording(),
            solution: self.game.live.solutions().solution_at(0),
            slot: self.game.slot(),
        }
    }

    fn pause(&mut self, context: &mut Context) -> Transition {
        if self.game.live.is_over() { Transition::Stay } else { Transition::push(Pause(self.played_game(context))) }
    }

    fn show_me(&mut self, context: &mut Context) -> Transition {
        let recording = self.game.recording();
        if self.game.live.is_demonstrating() {
            self.view.take_over(&mut self.game.live);
            Transition::Stay
        } else if recording.is_in_progress() && !context.player.records.is_spoiled(&recording) {
            let question = Question {
                title: text!("ask-show-me"),
                warning: text!("show-me-costs"),
                yes: text!("show-me"),
                no: text!("cancel"),
            };
            question.ask(Transition::answer(Action::StartShowMe))
        } else {
            self.act(Action::StartShowMe, context)
        }
    }

    fn controls(&self) -> Vec<Control> {
        let (mode, round) = (self.game.setup().mode, self.game.live.round());
        let controls = [
            Some(Control::Help(BoardAction::Hint)),
            (mode.shuffles != Allowance::Fixed(0)).then_some(Control::Help(BoardAction::Shuffle)),
            round.lives_left().map(Control::Lives),
            mode.allows_undo.then_some(Control::Undo),
            mode.allows_undo.then_some(Control::Redo),
            Some(Control::ShowMe),
            Some(Control::Pause),
        ];
        controls.into_iter().flatten().collect()
    }

    fn control(&self, page: &mut Page, area: Rect, control: Control) {
        let (live, round) = (&self.game.live, self.game.live.round());
        let show_me = if live.is_demonstrating() { text!("take-over") } else { text!("show-me") };
        let (label, icon, meaning, action, enabled) = match control {
            Control::Help(action) => return help_button(page, area, action, round, !live.is_over(), Action::Board),
            Control::Lives(lives) => {
                page.add(Widget::Well(area));
                let mut inside = area.inset(7, 0);
                page.icon(inside.cut_left(12), Icon::Heart, Tone::Bad);
                inside.cut_left(GAP);
                return page.figure(inside, text!("lives"), lives, Style::BODY);
            }
            Control::Undo => {
                (text!("undo"), Icon::Undo, Meaning::Undo, Action::Board(BoardAction::Undo), round.can_undo())
            }
            Control::Redo => {
                (text!("redo"), Icon::Redo, Meaning::Redo, Action::Board(BoardAction::Redo), round.can_redo())
            }
            Control::ShowMe => (show_me, Icon::Eye, Meaning::ShowMe, Action::ShowMe, !live.is_over()),
            Control::Pause => (text!("pause"), Icon::Pause, Meaning::Pause, Action::Pause, !live.is_over()),
        };
        page.button(area, label, action).icon(icon).shortcut(meaning).enabled(enabled).is_silent =
            action != Action::Pause;
    }

    fn notice(&self, page: &mut Page, area: Rect, context: &Context) {
        if board_notice(page, area, &self.view, &self.game.live, context, Action::Board) {
            return;
        }
        let has_begun = !self.game.live.round().log().is_empty() || !self.game.earlier_stages().is_empty();
        if let Some(problem) = context.player.problems.first() {
            let mut row = banner(page, area);
            page.button(row.cut_right(68), text!("details"), Action::Problems);
            page.text(row, problem.in_brief(), Style::BODY.or_shorter());
        } else if self.view.needs_zoom() {
            zoom_notice(page, area, Action::Zoom);
        } else if context.player.records.totals.games == 0 && !has_begun {
            toast(page, area, text!("first-advice"));
        }
    }
}

impl Screen for SoloScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (round, earlier) = (self.game.live.round(), self.game.earlier_stages());
        let (layout, controls) = (GameLayout::new(context.viewport, round.board()), self.controls());
        self.view.build(page, round.board(), self.is_paused.then_some(Look::FaceDown), context, Action::Zoom);
        let panel = layout.panel(page, round, controls.len(), context);
        panel.figures(page, game_title(self.game.setup(), earlier.len(), round), round, earlier);
        for (&area, control) in panel.slots.iter().zip(controls) {
            self.control(page, area, control);
        }
        if round.ticks_left().is_none() {
            let corner = Rect { w: 24, ..panel.clock.inset(3, 10) };
            page.button(corner, "", Action::ToggleClock).icon(Icon::Clock).chosen_if(context.config.untimed_clock);
        }
        page.shortcut(Meaning::NewGame, Action::NewGame);
        page.shortcut(Meaning::Retry, Action::Retry);
        page.shortcut(Meaning::Help, Action::Help);
        self.notice(page, layout.notice, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Board(action) => self.view.act(action, &mut self.game.live, context),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::ShowMe => return self.show_me(context),
            Action::StartShowMe => {
                self.view.selected = None;
                self.game.start_demonstration();
                context.clear_toast();
            }
            Action::Pause => return self.pause(context),
            Action::NewGame => return self.played_game(context).another(None, context),
            Action::Retry => return self.played_game(context).retry(context),
            Action::ToggleClock => context.change_settings(|config| config.untimed_clock ^= true),
            Action::Help => return Transition::push(Help::default()),
            Action::Problems => return Transition::push(Problems::default()),
        }
        Transition::Stay
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.pause(context)
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(old) = context.player.save_in(self.game.slot()) {
            self.game.replace(&old.recording, &context.config.name, context.wall_clock);
        }
        if context.player.records.is_spoiled(&self.game.recording()) {
            context.say(text!("board-was-shown"));
        }
        // The results of a level offer the next one, and a continued game has not been through the list.
        if matches!(self.game.setup().prize, Prize::Stars { .. }) && context.player.levels.is_empty() {
            context.ask(Request::Files(FileRequest::LoadLevels));
        }
    }

    fn closed(&mut self, context: &mut Context) {
        self.game.put_away();
        context.forward(self.game.take_requests());
        context.clear_toast();
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        self.view.look_with_mouse(input, self.game.live.board(), context)
            || self.view.on_input(input, &mut self.game.live, context)
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        self.view.look_with_key(meaning, context) || self.view.on_key(meaning, &mut self.game.live, context)
    }

    fn on_player_away(&mut self, context: &mut Context) -> Transition {
        self.pause(context)
    }

    fn tick(&mut self, _: &mut Context, is_on_top: bool) {
        if is_on_top {
            self.game.tick();
        }
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        self.view.place(GameLayout::new(context.viewport, self.game.live.board()).board, false, context);
        self.view.log_layout(context);
        let is_paused = !is_on_top && !self.game.live.is_over();
        if is_paused != self.is_paused {
            self.is_paused = is_paused;
            context.log(if is_paused { "paused" } else { "resumed" }.into());
        }
        if is_on_top {
            self.game.live.update();
        } else {
            self.view.let_go();
        }
        self.view.follow(&mut self.game.live, context);
        self.game.autosave(&context.config.name, context.wall_clock);
        if !is_on_top {
            self.game.save_changes();
        }
        context.forward(self.game.take_requests());

        if self.starts_paused {
            self.starts_paused = false;
            return self.pause(context);
        }
        let delay = if self.game.live.round().ending() == Some(Ending::Won) { CELEBRATION } else { RESULTS_DELAY };
        let results_are_due = self.view.ended_at.is_some_and(|ended| context.now >= ended + delay);
        if is_on_top && results_are_due {
            Transition::push(Results(self.played_game(context)))
        } else {
            Transition::Stay
        }
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        let live = &self.game.live;
        if is_on_top && (live.activity().is_some() || live.is_over()) {
            return Some(1);
        }
        self.view.next_change(live.round(), is_on_top, context.now)
    }
}
