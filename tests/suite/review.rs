//! The review of a game, and seeking in a replay.

use crate::support::*;
use lianliankan::game::{Advice, Command, Finding, Limits, LinkSort, Review, Round};
use lianliankan::rules::{Board, Pair};
use lianliankan::solve::{Budget, GameTree, Grade, Random, Verdict, puzzle, solve};
use lianliankan::ui::screens::review::{Action, ReviewScreen};
use lianliankan::ui::{Back, Input, Key, MouseButton};
use proptest::prelude::*;

fn examined(round: Round, verdict: impl Fn(usize, &Board) -> Verdict) -> Review {
    let mut review = Review::new(round);
    while let Some(position) = review.to_examine() {
        review.learn(position, verdict(position, &review.board_at(position)));
    }
    review
}

fn truth(_: usize, board: &Board) -> Verdict {
    solve(board, &mut Budget::unlimited())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_finding_is_true_whatever_was_undone(board in special_board(4, 4, 3), seed: u64) {
        let (mut round, mut random) = (Round::new(board, Limits { firecrackers: Some(1), ..Limits::NONE }), Random::new(seed));
        for _ in 0..12 {
            let (open, tiles): (Vec<Pair>, Vec<_>) = (round.board().open_pairs().collect(), round.board().tiles().collect());
            let command = match (random.below(6), random.pick(&open), random.pick(&tiles).zip(random.pick(&tiles))) {
                (0, ..) => Command::Undo,
                (1, ..) => Command::Redo,
                (2..5, Some(pair), _) => Command::Match(pair),
                (.., Some((first, second))) => Command::Blast(Pair(first.0, second.0)),
                _ => Command::Undo,
            };
            let _ = round.apply(command);
        }
        let (review, mut board) = (examined(round.clone(), truth), round.dealt().clone());
        for position in 0..=review.turns().len() {
            let is_winnable = matches!(truth(0, &board), Verdict::Solvable(_));
            prop_assert_eq!(matches!(review.finding(position), Finding::Winnable(_)), is_winnable);
            if let Finding::Winnable(Some(pair)) = review.finding(position) {
                let mut next = board.clone();
                prop_assert!(next.play(pair).is_ok() && matches!(truth(0, &next), Verdict::Solvable(_)));
            }
            review.turns().get(position).into_iter().for_each(|turn| board.take(turn.pair().unwrap()));
        }
        prop_assert_eq!(&board, round.board());
    }
}

/// A board, and a right match, a wrong one and one more, with a pair still open after them.
fn a_fatal_line() -> (Board, Vec<Pair>) {
    let line = |start: Board| {
        let mut board = start.clone();
        let play = |wins: bool| {
            let openings = GameTree::of(&board, &mut Budget::unlimited())?.openings;
            let fits = openings.into_iter().filter(|(_, after)| after.is_winnable() == wins && after.soonest_end > 0);
            let (pair, _) = fits.max_by_key(|(_, after)| after.soonest_end)?;
            board.play(pair).ok().map(|_| pair)
        };
        Some((start, [true, false, false].into_iter().map(play).collect::<Option<_>>()?))
    };
    (0..).find_map(|seed| line(puzzle(Grade::Easy, seed, &mut Budget::unlimited())?.board)).unwrap()
}

fn lost_game() -> (Game, Vec<Pair>) {
    let (start, line) = a_fatal_line();
    let mut game = Game::at(start);
    game.play(line[0]);
    game.press(Key::Letter('Z'));
    line.iter().for_each(|&pair| game.play(pair));
    game.wait(60 * SECOND + RESULTS);
    (game, line)
}

fn position(game: &Game) -> usize {
    game.ui.screen::<ReviewScreen>().unwrap().position()
}

#[test]
fn the_review_fills_in_opens_on_the_fatal_match_and_tries_from_there_for_no_record() {
    let (mut game, _) = lost_game();
    game.held_tasks = Some(Vec::new());
    game.click_button(results::Action::Review);
    assert!(game.shows("The solver is working") && position(&game) == 0);
    game.held_tasks.take().into_iter().flatten().for_each(|task| task.run());
    game.wait(SECOND);
    assert!(position(&game) == 1 && game.shows("Match 2 lost the board") && game.shows("dotted pair"));
    let before = game.ui.context().player.records.clone();
    game.click_button(Action::Try);
    game.wait_for_the_deal();
    game.win();
    assert!(game.shows("Cleared in") && game.ui.context().player.records == before);
    game.act(Back);
    assert_eq!(position(&game), 1);
}

#[test]
fn the_timeline_is_stepped_and_dragged_both_ways() {
    let (mut game, _) = lost_game();
    game.press(Key::Letter('V'));
    game.wait(SECOND);
    let after = [Key::Left, Key::Left, Key::Right, Key::Right].map(|key| {
        game.press(key);
        position(&game)
    });
    assert_eq!(after, [0, 0, 1, 2]);
    game.input(Input::Press { button: MouseButton::Left, at: (100, 600), ctrl: false });
    let dragged = [(5000, 0), (500, 50), (-9, 600)].map(|at| {
        game.input(Input::Move(at));
        position(&game)
    });
    assert_eq!(dragged, [3, 1, 0]);
}

#[test]
fn the_command_prints_each_match_that_was_not_undone() {
    let (game, line) = lost_game();
    let replay =
        game.scratch.path(&format!("saves/replays/{}", game.ui.context().player.latest_replay.clone().unwrap()));
    let expected = format!("1 {} solvable\n2 {} unsolvable\n3 {} unsolvable\n", line[0], line[1], line[2]);
    assert_eq!(game.scratch.run(&["replay", replay.to_str().unwrap(), "--review"]).out, expected);
}

#[test]
fn where_the_solver_gives_up_no_match_is_blamed() {
    let (game, _) = lost_game();
    let review =
        examined(game.round(), |position, board| if position == 2 { Verdict::Unknown } else { truth(0, board) });
    assert_eq!(
        (review.advice(), review.is_fatal(1), review.finding(2)),
        (Some(Advice::FatalAmong(2, 3)), false, Finding::Unknown)
    );
}

#[test]
fn the_slowest_sort_of_link_and_the_longest_searches_are_named() {
    let start = board("1 2 2 1 3 4 4 3 5 6 6 5 7 8 8 7");
    let advice = |edge_seconds: u32| {
        let mut round = Round::new(start.clone(), Limits::NONE);
        for first in [1, 5, 9, 13] {
            for (pair, seconds) in [(pair(1, first, 1, first + 3), edge_seconds), (pair(1, first + 1, 1, first + 2), 1)]
            {
                round.run_clock_to(round.ticks() + 60 * if first == 9 { seconds * seconds } else { seconds });
                round.apply(Command::Match(pair)).unwrap();
            }
        }
        let review = examined(round, truth);
        (review.advice().unwrap(), review.longest_searches().first().copied())
    };
    assert_eq!(advice(4), (Advice::SlowLinks(LinkSort::RoundTheEdge, 4.0, 1.0), Some(4)));
    assert_eq!(advice(1), (Advice::Steady(1.0), None));
}

#[test]
fn a_replay_seeks_by_key_and_by_its_bar() {
    let mut game = Game::at(board("1 1 2 2 3 3 4 4"));
    game.win();
    game.click_button(results::Action::Watch);
    let left = [Key::Right, Key::Right, Key::Left].map(|key| {
        game.press(key);
        game.board().pairs_left()
    });
    assert_eq!(left, [3, 2, 3]);
    let y = game.button_centre(replay::Action::Review).1;
    game.input(Input::Press { button: MouseButton::Left, at: (500, y), ctrl: false });
    game.input(Input::Move((1279, y)));
    assert!(game.board().is_cleared());
    game.input(Input::Move((0, y)));
    assert_eq!(game.board().pairs_left(), 4);
}
