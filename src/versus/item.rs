//! What combos earn in a race, and the few slots that hold it.

use crate::game::{Help, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

pub const SLOTS: usize = 3;

/// Tricks change only the view, and shuffles and firecrackers are proven, so no item can spoil a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Hint,
    Shuffle,
    Fog,
    Mirror,
    Freeze,
    Shield,
    Firecracker,
}

impl Item {
    /// Whether it is used on a rival.
    pub fn is_trick(self) -> bool {
        matches!(self, Item::Fog | Item::Mirror | Item::Freeze)
    }

    /// How long a trick or a shield lasts.
    pub fn ticks(self) -> u32 {
        let seconds = match self {
            Item::Freeze => 2,
            Item::Fog => 4,
            Item::Mirror => 6,
            Item::Shield => 12,
            Item::Hint | Item::Shuffle | Item::Firecracker => 0,
        };
        seconds * TICKS_PER_SECOND
    }

    pub fn help(self) -> Option<Help> {
        match self {
            Item::Hint => Some(Help::Hint),
            Item::Shuffle => Some(Help::Shuffle),
            Item::Firecracker => Some(Help::Firecracker),
            Item::Fog | Item::Mirror | Item::Freeze | Item::Shield => None,
        }
    }

    /// The ticks that a computer player loses. Fog and a mirror slow a player down; a freeze stops them.
    pub fn cost_to_a_bot(self) -> u32 {
        match self {
            Item::Freeze => self.ticks(),
            Item::Fog | Item::Mirror => self.ticks() / 3,
            _ => 0,
        }
    }
}

/// An item keeps its slot until it is used, so that a double-click cannot spend its neighbour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory(pub [Option<Item>; SLOTS]);

impl Inventory {
    /// Returns the slot, unless all are full.
    pub fn add(&mut self, item: Item) -> Option<usize> {
        let slot = self.0.iter().position(Option::is_none)?;
        self.0[slot] = Some(item);
        Some(slot)
    }

    pub fn slot_of(&self, item: Item) -> Option<usize> {
        self.0.iter().position(|&held| held == Some(item))
    }

    pub fn take(&mut self, item: Item) -> Option<Item> {
        self.0[self.slot_of(item)?].take()
    }
}
