//! Starting a puzzle: the search for it, and the wait if that has not finished.

use super::new_game::{NewGame, waiting_dialog};
use crate::game::{Answer, Job, JobHandle, Setup};
use crate::solve::Grade;
use crate::ui::screens::prelude::*;
use std::rc::Rc;

/// The search begins as soon as this is made, and so can run while another puzzle is played.
#[derive(Clone)]
pub struct NewPuzzle {
    grade: Grade,
    seed: u64,
    job: Rc<JobHandle>,
    since: u64,
}

impl NewPuzzle {
    pub fn new(grade: Grade, context: &mut Context) -> NewPuzzle {
        let seed = context.new_seed();
        NewPuzzle { grade, seed, job: Rc::new(context.spawn_job(Job::Puzzle(grade, seed))), since: 0 }
    }
}

impl Screen for NewPuzzle {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        waiting_dialog(page, self.since, context);
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn opened(&mut self, context: &mut Context) {
        self.since = context.now;
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        let Some(Answer::Dealt(Ok(deal))) = self.job.answer().filter(|_| is_on_top) else { return Transition::Stay };
        NewGame::new(Setup::puzzle(self.grade, deal.board.clone(), self.seed)).start(context).in_place()
    }

    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(1)
    }
}
