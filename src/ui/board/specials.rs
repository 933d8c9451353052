//! The sights and sounds of crates, special tiles and firecrackers.

use super::chain::Stage;
use super::layout::spot;
use super::scene::{Scene, fading};
use super::{bursts, shapes};
use crate::assets::{Art, Badge, Effect, Overlay};
use crate::game::{Happening, Round};
use crate::gfx::font::Typeface;
use crate::gfx::{Colour, Rect};
use crate::i18n::text;
use crate::rules::{Board, CLOCK_SECONDS, Cell};
use crate::solve::Random;
use crate::ui::context::Context;
use crate::ui::motion::{ease_out, progress};
use crate::ui::paint::{DrawCommand, FIRE, FROST, INK, Piece, SHORT_FUSE, Tone, WOOD};
use crate::ui::request::Request;

pub const TICKS: u64 = 40;
/// A bomb in danger is lit and unlit for this long in turn, which is slow enough not to dazzle.
pub const FLASH_TICKS: u32 = 20;
const RED: Colour = Colour(0xff3028);
const SOOT: Colour = Colour(0x40303c);
const SMOKE: [Colour; 3] = [Colour::WHITE, Colour(0xc8c8d8), Colour(0x8c88a0)];

pub fn is_in_danger(board: &Board) -> bool {
    board.shortest_fuse().is_some_and(|(_, fuse)| (1..=SHORT_FUSE).contains(&fuse))
}

/// It rises as the fuse shortens.
pub fn sound_fuse(round: &Round, context: &mut Context) {
    if let Some((_, fuse @ 1..=SHORT_FUSE)) = round.board().shortest_fuse() {
        context.ask(Request::Sound(Effect::Fuse, 3 * (SHORT_FUSE - fuse)));
    }
}

pub fn sound(happenings: &[(Cell, Happening)], context: &mut Context) {
    let effects = [
        (Happening::CrateBroken, Effect::Crate),
        (Happening::Thawed, Effect::Thaw),
        (Happening::KeyTaken, Effect::Jingle),
        (Happening::Unchained, Effect::Unchain),
        (Happening::Defused, Effect::Defuse),
        (Happening::ClockTaken, Effect::Chime),
    ];
    for (_, effect) in effects.into_iter().filter(|(kind, _)| happenings.iter().any(|(_, other)| other == kind)) {
        context.sound(effect);
    }
}

/// Marks each bomb that is about to go off.
pub fn warn(scene: &mut Scene, round: &Round) {
    let is_lit = scene.is_still || (round.ticks() / FLASH_TICKS).is_multiple_of(2);
    for (cell, fuse) in round.board().tiles().filter_map(|(cell, tile)| Some((cell, tile.fuse()?))) {
        let (area, unit) = (scene.layout.cell_area(cell), scene.layout.shape.unit);
        if fuse > SHORT_FUSE {
            continue;
        }
        shapes::frame(&mut scene.over, area, unit, if is_lit { Tone::Bad } else { Tone::White });
        if fuse == 1 && is_lit {
            let radius = scene.cell() as i32;
            scene.over.push(DrawCommand::Ring { centre: area.centre(), radius, width: 3, colour: RED });
            let edges = scene.layout.visible.sides(3 * scene.scale);
            scene.under.extend(edges.map(|edge| DrawCommand::Blend(edge, RED.with_alpha(200))));
        }
    }
}

pub fn draw(scene: &mut Scene, cell: Cell, happening: Happening, seed: u64, age: u64) {
    let (share, centre, random) = (progress(age, 0, TICKS), scene.layout.middle(spot(cell)), &mut Random::new(seed));
    let risen = scene.offset(centre, 0.0, if scene.is_still { 0.0 } else { -16.0 * ease_out(share) });
    match happening {
        Happening::ClockTaken => {
            bursts::ring(scene, centre, 1.5, Colour(0x6cd860), if scene.is_still { 1.0 } else { 1.5 * share });
            let text = text!("plus-seconds", count = CLOCK_SECONDS).to_text(scene.language);
            let (tone, typeface, alpha) = (Tone::Good, Typeface::Heading, fading(share, 0.7));
            scene.over.push(DrawCommand::Text { centre: risen, text, tone, typeface, alpha });
        }
        _ if scene.is_still => {}
        Happening::CrateBroken => {
            let (shape, corner) = (scene.layout.shape, scene.layout.point(spot(cell)));
            for (index, plank) in (0..).zip(Rect::new(0, 0, shape.pitch.0, shape.pitch.1).grid(2, 3, 0)) {
                let (side, reach) = ((index % 2) as f32 * 2.0 - 1.0, scene.cell() * random.between(0.3, 0.9));
                let at =
                    scene.offset(corner, side * reach * ease_out(share), scene.cell() * (2.4 * share - 1.1) * share);
                let thinning = (plank.h as f32 / 2.0 * share * share) as i32;
                scene.over.push(DrawCommand::Shard { at, shape, piece: Piece::Crate, part: plank.inset(0, thinning) });
            }
            bursts::sparks(scene, centre, 10, 1.1, [WOOD, Colour(0xf0c888), INK], random, share);
        }
        Happening::Thawed => {
            bursts::ring(scene, centre, 0.95, Colour::WHITE, 2.0 * share);
            bursts::sparks(scene, centre, 22, 1.2, [Colour::WHITE, FROST, Colour(0x4898e8)], random, share);
        }
        Happening::KeyTaken if share < 0.8 => {
            let at = scene.offset(risen, -6.0, -8.0 - 10.0 * share);
            scene.over.push(DrawCommand::Art(at, Art::Overlay(Overlay::Key)));
        }
        Happening::Unchained => {
            bursts::ring(scene, centre, 0.95, Colour(0xffd820), 2.0 * share);
            bursts::sparks(scene, centre, 8, 1.0, SMOKE, random, share);
            let at = scene.offset(centre, 6.0 * share, scene.cell() * (3.0 * share - 0.8) * share);
            scene.over.extend((share < 0.7).then_some(DrawCommand::Art(at, Art::Overlay(Overlay::Chain))));
        }
        Happening::Defused => {
            bursts::ring(scene, centre, 1.7, Colour::WHITE, 1.4 * share);
            bursts::sparks(scene, risen, 20, 1.0, SMOKE, random, share);
        }
        Happening::KeyTaken => {}
    }
}

/// `force` is 1 for a firecracker, and more for a bomb.
pub fn explosion(scene: &mut Scene, cell: Cell, force: f32, seed: u64, share: f32) {
    let (centre, random) = (scene.layout.middle(spot(cell)), &mut Random::new(seed));
    if scene.is_still {
        return scene.over.extend((share < 0.6).then_some(DrawCommand::Art(centre, Art::Badge(Badge::Firecracker))));
    }
    // Each puff flies outwards, swells and shrinks. Its hot core dies first, and its smoke last.
    let (size, mut puffs) = (force.sqrt() * scene.cell(), Vec::new());
    for _ in 0..(7.0 * force) as u32 {
        let (angle, reach) =
            (random.between(0.0, std::f32::consts::TAU), random.between(0.1, 0.75) * force * scene.cell());
        let (distance, age) = (reach * ease_out(2.5 * share), share / random.between(0.55, 1.0));
        let place = scene.offset(centre, distance * angle.cos(), distance * angle.sin() - size * age * age);
        puffs.push((place, size * random.between(0.25, 0.5) * ease_out(8.0 * share), age));
    }
    // A bomb has ended the game, so its fire may hide the tiles.
    let layer = if force > 1.0 { &mut scene.over } else { &mut scene.under };
    for (colour, life, width) in [(SOOT, 1.0, 1.15), (RED, 0.8, 1.0), (FIRE, 0.65, 0.8), (Colour(0xfff0a0), 0.5, 0.55)]
    {
        for &(centre, largest, age) in &puffs {
            let radius = (largest * width * (1.0 - (age / life).powi(2))) as i32;
            layer.extend((radius > 0).then_some(DrawCommand::Ring { centre, radius, width: radius, colour }));
        }
    }
    bursts::sparks(scene, centre, (24.0 * force) as u32, 1.8 * force, Stage::Flame.colours(), random, share);
    bursts::sparks(scene, centre, 12, 1.2 * force, [RED, RED, Colour(0xffd820)], random, share);
}
