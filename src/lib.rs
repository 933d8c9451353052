//! The game's insides, as a library only so that tests and benchmarks can reach them.
//! It is not an offered API: anything here may change in any release.
//!
//! Each module uses only those listed before it in docs/architecture.md.

pub mod rules;
pub mod solve;
