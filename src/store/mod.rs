//! The player's files: the home folder, config.toml, board files, records and saves. Knows nothing of the screen.

mod board_file;
mod config;
mod config_edit;
mod document;
mod drawing;
mod entry;
mod file;
mod home;
mod level;
mod level_saving;
mod map;
mod problem;
mod record_files;
mod recording_file;
mod released_levels;
mod save_dir;
mod save_store;
mod share_code;
mod text;
mod versioned;

pub use board_file::{BoardFile, explain_deal_error};
pub use config::{Config, ConfigKey, DEFAULT_NAME, MAX_HELP, MAX_NAME_LENGTH, MAX_TIME_LIMIT};
pub use config_edit::save_config;
pub use document::Document;
pub use drawing::Drawing;
pub use entry::{Entry, nearest};
pub use file::{File, MIB, Stamp, write_atomically, write_output};
pub use home::Home;
pub use level::Level;
pub use level_saving::{IfTaken, SaveOutcome, save_level};
pub use problem::{Problem, Severity};
pub use recording_file::RECORDING_LIMIT;
pub use save_store::{SPARE_REPLAYS, SaveStore, Slot, WindowPlace, WindowState, replay_name};
pub use share_code::{DECODED_LIMIT, Shared};
pub use text::{decode, narrow};
pub use versioned::Unreadable;
