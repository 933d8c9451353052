//! The order in which results arrive: the points count up, the stars land, and a record takes its place.

use crate::assets::Effect;
use crate::ui::motion::progress;

const OPENING_TICKS: u64 = 12;
const LINE_TICKS: u64 = 26;
const STAR_TICKS: u64 = 24;
/// A star has landed this far into its turn.
pub const LANDING: f32 = 0.42;
const RECORD_TICKS: u64 = 30;
/// Time for the confetti to fall.
const CLOSING_TICKS: u64 = 140;

/// Each step is a share from 0 to 1 at any age, so that skipping is only a jump in age.
#[derive(Clone, Copy)]
pub struct BuildUp {
    pub lines: u64,
    pub stars: u64,
    pub has_record: bool,
    pub age: u64,
}

impl BuildUp {
    fn star_start(self, star: u64) -> u64 {
        OPENING_TICKS + self.lines * LINE_TICKS + star * STAR_TICKS
    }

    pub fn line(self, line: u64) -> f32 {
        progress(self.age, OPENING_TICKS + line * LINE_TICKS, LINE_TICKS - 6)
    }

    pub fn star(self, star: u64) -> f32 {
        progress(self.age, self.star_start(star), STAR_TICKS)
    }

    pub fn record(self) -> f32 {
        progress(self.age, self.star_start(self.stars), RECORD_TICKS)
    }

    /// The age at which everything has been told.
    pub fn end(self) -> u64 {
        self.star_start(self.stars) + if self.has_record { RECORD_TICKS } else { 0 }
    }

    pub fn is_told(self) -> bool {
        self.age >= self.end()
    }

    pub fn closing(self) -> f32 {
        progress(self.age + STAR_TICKS, self.end(), CLOSING_TICKS + STAR_TICKS)
    }

    pub fn is_moving(self) -> bool {
        self.age < self.end() + CLOSING_TICKS
    }

    /// What is heard at this age, and by how many semitones it is raised.
    pub fn sound(self) -> Option<(Effect, u8)> {
        let landing =
            (0..self.stars).find(|&star| self.age == self.star_start(star) + (LANDING * STAR_TICKS as f32) as u64);
        let counting = (0..self.lines).find(|&line| self.line(line) > 0.0 && self.line(line) < 1.0);
        match (landing, counting) {
            (Some(star), _) => Some((Effect::Star, [0, 4, 7][star as usize % 3])),
            (_, Some(line)) if self.age.is_multiple_of(4) => Some((Effect::Count, 2 * line as u8)),
            _ => (self.has_record && self.age == self.star_start(self.stars) + 1).then_some((Effect::Record, 0)),
        }
    }
}
