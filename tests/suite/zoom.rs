//! Boards that are too large to read whole.

use crate::habits::drag;
use crate::support::*;
use lianliankan::rules::{Board, Cell};
use lianliankan::ui::{Input, Key, Modifiers, MouseButton, Zoom};

/// Only the two far corners are of kind 2.
fn huge_game() -> Game {
    let mut huge = Board::empty(60, 60);
    huge.cells().for_each(|cell| huge.put(cell, 1, 1));
    [cell(1, 1), cell(1, 60)].into_iter().for_each(|cell| huge.put(cell, 2, 1));
    let mut game = Game::at(huge);
    game.ui.resize((1920, 1080));
    game
}

fn is_in_view(game: &Game, cell: Cell) -> bool {
    let layout = game.layout().unwrap();
    layout.cell_at(layout.cell_area(cell).centre()) == Some(cell)
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_clicks_still_land() {
    let mut game = huge_game();
    let at = game.layout().unwrap().cell_area(cell(25, 35)).centre();
    game.input(Input::Move(at));
    for _ in 0..9 {
        game.input(Input::Wheel(-1));
        assert_eq!(game.layout().unwrap().cell_at(at), Some(cell(25, 35)));
    }
    game.click_at(at);
    assert!(game.layout().unwrap().area.w / 60 >= 80 && game.selected() == Some(cell(25, 35)));
    assert!(game.logged("layout").last().unwrap().starts_with(&game.layout().unwrap().area.x.to_string()));
    game.press(Key::Zero);
    assert!(is_in_view(&game, cell(1, 1)) && is_in_view(&game, cell(60, 60)));
}

#[test]
fn every_corner_is_reached_by_dragging_by_keys_and_through_the_overview() {
    let ways: [fn(&mut Game, lianliankan::gfx::Point); 3] = [
        |game, (dx, dy)| drag(game, MouseButton::Right, (800, 500), (800 - 9000 * dx, 500 - 9000 * dy), 0),
        |game, (dx, dy)| {
            let keys = [if dx < 0 { Key::Left } else { Key::Right }, if dy < 0 { Key::Up } else { Key::Down }];
            keys.repeat(20).into_iter().for_each(|key| game.input(Input::chord(Modifiers::SHIFT, key)));
        },
        |game, (dx, dy)| game.click_at((138 + 110 * dx, 138 + 110 * dy)),
    ];
    for way in ways {
        let mut game = huge_game();
        game.click_button(solo::Action::Zoom(Zoom::In));
        game.press(Key::Plus);
        game.click(cell(30, 30));
        for (direction, corner) in [((-1, -1), cell(1, 1)), ((1, -1), cell(1, 60)), ((1, 1), cell(60, 60))] {
            assert!(!is_in_view(&game, corner));
            way(&mut game, direction);
            assert!(is_in_view(&game, corner));
        }
        assert_eq!(game.selected(), Some(cell(30, 30)), "looking round drops no selection");
    }
}

#[test]
fn the_view_follows_the_cursor_and_a_hint() {
    let mut game = huge_game();
    (0..4).for_each(|_| game.press(Key::Plus));
    (0..25).for_each(|_| game.press(Key::Down));
    game.press(Key::Space);
    assert!(game.selected().is_some_and(|cell| cell.row() > 50 && is_in_view(&game, cell)));
    game.press(Key::Letter('H'));
    assert!(game.suggestion().unwrap().0.cells().into_iter().all(|cell| is_in_view(&game, cell)));
}

#[test]
fn a_board_that_is_easy_to_read_does_not_zoom() {
    let mut game = Game::new();
    game.click_button(title::Action::Play);
    let before = game.layout();
    game.input(Input::Wheel(-1));
    assert_eq!(game.layout(), before);
}
