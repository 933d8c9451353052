//! Relaxed, the arcade and the daily board.

use crate::support::*;
use lianliankan::game::{Ending, Limits, Mode, Recording, Round, Setup};
use lianliankan::rules::Slide;
use lianliankan::ui::Key;
use std::collections::HashSet;

#[test]
fn relaxed_has_no_clock_and_no_end_of_help() {
    let mut game = Game::new();
    game.click_button(title::Action::Mode(Mode::RELAXED));
    game.click_button(presets::Action::Preset(0));
    for _ in 0..5 {
        game.press(Key::Letter('S'));
        game.press(Key::Letter('H'));
    }
    game.wait(400 * SECOND);
    assert_eq!((game.logged("shuffle").len(), game.logged("hint").len(), game.round().ending()), (5, 5, None));
    assert!(game.shows("No limit") && !game.shows("6:40"));
    game.click_button(solo::Action::ToggleClock);
    assert!(game.shows("6:40"));
}

#[test]
fn an_arcade_run_passes_eleven_slides_and_survives_a_restart_between_stages() {
    let mut game = Game::new();
    game.click_button(title::Action::Mode(Mode::ARCADE));
    game.press(Key::Enter);
    let lianliankan::game::Boards::Stages { slides, .. } = Mode::ARCADE.boards else { panic!() };
    for (stage, &slide) in (0..).zip(slides) {
        let (round, board) = (game.round(), game.board());
        assert_eq!((board.rows(), board.cols(), board.kinds(), board.slide), (9, 16, 36, slide));
        assert_eq!((round.lives_left(), round.hints_left()), (Some(4 + stage), Some(5 + stage)));
        game.win();
        if stage == 1 {
            game = game.reopened();
            game.click_button(title::Action::Continue);
            game.wait(RESULTS);
        }
        if stage < 10 {
            game.press(Key::Enter);
        }
    }
    assert!(game.shows("New record") && slides.iter().collect::<HashSet<_>>().len() == 11);
    let replay = std::fs::read_dir(game.scratch.path("saves/replays")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(
        game.scratch.run(&["replay", replay.to_str().unwrap(), "--verify"]).out,
        format!("won {}\n", game.recording().score())
    );
}

#[test]
fn a_board_with_no_pair_costs_a_life_and_the_last_one_ends_the_run() {
    for (lives, ending) in [(2, None), (1, Some(Ending::NoLives))] {
        let round = Round::new(board("1 2 3\n2 1 3"), Limits { time_limit: 60, lives: Some(lives), ..Limits::NONE });
        let recording = Recording::new(1, Setup::staged(Mode::ARCADE, 1).unwrap(), Vec::new(), round);
        let mut game = Game::new();
        game.resume(recording);
        game.play(pair(1, 3, 2, 3));
        game.wait(RESULTS);
        assert_eq!((game.round().lives_left(), game.round().ending()), (Some(lives - 1), ending));
        assert_eq!((game.shows("New record"), game.board().is_stuck()), (lives == 1, lives == 1));
    }
}

#[test]
fn the_daily_board_is_the_same_for_everyone() {
    let mut game = Game::configured("[board]\naround_edge = false\nrows = 3\n[game]\nhints = 50");
    game.click_button(title::Action::Mode(Mode::DAILY));
    game.press(Key::Enter);
    assert_eq!(game.board().to_grid(), include_str!("../formats/daily-2026-12-25.txt"));
    assert_eq!((game.board().slide, game.round().hints_left()), (Slide::ToMiddleRow, Some(3)));
    assert_ne!(
        Setup::daily(Mode::DAILY, christmas()).seed,
        Setup::daily(Mode::DAILY, christmas().succ_opt().unwrap()).seed
    );
}

#[test]
fn a_streak_counts_days_in_a_row() {
    let mut game = Game::new();
    for (day, before, after) in [(0, 0, 1), (1, 1, 2), (1, 2, 2), (3, 0, 1)] {
        game.go_home();
        game.ui.set_wall_clock((christmas() + chrono::Days::new(day)).into());
        game.click_button(title::Action::Mode(Mode::DAILY));
        assert_eq!(game.ui.page().texts().skip_while(|&text| text != "In a row").nth(1), Some(&*before.to_string()));
        game.press(Key::Enter);
        game.win();
        assert!(game.shows(&format!("in a row: {after}")));
    }
}
