//! One round, with commands in and events out, and what rounds add up to: modes, recordings and records.
//! Knows nothing of pixels or files.

mod bot;
mod history;
mod job;
mod mode;
mod recipe;
mod recording;
mod records;
mod round;
mod score;
mod setup;
mod solution_cache;
mod task;
mod unlocking;

pub use bot::{Bot, Intent, Skill};
pub use job::{Answer, Job};
pub use mode::{Allowance, Boards, Emblem, Mode};
pub use recipe::{PRESETS, Preset, Recipe};
pub use recording::{Recording, Save};
pub use records::{BEST, FinishedGame, Record, RecordTable, Records, Rules};
pub use round::{Command, Ending, Event, Help, HelpUsed, Limits, Refusal, Round, WARNING_SECONDS};
pub use score::{COMBO_TICKS, Score};
pub use setup::{Prize, Setup, short_seed};
pub use solution_cache::{SolutionCache, Solvability};
pub use task::{JobHandle, Task};
pub use unlocking::LevelStatus;

pub const TICKS_PER_SECOND: u32 = 60;
