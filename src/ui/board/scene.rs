//! What is being drawn on a board in one frame.

use super::layout::Layout;
use super::pictures::Pictures;
use crate::gfx::font::Typeface;
use crate::gfx::{Colour, Point, Rect};
use crate::i18n::Language;
use crate::rules::{Board, Special, Tile};
use crate::ui::context::Context;
use crate::ui::paint::{DrawCommand, Look, Piece, Tone};

/// Whatever is large goes under the tiles, so that it can never hide one. Only thin and small things go over them.
pub struct Scene<'a> {
    pub layout: &'a Layout,
    pub pictures: &'a Pictures,
    pub window: Rect,
    /// The size of one of the interface's pixels.
    pub scale: i32,
    pub language: Language,
    /// With reduced motion, things only fade.
    pub is_still: bool,
    /// Without a key on the board, a chain holds nothing and is not drawn.
    has_keys: bool,
    pub under: Vec<DrawCommand>,
    pub tiles: Vec<DrawCommand>,
    pub over: Vec<DrawCommand>,
    /// In front of the notices too.
    pub front: Vec<DrawCommand>,
}

impl<'a> Scene<'a> {
    pub fn new(board: &Board, layout: &'a Layout, pictures: &'a Pictures, context: &Context) -> Scene<'a> {
        Scene {
            layout,
            pictures,
            window: Rect::new(0, 0, context.viewport.size.0, context.viewport.size.1),
            scale: context.viewport.scale,
            language: context.language(),
            is_still: context.config.reduced_motion,
            has_keys: board.has_keys(),
            under: Vec::new(),
            tiles: Vec::with_capacity(board.area()),
            over: Vec::new(),
            front: Vec::new(),
        }
    }

    pub fn piece(&self, tile: Tile, look: Look) -> Piece {
        let special = tile.special.filter(|&special| special != Special::Chain || self.has_keys);
        Piece::tile(Tile { special, ..tile }, self.pictures.of(tile), look)
    }

    /// The width of a cell, in the interface's pixels.
    pub fn cell(&self) -> f32 {
        self.layout.shape.pitch.0 as f32 / self.scale as f32
    }

    /// A point so many of the interface's pixels from another.
    pub fn offset(&self, (x, y): Point, dx: f32, dy: f32) -> Point {
        (x + dx.round() as i32 * self.scale, y + dy.round() as i32 * self.scale)
    }

    /// A square speck, over the tiles.
    pub fn speck(&mut self, (x, y): Point, side: f32, colour: Colour) {
        let side = (side * self.cell().min(25.0) / 25.0).ceil() as i32;
        let area = Rect::new(x / self.scale - side / 2, y / self.scale - side / 2, side, side);
        self.over.push(DrawCommand::Blend(area.scaled(self.scale), colour.solid()));
    }

    pub fn text(&mut self, centre: Point, text: String, typeface: Typeface, tone: Tone, alpha: u8) {
        self.under.push(DrawCommand::Text { centre, text, tone, typeface, alpha });
    }

    pub fn into_commands(self) -> Vec<DrawCommand> {
        [self.under, self.tiles, self.over].into_iter().flatten().collect()
    }
}

/// Solid until `from`, and then fading to nothing at 1.
pub fn fading(progress: f32, from: f32) -> u8 {
    (255.0 * ((1.0 - progress) / (1.0 - from)).clamp(0.0, 1.0)) as u8
}
