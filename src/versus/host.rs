//! The room: who has a seat, who is ready, and when a race starts and ends.

use super::connections::{Connections, Output, PeerId};
use super::race::{Controller, ItemRules, Race};
use super::seat::{Presence, Seat};
use super::series::Series;
use super::wire::{
    Grid, JoinRefusal, LATEST_VERSION, LobbyState, NAME_LIMIT, RoomDetails, Standings, ToGuest, ToHost, VERSION,
    clean_name,
};
use super::{Announcement, HostCommand, MOST_PLAYERS, PING_TICKS, REJOIN_TICKS, RaceMap, RaceSettings, race_limits};
use crate::game::{Answer, Job, JobHandle, PEOPLES_FACES, Task};
use crate::rules::{Board, digest};
use crate::solve::Random;

/// A living guest is never silent for this long, because it pings.
const MISSED_PING_TICKS: u32 = PING_TICKS * 5 / 4;

/// A greeting, with no token, in the name of a player who still seems to be connected.
struct Claim {
    greeting: Greeting,
    waited: u32,
}

/// Who is asking for a seat.
struct Greeting {
    peer: PeerId,
    name: String,
    speaks: u32,
    face: Option<u8>,
}

pub struct Host {
    /// Its recipe is that of the next race.
    settings: RaceSettings,
    /// The maps to draw from. The one in use comes first.
    maps: Vec<RaceMap>,
    series: Series,
    /// Tells this room from others on the network.
    room: u32,
    connections: Connections,
    seats: Vec<Seat>,
    claims: Vec<Claim>,
    /// The seed and the search for the next race's board, while everyone is ready for it.
    dealing: Option<(u64, JobHandle)>,
    tasks: Vec<Task>,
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
            maps: Vec::new(),
            series: Series::new(1),
            // It is broadcast, so it takes too few bits to give the seeds and tokens away.
            room: digest((entropy as u16).to_le_bytes()),
            connections,
            seats: Vec::new(),
            claims: Vec::new(),
            dealing: None,
            tasks: Vec::new(),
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

    /// Deals and shuffles, to be run on other threads. Their answers are taken in at the next tick.
    pub fn take_tasks(&mut self) -> Vec<Task> {
        self.race.iter_mut().for_each(|race| self.tasks.append(&mut race.tasks));
        std::mem::take(&mut self.tasks)
    }

    pub fn connect(&mut self, peer: PeerId) {
        self.connections.open(peer);
    }

    pub fn disconnect(&mut self, peer: PeerId) {
        self.connections.close(peer);
        self.update_room();
    }

    /// What to tell the local network, while the lobby is open.
    pub fn announcement(&self, port: u16) -> Option<Announcement> {
        let own = self.seats.first().filter(|_| self.race.is_none())?;
        let (name, face, players) = (own.name.clone(), own.face.unwrap_or(0), self.seats.len());
        Some(Announcement { lianliankan: LATEST_VERSION, room: self.room, port, name, face, players })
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
                (Some(ToHost::Ping | ToHost::Ready(_)), None)
                    if self.claims.iter().any(|claim| claim.greeting.peer == peer) => {}
                (Some(ToHost::Hello { version, name, token, speaks, face }), None) => {
                    let (speaks, face) = (speaks.unwrap_or(VERSION), face.filter(|&face| face < PEOPLES_FACES));
                    self.on_hello(Greeting { peer, name: clean_name(&name), speaks, face }, version, token)
                }
                (Some(ToHost::Ready(ready)), Some(seat)) => self.seats[seat].ready = ready && self.race.is_none(),
                (Some(ToHost::Play { epoch, act, digest }), Some(seat)) => {
                    let player = self.seats[seat].id;
                    self.race.iter_mut().for_each(|race| race.receive(player, epoch, act, digest));
                }
                (Some(ToHost::Face(face)), Some(seat)) => self.seats[seat].face = Some(face % PEOPLES_FACES),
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
            HostCommand::SetMaps(maps) => {
                self.maps = maps;
                self.random.shuffle(&mut self.maps);
                self.draw_map();
            }
            HostCommand::SetBestOf(best_of) => self.series = Series::new(best_of),
            HostCommand::SetItems(items) => self.settings.items = items,
            HostCommand::AddComputer { character, name, skill, slowness } if has_room => {
                let seat = self.add_seat(&name, Controller::Computer(skill, slowness), Presence::BuiltIn);
                self.seats[seat].face = Some(character.face());
            }
            HostCommand::AddGhost(round, name) if has_room => {
                self.add_seat(&name, Controller::Ghost(round), Presence::BuiltIn);
            }
            HostCommand::AddComputer { .. } | HostCommand::AddGhost(..) => {}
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
        for Claim { greeting, waited } in std::mem::take(&mut self.claims) {
            if self.connections.is_open(greeting.peer) {
                self.seat_by_name(greeting, waited + 1);
            }
        }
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
            earlier_holders: Vec::new(),
            controller,
            face: None,
            speaks: LATEST_VERSION,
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

    /// The earliest protocol that can carry what the room is set to.
    fn needed_version(&self) -> u32 {
        let needs_more =
            self.settings.recipe.shape.has_specials() || self.race.as_ref().is_some_and(Race::has_inventories);
        if needs_more { LATEST_VERSION } else { VERSION }
    }

    fn has_older_player(&self) -> bool {
        self.seats.iter().any(|seat| seat.speaks < LATEST_VERSION)
    }

    /// Goes on to the next of the maps that everyone's program can play.
    fn draw_map(&mut self) {
        for _ in 0..self.maps.len() {
            self.maps.rotate_left(1);
            if !self.maps[0].recipe.shape.has_specials() || !self.has_older_player() {
                return (self.settings.recipe, self.dealing) = (self.maps[0].recipe.clone(), None);
            }
        }
    }

    fn on_hello(&mut self, greeting: Greeting, version: u32, token: Option<u32>) {
        let peer = greeting.peer;
        match token {
            _ if version != VERSION => self.refuse(peer, JoinRefusal::Version(VERSION)),
            _ if self.claims.iter().any(|claim| claim.greeting.peer == peer) => self.connections.close(peer),
            Some(_) if greeting.speaks < self.needed_version() => self.turn_away(greeting),
            Some(token) => self.seat_by_token(&greeting, token),
            None => self.seat_by_name(greeting, 0),
        }
    }

    /// Both sides are told why.
    fn turn_away(&mut self, greeting: Greeting) {
        self.refuse(greeting.peer, JoinRefusal::Version(self.needed_version()));
        self.connections.broadcast(&ToGuest::TurnedAway(greeting.name));
    }

    fn seat_by_token(&mut self, greeting: &Greeting, token: u32) {
        let peer = greeting.peer;
        let is_theirs = |seat: &Seat| {
            seat.accepts(token) && ![Presence::BuiltIn, Presence::Connected(Host::OWN_PEER)].contains(&seat.presence)
        };
        let Some(seat) = self.seats.iter().position(is_theirs) else { return self.refuse(peer, JoinRefusal::NoSeat) };
        let (id, bookmark) = (self.seats[seat].id, self.seats[seat].hand_back(token));
        if let (Some(race), Some(bookmark)) = (&mut self.race, bookmark) {
            race.go_back(id, bookmark);
        }
        self.welcome(greeting, seat);
        match &self.race {
            Some(race) => race.resume(id).iter().for_each(|resume| self.connections.send(peer, resume)),
            None => self.send_last_standings(peer),
        }
    }

    /// A player whose program was restarted has lost their token, and is known by name. If their old connection has
    /// not closed, the greeting waits until that connection has either spoken or missed a ping.
    fn seat_by_name(&mut self, greeting: Greeting, waited: u32) {
        let (peer, name) = (greeting.peer, greeting.name.as_str());
        let silence = |seat: &Seat| match seat.presence {
            _ if !seat.is_named(name) => None,
            Presence::Away(_) => Some(u32::MAX),
            Presence::Connected(old) if old != Host::OWN_PEER && self.race.is_some() => {
                Some(self.connections.silence(old))
            }
            Presence::Connected(_) | Presence::BuiltIn => None,
        };
        let quietest = self.seats.iter().enumerate().filter_map(|(index, seat)| Some((silence(seat)?, index))).max();
        match quietest {
            // Someone who comes too late for a race may still be let in after it.
            None if self.race.is_some() && self.seats.len() < MOST_PLAYERS => self.refuse(peer, JoinRefusal::Racing),
            _ if greeting.speaks < self.needed_version() => self.turn_away(greeting),
            Some((MISSED_PING_TICKS.., seat)) => {
                let bookmark = self.race.as_ref().and_then(|race| race.bookmark(self.seats[seat].id));
                self.seats[seat].pass_on(self.random.bits() as u32, bookmark);
                self.welcome(&greeting, seat);
                if self.race.is_some() { self.deal_to(seat) } else { self.send_last_standings(peer) }
            }
            Some((silence, _)) if silence >= waited => self.claims.push(Claim { greeting, waited }),
            _ if self.seats.len() >= MOST_PLAYERS => self.refuse(peer, JoinRefusal::Full),
            _ if self.race.is_some() => self.refuse(peer, JoinRefusal::Racing),
            _ => {
                let unused = (0..PEOPLES_FACES).find(|&face| self.seats.iter().all(|seat| seat.face != Some(face)));
                let seat = self.add_seat(name, Controller::Person, Presence::Away(1));
                self.seats[seat].face = greeting.face.or(unused);
                self.welcome(&greeting, seat);
            }
        }
    }

    fn welcome(&mut self, &Greeting { peer, speaks, .. }: &Greeting, seat: usize) {
        // Whoever is put out may dial again, and their token then decides.
        if let Presence::Connected(old) = std::mem::replace(&mut self.seats[seat].presence, Presence::Connected(peer)) {
            self.connections.close(old);
        }
        self.seats[seat].speaks = speaks;
        self.connections.seat(peer, speaks);
        self.connections.send(peer, &ToGuest::Welcome { id: self.seats[seat].id, token: self.seats[seat].token });
        self.last_lobby_sent = None;
        self.race.iter_mut().for_each(Race::report_all);
    }

    fn send_last_standings(&mut self, peer: PeerId) {
        if let Some(standings) = &self.last_standings {
            self.connections.send(peer, &ToGuest::Standings(standings.clone()));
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
        for (player, fault) in self.race.as_mut().map(|race| std::mem::take(&mut race.faults)).unwrap_or_default() {
            self.connections.broadcast(&ToGuest::Fault { player, fault });
            self.seats.iter().position(|seat| seat.id == player).into_iter().for_each(|seat| self.deal_to(seat));
        }
        if let Some(race) = &mut self.race {
            let standings = race.standings(|player| self.seats.iter().any(|seat| seat.id == player));
            standings.iter().for_each(|_| race.report());
            race.announcements.drain(..).for_each(|message| self.connections.broadcast(&message));
            if let Some(standings) = standings {
                if let Some(winner) = standings.places.first().filter(|winner| winner.pairs > 0) {
                    self.series.add_win(&winner.name);
                }
                self.race = None;
                self.draw_map();
                // The lobby has the wins, which the standings are shown with.
                self.send_lobby();
                self.connections.broadcast(&ToGuest::Standings(standings.clone()));
                self.last_standings = Some(standings);
            }
        }
        self.send_lobby();
        let is_full = |players| self.seats.len() >= players;
        if self.race.is_none()
            && self.settings.players.map_or(is_full(2) && self.seats.iter().all(|seat| seat.ready), is_full)
        {
            self.deal();
            self.send_lobby();
        } else {
            self.dealing = None;
        }
    }

    fn send_lobby(&mut self) {
        let RaceSettings { recipe, items, .. } = &self.settings;
        let kinds = if recipe.shape.is_dealt() { recipe.shape.kinds() as u8 } else { recipe.kinds };
        let lobby = LobbyState {
            players: self.seats.iter().map(|seat| seat.to_player(self.series.wins_of(&seat.name))).collect(),
            shape: Grid(recipe.shape.undealt()),
            kinds,
            time_limit: recipe.time_limit,
            items: *items,
            details: Some(RoomDetails {
                map: self.maps.first().filter(|map| map.recipe == *recipe).and_then(|map| map.name.clone()),
                is_random: self.maps.len() > 1,
                best_of: self.series.best_of,
            }),
        };
        if self.last_lobby_sent.as_ref() != Some(&lobby) {
            self.connections.broadcast(&ToGuest::Lobby(lobby.clone()));
            self.last_lobby_sent = Some(lobby);
        }
    }

    /// Starts the race as soon as its board has been found.
    fn deal(&mut self) {
        // Far more than can be tried in a countdown, so that nobody can work the seed out from the board.
        let mut new_seed = || self.settings.seed.unwrap_or_else(|| self.random.bits() >> 11);
        match &self.dealing {
            None if self.settings.recipe.shape.is_dealt() => {
                let seed = new_seed();
                self.start(seed, Some(self.settings.recipe.shape.clone()));
            }
            None => {
                let seed = new_seed();
                let (task, handle) = Task::new(Job::Deal { recipe: self.settings.recipe.clone(), seed });
                self.tasks.push(task);
                self.dealing = Some((seed, handle));
            }
            Some((seed, handle)) => match handle.answer() {
                Some(Answer::Dealt(Ok(deal))) => self.start(*seed, Some(deal.board.clone())),
                Some(_) => self.start(*seed, None),
                None => {}
            },
        }
    }

    fn start(&mut self, seed: u64, board: Option<Board>) {
        (self.settings.players, self.settings.seed, self.dealing) = (None, None, None);
        for seat in &mut self.seats {
            seat.ready = seat.presence == Presence::BuiltIn;
            seat.earlier_holders.clear();
        }
        let Some(board) = board else { return self.connections.broadcast(&ToGuest::NoDeal) };
        let RaceSettings { recipe, hints, shuffles, items, .. } = &self.settings;
        let limits = race_limits(recipe.time_limit, *hints, *shuffles);
        let players = self.seats.iter().map(|seat| (seat.id, seat.name.clone(), seat.controller.clone())).collect();
        let items = match (items, self.has_older_player()) {
            (false, _) => ItemRules::Off,
            (true, true) => ItemRules::FireAtOnce,
            (true, false) => ItemRules::Held,
        };
        self.series.begin_race();
        self.race = Some(Race::new(&board, seed, limits, items, players, &mut self.random));
        (0..self.seats.len()).for_each(|seat| self.deal_to(seat));
    }
}
