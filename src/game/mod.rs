//! One round: commands in, events out. Knows nothing of pixels or files.

mod bot;
mod guide;
mod history;
mod job;
mod mode;
mod recipe;
mod round;
mod score;

pub use bot::{Bot, Intent, Skill};
pub use guide::{Guide, Standing};
pub use job::{Answer, Job};
pub use mode::{ARCADE_SLIDES, Mode, arcade_recipe, daily_recipe};
pub use recipe::{PRESETS, Preset, Recipe};
pub use round::{Command, Ending, Event, HelpUsed, Refusal, Round, Terms, WARNING_SECONDS};
pub use score::{COMBO_TICKS, Score};

pub const TICKS_PER_SECOND: u32 = 60;
