//! Keys, under any layout.

use super::Desktop;
use crate::ui::{Input, Key, Modifiers};
use std::collections::{HashMap, HashSet};
use std::ffi::c_uint;
use std::ptr;
use x11_dl::keysym;
use x11_dl::xlib::{self, XEvent, XKeyEvent};

/// The rows of letters on a QWERTY keyboard, each with the code of its first key.
const QWERTY: [(c_uint, &str); 3] = [(24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM")];
/// The codes of the top row's 0, - and = keys, which some layouts fill with other things.
const ZOOM_KEYS: [(c_uint, Key); 3] = [(19, Key::Zero), (20, Key::Minus), (21, Key::Plus)];
/// Those of 1 to 9, likewise.
const DIGIT_KEYS: std::ops::Range<c_uint> = 10..19;
/// The bits of an event's state that say which of the layouts is active.
const LAYOUT_MASK: c_uint = 0x6000;
const NUM_LOCK_MASK: c_uint = xlib::Mod2Mask;

/// Tells a key that is held from one that is pressed afresh.
#[derive(Default)]
pub struct Keyboard {
    down: HashSet<c_uint>,
    /// The time of each key's latest press, and whether that was a repeat.
    presses: HashMap<c_uint, (xlib::Time, bool)>,
}

impl Keyboard {
    /// Must see every event before the input method does. That hands some presses back later, with their old times.
    pub fn observe(&mut self, event: &XEvent) {
        let XKeyEvent { keycode, time, .. } = (*event).into();
        match event.get_type() {
            xlib::KeyPress
                if self.presses.get(&keycode).is_none_or(|&(latest, _)| time > latest || latest - time > 60_000) =>
            {
                let repeat = !self.down.insert(keycode);
                self.presses.insert(keycode, (time, repeat));
            }
            xlib::KeyRelease => _ = self.down.remove(&keycode),
            xlib::FocusOut => self.down.clear(),
            _ => {}
        }
    }

    pub fn input(&self, desktop: &Desktop, event: &XKeyEvent) -> Option<Input> {
        // Text from an input method comes as a press of no key, and the Super key is the desktop's.
        if event.keycode == 0 || event.state & xlib::Mod4Mask != 0 {
            return None;
        }
        let key = key_at(desktop, event.keycode, event.state & (LAYOUT_MASK | NUM_LOCK_MASK))?;
        let [shift, ctrl, alt] =
            [xlib::ShiftMask, xlib::ControlMask, xlib::Mod1Mask].map(|mask| event.state & mask != 0);
        let repeat = self.presses.get(&event.keycode).is_some_and(|&(_, repeat)| repeat);
        Some(Input::Key { key, modifiers: Modifiers { shift, ctrl, alt }, repeat })
    }
}

/// A letter is what the active layout prints on the key. In a layout with another alphabet, it is the key's place.
fn key_at(desktop: &Desktop, code: c_uint, state: c_uint) -> Option<Key> {
    let printed = |code: c_uint| {
        let (mut used, mut symbol) = (0, 0);
        // SAFETY: the display is open.
        unsafe { (desktop.xlib.XkbLookupKeySym)(desktop.display, code as u8, state, &mut used, &mut symbol) };
        key_of(symbol as c_uint)
    };
    let mut letters = QWERTY.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    let is_latin = letters.clone().filter(|&(code, _)| matches!(printed(code), Some(Key::Letter(_)))).count() >= 13;
    match letters.find(|&(place, _)| place == code) {
        Some((_, letter)) if !is_latin => Some(Key::Letter(letter)),
        _ if DIGIT_KEYS.contains(&code) => printed(code).or(Some(Key::Digit((code + 1 - DIGIT_KEYS.start) as u8))),
        _ => printed(code).or_else(|| ZOOM_KEYS.into_iter().find(|&(place, _)| place == code).map(|(_, key)| key)),
    }
}

fn key_of(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        keysym::XK_a..=keysym::XK_z => Key::Letter((symbol as u8).to_ascii_uppercase().into()),
        keysym::XK_1..=keysym::XK_9 => Key::Digit((symbol - keysym::XK_0) as u8),
        keysym::XK_KP_1..=keysym::XK_KP_9 => Key::Digit((symbol - keysym::XK_KP_0) as u8),
        keysym::XK_Escape => Key::Escape,
        keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
        keysym::XK_space => Key::Space,
        keysym::XK_Tab => Key::Tab,
        keysym::XK_BackSpace => Key::Backspace,
        keysym::XK_Delete | keysym::XK_KP_Delete => Key::Delete,
        keysym::XK_Insert | keysym::XK_KP_Insert => Key::Insert,
        keysym::XK_Home | keysym::XK_KP_Home => Key::Home,
        keysym::XK_End | keysym::XK_KP_End => Key::End,
        keysym::XK_Up | keysym::XK_KP_Up => Key::Up,
        keysym::XK_Down | keysym::XK_KP_Down => Key::Down,
        keysym::XK_Left | keysym::XK_KP_Left => Key::Left,
        keysym::XK_Right | keysym::XK_KP_Right => Key::Right,
        keysym::XK_Page_Up | keysym::XK_KP_Page_Up => Key::PageUp,
        keysym::XK_Page_Down | keysym::XK_KP_Page_Down => Key::PageDown,
        keysym::XK_Pause => Key::Pause,
        keysym::XK_plus | keysym::XK_equal | keysym::XK_KP_Add => Key::Plus,
        keysym::XK_minus | keysym::XK_KP_Subtract => Key::Minus,
        keysym::XK_0 | keysym::XK_KP_0 => Key::Zero,
        keysym::XK_F1 => Key::F1,
        keysym::XK_F2 => Key::F2,
        keysym::XK_F11 => Key::F11,
        _ => return None,
    })
}

/// The ASCII that a key types, for the keys that arrive before an input method has been opened.
pub fn plain_text(desktop: &Desktop, event: &mut XKeyEvent) -> String {
    let mut bytes = [0u8; 8];
    // SAFETY: the event came from this open display, and the buffer is as long as is stated.
    let length =
        unsafe { (desktop.xlib.XLookupString)(event, bytes.as_mut_ptr().cast(), 8, ptr::null_mut(), ptr::null_mut()) };
    bytes.into_iter().take(length.max(0) as usize).filter(u8::is_ascii).map(char::from).collect()
}
