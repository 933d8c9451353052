//! The host's connections, and the limits that keep a bad one from costing more than itself.

use super::wire::{Decoder, TO_HOST_LIMIT, ToGuest, ToHost, VERSION, encode};
use super::{PING_TICKS, SILENCE_TICKS};
use crate::game::TICKS_PER_SECOND;
use std::collections::BTreeMap;

/// Connections that have not yet been given a seat.
pub const MOST_WAITING: usize = 8;
const HELLO_TICKS: u32 = 5 * TICKS_PER_SECOND;
const MESSAGES_PER_TICK: u32 = 2;
/// Enough for the moves that a guest made while it was away.
const BURST: u32 = 400;

/// Rises with each connection.
pub type PeerId = u64;

#[derive(Debug, PartialEq, Eq)]
pub enum Output {
    Send(PeerId, Vec<u8>),
    /// After what was sent before it.
    Close(PeerId),
}

struct Peer {
    decoder: Decoder,
    is_seated: bool,
    /// The latest protocol that it speaks.
    speaks: u32,
    ticks_to_live: u32,
    allowance: u32,
}

#[derive(Default)]
pub struct Connections {
    peers: BTreeMap<PeerId, Peer>,
    ticks: u32,
    pub outputs: Vec<Output>,
}

impl Connections {
    pub fn open(&mut self, id: PeerId) {
        self.peers.insert(
            id,
            Peer {
                decoder: Decoder::new(TO_HOST_LIMIT),
                is_seated: false,
                speaks: VERSION,
                ticks_to_live: HELLO_TICKS,
                allowance: BURST,
            },
        );
        // The oldest goes, so that idle connections cannot keep a real player out.
        let waiting: Vec<PeerId> = self.peers.iter().filter(|(_, peer)| !peer.is_seated).map(|(&id, _)| id).collect();
        if waiting.len() > MOST_WAITING {
            self.close(waiting[0]);
        }
    }

    pub fn is_open(&self, id: PeerId) -> bool {
        self.peers.contains_key(&id)
    }

    pub fn close(&mut self, id: PeerId) {
        self.outputs.extend(self.peers.remove(&id).map(|_| Output::Close(id)));
    }

    pub fn seat(&mut self, id: PeerId, speaks: u32) {
        if let Some(peer) = self.peers.get_mut(&id) {
            (peer.is_seated, peer.speaks, peer.ticks_to_live) = (true, speaks, SILENCE_TICKS);
        }
    }

    /// Ticks since a seated peer was last heard.
    pub fn silence(&self, id: PeerId) -> u32 {
        SILENCE_TICKS - self.peers.get(&id).map_or(0, |peer| peer.ticks_to_live)
    }

    /// The messages in `bytes`, with `None` where the peer has broken a limit and must be closed.
    pub fn read(&mut self, id: PeerId, bytes: &[u8]) -> Vec<Option<ToHost>> {
        let Some(peer) = self.peers.get_mut(&id) else { return Vec::new() };
        let messages = peer.decoder.feed(bytes);
        let admit = |message: Result<ToHost, _>| {
            peer.allowance = peer.allowance.checked_sub(1)?;
            peer.ticks_to_live = if peer.is_seated { SILENCE_TICKS } else { peer.ticks_to_live };
            message.ok()
        };
        messages.into_iter().map(admit).collect()
    }

    /// A peer is sent nothing that its version lacks.
    pub fn send(&mut self, id: PeerId, message: &ToGuest) {
        let line = self.peers.get(&id).and_then(|peer| match peer.speaks {
            ..=VERSION => message.in_version_1().as_ref().map(encode),
            _ => Some(encode(message)),
        });
        self.outputs.extend(line.map(|line| Output::Send(id, line)));
    }

    pub fn broadcast(&mut self, message: &ToGuest) {
        let seated: Vec<PeerId> = self.peers.iter().filter(|(_, peer)| peer.is_seated).map(|(&id, _)| id).collect();
        seated.into_iter().for_each(|id| self.send(id, message));
    }

    /// `trusted` is the host's own window, which may stall without being dead.
    pub fn tick(&mut self, trusted: Option<PeerId>) {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(PING_TICKS) {
            self.broadcast(&ToGuest::Ping);
        }
        let mut silent = Vec::new();
        for (&id, peer) in &mut self.peers {
            peer.allowance = (peer.allowance + MESSAGES_PER_TICK).min(BURST);
            peer.ticks_to_live = peer.ticks_to_live.saturating_sub(1);
            silent.extend((peer.ticks_to_live == 0 && Some(id) != trusted).then_some(id));
        }
        silent.into_iter().for_each(|id| self.close(id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_idle_connection_makes_way_but_a_seated_one_never_does() {
        let mut connections = Connections::default();
        connections.open(1);
        connections.seat(1, VERSION);
        (2..=2 + MOST_WAITING as PeerId).for_each(|id| connections.open(id));
        assert_eq!(connections.outputs, [Output::Close(2)]);
    }

    #[test]
    fn a_flood_is_cut_off_after_its_burst() {
        let mut connections = Connections::default();
        connections.open(1);
        let messages = connections.read(1, &encode(&ToHost::Ping).repeat(BURST as usize + 1));
        assert_eq!(messages.iter().position(Option::is_none), Some(BURST as usize));
    }
}
