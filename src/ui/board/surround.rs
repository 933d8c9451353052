//! What lies round a board: its fence, the glow of a chain, and the red of low time.

use super::chain::Stage;
use super::layout::{Layout, Spot};
use super::scene::Scene;
use crate::game::{COMBO_TICKS, Round, WARNING_SECONDS};
use crate::gfx::font::{self, Typeface};
use crate::gfx::{Colour, Rect};
use crate::rules::Cell;
use crate::ui::paint::{DrawCommand, INK, Tone};

const LOW_SECONDS: u32 = 30;
const RED: Colour = Colour(0xff2830);

/// How pressing the clock is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Urgency {
    Calm,
    Low,
    LastSeconds,
}

impl Urgency {
    pub fn of(round: &Round) -> Urgency {
        match round.seconds_left().filter(|_| round.ending().is_none()) {
            Some(..=WARNING_SECONDS) => Urgency::LastSeconds,
            Some(left) if left <= LOW_SECONDS.min(round.limits().time_limit / 4) => Urgency::Low,
            _ => Urgency::Calm,
        }
    }
}

/// Posts and a rail all round a board whose links may not leave it.
pub fn fence(commands: &mut Vec<DrawCommand>, layout: &Layout, is_struck: bool) {
    let (unit, (width, height)) = (layout.shape.unit, layout.shape.pitch);
    let thick = (width / unit / 8).clamp(1, 3) * unit;
    let [light, wood, shade] =
        if is_struck { [0xffc0b0, 0xff6a5c, 0xa02830] } else { [0xf0c888, 0xc08848, 0x7c4c28] }.map(Colour);
    let outer = layout.area.inset(-thick - 3 * unit, -thick - 3 * unit);
    let mut timber = |area: Rect| {
        let coats = [
            (area.inset(-unit, -unit), INK),
            (area, shade),
            (Rect { h: area.h - unit, ..area }, wood),
            (Rect { h: unit, ..area }, light),
        ];
        commands.extend(coats.map(|(area, colour)| DrawCommand::Blend(area, colour.solid())));
    };
    outer.sides(thick).into_iter().for_each(&mut timber);
    let (right, bottom) = (outer.right() - thick, outer.bottom() - thick);
    let across = (1..layout.area.w / width).map(|col| layout.area.x + col * width - thick / 2).chain([outer.x, right]);
    let down = (1..layout.area.h / height).map(|row| layout.area.y + row * height);
    let posts = across.flat_map(|x| [(x, outer.y), (x, bottom)]).chain(down.flat_map(|y| [(outer.x, y), (right, y)]));
    for (x, y) in posts.filter(|&at| layout.visible.inset(-width, -width).contains(at)) {
        timber(Rect::new(x - unit / 2, y - thick, thick + unit, 2 * thick + 2 * unit));
    }
}

/// Bands of light that fade away from the board's edge.
fn glow(scene: &mut Scene, colour: Colour, strength: f32) {
    let (scale, mut edge) = (scene.scale, scene.layout.area);
    for (width, alpha) in [(2, 255.0), (2, 150.0), (3, 90.0), (4, 45.0)] {
        edge = edge.inset(-width * scale, -width * scale);
        let pixel = colour.with_alpha((alpha * strength) as u8);
        scene.under.extend(edge.sides(width * scale).map(|side| DrawCommand::Blend(side, pixel)));
    }
}

/// In the last seconds the board beats once a second, which is well under the limit for flashing.
pub fn low_time(scene: &mut Scene, urgency: Urgency, share_of_second: f32) {
    let strength = match urgency {
        Urgency::Calm => return,
        Urgency::Low => 0.45,
        Urgency::LastSeconds if scene.is_still => 0.8,
        Urgency::LastSeconds => 1.0 - 0.125 * (share_of_second * 5.0).floor(),
    };
    scene.under.push(DrawCommand::Blend(scene.layout.area, RED.with_alpha((70.0 * strength * strength) as u8)));
    glow(scene, RED, strength);
    // The window's own edge closes in as well.
    let mut edge = scene.window;
    for alpha in [110.0, 80.0, 55.0, 32.0, 14.0].into_iter().filter(|_| urgency == Urgency::LastSeconds) {
        scene.under.extend(
            edge.sides(5 * scene.scale).map(|side| DrawCommand::Blend(side, RED.with_alpha((alpha * strength) as u8))),
        );
        edge = edge.inset(5 * scene.scale, 5 * scene.scale);
    }
}

/// The board's edge takes the colour of the chain, and lights run round it faster at each stage.
pub fn chain_glow(scene: &mut Scene, stage: Stage, now: u64) {
    if stage == Stage::Plain {
        return;
    }
    glow(scene, stage.colours()[1], 0.25 + 0.25 * stage as i32 as f32);
    let (edge, lights) = (scene.layout.area.inset(-2 * scene.scale, -2 * scene.scale), 2 << stage as i32);
    let lap = 2 * (edge.w + edge.h);
    let travelled = (now * 2 * stage as u64 * scene.scale as u64 % lap.max(1) as u64) as i32;
    for light in (0..lights).filter(|_| !scene.is_still) {
        let place = |lag: i32| {
            let along = (travelled + light * lap / lights + lap - lag * scene.scale) % lap.max(1);
            let across = along.min(edge.w) - (along - edge.w - edge.h).clamp(0, edge.w);
            (edge.x + across, edge.y + (along - edge.w).clamp(0, edge.h) - (along - 2 * edge.w - edge.h).max(0))
        };
        let coats = [(12, 2, 2), (8, 3, 1), (4, 4, 1), (0, 4, 0)];
        let dots = coats.map(|(lag, width, shade)| DrawCommand::Line {
            ends: [place(lag); 2],
            width,
            colour: stage.colours()[shade],
        });
        scene.under.extend(dots);
    }
}

/// The chain's length and the time that it has left, in the gap that the last match made.
pub fn chain_meter(scene: &mut Scene, at: Spot, combo: u32, ticks_left: u32) {
    let ((x, y), tone, scale) = (scene.layout.middle(at), Stage::of(combo).tone(), scene.scale);
    let width = (scene.cell() as i32 - 2).clamp(12, 38);
    let mut plate = Rect::new(x / scale - width / 2, y / scale - 15, width, 30);
    scene
        .under
        .extend([plate.inset(1, 0), plate.inset(0, 1)].map(|area| DrawCommand::Fill(area.scaled(scale), Tone::Ink)));
    let bar = plate.cut_bottom(6).inset(2, 1).moved(0, -1);
    let left = Rect { w: (bar.w as u32 * ticks_left).div_ceil(COMBO_TICKS) as i32, ..bar };
    scene
        .under
        .extend([(bar, Tone::Faint), (left, tone)].map(|(area, tone)| DrawCommand::Fill(area.scaled(scale), tone)));
    let with_sign = format!("×{combo}");
    let words =
        if combo < 10 || font::width(&with_sign, Typeface::Heading) <= width { with_sign } else { combo.to_string() };
    let typeface = Typeface::Heading.or_smaller(&words, width + 2);
    scene.text(plate.scaled(scale).centre(), words, typeface, tone, 255);
}

/// Where there is no gap, the chain's time runs out along the foot of the last tile.
pub fn chain_bar(scene: &mut Scene, cell: Cell, combo: u32, ticks_left: u32) {
    let foot = scene.layout.cell_area(cell).cut_bottom(5 * scene.layout.shape.unit);
    let bar = foot.inset(scene.layout.shape.unit, scene.layout.shape.unit);
    let left = Rect { w: (bar.w as u32 * ticks_left).div_ceil(COMBO_TICKS) as i32, ..bar };
    scene.over.extend([DrawCommand::Fill(foot, Tone::Ink), DrawCommand::Fill(left, Stage::of(combo).tone())]);
}

/// The scenery darkens behind a long chain, so that its fire and lightning stand out.
pub fn storm(scene: &mut Scene, stage: Stage) {
    if stage >= Stage::Flame {
        scene.under.push(DrawCommand::Gloom(if stage == Stage::Flame { 60 } else { 120 }));
    }
}

/// Light behind one of the last two tiles.
pub fn halo(scene: &mut Scene, cell: Cell) {
    let (centre, radius) = (scene.layout.centre(cell), (scene.cell() * 1.25) as i32);
    scene.under.push(DrawCommand::Rays { centre, radius, turn: 0, pixel: Stage::Plain.colours()[1].with_alpha(150) });
}
