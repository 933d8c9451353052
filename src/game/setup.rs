//! What a game is started from, so that it can be named, restarted, or followed by another like it.

use super::{Boards, Ending, Goal, GoalState, Mode, Recipe, Round, Stop, TICKS_PER_SECOND};
use crate::i18n::FileText;
use crate::rules::{Board, Slide};
use crate::solve::{Grade, Random};
use chrono::{Datelike, NaiveDate};

/// The daily board's slide for each day of the week, from Monday.
const DAILY_SLIDES: [Slide; 7] =
    [Slide::None, Slide::Down, Slide::ToSides, Slide::Left, Slide::ToMiddleRow, Slide::ShearRows, Slide::Inward];
/// Keeps the stages of nearby seeds apart.
const STAGE_SEED_STEP: u64 = 1_000_003;

/// A mode, and the board to play in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: &'static Mode,
    /// What a win counts towards, besides the records.
    pub prize: Prize,
    /// The name that a board file gave.
    pub name: Option<FileText>,
    pub recipe: Recipe,
    pub seed: u64,
    /// Whether the next game takes its board from the settings as they are then.
    pub follows_config: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prize {
    None,
    /// `level` is its file's name, `goal_time` the seconds that earn the second star, and `goal` the third.
    Stars {
        level: String,
        goal_time: u32,
        goal: Goal,
    },
    /// A day of the streak.
    Day(NaiveDate),
    /// A day that had passed when its board was begun. It is marked on the calendar, and mends no streak.
    PastDay(NaiveDate),
    Puzzle(Grade),
    /// The score that came with a share code.
    ScoreToBeat(u32),
}

/// A seed that is short enough to read out and type in.
pub fn short_seed(random: &mut Random) -> u64 {
    1 + random.below(999_999) as u64
}

impl Setup {
    pub fn new(mode: &'static Mode, recipe: Recipe, seed: u64) -> Setup {
        Setup { mode, prize: Prize::None, name: None, recipe, seed, follows_config: false }
    }

    /// A date's board must never change. A test pins one.
    pub fn daily(mode: &'static Mode, date: NaiveDate) -> Setup {
        let slide = DAILY_SLIDES[date.weekday().num_days_from_monday() as usize];
        let seed = u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());
        Setup { prize: Prize::Day(date), ..Setup::new(mode, Recipe::rectangle(8, 14, 24, slide, 360), seed) }
    }

    /// The same game, as it counts if it is begun on `today`.
    pub fn begun_on(self, today: NaiveDate) -> Setup {
        match self.prize {
            Prize::Day(date) if date < today => Setup { prize: Prize::PastDay(date), ..self },
            _ => self,
        }
    }

    pub fn puzzle(grade: Grade, board: Board, seed: u64) -> Setup {
        let recipe = Recipe { kinds: board.kinds() as u8, shape: board, time_limit: 0 };
        Setup { prize: Prize::Puzzle(grade), ..Setup::new(Mode::PUZZLE, recipe, seed) }
    }

    /// The date of a daily board.
    pub fn date(&self) -> Option<NaiveDate> {
        if let Prize::Day(date) | Prize::PastDay(date) = self.prize { Some(date) } else { None }
    }

    /// `None` unless the mode is played in stages.
    pub fn staged(mode: &'static Mode, seed: u64) -> Option<Setup> {
        Some(Setup::new(mode, stage_recipe(mode, 0)?, seed))
    }

    /// The recipe and the seed of a stage, counted from 0. A game of one board has only stage 0.
    pub fn stage(&self, number: usize) -> (Recipe, u64) {
        let recipe = stage_recipe(self.mode, number).filter(|_| number > 0).unwrap_or_else(|| self.recipe.clone());
        (recipe, self.seed.wrapping_add(STAGE_SEED_STEP * number as u64))
    }

    /// The seed, if another would make another board.
    pub fn shown_seed(&self) -> Option<u64> {
        (!self.recipe.shape.is_dealt() && self.date().is_none()).then_some(self.seed)
    }

    /// How a level's three goals stand: clearing it, in good time, and its own.
    pub fn goal_states(&self, round: &Round) -> Option<[GoalState; 3]> {
        let Prize::Stars { goal_time, goal, .. } = self.prize else { return None };
        let in_time =
            if round.ticks() / TICKS_PER_SECOND <= goal_time { GoalState::Holding } else { GoalState::Missed };
        let states = [GoalState::Holding, in_time, goal.state(round)];
        Some(if round.help_used().demonstrated { [GoalState::Missed; 3] } else { states })
    }

    /// Which of them a finished round has met.
    pub fn goals_met(&self, round: &Round) -> Option<[bool; 3]> {
        Some(self.goal_states(round)?.map(|state| state == GoalState::Holding && round.ending() == Some(Ending::Won)))
    }

    /// The place in the campaign, if it is one of the campaign's levels.
    pub fn stop(&self) -> Option<Stop> {
        if let Prize::Stars { level, .. } = &self.prize { Stop::of(level) } else { None }
    }
}

fn stage_recipe(mode: &Mode, number: usize) -> Option<Recipe> {
    let Boards::Stages { rows, cols, kinds, seconds, slides } = mode.boards else { return None };
    Some(Recipe::rectangle(rows, cols, kinds, *slides.get(number)?, seconds))
}
