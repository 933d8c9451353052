//! A match of several races, which goes to the first to win most of them.

use std::collections::BTreeMap;

/// The lengths of match on offer.
pub const BEST_OF: [u8; 3] = [1, 3, 5];

pub fn wins_needed(best_of: u8) -> u8 {
    best_of / 2 + 1
}

pub struct Series {
    pub best_of: u8,
    /// By name, so that a player who drops out between two races comes back to them.
    wins: BTreeMap<String, u8>,
}

impl Series {
    pub fn new(best_of: u8) -> Series {
        Series { best_of, wins: BTreeMap::new() }
    }

    pub fn wins_of(&self, name: &str) -> u8 {
        self.wins.get(name).copied().unwrap_or(0)
    }

    pub fn add_win(&mut self, name: &str) {
        *self.wins.entry(name.into()).or_default() += 1;
    }

    /// A match that has been decided stays on show until the next race begins another.
    pub fn begin_race(&mut self) {
        if self.wins.values().any(|&wins| wins >= wins_needed(self.best_of)) {
            self.wins.clear();
        }
    }
}
