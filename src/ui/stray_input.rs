//! Tells input that was meant for the last screen from input that is meant for this one.
//!
//! Only buttons and keys are ever held back. A click on a tile always counts.

use super::input::Key;
use crate::gfx::Point;

/// Half a second, which is the desktops' usual limit for a double-click.
const DOUBLE_CLICK_TICKS: u64 = 30;
/// How far a hand slips between the two clicks, in the interface's pixels.
const DOUBLE_CLICK_SLIP: i32 = 6;
/// A third click is part of the same burst only if it follows this fast.
const BURST_TICKS: u64 = 15;
/// Nobody has read a screen that came up by itself this recently.
const REACTION_TICKS: u64 = 30;
/// Presses that are less than this far apart are one run of play.
const RUN_TICKS: u64 = 45;
/// Someone who is still pressing after this long has seen the screen, and wants past it.
const LONGEST_HOLD_TICKS: u64 = 300;

/// What is remembered of the input before the screen changed.
#[derive(Default)]
pub struct StrayInput {
    /// When and where the left button last went down.
    last_click: Option<(u64, Point)>,
    /// When a button or a key last went down.
    last_press: Option<u64>,
    /// The place of the click that changed the screen, and the tick until which another there is its second half.
    double_click: Option<(Point, u64)>,
    interruption: Option<Interruption>,
    /// Whether the key that is being held went down on an earlier screen.
    is_key_stale: bool,
    /// Whether the last key is about to type its character.
    expects_text: bool,
}

/// A dialog that came up by itself, such as the results when time runs out.
struct Interruption {
    since: u64,
    /// Whether the player has gone on pressing, without a break, since before it came up.
    is_mid_run: bool,
}

impl StrayInput {
    /// `is_interruption` is set for a dialog that the player's input did not bring up.
    pub fn screen_changed(&mut self, now: u64, is_interruption: bool) {
        self.double_click = self.last_click.map(|(when, at)| (at, when + DOUBLE_CLICK_TICKS));
        self.interruption = is_interruption.then_some(Interruption { since: now, is_mid_run: true });
        self.is_key_stale = true;
    }

    /// Notes a press of the left button, and returns whether it is stray.
    pub fn click(&mut self, at: Point, now: u64) -> bool {
        let is_near = |(x, y): Point| (x - at.0).abs().max((y - at.1).abs()) <= DOUBLE_CLICK_SLIP;
        let first_half = self.double_click.filter(|&(place, until)| now < until && is_near(place));
        self.double_click = first_half.map(|(place, until)| (place, until.max(now + BURST_TICKS)));
        (self.last_click, self.expects_text) = (Some((now, at)), false);
        let is_too_soon = self.note_press(now);
        is_too_soon || first_half.is_some()
    }

    /// Notes a key, and returns whether it is stray.
    pub fn key(&mut self, key: Key, repeat: bool, now: u64) -> bool {
        self.is_key_stale &= repeat;
        (self.last_click, self.expects_text) = (None, key.types_text());
        let is_too_soon = self.note_press(now);
        is_too_soon || self.is_key_stale
    }

    /// Returns whether a character is stray. The Space that opens a text field must not be typed into it.
    pub fn text(&mut self) -> bool {
        std::mem::take(&mut self.expects_text) && self.is_key_stale
    }

    /// Returns whether the press comes too soon after an interruption to be an answer to it.
    fn note_press(&mut self, now: u64) -> bool {
        let continues_run = self.last_press.replace(now).is_some_and(|last| now < last + RUN_TICKS);
        let Some(Interruption { since, is_mid_run }) = &mut self.interruption else { return false };
        *is_mid_run &= continues_run;
        now < *since + if *is_mid_run { LONGEST_HOLD_TICKS } else { REACTION_TICKS }
    }
}
