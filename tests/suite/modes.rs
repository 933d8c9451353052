//! Relaxed, the campaign, the arcade and the daily board.

use crate::support::*;
use lianliankan::game::{Command, Ending, Limits, Mode, Recording, Round, Setup};
use lianliankan::rules::{Slide, Square};
use lianliankan::solve::{Budget, rate};
use lianliankan::store::{Config, Level};
use lianliankan::ui::{Input, Key};
use std::collections::HashSet;

fn campaign() -> Vec<Level> {
    Level::load_all(&Scratch::new().home())
}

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
fn every_level_is_cleared_on_several_seeds_by_real_commands() {
    let levels = campaign();
    assert!(levels.len() >= 40);
    for (level, seed) in levels.iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let setup = level.setup(Mode::CAMPAIGN, &Config::default(), seed).unwrap();
        let deal = setup.recipe.deal(seed, &mut Budget::unlimited()).unwrap();
        let mut round = Round::new(deal.board, Config::default().limits(&setup));
        for pair in deal.solution {
            // Four seconds a pair is an unhurried pace.
            round.run_clock_to(round.ticks() + 240);
            round.apply(Command::Match(pair)).unwrap();
        }
        assert_eq!(round.ending(), Some(Ending::Won), "{}", level.id);
    }
}

#[test]
fn levels_are_named_in_both_languages_and_teach_one_new_idea_at_a_time() {
    let mut known = HashSet::from(["none"]);
    for level in campaign() {
        let file = level.file.clone().unwrap();
        let (board, name) = (&file.board, level.name());
        let has = |square| board.cells().any(|cell| board.square(cell) == square);
        let ideas = [
            (true, board.slide.name()),
            (has(Square::Empty), "holes"),
            (has(Square::Wall), "walls"),
            (board.tiles().any(|(_, tile)| tile.layers > 1), "layers"),
            (!board.around_edge, "no edge"),
        ];
        let new = ideas.into_iter().filter(|&(is_used, idea)| is_used && known.insert(idea)).count();
        assert!(new == 0 || (new == 1 && file.tip.is_some_and(|tip| tip.en != tip.zh)), "{}", level.id);
        assert!(name.en.is_ascii() && !name.zh.is_ascii() && level.warnings.is_empty());
    }
    assert_eq!(known.len(), Slide::ALL.len() + 4);
}

#[test]
fn levels_rise_in_measured_difficulty() {
    // Other seeds than those that the order was set by, so some noise is allowed.
    let measure = |level: &Level| {
        let recipe = level.setup(Mode::CAMPAIGN, &Config::default(), 0).unwrap().recipe;
        (100..112).map(|seed| rate(&recipe.deal(seed, &mut Budget::unlimited()).unwrap().board).points()).sum::<u32>()
            / 12
    };
    let points: Vec<u32> = campaign().iter().map(measure).collect();
    let fives: Vec<u32> = points.chunks_exact(5).map(|five| five.iter().sum()).collect();
    assert!(fives.is_sorted() && points.windows(2).all(|two| two[0] <= two[1] + 10), "{points:?}");
}

#[test]
fn stars_follow_the_goals_and_unlock_the_next_level() {
    let mut game = Game::new();
    let is_open = |game: &Game, index| game.offers(levels::Action::Level(index));
    game.click_button(title::Action::Mode(Mode::CAMPAIGN));
    assert!(is_open(&game, 0) && !is_open(&game, 1));
    game.click_button(levels::Action::Level(0));
    assert!(game.shows("Finish within"));
    game.press(Key::Enter);
    game.press(Key::Letter('H'));
    game.wait(50 * SECOND);
    game.win();
    assert!(game.scratch.read("saves/records.toml").contains("01-first-pairs = 1"));
    game.press(Key::Letter('R'));
    game.win();
    game.press(Key::Enter);
    assert!(game.shows("Detour"));

    let mut game = game.reopened();
    game.click_button(title::Action::Mode(Mode::CAMPAIGN));
    assert!(is_open(&game, 1) && !is_open(&game, 2) && game.shows("3 / 135"));
}

#[test]
fn every_page_and_briefing_of_the_campaign_fits() {
    for language in ["en", "zh"] {
        let (scratch, levels) = (Scratch::new(), campaign());
        let stars: String = levels.iter().map(|level| format!("{} = 1\n", level.id)).collect();
        let totals = "games = 0\nwins = 0\npairs = 0\nseconds = 0\nbest_combo = 0";
        scratch.write(
            "saves/records.toml",
            format!("format = 1\ndailies_won = []\ntable = []\n[totals]\n{totals}\n[stars]\n{stars}# end"),
        );
        scratch.write("config.toml", format!("[look]\nlanguage = '{language}'"));
        let mut game = Game::in_home(scratch);
        game.act(title::Action::Mode(Mode::CAMPAIGN));
        for (index, level) in levels.iter().enumerate() {
            game.act(levels::Action::Turn(-9));
            game.act(levels::Action::Turn(index as isize / 15));
            assert_eq!(game.ui.page().misfits(), [""; 0]);
            game.click_button(levels::Action::Level(index));
            assert!(game.ui.page().misfits().is_empty() && !game.shows("…"), "{}", level.id);
            game.press(Key::Escape);
        }
    }
}

#[test]
fn a_players_levels_appear_and_a_broken_one_is_named() {
    let mut game = Game::new();
    game.scratch.write("levels/a broken.toml", "grid = '1 y'");
    game.scratch.write("levels/mine.toml", "name = '我的'\ngrid = '? ? ? ?'");
    game.click_button(title::Action::Mode(Mode::CAMPAIGN));
    (0..3).for_each(|_| game.input(Input::Wheel(1)));
    assert!(game.shows("a broken") && game.shows("我的"));
    game.click_button(levels::Action::Level(45));
    assert!(game.shows("a broken.toml, line 1") && game.shows("not a cell"));
    game.press(Key::Enter);
    game.click_button(levels::Action::Level(46));
    game.press(Key::Enter);
    assert_eq!(game.board().pairs_left(), 2);
    assert!(game.scratch.run(&["check"]).err.contains("a broken.toml, line 1"));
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
        assert!(game.shows(&format!("in a row: {before}")));
        game.press(Key::Enter);
        game.win();
        assert!(game.shows(&format!("in a row: {after}")));
    }
}
