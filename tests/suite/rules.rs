//! Properties of the rules, on random boards.

use crate::support::*;
use lianliankan::rules::{Board, Cell, Pair, Square};
use proptest::prelude::*;

/// Walks every path of up to two turns, one step at a time, and returns the best (turns, length).
fn naive_link(board: &Board, Pair(start, goal): Pair) -> Option<(usize, i32)> {
    const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut walkers: Vec<(Cell, usize, usize, i32)> = (0..4).map(|heading| (start, heading, 0, 0)).collect();
    let mut found = Vec::new();
    while let Some((at, heading, turns, length)) = walkers.pop() {
        let next = at.offset(STEPS[heading].0, STEPS[heading].1);
        if next == goal {
            found.push((turns, length + 1));
        } else if board.square(next) == Square::Empty {
            walkers.push((next, heading, turns, length + 1));
            if turns < 2 {
                walkers.extend([1, 3].map(|turn| (next, (heading + turn) % 4, turns + 1, length + 1)));
            }
        }
    }
    found.into_iter().min()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn links_equal_a_naive_search(board in any_board(7, 8, 3)) {
        let mut legal = Vec::new();
        for (a, first) in board.tiles() {
            for (b, second) in board.tiles().filter(|(b, _)| a < *b) {
                let (path, expected) = (board.link(Pair(a, b)), naive_link(&board, Pair(a, b)));
                prop_assert_eq!(path.as_ref().map(|path| (path.turns(), path.length())), expected);
                let route = board.route(Pair(a, b)).map(|route| route.turns());
                prop_assert_eq!(route.filter(|&turns| turns <= 2), expected.map(|(turns, _)| turns));
                legal.extend((first.kind == second.kind && expected.is_some()).then_some([a, b]));
            }
        }
        let mut listed: Vec<_> = board.open_pairs().map(Pair::cells).collect();
        listed.sort();
        prop_assert_eq!(listed, legal);
    }

    #[test]
    fn a_grid_reads_back_as_it_was_written(board in special_board(7, 8, 99)) {
        let mut read = Board::from_grid(&board.to_grid()).unwrap();
        (read.slide, read.around_edge) = (board.slide, board.around_edge);
        prop_assert_eq!(read, board);
    }
}
