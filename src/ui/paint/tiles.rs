//! Tiles as sprites. Each is composed once for a cell size, so that a frame only copies.

use super::brush::rounded;
use super::specials;
use super::theme::{INK, Theme, darker, lighter};
use crate::assets::{Face, Skin};
use crate::gfx::font::{self, Typeface};
use crate::gfx::{Colour, Filter, Image, Point, Rect};
use crate::rules::{Special, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Plain,
    Hovered,
    Selected,
    Hinted,
    Refused,
    Dimmed,
    Flash,
    /// The picture with no tile under it, to be broken into pieces.
    Bare,
    /// The bare picture's shadow.
    Shadow,
    FaceDown,
    Fogged,
    Frozen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Wall,
    Crate,
    /// A `picture` beyond the skin's last is drawn as a number.
    Tile {
        picture: u16,
        kind: u8,
        layers: u8,
        special: Option<Special>,
        look: Look,
    },
}

impl Piece {
    pub fn tile(tile: Tile, picture: u16, look: Look) -> Piece {
        Piece::Tile { picture, kind: tile.kind, layers: tile.layers, special: tile.special, look }
    }

    /// For a diagram, in which each kind has the skin's picture of its own number.
    pub fn in_order(square: Square, look: Look) -> Option<Piece> {
        match square {
            Square::Empty => None,
            Square::Wall => Some(Piece::Wall),
            Square::Crate => Some(Piece::Crate),
            Square::Tile(tile) => Some(Piece::tile(tile, u16::from(tile.kind).wrapping_sub(1), look)),
        }
    }
}

/// The measurements of a tile in a cell of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileShape {
    pub pitch: Point,
    /// The size of one of the chrome's pixels.
    pub unit: i32,
}

impl TileShape {
    fn depth(self) -> i32 {
        (self.pitch.1 / self.unit / 10).clamp(1, 4) * self.unit
    }

    /// How far each further layer, or a selection, raises the face.
    pub fn rise(self) -> i32 {
        (self.pitch.1 / self.unit / 12).clamp(1, 3) * self.unit
    }

    /// Room above the cell, for a stack.
    pub fn headroom(self) -> i32 {
        2 * self.rise()
    }

    /// All that a piece may cover, measured from its cell's corner.
    pub fn extent(self) -> Rect {
        Rect::new(0, -self.headroom(), self.pitch.0 + 2 * self.unit, self.headroom() + self.pitch.1 + 3 * self.unit)
    }

    fn body(self) -> Rect {
        // Neighbours share an outline where a gap would take too much of the picture.
        let gap = if self.pitch.0 / self.unit >= 30 { self.unit } else { -self.unit };
        Rect::new(0, self.headroom(), self.pitch.0 - gap, self.pitch.1 - gap)
    }

    fn slab(self, image: &mut Image, area: Rect, radius: i32, colour: Colour) {
        let radius = if self.pitch.0 < 14 { 0 } else { radius };
        rounded(area, radius * self.unit).into_iter().for_each(|part| image.fill(part, colour.solid()));
    }

    /// A raised block with its shadow. Returns the image and its top face.
    pub(super) fn block(self, face_colour: Colour, side_colour: Colour, layers: i32) -> (Image, Rect) {
        let (unit, mut body) = (self.unit, self.body());
        let mut image = Image::clear(body.right() + unit, body.bottom() + 2 * unit);
        image.fill(body.inset(unit, unit).moved(2 * unit, 3 * unit), INK.with_alpha(80));
        if layers > 1 {
            image.fill(Rect { y: body.y - (layers - 2) * self.rise(), ..body }.moved(unit, 0), INK.with_alpha(150));
        }
        let mut face = body;
        for _ in 0..layers {
            self.slab(&mut image, body, 2, INK);
            face = body.inset(unit, unit);
            self.slab(&mut image, face, 1, side_colour);
            face.cut_bottom(self.depth());
            image.fill(
                Rect { y: face.bottom() - unit, h: unit + self.depth() / unit / 2 * unit, ..face },
                darker(face_colour, 26).solid(),
            );
            self.slab(&mut image, face, 1, darker(face_colour, 10));
            self.slab(
                &mut image,
                Rect { w: face.w - unit, h: face.h - unit, ..face },
                1,
                face_colour.mix(Colour::WHITE, 70),
            );
            image.fill(face.inset(unit, unit), face_colour.solid());
            // A further layer stands on this one's whole side, and reaches only a little into the cell above.
            body = Rect { h: body.h - (self.depth() + unit - self.rise()).max(0), ..body.moved(0, -self.rise()) };
        }
        (image, face)
    }

    fn wall(self) -> Image {
        let (stone, unit) = (Colour(0x77748c), self.unit);
        let (mut image, face) = self.block(stone, darker(stone, 50), 1);
        let (course, mortar) = ((face.h / unit / 3).max(2) * unit, darker(stone, 55).solid());
        for row in 0..3 {
            let top = face.y + row * course;
            if row > 0 {
                image.fill(Rect { y: top, h: unit, ..face }, mortar);
                image.fill(Rect { y: top + unit, h: unit, ..face }, lighter(stone, 22).solid());
            }
            let height = if row == 2 { face.bottom() - top } else { course };
            for quarter in if row == 1 { &[1, 3][..] } else { &[2] } {
                image.fill(Rect::new(face.x + face.w / unit * quarter / 4 * unit, top, unit, height), mortar);
            }
        }
        image
    }

    fn back(self, theme: Theme) -> Image {
        let (colour, unit) = (theme.0.button, self.unit);
        let (mut image, face) = self.block(colour, darker(colour, 50), 1);
        let ((x, y), reach) = (face.centre(), face.w.min(face.h) / unit / 4);
        for step in -reach..=reach {
            let half = reach - step.abs();
            let row = Rect::new((x / unit - half) * unit, (y / unit + step) * unit, (2 * half + 1) * unit, unit);
            image.fill(row, lighter(colour, 35).solid());
            image.fill(row.inset(2 * unit, 0), darker(colour, 18).solid());
        }
        image
    }

    /// A tile with one of a skin's pictures on it.
    pub fn tile(
        self,
        theme: Theme,
        look: Look,
        layers: u8,
        picture: &Image,
        style: Face,
        filter: Filter,
    ) -> (Image, Rect) {
        let tint = match look {
            Look::Hovered | Look::Flash => Some(Colour::WHITE),
            Look::Selected => Some(lighter(theme.0.accent, 22)),
            Look::Hinted => Some(Colour(0xb4f0ff)),
            Look::Refused => Some(Colour(0xffb0a4)),
            Look::Plain | Look::Fogged | Look::Frozen | Look::Dimmed | Look::FaceDown | Look::Bare | Look::Shadow => {
                None
            }
        };
        // Light pictures must still show on a dark face that is lit.
        let strength = if style.is_dark() { 36 } else { 100 };
        let face_colour = tint.map_or(style.colour, |tint| style.colour.mix(tint, strength));
        let (mut image, face) = self.block(face_colour, darker(theme.0.button, 12), layers.into());
        if matches!(look, Look::Bare | Look::Shadow) {
            image = Image::clear(image.width(), image.height());
        }
        let picture = match style.filled_by {
            Some(area) if 3 * area.w.max(area.h) <= 5 * area.w.min(area.h) => {
                picture.crop(area).resized(face.w, face.h, filter)
            }
            Some(area) => picture.crop(area).fitted(face.w, face.h, Filter::Smooth),
            None => picture.fitted(face.w - self.unit, face.h, filter),
        };
        let place = face.centred(picture.width(), picture.height());
        image.draw(&picture, (place.x, place.y));
        if let Some(tint) = tint.filter(|_| style.filled_by.is_some()) {
            image.fill(face, tint.with_alpha(if look == Look::Hovered { 50 } else { 110 }));
        }
        if layers > 1 {
            let pip = (face.w / self.unit / 9).max(1) * self.unit;
            let badge = Rect::new(0, 0, (pip + self.unit) * i32::from(layers) + self.unit, pip + 2 * self.unit);
            let badge = badge.moved(face.right() - badge.w, face.bottom() - badge.h);
            image.fill(badge, INK.solid());
            badge
                .inset(self.unit, self.unit)
                .grid(layers.into(), 1, self.unit)
                .for_each(|pip| image.fill(pip, theme.0.accent.solid()));
        }
        match look {
            Look::Shadow => {
                image = Image::from_fn(image.width(), image.height(), |x, y| {
                    INK.with_alpha(image.get(x, y).alpha() / 4 * 3)
                })
            }
            Look::Dimmed => image.fill(face, INK.with_alpha(140)),
            Look::Fogged => image.fill(face, Colour(0xd8d8e4).with_alpha(218)),
            Look::Frozen => image.fill(face, Colour(0x78c8ff).with_alpha(150)),
            Look::Flash => image.fill(face, Colour::WHITE.with_alpha(110)),
            _ => {}
        }
        (image, face)
    }
}

/// For a kind that the skin has no picture for: its number, on one of several shapes and colours.
fn numbered_picture(number: u16) -> Image {
    const COLOURS: [u32; 7] = [0xd83838, 0x2868d0, 0x208848, 0x8838b8, 0xc86010, 0x107888, 0x484058];
    let colour = Colour(COLOURS[usize::from(number) % COLOURS.len()]);
    let is_inside = |x: i32, y: i32, shrink: i32| {
        let (dx, dy) = ((2 * x - 31).abs() + shrink, (2 * y - 31).abs() + shrink);
        match number % 5 {
            0 => dx * dx + dy * dy <= 30 * 30,
            1 => dx.max(dy) <= 26,
            2 => dx + dy <= 36 && dx.max(dy) <= 31,
            3 => dx.min(dy) <= 16 && dx.max(dy) <= 30,
            _ => dx <= 30 && dy <= 18,
        }
    };
    let mut image = Image::from_fn(32, 32, |x, y| match (is_inside(x, y, 0), is_inside(x, y, 2)) {
        (_, true) => colour.solid(),
        (edge, _) => INK.with_alpha(if edge { 255 } else { 0 }),
    });
    let text = number.to_string();
    let at = (17 - font::width(&text, Typeface::Text) / 2, 7);
    font::trace(&text, Typeface::Text, at, |run| image.fill(run, Colour::WHITE.solid()));
    image
}

pub fn compose(piece: Piece, shape: TileShape, skin: &Skin, numbers: bool) -> Image {
    let theme = Theme(skin.colours);
    let (picture, kind, layers, special, look) = match piece {
        Piece::Wall => return shape.wall(),
        Piece::Crate => return specials::crate_image(shape),
        Piece::Tile { picture, kind, layers, special, look } => (picture, kind, layers, special, look),
    };
    if look == Look::FaceDown {
        return shape.back(theme);
    }
    let source = skin.tiles.get(usize::from(picture));
    let (mut image, face) = match source {
        None if kind == Tile::BLANK => shape.tile(theme, look, layers, &Image::clear(1, 1), skin.face, Filter::Crisp),
        Some(source) => shape.tile(theme, look, layers, source, skin.face, skin.filter),
        None => {
            let style = Face { filled_by: None, ..skin.face };
            shape.tile(theme, look, layers, &numbered_picture(kind.into()), style, Filter::Crisp)
        }
    };
    if matches!(look, Look::Bare | Look::Shadow) {
        return image;
    }
    if let Some(special) = special {
        specials::draw(&mut image, face, special, look);
    }
    if numbers && source.is_some() {
        let (dot, (width, height)) = ((face.w / 20).max(1), font::tiny_number_size(kind.into()));
        image.fill(Rect::new(0, 0, width + 2, height + 2).scaled(dot).moved(face.x, face.y), INK.solid());
        font::trace_tiny_number(kind.into(), |ink| {
            image.fill(ink.moved(1, 1).scaled(dot).moved(face.x, face.y), Colour::WHITE.solid())
        });
    }
    image
}
