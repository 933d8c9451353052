//! Turns a `Frame` into pixels, repainting only what differs from the last. All that the painter keeps is caches.

mod backdrop;
mod brush;
mod buttons;
mod cache;
mod changeover;
mod damage;
mod frame;
mod icons;
mod item;
mod lettering;
mod specials;
mod strokes;
mod theme;
mod tiles;

pub use changeover::Changeover;
pub use frame::{ButtonFace, ButtonKind, ButtonState, DrawCommand, Frame, SharedImage, Style, Widget};
pub use icons::Icon;
pub use lettering::size as lettering_size;
pub use specials::{FROST, SHORT_FUSE, WOOD};
pub use theme::{CREAM, FIRE, INK, LIGHTNING, Tone, hues};
pub use tiles::{Look, Piece, TileShape};

use crate::assets::Skin;
use crate::gfx::{Canvas, Colour, Filter, Point, Rect, Sprite};
use crate::rules::{Board, Special, Square, Tile};
use backdrop::Scenery;
use brush::Brush;
use cache::SpriteCache;
use damage::{Damage, hash_of};
use item::Thing;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use theme::Theme;

/// Dragging a window's corner passes through many cell sizes; they must not pile up.
const MOST_TILE_SETS: usize = 4;
const MINIATURE_TINTS: [Colour; 5] =
    [Colour(0xff5848), Colour(0xffc030), Colour(0x58c848), Colour(0x48a8ff), Colour(0xc068f0)];

/// Draws frames in one skin.
pub struct Painter {
    skin: Rc<Skin>,
    /// It is kept so that no new picture can take the address of one that it holds.
    shown: Option<Frame>,
    scenery: Option<Scenery>,
    damage: Damage,
    /// The last screen's picture, while it gives way.
    before: Option<Canvas>,
    sprites: SpriteCache,
    tile_sets: FxHashMap<TileShape, FxHashMap<Piece, Sprite>>,
}

/// What decides the look of the whole window, whatever its widgets are.
fn setting(frame: &Frame) -> (Point, i32, bool, bool) {
    (frame.size, frame.scale, frame.in_game, frame.tile_numbers)
}

impl Painter {
    pub fn new(skin: Rc<Skin>) -> Painter {
        let (shown, scenery, damage, before, sprites, tile_sets) = Default::default();
        Painter { skin, shown, scenery, damage, before, sprites, tile_sets }
    }

    /// `canvas` must hold what was painted last. Returns the part that has changed, if any has.
    pub fn paint(&mut self, frame: Frame, canvas: &mut Canvas) -> Option<Rect> {
        let is_same_size = canvas.size() == frame.size;
        let before = self.before.take();
        self.before = frame.changeover.filter(|_| is_same_size).map(|_| before.unwrap_or_else(|| canvas.clone()));
        if !is_same_size {
            *canvas = Canvas::new(frame.size.0, frame.size.1);
        }
        if !is_same_size || self.shown.as_ref().map(setting) != Some(setting(&frame)) {
            (self.scenery, self.damage, self.tile_sets) = (None, Damage::new(frame.size), FxHashMap::default());
        }
        let backdrop = if frame.in_game { &self.skin.background } else { &self.skin.title };
        let mut scenery =
            self.scenery.take().unwrap_or_else(|| Scenery::fit(backdrop, !frame.in_game, frame.size, frame.scale));
        if let Some(sky) = scenery.drift_to(frame.drift) {
            self.damage.spoil(sky);
        }
        if self.before.is_some() {
            self.damage.spoil(canvas.bounds());
        }
        let changed = self.repaint(&frame, &scenery, canvas);
        if let (Some(changeover), Some(before)) = (frame.changeover, &self.before) {
            changeover.draw(before, canvas, frame.scale);
            self.damage.spoil(canvas.bounds());
        }
        (self.scenery, self.shown) = (Some(scenery), Some(frame));
        changed
    }

    fn repaint(&mut self, frame: &Frame, scenery: &Scenery, canvas: &mut Canvas) -> Option<Rect> {
        let items = item::items(frame);
        let areas = self.damage.compare(items.iter().map(|item| (item.bounds, hash_of(item))));
        let gloom = items.iter().find_map(|item| {
            if let Thing::Command(&DrawCommand::Gloom(alpha)) = item.thing { Some(alpha) } else { None }
        });
        let mut sprites = std::mem::take(&mut self.sprites);
        let brush = &mut Brush { canvas, scale: frame.scale, theme: Theme(self.skin.colours), sprites: &mut sprites };
        for &area in &areas {
            brush.canvas.clip_to(area);
            scenery.draw(brush.canvas, INK.with_alpha(gloom.unwrap_or(0)));
            for item in items.iter().filter(|item| !item.bounds.intersect(area).is_empty()) {
                brush.canvas.clip_to(item.bounds.intersect(area));
                brush.canvas.shift_by(item.shift);
                brush.theme = Theme(self.skin.colours).tinted(item.tint);
                match item.thing {
                    Thing::Widget(widget) => draw_widget(brush, widget, frame.in_game),
                    Thing::Command(command) => self.draw_command(brush, command, frame.tile_numbers),
                }
            }
        }
        canvas.shift_by((0, 0));
        canvas.clip_to(canvas.bounds());
        if !areas.is_empty() {
            sprites.end_frame(frame.size.0 * frame.size.1 / 10);
        }
        self.sprites = sprites;
        areas.into_iter().reduce(Rect::union).map(|area| area.intersect(canvas.bounds()))
    }

    /// Plain tiles are wanted all the time. Any other look soon passes, and is kept only while it is in use.
    fn tile<'a>(
        &'a mut self,
        sprites: &'a mut SpriteCache,
        piece: Piece,
        shape: TileShape,
        numbers: bool,
    ) -> &'a Sprite {
        let compose = || tiles::compose(piece, shape, &self.skin, numbers);
        if !matches!(piece, Piece::Tile { look: Look::Plain, special: None, .. }) {
            return sprites.get((piece, shape, numbers), compose);
        }
        if self.tile_sets.len() >= MOST_TILE_SETS && !self.tile_sets.contains_key(&shape) {
            self.tile_sets.clear();
        }
        self.tile_sets.entry(shape).or_default().entry(piece).or_insert_with(|| Sprite::new(&compose()))
    }

    fn draw_command(&mut self, brush: &mut Brush, command: &DrawCommand, numbers: bool) {
        let scale = brush.scale;
        let on_grid = |(x, y): Point| (x / scale, y / scale);
        match *command {
            DrawCommand::Piece { at: (x, y), shape, piece, alpha: 255 }
            | DrawCommand::Shard { at: (x, y), shape, piece, .. } => {
                brush.canvas.blit(self.tile(brush.sprites, piece, shape, numbers), (x, y - shape.headroom()))
            }
            DrawCommand::Piece { at: (x, y), shape, piece, alpha } => brush.canvas.blit_faded(
                self.tile(brush.sprites, piece, shape, numbers),
                (x, y - shape.headroom()),
                1,
                alpha,
            ),
            DrawCommand::Gloom(_) => {}
            DrawCommand::Fill(area, tone) => brush.canvas.fill(area, brush.theme.colour(tone)),
            DrawCommand::Blend(area, pixel) => brush.canvas.blend(area, pixel),
            DrawCommand::Line { ends: [from, to], width, colour } => {
                strokes::line(brush.canvas, from, to, width, scale, colour)
            }
            DrawCommand::Ring { centre, radius, width, colour } => {
                strokes::ring(brush.canvas, centre, radius, width, scale, colour)
            }
            DrawCommand::Rays { centre, radius, turn, pixel } => {
                strokes::rays(brush.canvas, centre, radius, turn, scale, pixel)
            }
            DrawCommand::Icon(centre, icon, tone) => {
                brush.icon(Rect::new(centre.0 / scale, centre.1 / scale, 0, 0), icon, tone)
            }
            DrawCommand::Art(centre, art) => brush.art(on_grid(centre), art, 255),
            DrawCommand::Text { centre, ref text, tone, typeface, alpha } => {
                brush.lettering(on_grid(centre), text, typeface, tone, alpha)
            }
        }
    }
}

fn draw_widget(brush: &mut Brush, widget: &Widget, in_game: bool) {
    let scale = brush.scale;
    match widget {
        Widget::Shift(_) | Widget::Tint(_) | Widget::Board { .. } => {}
        Widget::Shade(share) => {
            brush.canvas.blend(brush.canvas.bounds(), INK.with_alpha(if in_game { 120 } else { 50 }).faded(*share))
        }
        Widget::Art(centre, art) => brush.art(*centre, *art, 255),
        Widget::LargeArt(centre, art) => brush.large_art(*centre, *art),
        Widget::Bubble(area, towards) => brush.bubble(*area, *towards),
        Widget::Panel(area) => brush.panel(*area),
        Widget::Ribbon(area) => brush.ribbon(*area),
        Widget::Plate(area) => brush.plate(*area),
        Widget::Block(area, colour) => brush.raised(*area, *colour, 3),
        Widget::Well(area) => brush.well(*area),
        Widget::Fill(area, tone) => brush.fill(*area, brush.theme.colour(*tone)),
        Widget::Bar { area, filled, tone } => brush.bar(*area, *filled, *tone),
        Widget::Text { area, text, style } => brush.text(*area, text, *style),
        Widget::Icon { area, icon, tone } => brush.icon(*area, *icon, *tone),
        Widget::Button(face, state) => brush.button(face, *state),
        Widget::Picture { area, picture, part } => {
            let shown = picture.0.crop(*part).resized(area.w, area.h, Filter::Crisp);
            chequer(brush.canvas, *area, 4 * scale);
            brush.canvas.blit(&Sprite::new(&shown), (area.x, area.y));
        }
        Widget::Miniature { area, board, is_lit } => miniature(brush, *area, board, *is_lit),
        Widget::Sample { area, picture, face } => {
            let shape = TileShape { pitch: (area.w * scale, area.h * scale), unit: scale };
            let (image, _) = shape.tile(brush.theme, Look::Plain, 1, &picture.0, *face, Filter::Crisp);
            brush.canvas.blit(&Sprite::new(&image), (area.x * scale, area.y * scale - shape.headroom()));
        }
    }
}

/// The pattern that shows where a picture is clear.
fn chequer(canvas: &mut Canvas, area: Rect, side: i32) {
    canvas.fill(area, Colour(0x8c8898));
    for row in 0..=area.h / side {
        for col in (row % 2..=area.w / side).step_by(2) {
            canvas.fill(
                Rect::new(area.x + col * side, area.y + row * side, side, side).intersect(area),
                Colour(0xa8a4b4),
            );
        }
    }
}

fn miniature(brush: &mut Brush, area: Rect, board: &Board, is_lit: bool) {
    let area = area.scaled(brush.scale);
    let fits = (area.w / board.cols()).min(area.h / board.rows()).max(1);
    // On the interface's grid if there is room, and finer if not.
    let unit = if fits >= 3 * brush.scale { brush.scale } else { 1 };
    let pitch = (fits / unit).min(12) * unit;
    let dot = if pitch >= 3 { pitch - unit } else { pitch };
    let place = area.centred(pitch * board.cols(), pitch * board.rows());
    for cell in board.cells() {
        let colour = match board.square(cell) {
            Square::Empty => continue,
            _ if !is_lit => brush.theme.colour(Tone::Faint),
            Square::Wall => Colour(0x77748c),
            Square::Crate => WOOD,
            Square::Tile(Tile { special: Some(special), .. }) => match special {
                Special::Ice => FROST,
                Special::Key => Colour(0xffd820),
                Special::Chain => Colour(0x9c90c8),
                Special::Bomb(_) => Colour(0xff4838),
                Special::Clock => Colour(0x58d868),
            },
            Square::Tile(tile) if tile.layers > 1 => brush.theme.0.accent,
            Square::Tile(tile) if tile.kind != Tile::BLANK => {
                CREAM.mix(MINIATURE_TINTS[usize::from(tile.kind) % MINIATURE_TINTS.len()], 55)
            }
            Square::Tile(_) => CREAM,
        };
        brush.canvas.fill(
            Rect::new(place.x / unit * unit + cell.col() * pitch, place.y / unit * unit + cell.row() * pitch, dot, dot),
            colour,
        );
    }
}
