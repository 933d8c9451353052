//! A race, as two state machines and the messages between them. Knows nothing of sockets: docs/protocol.md.

mod announcement;
mod connections;
mod guest;
mod host;
mod item;
mod race;
mod seat;
mod series;
mod settings;
mod wire;

pub use announcement::{ANNOUNCE_TICKS, ANNOUNCEMENT_LIMIT, Announcement, MOST_NEARBY, Nearby, NearbyRace};
pub use connections::{MOST_WAITING, Output, PeerId};
pub use guest::{Guest, GuestEvent, LeaveReason};
pub use host::Host;
pub use item::{Inventory, Item, SLOTS};
pub use series::{BEST_OF, wins_needed};
pub use settings::{HostCommand, RaceMap, RaceSettings};
pub use wire::*;

use crate::game::{Command, Limits, TICKS_PER_SECOND};
use crate::rules::Board;
use crate::solve::{Budget, shuffle};

/// For races over TCP, and for announcements over UDP.
pub const DEFAULT_PORT: u16 = 7717;
pub const MOST_PLAYERS: usize = 6;
pub const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const REJOIN_TICKS: u32 = 30 * TICKS_PER_SECOND;
pub const PING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A connection that says nothing for this long is taken for dead.
pub const SILENCE_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A race has no undo, and its clock is the same for everyone.
fn race_limits(time_limit: u32, hints: Option<u32>, shuffles: Option<u32>) -> Limits {
    Limits { time_limit, hints, shuffles, allows_undo: false, ..Limits::NONE }
}

/// Every player, and the host, works out the same shuffle for the same position.
pub fn shuffle_seed(salt: u32, board: &Board) -> u64 {
    u64::from(salt) << 32 | u64::from(board.digest())
}

pub fn shuffle_command(salt: u32, board: &Board) -> Command {
    let found = shuffle(board, shuffle_seed(salt, board), &mut Budget::unlimited());
    found.map_or(Command::Concede, |deal| Command::Shuffle(deal.board))
}
