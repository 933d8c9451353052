//! The real interface with no window and no threads, for `screenshot` and for tests.

use super::services::{Service, Services};
use crate::assets::Effect;
use crate::game::Round;
use crate::game::Task;
use crate::gfx::{Canvas, Point};
use crate::i18n::text;
use crate::rules::{Cell, Pair};
use crate::session::{LiveRound, NetEvent, NetRequest};
use crate::ui::screens::editor::Editor;
use crate::ui::screens::lobby::race::RaceScreen;
use crate::ui::screens::puzzle::PuzzleScreen;
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::screens::review::ReviewScreen;
use crate::ui::screens::solo::SoloScreen;
use crate::ui::screens::title::lesson::Lesson;
use crate::ui::screens::trial::Trial;
use crate::ui::{
    ActionValue, BoardView, FileRequest, Input, Key, Layout, MouseButton, Reply, Request, SaveRequest, Ui,
};
use crate::versus::{Host, Output};

/// Carries out the interface's requests on the spot, and plays the part of a player.
pub struct Headless {
    pub ui: Ui,
    services: Services,
    /// What `--debug` would have printed.
    pub log: Vec<String>,
    pub sounds: Vec<(Effect, u8)>,
    pub has_quit: bool,
    pub clipboard: String,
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
        Headless {
            ui,
            services,
            log,
            sounds,
            has_quit: false,
            clipboard: String::new(),
            keeps_games,
            held_tasks: None,
            host: None,
            canvas,
        }
    }

    /// Carries out requests until there are no more.
    pub fn run_requests(&mut self) {
        loop {
            self.host.iter_mut().flat_map(Host::take_tasks).for_each(Task::run);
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
                    Request::Saves(
                        SaveRequest::SaveGame(..)
                        | SaveRequest::Note(_)
                        | SaveRequest::RememberLearned(_)
                        | SaveRequest::KeepDrawing(_),
                    ) if !self.keeps_games => {}
                    Request::Saves(SaveRequest::Finish(_, game)) if !self.keeps_games => {
                        services.saves.pretend_to_finish(&game, reply)
                    }
                    Request::Saves(request) => services.saves.handle(request, reply),
                    Request::SaveConfig(change) => services.config.handle(change, reply),
                    Request::Skins(request) => services.skins.handle(request, reply),
                    Request::Files(request) => services.files.handle(request, reply),
                    Request::Net(request) => self.network(request),
                    Request::Copy(text) => self.clipboard = text,
                    Request::Paste => reply(Reply::Pasted(self.clipboard.clone())),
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
                // The host's own player takes the first seat, before any command is carried out.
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

    pub fn act(&mut self, action: impl ActionValue) {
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
        if let Some(layout) = self.layout() {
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

    /// The board on show, if there is one.
    pub fn view(&self) -> Option<&BoardView> {
        let ui = &self.ui;
        let views = [
            ui.screen::<Trial>().map(|screen| &screen.view),
            ui.screen::<ReviewScreen>().map(|screen| &screen.view),
            ui.screen::<ReplayScreen>().map(|screen| &screen.view),
            ui.screen::<RaceScreen>().map(|screen| &screen.view),
            ui.screen::<Lesson>().map(|screen| &screen.view),
            ui.screen::<PuzzleScreen>().map(|screen| &screen.view),
            ui.screen::<SoloScreen>().map(|screen| &screen.view),
        ];
        views.into_iter().flatten().next()
    }

    pub fn layout(&self) -> Option<Layout> {
        let drawing = self.ui.screen::<Editor>().filter(|_| self.ui.screen::<Trial>().is_none());
        drawing.map(|editor| editor.view.layout()).or_else(|| self.view().map(BoardView::layout))
    }

    /// Reads the round that the player is playing, alone or in a race.
    fn read_live<T>(&self, read: impl FnOnce(&LiveRound) -> T) -> Option<T> {
        let (ui, race) = (&self.ui, self.ui.screen::<RaceScreen>().map(|screen| screen.client.borrow()));
        let rounds = [
            ui.screen::<Trial>().map(|screen| &screen.live),
            race.as_ref().and_then(|client| client.race.as_ref()).map(|race| &race.live),
            ui.screen::<Lesson>().map(|screen| &screen.live),
            ui.screen::<PuzzleScreen>().map(|screen| &screen.game.live),
            ui.screen::<SoloScreen>().map(|screen| &screen.game.live),
        ];
        rounds.into_iter().flatten().next().map(read)
    }

    /// A copy of the round on show.
    pub fn shown_round(&self) -> Option<Round> {
        let replayed = self.ui.screen::<ReplayScreen>().map(|screen| screen.playback.round().clone());
        replayed.filter(|_| self.ui.screen::<Trial>().is_none()).or_else(|| self.read_live(|live| live.round().clone()))
    }

    /// The pair that a hint would show, and whether it is known to lead to a win.
    pub fn suggestion(&self) -> Option<(Pair, bool)> {
        self.read_live(|live| live.solutions().suggestion(live.round()))?
    }

    /// The same picture, with nothing kept from the last.
    pub fn fresh_picture(&mut self) -> &Canvas {
        self.canvas = Canvas::default();
        self.picture()
    }

    pub fn picture(&mut self) -> &Canvas {
        self.ui.draw(&mut self.canvas);
        &self.canvas
    }
}
