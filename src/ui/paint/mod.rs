//! Turns a `Frame` into pixels. All that the painter keeps is caches.

mod backdrop;
mod brush;
mod frame;
mod icons;
mod theme;
mod tiles;

pub use frame::{ButtonFace, ButtonKind, ButtonState, DrawCommand, Frame, Style, Widget};
pub use icons::Icon;
pub use theme::Tone;
pub use tiles::{Look, Piece, TileShape};

use crate::assets::{self, Skin};
use crate::gfx::{Canvas, Colour, Filter, Rect, Sprite};
use crate::rules::{Board, Square, Tile};
use brush::Brush;
use std::collections::HashMap;
use std::rc::Rc;
use theme::{CREAM, INK, Theme};
use tiles::TileSet;

/// Dragging a window's corner passes through many cell sizes; they must not pile up.
const MOST_TILE_SETS: usize = 4;
const MINIATURE_TINTS: [Colour; 5] =
    [Colour(0xff5848), Colour(0xffc030), Colour(0x58c848), Colour(0x48a8ff), Colour(0xc068f0)];

/// Draws frames in one skin.
pub struct Painter {
    skin: Rc<Skin>,
    shown: Option<Frame>,
    backdrop: Canvas,
    backdrop_is_board: bool,
    logo: Option<(i32, Sprite)>,
    tile_sets: HashMap<(TileShape, bool), TileSet>,
}

impl Painter {
    pub fn new(skin: Rc<Skin>) -> Painter {
        Painter {
            skin,
            shown: None,
            backdrop: Canvas::default(),
            backdrop_is_board: false,
            logo: None,
            tile_sets: HashMap::new(),
        }
    }

    /// `canvas` must hold what was painted last. Returns false if that is still right.
    pub fn paint(&mut self, frame: Frame, canvas: &mut Canvas) -> bool {
        if self.shown.as_ref() == Some(&frame) && canvas.size() == frame.size {
            return false;
        }
        if canvas.size() != frame.size {
            *canvas = Canvas::new(frame.size.0, frame.size.1);
        }
        if self.backdrop.size() != frame.size || self.backdrop_is_board != frame.in_game {
            if self.backdrop.size() != frame.size {
                self.backdrop = Canvas::new(frame.size.0, frame.size.1);
            }
            self.backdrop_is_board = frame.in_game;
            backdrop::fit(
                if frame.in_game { &self.skin.background } else { &self.skin.title },
                &mut self.backdrop,
                frame.scale,
            );
        }
        canvas.copy_from(&self.backdrop);
        let brush = &mut Brush { canvas, scale: frame.scale, theme: Theme(self.skin.colours) };
        for widget in &frame.widgets {
            self.widget(brush, widget, &frame);
        }
        self.shown = Some(frame);
        true
    }

    fn board(&mut self, brush: &mut Brush, commands: &[DrawCommand], frame: &Frame) {
        for command in commands {
            match *command {
                DrawCommand::Piece { at: (x, y), shape, piece, alpha } => {
                    let key = (shape, frame.tile_numbers);
                    if self.tile_sets.len() >= MOST_TILE_SETS && !self.tile_sets.contains_key(&key) {
                        self.tile_sets.clear();
                    }
                    let sprite =
                        self.tile_sets.entry(key).or_default().sprite(piece, shape, &self.skin, frame.tile_numbers);
                    match alpha {
                        255 => brush.canvas.blit(sprite, (x, y - shape.headroom())),
                        _ => brush.canvas.blit_faded(sprite, (x, y - shape.headroom()), alpha),
                    }
                }
                DrawCommand::Fill(area, tone) => brush.canvas.fill(area, brush.theme.colour(tone)),
                DrawCommand::Spark(area, colour) => brush.canvas.fill(area, colour),
                DrawCommand::Mat(area) => brush.canvas.blend(area, CREAM.with_alpha(46)),
                DrawCommand::Icon(area, icon, tone) => {
                    let (x, y) = area.centre();
                    brush.icon(Rect::new(x / frame.scale, y / frame.scale, 0, 0), icon, tone, 1);
                }
                DrawCommand::Text { centre, ref text, tone, size } => brush.outlined_text(centre, text, tone, size),
            }
        }
    }

    fn widget(&mut self, brush: &mut Brush, widget: &Widget, frame: &Frame) {
        let scale = frame.scale;
        match widget {
            Widget::Shade => {
                brush.canvas.blend(brush.canvas.bounds(), INK.with_alpha(if frame.in_game { 120 } else { 50 }))
            }
            Widget::Logo(area) => {
                self.logo.take_if(|(made_for, _)| *made_for != scale);
                let (_, logo) = self.logo.get_or_insert_with(|| {
                    let logo = assets::logo();
                    (scale, Sprite::new(&logo.resized(logo.width() * scale, logo.height() * scale, Filter::Crisp)))
                });
                let place = area.centred(logo.bounds().w / scale, logo.bounds().h / scale).scaled(scale);
                brush.canvas.blit(logo, (place.x, place.y));
            }
            Widget::Panel(area) => brush.panel(*area),
            Widget::Ribbon(area) => brush.ribbon(*area),
            Widget::Plate(area) => brush.plate(*area),
            Widget::Well(area) => brush.well(*area),
            Widget::Fill(area, tone) => brush.fill(*area, brush.theme.colour(*tone)),
            Widget::Bar { area, filled, tone } => brush.bar(*area, *filled, *tone),
            Widget::Text { area, text, style } => brush.text(*area, text, *style),
            Widget::Icon { area, icon, tone, size } => brush.icon(*area, *icon, *tone, *size),
            Widget::Button(face, state) => brush.button(face, *state),
            Widget::Board { clip, commands } => {
                brush.canvas.clip_to(*clip);
                self.board(brush, commands, frame);
                brush.canvas.clip_to(brush.canvas.bounds());
            }
            Widget::Picture { area, picture, part } => {
                let shown = picture.crop(*part).resized(area.w, area.h, Filter::Crisp);
                chequer(brush.canvas, *area, 4 * scale);
                brush.canvas.blit(&Sprite::new(&shown), (area.x, area.y));
            }
            Widget::Miniature { area, board, is_lit } => miniature(brush, *area, board, *is_lit),
            Widget::Sample { area, picture, face } => {
                let shape = TileShape { pitch: (area.w * scale, area.h * scale), unit: scale };
                let (image, _) = shape.tile(brush.theme, Look::Plain, 1, picture, *face, Filter::Crisp);
                brush.canvas.blit(&Sprite::new(&image), (area.x * scale, area.y * scale - shape.headroom()));
            }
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
