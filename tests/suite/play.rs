//! A round, played through the real screens with synthetic input.

use crate::support::*;
use lianliankan::assets::Effect;
use lianliankan::game::{Ending, Mode};
use lianliankan::rules::{Slide, Square};
use lianliankan::ui::{Input, Key, MouseButton};

pub const SMALL: &str = "1 1 1 1\n2 3 4 4\n3 2 5 5";

#[test]
fn a_selection_is_dropped_by_the_same_tile_an_empty_cell_or_escape() {
    let mut game = Game::at(board("1 . 1"));
    let ways: [fn(&mut Game); 3] =
        [|game| game.click(cell(1, 1)), |game| game.click(cell(1, 2)), |game| game.press(Key::Escape)];
    for drop_it in ways {
        game.click(cell(1, 1));
        assert_eq!(game.selected(), Some(cell(1, 1)));
        drop_it(&mut game);
        assert_eq!((game.selected(), game.is_paused()), (None, false));
    }
}

#[test]
fn a_refused_pair_says_why_and_selects_the_second_tile() {
    let mut game = Game::at(board(SMALL));
    game.play(pair(1, 1, 2, 1));
    assert!(game.shows("different pictures"));
    game.click(cell(3, 2));
    assert!(game.shows("needs 3 turns"));
    assert_eq!(game.logged("miss"), ["1 1 2 1 different", "2 1 3 2 no-path"]);
    assert_eq!((game.selected(), game.sounds.last()), (Some(cell(3, 2)), Some(&(Effect::Error, 0))));
}

#[test]
fn clicks_count_at_once_on_the_settled_board_and_combos_grow() {
    let mut falling = board("2 2\n3 3\n4 4\n1 1");
    falling.slide = Slide::Down;
    let mut game = Game::at(falling);
    (0..3).for_each(|_| game.play(pair(4, 1, 4, 2)));
    assert_eq!(game.round().score().total(), 10 + 12 + 14);
    game.wait(4 * SECOND);
    game.play(pair(4, 2, 4, 1));
    assert_eq!(game.logged("won"), [(36 + 10 + 2 * 56).to_string()]);
    let pitches: Vec<u8> =
        game.sounds.iter().filter(|(effect, _)| *effect == Effect::Match).map(|(_, pitch)| *pitch).collect();
    assert_eq!(pitches, [0, 2, 4, 0]);
    game.wait(2 * SECOND);
    assert!(game.shows("Board cleared"));
}

#[test]
fn time_warns_ten_times_and_runs_out_once() {
    let mut game = Game::at(board(SMALL));
    game.wait(49 * SECOND);
    assert!(game.shows("0:11") && game.sounds.is_empty());
    game.wait(30 * SECOND);
    assert_eq!(game.sounds.iter().filter(|(effect, _)| *effect == Effect::Warning).count(), 10);
    assert_eq!((game.logged("lost"), game.round().ending()), (vec!["0"], Some(Ending::OutOfTime)));
    assert!(game.shows("Time is up"));
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_tiles() {
    let pictures = ["1 1 2 2 3 3 4 4 5 5 6 6", "7 8*2 7 8*2 9 9 1 1 2 2 1 1"].map(|grid| {
        let mut game = Game::at(board(&[grid; 8].join("\n")));
        game.input(Input::FocusLost);
        game.wait(100 * SECOND);
        let board_area = game.layout().unwrap().area;
        let picture = game.picture().to_image().crop(board_area);
        game.press(Key::Letter('P'));
        assert_eq!(
            (game.round().seconds_left(), &game.log[1..]),
            (Some(60), &["paused", "resumed"].map(String::from)[..])
        );
        picture
    });
    assert!(pictures[0] == pictures[1], "the pause shows what is on the tiles");
}

#[test]
fn with_no_pair_left_the_game_says_so_and_shuffles_for_free() {
    let mut game = Game::configured("[game]\nshuffles = 0");
    game.begin(board("1 2 3\n2 1 3"));
    game.press(Key::Letter('S'));
    assert!(game.shows("No shuffles left"));
    game.play(pair(1, 3, 2, 3));
    assert!(game.shows("No pair is left"));
    game.wait(SECOND);
    assert_eq!((game.logged("shuffle").len(), game.board().is_stuck()), (1, false));
}

#[test]
fn a_board_that_no_shuffle_can_save_is_lost_and_says_why() {
    let mut parted = board("1 # 1");
    parted.around_edge = false;
    let mut game = Game::at(parted);
    game.wait(3 * SECOND);
    assert!(game.logged("lost").len() == 1 && game.shows("No shuffle can"));
}

#[test]
fn a_shuffle_is_counted_and_drops_the_selection() {
    let mut game = Game::at(board(SMALL));
    game.click(cell(1, 1));
    game.press(Key::Letter('S'));
    assert_eq!((game.selected(), game.round().shuffles_left()), (None, Some(2)));
    assert_ne!(game.board().to_grid(), board(SMALL).to_grid());
}

#[test]
fn restart_and_new_game_ask_first_and_reset_everything() {
    let mut game = Game::new();
    game.click_button(title::Action::Play);
    let dealt = game.board();
    for (key, is_same_board) in [('R', true), ('N', false)] {
        game.press(Key::Letter('H'));
        game.press(Key::Letter('S'));
        let first = game.board().open_pairs().next().unwrap();
        game.play(first);
        game.wait(SECOND);
        game.press(Key::Letter(key));
        game.press(Key::Enter);
        assert_eq!(game.round().score().total(), 10, "Enter keeps the game");
        game.press(Key::Letter(key));
        game.click_button(confirm::Yes);
        let round = game.round();
        assert_eq!(
            (round.score().total(), round.ticks(), round.hints_left(), round.shuffles_left()),
            (0, 0, Some(3), Some(3))
        );
        assert_eq!(*round.board() == dealt, is_same_board);
    }
}

#[test]
fn a_typed_seed_deals_the_same_board_again() {
    let mut game = Game::new();
    game.click_button(title::Action::Mode(Mode::TIMED));
    game.click_button(presets::Action::Preset(5));
    let (seed, dealt) = (game.recording().setup.seed, game.board());
    game.press(Key::Escape);
    assert!(game.shows(&format!("Seed {seed}")));
    game.press(Key::Letter('N'));
    assert_ne!(game.board(), dealt);
    game.press(Key::Escape);
    game.click_button(pause::Action::TypeSeed);
    format!("x{seed}9").chars().for_each(|character| game.input(Input::Text(character)));
    game.press(Key::Backspace);
    game.press(Key::Enter);
    assert_eq!(game.board(), dealt);
}

#[test]
fn the_right_button_lights_one_kind_while_it_is_held() {
    let mut game = Game::at(board(SMALL));
    game.wait(SECOND / 2);
    let layout = game.layout().unwrap();
    let brightness = |game: &mut Game, cell| {
        let (area, picture) = (layout.cell_area(cell), game.picture());
        picture.colour_at((area.x + 12, area.y + 6)).rgb()[1]
    };
    let (at, plain) = (layout.cell_area(cell(2, 1)).centre(), brightness(&mut game, cell(1, 1)));
    game.input(Input::Press { button: MouseButton::Right, at, ctrl: false });
    assert!(brightness(&mut game, cell(3, 2)) > plain && brightness(&mut game, cell(1, 1)) < plain - 50);
    game.input(Input::Release { button: MouseButton::Right, at });
    assert_eq!(brightness(&mut game, cell(1, 1)), plain);
}

#[test]
fn ctrl_click_explains_a_link_without_playing_it() {
    let mut game = Game::at(board(SMALL));
    game.click(cell(1, 1));
    let at = game.layout().unwrap().cell_area(cell(1, 4)).centre();
    game.input(Input::Press { button: MouseButton::Left, at, ctrl: true });
    assert!(game.shows("link with 2 turns"));
    assert_ne!(game.board().square(cell(1, 4)), Square::Empty);
}

#[test]
fn losing_focus_during_the_deal_starts_the_game_paused() {
    let mut game = Game::new();
    game.ui.act(title::Action::Play);
    game.input(Input::FocusLost);
    assert!(game.is_paused());
}
