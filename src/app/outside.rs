//! The world outside the interface: it carries out requests, and collects the replies.

use super::network::Network;
use super::print_error;
use super::services::{Services, Worker};
use crate::assets::Sounds;
use crate::platform::{Audio, Clipboard, Volumes, Waker};
use crate::ui::{ConfigChange, FileRequest, Reply, Request, SaveRequest, SkinRequest, Ui};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A save that takes longer than this is reported as not made.
const LONGEST_SAVE: Duration = Duration::from_secs(5);

/// The program's threads, and the requests that only the loop itself can carry out.
pub struct Outside {
    audio: Audio,
    saves: Worker<SaveRequest>,
    config: Worker<Box<ConfigChange>>,
    skins: Worker<SkinRequest>,
    files: Worker<FileRequest>,
    clipboard: Clipboard,
    network: Network,
    replies: Receiver<Reply>,
    waker: Waker,
    pub toggles_full_screen: bool,
    pub is_asked_to_quit: bool,
}

impl Outside {
    /// Starts the threads. The first picture is already on show, so none of this delays it.
    pub fn start(services: Services, waker: Waker) -> Outside {
        let ((sender, replies), for_replies, for_network) = (mpsc::channel(), waker.clone(), waker.clone());
        let reply = move |reply| {
            let _ = sender.send(reply);
            for_replies.wake();
        };
        let (report, pasted, home) = (reply.clone(), reply.clone(), services.home);
        let load_sounds = move || {
            let mut problems = Vec::new();
            let sounds = Sounds::load(&home, &mut problems);
            report(Reply::Problems(problems));
            sounds
        };
        Outside {
            audio: Audio::start(load_sounds),
            saves: Worker::start(services.saves, reply.clone()),
            config: Worker::start(services.config, reply.clone()),
            skins: Worker::start(services.skins, reply.clone()),
            files: Worker::start(services.files, reply),
            clipboard: Clipboard::new(move |text| pasted(Reply::Pasted(text))),
            network: Network::new(move || for_network.wake()),
            replies,
            waker,
            toggles_full_screen: false,
            is_asked_to_quit: false,
        }
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        self.replies.try_iter().chain(self.network.take_events().into_iter().map(Reply::Net)).collect()
    }

    /// Takes the interface's requests. None of them is waited for.
    pub fn carry_out(&mut self, ui: &mut Ui) {
        self.audio.set_music(ui.music());
        let config = &ui.context().config;
        self.audio.set_volumes(if config.mute {
            Volumes::default()
        } else {
            Volumes { effects: config.effects, music: config.music }
        });
        ui.take_requests().into_iter().for_each(|request| self.ask(request));
    }

    pub fn ask(&mut self, request: Request) {
        match request {
            Request::Sound(effect, semitones) => self.audio.play(effect, semitones),
            Request::Job(task) if task.is_wanted() => {
                let waker = self.waker.clone();
                thread::spawn(move || {
                    // The hook has noted a panic, and the loop must wake to see it.
                    let _ = catch_unwind(AssertUnwindSafe(|| task.run()));
                    waker.wake();
                });
            }
            Request::Job(_) => {}
            Request::Log(line) => print_error(&line),
            Request::Saves(request) => self.saves.ask(request),
            Request::SaveConfig(change) => self.config.ask(change),
            Request::Skins(request) => self.skins.ask(request),
            Request::Files(request) => self.files.ask(request),
            Request::Net(request) => self.network.handle(request),
            Request::Copy(text) => self.clipboard.copy(text),
            Request::Paste => self.clipboard.paste(),
            Request::ToggleFullScreen => self.toggles_full_screen ^= true,
            Request::Quit => self.is_asked_to_quit = true,
        }
    }

    /// Waits for the saves so far, and returns whether they were made.
    pub fn is_game_saved(&self) -> bool {
        let (sender, answer) = mpsc::channel();
        self.saves.ask(SaveRequest::ConfirmSaved(sender));
        answer.recv_timeout(LONGEST_SAVE).unwrap_or(false)
    }

    /// Waits for the threads that write, and for no others.
    pub fn finish(&mut self) {
        self.saves.finish();
        self.config.finish();
    }
}
