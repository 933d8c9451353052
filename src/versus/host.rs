//! The room: who has a seat, who is ready, and when a race starts and ends.

use super::connections::{Connections, Output, PeerId};
use super::race::{Controller, Race};
use super::wire::{
    Grid, JoinRefusal, LobbyState, NAME_LIMIT, Player, PlayerId, Standings, ToGuest, ToHost, VERSION, clean_name,
};
use super::{MOST_PLAYERS, REJOIN_TICKS, race_limits};
use crate::game::{Recipe, Round, Skill};
use crate::rules::Tile;
use crate::solve::{Budget, Random};

/// What is raced on.
#[derive(Clone, Debug)]
pub struct RaceSettings {
    pub recipe: Recipe,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    pub items: bool,
    /// For the first race. Otherwise the host draws one.
    pub seed: Option<u64>,
    /// The first race starts by itself when this many are in.
    pub players: Option<usize>,
}

/// What only the host's own player can do.
#[derive(Debug)]
pub enum HostCommand {
    SetRecipe(Recipe),
    SetItems(bool),
    AddComputer(Skill, String),
    AddGhost(Box<Round>, String),
    Remove(PlayerId),
}

struct Seat {
    id: PlayerId,
    name: String,
    /// Before a number was added to tell it from another.
    asked_name: String,
    token: u32,
    controller: Controller,
    ready: bool,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    /// Played by the host itself.
    BuiltIn,
    Connected(PeerId),
    /// With the ticks left to come back in.
    Away(u32),
}

pub struct Host {
    settings: RaceSettings,
    connections: Connections,
    seats: Vec<Seat>,
    race: Option<Race>,
    last_standings: Option<Standings>,
    last_lobby_sent: Option<LobbyState>,
    /// The source of ids and epochs.
    counter: u32,
    random: Random,
}

impl Host {
    /// The host's own player connects as this peer, without a socket.
    pub const OWN_PEER: PeerId = 0;

    pub fn new(settings: RaceSettings, entropy: u64) -> Host {
        let (connections, random) = (Connections::default(), Random::new(entropy));
        Host {
            settings,
            connections,
            seats: Vec::new(),
            race: None,
            last_standings: None,
            last_lobby_sent: None,
            counter: 0,
            random,
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.connections.outputs)
    }

    pub fn connect(&mut self, peer: PeerId) {
        self.connections.open(peer);
    }

    pub fn disconnect(&mut self, peer: PeerId) {
        self.connections.close(peer);
        self.update_room();
    }

    /// Tells everyone that the host is leaving.
    pub fn close(&mut self) {
        self.connections.broadcast(&ToGuest::Bye);
    }

    pub fn receive(&mut self, peer: PeerId, bytes: &[u8]) {
        for message in self.connections.read(peer, bytes) {
            let seat = self.seats.iter().position(|seat| seat.presence == Presence::Connected(peer));
            match (message, seat) {
                _ if !self.connections.is_open(peer) => break,
                (Some(ToHost::Hello { version, name, token }), None) => self.on_hello(peer, version, &name, token),
                (Some(ToHost::Ready(ready)), Some(seat)) => self.seats[seat].ready = ready && self.race.is_none(),
                (Some(ToHost::Play { epoch, act, digest }), Some(seat)) => {
                    let player = self.seats[seat].id;
                    if let Some(Err(fault)) = self.race.as_mut().map(|race| race.receive(player, epoch, act, digest)) {
                        self.connections.broadcast(&ToGuest::Fault { player, fault });
                        self.deal_to(seat);
                    }
                }
                (Some(ToHost::Ping), Some(_)) => {}
                (Some(ToHost::Bye), Some(seat)) => self.remove(seat),
                _ => self.connections.close(peer),
            }
            self.update_room();
        }
    }

    pub fn command(&mut self, command: HostCommand) {
        let has_room = self.seats.len() < MOST_PLAYERS && self.race.is_none();
        match command {
            HostCommand::SetRecipe(recipe) => self.settings.recipe = recipe,
            HostCommand::SetItems(items) => self.settings.items = items,
            HostCommand::AddComputer(skill, name) if has_room => {
                self.add_seat(&name, Controller::Computer(skill), Presence::BuiltIn);
            }
            HostCommand::AddGhost(round, name) if has_room => {
                self.add_seat(&name, Controller::Ghost(round), Presence::BuiltIn);
            }
            HostCommand::AddComputer(..) | HostCommand::AddGhost(..) => {}
            HostCommand::Remove(id) => {
                self.seats.iter().position(|seat| seat.id == id).into_iter().for_each(|seat| self.remove(seat))
            }
        }
        self.update_room();
    }

    pub fn tick(&mut self) {
        self.connections.tick(Some(Host::OWN_PEER));
        for seat in &mut self.seats {
            if let Presence::Away(left) = &mut seat.presence {
                *left -= 1;
            }
        }
        self.seats.retain(|seat| seat.presence != Presence::Away(0));
        self.race.iter_mut().for_each(Race::tick);
        self.update_room();
    }

    fn next_number(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }

    fn add_seat(&mut self, name: &str, controller: Controller, presence: Presence) -> usize {
        let plain = clean_name(name);
        let numbered =
            (2..).map(|number| format!("{}{number}", plain.chars().take(NAME_LIMIT - 1).collect::<String>()));
        let name = std::iter::once(plain.clone())
            .chain(numbered)
            .find(|name| self.seats.iter().all(|seat| seat.name != *name));
        let (id, token, ready) = (self.next_number(), self.random.bits() as u32, presence == Presence::BuiltIn);
        self.seats.push(Seat {
            id,
            name: name.unwrap_or(plain.clone()),
            asked_name: plain,
            token,
            controller,
            ready,
            presence,
        });
        self.seats.len() - 1
    }

    fn remove(&mut self, seat: usize) {
        if let Presence::Connected(peer) = self.seats.remove(seat).presence {
            self.refuse(peer, JoinRefusal::NoSeat);
        }
    }

    fn refuse(&mut self, peer: PeerId, refusal: JoinRefusal) {
        self.connections.send(peer, &ToGuest::Refused(refusal));
        self.connections.close(peer);
    }

    fn on_hello(&mut self, peer: PeerId, version: u32, name: &str, token: Option<u32>) {
        // A player whose program was restarted has lost their token, and is known by name.
        let is_theirs = |seat: &Seat| match (seat.presence, token) {
            (Presence::BuiltIn | Presence::Connected(Host::OWN_PEER), _) => false,
            (_, Some(token)) => seat.token == token,
            (presence, None) => {
                matches!(presence, Presence::Away(_)) && [&seat.name, &seat.asked_name].contains(&&clean_name(name))
            }
        };
        let (seat, is_back) = match self.seats.iter().position(is_theirs) {
            _ if version != VERSION => return self.refuse(peer, JoinRefusal::Version(VERSION)),
            Some(seat) => (seat, true),
            None if token.is_some() => return self.refuse(peer, JoinRefusal::NoSeat),
            None if self.seats.len() >= MOST_PLAYERS => return self.refuse(peer, JoinRefusal::Full),
            None if self.race.is_some() => return self.refuse(peer, JoinRefusal::Racing),
            None => (self.add_seat(name, Controller::Person, Presence::Away(1)), false),
        };
        if let Presence::Connected(stale) = std::mem::replace(&mut self.seats[seat].presence, Presence::Connected(peer))
        {
            self.connections.close(stale);
        }
        let id = self.seats[seat].id;
        self.connections.seat(peer);
        self.connections.send(peer, &ToGuest::Welcome { id, token: self.seats[seat].token });
        self.last_lobby_sent = None;
        self.race.iter_mut().for_each(Race::report_all);
        match (&self.race, &self.last_standings) {
            (Some(race), _) if token.is_some() => {
                race.resume(id).iter().for_each(|resume| self.connections.send(peer, resume))
            }
            (Some(_), _) => self.deal_to(seat),
            (None, Some(standings)) if is_back => self.connections.send(peer, &ToGuest::Standings(standings.clone())),
            (None, _) => {}
        }
    }

    fn deal_to(&mut self, seat: usize) {
        let epoch = self.next_number();
        let deal = self.race.as_mut().and_then(|race| race.deal_to(self.seats[seat].id, epoch));
        if let (Presence::Connected(peer), Some(deal)) = (self.seats[seat].presence, deal) {
            self.connections.send(peer, &deal);
        }
    }

    /// Whatever follows from the present state.
    fn update_room(&mut self) {
        // A seat is held for a player who drops out of a race, but not out of the lobby.
        let is_racing = self.race.is_some();
        self.seats.retain_mut(|seat| match seat.presence {
            Presence::Connected(peer) if !self.connections.is_open(peer) => {
                seat.presence = Presence::Away(REJOIN_TICKS);
                is_racing
            }
            _ => true,
        });
        if let Some(race) = &mut self.race {
            let standings = race.standings(|player| self.seats.iter().any(|seat| seat.id == player));
            standings.iter().for_each(|_| race.report());
            race.announcements.drain(..).for_each(|message| self.connections.broadcast(&message));
            if let Some(standings) = standings {
                self.connections.broadcast(&ToGuest::Standings(standings.clone()));
                (self.race, self.last_standings) = (None, Some(standings));
            }
        }
        self.send_lobby();
        let is_full = |players| self.seats.len() >= players;
        if self.race.is_none()
            && self.settings.players.map_or(is_full(2) && self.seats.iter().all(|seat| seat.ready), is_full)
        {
            self.start();
            self.send_lobby();
        }
    }

    fn send_lobby(&mut self) {
        let RaceSettings { recipe, items, .. } = &self.settings;
        let mut shape = recipe.shape.clone();
        recipe.shape.tiles().for_each(|(cell, tile)| shape.put(cell, Tile::BLANK, tile.layers));
        let player = |seat: &Seat| {
            let (connected, computer) =
                (!matches!(seat.presence, Presence::Away(_)), seat.presence == Presence::BuiltIn);
            Player { id: seat.id, name: seat.name.clone(), ready: seat.ready, connected, computer }
        };
        let kinds = if recipe.shape.is_dealt() { recipe.shape.kinds() as u8 } else { recipe.kinds };
        let lobby = LobbyState {
            players: self.seats.iter().map(player).collect(),
            shape: Grid(shape),
            kinds,
            time_limit: recipe.time_limit,
            items: *items,
        };
        if self.last_lobby_sent.as_ref() != Some(&lobby) {
            self.connections.broadcast(&ToGuest::Lobby(lobby.clone()));
            self.last_lobby_sent = Some(lobby);
        }
    }

    fn start(&mut self) {
        self.settings.players = None;
        self.seats.iter_mut().for_each(|seat| seat.ready = seat.presence == Presence::BuiltIn);
        // Far more than can be tried in a countdown, so that nobody can work the seed out from the board.
        let seed = self.settings.seed.take().unwrap_or_else(|| self.random.bits() >> 11);
        let RaceSettings { recipe, hints, shuffles, items, .. } = &self.settings;
        let board = if recipe.shape.is_dealt() {
            Ok(recipe.shape.clone())
        } else {
            recipe.deal(seed, &mut Budget::unlimited()).map(|deal| deal.board)
        };
        let Ok(board) = board else { return self.connections.broadcast(&ToGuest::NoDeal) };
        let limits = race_limits(recipe.time_limit, *hints, *shuffles);
        let players = self.seats.iter().map(|seat| (seat.id, seat.name.clone(), seat.controller.clone())).collect();
        self.race = Some(Race::new(&board, seed, limits, *items, players, &mut self.random));
        (0..self.seats.len()).for_each(|seat| self.deal_to(seat));
    }
}
