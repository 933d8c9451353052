//! A puzzle's hints, which come in steps: whether the position can be won, then the kind, and then the pair.

use crate::assets::Effect;
use crate::game::{Command, Solvability};
use crate::session::LiveRound;
use crate::ui::board::{BoardAction, BoardView};
use crate::ui::screens::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Verdict,
    Kind,
    Pair,
}

/// The step that has been reached, with the digest of the position that it is about.
#[derive(Default)]
pub struct Clues(Option<(Step, u32)>);

impl Clues {
    pub fn ask(&mut self, live: &mut LiveRound, view: &mut BoardView, context: &mut Context) {
        let is_winnable = matches!(live.solutions().solvability(live.round()), Solvability::Winnable(_));
        let step = match self.0 {
            None => Step::Verdict,
            Some(_) if !is_winnable => return context.sound(Effect::Hint),
            Some((Step::Verdict, _)) => Step::Kind,
            Some(_) => Step::Pair,
        };
        self.0 = Some((step, live.board().digest()));
        context.clear_toast();
        if step == Step::Pair {
            view.act(BoardAction::Hint, live, context);
        } else if live.apply(Command::Clue).is_ok() {
            context.sound(Effect::Hint);
        }
    }

    /// The steps begin again in each position.
    pub fn update(&mut self, live: &LiveRound, view: &mut BoardView) {
        self.0.take_if(|(_, position)| *position != live.board().digest());
        let suggested = live.solutions().suggestion(live.round()).filter(|_| matches!(self.0, Some((Step::Kind, _))));
        view.clued_kind = suggested.and_then(|(pair, _)| live.board().tile(pair.0)).map(|tile| tile.kind);
    }

    pub fn words(&self, live: &LiveRound) -> Option<Message> {
        Some(match (live.solutions().solvability(live.round()), self.0?.0) {
            (Solvability::Unexamined | Solvability::Unknown, _) => text!("thinking"),
            (Solvability::Lost, _) => text!("clue-lost"),
            (_, Step::Verdict) => text!("clue-winnable"),
            (_, Step::Kind) => text!("clue-kind"),
            (_, Step::Pair) => text!("clue-pair"),
        })
    }
}
