//! The rules of the game: boards, links, slides and special tiles. No I/O, time or randomness.

mod board;
mod cell;
mod grid_text;
mod link;
mod sight;
mod slide;
mod special;

pub use board::{Board, Changes, MAX_KIND, MAX_LAYERS, MAX_SIDE, Mismatch, Square, Tile, digest};
pub use cell::{Cell, Pair};
pub use grid_text::GridError;
pub use link::Path;
pub use sight::{Obstacles, Sight};
pub use slide::{Direction, Slide};
pub use special::{CLOCK_SECONDS, MAX_FUSE, Special};
