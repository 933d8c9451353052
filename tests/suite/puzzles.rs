//! Puzzles: what the generator promises, and how they are played and counted.

use crate::support::*;
use lianliankan::game::{Mode, Setup};
use lianliankan::rules::Board;
use lianliankan::solve::{Budget, GameTree, Grade, puzzle};
use lianliankan::store::Slot;
use lianliankan::ui::Key;
use lianliankan::ui::screens::puzzle::{Action, PuzzleScreen, solved};
use proptest::prelude::*;

/// By the real rules, with nothing remembered: the odds of careless play, and the fewest matches to an end.
fn by_the_rules(board: &Board) -> (f64, u8) {
    let after = |pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        by_the_rules(&next)
    };
    let outcomes: Vec<(f64, u8)> = board.open_pairs().map(after).collect();
    match outcomes.iter().map(|outcome| outcome.1).min() {
        None => (board.is_cleared().into(), 0),
        Some(soonest) => (outcomes.iter().map(|outcome| outcome.0).sum::<f64>() / outcomes.len() as f64, soonest + 1),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_game_tree_agrees_with_the_rules(board in special_board(3, 3, 3)) {
        let (outlook, (odds, soonest_end)) = (GameTree::of(&board, &mut Budget::unlimited()).unwrap().outlook, by_the_rules(&board));
        prop_assert!((outlook.careless_odds - odds).abs() < 1e-12);
        prop_assert_eq!(outlook.soonest_end, soonest_end);
    }
}

#[test]
fn each_grade_keeps_its_promises() {
    for (grade, most_pairs, most_odds, delay) in
        [(Grade::Easy, 8, 0.2, 2), (Grade::Medium, 12, 0.02, 3), (Grade::Hard, 16, 0.001, 4)]
    {
        for seed in 0..3 {
            let deal = puzzle(grade, seed, &mut Budget::unlimited()).unwrap();
            let tree = GameTree::of(&deal.board, &mut Budget::unlimited()).unwrap();
            assert!(deal.board.is_cleared_by(&deal.solution) && deal.solution.len() <= most_pairs);
            assert!(tree.outlook.careless_odds <= most_odds && tree.openings.len() >= 3);
            let is_tempting = |pair| deal.board.link(pair).unwrap().turns() <= 1;
            assert!(
                tree.openings
                    .iter()
                    .any(|&(pair, after)| is_tempting(pair) && !after.is_winnable() && after.soonest_end >= delay)
            );
        }
    }
    assert_eq!(puzzle(Grade::Hard, 1, &mut Budget::new(1000)), None);
}

#[test]
fn the_command_prints_a_puzzle_that_deal_accepts_and_a_seed_repeats() {
    let scratch = Scratch::new();
    let [first, second] = [0, 1].map(|_| scratch.run(&["puzzle", "--grade", "easy", "--seed", "7"]).out);
    assert!(first == second && first.contains("solution = ["));
    let dealt = scratch.run(&["deal", &scratch.write("p.toml", &first)]);
    assert_eq!((dealt.code, dealt.err.as_str()), (0, ""));
    assert!(scratch.run(&["puzzle", "--grade", "tough"]).err.contains("easy, medium, hard"));
}

fn fenced_row() -> Board {
    let mut row = board("3 3 # 1 2 2 1 2 1 1 2");
    row.around_edge = false;
    row
}

fn at_puzzle(board: Board) -> Game {
    let mut game = Game::new();
    game.begin_in(Slot::Mode(Mode::PUZZLE), Setup::puzzle(Grade::Easy, board.clone(), 1), board);
    game
}

fn tally(game: &Game) -> (u32, u32, u32) {
    let tally = game.ui.context().player.records.puzzle_tally(Grade::Easy);
    (tally.solved, tally.streak, tally.best_streak)
}

#[test]
fn a_dead_end_is_silent_until_asked_and_is_never_shuffled() {
    let start = puzzle(Grade::Easy, 1, &mut Budget::unlimited()).unwrap().board;
    let openings = GameTree::of(&start, &mut Budget::unlimited()).unwrap().openings;
    let mut game = at_puzzle(start.clone());
    game.play(openings.iter().find(|(_, after)| !after.is_winnable() && after.soonest_end > 0).unwrap().0);
    game.wait(5 * SECOND);
    assert!(!game.shows("no longer") && !game.shows("0:0"));
    game.press(Key::Letter('H'));
    assert!(game.shows("can no longer be won"));
    while let Some(pair) = game.board().open_pairs().next() {
        game.play(pair);
    }
    game.press(Key::Letter('S'));
    game.wait(5 * SECOND);
    assert!(game.shows("No pair is left") && game.logged("shuffle").is_empty());
    game.click_button(Action::Restart);
    assert_eq!(game.board(), start);
}

#[test]
fn hints_come_in_three_steps_and_begin_again_after_a_match() {
    let mut game = at_puzzle(fenced_row());
    let mut step = || {
        game.press(Key::Letter('H'));
        let view = game.view().unwrap();
        (view.clued_kind.is_some(), view.hint.is_some())
    };
    assert_eq!([step(), step(), step()], [(false, false), (true, false), (false, true)]);
    game.play_well();
    game.press(Key::Letter('H'));
    assert!(game.shows("can still be won") && game.view().unwrap().clued_kind.is_none());
}

#[test]
fn streaks_count_puzzles_with_no_hint_and_end_with_a_hint_or_giving_up() {
    let mut game = at_puzzle(fenced_row());
    game.play_well();
    game.press(Key::Letter('Z'));
    game.held_tasks = Some(Vec::new());
    while !game.is_over() {
        game.play_well();
    }
    game.wait(RESULTS);
    game.click_button(solved::Action::Next);
    assert!(!game.is_over(), "the next puzzle was ready before the solver was held");
    game.held_tasks.take().into_iter().flatten().for_each(|task| task.run());
    game.wait_for_the_deal();
    game.win();
    assert_eq!(tally(&game), (2, 2, 2));

    // A clue is not forgotten in a crash.
    game.click_button(solved::Action::Next);
    game.wait_for_the_deal();
    game.press(Key::Letter('H'));
    game.wait(3 * SECOND);
    let mut game = game.reopened();
    game.click_button(title::Action::Continue);
    game.wait_for_the_deal();
    game.win();
    assert_eq!(tally(&game), (3, 0, 2));

    game.click_button(solved::Action::Next);
    game.wait_for_the_deal();
    game.win();
    game.click_button(solved::Action::Next);
    game.wait_for_the_deal();
    game.play_well();
    assert_eq!(tally(&game), (4, 1, 2));
    game.click_button(Action::Another);
    game.act(confirm::Yes);
    assert_eq!((tally(&game), game.ui.context().player.records.totals.games), ((4, 0, 2), 0));
}

#[test]
fn a_bomb_in_a_puzzle_only_undoes_its_match() {
    let mut game = at_puzzle(board("1 1 2b1 2"));
    game.play(pair(1, 1, 1, 2));
    game.wait(RESULTS);
    assert!(game.ui.screen::<PuzzleScreen>().is_some() && !game.is_over() && game.round().depth() == 0);
    game.win();
    assert_eq!(tally(&game), (1, 1, 1));
}
