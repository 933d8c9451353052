//! What each key means. Screens see only the meanings, so a key is bound in this one place.

use super::input::{Key, Modifiers};
use crate::gfx::Point;

/// What the player wants, whichever key said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Confirm,
    Back,
    NextButton,
    PreviousButton,
    /// A step of the focus or of the board's cursor, as (x, y).
    Move(Point),
    NextPage,
    PreviousPage,
    Hint,
    Shuffle,
    Firecracker,
    Undo,
    Redo,
    ShowMe,
    Pause,
    NewGame,
    Retry,
    Watch,
    Review,
    /// Plays a board for no record.
    Try,
    RaceGhost,
    /// Copies the board as a share code.
    Share,
    Paste,
    Save,
    Open,
    Erase,
    /// An item or a rival in a race, counted from 1.
    Number(u8),
    Help,
    /// One step closer if it is 1, and further away if it is -1.
    Zoom(i32),
    ZoomToFit,
    Pan(Point),
    Mute,
    FullScreen,
    Quit,
    /// Only `--debug` answers to this.
    ShowClickAreas,
    Edit(Edit),
}

/// What a key does in a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Moves the caret, and with `select` drags the selection along.
    Move {
        to: Jump,
        select: bool,
    },
    /// Removes the selection, or else the text between the caret and that place.
    Delete(Jump),
    SelectAll,
    Copy,
    Cut,
    Paste,
}

/// A place in a line of text, as seen from the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::CTRL;

/// Where a meaning has several keys, buttons show the first.
const BINDINGS: &[(Modifiers, Key, Meaning)] = &[
    (PLAIN, Key::Enter, Meaning::Confirm),
    (PLAIN, Key::Space, Meaning::Confirm),
    (PLAIN, Key::Escape, Meaning::Back),
    (Modifiers::ALT, Key::Left, Meaning::Back),
    (PLAIN, Key::Tab, Meaning::NextButton),
    (SHIFT, Key::Tab, Meaning::PreviousButton),
    (PLAIN, Key::Up, Meaning::Move((0, -1))),
    (PLAIN, Key::Down, Meaning::Move((0, 1))),
    (PLAIN, Key::Left, Meaning::Move((-1, 0))),
    (PLAIN, Key::Right, Meaning::Move((1, 0))),
    (SHIFT, Key::Up, Meaning::Pan((0, -1))),
    (SHIFT, Key::Down, Meaning::Pan((0, 1))),
    (SHIFT, Key::Left, Meaning::Pan((-1, 0))),
    (SHIFT, Key::Right, Meaning::Pan((1, 0))),
    (PLAIN, Key::PageDown, Meaning::NextPage),
    (PLAIN, Key::PageUp, Meaning::PreviousPage),
    (PLAIN, Key::Letter('H'), Meaning::Hint),
    (PLAIN, Key::Letter('S'), Meaning::Shuffle),
    (PLAIN, Key::Letter('F'), Meaning::Firecracker),
    (PLAIN, Key::Letter('Z'), Meaning::Undo),
    (CTRL, Key::Letter('Z'), Meaning::Undo),
    (PLAIN, Key::Backspace, Meaning::Undo),
    (PLAIN, Key::Letter('Y'), Meaning::Redo),
    (CTRL, Key::Letter('Y'), Meaning::Redo),
    (Modifiers::CTRL_SHIFT, Key::Letter('Z'), Meaning::Redo),
    (PLAIN, Key::Letter('D'), Meaning::ShowMe),
    (PLAIN, Key::Letter('P'), Meaning::Pause),
    (PLAIN, Key::Pause, Meaning::Pause),
    (PLAIN, Key::Letter('N'), Meaning::NewGame),
    (CTRL, Key::Letter('N'), Meaning::NewGame),
    (PLAIN, Key::F2, Meaning::NewGame),
    (PLAIN, Key::Letter('R'), Meaning::Retry),
    (CTRL, Key::Letter('R'), Meaning::Retry),
    (PLAIN, Key::Letter('W'), Meaning::Watch),
    (PLAIN, Key::Letter('V'), Meaning::Review),
    (PLAIN, Key::Letter('T'), Meaning::Try),
    (PLAIN, Key::Letter('G'), Meaning::RaceGhost),
    (CTRL, Key::Letter('C'), Meaning::Share),
    (CTRL, Key::Letter('V'), Meaning::Paste),
    (SHIFT, Key::Insert, Meaning::Paste),
    (CTRL, Key::Letter('S'), Meaning::Save),
    (CTRL, Key::Letter('O'), Meaning::Open),
    (PLAIN, Key::Delete, Meaning::Erase),
    (PLAIN, Key::Digit(1), Meaning::Number(1)),
    (PLAIN, Key::Digit(2), Meaning::Number(2)),
    (PLAIN, Key::Digit(3), Meaning::Number(3)),
    (PLAIN, Key::Digit(4), Meaning::Number(4)),
    (PLAIN, Key::Digit(5), Meaning::Number(5)),
    (PLAIN, Key::Digit(6), Meaning::Number(6)),
    (PLAIN, Key::F1, Meaning::Help),
    (PLAIN, Key::Plus, Meaning::Zoom(1)),
    (CTRL, Key::Plus, Meaning::Zoom(1)),
    (PLAIN, Key::Minus, Meaning::Zoom(-1)),
    (CTRL, Key::Minus, Meaning::Zoom(-1)),
    (PLAIN, Key::Zero, Meaning::ZoomToFit),
    (CTRL, Key::Zero, Meaning::ZoomToFit),
    (PLAIN, Key::Letter('M'), Meaning::Mute),
    (PLAIN, Key::F11, Meaning::FullScreen),
    (Modifiers::ALT, Key::Enter, Meaning::FullScreen),
    (CTRL, Key::Letter('Q'), Meaning::Quit),
    (PLAIN, Key::Letter('O'), Meaning::ShowClickAreas),
];

impl Meaning {
    /// While a text field `is_typing`, it has the first claim on every key.
    pub fn of(key: Key, modifiers: Modifiers, is_typing: bool) -> Option<Meaning> {
        if is_typing {
            if let Some(edit) = Edit::of(key, modifiers) {
                return Some(Meaning::Edit(edit));
            }
            // AltGr types characters too, and Windows reports it as Ctrl with Alt.
            if key.types_text() && modifiers != CTRL {
                return None;
            }
        }
        let bound = |held| BINDINGS.iter().find(|&&(wanted, bound, _)| (wanted, bound) == (held, key));
        // Shift is ignored unless it has a binding of its own: some layouts need it for + and for digits.
        bound(modifiers).or_else(|| bound(Modifiers { shift: false, ..modifiers })).map(|&(.., meaning)| meaning)
    }

    /// The letter to show on a button that has this meaning.
    pub fn letter(self) -> Option<char> {
        match BINDINGS.iter().find(|&&(.., meaning)| meaning == self)? {
            (PLAIN, Key::Letter(letter), _) => Some(*letter),
            (PLAIN, Key::Digit(digit), _) => Some(char::from(b'0' + digit)),
            _ => None,
        }
    }

    /// Whether it does the same on every screen.
    pub fn is_global(self) -> bool {
        matches!(self, Meaning::Mute | Meaning::FullScreen | Meaning::Quit)
    }

    /// Whether holding the key down does it again and again.
    pub fn repeats(self) -> bool {
        use Meaning::*;
        matches!(self, Move(_) | Pan(_) | NextButton | PreviousButton | Undo | Redo | Edit(_))
    }
}

impl Key {
    pub(super) fn types_text(self) -> bool {
        matches!(self, Key::Letter(_) | Key::Digit(_) | Key::Space | Key::Plus | Key::Minus | Key::Zero)
    }
}

impl Edit {
    fn of(key: Key, Modifiers { shift, ctrl, alt }: Modifiers) -> Option<Edit> {
        let (left, right) = if ctrl { (Jump::WordLeft, Jump::WordRight) } else { (Jump::Left, Jump::Right) };
        Some(match key {
            _ if alt => return None,
            Key::Left => Edit::Move { to: left, select: shift },
            Key::Right => Edit::Move { to: right, select: shift },
            Key::Home => Edit::Move { to: Jump::Start, select: shift },
            Key::End => Edit::Move { to: Jump::End, select: shift },
            Key::Backspace => Edit::Delete(left),
            Key::Delete if shift => Edit::Cut,
            Key::Delete => Edit::Delete(right),
            Key::Letter('A') if ctrl => Edit::SelectAll,
            Key::Letter('C') | Key::Insert if ctrl => Edit::Copy,
            Key::Letter('X') if ctrl => Edit::Cut,
            Key::Letter('V') if ctrl => Edit::Paste,
            Key::Insert if shift => Edit::Paste,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        for &(modifiers, key, meaning) in BINDINGS {
            assert_eq!(Meaning::of(key, modifiers, false), Some(meaning));
        }
    }

    #[test]
    fn ctrl_shift_z_redoes_and_ctrl_s_does_not_spend_a_shuffle() {
        assert_eq!(Meaning::of(Key::Letter('Z'), Modifiers::CTRL_SHIFT, false), Some(Meaning::Redo));
        assert_eq!(Meaning::of(Key::Letter('S'), CTRL, false), Some(Meaning::Save));
        assert_eq!(Meaning::of(Key::Letter('S'), SHIFT, false), Some(Meaning::Shuffle));
    }

    #[test]
    fn typing_sets_off_no_shortcut() {
        assert!([Key::Letter('M'), Key::Space, Key::Zero].iter().all(|&key| Meaning::of(key, PLAIN, true).is_none()));
        assert_eq!(Meaning::of(Key::Enter, PLAIN, true), Some(Meaning::Confirm));
    }
}
