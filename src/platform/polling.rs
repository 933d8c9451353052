//! macOS: minifb's own polling, done often. A click that is shorter than one poll can be lost.

use super::signals;
use super::wheel::Wheel;
use super::window::Queue;
use crate::gfx::{Canvas, Image, Point, Rect};
use crate::i18n::Message;
use crate::store::WindowPlace;
use crate::ui::{Input, Key, Modifiers, MouseButton};
use minifb::Key as Raw;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(4);
/// Arrows and function keys also arrive as these private-use characters.
const FUNCTION_KEYS: std::ops::RangeInclusive<u32> = 0xf700..=0xf8ff;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Result<Desktop, Message> {
        Ok(Desktop)
    }

    /// minifb cannot tell, so this is the smallest screen that a recent Mac has.
    pub fn monitors(&self) -> Vec<Rect> {
        vec![Rect::new(0, 0, 1440, 900)]
    }
}

/// The wait is never long enough to need ending.
#[derive(Clone)]
pub struct Waker;

impl Waker {
    pub fn wake(&self) {}
}

/// Receives the keyboard from minifb.
#[derive(Default)]
struct Keyboard {
    queue: Queue,
    /// The modifier keys that are down. macOS reports all of them at each change.
    modifiers: Vec<Raw>,
    /// Only the last key pressed repeats.
    held: Option<Raw>,
    high_surrogate: Option<u16>,
}

impl Keyboard {
    fn modifiers(&self) -> Modifiers {
        let any = |keys: &[Raw]| keys.iter().any(|key| self.modifiers.contains(key));
        Modifiers {
            shift: any(&[Raw::LeftShift, Raw::RightShift]),
            ctrl: any(&[Raw::LeftCtrl, Raw::RightCtrl, Raw::LeftSuper, Raw::RightSuper]),
            alt: any(&[Raw::LeftAlt, Raw::RightAlt]),
        }
    }
}

impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // Command with a letter is a shortcut, though its letter is reported too.
        if FUNCTION_KEYS.contains(&code) || self.modifiers().ctrl {
            return;
        }
        let unit = code as u16;
        let high =
            std::mem::replace(&mut self.high_surrogate, Some(unit).filter(|unit| (0xd800..0xdc00).contains(unit)));
        if let Some(Ok(character)) = char::decode_utf16(high.into_iter().chain([unit])).last() {
            self.queue.borrow_mut().push(Input::Text(character));
        }
    }

    fn set_key_state(&mut self, raw: Raw, is_down: bool) {
        let key = match raw {
            Raw::LeftShift
            | Raw::RightShift
            | Raw::LeftCtrl
            | Raw::RightCtrl
            | Raw::LeftSuper
            | Raw::RightSuper
            | Raw::LeftAlt
            | Raw::RightAlt => {
                self.modifiers.retain(|&other| other != raw);
                return self.modifiers.extend(is_down.then_some(raw));
            }
            Raw::Escape => Key::Escape,
            Raw::Enter | Raw::NumPadEnter => Key::Enter,
            Raw::Equal | Raw::NumPadPlus => Key::Plus,
            Raw::Minus | Raw::NumPadMinus => Key::Minus,
            Raw::Key0 | Raw::NumPad0 => Key::Zero,
            _ if (Raw::Key1..=Raw::Key9).contains(&raw) => Key::Digit(raw as u8 - Raw::Key0 as u8),
            Raw::Space => Key::Space,
            Raw::Tab => Key::Tab,
            Raw::Backspace => Key::Backspace,
            Raw::Delete => Key::Delete,
            Raw::Insert => Key::Insert,
            Raw::Home => Key::Home,
            Raw::End => Key::End,
            Raw::Up => Key::Up,
            Raw::Down => Key::Down,
            Raw::Left => Key::Left,
            Raw::Right => Key::Right,
            Raw::PageUp => Key::PageUp,
            Raw::PageDown => Key::PageDown,
            Raw::Pause => Key::Pause,
            Raw::F1 => Key::F1,
            Raw::F2 => Key::F2,
            Raw::F11 => Key::F11,
            _ if (Raw::A..=Raw::Z).contains(&raw) => Key::Letter((b'A' + (raw as u8 - Raw::A as u8)).into()),
            _ => return,
        };
        let (modifiers, repeat) = (self.modifiers(), self.held == Some(raw));
        // No release is reported for a key that was pressed with Command.
        self.held = (is_down && !modifiers.ctrl).then_some(raw);
        if is_down {
            self.queue.borrow_mut().push(Input::Key { key, modifiers, repeat });
        }
    }
}

pub struct Events {
    queue: Queue,
    pointer: Point,
    buttons: [bool; 3],
    wheel: Wheel,
    has_focus: bool,
    is_signalled: Arc<AtomicBool>,
}

impl Events {
    /// minifb reads a position in other terms than it sets one, so only the size is kept.
    pub fn attach(
        _: Desktop,
        window: &mut minifb::Window,
        queue: Queue,
        _: &Image,
        _: WindowPlace,
    ) -> Result<Events, Message> {
        window.set_input_callback(Box::new(Keyboard { queue: queue.clone(), ..Keyboard::default() }));
        let is_signalled = signals::watch(None);
        Ok(Events {
            queue,
            pointer: (-1, -1),
            buttons: [false; 3],
            wheel: Wheel::default(),
            has_focus: false,
            is_signalled,
        })
    }

    pub fn waker(&self) -> Waker {
        Waker
    }

    pub fn is_asked_to_close(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    pub fn size(&self, window: &minifb::Window) -> Point {
        let (width, height) = window.get_size();
        (width as i32, height as i32)
    }

    pub fn place(&mut self, window: &minifb::Window) -> WindowPlace {
        WindowPlace { size: Some(self.size(window)), ..WindowPlace::default() }
    }

    pub fn collect(&mut self, window: &mut minifb::Window) {
        let mut queue = self.queue.borrow_mut();
        let at = window.get_mouse_pos(minifb::MouseMode::Pass).map_or((-1, -1), |(x, y)| (x as i32, y as i32));
        if at != self.pointer {
            self.pointer = at;
            queue.push(Input::Move(at));
        }
        let ctrl = [Raw::LeftCtrl, Raw::RightCtrl, Raw::LeftSuper, Raw::RightSuper]
            .into_iter()
            .any(|key| window.is_key_down(key));
        let buttons = [
            (minifb::MouseButton::Left, MouseButton::Left),
            (minifb::MouseButton::Middle, MouseButton::Middle),
            (minifb::MouseButton::Right, MouseButton::Right),
        ];
        for (was_down, (raw, button)) in self.buttons.iter_mut().zip(buttons) {
            let is_down = window.get_mouse_down(raw);
            if is_down != *was_down {
                *was_down = is_down;
                queue.push(if is_down { Input::Press { button, at, ctrl } } else { Input::Release { button, at } });
            }
        }
        // A swipe goes on for many polls, and is measured in lines.
        let notches = self.wheel.turn(window.get_scroll_wheel().map_or(0.0, |(_, up)| -up / 3.0));
        queue.extend((notches != 0).then_some(Input::Wheel(notches.signum())));
        // On macOS, minifb's answer is the wrong way round.
        let has_focus = window.is_active() != cfg!(target_os = "macos");
        if self.has_focus != has_focus {
            queue.push(if has_focus { Input::FocusGained } else { Input::FocusLost });
        }
        self.has_focus = has_focus;
    }

    /// minifb does not report them.
    pub fn take_dropped(&mut self) -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    pub fn take_was_held(&mut self) -> bool {
        false
    }

    pub fn take_exposed(&mut self) -> bool {
        false
    }

    /// Only minifb draws on this system.
    pub fn show_part(&mut self, _: &Canvas, _: Rect) -> bool {
        false
    }

    pub fn wait(&mut self, longest: Option<Duration>) {
        std::thread::sleep(longest.map_or(POLL, |longest| longest.min(POLL)));
    }

    /// minifb has no way to an input method here.
    pub fn set_caret(&mut self, _: Option<Rect>) {}

    /// minifb has no way to full screen here either.
    pub fn toggle_full_screen(&mut self) {}
}

pub fn attach_console() {}

pub fn leave_console() {}

pub fn show_alert(_: &str) {}

pub fn quieten_sound_library() {}

#[cfg(test)]
mod tests {
    use super::*;
    use minifb::InputCallback;

    #[test]
    fn arrows_and_shortcuts_type_nothing_and_command_counts_as_ctrl() {
        let mut keyboard = Keyboard::default();
        for (raw, code) in
            [(Raw::Left, 0xf702), (Raw::Backspace, 0), (Raw::LeftSuper, 0), (Raw::Z, 'z'.into()), (Raw::Z, 'z'.into())]
        {
            keyboard.set_key_state(raw, true);
            if code != 0 {
                keyboard.add_char(code);
            }
        }
        let undo = Input::chord(Modifiers::CTRL, Key::Letter('Z'));
        assert_eq!(keyboard.queue.take(), [Input::key(Key::Left), Input::key(Key::Backspace), undo, undo]);
    }
}
