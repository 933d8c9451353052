//! The player's files: the home folder, config.toml and board files. Knows nothing of the screen.

mod board_file;
mod config;
mod config_edit;
mod document;
mod entry;
mod file;
mod home;
mod problem;
mod text;

pub use board_file::{BoardFile, explain_deal_error};
pub use config::{Config, Key, MAX_HELP, MAX_NAME_LENGTH, MAX_TIME_LIMIT};
pub use config_edit::save_config;
pub use document::Document;
pub use entry::{Entry, nearest};
pub use file::{File, MIB, Stamp, write_atomically};
pub use home::Home;
pub(crate) use problem::message;
pub use problem::{Language, Message, Problem, Severity};
