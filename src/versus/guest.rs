//! A player's end of the connection. It keeps each act until the race ends, so a drop loses none.

use super::wire::*;
use super::{BEST_OF, Inventory, Item, MOST_PLAYERS, PING_TICKS, REJOIN_TICKS, SILENCE_TICKS};
use crate::game::{Command, TICKS_PER_SECOND};

/// The wait between tries starts at the first and doubles up to the second.
const REDIAL_TICKS: (u32, u32) = (TICKS_PER_SECOND / 2, 4 * TICKS_PER_SECOND);

/// What the guest's owner has to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestEvent {
    Send(Vec<u8>),
    /// Drop the connection, if there is one, and make another.
    Redial,
    Deal(Box<RaceDeal>),
    Item {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
    /// Into this slot of our own inventory.
    Earned(usize, Item),
    Blocked {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
    TurnedAway(String),
    Fault {
        player: PlayerId,
        fault: Fault,
    },
    Standings(Standings),
    NoDeal,
    Left(LeaveReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveReason {
    Refused(JoinRefusal),
    HostLeft,
    ConnectionLost,
    /// What answered is not this game.
    Garbage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Connection {
    Dialling,
    /// With the ticks since the host was last heard.
    Open(u32),
    Ended,
}

pub struct Guest {
    name: String,
    /// With `None`, the host chooses one.
    face: Option<u8>,
    connection: Connection,
    decoder: Decoder,
    seat: Option<(PlayerId, u32)>,
    /// Ticks since the connection dropped, until the seat is regained.
    away: Option<u32>,
    /// Ticks before the next try, and the wait after that one. Only a connection that lasts resets them, so one that
    /// is dropped again and again is not redialled in a rush.
    redial: (u32, u32),
    ticks_connected: u32,
    /// During a race, its epoch and every act of ours in it.
    race: Option<(u32, Vec<ToHost>)>,
    ticks: u32,
    events: Vec<GuestEvent>,
    /// The host is in this same program, so silence only means that both were stalled.
    is_own_host: bool,
    pub lobby: Option<LobbyState>,
    pub progress: Vec<Progress>,
    /// `None` unless this race's items are held until they are used.
    pub inventory: Option<Inventory>,
}

impl Guest {
    pub fn new(name: &str, is_own_host: bool) -> Guest {
        let (name, decoder, (events, progress)) = (clean_name(name), Decoder::new(TO_GUEST_LIMIT), Default::default());
        Guest {
            name,
            face: None,
            connection: Connection::Dialling,
            decoder,
            seat: None,
            away: None,
            redial: (0, REDIAL_TICKS.0),
            ticks_connected: 0,
            race: None,
            ticks: 0,
            events,
            is_own_host,
            lobby: None,
            inventory: None,
            progress,
        }
    }

    pub fn take_events(&mut self) -> Vec<GuestEvent> {
        std::mem::take(&mut self.events)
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
        self.events.extend(matches!(self.connection, Connection::Open(_)).then(|| GuestEvent::Send(encode(message))));
    }

    fn end_with(&mut self, reason: LeaveReason) {
        if std::mem::replace(&mut self.connection, Connection::Ended) != Connection::Ended {
            self.events.push(GuestEvent::Left(reason));
        }
    }

    pub fn opened(&mut self) {
        if self.connection != Connection::Ended {
            (self.connection, self.decoder) = (Connection::Open(0), Decoder::new(TO_GUEST_LIMIT));
            self.send(&ToHost::Hello {
                version: VERSION,
                name: self.name.clone(),
                token: self.seat.map(|(_, token)| token),
                speaks: Some(LATEST_VERSION),
                face: self.face,
            });
        }
    }

    pub fn closed(&mut self) {
        if self.race.is_none() {
            self.end_with(LeaveReason::ConnectionLost);
        } else if self.connection != Connection::Ended {
            (self.connection, self.away) = (Connection::Dialling, self.away.or(Some(0)));
        }
    }

    pub fn set_ready(&mut self, ready: bool) {
        self.send(&ToHost::Ready(ready));
    }

    /// A host of version 1 knows nothing of faces.
    pub fn set_face(&mut self, face: u8) {
        self.face = Some(face);
        if self.lobby.as_ref().is_some_and(|lobby| lobby.details.is_some()) {
            self.send(&ToHost::Face(face));
        }
    }

    pub fn leave(&mut self) {
        self.send(&ToHost::Bye);
        self.connection = Connection::Ended;
    }

    /// Reports a command that has already taken effect here, and the digest of the board that it left.
    pub fn played(&mut self, command: &Command, digest: u32) {
        if let Some(act) = Act::of(command) {
            self.spend(act);
            self.report(act, digest);
        }
    }

    /// Spends what is in a slot, and returns it. `digest` is that of the board as it stands.
    pub fn use_slot(&mut self, slot: usize, target: Option<PlayerId>, digest: u32) -> Option<Item> {
        let item = self.inventory.as_mut()?.0.get_mut(slot)?.take()?;
        self.report(Act::Use { item, target }, digest);
        Some(item)
    }

    fn spend(&mut self, act: Act) {
        if let Some((inventory, item)) = self.inventory.as_mut().zip(act.spends()) {
            inventory.take(item);
        }
    }

    fn report(&mut self, act: Act, digest: u32) {
        let Some((epoch, acts)) = &mut self.race else { return };
        let message = ToHost::Play { epoch: *epoch, act, digest };
        acts.push(message.clone());
        if self.away.is_none() {
            self.send(&message);
        }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.away = self.away.map(|ticks| ticks.saturating_add(1));
        self.redial.0 = self.redial.0.saturating_sub(1);
        self.ticks_connected = if self.away.is_some() { 0 } else { self.ticks_connected.saturating_add(1) };
        if self.ticks_connected == SILENCE_TICKS {
            self.redial = (0, REDIAL_TICKS.0);
        }
        match (self.connection, self.away) {
            (Connection::Ended, _) => {}
            (_, Some(REJOIN_TICKS..)) => self.end_with(LeaveReason::ConnectionLost),
            (Connection::Dialling, Some(_)) if self.redial.0 == 0 => {
                self.redial = (self.redial.1, (2 * self.redial.1).min(REDIAL_TICKS.1));
                self.events.push(GuestEvent::Redial);
            }
            (Connection::Dialling, _) => {}
            (Connection::Open(SILENCE_TICKS..), _) if !self.is_own_host => self.closed(),
            (Connection::Open(silence), _) => {
                self.connection = Connection::Open(silence.saturating_add(1));
                if self.ticks.is_multiple_of(PING_TICKS) {
                    self.send(&ToHost::Ping);
                }
            }
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for message in self.decoder.feed(bytes) {
            match (message, self.connection) {
                (_, Connection::Dialling | Connection::Ended) => {}
                (Ok(message), _) => {
                    self.connection = Connection::Open(0);
                    self.on_message(message);
                }
                (Err(Garbage), _) => self.end_with(LeaveReason::Garbage),
            }
        }
    }

    /// The host is trusted no more than a guest is: names are cleaned and lists are bounded here too.
    fn on_message(&mut self, message: ToGuest) {
        match message {
            ToGuest::Welcome { id, token } => self.seat = Some((id, token)),
            ToGuest::Refused(refusal) => self.end_with(LeaveReason::Refused(refusal)),
            ToGuest::Lobby(mut lobby) => {
                lobby.players.truncate(MOST_PLAYERS);
                lobby.players.iter_mut().for_each(|player| player.name = clean_name(&player.name));
                if let Some(details) = &mut lobby.details {
                    details.best_of = details.best_of.clamp(1, BEST_OF[BEST_OF.len() - 1]);
                    for name in details.map.iter_mut().flat_map(|map| [&mut map.en, &mut map.zh]) {
                        *name = clean_text(name, 2 * NAME_LIMIT);
                    }
                }
                self.lobby = Some(lobby);
            }
            ToGuest::Deal(deal) if deal.is_playable() => {
                if self.race.replace((deal.epoch, Vec::new())).is_none() {
                    self.progress.clear();
                }
                (self.away, self.inventory) = (None, deal.inventory);
                self.events.push(GuestEvent::Deal(deal));
            }
            ToGuest::Deal(_) => self.end_with(LeaveReason::Garbage),
            ToGuest::Resume { epoch, accepted, inventory } => {
                (self.away, self.inventory) = (None, inventory);
                let missed = match &self.race {
                    Some((ours, acts)) if *ours == epoch => acts.get(accepted..).unwrap_or_default().to_vec(),
                    // We missed a new deal. An act that cannot be legal has it sent again.
                    _ => vec![ToHost::Play { epoch, act: Act::Match([0; 4]), digest: 0 }],
                };
                for message in missed {
                    if let ToHost::Play { act, .. } = message {
                        self.spend(act);
                    }
                    self.send(&message);
                }
            }
            ToGuest::Progress(progress) => match self.progress.iter().position(|known| known.player == progress.player)
            {
                Some(index) => self.progress[index] = progress,
                None => self.progress.extend((self.progress.len() < MOST_PLAYERS).then_some(progress)),
            },
            ToGuest::Item { from, to, item } => self.events.push(GuestEvent::Item { from, to, item }),
            ToGuest::Earned { player, item } if Some(player) == self.id() => {
                let slot = self.inventory.as_mut().and_then(|inventory| inventory.add(item));
                self.events.extend(slot.map(|slot| GuestEvent::Earned(slot, item)));
            }
            ToGuest::Earned { .. } => {}
            ToGuest::Blocked { from, to, item } => self.events.push(GuestEvent::Blocked { from, to, item }),
            ToGuest::TurnedAway(name) => self.events.push(GuestEvent::TurnedAway(clean_name(&name))),
            ToGuest::Fault { player, fault } => self.events.push(GuestEvent::Fault { player, fault }),
            ToGuest::Standings(mut standings) => {
                standings.places.truncate(MOST_PLAYERS);
                standings.places.iter_mut().for_each(|place| place.name = clean_name(&place.name));
                (self.race, self.away) = (None, None);
                self.events.push(GuestEvent::Standings(standings));
            }
            ToGuest::NoDeal => self.events.push(GuestEvent::NoDeal),
            ToGuest::Ping => {}
            ToGuest::Bye => self.end_with(LeaveReason::HostLeft),
        }
    }
}
