//! A whole game, finished or not: what it was started from, and its rounds. Saves and replays are both this.

use super::Config;
use crate::game::{ARCADE_SLIDES, Ending, HelpUsed, Limits, Mode, Recipe, Round, TICKS_PER_SECOND};
use crate::i18n::FileText;
use crate::rules::Pair;

/// What a game is started from, so that it can be named, restarted, or followed by another like it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// From a board file.
    pub name: Option<FileText>,
    pub recipe: Recipe,
    pub seed: u64,
    /// The next game takes its board from the settings as they are then.
    pub follows_config: bool,
}

impl Setup {
    pub fn new(mode: Mode, recipe: Recipe, seed: u64) -> Setup {
        Setup { mode, name: None, recipe, seed, follows_config: false }
    }

    pub fn custom(mode: Mode, config: &Config, seed: u64) -> Setup {
        Setup { follows_config: true, ..Setup::new(mode, config.recipe(), seed) }
    }

    pub fn limits(&self, config: &Config, previous: Option<&Round>) -> Limits {
        let usual = Limits {
            time_limit: self.recipe.time_limit,
            hints: Some(config.hints),
            shuffles: Some(config.shuffles),
            lives: None,
        };
        self.mode.limits(usual, previous)
    }

    /// Unless another seed would make no other board.
    pub fn shown_seed(&self) -> Option<u64> {
        (!self.recipe.shape.is_dealt() && !matches!(self.mode, Mode::Daily(_))).then_some(self.seed)
    }
}

#[derive(Clone, Debug)]
pub struct Recording {
    pub setup: Setup,
    /// The arcade stages already cleared.
    pub earlier: Vec<Round>,
    pub round: Round,
}

/// A game to continue.
#[derive(Clone, Debug)]
pub struct Save {
    pub recording: Recording,
    /// Of the present position, if known.
    pub solution: Option<Vec<Pair>>,
}

impl Recording {
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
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
            demonstrated: sum.demonstrated || help.demonstrated,
        })
    }

    pub fn has_next_stage(&self) -> bool {
        self.setup.mode == Mode::Arcade
            && self.round.ending() == Some(Ending::Won)
            && self.earlier.len() + 1 < ARCADE_SLIDES.len()
    }

    pub fn is_finished(&self) -> bool {
        self.round.ending().is_some() && !self.has_next_stage()
    }

    pub fn is_won(&self) -> bool {
        self.is_finished() && self.round.ending() == Some(Ending::Won)
    }

    /// There is something to lose.
    pub fn is_in_progress(&self) -> bool {
        !self.is_finished() && self.rounds().any(|round| !round.log().is_empty())
    }
}
