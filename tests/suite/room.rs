//! The host and its guests as state machines, joined by wires that the tests can split, delay and cut.

use lianliankan::game::{Command, PRESETS, Recipe, Round, Task};
use lianliankan::solve::Random;
use lianliankan::versus::*;
use std::collections::VecDeque;

pub struct Player {
    pub guest: Guest,
    pub peer: Option<PeerId>,
    pub can_dial: bool,
    pub round: Option<Round>,
    pub salt: u32,
    pub heard: Vec<GuestEvent>,
    /// Bytes on their way to the host, and to the guest.
    pub wires: [VecDeque<u8>; 2],
}

pub struct Room {
    pub host: Host,
    pub players: Vec<Player>,
    pub peers: PeerId,
    pub closed: Vec<PeerId>,
    /// What was sent to peers that are none of the players.
    pub unread: Vec<(PeerId, Vec<u8>)>,
    /// The most bytes that pass along a wire in one tick.
    pub bandwidth: usize,
    pub random: Random,
    pub tasks: Vec<Task>,
    pub is_solver_slow: bool,
}

pub fn settings(recipe: Recipe) -> RaceSettings {
    RaceSettings { recipe, hints: Some(1), shuffles: Some(1), items: false, seed: Some(424_242), players: None }
}

impl Room {
    pub fn of(settings: RaceSettings, names: &[&str]) -> Room {
        let mut room = Room {
            host: Host::new(settings, 1),
            players: Vec::new(),
            peers: 0,
            closed: Vec::new(),
            unread: Vec::new(),
            bandwidth: 1 << 20,
            random: Random::new(1),
            tasks: Vec::new(),
            is_solver_slow: false,
        };
        names.iter().for_each(|name| room.join(name));
        room
    }

    /// With the countdown over.
    pub fn racing(settings: RaceSettings, names: &[&str]) -> Room {
        let mut room = Room::of(settings, names);
        room.start();
        room
    }

    pub fn easy() -> Room {
        Room::racing(settings(PRESETS[0].recipe(true)), &["A", "B"])
    }

    pub fn start(&mut self) {
        self.players.iter_mut().for_each(|player| player.guest.set_ready(true));
        self.run(COUNTDOWN_TICKS + 10);
    }

    pub fn knock(&mut self) -> PeerId {
        self.peers += 1;
        self.host.connect(self.peers);
        self.peers
    }

    pub fn join(&mut self, name: &str) {
        let (mut guest, peer) = (Guest::new(name, false), Some(self.knock()));
        guest.opened();
        self.players.push(Player {
            guest,
            peer,
            can_dial: true,
            round: None,
            salt: 0,
            heard: Vec::new(),
            wires: Default::default(),
        });
        self.run(3);
    }

    /// Neither end is told, as when a cable is pulled.
    pub fn cut(&mut self, index: usize) {
        let player = &mut self.players[index];
        (player.peer, player.can_dial, player.wires) = (None, false, Default::default());
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tasks.extend(self.host.take_tasks());
            if !self.is_solver_slow {
                self.tasks.drain(..).for_each(Task::run);
            }
            self.host.tick();
            for output in self.host.take_outputs() {
                match output {
                    Output::Send(peer, bytes) => match self.players.iter_mut().find(|player| player.peer == Some(peer))
                    {
                        Some(player) => player.wires[1].extend(bytes),
                        None => self.unread.push((peer, bytes)),
                    },
                    Output::Close(peer) => self.closed.push(peer),
                }
            }
            (0..self.players.len()).for_each(|index| self.run_player(index));
        }
    }

    pub fn run_player(&mut self, index: usize) {
        let player = &mut self.players[index];
        let [up, down] = player.wires.each_mut().map(|wire| {
            wire.drain(..wire.len().min(self.bandwidth / 4 + self.random.below(self.bandwidth))).collect::<Vec<u8>>()
        });
        player.peer.iter().for_each(|&peer| self.host.receive(peer, &up));
        player.guest.receive(&down);
        if player.wires[1].is_empty() && player.peer.take_if(|peer| self.closed.contains(peer)).is_some() {
            player.guest.closed();
        }
        player.guest.tick();
        for news in player.guest.take_events() {
            match &news {
                GuestEvent::Send(bytes) if player.peer.is_some() => player.wires[0].extend(bytes),
                GuestEvent::Redial if player.can_dial => {
                    self.peers += 1;
                    self.host.connect(self.peers);
                    (player.peer, player.wires) = (Some(self.peers), Default::default());
                    player.guest.opened();
                }
                GuestEvent::Deal(deal) => {
                    (player.round, player.salt) = (Some(Round::new(deal.board.0.clone(), deal.limits())), deal.salt)
                }
                _ => {}
            }
            player.heard.push(news);
        }
    }

    pub fn play(&mut self, index: usize, pairs: u32) {
        let Player { guest, round: Some(round), salt, .. } = &mut self.players[index] else { panic!("not racing") };
        let goal = round.board().pairs_left().saturating_sub(pairs);
        while round.board().pairs_left() > goal {
            let command =
                round.board().open_pairs().next().map_or_else(|| shuffle_command(*salt, round.board()), Command::Match);
            round.apply(command.clone()).unwrap();
            guest.played(&command, round.board().digest());
        }
    }

    pub fn standings(&self, index: usize) -> Vec<String> {
        let latest = self.players[index]
            .heard
            .iter()
            .rev()
            .find_map(|news| if let GuestEvent::Standings(standings) = news { Some(standings) } else { None });
        latest
            .iter()
            .flat_map(|standings| &standings.places)
            .map(|place| format!("{} {}", place.name, place.pairs))
            .collect()
    }

    pub fn faults(&self, index: usize) -> Vec<Fault> {
        self.players[index]
            .heard
            .iter()
            .filter_map(|news| if let GuestEvent::Fault { fault, .. } = news { Some(*fault) } else { None })
            .collect()
    }

    pub fn has_left(&self, index: usize, reason: LeaveReason) -> bool {
        self.players[index].heard.contains(&GuestEvent::Left(reason))
    }
}
