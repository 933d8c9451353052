//! What a match, a chain and low time look and sound like, and the limits that effects keep to.

use crate::support::*;
use lianliankan::assets::{Cue, Effect, Tune};
use lianliankan::gfx::{Canvas, Image, Rect};
use lianliankan::ui::{Input, Key};

/// Plays so many pairs of the usual board at five a second, and shows `watch` each tick.
fn chain(config: &str, pairs: u32, mut watch: impl FnMut(&mut Game)) -> Game {
    let mut game = Game::configured(config);
    game.click_button(title::Action::Play);
    game.wait_for_the_deal();
    for _ in 0..pairs {
        game.play_well();
        game.input(Input::Move((-1, -1)));
        for _ in 0..12 {
            game.wait(1);
            watch(&mut game);
        }
    }
    game
}

#[test]
fn a_chain_has_four_stages_and_calls_out_its_milestones() {
    let mut heard = Vec::new();
    chain("", 20, |game| heard.extend((!game.sounds.is_empty()).then(|| std::mem::take(&mut game.sounds))));
    let beside_the_match = |number: usize| -> Vec<Effect> {
        heard[number - 1]
            .iter()
            .map(|&(effect, _)| effect)
            .filter(|effect| ![Effect::Select, Effect::Match].contains(effect))
            .collect()
    };
    use Effect::*;
    assert_eq!(
        [1, 4, 5, 10, 20].map(beside_the_match),
        [vec![], vec![Sparkle], vec![Sparkle, Call], vec![Flame, Call], vec![Thunder, Call]]
    );
}

#[test]
fn no_effect_covers_most_of_a_tile_that_can_be_played() {
    let mut frames = Vec::new();
    chain("", 24, |game| frames.push((game.board(), game.layout().unwrap(), game.picture().clone())));
    let mut calm = Game::new();
    calm.click_button(title::Action::Play);
    calm.input(Input::Move((-1, -1)));
    calm.wait(SECOND);
    let calm = calm.picture();
    for (board, layout, picture) in frames.iter().step_by(2) {
        for (cell, _) in board.tiles() {
            let face = layout.cell_area(cell).inset(6, 8);
            let places: Vec<_> = face.grid(face.w / 2, face.h / 2, 0).map(|dot| (dot.x, dot.y)).collect();
            let covered = places.iter().filter(|&&at| picture.colour_at(at) != calm.colour_at(at)).count();
            assert!(covered * 2 < places.len(), "{cell}: {covered} of {}", places.len());
        }
    }
}

/// The most rises in brightness, each of a tenth and each followed by a fall, in any second of any sixteenth of the window.
fn flashes_a_second(frames: &[Vec<f32>]) -> usize {
    let flashes = |part: usize, second: &[Vec<f32>]| {
        let (mut extreme, mut is_rising, mut turns) = (second[0][part], true, 0);
        for level in second.iter().map(|frame| frame[part]) {
            if (level > extreme) == is_rising {
                extreme = level;
            } else if (level - extreme).abs() > 25.0 {
                (extreme, is_rising, turns) = (level, !is_rising, turns + 1);
            }
        }
        usize::div_ceil(turns, 2)
    };
    frames.windows(SECOND as usize).flat_map(|second| (0..16).map(|part| flashes(part, second))).max().unwrap()
}

fn brightness(picture: &Canvas) -> Vec<f32> {
    let mean = |part: Rect| {
        let levels =
            part.grid(40, 30, 0).map(|dot| picture.colour_at((dot.x, dot.y)).rgb().map(f32::from).iter().sum::<f32>());
        levels.sum::<f32>() / 3600.0
    };
    picture.bounds().grid(4, 4, 0).map(mean).collect()
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let strobe: Vec<Vec<f32>> = (0..60).map(|tick| vec![(tick / 6 % 2 * 100) as f32; 16]).collect();
    assert!(flashes_a_second(&strobe) > 3);
    let mut frames = Vec::new();
    let config = "[board]\nrows = 6\ncols = 8\n[game]\ntime_limit = 12";
    let mut game = chain(config, 24, |game| frames.push(brightness(game.picture())));
    for _ in 0..RESULTS {
        game.wait(1);
        frames.push(brightness(game.picture()));
    }
    assert!(flashes_a_second(&frames) <= 3);
}

#[test]
fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
    let mut tick = 0;
    let mut compare = |game: &mut Game| {
        let kept = game.picture().clone();
        tick += 1;
        if tick % 7 == 0 {
            assert!(kept.to_image() == game.fresh_picture().to_image(), "at tick {tick}");
        }
    };
    let mut game = chain("[board]\nrows = 6\ncols = 6\nslide = 'down'\n[game]\ntime_limit = 12", 18, |game| {
        if game.round().ticks() > 12 {
            compare(game)
        }
    });
    game.wait(2 * SECOND);
    for _ in 0..4 * SECOND {
        game.wait(1);
        compare(&mut game);
    }
}

#[test]
fn with_reduced_motion_nothing_is_drawn_on_the_other_tiles_and_the_score_is_the_same() {
    let mut first: Option<Image> = None;
    let reduced = chain("[look]\nreduced_motion = true", 20, |game| {
        let (board, layout, picture) = (game.board(), game.layout().unwrap(), game.picture().to_image());
        let first = first.get_or_insert_with(|| picture.clone());
        for face in board.tiles().map(|(cell, _)| layout.cell_area(cell).inset(6, 8)).step_by(5) {
            assert!(picture.crop(face) == first.crop(face));
        }
    });
    assert_eq!(reduced.round().score().total(), chain("", 20, |_| {}).round().score().total());
}

#[test]
fn the_score_rolls_up_to_its_true_value() {
    let mut game = Game::at(board("1 1 2 2"));
    game.play(pair(1, 1, 1, 2));
    let shown = [0, 10, 10].map(|ticks| {
        game.wait(ticks);
        game.view().unwrap().shown_score(game.ui.context().now)
    });
    assert_eq!(shown, [0, 5, 10]);
}

#[test]
fn each_scenery_has_its_tune_and_low_time_hurries_it_and_reddens_the_board() {
    assert_eq!(Game::new().ui.music().tune, Tune::Menu);
    for (skin, tune) in
        [("fruit", Tune::Orchard), ("animals", Tune::Forest), ("icons", Tune::Rooftops), ("mahjong", Tune::Teahouse)]
    {
        let mut game = Game::configured(&format!("[look]\nskin = '{skin}'"));
        game.begin(board("1 . 1"));
        let gap = game.layout().unwrap().cell_area(cell(1, 2)).inset(4, 4);
        let mut after = |ticks| {
            game.wait(ticks);
            (game.ui.music(), game.picture().colour_at((gap.x, gap.y)))
        };
        let [calm, low] = [44 * SECOND, 2 * SECOND].map(&mut after);
        assert_eq!([calm.0, low.0], [false, true].map(|is_hurried| Cue { tune, is_hurried }));
        assert!(calm.1 != low.1);
        game.press(Key::Escape);
        assert!(!game.ui.music().is_hurried);
    }
}

#[test]
fn a_refusal_that_the_fence_causes_says_so() {
    let mut fenced = board("1 2 1 2\n3 4 4 5\n5 6 6 3");
    fenced.around_edge = false;
    let mut game = Game::at(fenced);
    game.play(pair(1, 1, 1, 3));
    assert!(
        game.shows("fence") && game.sounds.contains(&(Effect::Fence, 0)) && game.logged("miss") == ["1 1 1 3 no-path"]
    );
    game.click(cell(1, 3));
    game.play(pair(2, 1, 3, 4));
    assert!(!game.shows("fence") && game.logged("miss").len() == 2);
}

#[test]
fn the_free_shuffles_notice_outlasts_the_next_match() {
    let mut game = Game::at(board("1 2 3\n2 1 3"));
    game.play(pair(1, 3, 2, 3));
    game.wait(SECOND);
    game.play_well();
    game.wait(2 * SECOND);
    assert!(game.shows("shuffled for free"));
}
