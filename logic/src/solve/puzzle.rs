//! Making puzzles: two tiles change places at a time, and each change is kept unless it leads away from the grade.

use super::game_tree::GameTree;
use super::puzzle_shape::puzzle_shape;
use super::{Budget, Deal, Grade, Random, Verdict, solve};
use crate::rules::{Board, Cell};

/// A board that takes more to explore has too many lines for a player to tell apart.
const STEPS_PER_BOARD: u64 = 200_000;
/// A shape that has given no puzzle by now is dropped for another.
const STEPS_PER_SHAPE: u64 = 18_000_000;
const SWAPS_PER_SHAPE: usize = 2000;

/// The same seed gives the same puzzle on every platform. `None` only if the budget runs out.
pub fn puzzle(grade: Grade, seed: u64, budget: &mut Budget) -> Option<Deal> {
    let random = &mut Random::new(seed);
    while !budget.is_spent() {
        let shape = puzzle_shape(grade, random);
        if let Some(board) = budget.lend(STEPS_PER_SHAPE, |budget| arrange(shape, grade, random, budget))
            && let Verdict::Solvable(solution) = solve(&board, budget)
        {
            return Some(Deal { board, solution });
        }
    }
    None
}

fn arrange(mut board: Board, grade: Grade, random: &mut Random, budget: &mut Budget) -> Option<Board> {
    let mut cells: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
    random.shuffle(&mut cells);
    // A kind with four tiles can be paired wrongly, and one with two is a fixed point to reason from.
    let kinds = cells.len() / 4 + 1 + grade as usize / 2 + random.below(1 + grade as usize);
    cells.iter().enumerate().for_each(|(index, &cell)| board.rename(cell, (1 + index / 2 % kinds) as u8));
    let mut shortfall = f64::INFINITY;
    for _ in 0..SWAPS_PER_SHAPE {
        let (mut changed, first, second) = (board.clone(), random.pick(&cells)?, random.pick(&cells)?);
        changed.rename(first, board.tile(second)?.kind);
        changed.rename(second, board.tile(first)?.kind);
        if changed == board {
            continue;
        }
        let tree = budget.lend(STEPS_PER_BOARD, |budget| GameTree::of(&changed, budget));
        let after = tree.map_or(f64::INFINITY, |tree| grade.shortfall(&changed, &tree));
        if after <= shortfall {
            (board, shortfall) = (changed, after);
        }
        if shortfall == 0.0 || budget.is_spent() {
            break;
        }
    }
    (shortfall == 0.0).then_some(board)
}
