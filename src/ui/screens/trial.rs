//! A board played for no record, over the screen that opened it. Nothing of it is saved.

use super::notices::{board_notice, zoom_notice};
use super::panel::{GameLayout, help_button, undo_button};
use crate::game::{Ending, Limits, Round, TICKS_PER_SECOND};
use crate::rules::Board;
use crate::session::{LiveRound, ShuffleSeeds};
use crate::solve::Random;
use crate::ui::board::{BoardAction, BoardView, Zoom, verdict};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;

pub struct Trial {
    pub live: LiveRound,
    pub view: BoardView,
    /// The board that decides the pictures, so that they stay those of the game that this one comes from.
    dealt: Board,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(BoardAction),
    Zoom(Zoom),
    Retry,
}

impl Trial {
    pub fn new(dealt: Board, start: Board, limits: Limits, context: &mut Context) -> Trial {
        let (round, seeds) = (Round::new(start, limits), ShuffleSeeds::Random(Random::new(context.random.bits())));
        let view = BoardView::new(&dealt, &round, context);
        let mut live = LiveRound::new(round, None, seeds);
        if limits.shuffles == Some(0) {
            live.never_shuffle();
        }
        Trial { live, view, dealt }
    }
}

impl Screen for Trial {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (round, is_live) = (self.live.round(), !self.live.is_over());
        let layout = GameLayout::new(context.viewport, round.board());
        self.view.build(page, round, None, context, Action::Zoom);
        let panel = layout.panel(page, round, (165, 107), context);
        panel.figures(page, text!("no-record"), &self.view, round, &[], context);
        let slots = panel.slots(4);
        help_button(page, slots[0], BoardAction::Hint, round, is_live, Action::Board);
        help_button(page, slots[1], BoardAction::Shuffle, round, is_live, Action::Board);
        undo_button(page, slots[2], round, Action::Board(BoardAction::Undo));
        page.button(slots[3], text!("back"), Back).badge(Badge::Quit).coloured(hues::SLATE).shortcut(Meaning::Try);
        page.shortcut(Meaning::Redo, Action::Board(BoardAction::Redo));
        page.shortcut(Meaning::Retry, Action::Retry);
        if let Some(ending) = round.ending() {
            let plate = layout.notice.centred(layout.notice.w.min(330), layout.notice.h);
            page.add(Widget::Plate(plate));
            let (mut row, time) = (plate.inset(2, 2), clock(round.ticks() / TICKS_PER_SECOND));
            page.button(row.cut_right(90), text!("retry"), Action::Retry).shortcut(Meaning::Retry);
            let outcome = if ending == Ending::Won { text!("cleared-in", time) } else { verdict(ending) };
            page.text(row, outcome, Style::ACCENT.centre());
        } else if !board_notice(page, layout.notice, &self.view, &self.live, context, Action::Board)
            && self.view.needs_zoom()
        {
            zoom_notice(page, layout.notice, Action::Zoom);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Board(action) => self.view.act(action, &mut self.live, context),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::Retry => {
                let round = self.live.round();
                *self = Trial::new(self.dealt.clone(), round.dealt().clone(), round.limits(), context);
            }
        }
        Transition::Stay
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn closed(&mut self, context: &mut Context) {
        context.clear_toast();
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        self.view.look_with_mouse(input, self.live.board(), context)
            || self.view.on_input(input, &mut self.live, context)
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        self.view.look_with_key(meaning, context) || self.view.on_key(meaning, &mut self.live, context)
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.view.let_go();
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context, is_on_top: bool) {
        if is_on_top {
            self.live.tick();
        }
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.view.place(GameLayout::new(context.viewport, self.live.board()).board, false, context);
        self.view.log_layout(context);
        self.live.update();
        self.view.follow(&mut self.live, context);
        context.forward(self.live.take_requests());
        Transition::Stay
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        self.live.activity().map(|_| 1).or(self.view.next_change(self.live.round(), is_on_top, context.now))
    }
}
