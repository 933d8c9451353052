//! A picture as data. Screens describe one, and the painter turns it into pixels.

use super::{Icon, Piece, TileShape, Tone};
use crate::assets::Face;
use crate::gfx::font::{self, Weight};
use crate::gfx::{Colour, Image, Point, Rect};
use crate::rules::Board;
use std::sync::Arc;

/// Everything that decides the picture. Two equal frames look the same, so the second is never drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub size: Point,
    pub scale: i32,
    /// Chooses the board's background rather than the title picture.
    pub in_game: bool,
    pub tile_numbers: bool,
    /// From the back to the front.
    pub widgets: Vec<Widget>,
}

/// A part of the interface. Places are in the interface's own pixels, which the painter enlarges by a whole number.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// Darkens everything beneath.
    Shade,
    Logo(Rect),
    Panel(Rect),
    /// The heading's plate, across the top of a panel.
    Ribbon(Rect),
    /// A small dark panel for a notice.
    Plate(Rect),
    /// A sunken area of a panel.
    Well(Rect),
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
        size: i32,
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
        picture: Arc<Image>,
        face: Face,
    },
    /// A part of a picture, stretched over an area that is in window pixels.
    Picture {
        area: Rect,
        picture: Arc<Image>,
        part: Rect,
    },
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line of text looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub tone: Tone,
    pub weight: Weight,
    pub size: i32,
    pub align: Align,
    /// The text comes from a player or a file, so cutting it short is no fault of the layout.
    pub may_shorten: bool,
}

impl Style {
    pub const BODY: Style =
        Style { tone: Tone::Text, weight: Weight::Regular, size: 1, align: Align::Left, may_shorten: false };
    pub const MUTED: Style = Style { tone: Tone::Muted, ..Style::BODY };
    pub const BOLD: Style = Style { weight: Weight::Bold, ..Style::BODY };
    pub const ACCENT: Style = Style { tone: Tone::Accent, ..Style::BOLD };
    pub const LARGE: Style = Style { size: 2, ..Style::BOLD };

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonKind {
    Plain,
    /// The one that Enter presses.
    Primary,
    /// Dark, for cards and minor buttons.
    Quiet,
    /// The chosen one of several quiet ones.
    Chosen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonState {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

/// How a button looks.
#[derive(Clone, Debug, PartialEq)]
pub struct ButtonFace {
    pub area: Rect,
    pub label: String,
    pub kind: ButtonKind,
    pub icon: Option<Icon>,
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
        let caption = font::width(&self.caption(), Weight::Bold);
        match self.icon {
            Some(icon) if caption == 0 => icon.size().0,
            Some(_) => ICON_SLOT + caption,
            None => caption,
        }
    }

    /// The fullest form that fits. A narrow button gives up its letter, then its icon, and at last its label.
    pub fn fitted(&self) -> Option<ButtonFace> {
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
