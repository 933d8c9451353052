//! The main loop: wait, catch up on ticks, take input, carry out requests, and present if the picture changed.

use super::clock::Clock;
use super::network::Network;
use super::services::{Services, Worker};
use super::{crash, print_error};
use crate::assets::{self, Sounds};
use crate::gfx::Point;
use crate::i18n::{Message, text};
use crate::platform::{self, Audio, Clipboard, Volumes, Window};
use crate::ui::screens::alert::Alert;
use crate::ui::{
    ConfigChange, Context, FileRequest, Input, Key, Reply, Request, SaveRequest, SkinRequest, Transition, Ui,
};
use chrono::Local;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Instant, SystemTime};

pub const DEFAULT_SIZE: Point = (1280, 720);
/// What Rust itself exits with after a panic.
const CRASHED: u8 = 101;

/// The largest 16:9 window on the interface's grid that leaves some of the desktop showing.
fn sensible_size((width, height): Point) -> Point {
    match ((width - 32) / 640).min((height - 64) / 360) {
        ..=1 => ((width - 40).clamp(1, 1280), (height * 13 / 15).min(width * 9 / 16).clamp(1, 720)),
        scale => {
            let scale = (scale * 3 / 4).max(2);
            (640 * scale, 360 * scale)
        }
    }
}

struct App {
    ui: Ui,
    window: Window,
    audio: Audio,
    saves: Worker<SaveRequest>,
    config: Worker<Box<ConfigChange>>,
    skins: Worker<SkinRequest>,
    files: Worker<FileRequest>,
    replies: Receiver<Reply>,
    clipboard: Clipboard,
    network: Network,
    clock: Clock,
    is_quitting: bool,
}

/// Opens the window and runs until it is closed. `start` is called once the size is known.
pub fn run(
    mut ui: Ui,
    mut services: Services,
    size: Option<Point>,
    start: impl FnOnce(&mut Context) -> Transition,
) -> Result<ExitCode, Message> {
    let (home, remembered) = (services.home.clone(), services.saves.load(&mut |reply| ui.receive(reply)).size);
    let choose_size = |room: Point| {
        let fits = |&(width, height): &Point| (320..=room.0).contains(&width) && (240..=room.1).contains(&height);
        size.or(remembered.filter(fits)).unwrap_or_else(|| sensible_size(room))
    };
    let language = ui.context().config.language();
    let mut window = Window::open(&text!("window-title").to_text(language), &assets::icon(), choose_size)?;
    let first_size = window.size();
    ui.resize(first_size);
    ui.set_wall_clock(Local::now().naive_local());
    ui.go(start);
    window.present(|canvas| ui.draw(canvas));

    let mut app = App::start(ui, window, services);
    let (mut has_crashed, mut exit) = (false, ExitCode::SUCCESS);
    while !app.is_quitting {
        let _ = catch_unwind(AssertUnwindSafe(|| app.turn()));
        let Some(log) = crash::write_log(&home) else { continue };
        let apology = text!("crashed", log = log.display().to_string());
        print_error(&apology.to_text(language));
        // A second crash may be the first one again, for ever.
        if std::mem::replace(&mut has_crashed, true)
            || catch_unwind(AssertUnwindSafe(|| app.recover(apology.clone()))).is_err()
        {
            platform::show_alert(&apology.to_text(language));
            (app.is_quitting, exit) = (true, ExitCode::from(CRASHED));
        }
    }
    let App { window, saves, config, .. } = app;
    if window.size() != first_size && window.size().0 > 0 && !window.is_full_screen() {
        saves.ask(SaveRequest::RememberSize(window.size()));
    }
    drop(window);
    // Only the threads that write are waited for.
    saves.finish();
    config.finish();
    Ok(exit)
}

impl App {
    /// Starts the threads. The first picture is already on show, so none of this delays it.
    fn start(ui: Ui, window: Window, services: Services) -> App {
        let ((sender, replies), waker) = (mpsc::channel(), window.waker());
        let reply = move |reply| {
            let _ = sender.send(reply);
            waker.wake();
        };
        let (waker, report, home) = (window.waker(), reply.clone(), services.home);
        let pasted = reply.clone();
        let load_sounds = move || {
            let mut problems = Vec::new();
            let sounds = Sounds::load(&home, &mut problems);
            report(Reply::Problems(problems));
            sounds
        };
        App {
            ui,
            window,
            audio: Audio::start(load_sounds),
            saves: Worker::start(services.saves, reply.clone()),
            config: Worker::start(services.config, reply.clone()),
            skins: Worker::start(services.skins, reply.clone()),
            files: Worker::start(services.files, reply),
            replies,
            clipboard: Clipboard::new(move |text| pasted(Reply::Pasted(text))),
            network: Network::new(move || waker.wake()),
            clock: Clock::new(Instant::now(), SystemTime::now()),
            is_quitting: false,
        }
    }

    fn turn(&mut self) {
        let (inputs, ui) = (self.window.poll(), &mut self.ui);
        ui.resize(self.window.size());
        let elapsed = self.clock.read(Instant::now(), SystemTime::now());
        if elapsed.slept {
            ui.player_is_away();
        }
        ui.set_wall_clock(Local::now().naive_local());
        ui.advance(elapsed.ticks);
        for input in inputs {
            let is_drill = cfg!(debug_assertions)
                && input == Input::key(Key::Letter('X'))
                && std::env::var_os("LIANLIANKAN_CRASH_DRILL").is_some();
            assert!(!is_drill, "a crash drill");
            ui.input(input);
        }
        self.replies.try_iter().for_each(|reply| ui.receive(reply));
        self.network.take_events().into_iter().for_each(|event| ui.receive(Reply::Net(event)));
        self.carry_out_requests();
        if self.is_quitting || !self.window.is_open() {
            // Closing the screens saves the game, or says goodbye to the room.
            self.ui.go(|_| Transition::Home(None));
            self.carry_out_requests();
            self.is_quitting = true;
        } else {
            self.window.allow_input_method(self.ui.page().caret.is_some());
            self.window.present(|canvas| self.ui.draw(canvas));
            self.window.wait(self.clock.plan(self.ui.next_change(), Instant::now()));
        }
    }

    fn carry_out_requests(&mut self) {
        let config = &self.ui.context().config;
        self.audio.set_volumes(if config.mute {
            Volumes::default()
        } else {
            Volumes { effects: config.effects, music: config.music }
        });
        for request in self.ui.take_requests() {
            match request {
                Request::Sound(effect, semitones) => self.audio.play(effect, semitones),
                Request::Job(task) if task.is_wanted() => {
                    let waker = self.window.waker();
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
                Request::ToggleFullScreen => self.window.toggle_full_screen(),
                Request::Quit => self.is_quitting = true,
            }
        }
    }

    /// Saves the game and goes back to the title screen, where Continue offers it.
    fn recover(&mut self, apology: Message) {
        self.ui.go(|_| Transition::home_then(Alert { title: text!("crashed-title"), cause: apology }));
        self.carry_out_requests();
    }
}

#[cfg(test)]
mod tests {
    use super::sensible_size;

    #[test]
    fn the_first_window_suits_the_screen() {
        assert_eq!(sensible_size((1920, 1080)), (1280, 720));
        assert_eq!(sensible_size((3840, 2160)), (1920, 1080));
        assert_eq!(sensible_size((1366, 768)), (1280, 665));
        assert_eq!(sensible_size((800, 600)), (760, 450));
    }
}
