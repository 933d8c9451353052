//! One round, with commands in and events out, and what rounds add up to: modes, recordings and records.
//! Knows nothing of pixels or files.

mod bot;
mod character;
mod command;
mod goal;
mod happening;
mod history;
mod job;
mod journey;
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
pub use character::{Character, PEOPLES_FACES};
pub use command::{Command, Ending, Event, Help, HelpUsed, Limits, Refusal};
pub use goal::{Goal, GoalState};
pub use happening::Happening;
pub use job::{Answer, Job};
pub use journey::{BONUS_STARS, LEVELS_PER_WORLD, Stop, WORLDS, World};
pub use mode::{Allowance, Boards, Emblem, Mode};
pub use recipe::{PRESETS, Preset, Recipe};
pub use recording::{Recording, Save};
pub use records::{BEST, FinishedGame, Note, Record, RecordTable, Records, Rules};
pub use round::{COMBO_PER_FIRECRACKER, MOST_FIRECRACKERS, Round, WARNING_SECONDS};
pub use score::{COMBO_TICKS, Score};
pub use setup::{Prize, Setup, short_seed};
pub use solution_cache::{SolutionCache, Solvability};
pub use task::{JobHandle, Task};
pub use unlocking::{Journey, TRIES_TO_PASS};

pub const TICKS_PER_SECOND: u32 = 60;
