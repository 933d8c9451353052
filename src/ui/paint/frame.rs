//! A picture as data. Screens describe one, and the painter turns it into pixels.

use super::{Changeover, Icon, Piece, TileShape, Tone};
use crate::assets::{Art, Badge, Face};
use crate::gfx::font::{self, Typeface};
use crate::gfx::{Colour, Image, Pixel, Point, Rect};
use crate::rules::Board;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Everything that decides the picture.
#[derive(Clone, Debug)]
pub struct Frame {
    pub size: Point,
    pub scale: i32,
    /// Chooses the board's background rather than the title picture.
    pub in_game: bool,
    /// How many pixels the title's clouds have drifted.
    pub drift: i32,
    pub tile_numbers: bool,
    /// Is set while the last screen's picture is still giving way.
    pub changeover: Option<Changeover>,
    /// From the back to the front.
    pub widgets: Vec<Widget>,
}

/// A picture that is known by its address, since hashing a whole sheet for every frame would be slow.
#[derive(Clone, Debug)]
pub struct SharedImage(pub Arc<Image>);

impl Hash for SharedImage {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

/// A part of the interface. Places are in the interface's own pixels, which the painter enlarges by a whole number.
#[derive(Clone, Debug, Hash)]
pub enum Widget {
    /// Moves every widget after it, until the next `Shift`.
    Shift(Point),
    /// Gives the panels and ribbons after it a colour of their own, until the next `Shift`.
    Tint(Colour),
    /// Darkens everything beneath, by a share of the usual amount from 0 to 255.
    Shade(u8),
    /// A picture, centred on a point.
    Art(Point, Art),
    /// The same at twice the size.
    LargeArt(Point, Art),
    /// A light plate for the mascot's words, with a tail towards a point.
    Bubble(Rect, Point),
    Panel(Rect),
    /// The heading's plate, across the top of a panel.
    Ribbon(Rect),
    /// A small dark panel for a notice.
    Plate(Rect),
    /// A sunken area of a panel.
    Well(Rect),
    /// A raised block, as the steps of a podium are.
    Block(Rect, Colour),
    Fill(Rect, Tone),
    /// `filled` is in pixels.
    Bar {
        area: Rect,
        filled: i32,
        tone: Tone,
    },
    Text {
        area: Rect,
        text: String,
        style: Style,
    },
    Icon {
        area: Rect,
        icon: Icon,
        tone: Tone,
    },
    Button(ButtonFace, ButtonState),
    /// Tiles and what is drawn among them. Both `clip` and the commands are in window pixels.
    Board {
        clip: Rect,
        commands: Vec<DrawCommand>,
    },
    /// A board as dots.
    Miniature {
        area: Rect,
        board: Board,
        is_lit: bool,
    },
    /// A picture on a tile's face.
    Sample {
        area: Rect,
        picture: SharedImage,
        face: Face,
    },
    /// A part of a picture, stretched over an area that is in window pixels.
    Picture {
        area: Rect,
        picture: SharedImage,
        part: Rect,
    },
}

/// Something on the board, in window pixels.
#[derive(Clone, Debug, Hash)]
pub enum DrawCommand {
    Piece {
        at: Point,
        shape: TileShape,
        piece: Piece,
        alpha: u8,
    },
    /// The `part` of a piece that is inside an area, measured from the piece's own corner.
    Shard {
        at: Point,
        shape: TileShape,
        piece: Piece,
        part: Rect,
    },
    Fill(Rect, Tone),
    /// Darkens the whole scenery, whatever else has been drawn.
    Gloom(u8),
    /// A colour that need not be the theme's, nor solid.
    Blend(Rect, Pixel),
    /// `width` is in the interface's pixels, as are the measures of rings and rays.
    Line {
        ends: [Point; 2],
        width: i32,
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: i32,
        width: i32,
        colour: Colour,
    },
    /// Wedges of light from a point, as in a sunburst. `turn` is in 256ths of the way from one to the next.
    Rays {
        centre: Point,
        radius: i32,
        turn: u8,
        pixel: Pixel,
    },
    Icon(Point, Icon, Tone),
    Art(Point, Art),
    Text {
        centre: Point,
        text: String,
        tone: Tone,
        typeface: Typeface,
        alpha: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line of text looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    pub tone: Tone,
    /// A smaller one stands in for a typeface that lacks the room or a character.
    pub typeface: Typeface,
    pub align: Align,
    /// The text comes from a player or a file, so cutting it short is no fault of the layout.
    pub may_shorten: bool,
}

impl Style {
    pub const BODY: Style =
        Style { tone: Tone::Text, typeface: Typeface::Text, align: Align::Left, may_shorten: false };
    pub const MUTED: Style = Style { tone: Tone::Muted, ..Style::BODY };
    pub const ACCENT: Style = Style { tone: Tone::Accent, ..Style::BODY };
    pub const HEADING: Style = Style { typeface: Typeface::Heading, ..Style::BODY };
    pub const BANNER: Style = Style { typeface: Typeface::Banner, ..Style::BODY };

    pub const fn tone(self, tone: Tone) -> Style {
        Style { tone, ..self }
    }

    pub const fn centre(self) -> Style {
        Style { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    pub const fn or_shorter(self) -> Style {
        Style { may_shorten: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonKind {
    Plain,
    /// The one that Enter presses.
    Primary,
    /// Dark, for cards and minor buttons.
    Quiet,
    /// The chosen one of several quiet ones.
    Chosen,
    /// In a colour of its own, which says where it leads.
    Coloured(Colour),
    /// Nothing but a ring when it is pointed at. The screen draws its picture.
    Bare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ButtonState {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

/// How a button looks.
#[derive(Clone, Debug, Hash)]
pub struct ButtonFace {
    pub area: Rect,
    pub label: String,
    pub kind: ButtonKind,
    pub icon: Option<Icon>,
    /// A large picture, beside the label on a wide button and above it on a square one.
    pub badge: Option<Badge>,
    /// A second line, under the label of a wide button with a badge.
    pub summary: String,
    /// The key that presses it.
    pub letter: Option<char>,
    /// How many uses are left.
    pub count: Option<u32>,
    pub enabled: bool,
}

impl ButtonFace {
    /// The label with its count.
    pub fn caption(&self) -> String {
        self.count.map_or_else(|| self.label.clone(), |count| format!("{} ×{count}", self.label).trim_start().into())
    }

    /// Where the icon and the caption go.
    pub fn content(&self) -> Rect {
        let key_cap = if self.letter.is_some() { 18 } else { 0 };
        Rect::new(self.area.x + 4, self.area.y, self.area.w - 8 - key_cap, self.area.h - 2)
    }

    pub fn content_width(&self) -> i32 {
        let caption = font::width(&self.caption(), Typeface::Text);
        match self.icon {
            Some(icon) if caption == 0 => icon.size().0,
            Some(_) => ICON_SLOT + caption,
            None => caption,
        }
    }

    /// Whether the badge is beside the words.
    pub fn is_card(&self) -> bool {
        self.area.w >= 2 * self.area.h
    }

    /// Where the words of a button with a badge go.
    pub fn words_area(&self) -> Rect {
        let mut area = Rect { h: self.area.h - 2, ..self.area.inset(2, 0) };
        if self.is_card() {
            area.cut_left(CARD_BADGE_SLOT);
            area.inset(2, 0)
        } else {
            area.cut_bottom(17)
        }
    }

    /// The fullest form that fits. A narrow button gives up its letter, then its icon, and at last its label.
    pub fn fitted(&self) -> Option<ButtonFace> {
        if self.badge.is_some() {
            let widest = font::width(&self.label, Typeface::Text).max(font::width(&self.summary, Typeface::Text));
            let has_no_words = !self.is_card() && self.area.h < LABELLED_HEIGHT;
            return (has_no_words || widest <= self.words_area().w).then(|| self.clone());
        }
        let plain = ButtonFace { letter: None, ..self.clone() };
        let wordless = self.icon.map(|_| ButtonFace { label: String::new(), ..plain.clone() });
        let iconless = ButtonFace { icon: self.icon.filter(|_| self.label.is_empty()), ..plain.clone() };
        [self.clone(), plain, iconless]
            .into_iter()
            .chain(wordless)
            .find(|form| form.content_width() <= form.content().w)
    }
}

/// The width that an icon takes before a caption, so that the captions of stacked buttons line up.
pub(super) const ICON_SLOT: i32 = 16;
pub(super) const CARD_BADGE_SLOT: i32 = 42;
/// A square button that is lower than this has room for its badge alone.
pub(super) const LABELLED_HEIGHT: i32 = 50;
