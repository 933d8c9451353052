//! What the records keep besides the best games: the pace of each recent game, and the tallies of puzzles.

use super::{Recording, Round, TICKS_PER_SECOND};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// A game with fewer matches says nothing about pace.
const FEWEST_PAIRS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub date: NaiveDate,
    pub pairs: u32,
    pub ticks: u32,
    pub won: bool,
}

impl Pace {
    pub fn of(recording: &Recording, date: NaiveDate) -> Option<Pace> {
        let pairs = recording.rounds().map(|round| round.score().pairs).sum();
        let ticks = recording.rounds().map(Round::ticks).fold(0, u32::saturating_add);
        (pairs >= FEWEST_PAIRS).then_some(Pace { date, pairs, ticks, won: recording.is_won() })
    }

    pub fn pairs_a_minute(&self) -> f32 {
        self.pairs as f32 * (60 * TICKS_PER_SECOND) as f32 / self.ticks.max(TICKS_PER_SECOND) as f32
    }
}

/// The puzzles of one grade. A clean one was solved with no hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTally {
    pub solved: u32,
    /// The clean ones since the last that was not, or that was given up.
    pub streak: u32,
    pub best_streak: u32,
    /// Whether a streak has ever ended. If not, this tally can lengthen the streak of an earlier one.
    pub was_broken: bool,
}

impl PuzzleTally {
    pub(super) fn add(&mut self, is_clean: bool) {
        let streak = is_clean.into();
        self.append(&PuzzleTally { solved: 1, streak, best_streak: streak, was_broken: !is_clean });
    }

    pub(super) fn break_streak(&mut self) {
        (self.streak, self.was_broken) = (0, true);
    }

    pub(super) fn append(&mut self, later: &PuzzleTally) {
        self.solved = self.solved.saturating_add(later.solved);
        self.streak = if later.was_broken { later.streak } else { self.streak.saturating_add(later.streak) };
        self.best_streak = self.best_streak.max(later.best_streak).max(self.streak);
        self.was_broken |= later.was_broken;
    }
}
