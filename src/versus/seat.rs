//! One place in a room, and who may sit in it.

use super::connections::PeerId;
use super::race::{Bookmark, Controller};
use super::wire::{Player, PlayerDetails, PlayerId};

/// Bounds what a stream of restarts can make the host remember.
const MOST_EARLIER_HOLDERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// Played by the host itself.
    BuiltIn,
    Connected(PeerId),
    /// With the ticks left to come back in.
    Away(u32),
}

pub struct Seat {
    pub id: PlayerId,
    pub name: String,
    /// Before a number was added to tell it from another.
    pub asked_name: String,
    /// Known only to whoever holds the seat now.
    pub token: u32,
    /// A restarted program is known by name alone, and so is a stranger with the same name. The tokens from before
    /// each such claim are kept, the oldest first, because one that comes back proves that it was a stranger.
    pub earlier_holders: Vec<(u32, Option<Bookmark>)>,
    pub controller: Controller,
    pub face: Option<u8>,
    /// The latest protocol that its player speaks.
    pub speaks: u32,
    pub ready: bool,
    pub presence: Presence,
}

impl Seat {
    pub fn is_named(&self, name: &str) -> bool {
        self.name == name || self.asked_name == name
    }

    pub fn accepts(&self, token: u32) -> bool {
        self.token == token || self.earlier_holders.iter().any(|(earlier, _)| *earlier == token)
    }

    /// Gives the seat to someone who has no token.
    pub fn pass_on(&mut self, new_token: u32, bookmark: Option<Bookmark>) {
        self.earlier_holders.truncate(MOST_EARLIER_HOLDERS - 1);
        self.earlier_holders.push((std::mem::replace(&mut self.token, new_token), bookmark));
    }

    /// Gives the seat back to an earlier holder, and returns where they had got to. Later tokens stop working.
    pub fn hand_back(&mut self, token: u32) -> Option<Bookmark> {
        let index = self.earlier_holders.iter().position(|(earlier, _)| *earlier == token)?;
        self.token = token;
        self.earlier_holders.drain(index..).next()?.1
    }

    pub fn to_player(&self, wins: u8) -> Player {
        let (connected, computer) = (!matches!(self.presence, Presence::Away(_)), self.presence == Presence::BuiltIn);
        let skill = if let Controller::Computer(skill, _) = self.controller { Some(skill.name().into()) } else { None };
        let details = Some(PlayerDetails { face: self.face, skill, speaks: self.speaks, wins });
        Player { id: self.id, name: self.name.clone(), ready: self.ready, connected, computer, details }
    }
}
