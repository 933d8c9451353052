//! The end of a round. The last two tiles fly together and burst, and a banner says how it ended.

use super::bursts;
use super::chain::Stage;
use super::effects::banner;
use super::layout::{Spot, spot};
use super::scene::{Scene, fading};
use crate::game::Ending;
use crate::gfx::Point;
use crate::i18n::{Message, text};
use crate::rules::{Pair, Tile};
use crate::solve::Random;
use crate::ui::motion::{ease_out, progress};
use crate::ui::paint::{DrawCommand, Look, Tone};
use std::f32::consts::TAU;

pub const TICKS: u64 = 110;
/// When the two tiles meet.
pub const COLLISION: u64 = 32;
const LOSS_TICKS: u64 = 70;
const FIREWORK_TICKS: u64 = 42;

/// How long the end is shown before the results.
pub fn ticks(ending: Ending) -> u64 {
    match ending {
        Ending::Won => TICKS,
        // The blast is seen before the banner covers it.
        Ending::Exploded => 26 + LOSS_TICKS,
        _ => 6 + LOSS_TICKS,
    }
}

pub fn verdict(ending: Ending) -> Message {
    match ending {
        Ending::Won => text!("cleared"),
        Ending::OutOfTime => text!("time-is-up"),
        Ending::NoShuffle => text!("no-way-on"),
        Ending::NoLives => text!("no-lives"),
        Ending::Exploded => text!("exploded"),
    }
}

fn centre(scene: &Scene) -> Point {
    scene.layout.area.intersect(scene.layout.visible).centre()
}

/// No tile can be played any more, so this banner may lie over them.
pub fn draw_verdict(scene: &mut Scene, ending: Ending, age: u64) {
    let (start, tone) =
        if ending == Ending::Won { (COLLISION, Tone::Accent) } else { (ticks(ending) - LOSS_TICKS, Tone::Bad) };
    let (under, words) = (scene.under.len(), verdict(ending).to_text(scene.language));
    if let Some(age) = age.checked_sub(start) {
        banner(scene, centre(scene), &words, tone, scene.layout.visible.w, age, ticks(ending) - start);
    }
    scene.over.extend(scene.under.drain(under..));
}

pub fn draw_last_pair(scene: &mut Scene, pair: Pair, tiles: [Tile; 2], seed: u64, age: u64) {
    let (col, row) = scene.layout.spot_at(centre(scene));
    let middle: Spot = (col - 0.5, row - 0.5);
    for (side, (cell, tile)) in [1.0, -1.0].into_iter().zip(pair.cells().into_iter().zip(tiles)) {
        let (shape, piece) = (scene.layout.shape, scene.piece(tile, Look::Selected));
        let place = |age: u64| orbit(spot(cell), middle, side, progress(age, 4, COLLISION - 4));
        if scene.is_still {
            let (at, alpha) = (scene.layout.point(spot(cell)), fading(progress(age, 0, COLLISION), 0.0));
            scene.tiles.push(DrawCommand::Piece { at, shape, piece, alpha });
        } else if age < COLLISION {
            for (lag, alpha) in [(3, 50), (2, 90), (1, 140), (0, 255)] {
                scene.over.push(DrawCommand::Piece {
                    at: scene.layout.point(place(age.saturating_sub(lag))),
                    shape,
                    piece,
                    alpha,
                });
            }
        } else if age < COLLISION + 40 {
            let random = &mut Random::new(seed ^ u64::from(tile.id));
            bursts::shards(scene, tile, middle, 3.0 + side, random, progress(age, COLLISION, 40));
        }
    }
    if !scene.is_still && age >= COLLISION {
        celebrate(scene, seed, age - COLLISION);
    }
}

/// The two tiles leave their cells for opposite sides of a circle, and spiral in.
fn orbit(from: Spot, middle: Spot, side: f32, progress: f32) -> Spot {
    let (angle, radius) = (0.9 * TAU * progress * progress, side * 2.2 * (1.0 - progress.powi(4)));
    let (on_circle, pull) =
        ((middle.0 + radius * angle.cos(), middle.1 + 0.8 * radius * angle.sin()), ease_out(progress * 1.4));
    (from.0 + (on_circle.0 - from.0) * pull, from.1 + (on_circle.1 - from.1) * pull)
}

fn celebrate(scene: &mut Scene, seed: u64, age: u64) {
    let (centre, view, mut random) = (centre(scene), scene.layout.visible, Random::new(seed));
    let (share, gold) = (progress(age, 0, TICKS - COLLISION), Stage::Plain.colours()[1]);
    let radius = ((view.h / scene.scale) as f32 * 0.48 * ease_out(progress(age, 0, 12))) as i32;
    scene.under.push(DrawCommand::Rays {
        centre,
        radius,
        turn: (age * 4) as u8,
        pixel: gold.with_alpha(90).faded(fading(share, 0.7)),
    });
    bursts::ring(scene, centre, 5.0, Stage::Plain.colours()[0], age as f32 / 14.0);
    bursts::sparks(scene, centre, 40, 4.5, Stage::Plain.colours(), &mut random, progress(age, 0, 36));
    for (index, area) in (0..).zip(view.inset(view.w / 10, view.h / 8).grid(4, 2, 0)) {
        let (start, mut own) = (4 + index * 3 % 8 * 5, Random::new(random.bits()));
        let at = scene.offset(area.centre(), own.between(-20.0, 20.0), own.between(-24.0, 24.0));
        if (start..start + FIREWORK_TICKS).contains(&age) {
            let stage =
                [Stage::Plain, Stage::Sparkle, Stage::Flame, Stage::Lightning][(index + index / 4 * 2) as usize % 4];
            bursts::firework(&mut scene.under, at, scene.scale, stage, &mut own, progress(age, start, FIREWORK_TICKS));
        }
    }
}
