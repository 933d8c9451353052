//! How a win builds up, and what it says of a star or a place that was missed.

use crate::support::*;
use lianliankan::assets::Effect;
use lianliankan::game::Mode;
use lianliankan::ui::Key;

/// Clears the first level after `delay`, and stops as the results open.
fn first_level(delay: u64, takes_a_hint: bool) -> Game {
    let mut game = Game::new();
    game.act(title::Action::Mode(Mode::CAMPAIGN));
    game.act(journey::Action::Play);
    game.act(briefing::Action::Start);
    game.wait_for_the_deal();
    game.wait(delay);
    if takes_a_hint {
        game.press(Key::Letter('H'));
    }
    while !game.is_over() {
        game.play_well();
    }
    game.wait(110);
    game.sounds.clear();
    game
}

#[test]
fn points_count_then_three_stars_land_then_the_record_takes_its_place() {
    let mut game = first_level(0, false);
    assert!(game.shows("Level cleared") && !game.shows("New record") && !game.shows("Time bonus"));
    game.wait(RESULTS);
    game.sounds.dedup_by(|a, b| a.0 == Effect::Count && b.0 == Effect::Count);
    use Effect::*;
    assert_eq!(game.sounds, [(Count, 0), (Star, 0), (Star, 4), (Star, 7), (Record, 0)]);
    assert!(game.shows("New record") && game.ui.next_change().is_none());
}

#[test]
fn one_press_skips_to_the_end_and_no_further() {
    let presses: [fn(&mut Game); 2] = [|game| game.press(Key::Enter), |game| game.click_at((640, 300))];
    for press in presses {
        let mut game = first_level(0, false);
        game.wait(40);
        press(&mut game);
        assert!(game.shows("New record") && game.shows(&game.recording().score().to_string()));
    }
}

#[test]
fn a_missed_star_says_by_how_much() {
    let mut game = first_level(37 * SECOND, true);
    game.wait(RESULTS);
    assert!(game.shows("0:07 too slow") && game.shows("1 used"));
    for size in [(1024, 660), (720, 1000)] {
        game.ui.resize(size);
        assert_eq!(game.ui.page().misfits(), [""; 0]);
    }
}

#[test]
fn a_missed_place_says_by_how_much() {
    let mut game = Game::new();
    for place in 0..6 {
        game.begin(board("1 1"));
        game.wait(place * 3 * SECOND);
        game.win();
        // Three seconds are worth six points, and a tie goes to the quicker game.
        assert_eq!(game.shows(&format!("7 points short of place {place}")), place > 0);
        assert_eq!(game.shows("New record"), place < 5);
    }
}
