//! What is kept and what counts: unfinished games, abandoned runs, shown solutions, and folders that travel.

use crate::saves::{eventful_game, finish, records};
use crate::support::*;
use lianliankan::game::{Mode, Prize};
use lianliankan::store::{Home, SaveStore, Slot};
use lianliankan::ui::Key;
use lianliankan::ui::screens::title::resume;
use std::fs;

const TIMED: Slot = Slot::Mode(Mode::TIMED);

fn start(game: &mut Game, mode: &'static Mode) {
    game.go_home();
    game.act(title::Action::NewInMode(mode));
    if mode == Mode::CAMPAIGN {
        game.act(journey::Action::Play);
    }
    if mode == Mode::DAILY { game.act(title::calendar::Action::Start) } else { game.act(briefing::Action::Start) }
}

#[test]
fn a_folder_that_was_full_on_one_computer_keeps_the_wins_of_both() {
    let scratch = Scratch::new();
    let on = |computer: &str| SaveStore::new(&Home::at(scratch.path("stick")).with_spare(scratch.path(computer)));
    let win = |computer: &str, number: u32| on(computer).finish(TIMED, finish(60 + number, 1, number));
    (1..=2).for_each(|number| drop(win("a", number)));
    // A file where the folder should be stops even a test that runs as root.
    fs::rename(scratch.path("stick/saves"), scratch.path("aside")).unwrap();
    scratch.write("stick/saves", "");
    win("a", 3);
    fs::remove_file(scratch.path("stick/saves")).unwrap();
    fs::rename(scratch.path("aside"), scratch.path("stick/saves")).unwrap();
    (4..=8).for_each(|number| drop(win("b", number)));

    let fallback = Home::at(scratch.path("stick")).with_spare(scratch.path("a")).fallback_saves();
    let additions = fs::read(fallback.join("records-to-add.toml")).unwrap();
    assert_eq!(on("a").records().totals.wins, 8);
    // This is what a crash just after the merge would leave.
    fs::write(fallback.join("records-to-add.toml"), additions).unwrap();
    assert_eq!(on("a").records().totals.wins, 8);
    let (mut store, records) = (on("b"), on("b").records());
    assert!(
        records.table.len() == 8
            && records.table.iter().all(|table| store.load_replay(&table.best[0].replay).is_some())
    );
}

#[test]
fn the_first_releases_fallback_copy_is_merged_and_not_swapped_in() {
    let scratch = Scratch::new();
    SaveStore::new(&scratch.home()).finish(TIMED, finish(60, 1, 1));
    fs::create_dir_all(scratch.home().fallback_saves()).unwrap();
    fs::copy(project_path("tests/formats/1/records.toml"), scratch.home().fallback_saves().join("records.toml"))
        .unwrap();
    for _ in 0..2 {
        let merged = records(&scratch);
        assert_eq!((merged.table.len(), merged.totals.games, merged.stars_of("01-first-pairs")), (5, 5, 3));
    }
    assert!(scratch.read("saves/records.toml").contains("01-first-pairs"));
}

#[test]
fn each_mode_keeps_its_own_game_and_enter_continues_the_latest() {
    let mut game = Game::new();
    for mode in [Mode::DAILY, Mode::ARCADE, Mode::CAMPAIGN] {
        // Files that are written within one tick of the system's clock have no order.
        std::thread::sleep(std::time::Duration::from_millis(20));
        start(&mut game, mode);
        game.play_well();
        game.go_home();
    }
    let mut game = game.reopened();
    game.press(Key::Enter);
    assert_eq!((game.recording().setup.mode, game.round().score().pairs), (Mode::CAMPAIGN, 1));
    game.go_home();
    game.click_button(title::Action::Mode(Mode::ARCADE));
    game.act(resume::Action::Continue);
    assert_eq!((game.recording().setup.mode, game.round().score().pairs), (Mode::ARCADE, 1));
}

#[test]
fn a_game_in_the_first_releases_one_slot_moves_to_its_modes_own() {
    let mut game = Game::new();
    start(&mut game, Mode::ARCADE);
    game.play_well();
    game.go_home();
    let old: String = game
        .scratch
        .read("saves/continue-arcade.toml")
        .lines()
        .filter(|line| !line.starts_with("id ="))
        .map(|line| format!("{line}\n"))
        .collect();
    fs::remove_file(game.scratch.path("saves/continue-arcade.toml")).unwrap();
    game.scratch.write("saves/continue.toml", old);
    let mut game = game.reopened();
    game.click_button(title::Action::Play);
    let games = SaveStore::new(&game.scratch.home()).load_games();
    assert!(
        games.len() == 2
            && games.iter().any(|(slot, save)| *slot == Slot::Mode(Mode::ARCADE) && save.recording.score() == 10)
    );
}

#[test]
fn an_arcade_run_counts_however_it_is_given_up() {
    let ways: [fn(&mut Game); 3] =
        [|game| game.press(Key::Letter('N')), |game| game.press(Key::Letter('R')), |game| start(game, Mode::ARCADE)];
    for (way, (clears_a_stage, is_a_retry)) in ways.into_iter().zip([(false, false), (true, true), (true, false)]) {
        let mut game = Game::new();
        start(&mut game, Mode::ARCADE);
        game.play_well();
        if clears_a_stage {
            game.win();
        }
        let score = game.recording().score();
        if is_a_retry {
            game.press(Key::Enter);
        }
        way(&mut game);
        assert_eq!(game.shows("Back to stage 1"), is_a_retry);
        game.act(confirm::Yes);
        let records = records(&game.scratch);
        let record = &records.table[0].best[0];
        assert_eq!((record.score, records.totals.games, records.totals.wins), (score, 1, 0));
        let replay = game.scratch.path(&format!("saves/replays/{}", record.replay));
        assert_eq!(game.scratch.run(&["replay", replay.to_str().unwrap(), "--verify"]).out, format!("lost {score}\n"));
        assert!(game.reopened().shows("Continue"), "the new run has the slot");
    }
}

#[test]
fn a_game_that_was_recorded_never_comes_back_in_continue() {
    let mut game = eventful_game();
    game.wait(3 * SECOND);
    let before_the_win = game.scratch.read("saves/continue.toml");
    game.win();
    // A kill before the save is removed leaves this, and so does a second copy that closes later.
    game.scratch.write("saves/continue.toml", before_the_win);
    assert!(!game.reopened().shows("Continue"));
}

#[test]
fn a_board_whose_solution_was_shown_earns_nothing_even_after_a_restart() {
    let mut game = Game::new();
    start(&mut game, Mode::DAILY);
    game.press(Key::Letter('D'));
    game.wait(5 * SECOND);
    let mut game = game.reopened();
    start(&mut game, Mode::DAILY);
    game.act(confirm::Yes);
    assert!(game.shows("earns no record"));
    game.win();
    let records = records(&game.scratch);
    assert!(game.shows("earns no record") && records.table.is_empty() && records.dailies_won.is_empty());
}

#[test]
fn a_level_that_was_shown_is_dealt_anew_and_can_earn_its_stars() {
    let mut game = Game::new();
    start(&mut game, Mode::CAMPAIGN);
    let shown = game.board();
    game.press(Key::Letter('D'));
    game.wait(15 * SECOND);
    game.press(Key::Letter('R'));
    assert_ne!(game.board(), shown);
    game.win();
    assert_eq!(records(&game.scratch).stars_of("01-first-pairs"), 3);
}

#[test]
fn the_calendar_follows_the_date_and_the_daily_board_has_no_new_game() {
    let (mut game, tomorrow) = (Game::new(), christmas().succ_opt().unwrap());
    game.act(title::Action::Mode(Mode::DAILY));
    game.ui.set_wall_clock(tomorrow.into());
    game.press(Key::Enter);
    assert_eq!(game.recording().setup.prize, Prize::Day(tomorrow));
    game.play_well();
    game.press(Key::Letter('N'));
    assert!(game.shows("only this one board"));
    game.press(Key::Escape);
    assert!(game.offers(pause::Action::Retry) && !game.offers(pause::Action::NewGame));
}
