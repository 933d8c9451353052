use crate::support::*;
use lianliankan::rules::{Board, Cell, Mismatch, Pair, Slide, Square};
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
    fn a_grid_reads_back_as_it_was_written(board in any_board(7, 8, 99)) {
        let mut read = Board::from_grid(&board.to_grid()).unwrap();
        (read.slide, read.around_edge) = (board.slide, board.around_edge);
        prop_assert_eq!(read, board);
    }
}

#[test]
fn the_widest_board_links_round_its_far_edges() {
    let mut wide = Board::empty(60, 60);
    wide.cells().for_each(|cell| wide.set(cell, Square::Wall));
    for (kind, cells) in [(1, pair(60, 1, 60, 59)), (2, pair(1, 60, 59, 60))] {
        cells.cells().into_iter().for_each(|cell| wide.put(cell, kind, 1));
    }
    assert_eq!(wide.open_pairs().collect::<Vec<_>>(), [pair(60, 1, 60, 59), pair(1, 60, 59, 60)]);
    wide.around_edge = false;
    assert!(wide.is_stuck());
}

#[test]
fn each_slide_packs_as_the_rules_say() {
    let expected = [
        ".1.../2...3/..#../.4.5./.....",
        "...../...../..#../.1.../24.53",
        "21.53/.4.../..#../...../.....",
        "1..../23.../..#../45.../.....",
        "....1/...23/..#../...45/.....",
        "21..3/...../..#../...../.4.5.",
        "1..../2...3/..#../4...5/.....",
        "...../21..3/.4#5./...../.....",
        ".1.../.23../..#../.45../.....",
        "1..../23.../..#../...45/.....",
        "...53/...../..#../.1.../24...",
        "21..3/...../..#../...../4...5",
        "...../213../.4#5./...../.....",
    ];
    for (slide, expected) in Slide::ALL.into_iter().zip(expected) {
        let mut board = board(". 1 . . .\n2 . . . 3\n. . # . .\n. 4 . 5 .\n9 9 . . .");
        board.slide = slide;
        board.play(pair(5, 1, 5, 2)).unwrap();
        assert_eq!(board.to_grid().trim().replace(' ', "").replace('\n', "/"), expected, "{slide:?}");
    }
}

#[test]
fn a_wall_stops_a_slide_and_a_match_takes_one_layer() {
    let mut board = board("2 . # 3 . 1*2 1");
    board.slide = Slide::Right;
    assert_eq!(board.play(pair(1, 1, 1, 4)), Err(Mismatch::Different));
    assert_eq!(board.play(pair(1, 6, 1, 6)), Err(Mismatch::NotTwoTiles));
    board.play(pair(1, 6, 1, 7)).unwrap();
    assert_eq!(board.to_grid(), ". 2 # . . 3 1\n");
}
