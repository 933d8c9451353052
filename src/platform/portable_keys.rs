//! Keys as minifb reports them, on the systems where they are not read beside it.

use crate::ui::{Input, Key, Modifiers};
use minifb::Key as Raw;

#[derive(Default)]
pub struct Keys {
    modifiers: Modifiers,
    /// Only the last key pressed repeats, so a release that was never reported is soon forgotten.
    held: Option<Raw>,
}

impl Keys {
    pub fn translate(&mut self, raw: Raw, is_down: bool) -> Option<Input> {
        let repeat = std::mem::replace(&mut self.held, is_down.then_some(raw)) == Some(raw);
        let key = match raw {
            Raw::LeftShift | Raw::RightShift => {
                self.modifiers.shift = is_down;
                return None;
            }
            Raw::LeftCtrl | Raw::RightCtrl => {
                self.modifiers.ctrl = is_down;
                return None;
            }
            Raw::Escape => Key::Escape,
            Raw::Enter | Raw::NumPadEnter => Key::Enter,
            Raw::Space => Key::Space,
            Raw::Tab => Key::Tab,
            Raw::Up => Key::Up,
            Raw::Down => Key::Down,
            Raw::Left => Key::Left,
            Raw::Right => Key::Right,
            Raw::PageUp => Key::PageUp,
            Raw::PageDown => Key::PageDown,
            Raw::Backspace => Key::Backspace,
            Raw::Delete => Key::Delete,
            Raw::Insert => Key::Insert,
            Raw::Home => Key::Home,
            Raw::End => Key::End,
            Raw::Pause => Key::Pause,
            Raw::Equal | Raw::NumPadPlus => Key::Plus,
            Raw::Minus | Raw::NumPadMinus => Key::Minus,
            Raw::Key0 => Key::Zero,
            Raw::F1 => Key::F1,
            Raw::F2 => Key::F2,
            Raw::F11 => Key::F11,

            _ if (Raw::A..=Raw::Z).contains(&raw) => Key::Letter((b'A' + (raw as u8 - Raw::A as u8)).into()),
            _ => return None,
        };
        is_down.then_some(Input::Key { key, modifiers: self.modifiers, repeat })
    }
}
