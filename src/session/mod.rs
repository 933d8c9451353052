//! A game in progress: its round, the solver's work for it, and its saving. Also a race, for a window and a bot alike.
//!
//! Knows nothing of pixels, selection or animation. Nothing here waits or touches a file: whatever takes time is
//! handed out as a `SessionRequest`.

mod editing;
mod live_round;
mod net;
mod playback;
mod race_client;
mod rivalry;
mod solo_game;

pub use editing::{Editing, Symmetry, Tool};
pub use live_round::{Activity, LiveEvent, LiveRound, ShuffleSeeds};
pub use net::{NetEvent, NetRequest, Reach};
pub use playback::Playback;
pub use race_client::{RaceClient, RaceEvent, RaceRound};
pub use rivalry::{ActiveItem, News, Rivalry};
pub use solo_game::SoloGame;

use crate::game::{FinishedGame, Note, Save, Task};
use crate::store::Slot;
use std::sync::Arc;

/// What a session needs from the world outside it.
#[derive(Debug)]
pub enum SessionRequest {
    Job(Task),
    Save(Slot, Arc<Save>),
    Finish(Slot, Box<FinishedGame>),
    Note(Note),
    Net(NetRequest),
}
