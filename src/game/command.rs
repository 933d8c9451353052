//! What goes into a round and what comes out of it.

use super::Happening;
use crate::rules::{Board, Cell, Mismatch, Pair, Path, Tile};

/// What the player is allowed. `None` means no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// In seconds; 0 for none.
    pub time_limit: u32,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    /// With lives, a board that has no pair left costs one.
    pub lives: Option<u32>,
    pub allows_undo: bool,
    /// What each match puts back on the clock, which never passes its limit.
    pub refill_seconds: u32,
    /// The firecrackers in hand at the start. With `None`, combos earn none either.
    pub firecrackers: Option<u32>,
}

impl Limits {
    pub const NONE: Limits = Limits {
        time_limit: 0,
        hints: None,
        shuffles: None,
        lives: None,
        allows_undo: true,
        refill_seconds: 0,
        firecrackers: None,
    };
}

/// A kind of help that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Shuffle,
    Firecracker,
}

/// Something that a player does, or that is done for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Match(Pair),
    /// A firecracker takes two tiles of one kind, with no path.
    Blast(Pair),
    /// A pair was refused. It is recorded only where a star depends on it.
    Miss,
    Hint(Pair),
    /// A hint that stops short of naming a pair.
    Clue,
    /// The board after a shuffle, which is free if no pair was left.
    Shuffle(Board),
    /// No shuffle could be found.
    Concede,
    Undo,
    Redo,
    /// The computer takes a turn at the board.
    Demonstrate,
    /// One more of some help, as a race's item gives.
    Grant(Help),
}

/// What a command or a tick led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Matched {
        pair: Pair,
        path: Path,
        tiles: [Tile; 2],
        points: u32,
        combo: u32,
    },
    Blasted {
        pair: Pair,
        tiles: [Tile; 2],
    },
    /// It follows the match that caused it.
    Disturbed(Vec<(Cell, Happening)>),
    FirecrackerEarned,
    Hinted {
        pair: Pair,
        path: Path,
    },
    Shuffled {
        forced: bool,
    },
    UndoneOrRedone,
    /// Another of the last seconds has begun.
    TimeWarning,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfTime,
    NoShuffle,
    NoLives,
    /// A fuse ran out. This alone can be undone.
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Mismatch(Mismatch),
    /// None left, nothing to undo or redo, or the round is over.
    Unavailable,
    /// A shuffle that does not hold the same tiles and walls.
    NotAShuffle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed {
    pub hints: u32,
    pub shuffles: u32,
    pub undos: u32,
    pub misses: u32,
    pub demonstrated: bool,
}
