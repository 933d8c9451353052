//! Keys as minifb reports them, on the systems where they are not read beside it.

use crate::ui::{Input, Key};
use minifb::Key as Raw;

#[derive(Default)]
pub struct Keys {
    shift: bool,
    /// Only the last key pressed repeats, so a release that was never reported is soon forgotten.
    held: Option<Raw>,
}

impl Keys {
    pub fn translate(&mut self, raw: Raw, is_down: bool) -> Option<Input> {
        let repeat = std::mem::replace(&mut self.held, is_down.then_some(raw)) == Some(raw);
        let key = match raw {
            Raw::LeftShift | Raw::RightShift => {
                self.shift = is_down;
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
            Raw::F11 => Key::F11,
            _ if (Raw::A..=Raw::Z).contains(&raw) => Key::Letter((b'A' + (raw as u8 - Raw::A as u8)).into()),
            _ => return None,
        };
        is_down.then_some(Input::Key { key, shift: self.shift, repeat })
    }
}
