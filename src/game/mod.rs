//! One round: commands in, events out. Knows nothing of pixels or files.

mod bot;
mod history;
mod job;
mod mode;
mod recipe;
mod round;
mod score;
mod solution_cache;

pub use bot::{Bot, Intent, Skill};
pub use job::{Answer, Job};
pub use mode::{ARCADE_SLIDES, Mode, arcade_recipe, daily_recipe};
pub use recipe::{PRESETS, Preset, Recipe};
pub use round::{Command, Ending, Event, HelpUsed, Limits, Refusal, Round, WARNING_SECONDS};
pub use score::{COMBO_TICKS, Score};
pub use solution_cache::{SolutionCache, Solvability};

pub const TICKS_PER_SECOND: u32 = 60;
