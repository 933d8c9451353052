//! The rules and the solver of Lianliankan. They are a crate of their own so that Cargo can build them for speed, and
//! the rest of the game for size. This is not an offered API.

pub mod rules;
pub mod solve;
