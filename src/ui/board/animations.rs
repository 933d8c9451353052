//! Passing animations. Each is a pure function of its age, so it needs no updating and survives a resize.

use super::layout::{Layout, Spot, spot};
use super::pictures::Pictures;
use super::shapes::{self, Stroke};
use crate::gfx::{Colour, Rect};
use crate::rules::{Cell, Path, Tile};
use crate::solve::Random;
use crate::ui::paint::{DrawCommand, Look, Piece, Tone};
use std::f32::consts::TAU;

const SPARK_COLOURS: [Colour; 6] =
    [Colour::WHITE, Colour(0xffd84c), Colour(0xff9440), Colour(0xff6a8c), Colour(0x68e4ff), Colour(0x8ce860)];

pub enum Animation {
    Link(Path),
    /// The route that a refused pair would need.
    Detour(Path),
    /// A matched tile, lighting up and going.
    Pop(Cell, Tile),
    /// `reach` is in cells.
    Burst {
        from: Spot,
        sparks: usize,
        reach: f32,
        seed: u64,
    },
    Points {
        from: Cell,
        points: u32,
        combo: u32,
    },
}

impl Animation {
    pub fn ticks(&self) -> u64 {
        match self {
            Animation::Link(_) => 15,
            Animation::Detour(_) => 100,
            Animation::Pop(..) => 14,
            Animation::Burst { reach, .. } => 16 + (reach * 9.0) as u64,
            Animation::Points { .. } => 36,
        }
    }

    /// Effects with a lower number are drawn first.
    pub fn height(&self) -> u8 {
        match self {
            Animation::Pop(..) => 0,
            Animation::Link(_) | Animation::Detour(_) => 1,
            Animation::Burst { .. } => 2,
            Animation::Points { .. } => 3,
        }
    }

    pub fn draw(&self, commands: &mut Vec<DrawCommand>, age: u64, layout: &Layout, pictures: &Pictures, still: bool) {
        let (progress, unit) = (age as f32 / self.ticks() as f32, layout.shape.unit);
        match *self {
            Animation::Link(ref path) => {
                shapes::path(commands, path, Stroke::Link(if still { 1.0 } else { 0.4 + progress * 4.0 }), layout)
            }
            Animation::Detour(ref path) => shapes::path(commands, path, Stroke::Refused, layout),
            Animation::Pop(cell, tile) => {
                let (x, y) = layout.point(spot(cell));
                let lift = if still { 0 } else { (ease_out(progress) * 2.0 * layout.shape.rise() as f32) as i32 };
                let piece = Piece::Tile { picture: pictures.of(tile), kind: tile.kind, layers: 1, look: Look::Flash };
                let alpha = (255.0 * (1.6 - 1.6 * progress).min(1.0)) as u8;
                commands.push(DrawCommand::Piece { at: (x, y - lift), shape: layout.shape, piece, alpha });
            }
            Animation::Burst { from, sparks, reach, seed } => {
                let mut random = Random::new(seed);
                let is_firework = reach > 2.0;
                for index in 0..sparks {
                    let angle = (index as f32 + random.between(0.0, 0.8)) * TAU / sparks as f32;
                    let distance = reach * random.between(0.6, 1.0) * (0.35 + 0.65 * ease_out(progress));
                    let fall = 0.4 * reach * progress * progress;
                    let (x, y) =
                        layout.middle((from.0 + distance * angle.cos(), from.1 + distance * angle.sin() + fall));
                    let side = unit * (random.between(1.6, 4.0) * (1.0 - progress * progress)).ceil() as i32;
                    let colour = SPARK_COLOURS[random.below(if is_firework { SPARK_COLOURS.len() } else { 3 })];
                    commands.push(DrawCommand::Blend(
                        Rect::new((x - side / 2) / unit * unit, (y - side / 2) / unit * unit, side, side),
                        colour.solid(),
                    ));
                }
            }
            Animation::Points { from, points, combo } => {
                let (x, y) = layout.centre(from);
                let lift = if still { 0 } else { (ease_out(progress) * 16.0) as i32 * unit };
                let tone = if combo > 1 { Tone::Accent } else { Tone::White };
                commands.push(DrawCommand::Text {
                    centre: (x, y - lift),
                    text: format!("+{points}"),
                    tone,
                    typeface: crate::gfx::font::Typeface::Text,
                    alpha: 255,
                });
            }
        }
    }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
