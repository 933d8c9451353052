//! Every screen, drawn and walked with no window.

use crate::play::SMALL;
use crate::support::*;
use clap::ValueEnum;
use lianliankan::cli::{ScreenName, show_screen};
use lianliankan::game::{Mode, PRESETS, Setup};
use lianliankan::gfx::Rect;
use lianliankan::i18n::Language;
use lianliankan::rules::Board;
use lianliankan::solve::Budget;
use lianliankan::ui::screens::new_game::NewGame;
use lianliankan::ui::{Input, Key, MouseButton};
use std::collections::HashSet;

pub fn showing(screen: ScreenName, language: &str) -> Game {
    showing_in(Scratch::new(), screen, language)
}

pub fn showing_in(scratch: Scratch, screen: ScreenName, language: &str) -> Game {
    let broken = if screen == ScreenName::Problems { "[board]\nslide = 'sideways'\nrowz = 3" } else { "" };
    scratch.write("config.toml", format!("[look]\nlanguage = '{language}'\n{broken}"));
    let mut game = Game::newcomer(scratch);
    let setup = Setup::new(Mode::TIMED, PRESETS[0].recipe(true), 999_999);
    let deal = setup.recipe.deal(1, &mut Budget::unlimited()).unwrap();
    show_screen(&mut game, screen, |context| NewGame::new(setup).play(deal.board, Some(deal.solution), context));
    game
}

#[test]
fn every_screen_fits_in_every_language_and_at_every_size() {
    let (mut pictures, mut misfits) = (HashSet::new(), Vec::new());
    for language in Language::all().map(Language::tag) {
        for &screen in ScreenName::value_variants() {
            let mut game = showing(screen, language);
            for size in [
                (3840, 2160),
                (1280, 660),
                (1366, 705),
                (701, 1003),
                (1024, 660),
                (1024, 768),
                (720, 1000),
                (720, 1280),
                (640, 480),
            ] {
                game.ui.resize(size);
                misfits.extend(
                    game.ui.page().misfits().iter().map(|what| format!("{screen:?} in {language} at {size:?}: {what}")),
                );
            }
            // A new language needs no glyphs of its own, since its headings can fall back to the text face.
            if ["en", "zh", "zh-Hant"].contains(&language) {
                let page = game.ui.page();
                misfits.extend(
                    page.plain_headings().map(|text| format!("{screen:?} in {language}: {text} lacks display type")),
                );
            }
            assert!(pictures.insert(game.picture().to_image()), "{screen:?} in {language} looks like another screen");
            game.ui.resize((1, 1));
            assert_eq!(game.picture().size(), (1, 1));
        }
    }
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

#[test]
fn every_button_can_be_reached_by_tab() {
    for &screen in ScreenName::value_variants() {
        let mut game = showing(screen, "en");
        game.ui.resize((640, 480));
        game.wait(SECOND);
        let buttons = game.ui.page().buttons().filter(|button| button.face.enabled).count();
        let tab = |_| {
            game.press(Key::Tab);
            game.picture().to_image()
        };
        assert_eq!((0..buttons).map(tab).collect::<HashSet<_>>().len(), buttons, "{screen:?}");
    }
}

#[test]
fn a_button_looks_different_when_hovered_and_pressed_and_acts_on_release() {
    let mut game = Game::new();
    game.act(title::Action::Open(title::Menu::More));
    let at = game.button_centre(title::Action::Help);
    let press = Input::Press { button: MouseButton::Left, at, ctrl: false };
    let looks = [Input::Move((0, 0)), Input::Move(at), press].map(|input| {
        game.input(input);
        game.picture().to_image()
    });
    assert_eq!(HashSet::from(looks).len(), 3);
    game.input(Input::Release { button: MouseButton::Left, at: (0, 0) });
    assert!(!game.shows("One turn"));
    game.click_at(at);
    assert!(game.shows("One turn"));
}

#[test]
fn at_rest_only_the_clock_moves() {
    let mut game = Game::new();
    game.click_button(title::Action::Play);
    game.wait_for_the_deal();
    game.wait(SECOND);
    let mut canvas = Default::default();
    assert!(game.ui.draw(&mut canvas).is_some());
    assert_eq!(game.ui.next_change(), Some(SECOND));
    game.ui.advance(SECOND - 1);
    assert_eq!(game.ui.draw(&mut canvas), None);
    game.ui.advance(1);
    assert!(game.ui.draw(&mut canvas).is_some_and(|changed| changed.w <= 256 && changed.h <= 128));
}

#[test]
fn no_button_covers_a_tile_and_a_huge_board_warns() {
    for (rows, cols) in [(1, 2), (10, 18), (60, 1), (1, 60), (60, 60)] {
        let mut full = Board::empty(rows, cols);
        full.cells().for_each(|cell| full.put(cell, 1, 1));
        let mut game = Game::at(full);
        for size in [(640, 480), (1500, 500), (1280, 720), (720, 1280), (400, 340), (3840, 2160)] {
            game.ui.resize(size);
            let (area, page) = (game.layout().unwrap().area, game.ui.page());
            let covers =
                page.buttons().any(|button| !button.face.area.scaled(page.viewport.scale).intersect(area).is_empty());
            assert!(!covers && area.intersect(Rect::new(0, 0, size.0, size.1)) == area, "{rows}×{cols} at {size:?}");
            assert_eq!(game.shows("tiles are tiny"), area.w / cols < 16);
            assert!(game.shows("1:00") && page.misfits().is_empty(), "{:?} at {size:?}", page.misfits());
        }
    }
}

#[test]
fn the_panel_goes_wherever_the_tiles_come_out_largest() {
    for (rows, cols, size, is_above, smallest_tile) in [
        (10, 18, (720, 1280), true, 38),
        (10, 18, (1024, 768), true, 46),
        (10, 18, (1280, 720), false, 50),
        (18, 8, (1024, 768), false, 32),
    ] {
        let mut game = Game::configured(&format!("[board]\nrows = {rows}\ncols = {cols}"));
        game.ui.resize(size);
        game.click_button(title::Action::Play);
        let (layout, (x, y)) = (game.layout().unwrap(), game.button_centre(solo::Action::Pause));
        assert_eq!(y < layout.area.y, is_above, "{size:?}");
        assert!(is_above || x > layout.area.right());
        assert!(layout.area.w / cols >= smallest_tile, "{layout:?}");
    }
}

#[test]
fn reduced_motion_and_tile_numbers_change_what_is_drawn() {
    let board_after = |config: &str, ticks: u64| {
        let mut game = Game::configured(config);
        game.begin(board(SMALL));
        game.press(Key::Letter('S'));
        game.wait(ticks);
        let area = game.layout().unwrap().area;
        game.picture().to_image().crop(area)
    };
    let settled = board_after("", SECOND);
    assert!(board_after("", 2) != settled);
    assert!(board_after("[look]\nreduced_motion = true", 2) == settled);
    assert!(board_after("[look]\ntile_numbers = true", SECOND) != settled);
}

#[test]
fn the_keyboard_starts_on_what_the_player_came_for() {
    for (place, presses, leads_to) in [(Mode::CAMPAIGN, 1, "Finish within"), (Mode::RELAXED, 2, "Click two alike")] {
        let mut game = Game::new();
        game.click_button(title::Action::Mode(place));
        (0..presses).for_each(|_| game.press(Key::Enter));
        assert!(game.shows(leads_to), "{place:?}");
    }
}
