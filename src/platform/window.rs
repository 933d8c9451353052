//! The minifb window, with an event queue that loses nothing and a wait that uses no processor.

use super::Waker;
use super::system::{Desktop, Events};
use crate::gfx::{Canvas, Image, Point};
use crate::i18n::Message;
use crate::ui::Input;
use minifb::{InputCallback, ScaleMode, WindowOptions};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub(super) type Queue = Rc<RefCell<Vec<Input>>>;

/// Fields drop in order: the events before the window that they hook, and the window before the pixels, which on
/// Windows it keeps a pointer to.
pub struct Window {
    events: Events,
    inner: minifb::Window,
    canvas: Canvas,
    queue: Queue,
    polled_size: Point,
}

/// What minifb reports of the keyboard.
struct Keyboard {
    queue: Queue,
    high_surrogate: Option<u16>,
    #[cfg(not(target_os = "linux"))]
    keys: super::portable_keys::Keys,
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let character = match (self.high_surrogate.take(), u16::try_from(code)) {
            (_, Ok(high @ 0xd800..0xdc00)) => return self.high_surrogate = Some(high),
            (Some(high), Ok(low)) => char::decode_utf16([high, low]).next().and_then(Result::ok),
            _ => char::from_u32(code),
        };
        self.queue.borrow_mut().extend(character.map(Input::Text));
    }

    #[cfg(not(target_os = "linux"))]
    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.queue.borrow_mut().extend(self.keys.translate(key, is_down));
    }
}

impl Window {
    /// `choose_size` is given the room on the screen.
    pub fn open(title: &str, icon: &Image, choose_size: impl FnOnce(Point) -> Point) -> Result<Window, Message> {
        let desktop = Desktop::connect()?;
        let (width, height) = choose_size(desktop.room());
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut inner = minifb::Window::new(title, width as usize, height as usize, options)
            .map_err(|error| format!("{error:?}"))?;
        inner.set_target_fps(0);
        let queue = Queue::default();
        inner.set_input_callback(Box::new(Keyboard {
            queue: queue.clone(),
            high_surrogate: None,
            #[cfg(not(target_os = "linux"))]
            keys: Default::default(),
        }));
        let events = Events::attach(desktop, &mut inner, queue.clone(), icon)?;
        Ok(Window { events, inner, canvas: Canvas::default(), queue, polled_size: (width, height) })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    pub fn size(&self) -> Point {
        let (width, height) = self.inner.get_size();
        (width as i32, height as i32)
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

    /// Shows the canvas if `draw` changes it, or if the window has been uncovered.
    pub fn present(&mut self, draw: impl FnOnce(&mut Canvas) -> bool) {
        if draw(&mut self.canvas) | self.events.take_exposed() {
            let (width, height) = self.canvas.size();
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

    /// An input method swallows letter keys, so it is allowed only while text is being typed.
    pub fn allow_input_method(&mut self, allowed: bool) {
        self.events.allow_input_method(allowed);
    }

    pub fn toggle_full_screen(&mut self) {
        self.events.toggle_full_screen();
    }

    pub fn is_full_screen(&self) -> bool {
        self.events.is_full_screen()
    }
}
