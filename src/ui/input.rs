//! What a player can do to the window. Places are in window pixels.

use crate::gfx::Point;

/// One event from the mouse, the keyboard or the desktop.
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
    /// One notch: 1 is towards the player, and -1 away.
    Wheel(i32),
    /// `repeat` is set if the key is being held down.
    Key {
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    },
    /// A typed character. It follows the key that typed it, if one did.
    Text(char),
    FocusLost,
    FocusGained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// `A` to `Z`.
    Letter(char),
    /// 1 to 9.
    Digit(u8),
    Escape,
    Enter,
    Space,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Pause,
    Plus,
    Minus,
    Zero,
    F1,
    F2,
    F11,
}

/// The keys that are held with another. On a Mac, Command counts as Ctrl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

impl Modifiers {
    pub const NONE: Modifiers = Modifiers { shift: false, ctrl: false, alt: false };
    pub const SHIFT: Modifiers = Modifiers { shift: true, ..Modifiers::NONE };
    pub const CTRL: Modifiers = Modifiers { ctrl: true, ..Modifiers::NONE };
    pub const CTRL_SHIFT: Modifiers = Modifiers { shift: true, ..Modifiers::CTRL };
    pub const ALT: Modifiers = Modifiers { alt: true, ..Modifiers::NONE };
}

impl Input {
    /// A plain press of a key.
    pub fn key(key: Key) -> Input {
        Input::chord(Modifiers::NONE, key)
    }

    pub fn chord(modifiers: Modifiers, key: Key) -> Input {
        Input::Key { key, modifiers, repeat: false }
    }
}
