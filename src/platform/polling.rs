//! Other systems, such as macOS: minifb's own polling, done often. A click shorter than one poll can be lost.

use super::window::Queue;
use crate::gfx::{Image, Point};
use crate::i18n::Message;
use crate::ui::{Input, MouseButton};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(4);

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Result<Desktop, Message> {
        Ok(Desktop)
    }

    pub fn room(&self) -> Point {
        (1440, 900)
    }
}

/// The wait is never long enough to need ending.
#[derive(Clone)]
pub struct Waker;

impl Waker {
    pub fn wake(&self) {}
}

pub struct Events {
    queue: Queue,
    pointer: Point,
    buttons: [bool; 2],
    focused: bool,
}

impl Events {
    pub fn attach(_: Desktop, _: &mut minifb::Window, queue: Queue, _: &Image) -> Result<Events, Message> {
        Ok(Events { queue, pointer: (-1, -1), buttons: [false; 2], focused: false })
    }

    pub fn waker(&self) -> Waker {
        Waker
    }

    pub fn collect(&mut self, window: &mut minifb::Window) {
        let mut queue = self.queue.borrow_mut();
        let at = window.get_mouse_pos(minifb::MouseMode::Discard).map_or((-1, -1), |(x, y)| (x as i32, y as i32));
        queue.extend((std::mem::replace(&mut self.pointer, at) != at).then_some(Input::Move(at)));
        let ctrl = window.is_key_down(minifb::Key::LeftCtrl) || window.is_key_down(minifb::Key::RightCtrl);
        let buttons =
            [(minifb::MouseButton::Left, MouseButton::Left), (minifb::MouseButton::Right, MouseButton::Right)];
        for (was_down, (raw, button)) in self.buttons.iter_mut().zip(buttons) {
            let is_down = window.get_mouse_down(raw);
            if std::mem::replace(was_down, is_down) != is_down {
                queue.push(if is_down { Input::Press { button, at, ctrl } } else { Input::Release { button, at } });
            }
        }
        queue.extend(window.get_scroll_wheel().map(|(_, up)| Input::Wheel(if up > 0.0 { -1 } else { 1 })));
        let focused = window.is_active();
        queue.extend((std::mem::replace(&mut self.focused, focused) && !focused).then_some(Input::FocusLost));
    }

    pub fn take_exposed(&mut self) -> bool {
        false
    }

    pub fn wait(&mut self, longest: Option<Duration>) {
        std::thread::sleep(longest.map_or(POLL, |longest| longest.min(POLL)));
    }

    pub fn allow_input_method(&mut self, _: bool) {}

    pub fn toggle_full_screen(&mut self) {}

    pub fn is_full_screen(&self) -> bool {
        false
    }
}

pub fn attach_console() {}

pub fn show_alert(_: &str) {}

pub fn quieten_sound_library() {}
