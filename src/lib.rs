//! The game's insides, as a library only so that tests and benchmarks can reach them.
//! It is not an offered API: anything here may change in any release.
//!
//! Each module uses only those listed before it in docs/architecture.md.

pub mod app;
pub mod assets;
pub mod cli;
pub mod game;
pub mod gfx;
pub mod i18n;
pub mod platform;
pub mod session;
pub mod store;
pub mod ui;
pub mod versus;

pub use lianliankan_logic::{rules, solve};
