//! What hands do without thinking: double-clicks, held keys, arrows, drags and editing keys.

use crate::play::SMALL;
use crate::support::*;
use lianliankan::game::Mode;
use lianliankan::ui::screens::text_entry::TextEntry;
use lianliankan::ui::{ActionValue, BoardAction, Input, Key, Modifiers, MouseButton};

fn double_click(game: &mut Game, action: impl ActionValue) {
    let (x, y) = game.button_centre(action);
    game.click_at((x, y));
    game.wait(9);
    game.click_at((x + 2, y - 1));
}

fn type_in(game: &mut Game, text: &str) {
    text.chars().for_each(|character| game.input(Input::Text(character)));
}

fn typed(game: &Game) -> &str {
    game.ui.screen::<TextEntry>().unwrap().text()
}

#[test]
fn a_double_click_presses_no_button_on_the_next_screen() {
    let mut game = Game::new();
    game.act(title::Action::Open(title::Menu::Modes));
    double_click(&mut game, title::Action::Mode(Mode::TIMED));
    assert!(game.shows("choose a board"));
    let mut buttons_under_start = 0;
    for size in [(1280, 720), (1024, 660), (1100, 700), (1040, 760), (640, 400), (640, 480)] {
        let mut game = Game::new();
        game.ui.resize(size);
        game.act(title::Action::Mode(Mode::CAMPAIGN));
        game.act(journey::Action::Play);
        let at = game.button_centre(briefing::Action::Start);
        double_click(&mut game, briefing::Action::Start);
        let page = game.ui.page();
        buttons_under_start += usize::from(page.button_at(page.viewport.to_grid(at)).is_some());
        assert!(game.round().log().is_empty() && !game.is_paused(), "{size:?}");
    }
    assert!(buttons_under_start > 0, "the second click should have had something to press");
}

#[test]
fn a_quick_click_elsewhere_counts_and_so_does_any_click_on_a_tile() {
    let mut game = Game::new();
    game.click_button(title::Action::Mode(Mode::TIMED));
    double_click(&mut game, presets::Action::Preset(4));
    assert_eq!(game.logged("select").len(), 1);
}

#[test]
fn a_player_who_is_still_playing_as_time_runs_out_sees_the_results() {
    let habits: [fn(&mut Game); 3] =
        [|game| game.press(Key::Space), |game| game.press(Key::Escape), |game| game.click_at((900, 580))];
    for habit in habits {
        let mut game = Game::at(board(SMALL));
        game.wait(60 * SECOND);
        for _ in 0..12 {
            habit(&mut game);
            game.wait(SECOND / 3);
        }
        assert!(game.shows("Time is up") && game.logged("layout").len() == 1);
        game.wait(SECOND);
        habit(&mut game);
        assert!(!game.shows("Time is up"), "after a break, the same press is meant");
    }
}

#[test]
fn a_key_that_is_held_does_nothing_on_the_next_screen() {
    let mut game = Game::at(board(SMALL));
    game.play(pair(1, 1, 1, 2));
    game.press(Key::Escape);
    game.press(Key::Letter('Z'));
    game.click_button(lianliankan::ui::Back);
    game.input(Input::Key { key: Key::Letter('Z'), modifiers: Modifiers::NONE, repeat: true });
    assert_eq!(game.round().depth(), 1);
}

#[test]
fn the_space_that_opens_a_text_field_is_not_typed_into_it() {
    let mut game = Game::new();
    game.act(title::Action::Settings);
    game.act(settings::Action::ShowTab(settings::Tab::Game));
    [Key::Down, Key::Down, Key::Space].into_iter().for_each(|key| game.press(key));
    type_in(&mut game, " ");
    assert_eq!(typed(&game), "Player");
}

#[test]
fn arrows_go_to_the_nearest_button_and_the_first_tab_in_a_game_to_hint() {
    let mut game = Game::new();
    [Key::Down, Key::Down, Key::Right, Key::Enter].into_iter().for_each(|key| game.press(key));
    assert!(!game.has_quit && game.offers(title::Action::Mode(Mode::TIMED)));
    game.begin(board(SMALL));
    game.press(Key::Tab);
    game.press(Key::Enter);
    assert_eq!(game.logged("hint").len(), 1);
    assert!(game.offers(solo::Action::Board(BoardAction::Hint)));
}

#[test]
fn ctrl_shift_z_redoes() {
    let mut game = Game::at(board(SMALL));
    game.play(pair(1, 1, 1, 2));
    let depths = [Modifiers::CTRL, Modifiers::CTRL_SHIFT].map(|modifiers| {
        game.input(Input::chord(modifiers, Key::Letter('Z')));
        game.round().depth()
    });
    assert_eq!(depths, [0, 1]);
}

#[test]
fn a_text_field_has_a_caret_a_selection_and_the_clipboard() {
    let mut game = Game::new();
    game.act(title::Action::Settings);
    game.act(settings::Action::TypeName);
    let chord = |game: &mut Game, modifiers, key| game.input(Input::chord(modifiers, key));
    type_in(&mut game, "Ann Lee");
    chord(&mut game, Modifiers::CTRL_SHIFT, Key::Left);
    chord(&mut game, Modifiers::CTRL, Key::Letter('X'));
    game.press(Key::Backspace);
    game.press(Key::Home);
    chord(&mut game, Modifiers::CTRL, Key::Letter('V'));
    game.press(Key::Delete);
    assert_eq!((typed(&game), game.clipboard.as_str()), ("Leenn", "Lee"));

    let (x, y) = game.ui.page().caret.unwrap().scaled(2).centre();
    game.input(Input::Press { button: MouseButton::Left, at: (x, y), ctrl: false });
    game.input(Input::Move((x + 200, y)));
    game.input(Input::Release { button: MouseButton::Left, at: (x + 200, y) });
    game.clipboard = " 一二三四五六七八九十甲乙丙丁戊\r\nmore".into();
    chord(&mut game, Modifiers::SHIFT, Key::Insert);
    assert_eq!(typed(&game), "Lee一二三四五六七八九十甲乙丙");
}

#[test]
fn a_long_address_scrolls_with_its_caret() {
    let mut game = Game::new();
    game.act(title::Action::Versus);
    game.act(versus_menu::Action::Join);
    game.act(versus_menu::nearby::Action::TypeAddress);
    type_in(&mut game, &format!("first{}ｌａｓｔ：７", ".x".repeat(60)));
    assert!(game.shows("last:7") && !game.shows("first"));
    game.press(Key::Home);
    assert!(game.shows("first") && game.ui.page().misfits().is_empty());
}

pub fn drag(game: &mut Game, button: MouseButton, from: (i32, i32), to: (i32, i32), ticks: u64) {
    game.input(Input::Press { button, at: from, ctrl: false });
    game.wait(ticks);
    game.input(Input::Move(to));
    game.input(Input::Release { button, at: to });
}

#[test]
fn dragging_from_one_tile_to_another_matches_them_but_a_slip_does_not() {
    let mut game = Game::at(board(SMALL));
    let layout = game.layout().unwrap();
    let centre = |row, col| layout.cell_area(cell(row, col)).centre();
    let edge = (layout.cell_area(cell(1, 2)).x, centre(1, 1).1);
    drag(&mut game, MouseButton::Left, (edge.0 - 3, edge.1), (edge.0 + 3, edge.1), 3);
    assert_eq!((game.selected(), game.logged("match").len()), (Some(cell(1, 1)), 0));
    drag(&mut game, MouseButton::Left, centre(1, 1), centre(1, 4), 3);
    drag(&mut game, MouseButton::Left, centre(2, 3), centre(3, 3), 3);
    assert_eq!((game.logged("match"), game.logged("miss").len()), (vec!["1 1 1 4 2"], 0));
    // This press is itself a match, so its release must do nothing more.
    drag(&mut game, MouseButton::Left, centre(2, 4), centre(1, 2), 30);
    drag(&mut game, MouseButton::Left, centre(1, 2), centre(3, 3), 30);
    assert_eq!((game.logged("match").len(), game.logged("miss")), (2, vec!["1 2 3 3 different"]));
}
