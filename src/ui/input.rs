//! What a player can do to the window. Places are in window pixels.

use crate::gfx::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press {
        button: MouseButton,
        at: Point,
        ctrl: bool,
    },
    Release {
        button: MouseButton,
        at: Point,
    },
    Move(Point),
    /// One notch: 1 towards the player, -1 away.
    Wheel(i32),
    /// `repeat` if the key is being held down.
    Key {
        key: Key,
        shift: bool,
        repeat: bool,
    },
    /// A typed character, with U+0008 for Backspace.
    Text(char),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// `A` to `Z`.
    Letter(char),
    Escape,
    Enter,
    Space,
    Tab,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    F11,
}

impl Input {
    /// A plain press of a key.
    pub fn key(key: Key) -> Input {
        Input::Key { key, shift: false, repeat: false }
    }
}

impl Key {
    /// For an arrow, the step as (x, y).
    pub fn arrow(self) -> Option<Point> {
        match self {
            Key::Up => Some((0, -1)),
            Key::Down => Some((0, 1)),
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            _ => None,
        }
    }
}
