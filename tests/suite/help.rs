//! Hints, undo, the dead-end notice and Show me, through the real screens.

use crate::play::SMALL;
use crate::support::*;
use lianliankan::game::{Ending, PRESETS};
use lianliankan::rules::{Pair, Slide};
use lianliankan::ui::{BoardAction, Key};

/// Matching the two 1s on the right leaves 1 2 / 2 1 crossed for good.
const TRAP: &str = "1 2 # 1 3 3\n2 1 . 1 4 4";

fn trap() -> Game {
    let mut grid = board(TRAP);
    grid.around_edge = false;
    let mut game = Game::new();
    game.begin(grid);
    game
}

fn hint(game: &mut Game) -> Pair {
    game.press(Key::Letter('H'));
    let numbers: Vec<i32> =
        game.logged("hint").last().unwrap().split(' ').map(|number| number.parse().unwrap()).collect();
    Pair::from_numbers(numbers.try_into().unwrap())
}

#[test]
fn following_hints_wins_under_every_slide_with_no_shuffle() {
    for slide in Slide::ALL {
        let mut game = Game::configured(&format!(
            "[board]\nrows = 8\ncols = 14\nkinds = 28\nslide = '{}'\n[game]\nhints = 99",
            slide.name()
        ));
        game.click_button(title::Action::Play);
        for _ in 0..56 {
            let pair = hint(&mut game);
            game.play(pair);
        }
        assert_eq!((game.round().ending(), game.logged("shuffle").len()), (Some(Ending::Won), 0), "{slide:?}");
    }
}

#[test]
fn after_the_players_own_moves_hints_come_from_a_fresh_solution() {
    let mut game = Game::configured("[board]\nrows = 6\ncols = 10\nkinds = 8\nslide = 'down'\n[game]\nhints = 99");
    game.click_button(title::Action::Play);
    for _ in 0..5 {
        let own = game.board().open_pairs().last().unwrap();
        game.play(own);
    }
    for _ in 0..25 {
        let pair = hint(&mut game);
        game.play(pair);
    }
    assert_eq!((game.round().ending(), game.logged("shuffle").len()), (Some(Ending::Won), 0));
}

#[test]
fn hints_run_out_and_asking_twice_costs_one() {
    let mut game =
        Game::at(PRESETS[0].recipe(true).deal(1, &mut lianliankan::solve::Budget::unlimited()).unwrap().board);
    for left in [2, 1, 0] {
        game.press(Key::Letter('H'));
        let pair = hint(&mut game);
        assert_eq!(game.round().hints_left(), Some(left));
        game.play(pair);
    }
    game.press(Key::Letter('H'));
    assert!(game.shows("No hints left") && game.logged("hint").len() == 3);
}

#[test]
fn a_dead_end_offers_a_rewind_and_its_hint_promises_nothing() {
    let mut game = trap();
    game.play(pair(1, 5, 1, 6));
    assert!(!game.shows("no longer"));
    game.play(pair(1, 4, 2, 4));
    assert!(game.shows("no longer be cleared"));
    assert_eq!(hint(&mut game), pair(2, 5, 2, 6));
    assert!(game.shows("no win is promised"));
    game.wait(4 * SECOND);
    game.click_button(solo::Action::Board(BoardAction::Rewind));
    assert_eq!((game.round().depth(), game.shows("no longer")), (1, false));
}

#[test]
fn the_dead_end_notice_waits_for_proof_and_can_be_turned_off() {
    let mut game = trap();
    game.held_tasks = Some(Vec::new());
    game.play(pair(1, 4, 2, 4));
    game.play(pair(1, 5, 1, 6));
    assert!(!game.shows("no longer") && game.logged("match").len() == 2, "thinking cost a click");
    game.held_tasks.take().unwrap().into_iter().for_each(|task| task.run());
    game.run_requests();
    assert!(game.shows("no longer"));
    game.scratch.write("config.toml", "[game]\ndead_end_notice = false");
    game.notice_edits();
    assert!(!game.shows("no longer"));
    game.act(solo::Action::Board(BoardAction::Rewind));
    assert_eq!(game.round().depth(), 0, "the position between was lost too");
}

#[test]
fn a_shuffle_that_is_overtaken_by_a_click_is_thought_again() {
    let mut game = Game::at(board(SMALL));
    game.held_tasks = Some(Vec::new());
    game.press(Key::Letter('S'));
    game.play(pair(1, 1, 1, 2));
    game.held_tasks.take().unwrap().into_iter().for_each(|task| task.run());
    game.run_requests();
    assert_eq!((game.logged("shuffle").len(), game.board().pairs_left()), (1, 5));
}

#[test]
fn undo_and_redo_pass_through_slides_and_shuffles() {
    let mut game = Game::configured("[board]\nslide = 'inward'");
    game.click_button(title::Action::Play);
    let mut states = Vec::new();
    for step in 0..8 {
        states.push((game.board(), game.round().score().total()));
        let pair = game.board().open_pairs().next().unwrap();
        if step == 4 { game.press(Key::Letter('S')) } else { game.play(pair) }
    }
    let end = (game.board(), game.round().score().total());
    game.wait(SECOND);
    for state in states.iter().rev() {
        game.press(Key::Letter('Z'));
        assert_eq!((game.board(), game.round().score().total()), (state.0.clone(), state.1));
    }
    assert_eq!((game.round().seconds_left(), game.round().shuffles_left()), (Some(359), Some(2)));
    (0..8).for_each(|_| game.press(Key::Letter('Y')));
    game.press(Key::Escape);
    game.click_button(pause::Action::Redo);
    assert_eq!((game.board(), game.round().score().total()), end);
}

#[test]
fn undo_farms_neither_points_nor_hints() {
    let mut game = Game::at(board(SMALL));
    let pairs = [pair(1, 1, 1, 2), pair(1, 3, 1, 4), pair(2, 3, 2, 4)];
    game.press(Key::Letter('H'));
    for pair in pairs {
        game.play(pair);
        game.wait(4 * SECOND);
    }
    (0..3).for_each(|_| game.press(Key::Letter('Z')));
    pairs.into_iter().for_each(|pair| game.play(pair));
    assert_eq!((game.round().score().total(), game.round().hints_left()), (30, Some(2)));
}

#[test]
fn undoing_a_forced_shuffle_also_undoes_the_match_that_forced_it() {
    let mut game = Game::at(board("1 2 3\n2 1 3"));
    game.play(pair(1, 3, 2, 3));
    game.wait(SECOND);
    game.press(Key::Letter('Z'));
    assert_eq!(game.board().to_grid(), "1 2 3\n2 1 3\n");
}

#[test]
fn show_me_backs_out_of_a_dead_end_and_can_be_taken_over() {
    let mut game = trap();
    game.play(pair(1, 4, 2, 4));
    game.press(Key::Letter('D'));
    assert!(game.shows("no record"));
    game.click_button(confirm::Yes);
    game.wait(SECOND * 5 / 6);
    game.click(cell(1, 3));
    let left = game.board().pairs_left();
    game.wait(5 * SECOND);
    assert_eq!((left, game.board().pairs_left()), (4, 4));
    game.press(Key::Letter('D'));
    game.wait(10 * SECOND);
    assert!(game.logged("shuffle").is_empty() && game.shows("earns no record"));
}
