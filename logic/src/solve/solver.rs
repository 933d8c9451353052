//! Decides whether a board can be cleared, by running the search that suits it with more and more effort.

use super::beam::{self, Outcome};
use super::budget::{Budget, Spent};
use super::pairing::Pairing;
use super::position::{Position, Terrain};
use super::scanner::play_carelessly;
use super::{Random, check_pairing};
use crate::rules::{Board, Pair, Slide};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solvable(Vec<Pair>),
    /// Proven.
    Unsolvable,
    /// The budget ran out first.
    Unknown,
}

/// Larger boards are played carelessly down to this many pairs before they are searched.
const ENDGAME_PAIRS: usize = 40;
/// Boards up to this size are searched whole from the start.
const SMALL_PAIRS: usize = 80;
const FIRST_SEARCH_STEPS: u64 = 100_000;

pub fn solve(board: &Board, budget: &mut Budget) -> Verdict {
    if board.is_cleared() {
        return Verdict::Solvable(Vec::new());
    }
    if check_pairing(board).is_err() || board.is_stuck() {
        return Verdict::Unsolvable;
    }
    if board.slide == Slide::None && board.order_matters() && is_lost_without_its_bombs(board, budget) {
        return Verdict::Unsolvable;
    }
    let mut random = Random::new(0);
    let pairs = board.pairs_left() as usize;
    for effort in 0.. {
        if pairs > SMALL_PAIRS
            && let Ok(Some(solution)) = rush_to_endgame(board, pairs - ENDGAME_PAIRS, &mut random, budget)
        {
            return Verdict::Solvable(solution);
        }
        // On a large board even the narrowest search costs far more than another rush.
        let allowance = if pairs > SMALL_PAIRS { 2_000_000 << effort.min(40) } else { u64::MAX };
        let verdict = budget.lend(allowance, |budget| search(board, effort, &mut random, budget));
        if verdict != Verdict::Unknown || budget.is_spent() {
            return verdict;
        }
    }
    Verdict::Unknown
}

/// Bombs only take solutions away, and a board that neither slides nor explodes is far quicker to decide.
fn is_lost_without_its_bombs(board: &Board, budget: &mut Budget) -> bool {
    let mut safe = board.clone();
    board.tiles().filter(|(_, tile)| tile.fuse().is_some()).for_each(|(cell, _)| safe.set_special(cell, None));
    budget.lend(20 * FIRST_SEARCH_STEPS, |budget| solve(&safe, budget)) == Verdict::Unsolvable
}

/// One try, about twice as long for each unit of `effort`.
fn search(board: &Board, effort: u32, random: &mut Random, budget: &mut Budget) -> Verdict {
    if !board.order_matters() {
        // Restarting undoes a bad early guess, which backtracking would take for ever to reach.
        let steps = FIRST_SEARCH_STEPS << effort.min(40);
        return match budget.lend(steps, |budget| Pairing::new(board).search(random, budget)) {
            Ok(Some(solution)) => Verdict::Solvable(solution),
            Ok(None) => Verdict::Unsolvable,
            Err(Spent) => Verdict::Unknown,
        };
    }
    let terrain = Terrain::of(board);
    let start = Position::new(&terrain, board);
    let width = (2 << effort.min(24)).min(beam::widest(&start));
    match beam::search(&start, width, random.bits(), budget) {
        Ok(Outcome::Cleared(moves)) => Verdict::Solvable(moves.into_iter().map(|pair| terrain.pair(pair)).collect()),
        Ok(Outcome::Exhausted) => Verdict::Unsolvable,
        Ok(Outcome::TooNarrow) | Err(Spent) => Verdict::Unknown,
    }
}

/// A large board has so many open pairs that only its end needs thought.
fn rush_to_endgame(
    board: &Board,
    pairs: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<Pair>>, Spent> {
    let terrain = Terrain::of(board);
    let mut position = Position::new(&terrain, board);
    let opening = play_carelessly(&mut position, pairs, random, budget)?;
    if opening.len() < pairs {
        return Ok(None);
    }
    let endgame = position.to_board(board);
    let Verdict::Solvable(ending) = search(&endgame, 1, random, budget) else { return Ok(None) };
    Ok(Some(opening.into_iter().map(|pair| terrain.pair(pair)).chain(ending).collect()))
}
