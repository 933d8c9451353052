//! The end of a puzzle.

use crate::game::Round;
use crate::solve::Grade;
use crate::store::Shared;
use crate::ui::screens::new_puzzle::NewPuzzle;
use crate::ui::screens::prelude::*;
use crate::ui::screens::review::ReviewScreen;
use crate::ui::screens::share::{share, shared_round};

const CHEER_TICKS: u64 = 112;

pub struct Solved {
    pub round: Round,
    pub grade: Grade,
    pub next: NewPuzzle,
    pub since: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Review,
    Share,
    Next,
}

impl Screen for Solved {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.dialog(440, if page.is_narrow() { 232 } else { 204 }, text!("solved"));
        let [leave, share, review, next] = footer(&mut body, [90, 90, 90, 130]);
        share_button(page, share, Action::Share);
        page.button(leave, text!("main-menu"), Back);
        page.button(review, text!("review"), Action::Review).shortcut(Meaning::Review);
        page.button(next, text!("next-puzzle"), Action::Next).shortcut(Meaning::NewGame).primary();
        let (mood, words) = match self.round.help_used() {
            help if help.hints > 0 => (Mood::Happy, text!("solved-with-hints")),
            help if help.undos > 0 => (Mood::Cheering, text!("solved-clean")),
            _ => (Mood::Cheering, text!("solved-at-sight")),
        };
        mascot::speak(
            page,
            body.cut_top(mascot::SIDE + GAP),
            Acting::new(mood, self.since, CHEER_TICKS),
            words,
            context,
        );
        tally_figures(page, body, context.player.records.puzzle_tally(self.grade));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Review => Transition::push(ReviewScreen::new(vec![self.round.clone()], 0, context)),
            Action::Share => share(Shared { grade: Some(self.grade), ..shared_round(&self.round) }),
            Action::Next => Transition::push(self.next.clone()),
        }
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Home(None)
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        (context.now < self.since + CHEER_TICKS).then_some(1)
    }
}
