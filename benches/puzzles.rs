//! How long puzzles take to make, and what they are like. Prints the table of docs/solver.md.

use lianliankan::rules::{Board, Square};
use lianliankan::solve::{Budget, GameTree, Grade, puzzle};
use std::collections::HashSet;
use std::time::Instant;

const PUZZLES: u64 = 100;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    println!(
        "| Grade | Median | Worst | Careless odds | Decisions | Shapes | Slides | With walls | With special tiles |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for grade in Grade::ALL {
        let (mut times, mut boards) = (Vec::new(), Vec::new());
        for seed in 0..PUZZLES {
            let start = Instant::now();
            boards.push(puzzle(grade, seed, &mut Budget::unlimited()).expect("the budget has no limit").board);
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        let trees: Vec<GameTree> =
            boards.iter().flat_map(|board| GameTree::of(board, &mut Budget::unlimited())).collect();
        let count = |has: fn(&Board) -> bool| boards.iter().filter(|board| has(board)).count();
        println!(
            "| `{}` | {:.0} ms | {:.0} ms | {:.2}% | {} | {} | {} | {} | {} |",
            grade.name(),
            median(times.clone()),
            times.iter().copied().fold(0.0, f64::max),
            100.0 * median(trees.iter().map(|tree| tree.outlook.careless_odds).collect()),
            median(trees.iter().map(|tree| tree.outlook.decisions.into()).collect()),
            boards.iter().map(|board| board.undealt().to_grid()).collect::<HashSet<_>>().len(),
            boards.iter().map(|board| board.slide).collect::<HashSet<_>>().len(),
            count(|board| board.cells().any(|cell| board.square(cell) == Square::Wall)),
            count(Board::has_specials),
        );
    }
}
