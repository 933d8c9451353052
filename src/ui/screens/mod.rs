//! The screens. Each is one file with its own state, its own `Action`, and an `impl Screen`.
//! docs/architecture.md shows how to add one.
//!
//! A screen imports those that it opens, and never the one that opened it. One that only a single screen opens is
//! declared as a module of that screen, so adding it touches no other file.

pub mod alert;
pub mod board_picker;
pub mod briefing;
pub mod confirm;
pub mod dropped;
pub mod editor;
pub mod help;
pub mod journey;
pub mod levels;
pub mod lobby;
pub mod new_game;
pub mod new_puzzle;
pub mod new_rule;
mod notices;
mod panel;
pub mod problems;
pub mod puzzle;
mod record_rows;
pub mod records;
pub mod replay;
pub mod review;
pub mod settings;
pub mod share;
pub mod solo;
pub mod text_entry;
pub mod title;
pub mod trial;

/// What nearly every screen needs.
mod prelude {
    pub(super) use crate::assets::{Art, Badge, Mood, Token};
    pub(super) use crate::gfx::Rect;
    pub(super) use crate::i18n::{Message, text};
    pub(super) use crate::ui::action::Back;
    pub(super) use crate::ui::context::Context;
    pub(super) use crate::ui::keymap::Meaning;
    pub(super) use crate::ui::mascot::{self, Acting};
    pub(super) use crate::ui::names::*;
    pub(super) use crate::ui::page::{BUTTON_HEIGHT, GAP, LINE, Page};
    pub(super) use crate::ui::paint::{Icon, SharedImage, Style, Tone, Widget, hues};
    pub(super) use crate::ui::request::{FileRequest, Reply, Request, SaveRequest};
    pub(super) use crate::ui::screen::{Scenery, Screen, Transition};
    pub(super) use crate::ui::widgets::*;
}
