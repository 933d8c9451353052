//! How a chain of matches grows: its stages, and the calls at its milestones.

use crate::assets::{Effect, Mood, Token};
use crate::gfx::Colour;
use crate::i18n::{Message, text};
use crate::ui::paint::{FIRE, LIGHTNING, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Stage {
    Plain,
    Sparkle,
    Flame,
    Lightning,
}

impl Stage {
    pub fn of(combo: u32) -> Stage {
        match combo {
            ..3 => Stage::Plain,
            3..8 => Stage::Sparkle,
            8..15 => Stage::Flame,
            15.. => Stage::Lightning,
        }
    }

    pub fn tone(self) -> Tone {
        [Tone::Accent, Tone::Hint, Tone::Fire, Tone::Lightning][self as usize]
    }

    /// From the brightest to the deepest.
    pub fn colours(self) -> [Colour; 3] {
        match self {
            Stage::Plain => [Colour::WHITE, Colour(0xffd84c), Colour(0xff9440)],
            Stage::Sparkle => [Colour::WHITE, Colour(0x68e4ff), Colour(0x3c8cf0)],
            Stage::Flame => [Colour(0xfff080), FIRE, Colour(0xe02830)],
            Stage::Lightning => [Colour::WHITE, LIGHTNING, Colour(0x6420e8)],
        }
    }

    pub fn token(self) -> Token {
        [Token::Star, Token::Star, Token::Flame, Token::Bolt][self as usize]
    }

    /// The sound that is played on top of the match's own.
    pub fn sound(self) -> Option<Effect> {
        [None, Some(Effect::Sparkle), Some(Effect::Flame), Some(Effect::Thunder)][self as usize]
    }

    pub fn mood(self) -> Mood {
        [Mood::Happy, Mood::Happy, Mood::Cheering, Mood::FiredUp][self as usize]
    }
}

/// What is called out at every fifth match of a chain.
pub fn call(combo: u32) -> Option<Message> {
    match combo {
        5 => Some(text!("call-nice")),
        10 => Some(text!("call-great")),
        15 => Some(text!("call-amazing")),
        20 | 25 => Some(text!("call-unstoppable")),
        30.. if combo.is_multiple_of(5) => Some(text!("call-legendary")),
        _ => None,
    }
}
