//! The main loop: wait, catch up on ticks, take input, carry out requests, and present if the picture changed.

use super::clock::Clock;
use super::network::Network;
use super::{Keeper, print_error};
use crate::assets::{self, Phrase, Sounds};
use crate::gfx::Point;
use crate::platform::{Audio, Volumes, Waker, Window};
use crate::store::Message;
use crate::ui::{Action, FileRequest, Reply, Request, Ui};
use chrono::Local;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

pub const DEFAULT_SIZE: Point = (1280, 720);
const WATCH_INTERVAL: Duration = Duration::from_millis(400);

/// What the file thread sends back.
enum News {
    Reply(Reply),
    Sounds(Box<Sounds>),
}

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

/// Opens the window and runs until it is closed. `start` is called once the size is known.
pub fn run(mut ui: Ui, mut keeper: Keeper, size: Option<Point>, start: impl FnOnce(&mut Ui)) -> Result<(), String> {
    let remembered = keeper.open_vault().size;
    let choose_size = |room: Point| {
        let fits = |&(width, height): &Point| (320..=room.0).contains(&width) && (240..=room.1).contains(&height);
        size.or(remembered.filter(fits)).unwrap_or_else(|| sensible_size(room))
    };
    let title = Message::from(Phrase::WindowTitle);
    let mut window = Window::open(title.get(ui.config().language()), &assets::icon(), choose_size)?;
    let first_size = window.size();
    ui.resize(first_size);
    ui.set_wall_clock(Local::now().naive_local());
    keeper.take_replies().into_iter().for_each(|reply| ui.receive(reply));
    start(&mut ui);
    window.present(|canvas| ui.draw(canvas));

    let mut audio = Audio::start();
    let ((file_requests, inbox), (outbox, news), waker) = (mpsc::channel(), mpsc::channel(), window.waker());
    let files = thread::spawn(move || serve_files(keeper, &inbox, &outbox, &waker));
    let mut clock = Clock::new(Instant::now(), SystemTime::now());
    let mut network = Network::new({
        let waker = window.waker();
        move || waker.wake()
    });
    let mut quit = false;
    while !quit {
        let inputs = window.poll();
        ui.resize(window.size());
        let elapsed = clock.read(Instant::now(), SystemTime::now());
        if elapsed.slept {
            ui.pause();
        }
        ui.set_wall_clock(Local::now().naive_local());
        ui.advance(elapsed.ticks);
        inputs.into_iter().for_each(|input| ui.input(input));
        for item in news.try_iter() {
            match item {
                News::Reply(reply) => ui.receive(reply),
                News::Sounds(sounds) => audio.use_sounds(sounds),
            }
        }

        network.take_events().into_iter().for_each(|event| ui.receive(Reply::Net(event)));

        quit = !window.is_open();
        if quit {
            // Saves the game, or says goodbye to the room.
            ui.act(Action::MainMenu);
        }
        let config = ui.config();
        audio.set_volumes(if config.mute {
            Volumes::default()
        } else {
            Volumes { effects: config.effects, music: config.music }
        });
        for request in ui.take_requests() {
            match request {
                Request::Sound(effect, semitones) => audio.play(effect, semitones),
                Request::Think(task) if task.is_wanted() => {
                    let waker = window.waker();
                    thread::spawn(move || {
                        task.run();
                        waker.wake();
                    });
                }
                Request::Think(_) => {}
                Request::Log(line) => print_error(&line),
                Request::Files(request) => drop(file_requests.send(request)),
                Request::Net(request) => network.handle(request),
                Request::ToggleFullScreen => window.toggle_full_screen(),
                Request::Quit => quit = true,
            }
        }
        if !quit {
            window.allow_input_method(ui.is_typing());
            window.present(|canvas| ui.draw(canvas));
            window.wait(clock.plan(ui.next_change(), Instant::now()));
        }
    }
    if window.size() != first_size && window.size().0 > 0 && !window.is_full_screen() {
        let _ = file_requests.send(FileRequest::RememberSize(window.size()));
    }
    // Whatever is still to be written is finished first.
    drop((window, file_requests));
    let _ = files.join();
    Ok(())
}

fn serve_files(mut keeper: Keeper, inbox: &mpsc::Receiver<FileRequest>, outbox: &mpsc::Sender<News>, waker: &Waker) {
    let send = |news: News| {
        let _ = outbox.send(news);
        waker.wake();
    };
    let mut problems = Vec::new();
    send(News::Sounds(Box::new(Sounds::load(keeper.home(), &mut problems))));
    send(News::Reply(Reply::Problems(problems)));
    let mut next_look = Instant::now() + WATCH_INTERVAL;
    loop {
        match inbox.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
            Ok(request) => keeper.handle(request),
            Err(RecvTimeoutError::Timeout) => {
                keeper.look_for_edits();
                next_look = Instant::now() + WATCH_INTERVAL;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        keeper.take_replies().into_iter().for_each(|reply| send(News::Reply(reply)));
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
