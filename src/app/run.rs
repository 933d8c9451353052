//! The main loop: wait, catch up on ticks, take input, carry out requests, and present if the picture changed.

use super::clock::Clock;
use super::outside::Outside;
use super::services::Services;
use super::{crash, print_error};
use crate::assets;
use crate::gfx::Point;
use crate::i18n::{Message, text};
use crate::platform::{self, Window};
use crate::store::WindowPlace;
use crate::ui::screens::alert::Alert;
use crate::ui::{Context, FileRequest, Input, Key, Reply, Request, SaveRequest, Transition, Ui};
use chrono::Local;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Instant, SystemTime};

pub const DEFAULT_SIZE: Point = (1280, 720);
/// What Rust itself exits with after a panic.
const CRASHED: u8 = 101;

/// Everything but the window. It is never borrowed while the window handles events, so that a forced exit in the
/// middle of those can still save the game.
struct App {
    ui: Ui,
    outside: Outside,
    /// The window's place at the start, and now.
    first_place: WindowPlace,
    place: WindowPlace,
}

/// Opens the window and runs until it is closed. `start` says where to go from the title, once the size is known.
pub fn run(
    mut ui: Ui,
    mut services: Services,
    size: Option<Point>,
    start: impl FnOnce(&mut Context) -> Transition,
) -> Result<ExitCode, Message> {
    let (home, left) = (services.home.clone(), services.saves.load(&mut |reply| ui.receive(reply)).place);
    let mut window =
        Window::open(&text!("window-title").to_text(ui.context().language()), &assets::icon(), left, size)?;
    ui.resize(window.size());
    ui.set_wall_clock(Local::now().naive_local());
    ui.go(start);
    window.present(|canvas| ui.draw(canvas));
    if !ui.context().debug {
        platform::leave_console();
    }

    // A size that was asked for is only for this once, unless the player changes it.
    let (place, outside) = (window.place(), Outside::start(services, window.waker()));
    let first_place = if size.is_some() { place } else { left };
    let app = Rc::new(RefCell::new(App { ui, outside, first_place, place }));
    let for_exit = Rc::downgrade(&app);
    window.before_forced_exit(move || {
        if let Some(Ok(mut app)) = for_exit.upgrade().as_deref().map(RefCell::try_borrow_mut) {
            app.close();
        }
    });
    let mut clock = Clock::new(Instant::now(), SystemTime::now());
    let (mut has_crashed, mut exit) = (false, ExitCode::SUCCESS);
    while window.is_open() && !app.borrow().outside.is_asked_to_quit {
        let _ = catch_unwind(AssertUnwindSafe(|| turn(&app, &mut window, &mut clock)));
        let Some(log) = crash::write_log(&home) else { continue };
        let recovery = catch_unwind(AssertUnwindSafe(|| app.borrow_mut().recover(&log)));
        // A second crash may be the first one again, for ever.
        if has_crashed || recovery.is_err() {
            let apology = recovery.unwrap_or_else(|_| text!("crashed-unsaved", log = log.display().to_string()));
            platform::show_alert(&apology.to_text(app.borrow().ui.context().language()));
            exit = ExitCode::from(CRASHED);
            break;
        }
        has_crashed = true;
    }
    drop(window);
    let _ = catch_unwind(AssertUnwindSafe(|| app.borrow_mut().close()));
    Ok(exit)
}

fn turn(app: &RefCell<App>, window: &mut Window, clock: &mut Clock) {
    let inputs = window.poll();
    let (size, place, dropped) = (window.size(), window.place(), window.take_dropped());
    let elapsed = clock.read(Instant::now(), SystemTime::now(), window.take_was_held());
    let (toggles_full_screen, caret) = {
        let app = &mut *app.borrow_mut();
        app.place = place;
        if place.full_screen != app.ui.context().is_full_screen {
            app.ui.receive(Reply::FullScreen(place.full_screen));
        }
        app.ui.resize(size);
        if elapsed.slept {
            app.ui.player_is_away();
        }
        app.ui.set_wall_clock(Local::now().naive_local());
        app.ui.advance(elapsed.ticks);
        inputs.into_iter().for_each(|input| app.input(input));
        if !dropped.is_empty() {
            app.outside.ask(Request::Files(FileRequest::Identify(dropped)));
        }
        app.outside.take_replies().into_iter().for_each(|reply| app.ui.receive(reply));
        app.outside.carry_out(&mut app.ui);
        (std::mem::take(&mut app.outside.toggles_full_screen), app.ui.caret())
    };
    if toggles_full_screen {
        window.toggle_full_screen();
    }
    window.set_caret(caret);
    window.present(|canvas| app.borrow_mut().ui.draw(canvas));
    let next_change = if app.borrow().outside.is_asked_to_quit { Some(0) } else { app.borrow().ui.next_change() };
    window.wait(clock.plan(next_change, Instant::now()));
}

impl App {
    fn input(&mut self, input: Input) {
        let is_drill = cfg!(debug_assertions)
            && input == Input::key(Key::Letter('X'))
            && std::env::var_os("LIANLIANKAN_CRASH_DRILL").is_some();
        assert!(!is_drill, "a crash drill");
        self.ui.input(input);
    }

    /// Closing the screens saves the game, or says goodbye to the room.
    fn close_screens(&mut self) {
        self.ui.go(|_| Transition::Home(None));
        self.outside.carry_out(&mut self.ui);
    }

    /// Returns when everything has been written.
    fn close(&mut self) {
        if self.place != self.first_place {
            self.outside.ask(Request::Saves(SaveRequest::RememberPlace(self.place)));
        }
        self.close_screens();
        self.outside.finish();
    }

    /// Saves the game and goes back to the title, where Continue offers it. Returns what the player was told.
    fn recover(&mut self, log: &Path) -> Message {
        self.close_screens();
        let log = log.display().to_string();
        let cause = if self.outside.is_game_saved() { text!("crashed", log) } else { text!("crashed-unsaved", log) };
        print_error(&cause.to_text(self.ui.context().language()));
        self.ui.go(|_| Transition::home_then(Alert { title: text!("crashed-title"), cause: cause.clone() }));
        cause
    }
}
