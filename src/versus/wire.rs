//! The messages: one JSON value to a line.

use super::race_limits;
use crate::game::{Command, Help, Limits, TICKS_PER_SECOND};
use crate::rules::{Board, Pair};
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
    },
    Progress(Progress),
    Item {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub ready: bool,
    pub connected: bool,
    pub computer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<u8>,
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
    fn from(Grid(board): Grid) -> GridText {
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
pub enum Item {
    Hint,
    Shuffle,
    Fog,
    Mirror,
    Freeze,
}

impl Item {
    /// How long a trick lasts. Tricks change only the view, and shuffles are proven, so no item can spoil a board.
    pub fn ticks(self) -> u32 {
        TICKS_PER_SECOND * [0, 0, 4, 6, 2][self as usize]
    }

    /// The help that the item gives, unless it is a trick.
    pub fn help(self) -> Option<Help> {
        match self {
            Item::Hint => Some(Help::Hint),
            Item::Shuffle => Some(Help::Shuffle),
            Item::Fog | Item::Mirror | Item::Freeze => None,
        }
    }

    /// The ticks that a computer player loses. Fog and a mirror slow a player down; a freeze stops them.
    pub fn cost_to_a_bot(self) -> u32 {
        if self == Item::Freeze { self.ticks() } else { self.ticks() / 3 }
    }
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
            Command::Shuffle(_) | Command::Concede => Some(Act::Shuffle),
            Command::Undo
            | Command::Redo
            | Command::Demonstrate
            | Command::Grant(_)
            | Command::Miss
            | Command::Clue
            | Command::Blast(_) => None,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("the messages are all plain JSON");
    line.push(b'\n');
    line
}

/// Drops what is not plain text, and what is too long.
pub fn clean_name(name: &str) -> String {
    let is_invisible = |character: char| {
        character.is_control()
            || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let name: String = name.replace(is_invisible, "").trim().chars().take(NAME_LIMIT).collect();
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
