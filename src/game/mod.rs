//! One round, with commands in and events out, and what rounds add up to: modes, recordings and records.
//! Knows nothing of pixels or files.

mod assessment;
mod bot;
mod character;
mod coach;
mod command;
mod goal;
mod happening;
mod history;
mod job;
mod journey;
mod mode;
mod recipe;
mod record_table;
mod recording;
mod records;
mod review;
mod round;
mod score;
mod setup;
mod solution_cache;
mod statistics;
mod task;
mod unlocking;

pub use assessment::{Assessment, assess, seconds_to_clear, suggested_limit};
pub use bot::{Bot, Intent, Skill};
pub use character::{Character, PEOPLES_FACES};
pub use coach::{Advice, LinkSort};
pub use command::{Command, Ending, Event, Help, HelpUsed, Limits, Refusal};
pub use goal::{Goal, GoalState};
pub use happening::Happening;
pub use job::{Answer, Job};
pub use journey::{BONUS_STARS, LEVELS_PER_WORLD, Stop, WORLDS, World};
pub use mode::{Allowance, Boards, Emblem, Mode};
pub use recipe::{PRESETS, Preset, Recipe};
pub use record_table::{BEST, Record, RecordTable, Rules};
pub use recording::{Recording, Save};
pub use records::{FinishedGame, Note, Records, Reset};
pub use review::{Deed, Finding, Review, Turn};
pub use round::{COMBO_PER_FIRECRACKER, MOST_FIRECRACKERS, Round, WARNING_SECONDS};
pub use score::{COMBO_TICKS, Score};
pub use setup::{Prize, Setup, short_seed};
pub use solution_cache::{SolutionCache, Solvability};
pub use statistics::{Pace, PuzzleTally};
pub use task::{JobHandle, Task};
pub use unlocking::{Journey, TRIES_TO_PASS};

pub const TICKS_PER_SECOND: u32 = 60;
