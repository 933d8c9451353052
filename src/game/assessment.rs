//! What a level is like to play: whether it can be dealt, how hard it is, and how long it should allow.

use super::{Bot, Intent, Recipe, Skill, TICKS_PER_SECOND};
use crate::rules::{Board, CLOCK_SECONDS, Special};
use crate::solve::{Budget, Flaw, Rating, likely_flaw, plain_flaw, rate, shuffle};

/// A small level is dealt and played this often, and a large one less.
const MOST_GAMES: u32 = 10;
const PAIRS_IN_ALL: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub rating: Rating,
    /// In seconds. There is none if a bomb beat the novice every time.
    pub suggested_limit: Option<u32>,
}

pub fn assess(recipe: &Recipe, budget: &mut Budget) -> Result<Assessment, Flaw> {
    if let Some(flaw) = plain_flaw(&recipe.shape) {
        return Err(flaw);
    }
    let (mut ratings, mut times) = (Vec::new(), Vec::new());
    for seed in 0..(PAIRS_IN_ALL / recipe.shape.pairs_left()).clamp(1, MOST_GAMES).into() {
        let deal = recipe.deal(seed, budget).map_err(|_| likely_flaw(&recipe.shape, recipe.kinds, budget))?;
        ratings.push(rate(&deal.board));
        times.extend(seconds_to_clear(deal.board, Bot::new(Skill::Novice, seed), budget));
    }
    Ok(Assessment { rating: Rating::mean(&ratings), suggested_limit: suggested_limit(&recipe.shape, times) })
}

/// `None` if a bomb goes off. The bot shuffles when no pair is left, and up to three times to escape a bomb.
pub fn seconds_to_clear(mut board: Board, mut bot: Bot, budget: &mut Budget) -> Option<f64> {
    let (mut ticks, mut shuffles) = (0, 3);
    while !board.is_cleared() && !board.has_exploded() {
        let intent = (1..).find_map(|waited| Some((waited, bot.tick(&board)?)));
        let (waited, intent) = intent.filter(|_| !budget.is_cancelled())?;
        ticks += waited;
        match intent {
            Intent::Match(pair) => board.take(pair),
            Intent::Shuffle if board.is_stuck() || shuffles > 0 => {
                shuffles -= u32::from(!board.is_stuck());
                board = shuffle(&board, ticks, budget)?.board;
            }
            Intent::Shuffle => {}
        }
    }
    board.is_cleared().then(|| ticks as f64 / f64::from(TICKS_PER_SECOND))
}

/// A little more than the novice needs in nine games of ten, less what the clocks give back.
pub fn suggested_limit(shape: &Board, mut novice_seconds: Vec<f64>) -> Option<u32> {
    novice_seconds.sort_by(f64::total_cmp);
    let clocks = shape.specials().filter(|&(_, special)| special == Special::Clock).count() as u32;
    let seconds = 1.2 * novice_seconds.get(novice_seconds.len() * 9 / 10)? + 20.0 - f64::from(clocks * CLOCK_SECONDS);
    Some((seconds.max(30.0) / 10.0).ceil() as u32 * 10)
}
