//! The interface's few colours, all derived from the three that a skin names.

use crate::assets::SkinColours;
use crate::gfx::Colour;

pub const INK: Colour = Colour(0x1a1024);
pub const CREAM: Colour = Colour(0xfdf3d4);
pub const FIRE: Colour = Colour(0xff9030);
pub const LIGHTNING: Colour = Colour(0xe0a0ff);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Text,
    Muted,
    Faint,
    Accent,
    Ink,
    Good,
    Bad,
    Hint,
    White,
    Fire,
    Lightning,
}

#[derive(Clone, Copy)]
pub struct Theme(pub SkinColours);

impl Theme {
    /// A menu takes the colour of the card that leads to it, over that of the skin.
    pub fn tinted(self, tint: Option<Colour>) -> Theme {
        let Some(tint) = tint else { return self };
        Theme(SkinColours { panel: self.0.panel.mix(tint.mix(Colour::BLACK, 66), 70), button: tint, ..self.0 })
    }

    pub fn colour(self, tone: Tone) -> Colour {
        let SkinColours { panel, button, accent } = self.0;
        match tone {
            Tone::Text => CREAM,
            Tone::Muted => panel.mix(CREAM, 82).mix(button, 10),
            Tone::Faint => panel.mix(CREAM, 32),
            Tone::Accent => accent,
            Tone::Ink => INK,
            Tone::Good => Colour(0x6cd860),
            Tone::Bad => Colour(0xff6a5c),
            Tone::Hint => Colour(0x68e4ff),
            Tone::White => Colour::WHITE,
            Tone::Fire => FIRE,
            Tone::Lightning => LIGHTNING,
        }
    }
}

/// Highlights lean warm and shadows lean violet, as in the pictures.
pub fn lighter(colour: Colour, percent: u32) -> Colour {
    colour.mix(Colour(0xfff4dc), percent)
}

pub fn darker(colour: Colour, percent: u32) -> Colour {
    colour.mix(Colour(0x240828), percent)
}

/// The colours of cards and large buttons. Each is dark enough for cream text.
pub mod hues {
    use crate::gfx::Colour;

    pub const RED: Colour = Colour(0xb8383c);
    pub const ORANGE: Colour = Colour(0xb85c1c);
    pub const GREEN: Colour = Colour(0x2c8444);
    pub const TEAL: Colour = Colour(0x187c88);
    pub const BLUE: Colour = Colour(0x3464c0);
    pub const VIOLET: Colour = Colour(0x7448b0);
    pub const SLATE: Colour = Colour(0x545470);
}
