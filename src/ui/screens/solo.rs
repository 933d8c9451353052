//! A game outside a race.

mod goal_strip;
pub mod pause;
pub mod results;

use super::confirm::Question;
use super::help::Help;
use super::new_game::PlayedGame;
use super::new_rule::{NewRule, Rule};
use super::notices::{banner, board_notice, zoom_notice};
use super::panel::{GameLayout, Panel, help_button, undo_button};
use super::problems::Problems;
use super::share::share_game;
use crate::assets::Effect;
use crate::game::{Allowance, Prize, Round, Save};
use crate::session::SoloGame;
use crate::store::Slot;
use crate::ui::action::AnyAction;
use crate::ui::board::{BoardAction, BoardView, Urgency, Zoom, ending_ticks};
use crate::ui::input::Input;
use crate::ui::paint::Look;
use crate::ui::screens::prelude::*;
use pause::Pause;
use results::Results;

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
    /// Takes back the bomb that lost the game.
    RewindBomb,
    NewGame,
    Retry,
    Help,
    Share,
    Problems,
    /// Shows or hides the time so far, in a game with no limit.
    ToggleClock,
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
        if self.game.live.is_over() {
            return Transition::Stay;
        }
        let redo = self.game.live.round().can_redo().then(|| AnyAction::new(Action::Board(BoardAction::Redo)));
        let (show_me, is_demonstrating) = (AnyAction::new(Action::ShowMe), self.game.live.is_demonstrating());
        Transition::push(Pause { game: self.played_game(context), redo, show_me, is_demonstrating })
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

    fn controls(&self, page: &mut Page, panel: &Panel) {
        let (mode, round, is_live) = (self.game.setup().mode, self.game.live.round(), !self.game.live.is_over());
        let slots = panel.slots(4);
        help_button(page, slots[0], BoardAction::Hint, round, is_live, Action::Board);
        if mode.shuffles != Allowance::Fixed(0) {
            help_button(page, slots[1], BoardAction::Shuffle, round, is_live, Action::Board);
        }
        if let Some(lives) = round.lives_left() {
            let mut well = slots[if mode.shuffles == Allowance::Fixed(0) { 1 } else { 2 }];
            page.add(Widget::Well(well));
            page.text(well.cut_bottom(19), text!("lives"), Style::MUTED.centre());
            page.art(well.cut_left(21).moved(1, 2), Art::Token(if lives > 0 { Token::Heart } else { Token::NoHeart }));
            page.text(well.moved(0, 2), lives, Style::HEADING.centre());
        } else if mode.allows_undo {
            undo_button(page, slots[2], round, Action::Board(BoardAction::Undo));
        }
        let has_gap = mode.shuffles == Allowance::Fixed(0) && !mode.allows_undo;
        let pause = if has_gap { slots[2].union(slots[3]) } else { slots[3] };
        let pause = page.button(pause, text!("pause"), Action::Pause).badge(Badge::Pause);
        pause.coloured(hues::SLATE).shortcut(Meaning::Pause).enabled(is_live);
    }

    /// A rule of a game from the menus that the player has never been shown. The `play` command asks nothing.
    fn new_rule(&self, context: &Context) -> Option<Rule> {
        let round = self.game.live.round();
        let is_fresh = self.game.slot() != Slot::Command && round.log().is_empty() && round.ending().is_none();
        is_fresh.then(|| Rule::new_on(round.board(), context))?
    }

    fn notice(&self, page: &mut Page, area: Rect, context: &Context) {
        if board_notice(page, area, &self.view, &self.game.live, context, Action::Board) {
            return;
        }
        let has_begun = !self.game.live.round().log().is_empty() || !self.game.earlier_stages().is_empty();
        let has_a_challenge = matches!(self.game.setup().prize, Prize::ScoreToBeat(_));
        if let Some(problem) = context.player.problems.first() {
            let mut row = banner(page, area);
            page.button(row.cut_right(68), text!("details"), Action::Problems);
            page.text(row, problem.in_brief(), Style::BODY.or_shorter());
        } else if self.view.needs_zoom() {
            zoom_notice(page, area, Action::Zoom);
        } else if context.player.records.totals.games == 0 && !has_begun && !has_a_challenge {
            toast(page, area, text!("first-advice"));
        } else {
            goal_strip::build(page, area, self.game.setup(), self.game.live.round());
        }
    }
}

fn firecracker_button(page: &mut Page, area: Rect, round: &Round, is_live: bool, view: &BoardView) {
    let (action, left) = (Action::Board(BoardAction::Firecracker), round.firecrackers_left());
    let colour = if view.is_aiming {
        hues::ORANGE
    } else if left > 0 {
        hues::RED
    } else {
        hues::SLATE
    };
    let button = page.button(area, text!("firecracker"), action).badge(Badge::Firecracker).coloured(colour);
    button.shortcut(Meaning::Firecracker).count(Some(left)).silent().enabled(is_live);
}

impl Screen for SoloScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (round, earlier) = (self.game.live.round(), self.game.earlier_stages());
        let layout = GameLayout::new(context.viewport, round.board());
        self.view.build(page, round, self.is_paused.then_some(Look::FaceDown), context, Action::Zoom);
        let panel = layout.panel(page, round, (165, 107), context);
        panel.figures(page, game_title(self.game.setup(), earlier.len(), round), &self.view, round, earlier, context);
        self.controls(page, &panel);
        if round.ticks_left().is_none() {
            let corner = Rect { w: 22, ..panel.clock.inset(3, 10) };
            page.button(corner, "", Action::ToggleClock).icon(Icon::Clock).chosen_if(context.config.untimed_clock);
        }
        if !self.game.live.is_over() {
            page.shortcut(Meaning::Redo, Action::Board(BoardAction::Redo));
            page.shortcut(Meaning::ShowMe, Action::ShowMe);
        }
        page.shortcut(Meaning::NewGame, Action::NewGame);
        page.shortcut(Meaning::Retry, Action::Retry);
        page.shortcut(Meaning::Help, Action::Help);
        page.shortcut(Meaning::Share, Action::Share);
        let mut line = layout.notice;
        if round.limits().firecrackers.is_some() {
            firecracker_button(page, line.cut_right(46), round, !self.game.live.is_over(), &self.view);
            line.cut_right(GAP);
            page.toast_area = line;
        }
        self.notice(page, line, context);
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
            Action::RewindBomb => self.game.rewind_bomb(&mut context.random),
            Action::Pause => return self.pause(context),
            Action::NewGame => return self.played_game(context).another(None, context),
            Action::Retry => return self.played_game(context).retry(context),
            Action::ToggleClock => context.change_settings(|config| config.untimed_clock ^= true),
            Action::Help => return Transition::push(Help::default()),
            Action::Share => return share_game(&self.game.recording(), context),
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

    fn scenery(&self) -> Scenery {
        Scenery::of(self.game.setup())
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(old) = context.player.save_in(self.game.slot()) {
            self.game.replace(&old.recording, &context.config.name, context.wall_clock);
        }
        if context.player.records.is_spoiled(&self.game.recording()) {
            context.say(text!("board-was-shown"));
        } else if !self.game.earlier_stages().is_empty() && self.new_rule(context).is_none() {
            context.say(text!("slide-is", slide = slide_name(self.game.live.board().slide)));
        }
        context.sound(Effect::Deal);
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

    fn is_hurried(&self) -> bool {
        !self.is_paused && Urgency::of(self.game.live.round()) > Urgency::Calm
    }

    /// The clock waits for the deal's flourish, which the first click cuts short.
    fn tick(&mut self, context: &mut Context, is_on_top: bool) {
        if is_on_top && !self.view.is_dealing(context.now - 1) {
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
        if let Some(rule) = self.new_rule(context).filter(|_| is_on_top) {
            return Transition::push(NewRule::new(rule, context));
        }
        let ended = self.view.ended_at.zip(self.game.live.round().ending());
        let results_are_due = ended.is_some_and(|(at, ending)| context.now >= at + ending_ticks(ending));
        if is_on_top && results_are_due {
            Transition::push(Results::new(self.played_game(context), AnyAction::new(Action::RewindBomb), context))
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
