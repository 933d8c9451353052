//! A whole game, finished or not: what it was started from, and its rounds. Saves and replays are both this.

use super::{Ending, HelpUsed, Round, Setup, TICKS_PER_SECOND};
use crate::rules::Pair;

/// Enough to show a game again, or to go on with it.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Tells this game from any other, even another try at the same deal.
    pub id: u32,
    pub setup: Setup,
    /// The stages already cleared.
    pub earlier: Vec<Round>,
    pub round: Round,
    /// The player gave the game up for another.
    pub is_abandoned: bool,
}

/// A game to continue.
#[derive(Clone, Debug)]
pub struct Save {
    pub recording: Recording,
    /// The solution of the present position, if it is known.
    pub solution: Option<Vec<Pair>>,
}

impl Recording {
    pub fn new(id: u32, setup: Setup, earlier: Vec<Round>, round: Round) -> Recording {
        Recording { id, setup, earlier, round, is_abandoned: false }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    pub fn first_round(&self) -> &Round {
        self.earlier.first().unwrap_or(&self.round)
    }

    pub fn score(&self) -> u32 {
        self.rounds().map(|round| round.score().total()).sum()
    }

    pub fn seconds(&self) -> u32 {
        self.rounds().map(|round| round.ticks() / TICKS_PER_SECOND).sum()
    }

    pub fn help_used(&self) -> HelpUsed {
        self.rounds().map(Round::help_used).fold(HelpUsed::default(), |sum, help| HelpUsed {
            hints: sum.hints + help.hints,
            shuffles: sum.shuffles + help.shuffles,
            undos: sum.undos + help.undos,
            misses: sum.misses + help.misses,
            demonstrated: sum.demonstrated || help.demonstrated,
        })
    }

    pub fn has_next_stage(&self) -> bool {
        !self.is_abandoned
            && self.round.ending() == Some(Ending::Won)
            && self.earlier.len() + 1 < self.setup.mode.stages()
    }

    pub fn is_finished(&self) -> bool {
        self.is_abandoned || (self.round.ending().is_some() && !self.has_next_stage())
    }

    pub fn is_won(&self) -> bool {
        self.is_finished() && !self.is_abandoned && self.round.ending() == Some(Ending::Won)
    }

    /// Whether the player has begun, and so has something to lose.
    pub fn is_in_progress(&self) -> bool {
        !self.is_finished() && self.rounds().any(|round| !round.log().is_empty())
    }
}
