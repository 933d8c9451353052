//! Choosing the twin that a firecracker takes with its tile.

use super::{Budget, Verdict, solve};
use crate::rules::{Board, Cell, Pair};

/// Every twin is given a short look before any is given a long one.
const STEPS_PER_TWIN: [u64; 3] = [2_000_000, 12_000_000, 60_000_000];

/// A twin that leaves the board winnable, with the verdict on what is left. Failing that, one that is not proven to
/// lose, and failing that one that sets off no bomb. `None` if the tile has no twin.
pub fn best_twin(board: &Board, cell: Cell, budget: &mut Budget) -> Option<(Pair, Verdict)> {
    let kind = board.tile(cell)?.kind;
    let twins = board.tiles().filter(|&(other, tile)| other != cell && tile.kind == kind);
    let mut undecided: Vec<Pair> = twins.map(|(other, _)| Pair(cell, other)).collect();
    // A twin that the player could have reached anyway is a poor use of it.
    undecided.sort_by_cached_key(|&pair| (board.is_set_off_by(pair), board.judge(pair).is_ok()));
    let safest = *undecided.first()?;
    for steps in STEPS_PER_TWIN {
        for pair in std::mem::take(&mut undecided) {
            let mut after = board.clone();
            after.take(pair);
            match budget.lend(steps, |budget| solve(&after, budget)) {
                Verdict::Unsolvable => {}
                Verdict::Unknown => undecided.push(pair),
                solvable => return Some((pair, solvable)),
            }
        }
    }
    Some(undecided.first().map_or((safest, Verdict::Unsolvable), |&pair| (pair, Verdict::Unknown)))
}
