//! The title, the lesson, and the other things that are shown once.

use crate::support::*;
use lianliankan::game::Mode;
use lianliankan::gfx::Canvas;
use lianliankan::ui::{Input, Key};
use title::lesson::{self, Lesson};

fn wanted(game: &Game) -> Option<lianliankan::rules::Pair> {
    game.ui.screen::<Lesson>()?.wanted()
}

#[test]
fn the_title_has_at_most_six_choices_each_with_a_picture_and_a_line() {
    let mut game = Game::new();
    for choices in [5, 6] {
        for size in [(1280, 720), (1024, 660), (720, 1000)] {
            game.ui.resize(size);
            let page = game.ui.page();
            assert_eq!((page.buttons().count(), page.misfits()), (choices, vec![]));
            assert!(page.buttons().all(|button| button.face.badge.is_some() && !button.face.summary.is_empty()));
        }
        game.click_button(title::Action::Play);
        if choices == 5 {
            game.play_well();
            game.go_home();
        }
    }
}

#[test]
fn the_first_play_teaches_four_links_and_is_not_repeated() {
    let mut game = Game::newcomer(Scratch::new());
    game.press(Key::Enter);
    game.play(pair(1, 2, 1, 5));
    assert!(
        game.logged("select").is_empty() && game.shows("Not that one"),
        "a pair that is not this step's cannot be picked"
    );
    while let Some(pair) = wanted(&game) {
        let leaves_the_board =
            game.board().link(pair).unwrap().points().iter().any(|&cell| !game.board().contains(cell));
        assert_eq!(leaves_the_board, game.logged("match").len() == 3);
        game.play(pair);
    }
    assert_eq!(game.logged("match").iter().map(|line| &line[line.len() - 1..]).collect::<String>(), "0122");
    while let Some(pair) = game.board().open_pairs().next() {
        game.play(pair);
    }
    game.wait(2 * SECOND);
    assert!(game.offers(lesson::Action::Campaign) && game.offers(lesson::Action::Play));
    let mut game = Game::newcomer(game.scratch);
    game.press(Key::Enter);
    assert_eq!((game.board().rows(), game.board().cols()), (10, 18));
}

#[test]
fn the_lesson_can_be_skipped_and_a_player_with_records_never_gets_it() {
    let mut game = Game::newcomer(Scratch::new());
    game.press(Key::Enter);
    game.press(Key::Escape);
    game.press(Key::Enter);
    game.click_button(lesson::Action::Skip);
    game.click_button(lesson::Action::Play);
    assert_eq!((game.board().pairs_left(), game.ui.screen::<Lesson>().is_some()), (90, false));
    let mut game = Game::at(board("1 1"));
    game.win();
    let mut game = Game::newcomer(game.scratch);
    game.press(Key::Enter);
    assert_eq!(game.board().pairs_left(), 90);
}

#[test]
fn a_slide_is_demonstrated_once_with_the_clock_stopped() {
    let mut game = Game::newcomer(Scratch::new());
    game.act(title::Action::NewInMode(Mode::ARCADE));
    game.press(Key::Enter);
    game.win();
    game.press(Key::Enter);
    let pictures = [SECOND / 3, SECOND].map(|ticks| {
        game.wait(ticks);
        game.picture().to_image()
    });
    assert!(game.shows("New rule") && game.shows("Down") && game.round().ticks() == 0 && pictures[0] != pictures[1]);
    game.press(Key::Enter);
    assert!(!game.is_paused());
    let (mut game, mut sliding) = (Game::newcomer(game.scratch), board("1 1 2 2"));
    sliding.slide = lianliankan::rules::Slide::Down;
    game.begin(sliding);
    assert!(!game.is_paused());
}

#[test]
fn the_deal_costs_no_time_and_a_click_cuts_it_short() {
    let mut game = Game::new();
    game.click_button(title::Action::Play);
    game.wait(10);
    assert_eq!(game.round().ticks(), 0);
    game.play_well();
    game.wait(5);
    assert_eq!((game.round().score().pairs, game.round().ticks()), (1, 5));
}

#[test]
fn the_title_moves_only_while_someone_is_there() {
    let (mut game, mut canvas) = (Game::new(), Canvas::default());
    let mut is_moving = |game: &mut Game| {
        game.ui.draw(&mut canvas);
        game.wait(SECOND);
        assert_eq!(game.ui.draw(&mut canvas).is_some(), game.ui.next_change().is_some());
        game.ui.next_change().is_some()
    };
    assert!(is_moving(&mut game));
    [Input::FocusLost, Input::Move((9, 9))].into_iter().for_each(|input| game.input(input));
    assert!(!is_moving(&mut game));
    game.input(Input::FocusGained);
    assert!(is_moving(&mut game));
    game.wait(58 * SECOND);
    assert!(!is_moving(&mut game));
    assert!(!is_moving(&mut Game::configured("[look]\nreduced_motion = true")));
}

#[test]
fn a_screen_arrives_in_nine_ticks_and_takes_input_from_the_first() {
    for config in ["", "[look]\nreduced_motion = true"] {
        let mut game = Game::configured(config);
        game.picture();
        game.act(title::Action::Help);
        game.input(Input::FocusLost);
        let mut after = |ticks| {
            game.wait(ticks);
            game.picture().to_image()
        };
        let [first, middle, last, later] = [0, 4, 5, 30].map(&mut after);
        assert!(first != middle && middle != last && last == later);
        [Key::Escape, Key::Enter].into_iter().for_each(|key| game.press(key));
        assert_eq!(game.board().pairs_left(), 90);
    }
}
