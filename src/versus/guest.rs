//! A player's end of the connection. It keeps each act until the race ends, so a drop loses none.

use super::wire::*;
use super::{MOST_PLAYERS, PING_TICKS, REJOIN_TICKS, SILENCE_TICKS};
use crate::game::{Command, TICKS_PER_SECOND};
use crate::rules::Board;

const REDIAL_TICKS: u32 = TICKS_PER_SECOND;

/// What the guest's owner has to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Send(Vec<u8>),
    /// Drop the connection, if there is one, and make another.
    Redial,
    Deal(Box<Deal>),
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
    NoDeal,
    Parted(Parting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Refused(Refusal),
    HostLeft,
    ConnectionLost,
    /// What answered is not this game.
    Garbage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Dialling,
    /// With the ticks since the host was last heard.
    Open(u32),
    Ended,
}

pub struct Guest {
    name: String,
    line: Line,
    decoder: Decoder,
    seat: Option<(PlayerId, u32)>,
    /// Ticks since the connection dropped, until the seat is regained.
    away: Option<u32>,
    /// During a race, its epoch and every act of ours in it.
    race: Option<(u32, Vec<ToHost>)>,
    ticks: u32,
    news: Vec<News>,
    /// The host is in this same program, so silence only means that both were stalled.
    is_at_home: bool,
    pub lobby: Option<Lobby>,
    pub progress: Vec<Progress>,
}

impl Guest {
    pub fn new(name: &str, is_at_home: bool) -> Guest {
        let (name, decoder, (news, progress)) = (clean_name(name), Decoder::new(TO_GUEST_LIMIT), Default::default());
        Guest {
            name,
            line: Line::Dialling,
            decoder,
            seat: None,
            away: None,
            race: None,
            ticks: 0,
            news,
            is_at_home,
            lobby: None,
            progress,
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.seat.map(|(id, _)| id)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.lobby.as_ref()?.players.iter().find(|player| player.id == id)
    }

    pub fn is_racing(&self) -> bool {
        self.race.is_some()
    }

    pub fn is_rejoining(&self) -> bool {
        self.away.is_some()
    }

    fn send(&mut self, message: &ToHost) {
        self.news.extend(matches!(self.line, Line::Open(_)).then(|| News::Send(encode(message))));
    }

    fn part(&mut self, parting: Parting) {
        if std::mem::replace(&mut self.line, Line::Ended) != Line::Ended {
            self.news.push(News::Parted(parting));
        }
    }

    pub fn opened(&mut self) {
        if self.line != Line::Ended {
            (self.line, self.decoder) = (Line::Open(0), Decoder::new(TO_GUEST_LIMIT));
            self.send(&ToHost::Hello {
                version: VERSION,
                name: self.name.clone(),
                token: self.seat.map(|(_, token)| token),
            });
        }
    }

    pub fn closed(&mut self) {
        if self.race.is_none() {
            self.part(Parting::ConnectionLost);
        } else if self.line != Line::Ended {
            (self.line, self.away) = (Line::Dialling, self.away.or(Some(0)));
        }
    }

    pub fn set_ready(&mut self, ready: bool) {
        self.send(&ToHost::Ready(ready));
    }

    pub fn leave(&mut self) {
        self.send(&ToHost::Bye);
        self.line = Line::Ended;
    }

    /// Reports a command that has already taken effect here, leaving `board`.
    pub fn played(&mut self, command: &Command, board: &Board) {
        let (Some((epoch, acts)), Some(act)) = (&mut self.race, Act::of(command)) else { return };
        let message = ToHost::Play { epoch: *epoch, act, digest: board.digest() };
        acts.push(message.clone());
        if self.away.is_none() {
            self.send(&message);
        }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.away = self.away.map(|ticks| ticks.saturating_add(1));
        match (self.line, self.away) {
            (Line::Ended, _) => {}
            (_, Some(REJOIN_TICKS..)) => self.part(Parting::ConnectionLost),
            (Line::Dialling, Some(ticks)) if ticks % REDIAL_TICKS == 1 => self.news.push(News::Redial),
            (Line::Dialling, _) => {}
            (Line::Open(SILENCE_TICKS..), _) if !self.is_at_home => self.closed(),
            (Line::Open(silence), _) => {
                self.line = Line::Open(silence.saturating_add(1));
                if self.ticks.is_multiple_of(PING_TICKS) {
                    self.send(&ToHost::Ping);
                }
            }
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for message in self.decoder.feed(bytes) {
            match (message, self.line) {
                (_, Line::Dialling | Line::Ended) => {}
                (Ok(message), _) => {
                    self.line = Line::Open(0);
                    self.hear(message);
                }
                (Err(Garbage), _) => self.part(Parting::Garbage),
            }
        }
    }

    /// The host is trusted no more than a guest is: names are cleaned and lists are bounded here too.
    fn hear(&mut self, message: ToGuest) {
        match message {
            ToGuest::Welcome { id, token } => self.seat = Some((id, token)),
            ToGuest::Refused(refusal) => self.part(Parting::Refused(refusal)),
            ToGuest::Lobby(mut lobby) => {
                lobby.players.truncate(MOST_PLAYERS);
                lobby.players.iter_mut().for_each(|player| player.name = clean_name(&player.name));
                self.lobby = Some(lobby);
            }
            ToGuest::Deal(deal) if deal.is_playable() => {
                if self.race.replace((deal.epoch, Vec::new())).is_none() {
                    self.progress.clear();
                }
                self.away = None;
                self.news.push(News::Deal(deal));
            }
            ToGuest::Deal(_) => self.part(Parting::Garbage),
            ToGuest::Resume { epoch, accepted } => {
                self.away = None;
                let missed = match &self.race {
                    Some((ours, acts)) if *ours == epoch => acts.get(accepted..).unwrap_or_default().to_vec(),
                    // We missed a new deal. An act that cannot be legal has it sent again.
                    _ => vec![ToHost::Play { epoch, act: Act::Match([0; 4]), digest: 0 }],
                };
                missed.iter().for_each(|act| self.send(act));
            }
            ToGuest::Progress(progress) => match self.progress.iter().position(|known| known.player == progress.player)
            {
                Some(index) => self.progress[index] = progress,
                None => self.progress.extend((self.progress.len() < MOST_PLAYERS).then_some(progress)),
            },
            ToGuest::Item { from, to, item } => self.news.push(News::Item { from, to, item }),
            ToGuest::Fault { player, fault } => self.news.push(News::Fault { player, fault }),
            ToGuest::Standings(mut standings) => {
                standings.places.truncate(MOST_PLAYERS);
                standings.places.iter_mut().for_each(|place| place.name = clean_name(&place.name));
                (self.race, self.away) = (None, None);
                self.news.push(News::Standings(standings));
            }
            ToGuest::NoDeal => self.news.push(News::NoDeal),
            ToGuest::Ping => {}
            ToGuest::Bye => self.part(Parting::HostLeft),
        }
    }
}
