//! Records, saves and replays, and the promise that none of them is lost.

use crate::support::*;
use lianliankan::game::{Command, FinishedGame, Limits, Mode, Recipe, Recording, Records, Round, Save, Setup};
use lianliankan::solve::Random;
use lianliankan::store::{Home, SPARE_REPLAYS, SaveStore, Slot, replay_name};
use lianliankan::ui::{Input, Key};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::{fs, thread};

/// A game of one pair, won with `seconds_left` of `limit`.
pub fn finish(limit: u32, seconds_left: u32, number: u32) -> FinishedGame {
    let mut round = Round::new(board("1 1"), Limits { time_limit: limit, ..Limits::NONE });
    round.run_clock_to((limit - seconds_left) * 60);
    round.apply(Command::Match(pair(1, 1, 1, 2))).unwrap();
    let setup = Setup::new(Mode::TIMED, Recipe { shape: board("? ?"), kinds: 1, time_limit: limit }, 1);
    let replay = replay_name(christmas().into(), number);
    FinishedGame {
        recording: Recording::new(number, setup, Vec::new(), round),
        name: "A".into(),
        date: christmas(),
        replay,
    }
}

fn replays(scratch: &Scratch) -> Vec<String> {
    let paths = fs::read_dir(scratch.path("saves/replays")).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| path.to_str().unwrap().to_string()).filter(|path| path.ends_with(".toml")).collect()
}

pub fn records(scratch: &Scratch) -> Records {
    SaveStore::new(&scratch.home()).records()
}

/// With every kind of command but a concession.
pub fn eventful_game() -> Game {
    let mut game = Game::configured("[board]\nrows = 4\ncols = 6\nkinds = 4\nslide = 'left'\n[game]\nname = '小明'");
    game.click_button(title::Action::Play);
    for key in ['H', 'S', 'Z', 'Y', 'Z'] {
        game.play_well();
        game.wait(SECOND + 7);
        game.press(Key::Letter(key));
    }
    game
}

#[test]
fn continue_restores_the_board_clock_score_and_history_paused() {
    let mut game = eventful_game();
    game.wait(3 * SECOND);
    let before = game.round();
    let mut game = game.reopened();
    game.click_button(title::Action::Continue);
    let after = game.round();
    assert!(game.is_paused() && before.ticks() - after.ticks() <= 180);
    assert_eq!(
        (after.board(), after.score().total(), after.help_used()),
        (before.board(), before.score().total(), before.help_used())
    );
    game.press(Key::Enter);
    game.press(Key::Letter('Y'));
    assert_eq!(game.round().depth(), before.depth() + 1);
    (0..9).for_each(|_| game.press(Key::Letter('Z')));
    assert_eq!(&game.board(), before.dealt());
    game.win();
    assert!(!game.reopened().shows("Continue"));
}

#[test]
fn a_new_game_asks_before_replacing_the_saved_one_and_play_leaves_it_alone() {
    let mut game = eventful_game();
    game.press(Key::Escape);
    game.click_button(pause::Action::MainMenu);
    game.click_button(title::Action::Play);
    assert!(game.shows("Give up"));
    let saved = game.scratch.read("saves/continue.toml");
    let Recording { setup, round, .. } = finish(60, 1, 1).recording;
    game.begin_in(Slot::Command, setup, round.dealt().clone());
    game.press(Key::Letter('N'));
    game.win();
    assert_eq!(game.scratch.read("saves/continue.toml"), saved);
}

#[test]
fn a_recorded_game_replays_to_the_same_score() {
    let mut game = eventful_game();
    game.win();
    let (score, matches) = (game.logged("won")[0].to_string(), game.logged("match").len());
    assert_eq!(game.scratch.run(&["replay", &replays(&game.scratch)[0], "--verify"]).out, format!("won {score}\n"));

    game.click_button(results::Action::Watch);
    game.wait(SECOND / 2);
    game.press(Key::Letter('P'));
    let paused_at = game.round().ticks();
    game.wait(SECOND);
    game.press(Key::Letter('P'));
    game.click_button(replay::Action::Speed(1));
    game.wait(10);
    assert_eq!(game.round().ticks(), paused_at + 20);
    game.wait(10 * SECOND);
    assert_eq!((game.logged("won"), game.logged("match").len()), (vec![score.as_str(); 2], 2 * matches));

    let mut game = game.reopened();
    game.click_button(title::Action::Records);
    assert!(game.shows("小明") && game.shows("2026-12-25"));
    game.click_button(records::Action::Watch(records(&game.scratch).table[0].best[0].replay.clone()));
    game.wait(20 * SECOND);
    assert_eq!(game.logged("won"), [score]);
}

#[test]
fn a_lost_game_is_recorded_and_a_tampered_one_is_refused() {
    let mut game = eventful_game();
    game.wait(400 * SECOND);
    let (scratch, replay) = (&game.scratch, &replays(&game.scratch)[0]);
    assert_eq!(scratch.run(&["replay", replay, "--verify"]).out, format!("lost {}\n", game.logged("lost")[0]));
    assert!(records(scratch).table.is_empty() && records(scratch).totals.games == 1);
    let tampered = scratch.write("x.toml", fs::read_to_string(replay).unwrap().replacen(" match ", " match 9", 1));
    let ran = scratch.run(&["replay", &tampered, "--verify"]);
    assert!(ran.code == 2 && ran.err.contains("command 1 cannot be played"));
}

#[test]
fn help_is_shown_a_name_can_be_typed_and_show_me_earns_nothing() {
    let mut game = eventful_game();
    game.win();
    game.click_button(results::Action::TypeName);
    "王芳 M".chars().for_each(|character| game.input(Input::Text(character)));
    game.press(Key::Enter);
    let before = records(&game.scratch);
    let record = &before.table[0].best[0];
    assert_eq!((record.name.as_str(), record.hints, record.shuffles, record.undos), ("王芳 M", 1, 1, 2));
    assert!(game.shows("王芳 M") && game.scratch.read("config.toml").contains("王芳 M"));
    game.press(Key::Letter('N'));
    game.press(Key::Letter('D'));
    game.wait(20 * SECOND);
    let after = records(&game.scratch);
    assert_eq!((game.logged("won").len(), after.table, after.totals), (2, before.table, before.totals));
}

#[test]
fn the_best_five_are_kept_for_each_set_of_rules_with_their_replays() {
    let scratch = Scratch::new();
    let mut store = SaveStore::new(&scratch.home());
    store.finish(Slot::Mode(Mode::TIMED), finish(99, 1, 0));
    scratch.write("saves/replays/my favourite.toml", "");
    (1..=50).for_each(|number| drop(store.finish(Slot::Mode(Mode::TIMED), finish(60, 60 - number, number))));
    let tables = records(&scratch).table;
    let scores: Vec<Vec<u32>> =
        tables.iter().map(|table| table.best.iter().map(|record| record.score).collect()).collect();
    assert_eq!(scores, [&[128, 126, 124, 122, 120][..], &[12]]);
    assert!(tables.iter().flat_map(|table| &table.best).all(|record| store.load_replay(&record.replay).is_some()));
    assert_eq!(replays(&scratch).len(), 6 + SPARE_REPLAYS + 1);
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let scratch = Scratch::new();
    let play = |copy: u32| {
        let mut store = SaveStore::new(&scratch.home());
        (0..25)
            .map(|game| 100 * copy + game)
            .for_each(|number| drop(store.finish(Slot::Mode(Mode::TIMED), finish(number, 1, number))));
    };
    thread::scope(|scope| [1, 2].map(|copy| scope.spawn(move || play(copy))).map(|copy| copy.join().unwrap()));
    assert_eq!((records(&scratch).table.len(), replays(&scratch).len()), (50, 50));
}

#[test]
fn a_damaged_file_is_set_aside_and_reported_wherever_it_was_cut() {
    for name in ["records.toml", "continue.toml"] {
        let whole = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1").join(name)).unwrap();
        for length in (0..whole.len() - 1).step_by(whole.len() / 12) {
            let scratch = Scratch::new();
            scratch.write(&format!("saves/{name}"), &whole[..length]);
            let game = Game::in_home(scratch);
            assert!(game.shows(name) && game.shows("set aside"), "{name} cut at {length}");
            assert_eq!(
                fs::read(game.scratch.path(&format!("saves/{name}")).with_extension("damaged-1")).unwrap(),
                whole[..length]
            );
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (scratch, newer) = (Scratch::new(), "format = 3\nsomething = <new>");
    let names = ["saves/records.toml", "saves/continue.toml"];
    names.iter().for_each(|name| drop(scratch.write(name, newer)));
    let mut game = Game::in_home(scratch);
    assert!(game.shows("newer version"));
    game.begin(board("1 1"));
    game.win();
    assert!(game.shows("New record"));
    assert_eq!(names.map(|name| game.scratch.read(name)), [newer; 2]);
}

#[test]
fn a_home_that_cannot_be_written_falls_back_or_says_so_and_play_goes_on() {
    // A file where the folder should be stops even a test that runs as root.
    let scratch = Scratch::new();
    scratch.write("saves", "");
    let mut game = Game::in_home(scratch);
    game.begin(board("1 1"));
    game.win();
    let mut game = game.reopened();
    game.click_button(title::Action::Records);
    game.act(records::Action::ShowTab(records::Tab::Statistics));
    assert!(game.shows("1/1") && game.scratch.home().fallback_saves().join("records-to-add.toml").exists());

    let scratch = Scratch::new();
    ["saves", "spare"].into_iter().for_each(|name| drop(scratch.write(name, "")));
    let mut game = Game::in_home(scratch);
    game.begin(board("1 1"));
    assert!(game.shows("cannot save"));
    game.win();
    assert!(game.shows("Not saved yet") && !game.shows("New record"));
    fs::remove_file(game.scratch.path("saves")).unwrap();
    game.poll_services();
    assert_eq!(records(&game.scratch).totals.wins, 1, "written once it could be");
    assert!(game.shows("New record"));
}

#[test]
fn every_stored_format_of_version_1_still_opens() {
    let scratch = Scratch::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1");
    for name in ["records.toml", "continue.toml", "window.toml"] {
        fs::copy(samples.join(name), scratch.path(&format!("saves/{name}"))).unwrap();
    }
    let mut store = SaveStore::new(&scratch.home());
    let (records, save) = (store.records(), store.load_game(Slot::Mode(Mode::TIMED)).unwrap());
    assert_eq!(
        (records.totals.games, records.table.len(), records.stars_of("01-first-pairs"), records.streak(christmas())),
        (4, 4, 3, 1)
    );
    assert_eq!((save.recording.score(), save.recording.round.can_redo(), save.solution.is_some()), (32, true, true));
    assert_eq!((store.window_state().place.size, store.take_problems()), (Some((1000, 700)), vec![]));
    for (name, result) in
        [("timed", "won 888"), ("daily", "won 3100"), ("campaign", "won 392"), ("arcade", "lost 3790")]
    {
        let path = samples.join(format!("replay-{name}.toml"));
        assert_eq!(scratch.run(&["replay", path.to_str().unwrap(), "--verify"]).out.trim(), result);
    }
    let config = scratch.run(&["check", "--config", samples.join("config.toml").to_str().unwrap()]);
    let sample = fs::read_to_string(samples.join("config.toml")).unwrap();
    assert!(sample.lines().all(|line| config.out.lines().any(|printed| printed == line)) && config.err.is_empty());
    let level = scratch.run(&[
        "deal",
        samples.join("level.toml").to_str().unwrap(),
        "--skin",
        samples.join("skin").to_str().unwrap(),
    ]);
    assert!(level.out.contains("goal_time = 80") && level.err.is_empty());
    assert!(
        scratch
            .run(&["skin", samples.join("skin").to_str().unwrap(), "--out", &scratch.write("x.png", "")])
            .out
            .contains("4 of 16 × 12")
    );
}

/// Not a test by itself: the trial below runs it in a process of its own, and kills that.
#[test]
#[ignore = "run by the trial that kills it"]
fn save_without_end() {
    let Some(home) = std::env::var_os("SAVE_WITHOUT_END") else { return };
    let mut store = SaveStore::new(&Home::at(home));
    let save = Save::from_toml(include_bytes!("../formats/1/continue.toml")).unwrap();
    for number in store.records().totals.games.. {
        store.save_game(Slot::Mode(Mode::TIMED), &save);
        store.finish(Slot::Command, finish(60, 1 + number % 59, number));
        store.change_window_state(|memory| memory.place.size = Some((number as i32, 1)));
        println!("saved {}", number + 1);
    }
}

#[test]
fn a_kill_at_200_random_moments_while_saving_leaves_every_file_whole() {
    let (scratch, mut random) = (Scratch::new(), Random::new(1));
    for _ in 0..200 {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["saves::save_without_end", "--exact", "--ignored", "--nocapture"])
            .env("SAVE_WITHOUT_END", scratch.root());
        let mut saver = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let confirmed: u32 = lines.find_map(|line| line.split("saved ").nth(1)?.parse().ok()).unwrap();
        thread::sleep(std::time::Duration::from_micros(random.below(8000) as u64));
        saver.kill().and(saver.wait()).unwrap();

        let mut store = SaveStore::new(&scratch.home());
        assert!(
            store.records().totals.games >= confirmed
                && store.load_game(Slot::Mode(Mode::TIMED)).is_some()
                && store.window_state().place.size.is_some()
        );
        assert!(replays(&scratch).iter().all(|path| Save::from_toml(&fs::read(path).unwrap()).is_ok()));
        assert_eq!(store.take_problems(), []);
    }
}

#[test]
fn a_game_won_while_the_drive_is_unplugged_is_added_when_it_is_back() {
    let scratch = Scratch::new();
    let (stick, away) = (scratch.path("stick"), scratch.path("away"));
    fs::create_dir(&stick).unwrap();
    let home = Home::at(&stick).with_spare(scratch.path("spare"));
    let mut store = SaveStore::new(&home);
    store.finish(Slot::Mode(Mode::TIMED), finish(60, 1, 1));
    fs::rename(&stick, &away).unwrap();
    store.finish(Slot::Mode(Mode::TIMED), finish(60, 2, 2));
    fs::rename(&away, &stick).unwrap();
    store.records();
    let mut store = SaveStore::new(&home);
    let best = store.records().table.remove(0).best;
    assert!(best.len() == 2 && best.iter().all(|record| store.load_replay(&record.replay).is_some()));
}

#[test]
fn another_copy_neither_deletes_this_game_nor_keeps_it_from_being_saved() {
    let mut game = eventful_game();
    game.press(Key::Escape);
    let mut other = SaveStore::new(&game.scratch.home());
    other.finish(Slot::Mode(Mode::TIMED), finish(60, 1, 1));
    assert!(other.load_game(Slot::Mode(Mode::TIMED)).is_some());
    fs::remove_file(game.scratch.path("saves/continue.toml")).unwrap();
    game.click_button(pause::Action::MainMenu);
    assert_eq!(other.load_game(Slot::Mode(Mode::TIMED)).unwrap().recording.score(), 32);
}

#[test]
fn each_damaged_file_is_reported_even_under_the_same_name() {
    let scratch = Scratch::new();
    let mut store = SaveStore::new(&scratch.home());
    for aside in ["damaged-1", "damaged-2"] {
        scratch.write("saves/records.toml", "?");
        store.records();
        assert!(store.take_problems()[0].message.to_english().ends_with(aside));
    }
}

#[test]
fn every_stored_format_of_version_2_still_opens() {
    let (scratch, samples) = (Scratch::new(), project_path("tests/formats/2"));
    for name in ["records.toml", "continue-puzzle.toml", "editor.toml"] {
        fs::copy(samples.join(name), scratch.path(&format!("saves/{name}"))).unwrap();
    }
    let mut store = SaveStore::new(&scratch.home());
    let (records, round) = (store.records(), store.load_game(Slot::Mode(Mode::PUZZLE)).unwrap().recording.round);
    assert_eq!(
        (
            records.dailies_won_late.len(),
            records.puzzles["easy"].solved,
            records.recent.len(),
            records.stars_of("mine")
        ),
        (1, 1, 2, 2)
    );
    assert_eq!((round.score().pairs, round.help_used().hints, store.take_problems()), (1, 1, vec![]));
    let drawing = store.drawing().unwrap();
    assert!(drawing.has_changes() && drawing.file.board.pairs_left() == 6);
    for (name, result) in [("late-daily", "won 3100"), ("puzzle", "won 90"), ("special", "won 768")] {
        let path = samples.join(format!("replay-{name}.toml"));
        assert_eq!(scratch.run(&["replay", path.to_str().unwrap(), "--verify"]).out.trim(), result);
    }
}
