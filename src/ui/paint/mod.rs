//! Turns a `Frame` into pixels. All that the painter keeps is caches.

mod backdrop;
mod brush;
mod icons;
mod theme;
mod tiles;

pub use icons::Icon;
pub use theme::Tone;
pub use tiles::{Look, Piece, TileShape};

use super::Action;
use super::board::{self, Layout};
use super::page::{Page, Widget};
use crate::assets::{self, Skin};
use crate::gfx::{Canvas, Colour, Filter, Point, Rect, Sprite};
use crate::rules::{Board, Square, Tile};
use brush::{Brush, ButtonState};
use std::collections::HashMap;
use std::rc::Rc;
use theme::{CREAM, INK, Theme};
use tiles::TileSet;

/// Dragging a window's corner passes through many cell sizes; they must not pile up.
const MOST_TILE_SETS: usize = 4;
const MINIATURE_TINTS: [Colour; 5] =
    [Colour(0xff5848), Colour(0xffc030), Colour(0x58c848), Colour(0x48a8ff), Colour(0xc068f0)];

/// Something on the board, in window pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum DrawCommand {
    Piece {
        at: Point,
        shape: TileShape,
        piece: Piece,
        alpha: u8,
    },
    Fill(Rect, Tone),
    Spark(Rect, Colour),
    /// The dark mat under the tiles.
    Mat(Rect),
    Icon(Rect, Icon, Tone),
    Text {
        centre: Point,
        text: String,
        tone: Tone,
        size: i32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    Marks(Vec<DrawCommand>),
    Page(Page),
}

/// Everything that decides the picture. Two equal frames look the same, so the second is never drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub size: Point,
    pub scale: i32,
    pub in_game: bool,
    pub tile_numbers: bool,
    pub layers: Vec<Layer>,
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    pub focused: Option<Action>,
}

pub struct Painter {
    skin: Rc<Skin>,
    backdrop: Canvas,
    backdrop_is_board: bool,
    logo: Option<(i32, Sprite)>,
    tile_sets: HashMap<(TileShape, bool), TileSet>,
}

impl Painter {
    pub fn new(skin: Rc<Skin>) -> Painter {
        Painter { skin, backdrop: Canvas::default(), backdrop_is_board: false, logo: None, tile_sets: HashMap::new() }
    }

    pub fn paint(&mut self, frame: &Frame, canvas: &mut Canvas) {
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
        let top_page = frame
            .layers
            .iter()
            .rposition(|layer| matches!(layer, Layer::Page(page) if page.buttons().next().is_some()));
        for (index, layer) in frame.layers.iter().enumerate() {
            match layer {
                Layer::Marks(marks) => self.marks(brush, marks, frame),
                Layer::Page(page) => {
                    page.items.iter().for_each(|item| self.item(brush, item, frame, Some(index) == top_page))
                }
            }
        }
    }

    fn marks(&mut self, brush: &mut Brush, marks: &[DrawCommand], frame: &Frame) {
        for mark in marks {
            match *mark {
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

    fn item(&mut self, brush: &mut Brush, item: &Widget, frame: &Frame, is_live: bool) {
        let scale = frame.scale;
        match item {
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
            Widget::Button(button) => {
                let is = |action| is_live && action == Some(button.action);
                let hovered = is(frame.hovered) && button.enabled;
                brush.button(
                    button,
                    ButtonState { hovered, pressed: hovered && is(frame.pressed), focused: is(frame.focused) },
                );
            }
            Widget::Diagram { area, board, path } => {
                let layout = Layout::fit(board, area.scaled(scale), scale);
                self.marks(brush, &board::diagram(board, path.as_ref(), &layout), frame);
            }
            Widget::Miniature { area, board, is_lit } => miniature(brush, *area, board, *is_lit),
            Widget::Sample { area, picture } => {
                let shape = TileShape { pitch: (area.w * scale, area.h * scale), unit: scale };
                let (image, _) =
                    shape.tile(brush.theme, Look::Plain, 1, |(w, h)| picture.fitted(w - scale, h, Filter::Crisp));
                brush.canvas.blit(&Sprite::new(&image), (area.x * scale, area.y * scale - shape.headroom()));
            }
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
