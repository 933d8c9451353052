//! What a game is started from, so that it can be named, restarted, or followed by another like it.

use super::{Boards, Ending, Mode, Recipe, Round, TICKS_PER_SECOND};
use crate::i18n::FileText;
use crate::rules::Slide;
use crate::solve::Random;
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
    /// `level` is its file's name, and `goal_time` the seconds that earn a star.
    Stars {
        level: String,
        goal_time: u32,
    },
    /// A day of the streak.
    Day(NaiveDate),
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
        (!self.recipe.shape.is_dealt() && !matches!(self.prize, Prize::Day(_))).then_some(self.seed)
    }

    /// Which of a level's three goals `round` meets: clearing it, in good time, and with no help.
    pub fn goals_met(&self, round: &Round) -> Option<[bool; 3]> {
        let Prize::Stars { goal_time, .. } = self.prize else { return None };
        let help = round.help_used();
        let cleared = round.ending() == Some(Ending::Won) && !help.demonstrated;
        let goals = [true, round.ticks() / TICKS_PER_SECOND <= goal_time, help.hints + help.shuffles == 0];
        Some(goals.map(|met| met && cleared))
    }
}

fn stage_recipe(mode: &Mode, number: usize) -> Option<Recipe> {
    let Boards::Stages { rows, cols, kinds, seconds, slides } = mode.boards else { return None };
    Some(Recipe::rectangle(rows, cols, kinds, *slides.get(number)?, seconds))
}
