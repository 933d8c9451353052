//! Thinking, as data. The interface hands jobs out so that they cost it no frame; tests run them on the spot.

use super::{Assessment, Recipe, assess};
use crate::rules::{Board, Cell, Pair};
use crate::solve::{Budget, Deal, DealError, Flaw, Grade, Rating, Verdict, best_twin, puzzle, rate, shuffle, solve};

/// About half a second: a hint may have to wait for it.
const EXAMINE_STEPS: u64 = 120_000_000;
const DEALS_PER_RATING: u64 = 8;

#[derive(Clone, Debug)]
pub enum Job {
    Deal {
        recipe: Recipe,
        seed: u64,
    },
    Shuffle {
        board: Board,
        seed: u64,
    },
    Examine(Board),
    /// Finds the twin for a firecracker on this cell.
    Blast(Board, Cell),
    Rate(Recipe),
    Assess(Recipe),
    Puzzle(Grade, u64),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Dealt(Result<Deal, DealError>),
    Shuffled(Option<Deal>),
    Examined(Verdict),
    Twin(Option<(Pair, Verdict)>),
    Rated(Option<Rating>),
    Assessed(Result<Assessment, Flaw>),
}

impl Job {
    pub fn run(&self, budget: &mut Budget) -> Answer {
        match self {
            Job::Deal { recipe, seed } => Answer::Dealt(recipe.deal(*seed, budget)),
            Job::Shuffle { board, seed } => Answer::Shuffled(shuffle(board, *seed, budget)),
            Job::Examine(board) => Answer::Examined(budget.lend(EXAMINE_STEPS, |budget| solve(board, budget))),
            Job::Blast(board, cell) => {
                Answer::Twin(budget.lend(2 * EXAMINE_STEPS, |budget| best_twin(board, *cell, budget)))
            }
            Job::Puzzle(grade, seed) => Answer::Dealt(puzzle(*grade, *seed, budget).ok_or(DealError::NotFound)),
            Job::Assess(recipe) => Answer::Assessed(assess(recipe, budget)),
            Job::Rate(recipe) => {
                let deals = (0..DEALS_PER_RATING).map_while(|seed| recipe.deal(seed, budget).ok());
                let ratings: Vec<Rating> = deals.map(|deal| rate(&deal.board)).collect();
                Answer::Rated((!ratings.is_empty()).then(|| Rating::mean(&ratings)))
            }
        }
    }
}
