//! Things that fly apart: a tile into pieces of its own picture, shock rings, sparks and fireworks.

use super::chain::Stage;
use super::layout::Spot;
use super::scene::Scene;
use crate::assets::{Art, Star};
use crate::gfx::{Colour, Point, Rect};
use crate::rules::Tile;
use crate::solve::Random;
use crate::ui::motion::ease_out;
use crate::ui::paint::{DrawCommand, Look};
use std::f32::consts::TAU;

/// `force` is how many cells the pieces fly.
pub fn shards(scene: &mut Scene, tile: Tile, from: Spot, force: f32, random: &mut Random, progress: f32) {
    let shape = scene.layout.shape;
    let [piece, shadow] = [Look::Bare, Look::Shadow].map(|look| scene.piece(Tile { layers: 1, ..tile }, look));
    let picture = Rect::new(0, 0, shape.pitch.0, shape.pitch.1 * 9 / 10);
    let (reach, corner) = (force * scene.cell(), scene.layout.point(from));
    // A ninth of a small picture would be a speck of no shape.
    let pieces = if scene.cell() >= 34.0 { 3 } else { 2 };
    for (index, part) in (0..).zip(picture.grid(pieces, pieces, 0)) {
        let side = |place: i32| (2 * place + 1 - pieces) as f32 / (pieces - 1) as f32;
        let [dx, dy] = [index % pieces, index / pieces].map(|place| side(place) + random.between(-0.4, 0.4));
        let (flown, fall) = (reach * ease_out(progress * 0.8), reach * (1.7 * progress - 0.7) * progress);
        let at = scene.offset(corner, dx * flown, dy * flown + fall);
        let shrink = ((progress - 0.55).max(0.0) / 0.45 * part.w as f32 / 2.0) as i32;
        // Its shadow lifts a piece off the pictures that it passes over.
        for (at, piece) in [(scene.offset(at, 1.0, 2.0), shadow), (at, piece)] {
            scene.over.push(DrawCommand::Shard { at, shape, piece, part: part.inset(shrink, shrink) });
        }
    }
}

/// `reach` is in cells.
pub fn ring(scene: &mut Scene, centre: Point, reach: f32, colour: Colour, progress: f32) {
    if (0.0..1.0).contains(&progress) {
        let radius = (reach * scene.cell().min(30.0) * (0.3 + 0.7 * ease_out(progress))) as i32;
        let width = (scene.cell().min(30.0) / 5.0 * (1.0 - progress)).ceil() as i32;
        scene.under.push(DrawCommand::Ring { centre, radius, width, colour });
        // Only a small ring is slight enough to pass over the tiles too.
        scene.over.extend((reach < 1.0 && progress < 0.8).then_some(DrawCommand::Ring {
            centre,
            radius,
            width: width.min(2),
            colour,
        }));
    }
}

pub fn sparks(
    scene: &mut Scene,
    centre: Point,
    count: u32,
    reach: f32,
    colours: [Colour; 3],
    random: &mut Random,
    progress: f32,
) {
    for index in 0..count {
        let angle = (index as f32 + random.between(0.0, 0.8)) * TAU / count as f32;
        let distance = reach * scene.cell() * random.between(0.55, 1.0) * (0.2 + 0.8 * ease_out(progress));
        let fall = 0.4 * reach * scene.cell() * progress * progress;
        let at = scene.offset(centre, distance * angle.cos(), distance * angle.sin() + fall);
        scene.speck(at, random.between(1.6, 4.0) * (1.0 - progress * progress), colours[random.below(3)]);
    }
}

/// A matched tile going. Each stage of a chain throws it further, with more rings.
pub fn tile(scene: &mut Scene, tile: Tile, from: Spot, stage: Stage, seed: u64, progress: f32) {
    let (random, centre, rank) = (&mut Random::new(seed), scene.layout.middle(from), stage as u32);
    for (order, shade) in (0..=rank.min(2)).zip([2, 1, 2]) {
        ring(
            scene,
            centre,
            0.85 + 0.3 * (rank - order) as f32,
            stage.colours()[shade],
            2.2 * progress - 0.25 * order as f32,
        );
    }
    if let Some(&star) =
        [Star::TwinkleFull, Star::TwinkleFading].get((progress * 9.0) as usize).filter(|_| scene.cell() >= 22.0)
    {
        scene.under.push(DrawCommand::Art(centre, Art::Star(star)));
    }
    sparks(scene, centre, 6 + 5 * rank, 0.9 + 0.45 * rank as f32, stage.colours(), random, progress);
    // The rest of a stack is still to be played, so its top layer's pieces start clear of it.
    let progress = if tile.layers > 1 { 0.3 + 0.7 * progress } else { progress };
    shards(scene, tile, from, 0.65 + 0.25 * rank as f32, random, progress);
}

/// A ball of streaks that open and then fall.
pub fn firework(
    commands: &mut Vec<DrawCommand>,
    centre: Point,
    scale: i32,
    stage: Stage,
    random: &mut Random,
    progress: f32,
) {
    let (reach, colours) = (random.between(56.0, 84.0), stage.colours());
    for index in 0..36 {
        let angle = (index as f32 + random.between(0.0, 0.5)) * TAU / 36.0;
        let place = |progress: f32| {
            let distance = reach * [1.0, 0.62][index % 2] * ease_out(progress);
            let (dx, dy) = (distance * angle.cos(), distance * angle.sin() + 0.4 * reach * progress * progress);
            (centre.0 + dx.round() as i32 * scale, centre.1 + dy.round() as i32 * scale)
        };
        let (ends, colour) = ([place(progress - 0.3 * (1.0 - progress)), place(progress)], colours[1 + index % 2]);
        commands.push(DrawCommand::Line { ends, width: if progress < 0.85 { 2 } else { 1 }, colour });
        commands.push(DrawCommand::Line {
            ends: [ends[1]; 2],
            width: if progress < 0.7 { 3 } else { 2 },
            colour: colours[0],
        });
    }
}

/// One firework after another, at the sides of `area`, which is in the interface's pixels.
pub fn fireworks(area: Rect, scale: i32, age: u64) -> Vec<DrawCommand> {
    const INTERVAL: u64 = 11;
    let mut commands = Vec::new();
    for number in (age / INTERVAL).saturating_sub(3)..=age / INTERVAL {
        let mut random = Random::new(number);
        let across = if number % 2 == 0 { random.between(0.04, 0.2) } else { random.between(0.8, 0.96) };
        let at = ((across * area.w as f32) as i32 * scale, (random.between(0.1, 0.85) * area.h as f32) as i32 * scale);
        let stage = [Stage::Plain, Stage::Sparkle, Stage::Flame, Stage::Lightning][random.below(4)];
        firework(
            &mut commands,
            at,
            scale,
            stage,
            &mut random,
            (age - number * INTERVAL) as f32 / (4 * INTERVAL) as f32,
        );
    }
    commands
}

/// Scraps of paper that flutter down through `area`, which is in window pixels.
pub fn confetti(area: Rect, scale: i32, seed: u64, progress: f32) -> impl Iterator<Item = DrawCommand> {
    let mut random = Random::new(seed);
    (0..70).filter_map(move |index| {
        let (across, delay, sway) = (random.between(0.0, 1.0), random.between(0.0, 0.45), random.between(0.0, TAU));
        let fallen = (progress - delay) / 0.55;
        let x = area.x / scale + (across * (area.w / scale) as f32 + 8.0 * (sway + 9.0 * fallen).sin()) as i32;
        let scrap = Rect::new(
            x,
            area.y / scale + (fallen * (area.h / scale) as f32) as i32,
            4,
            1 + (3.0 * (sway + 16.0 * fallen).sin().abs()) as i32,
        );
        let colour =
            [Stage::Plain, Stage::Sparkle, Stage::Flame, Stage::Lightning][index % 4].colours()[1 + index / 4 % 2];
        (0.0..1.0).contains(&fallen).then_some(DrawCommand::Blend(scrap.scaled(scale), colour.solid()))
    })
}
