//! Special tiles and firecrackers, played by clicks.

use crate::support::*;
use lianliankan::assets::Effect;
use lianliankan::game::{Bot, Command, Ending, Intent, Limits, Mode, Recipe, Recording, Round, Save, Setup, Skill};
use lianliankan::store::Slot;
use lianliankan::ui::{BoardAction, Key};

fn heard(game: &Game, effect: Effect) -> bool {
    game.sounds.iter().any(|&(played, _)| played == effect)
}

#[test]
fn each_refusal_explains_itself_and_each_release_has_its_sound() {
    let mut game = Game::at(board("1k 1 2i 2 % 3c 3 4t 4 5b9 5"));
    for (col, reason) in [(3, "Frozen"), (5, "A crate"), (6, "Chained until the last key")] {
        game.click(cell(1, col));
        assert!(game.shows(reason) && game.selected().is_none(), "{reason}");
    }
    for (col, effect) in [(1, Effect::Thaw), (3, Effect::Crate), (8, Effect::Chime), (10, Effect::Defuse)] {
        game.play(pair(1, col, 1, col + 1));
        assert!(heard(&game, effect), "{effect:?}");
    }
    assert!(heard(&game, Effect::Jingle) && heard(&game, Effect::Unchain));
    game.play(pair(1, 6, 1, 7));
    assert_eq!(game.round().ending(), Some(Ending::Won));
}

#[test]
fn a_clock_adds_its_time_once_however_often_it_is_undone() {
    let mut game = Game::at(board("1t 1t 2 2"));
    for _ in 0..2 {
        game.play(pair(1, 1, 1, 2));
        assert_eq!(game.round().seconds_left(), Some(80));
        game.press(Key::Letter('Z'));
    }
}

#[test]
fn a_bomb_warns_loses_the_game_and_can_be_rewound_into_a_win_that_replays() {
    let mut game = Game::at(board("1 1 2 2 3b2 3 4 4"));
    assert!(game.shows("within 2 matches"));
    game.play(pair(1, 1, 1, 2));
    assert!(game.shows("bomb now") && heard(&game, Effect::Fuse));
    game.play(pair(1, 3, 1, 4));
    assert_eq!((game.round().ending(), game.logged("lost").len()), (Some(Ending::Exploded), 1));
    game.wait(RESULTS);
    game.click_button(results::Action::Rewind);
    assert_eq!((game.board().pairs_left(), game.is_over()), (3, false));
    let mut game = game.reopened();
    game.click_button(title::Action::Continue);
    game.press(Key::Escape);
    game.win();
    let records = game.ui.context().player.records.clone();
    assert_eq!((records.totals.games, records.totals.wins), (2, 1));
    let replay = game.scratch.path(&format!("saves/replays/{}", records.table[0].best[0].replay));
    assert!(game.scratch.run(&["replay", replay.to_str().unwrap(), "--verify"]).out.starts_with("won"));
}

#[test]
fn where_undo_is_not_allowed_a_bomb_is_final() {
    let mut round = Round::new(board("1 1 2b1 2"), Limits { allows_undo: false, ..Limits::NONE });
    round.apply(Command::Match(pair(1, 1, 1, 2))).unwrap();
    assert!(round.apply(Command::Undo).is_err() && round.ending() == Some(Ending::Exploded));
}

#[test]
fn a_match_of_the_solution_that_is_played_early_is_not_trusted_while_a_fuse_burns() {
    // The bomb needs the 1s out of its way, so the 3s must wait.
    let mut fenced = board("2b2 1 1 2 3 3 4 4");
    fenced.around_edge = false;
    let mut game = Game::at(fenced);
    game.play(pair(1, 5, 1, 6));
    assert!(game.shows("can no longer be cleared"));
    game.click_button(solo::Action::Board(BoardAction::Rewind));
    game.press(Key::Letter('D'));
    game.wait(SECOND);
    game.click_button(confirm::Yes);
    game.wait(5 * SECOND);
    assert_eq!(game.round().ending(), Some(Ending::Won));
}

#[test]
fn a_computer_player_goes_for_the_bomb_and_asks_for_a_shuffle_before_it_sets_one_off() {
    let mut bot = Bot::new(Skill::Instant, 1);
    assert_eq!(bot.tick(&board("1 1 2 2 3 3 4b5 . . 4")), Some(Intent::Match(pair(1, 7, 1, 10))));
    let doomed = board("1 1 2b1 2i");
    assert_eq!([bot.tick(&doomed), bot.tick(&doomed)], [Some(Intent::Shuffle), Some(Intent::Match(pair(1, 1, 1, 2)))]);
}

const LONG: &str = "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 # # 9 10\n# # # # # # # # # # # # # # # # # # 10 9";

fn level(game: &mut Game, grid: &str) {
    game.scratch.write("levels/mine.toml", format!("grid = \'\'\'{grid}\'\'\'"));
    game.go_home();
    game.click_button(title::Action::Mode(Mode::CAMPAIGN));
    game.click_button(journey::Action::OwnLevels);
    game.act(levels::Action::Level("mine".into()));
    game.act(briefing::Action::Start);
    game.wait_for_the_deal();
}

#[test]
fn a_long_combo_earns_a_firecracker_that_needs_no_path_and_is_kept_for_the_next_level() {
    let mut game = Game::new();
    level(&mut game, LONG);
    game.press(Key::Letter('F'));
    assert!(game.shows("A combo of 8"));
    (0..8).for_each(|number| game.play(pair(1, 2 * number + 1, 1, 2 * number + 2)));
    assert!(game.shows("earned a firecracker"));
    game.wait(SECOND);
    game.win();

    let mut game = game.reopened();
    level(&mut game, "1 2 3 3\n2 1 # #");
    game.press(Key::Letter('F'));
    game.click(cell(1, 1));
    assert_eq!((game.logged("blast"), game.round().firecrackers_left()), (vec!["1 1 2 2"], 0));
    game.press(Key::Letter('Z'));
    assert_eq!(game.round().firecrackers_left(), 1);
    game.press(Key::Letter('Y'));
    game.win();
    let text = Save { recording: game.recording(), solution: None }.to_toml();
    assert!(text.starts_with("format = 2") && Save::from_toml(text.as_bytes()).unwrap().recording.is_won());
    assert_eq!(game.ui.context().player.records.firecrackers, Some(0));
}

#[test]
fn other_modes_earn_no_firecracker_and_write_the_first_format() {
    let mut game = Game::new();
    let setup = Setup::new(Mode::TIMED, Recipe { shape: board(LONG), kinds: 1, time_limit: 60 }, 1);
    game.begin_in(Slot::Command, setup, board(LONG));
    (0..8).for_each(|number| game.play(pair(1, 2 * number + 1, 1, 2 * number + 2)));
    let recording: Recording = game.recording();
    assert_eq!(recording.round.firecrackers_left(), 0);
    assert!(Save { recording, solution: None }.to_toml().starts_with("format = 1"));
}
