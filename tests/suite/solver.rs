use crate::support::*;
use lianliankan::game::{PRESETS, Preset};
use lianliankan::rules::{Board, Cell, Pair, Slide, Special};
use lianliankan::solve::{Budget, DealError, Rating, Verdict, best_twin, deal, rate, shuffle, solve};
use proptest::prelude::*;
use std::collections::HashSet;

fn can_be_cleared(board: &Board, dead: &mut HashSet<String>) -> bool {
    let mut leads_to_a_win = |pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        dead.insert(next.to_grid()) && can_be_cleared(&next, dead)
    };
    board.is_cleared() || board.open_pairs().any(&mut leads_to_a_win)
}

fn occupied(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_solver_equals_exhaustive_search(board in any_board(4, 5, 5).prop_map(evened)) {
        let truth = can_be_cleared(&board, &mut HashSet::new());
        match solve(&board, &mut Budget::new(100_000_000)) {
            Verdict::Solvable(solution) => prop_assert!(board.is_cleared_by(&solution)),
            verdict => prop_assert_eq!((verdict, truth), (Verdict::Unsolvable, false), "{}", board.to_grid()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn the_solver_equals_exhaustive_search_with_every_mix_of_traits(board in special_board(4, 5, 4)) {
        let truth = can_be_cleared(&board, &mut HashSet::new());
        match solve(&board, &mut Budget::new(100_000_000)) {
            Verdict::Solvable(solution) => prop_assert!(board.is_cleared_by(&solution), "{}", board.to_grid()),
            verdict => prop_assert_eq!((verdict, truth), (Verdict::Unsolvable, false), "{}", board.to_grid()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_deal_keeps_every_crate_and_trait(board in special_board(5, 7, 2), seed: u64) {
        prop_assume!(!board.is_cleared() && matches!(solve(&board, &mut Budget::new(1_000_000)), Verdict::Solvable(_)));
        let dealt = deal(&board.undealt(), 5, seed, &mut Budget::unlimited());
        prop_assert!(dealt.as_ref().is_ok_and(|dealt| dealt.board.is_cleared_by(&dealt.solution)), "{}", board.to_grid());
        prop_assert_eq!(dealt.unwrap().board.undealt(), board.undealt());
    }

    #[test]
    fn a_shuffle_rescues_special_tiles_and_eases_them_only_if_it_must(board in special_board(5, 7, 6), seed: u64) {
        let was_clearable = matches!(solve(&board, &mut Budget::new(1_000_000)), Verdict::Solvable(_));
        let mut plain = board.clone();
        board.specials().for_each(|(cell, _)| plain.set_special(cell, None));
        let Some(shuffled) = shuffle(&board, seed, &mut Budget::unlimited()) else {
            prop_assert!(shuffle(&plain, seed, &mut Budget::unlimited()).is_none(), "{}", board.to_grid());
            return Ok(());
        };
        prop_assert!(shuffled.board.is_cleared_by(&shuffled.solution) && shuffled.board.is_shuffle_of(&board));
        let fixtures = |board: &Board| (board.specials().collect::<Vec<_>>(), board.crates().collect::<Vec<_>>());
        prop_assert!(!was_clearable || fixtures(&shuffled.board) == fixtures(&board), "{}", board.to_grid());
    }

    #[test]
    fn a_firecracker_keeps_the_board_winnable_if_any_twin_does(board in special_board(4, 5, 3)) {
        let wins = |pair| {
            let mut after = board.clone();
            after.take(pair);
            can_be_cleared(&after, &mut HashSet::new())
        };
        for (cell, tile) in board.tiles().take(3) {
            let mut twins = board.tiles().filter(|(other, twin)| *other != cell && twin.kind == tile.kind);
            let chosen = best_twin(&board, cell, &mut Budget::unlimited());
            prop_assert_eq!(chosen.is_some_and(|(pair, _)| wins(pair)), twins.any(|(other, _)| wins(Pair(cell, other))));
        }
    }

    #[test]
    fn a_shape_that_can_be_cleared_is_dealt_with_its_proof(board in any_board(6, 8, 2).prop_map(evened), kinds in 1..30u8, seed: u64) {
        prop_assume!(!board.is_cleared() && matches!(solve(&board, &mut Budget::new(1_000_000)), Verdict::Solvable(_)));
        let shape = board.undealt();
        let dealt = deal(&shape, kinds, seed, &mut Budget::unlimited());
        prop_assert!(dealt.is_ok(), "{}", shape.to_grid());
        let dealt = dealt.unwrap();
        prop_assert!(dealt.board.is_dealt() && dealt.board.is_cleared_by(&dealt.solution));
        prop_assert_eq!(dealt.board.undealt(), shape);
    }

    #[test]
    fn a_shuffle_keeps_the_totals_and_holds_its_proof(board in any_board(6, 8, 9).prop_map(evened), seed: u64) {
        let was_clearable = matches!(solve(&board, &mut Budget::new(1_000_000)), Verdict::Solvable(_));
        match shuffle(&board, seed, &mut Budget::unlimited()) {
            Some(shuffled) => {
                prop_assert!(shuffled.board.is_cleared_by(&shuffled.solution));
                prop_assert_eq!(shuffled.board.layers_by_kind(), board.layers_by_kind());
                prop_assert_eq!(shuffled.board.without_tiles(), board.without_tiles());
                prop_assert!(!was_clearable || occupied(&shuffled.board) == occupied(&board), "{}", board.to_grid());
            }
            None => prop_assert!(board.is_cleared() || !was_clearable, "{}", board.to_grid()),
        }
    }
}

#[test]
fn a_shuffle_moves_and_splits_tiles_only_when_it_must() {
    for (grid, expected) in [
        ("1 # 1 .", Some(". # 1 1")),
        ("# 1*2 . #", Some("# 1 1 #")),
        ("1*3 1 .", Some("1*2 1*2 .")),
        ("1 # . # 1 # . .", Some(". # . # . # 1 1")),
        ("1 # 1", None),
        ("1*2", None),
    ] {
        let mut stuck = board(grid);
        stuck.around_edge = false;
        for seed in 0..10 {
            let shuffled = shuffle(&stuck, seed, &mut Budget::unlimited()).map(|deal| deal.board.to_grid());
            assert_eq!(shuffled, expected.map(|grid| board(grid).to_grid()), "{grid}");
        }
    }
}

#[test]
fn a_shuffle_eases_only_what_is_in_the_way() {
    for (grid, expected) in [
        ("1 1 2 2i . % 3 3", "? ? ? ?i . % ? ?"),
        ("1i . 1 2t 2i", "? . ? ?t ?i"),
        ("1k 1c", "?k ?"),
        ("1b1 1b1 2b1 2", "?b1 ?b1 ?b2 ?"),
    ] {
        let shuffled = shuffle(&board(grid), 1, &mut Budget::unlimited()).unwrap().board;
        assert_eq!(shuffled.undealt(), board(expected), "{grid}");
    }
}

#[test]
fn a_bomb_deep_in_a_large_board_is_dealt() {
    let mut shape = Board::blank(20, 30);
    shape.set_special(cell(6, 15), Some(Special::Bomb(9)));
    let dealt = deal(&shape, 30, 1, &mut Budget::unlimited()).unwrap();
    assert!(dealt.board.is_cleared_by(&dealt.solution) && dealt.board.undealt() == shape);
}

#[test]
fn kinds_are_spread_evenly_under_every_slide() {
    for (seed, slide) in (0..).zip(Slide::ALL) {
        let mut shape = Board::blank(5, 7);
        shape.slide = slide;
        let dealt = deal(&shape, 5, seed, &mut Budget::unlimited()).unwrap();
        assert_eq!(dealt.board.layers_by_kind()[..7], [0, 8, 8, 6, 6, 6, 0]);
        assert!(dealt.board.tile(cell(3, 4)).is_none() && dealt.board.is_cleared_by(&dealt.solution));
    }
}

#[test]
fn fixed_tiles_stay_and_find_partners() {
    let dealt = deal(&board("7 ? ? ?\n? ? ? 9*2"), 2, 1, &mut Budget::unlimited());
    assert_eq!(dealt, Err(DealError::OddLayers(9)));
    let dealt = deal(&board("7 ? ? ?\n? ? . 9*2"), 2, 1, &mut Budget::unlimited()).unwrap();
    let totals = dealt.board.layers_by_kind();
    assert_eq!((totals[7], totals[9], dealt.board.tile(cell(1, 1)).unwrap().kind), (2, 4, 7));
}

#[test]
fn a_shape_that_cannot_be_dealt_is_refused() {
    let mut parted = board("? # ?");
    parted.around_edge = false;
    for (shape, error) in
        [(parted, DealError::NotFound), (board("1 2\n2 1"), DealError::Unsolvable), (board(". #"), DealError::NoTiles)]
    {
        assert_eq!(deal(&shape, 3, 1, &mut Budget::unlimited()), Err(error));
    }
}

#[test]
fn a_seed_deals_the_same_board_everywhere() {
    let first_row = |name| {
        let dealt = Preset::named(name).unwrap().recipe(true).deal(7, &mut Budget::unlimited()).unwrap();
        dealt.board.to_grid().lines().next().unwrap().to_string()
    };
    assert_eq!(first_row("classic"), " 7 20  3 18  9  7  9 16  1 14  5  2 17  3 10 14 14 20");
    assert_eq!(first_row("master"), "25  9 13 20  6 30 24 34  3 32 26  2 20 29 16 31");
}

#[test]
fn a_spent_or_cancelled_budget_gives_unknown() {
    let hard = PRESETS[5].recipe(true).deal(1, &mut Budget::unlimited()).unwrap().board;
    assert_eq!(solve(&hard, &mut Budget::new(1000)), Verdict::Unknown);
    assert_eq!(solve(&hard, &mut Budget::until(&|| true)), Verdict::Unknown);
}

#[test]
fn the_presets_are_rated_in_order() {
    let typical = |preset: Preset| {
        let ratings: Vec<Rating> =
            (0..6).map(|seed| rate(&preset.recipe(true).deal(seed, &mut Budget::unlimited()).unwrap().board)).collect();
        Rating::mean(&ratings).level()
    };
    let levels = PRESETS.map(typical);
    assert!(levels.is_sorted() && levels[0] == 1 && levels[5] == 5, "{levels:?}");
}
