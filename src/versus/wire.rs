//! The messages: one JSON value to a line.

use super::{Inventory, Item, race_limits};
use crate::game::{Command, Limits, TICKS_PER_SECOND};
use crate::i18n::FileText;
use crate::rules::{Board, Pair, Special};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The protocol that every release greets in, and that all can fall back on.
pub const VERSION: u32 = 1;
/// The latest that this program speaks. Raise it with any change to the messages, the rules or the shuffle.
pub const LATEST_VERSION: u32 = 2;
/// In bytes, with the line feed.
pub const TO_HOST_LIMIT: usize = 1024;
pub const TO_GUEST_LIMIT: usize = 256 * 1024;
pub const NAME_LIMIT: usize = 16;

pub type PlayerId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    /// `token` asks for a seat back. Every version must be able to read `version` here.
    Hello {
        version: u32,
        #[serde(default)]
        name: String,
        #[serde(default)]
        token: Option<u32>,
        /// The guest's latest version. A host of version 1 ignores it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        speaks: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        face: Option<u8>,
    },
    Ready(bool),
    /// Since version 2.
    Face(u8),
    /// `epoch` is that of the last `Deal`, and `digest` is the board's after the act.
    Play {
        epoch: u32,
        act: Act,
        digest: u32,
    },
    Ping,
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Match([i32; 4]),
    Hint([i32; 4]),
    /// The host works the shuffle out for itself.
    Shuffle,
    /// Spends a firecracker. Since version 2.
    Blast([i32; 4]),
    /// Spends any other item. Only a trick has a target. Since version 2.
    Use {
        item: Item,
        target: Option<PlayerId>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToGuest {
    Welcome {
        id: PlayerId,
        token: u32,
    },
    Refused(JoinRefusal),
    Lobby(LobbyState),
    /// Starts a race, or puts a player back on the host's copy of their board.
    Deal(Box<RaceDeal>),
    /// After a rejoin: how many acts of this epoch the host has, so that the guest can send the rest.
    Resume {
        epoch: u32,
        accepted: usize,
        /// What the guest holds after those acts.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        inventory: Option<Inventory>,
    },
    Progress(Progress),
    Item {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
    /// Since version 2, as are the next two.
    Earned {
        player: PlayerId,
        item: Item,
    },
    /// A shield has stopped a trick.
    Blocked {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
    /// This player was refused, because their program is too old for the room.
    TurnedAway(String),
    Fault {
        player: PlayerId,
        fault: Fault,
    },
    Standings(Standings),
    /// The host's board could not be dealt.
    NoDeal,
    Ping,
    /// The host is leaving.
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JoinRefusal {
    /// With the host's.
    Version(u32),
    Full,
    Racing,
    /// The seat was given up, or the host removed its player.
    NoSeat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyState {
    pub players: Vec<Player>,
    /// Every tile is `?`.
    pub shape: Grid,
    pub kinds: u8,
    pub time_limit: u32,
    pub items: bool,
    /// A host of version 1 sends none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<RoomDetails>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomDetails {
    pub map: Option<FileText>,
    /// Whether another map is drawn after each race.
    pub is_random: bool,
    pub best_of: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub ready: bool,
    pub connected: bool,
    pub computer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<PlayerDetails>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerDetails {
    /// A ghost has none.
    pub face: Option<u8>,
    /// A computer player's, by its name.
    pub skill: Option<String>,
    /// The latest protocol that the player's program speaks.
    pub speaks: u32,
    /// The races won in this match.
    pub wins: u8,
}

/// A board, which is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GridText", into = "GridText")]
pub struct Grid(pub Board);

#[derive(Serialize, Deserialize)]
struct GridText {
    grid: String,
    slide: String,
    around_edge: bool,
}

impl From<Grid> for GridText {
    fn from(Grid(mut board): Grid) -> GridText {
        // A grid has no word for a bomb that has gone off.
        for (cell, _) in board.clone().specials().filter(|&(_, special)| special == Special::Bomb(0)) {
            board.set_special(cell, Some(Special::Bomb(1)));
        }
        GridText { grid: board.to_grid(), slide: board.slide.name().into(), around_edge: board.around_edge }
    }
}

impl TryFrom<GridText> for Grid {
    type Error = &'static str;

    fn try_from(text: GridText) -> Result<Grid, &'static str> {
        Board::from_parts(&text.grid, &text.slide, text.around_edge).map(Grid).ok_or("not a board")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceDeal {
    pub epoch: u32,
    pub dealt: Grid,
    /// The player's board now, and the hints and shuffles left.
    pub board: Grid,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    pub time_limit: u32,
    /// Ticks since the countdown began.
    pub clock: u32,
    pub salt: u32,
    /// Whether a bomb has put the player out of the race.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exploded: bool,
    /// It is there only in a race whose items are held until they are used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inventory: Option<Inventory>,
}

impl RaceDeal {
    pub fn limits(&self) -> Limits {
        race_limits(self.time_limit, self.hints, self.shuffles)
    }

    pub(super) fn is_playable(&self) -> bool {
        let is_sound = |Grid(board): &Grid| board.is_dealt() && !board.is_cleared();
        is_sound(&self.dealt) && is_sound(&self.board) && self.time_limit <= u32::MAX / TICKS_PER_SECOND / 2
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub player: PlayerId,
    pub board: Grid,
    pub pairs: u32,
    pub combo: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Illegal,
    Drift,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// The winner first.
    pub places: Vec<Place>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub player: PlayerId,
    pub name: String,
    pub pairs: u32,
}

impl Act {
    /// `None` for a command that has no place in a race. Conceding is a shuffle that found nothing.
    pub fn of(command: &Command) -> Option<Act> {
        match command {
            Command::Match(pair) => Some(Act::Match(Pair::numbers(*pair))),
            Command::Hint(pair) => Some(Act::Hint(pair.numbers())),
            Command::Blast(pair) => Some(Act::Blast(pair.numbers())),
            Command::Shuffle(_) | Command::Concede => Some(Act::Shuffle),
            Command::Undo
            | Command::Redo
            | Command::Demonstrate
            | Command::Grant(_)
            | Command::Miss
            | Command::Clue => None,
        }
    }

    pub fn spends(self) -> Option<Item> {
        match self {
            Act::Blast(_) => Some(Item::Firecracker),
            Act::Use { item, .. } => Some(item),
            Act::Match(_) | Act::Hint(_) | Act::Shuffle => None,
        }
    }
}

impl ToGuest {
    /// The message as version 1 has it, if it has it at all.
    pub fn in_version_1(&self) -> Option<ToGuest> {
        let mut message = self.clone();
        match &mut message {
            ToGuest::Earned { .. } | ToGuest::Blocked { .. } | ToGuest::TurnedAway(_) => return None,
            ToGuest::Lobby(lobby) => {
                lobby.details = None;
                lobby.players.iter_mut().for_each(|player| player.details = None);
            }
            _ => {}
        }
        Some(message)
    }
}

impl LobbyState {
    /// A player whose program speaks only version 1. While one is in, the room keeps to that version's rules.
    pub fn older_player(&self) -> Option<&Player> {
        self.players
            .iter()
            .find(|player| player.details.as_ref().is_some_and(|details| details.speaks < LATEST_VERSION))
    }

    pub fn best_of(&self) -> u8 {
        self.details.as_ref().map_or(1, |details| details.best_of)
    }
}

impl Player {
    pub fn wins(&self) -> u8 {
        self.details.as_ref().map_or(0, |details| details.wins)
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("the messages are all plain JSON");
    line.push(b'\n');
    line
}

/// Drops what is not plain text, and what is too long.
pub fn clean_name(name: &str) -> String {
    clean_text(name, NAME_LIMIT)
}

pub(super) fn clean_text(name: &str, limit: usize) -> String {
    let is_invisible = |character: char| {
        character.is_control()
            || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let name: String = name.replace(is_invisible, "").trim().chars().take(limit).collect();
    if name.is_empty() { "?".into() } else { name.trim_end().into() }
}

/// The peer sent something that is no message, or one that is too long.
#[derive(Debug, PartialEq, Eq)]
pub struct Garbage;

/// Turns bytes, however they were split on the way, into messages.
pub struct Decoder {
    limit: usize,
    unfinished: Vec<u8>,
}

impl Decoder {
    pub fn new(limit: usize) -> Decoder {
        Decoder { limit, unfinished: Vec::new() }
    }

    /// Garbage, if there is any, comes last.
    pub fn feed<T: DeserializeOwned>(&mut self, bytes: &[u8]) -> Vec<Result<T, Garbage>> {
        let mut messages = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.unfinished.len() + piece.len() > self.limit {
                messages.push(Err(Garbage));
            } else {
                self.unfinished.extend(piece);
                let line = piece.ends_with(b"\n").then(|| std::mem::take(&mut self.unfinished));
                messages.extend(line.map(|line| serde_json::from_slice(&line).map_err(|_| Garbage)));
            }
            if messages.last().is_some_and(Result::is_err) {
                break;
            }
        }
        messages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_what_cannot_be_seen_and_is_never_empty() {
        assert_eq!(
            [" 小\u{202e}明\n", "\u{200b}", "abcdefghijklmno pq"].map(clean_name),
            ["小明", "?", "abcdefghijklmno"]
        );
    }

    #[test]
    fn a_line_is_refused_as_soon_as_it_passes_the_limit() {
        let mut decoder = Decoder::new(8);
        assert_eq!(decoder.feed::<ToHost>(b"\"ping\"\n\"pi"), [Ok(ToHost::Ping)]);
        assert_eq!(decoder.feed::<ToHost>(b"iiiiii"), [Err(Garbage)]);
    }
}
