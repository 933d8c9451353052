//! The real interface with no window and no threads, for `screenshot` and for tests.

use super::services::{Service, Services};
use crate::assets::Effect;
use crate::gfx::{Canvas, Point};
use crate::i18n::text;
use crate::rules::{Cell, Pair};
use crate::session::{NetEvent, NetRequest, Task};
use crate::ui::{Action, FileRequest, Input, Key, MouseButton, Reply, Request, SaveRequest, Ui};
use crate::versus::{Host, Output};

pub struct Headless {
    pub ui: Ui,
    services: Services,
    /// What `--debug` would have printed.
    pub log: Vec<String>,
    pub sounds: Vec<(Effect, u8)>,
    pub has_quit: bool,
    /// Whether saves and records are written. A screenshot leaves no trace.
    pub keeps_games: bool,
    /// While set, tasks wait here, as they would for a slow solver.
    pub held_tasks: Option<Vec<Task>>,
    /// With no sockets, a room holds only this player and the computer.
    host: Option<Host>,
    canvas: Canvas,
}

impl Headless {
    pub fn new(mut ui: Ui, mut services: Services, keeps_games: bool) -> Headless {
        services.saves.load(&mut |reply| ui.receive(reply));
        let (log, sounds, canvas) = Default::default();
        Headless { ui, services, log, sounds, has_quit: false, keeps_games, held_tasks: None, host: None, canvas }
    }

    /// Carries out requests until there are no more.
    pub fn run_requests(&mut self) {
        loop {
            for output in self.host.iter_mut().flat_map(Host::take_outputs) {
                if let Output::Send(_, bytes) = output {
                    self.ui.receive(Reply::Net(NetEvent::Received(bytes)));
                }
            }
            self.ui.advance(0);
            let requests = self.ui.take_requests();
            if requests.is_empty() {
                return;
            }
            for request in requests {
                let (services, reply) = (&mut self.services, &mut |reply| self.ui.receive(reply));
                match request {
                    Request::Sound(effect, semitones) => self.sounds.push((effect, semitones)),
                    Request::Job(task) => match &mut self.held_tasks {
                        Some(held) => held.push(task),
                        None => task.run(),
                    },
                    Request::Log(line) => self.log.push(line),
                    Request::Files(FileRequest::OpenFolder) => {}
                    Request::Saves(SaveRequest::SaveGame(..)) if !self.keeps_games => {}
                    Request::Saves(SaveRequest::Finish(_, game)) if !self.keeps_games => {
                        services.saves.pretend_to_finish(&game, reply)
                    }
                    Request::Saves(request) => services.saves.handle(request, reply),
                    Request::SaveConfig(change) => services.config.handle(change, reply),
                    Request::Skins(request) => services.skins.handle(request, reply),
                    Request::Files(request) => services.files.handle(request, reply),
                    Request::Net(request) => self.network(request),
                    Request::ToggleFullScreen => {}
                    Request::Quit => self.has_quit = true,
                }
            }
        }
    }

    fn network(&mut self, request: NetRequest) {
        match (request, &mut self.host) {
            (NetRequest::Host { settings, entropy, .. }, _) => {
                self.host.insert(Host::new(*settings, entropy)).connect(Host::OWN_PEER);
                self.ui.receive(Reply::Net(NetEvent::Opened));
                // The host's own player takes the first seat, before any order is carried out.
                self.run_requests();
            }
            (NetRequest::Join(address), _) => {
                self.ui.receive(Reply::Net(NetEvent::Failed(text!("no-answer", address))))
            }
            (NetRequest::Send(bytes), Some(host)) => host.receive(Host::OWN_PEER, &bytes),
            (NetRequest::Command(command), Some(host)) => host.command(command),
            (NetRequest::Leave, _) => self.host = None,
            _ => {}
        }
    }

    /// One look for edits, as the services take a few times a second in a window.
    pub fn poll_services(&mut self) {
        let (services, reply) = (&mut self.services, &mut |reply| self.ui.receive(reply));
        services.config.poll(reply);
        services.skins.poll(reply);
        services.saves.poll(reply);
        self.run_requests();
    }

    pub fn input(&mut self, input: Input) {
        self.ui.input(input);
        self.run_requests();
    }

    pub fn act(&mut self, action: Action) {
        self.ui.act(action);
        self.run_requests();
    }

    pub fn press(&mut self, key: Key) {
        self.input(Input::key(key));
    }

    pub fn click_at(&mut self, at: Point) {
        self.input(Input::Press { button: MouseButton::Left, at, ctrl: false });
        self.input(Input::Release { button: MouseButton::Left, at });
    }

    pub fn click(&mut self, cell: Cell) {
        if let Some(layout) = self.ui.layout() {
            self.click_at(layout.cell_area(cell).centre());
        }
    }

    pub fn play(&mut self, pair: Pair) {
        pair.cells().into_iter().for_each(|cell| self.click(cell));
    }

    /// Lets time pass as the real loop does, waking only when the interface says that something changes.
    pub fn wait(&mut self, mut ticks: u64) {
        while ticks > 0 {
            let step = self.ui.next_change().map_or(ticks, |next| next.clamp(1, ticks));
            self.host.iter_mut().for_each(|host| (0..step).for_each(|_| host.tick()));
            self.ui.advance(step);
            self.run_requests();
            ticks -= step;
        }
    }

    pub fn picture(&mut self) -> &Canvas {
        self.ui.draw(&mut self.canvas);
        &self.canvas
    }
}
