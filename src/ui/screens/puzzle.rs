//! A puzzle: no clock, no shuffle, and no word of a dead end unless the player asks.

mod clues;
pub mod solved;

use super::help::Help;
use super::new_puzzle::NewPuzzle;
use super::new_rule::{NewRule, Rule};
use super::notices::banner;
use super::panel::{GameLayout, Panel, Placement, help_button, undo_button};
use super::share::share_game;
use crate::assets::Effect;
use crate::game::{Command, Ending, Save};
use crate::session::SoloGame;
use crate::solve::Grade;
use crate::store::Slot;
use crate::ui::board::{BoardAction, BoardView, Zoom, ending_ticks};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;
use clues::Clues;
use solved::Solved;

pub struct PuzzleScreen {
    pub game: SoloGame,
    pub view: BoardView,
    grade: Grade,
    clues: Clues,
    next: NewPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(BoardAction),
    Zoom(Zoom),
    /// Undoes every match.
    Restart,
    Another,
    Share,
    Help,
}

impl PuzzleScreen {
    pub fn new(save: Save, grade: Grade, slot: Slot, context: &mut Context) -> PuzzleScreen {
        let view = BoardView::new(save.recording.round.dealt(), &save.recording.round, context);
        let (game, next) = (SoloGame::new(save, slot, &mut context.random), NewPuzzle::new(grade, context));
        PuzzleScreen { game, view, grade, clues: Clues::default(), next }
    }

    /// A bomb costs a puzzle nothing but the match that set it off.
    fn take_back_bomb(&mut self) {
        if self.game.live.round().ending() == Some(Ending::Exploded) {
            // An explosion can always be undone in this mode.
            let _ = self.game.live.apply(Command::Undo);
        }
    }

    fn figures(&self, page: &mut Page, panel: &Panel, context: &Context) {
        let (round, mut area) = (self.game.live.round(), panel.figures);
        page.text(panel.clock, grade_name(self.grade), Style::HEADING.tone(Tone::Accent).centre());
        let is_clean = round.help_used().hints == 0;
        let streak = if is_clean { context.player.records.puzzle_tally(self.grade).streak } else { 0 };
        let mascot = if panel.placement == Placement::Side { area.cut_bottom(area.h - 48) } else { area.cut_right(40) };
        self.view.mascot(round, context.now).draw(page, mascot, context);
        let mut lines = area.centred(area.w, 2 * LINE + 2);
        page.text(lines.cut_top(LINE), text!("pairs-left", count = round.board().pairs_left()), Style::BODY.centre());
        page.text(lines, text!("clean-streak", count = streak), Style::MUTED.centre().or_shorter());
    }

    fn notice(&self, page: &mut Page, area: Rect, context: &Context) {
        let live = &self.game.live;
        if !page.is_on_top || context.toast().is_some() || live.is_over() {
            return;
        }
        match self.clues.words(live) {
            Some(words) if live.is_dead_end() => {
                let mut row = banner(page, area);
                if live.can_rewind() {
                    page.button(row.cut_right(68), text!("rewind"), Action::Board(BoardAction::Rewind)).silent();
                }
                page.text(row, words, Style::BODY.or_shorter());
            }
            Some(words) => toast(page, area, words),
            None if live.board().is_stuck() => toast(page, area, text!("stuck-undo")),
            None if live.round().depth() == 0 => {
                let rules = twists(0, live.board().slide, live.board().around_edge);
                toast(page, area, Message::list(rules.chain([text!("puzzle-explained")])));
            }
            None => {}
        }
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (round, is_live) = (self.game.live.round(), !self.game.live.is_over());
        let layout = GameLayout::new(context.viewport, round.board());
        self.view.build(page, round, None, context, Action::Zoom);
        let panel = layout.panel_with_no_clock(page, (205, 133));
        self.figures(page, &panel, context);
        let mut controls = panel.controls;
        let is_beside = panel.placement == Placement::Side;
        let leave = if is_beside {
            controls.cut_bottom(26).inset(0, 1).moved(0, 1)
        } else {
            controls.cut_right(40).inset(1, 0)
        };
        let slots = Panel { controls, ..panel }.slots(4);
        help_button(page, slots[0], BoardAction::Hint, round, is_live, Action::Board);
        undo_button(page, slots[1], round, Action::Board(BoardAction::Undo));
        let restart = page.button(slots[2], text!("restart"), Action::Restart).badge(Badge::Play);
        restart.coloured(hues::GREEN).shortcut(Meaning::Retry).enabled(round.can_undo());
        let another = page.button(slots[3], text!("another"), Action::Another).badge(Badge::Puzzle);
        another.coloured(hues::VIOLET).shortcut(Meaning::NewGame);
        page.button(leave, text!("main-menu"), Back).icon(Icon::Left).quiet();
        page.shortcut(Meaning::Redo, Action::Board(BoardAction::Redo));
        page.shortcut(Meaning::Help, Action::Help);
        let mut line = layout.notice;
        page.button(line.cut_right(28).inset(1, 1), "", Action::Share)
            .icon(Icon::Share)
            .shortcut(Meaning::Share)
            .quiet();
        page.toast_area = line;
        self.notice(page, line, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Board(BoardAction::Hint) => self.clues.ask(&mut self.game.live, &mut self.view, context),
            Action::Board(action) => self.view.act(action, &mut self.game.live, context),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::Restart => while self.game.live.apply(Command::Undo).is_ok() {},
            Action::Another => {
                // Whatever starts the next puzzle must know that this one is at stake.
                self.take_back_bomb();
                self.game.save_changes();
                context.forward(self.game.take_requests());
                return Transition::push(self.next.clone());
            }
            Action::Share => return share_game(&self.game.recording(), context),
            Action::Help => return Transition::push(Help::default()),
        }
        Transition::Stay
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn scenery(&self) -> Scenery {
        Scenery::Own
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(old) = context.player.save_in(self.game.slot()) {
            self.game.replace(&old.recording, &context.config.name, context.wall_clock);
        }
        context.sound(Effect::Deal);
    }

    fn closed(&mut self, context: &mut Context) {
        self.take_back_bomb();
        self.game.put_away();
        context.forward(self.game.take_requests());
        context.clear_toast();
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        self.view.on_input(input, &mut self.game.live, context)
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        self.view.on_key(meaning, &mut self.game.live, context)
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.view.let_go();
        Transition::Stay
    }

    /// The clock is never shown. It runs for the review.
    fn tick(&mut self, _: &mut Context, is_on_top: bool) {
        if is_on_top {
            self.game.tick();
        }
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        self.view.place(GameLayout::new(context.viewport, self.game.live.board()).board, false, context);
        self.view.log_layout(context);
        self.game.live.update();
        self.view.follow(&mut self.game.live, context);
        self.clues.update(&self.game.live, &mut self.view);
        let ending = self.game.live.round().ending();
        if ending != Some(Ending::Exploded) {
            self.game.autosave(&context.config.name, context.wall_clock);
        }
        context.forward(self.game.take_requests());
        let has_played_out =
            self.view.ended_at.zip(ending).is_some_and(|(at, ending)| context.now >= at + ending_ticks(ending));
        match Rule::new_on(self.game.live.round().dealt(), context) {
            _ if !is_on_top => {}
            Some(rule) => return Transition::push(NewRule::new(rule, context)),
            None if has_played_out && ending == Some(Ending::Won) => {
                let (round, next) = (self.game.live.round().clone(), self.next.clone());
                return Transition::push(Solved { round, grade: self.grade, next, since: context.now });
            }
            None if has_played_out => {
                self.take_back_bomb();
                self.view.follow(&mut self.game.live, context);
                context.say(text!("bomb-taken-back"));
            }
            None => {}
        }
        Transition::Stay
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        let live = &self.game.live;
        let is_waiting = is_on_top && (live.is_over() || live.activity().is_some());
        if is_waiting { Some(1) } else { self.view.next_change(live.round(), is_on_top, context.now) }
    }
}
