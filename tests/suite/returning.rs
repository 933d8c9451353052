//! The calendar, the tabs of the records, the statistics, and resetting them.

use crate::support::*;
use chrono::{Days, NaiveDate};
use lianliankan::game::{Mode, Reset, Setup};
use lianliankan::rules::digest;
use lianliankan::solve::Budget;
use lianliankan::ui::Key;
use records::{Action, Tab};
use title::calendar;

#[test]
fn a_year_of_daily_boards_is_that_of_the_first_release() {
    let released = include_str!("../formats/released-dailies.txt");
    assert_eq!(released.lines().count(), 366);
    for line in released.lines() {
        let date: NaiveDate = line[..10].parse().unwrap();
        let setup = Setup::daily(Mode::DAILY, date);
        let board = setup.recipe.deal(setup.seed, &mut Budget::unlimited()).unwrap().board;
        assert_eq!(format!("{date} {} {:08x}", board.slide.name(), digest(board.to_grid().bytes())), line);
    }
}

fn begin_day(game: &mut Game, day: NaiveDate) {
    game.click_button(title::Action::Mode(Mode::DAILY));
    game.click_button(calendar::Action::Day(day));
    if game.offers(calendar::Action::Start) {
        game.click_button(calendar::Action::Start);
    }
    game.wait_for_the_deal();
}

#[test]
fn a_past_day_is_ticked_off_and_mends_no_streak() {
    let (mut game, day) = (Game::new(), |back| christmas() - Days::new(back));
    for (today, played) in [(3, 3), (2, 2), (0, 0), (0, 1)] {
        game.ui.set_wall_clock(day(today).into());
        begin_day(&mut game, day(played));
        game.play_well();
        // Being late is part of the save.
        game.wait(3 * SECOND);
        game = game.reopened();
        game.ui.set_wall_clock(day(today).into());
        game.click_button(title::Action::Continue);
        game.press(Key::Letter('P'));
        game.wait_for_the_deal();
        game.win();
    }
    let records = &game.ui.context().player.records;
    assert_eq!((records.streak(christmas()), records.longest_streak()), (1, 2));
    assert_eq!(records.dailies_won_late, [day(1)].into());
    game.click_button(title::Action::Mode(Mode::DAILY));
    assert!(game.shows("December 2026") && !game.offers(calendar::Action::Day(christmas() + Days::new(1))));
}

#[test]
fn a_daily_board_that_is_put_away_for_days_mends_no_streak_either() {
    let mut game = Game::new();
    begin_day(&mut game, christmas());
    game.ui.set_wall_clock((christmas() + Days::new(2)).into());
    game.win();
    let records = &game.ui.context().player.records;
    assert!(records.dailies_won.is_empty() && records.dailies_won_late.contains(&christmas()));
}

fn with_records() -> Game {
    let mut game = Game::new();
    begin_day(&mut game, christmas());
    game.win();
    for grid in ["1 1 2 2 3 3 4 4 5 5", "1 1"] {
        game.begin(board(grid));
        game.wait(10 * SECOND);
        game.win();
    }
    game.click_button(title::Action::Records);
    game
}

#[test]
fn each_mode_has_a_tab_and_the_statistics_follow_the_pace() {
    let mut game = with_records();
    let records = game.ui.context().player.records.clone();
    assert!(game.shows("1×10") && game.shows("1×2") && !game.offers(Action::Open(records.table[2].rules.clone())));
    game.click_button(Action::Open(records.table[1].rules.clone()));
    assert!(game.offers(Action::Watch(records.table[1].best[0].replay.clone())));
    game.click_button(Action::ShowTab(Tab::Mode(Mode::DAILY)));
    assert!(game.offers(Action::Watch(records.table[2].best[0].replay.clone())));
    game.click_button(Action::ShowTab(Tab::Statistics));
    assert!(game.shows("last 2 games") && game.shows("3/3"));
    assert_eq!(records.recent[1].pairs_a_minute(), 30.0);
    for size in [(1024, 660), (720, 1000)] {
        game.ui.resize(size);
        for tab in Mode::ALL.iter().map(|&mode| Tab::Mode(mode)).chain([Tab::Statistics]) {
            game.act(Action::ShowTab(tab));
            assert_eq!(game.ui.page().misfits(), [""; 0], "{tab:?}");
        }
    }
}

#[test]
fn a_reset_asks_first_and_keeps_the_old_file_and_its_replays() {
    let mut game = with_records();
    let (before, replay) =
        (game.scratch.read("saves/records.toml"), game.ui.context().player.latest_replay.clone().unwrap());
    game.click_button(Action::ShowTab(Tab::Statistics));
    game.click_button(Action::Reset);
    game.press(Key::Enter);
    assert_eq!(game.scratch.read("saves/records.toml"), before);
    for (reset, streak) in [(Reset::Scores, 1), (Reset::Everything, 0)] {
        game.act(Action::Reset);
        game.act(reset);
        let records = &game.ui.context().player.records;
        assert_eq!(
            (records.table.len(), records.totals.games, records.recent.len(), records.streak(christmas())),
            (0, 0, 0, streak)
        );
    }
    assert_eq!(game.scratch.read("saves/records-before-reset-1.toml"), before);
    game.ui.set_wall_clock((christmas() + Days::new(1)).into());
    for _ in 0..lianliankan::store::SPARE_REPLAYS + 6 {
        game.begin(board("1 1"));
        game.win();
    }
    assert!(game.scratch.path(&format!("saves/replays/{replay}")).exists());
}
