//! The minifb window, with an event queue that loses nothing and a wait that uses no processor.

use super::system::{Desktop, Events};
use super::{Waker, placement};
use crate::gfx::{Canvas, Image, Point, Rect};
use crate::i18n::Message;
use crate::store::WindowPlace;
use crate::ui::Input;
use minifb::{ScaleMode, WindowOptions};
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

pub(super) type Queue = Rc<RefCell<Vec<Input>>>;

thread_local!(static BEFORE_FORCED_EXIT: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) });

/// The system is about to end the program without letting the loop turn again.
#[cfg(any(target_os = "linux", windows))]
pub(super) fn forced_exit() {
    if let Some(save) = BEFORE_FORCED_EXIT.take() {
        // The system's own code is on the stack, and a panic must not unwind into it.
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(save));
    }
}

/// Fields drop in order: the events before the window that they hook, and the window before the pixels, which on
/// Windows it keeps a pointer to.
pub struct Window {
    events: Events,
    inner: minifb::Window,
    canvas: Canvas,
    queue: Queue,
    polled_size: Point,
}

impl Window {
    /// Opens where the window was left, as far as that still fits. A `size` that was asked for overrules that.
    /// No other thread may have been started yet.
    pub fn open(title: &str, icon: &Image, left: WindowPlace, size: Option<Point>) -> Result<Window, Message> {
        let desktop = Desktop::connect()?;
        let place = match size {
            Some(size) => WindowPlace { size: Some(placement::at_least_the_minimum(size)), ..WindowPlace::default() },
            None => placement::fit(left, &desktop.monitors()),
        };
        let (width, height) = place.size.unwrap_or_default();
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut inner = minifb::Window::new(title, width as usize, height as usize, options)
            .map_err(|error| format!("{error:?}"))?;
        inner.set_target_fps(0);
        let queue = Queue::default();
        let events = Events::attach(desktop, &mut inner, queue.clone(), icon, place)?;
        Ok(Window { events, inner, canvas: Canvas::default(), queue, polled_size: (width, height) })
    }

    /// `save` is called if the player logs off, or the display goes away, in the middle of handling events.
    pub fn before_forced_exit(&self, save: impl FnOnce() + 'static) {
        BEFORE_FORCED_EXIT.set(Some(Box::new(save)));
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open() && !self.events.is_asked_to_close()
    }

    pub fn size(&self) -> Point {
        self.events.size(&self.inner)
    }

    /// Where and how the window is now. The position and size are those that it has when it is not maximised.
    pub fn place(&mut self) -> WindowPlace {
        self.events.place(&self.inner)
    }

    pub fn waker(&self) -> Waker {
        self.events.waker()
    }

    /// Everything that the player has done since last time, in order.
    pub fn poll(&mut self) -> Vec<Input> {
        self.inner.update();
        self.events.collect(&mut self.inner);
        self.polled_size = self.size();
        self.queue.take()
    }

    /// Whether the player has stopped the loop since last time, by holding the title bar or the system menu.
    pub fn take_was_held(&mut self) -> bool {
        self.events.take_was_held()
    }

    /// The files and folders that have been dropped on the window since last time.
    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        self.events.take_dropped()
    }

    /// Shows the canvas if `draw` changes it, or if the window has been uncovered.
    pub fn present(&mut self, draw: impl FnOnce(&mut Canvas) -> Option<Rect>) {
        let (changed, is_exposed) = (draw(&mut self.canvas), self.events.take_exposed());
        let (width, height) = self.canvas.size();
        // minifb sends the whole picture. While the player thinks, that would be nearly all that the game does.
        let small = changed.filter(|area| !is_exposed && area.w * area.h * 4 < width * height);
        let is_shown = small.is_some_and(|area| self.events.show_part(&self.canvas, area));
        if (changed.is_some() || is_exposed) && !is_shown {
            // It fails only for a buffer smaller than its stated size, which a canvas never is.
            let _ = self.inner.update_with_buffer(self.canvas.pixels(), width as usize, height as usize);
        }
    }

    /// Sleeps until there is input, a wake-up, or `longest` has passed.
    pub fn wait(&mut self, longest: Option<Duration>) {
        // Presenting also handles events, and those will not wake us again.
        if self.is_open() && self.queue.borrow().is_empty() && self.size() == self.polled_size {
            self.events.wait(longest);
        }
    }

    /// An input method swallows letter keys, so it is allowed only while there is a caret, in window pixels.
    pub fn set_caret(&mut self, caret: Option<Rect>) {
        self.events.set_caret(caret);
    }

    pub fn toggle_full_screen(&mut self) {
        self.events.toggle_full_screen();
    }
}
