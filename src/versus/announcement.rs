//! How a host tells the local network of its lobby, and the list that a guest makes of what it hears.
//!
//! Anyone can send an announcement. None is answered, and none can name any address but its sender's.

use super::MOST_PLAYERS;
use super::wire::clean_name;
use crate::game::{PEOPLES_FACES, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// In bytes.
pub const ANNOUNCEMENT_LIMIT: usize = 256;
pub const ANNOUNCE_TICKS: u32 = TICKS_PER_SECOND;
pub const MOST_NEARBY: usize = 16;
/// One noisy computer must not fill the list.
const MOST_FROM_ONE_SENDER: usize = 2;
/// A wireless network loses some broadcasts.
const FORGET_TICKS: u64 = 4 * ANNOUNCE_TICKS as u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    /// The latest protocol that the host speaks. Its name tells this from other programs' broadcasts.
    pub lianliankan: u32,
    /// It is the same on each of the host's interfaces.
    pub room: u32,
    pub port: u16,
    pub name: String,
    pub face: u8,
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRace {
    sender: String,
    pub announcement: Announcement,
    heard_at: u64,
}

impl NearbyRace {
    pub fn address(&self) -> String {
        format!("{}:{}", self.sender, self.announcement.port)
    }
}

/// The races in the order that they were first heard of, so that no row moves under the mouse for a new one.
#[derive(Default)]
pub struct Nearby(Vec<NearbyRace>);

impl Nearby {
    pub fn races(&self) -> &[NearbyRace] {
        &self.0
    }

    /// `sender` is the IPv4 address that the packet came from.
    pub fn hear(&mut self, sender: &str, packet: &[u8], now: u64) {
        let read = (packet.len() <= ANNOUNCEMENT_LIMIT).then(|| serde_json::from_slice::<Announcement>(packet).ok());
        let Some(heard) = read.flatten().filter(|heard| heard.port > 0) else { return };
        let (name, face, players) =
            (clean_name(&heard.name), heard.face % PEOPLES_FACES, heard.players.min(MOST_PLAYERS));
        let race = NearbyRace {
            sender: sender.into(),
            announcement: Announcement { name, face, players, ..heard },
            heard_at: now,
        };
        let has_room = self.0.len() < MOST_NEARBY
            && self.0.iter().filter(|known| known.sender == sender).count() < MOST_FROM_ONE_SENDER;
        let is_listed = self.0.iter().any(|known| known.announcement.room == heard.room);
        match self.0.iter_mut().find(|known| known.address() == race.address()) {
            Some(known) => *known = race,
            None if has_room && !is_listed => self.0.push(race),
            None => {}
        }
    }

    pub fn forget_silent(&mut self, now: u64) {
        self.0.retain(|race| now < race.heard_at + FORGET_TICKS);
    }
}
