//! The ways to play, and the boards and limits that each one fixes.

use super::{Ending, Limits, Recipe, Round, TICKS_PER_SECOND};
use crate::rules::{Board, Slide};
use chrono::{Datelike, NaiveDate};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Timed,
    Relaxed,
    /// `level` is its file's name, and `goal_time` the seconds that earn a star.
    Campaign {
        level: String,
        goal_time: u32,
    },
    Arcade,
    Daily(NaiveDate),
}

pub const ARCADE_SLIDES: [Slide; 11] = [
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
];
const ARCADE_SECONDS: u32 = 300;
const ARCADE_LIVES: u32 = 4;
const ARCADE_HINTS: u32 = 5;
/// From Monday.
const DAILY_SLIDES: [Slide; 7] =
    [Slide::None, Slide::Down, Slide::ToSides, Slide::Left, Slide::ToMiddleRow, Slide::ShearRows, Slide::Inward];
/// Stars and streaks must mean the same for everyone, so these modes ignore the config's allowances.
const STANDARD_HELP: u32 = 3;

fn rectangle(rows: i32, cols: i32, kinds: u8, slide: Slide, time_limit: u32) -> Recipe {
    let mut shape = Board::blank(rows, cols);
    shape.slide = slide;
    Recipe { shape, kinds, time_limit }
}

/// `stage` counts from 0.
pub fn arcade_recipe(stage: usize) -> Recipe {
    rectangle(9, 16, 36, ARCADE_SLIDES[stage.min(ARCADE_SLIDES.len() - 1)], ARCADE_SECONDS)
}

/// The recipe and the seed. A test pins the board that they deal.
pub fn daily_recipe(date: NaiveDate) -> (Recipe, u64) {
    let slide = DAILY_SLIDES[date.weekday().num_days_from_monday() as usize];
    (
        rectangle(8, 14, 24, slide, 360),
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day()),
    )
}

impl Mode {
    pub fn name(&self) -> &'static str {
        match self {
            Mode::Timed => "timed",
            Mode::Relaxed => "relaxed",
            Mode::Campaign { .. } => "campaign",
            Mode::Arcade => "arcade",
            Mode::Daily(_) => "daily",
        }
    }

    /// `usual` is what a timed game would have, and `previous` the stage just cleared.
    pub fn limits(&self, usual: Limits, previous: Option<&Round>) -> Limits {
        let one_more = |left: Option<u32>| left.map(|left| left + 1);
        match (self, previous) {
            (Mode::Timed, _) => usual,
            (Mode::Relaxed, _) => Limits::default(),
            (Mode::Campaign { .. } | Mode::Daily(_), _) => {
                Limits { hints: Some(STANDARD_HELP), shuffles: Some(STANDARD_HELP), ..usual }
            }
            (Mode::Arcade, None) => {
                Limits { hints: Some(ARCADE_HINTS), shuffles: Some(0), lives: Some(ARCADE_LIVES), ..usual }
            }
            (Mode::Arcade, Some(round)) => {
                Limits { hints: one_more(round.hints_left()), lives: one_more(round.lives_left()), ..round.limits() }
            }
        }
    }

    /// Which of a level's three goals `round` meets: clearing it, in good time, and with no help.
    pub fn goals_met(&self, round: &Round) -> Option<[bool; 3]> {
        let Mode::Campaign { goal_time, .. } = self else { return None };
        let help = round.help_used();
        let cleared = round.ending() == Some(Ending::Won) && !help.demonstrated;
        Some(
            [true, round.ticks() / TICKS_PER_SECOND <= *goal_time, help.hints + help.shuffles == 0]
                .map(|met| met && cleared),
        )
    }
}
