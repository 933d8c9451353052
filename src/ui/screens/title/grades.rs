//! Choosing a grade of puzzle.

use crate::solve::Grade;
use crate::ui::cards::{Card, card_menu};
use crate::ui::screens::new_puzzle::NewPuzzle;
use crate::ui::screens::prelude::*;

pub struct Grades;

impl Screen for Grades {
    type Action = Grade;

    fn build(&self, page: &mut Page, context: &Context) {
        let summaries = [text!("grade-easy-summary"), text!("grade-medium-summary"), text!("grade-hard-summary")];
        let card = |(grade, colour): (Grade, _)| {
            let tally = context.player.records.puzzle_tally(grade);
            let record = text!("tally-summary", solved = tally.solved, streak = tally.streak);
            let summary = if tally.solved == 0 { summaries[grade as usize].clone() } else { record };
            Card(Badge::Puzzle, colour, [grade_name(grade), summary], grade)
        };
        let cards = Grade::ALL.into_iter().zip([hues::GREEN, hues::ORANGE, hues::RED]).map(card).collect();
        card_menu(page, text!("puzzles"), cards, context);
    }

    fn act(&mut self, grade: Grade, context: &mut Context) -> Transition {
        Transition::push(NewPuzzle::new(grade, context))
    }
}
