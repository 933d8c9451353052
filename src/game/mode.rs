//! The ways to play. Each mode is one value, and nothing outside this file asks which mode it has: it reads a field.

use super::{Limits, Round};
use crate::i18n::{Message, text};
use crate::rules::Slide;

/// A way to play. To add one, write another constant and list it in `Mode::ALL`.
#[derive(Debug)]
pub struct Mode {
    /// Stands for the mode in saves and records, so it must never change.
    pub name: &'static str,
    pub title: fn() -> Message,
    /// One line for its card in a menu.
    pub summary: fn() -> Message,
    pub emblem: Emblem,
    /// A paragraph to read before a game starts, and up to three points under it.
    pub explanation: Option<fn() -> Message>,
    pub points: fn() -> Vec<(Emblem, Message)>,
    pub boards: Boards,
    /// Whether the board's time limit applies.
    pub is_timed: bool,
    pub hints: Allowance,
    pub shuffles: Allowance,
    /// With lives, a board that has no pair left costs one.
    pub lives: Option<u32>,
    pub allows_undo: bool,
    /// Whether a board with no pair is shuffled. If not, the player must undo.
    pub shuffles_when_stuck: bool,
    /// What each match puts back on the clock.
    pub refill_seconds: u32,
    /// Whether long combos earn firecrackers, which are kept from game to game.
    pub has_firecrackers: bool,
    /// The hints, and the lives, that clearing a stage adds.
    pub stage_reward: u32,
    /// Whether a game that was not won is ranked by its score all the same.
    pub ranks_losses: bool,
}

/// Where a mode's boards come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    /// The player chooses a preset, or the board of config.toml.
    Presets,
    /// The files in levels/.
    Levels,
    /// One board for each date.
    Daily,
    /// Made as they are needed, in the grade that the player chooses.
    Puzzles,
    /// A run of boards of one size, each with the next of the slides.
    Stages { rows: i32, cols: i32, kinds: u8, seconds: u32, slides: &'static [Slide] },
}

/// How many hints or shuffles a game starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// As many as config.toml says.
    Configured,
    Fixed(u32),
    Unlimited,
}

/// The small picture beside a mode or one of its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Clock,
    Cup,
    Flag,
    Heart,
    Calendar,
    Bulb,
    Puzzle,
}

impl Mode {
    /// In the order of the menus.
    pub const ALL: &[&Mode] = &[Mode::TIMED, Mode::RELAXED, Mode::CAMPAIGN, Mode::ARCADE, Mode::DAILY, Mode::PUZZLE];

    pub const TIMED: &Mode = &Mode {
        name: "timed",
        title: || text!("timed"),
        summary: || text!("timed-summary"),
        emblem: Emblem::Clock,
        explanation: None,
        points: Vec::new,
        boards: Boards::Presets,
        is_timed: true,
        hints: Allowance::Configured,
        shuffles: Allowance::Configured,
        lives: None,
        allows_undo: true,
        shuffles_when_stuck: true,
        refill_seconds: 0,
        has_firecrackers: false,
        stage_reward: 0,
        ranks_losses: false,
    };

    pub const RELAXED: &Mode = &Mode {
        name: "relaxed",
        title: || text!("relaxed"),
        summary: || text!("relaxed-summary"),
        emblem: Emblem::Cup,
        is_timed: false,
        hints: Allowance::Unlimited,
        shuffles: Allowance::Unlimited,
        ..*Mode::TIMED
    };

    /// Stars must mean the same for everyone, so the config's allowances do not apply.
    pub const CAMPAIGN: &Mode = &Mode {
        name: "campaign",
        title: || text!("campaign"),
        summary: || text!("campaign-summary"),
        emblem: Emblem::Flag,
        boards: Boards::Levels,
        hints: Allowance::Fixed(3),
        shuffles: Allowance::Fixed(3),
        has_firecrackers: true,
        ..*Mode::TIMED
    };

    pub const ARCADE: &Mode = &Mode {
        name: "arcade",
        title: || text!("arcade"),
        summary: || text!("arcade-summary"),
        emblem: Emblem::Heart,
        explanation: Some(|| text!("arcade-explained")),
        points: || {
            vec![
                (Emblem::Clock, text!("arcade-time")),
                (Emblem::Heart, text!("arcade-lives")),
                (Emblem::Bulb, text!("arcade-reward")),
            ]
        },
        boards: Boards::Stages {
            rows: 9,
            cols: 16,
            kinds: 36,
            seconds: 300,
            slides: &[
                Slide::None,
                Slide::Down,
                Slide::Left,
                Slide::ToTopAndBottom,
                Slide::ToSides,
                Slide::ToMiddleRow,
                Slide::ToMiddleColumn,
                Slide::ShearRows,
                Slide::ShearColumns,
                Slide::Outward,
                Slide::Inward,
            ],
        },
        is_timed: true,
        hints: Allowance::Fixed(5),
        shuffles: Allowance::Fixed(0),
        lives: Some(4),
        allows_undo: false,
        shuffles_when_stuck: true,
        refill_seconds: 3,
        has_firecrackers: false,
        stage_reward: 1,
        ranks_losses: true,
    };

    /// A streak, like a star, must mean the same for everyone.
    pub const DAILY: &Mode = &Mode {
        name: "daily",
        title: || text!("daily"),
        summary: || text!("daily-summary"),
        emblem: Emblem::Calendar,
        boards: Boards::Daily,
        has_firecrackers: false,
        ..*Mode::CAMPAIGN
    };

    pub const PUZZLE: &Mode = &Mode {
        name: "puzzle",
        title: || text!("puzzles"),
        summary: || text!("puzzles-summary"),
        emblem: Emblem::Puzzle,
        boards: Boards::Puzzles,
        shuffles: Allowance::Fixed(0),
        shuffles_when_stuck: false,
        ..*Mode::RELAXED
    };

    pub fn named(name: &str) -> Option<&'static Mode> {
        Mode::ALL.iter().copied().find(|mode| mode.name == name)
    }

    /// How many boards make a game.
    pub fn stages(&self) -> usize {
        if let Boards::Stages { slides, .. } = self.boards { slides.len() } else { 1 }
    }

    /// The limits of a game's first round. `usual` has the board's clock, the config's allowances and the
    /// player's firecrackers.
    pub fn limits(&self, usual: Limits) -> Limits {
        let allowed = |allowance, configured| match allowance {
            Allowance::Configured => configured,
            Allowance::Fixed(count) => Some(count),
            Allowance::Unlimited => None,
        };
        Limits {
            time_limit: if self.is_timed { usual.time_limit } else { 0 },
            hints: allowed(self.hints, usual.hints),
            shuffles: allowed(self.shuffles, usual.shuffles),
            lives: self.lives,
            allows_undo: self.allows_undo,
            refill_seconds: self.refill_seconds,
            firecrackers: usual.firecrackers.filter(|_| self.has_firecrackers),
        }
    }

    /// The limits of the stage that follows `cleared`.
    pub fn limits_after(&self, cleared: &Round) -> Limits {
        let rewarded = |left: Option<u32>| left.map(|left| left + self.stage_reward);
        Limits { hints: rewarded(cleared.hints_left()), lives: rewarded(cleared.lives_left()), ..cleared.limits() }
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        self.name == other.name
    }
}

impl Eq for Mode {}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Limits = Limits { time_limit: 100, hints: Some(9), shuffles: Some(8), ..Limits::NONE };

    #[test]
    fn a_mode_overrules_only_what_it_fixes() {
        assert_eq!(Mode::TIMED.limits(USUAL), USUAL);
        assert_eq!(Mode::RELAXED.limits(USUAL), Limits::NONE);
        assert_eq!(Mode::DAILY.limits(USUAL), Limits { hints: Some(3), shuffles: Some(3), ..USUAL });
    }

    #[test]
    fn every_mode_is_found_by_a_name_of_its_own() {
        assert!(
            Mode::ALL.iter().all(|mode| Mode::named(mode.name).is_some_and(|found| (found.title)() == (mode.title)()))
        );
    }
}
