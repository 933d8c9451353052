//! The solver, and what rests on it: deals, shuffles, puzzles and difficulty ratings. docs/solver.md has the method.
//!
//! Nothing here reads a clock. Budgets count steps, so a seed gives the same result on any machine.

mod beam;
mod budget;
mod construct;
mod deal;
mod easing;
mod firecracker;
mod flaw;
mod game_tree;
mod grade;
mod locks;
mod packed;
mod pairing;
mod position;
mod puzzle;
mod puzzle_shape;
mod random;
mod rating;
mod scanner;
mod shuffle;
mod solver;
mod survey;

pub use budget::Budget;
pub use deal::{Deal, DealError, check_pairing, deal};
pub use firecracker::best_twin;
pub use flaw::{Cause, Flaw, likely_flaw, plain_flaw};
pub use game_tree::{GameTree, Outlook};
pub use grade::{Grade, tempting_trap};
pub use puzzle::puzzle;
pub use random::Random;
pub use rating::{Rating, rate};
pub use shuffle::shuffle;
pub use solver::{Verdict, solve};
