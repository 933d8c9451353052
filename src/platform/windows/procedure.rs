//! A window procedure in front of minifb's, which queues every mouse and keyboard message in order.

use crate::platform::wheel::Wheel;
use crate::platform::window::{Queue, forced_exit};
use crate::ui::{Input, Key, MINIMUM_WINDOW, Modifiers, MouseButton};
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Bits of a mouse message's word.
const CONTROL_HELD: WPARAM = 0x8;
const ANY_BUTTON_HELD: WPARAM = 0x1 | 0x2 | 0x10;
/// A bit of a key message's long.
const WAS_DOWN: LPARAM = 1 << 30;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static QUEUE: RefCell<Queue> = RefCell::default();
    static WHEEL: Cell<Wheel> = Cell::default();
    /// The first half of a character that takes two messages.
    static HIGH_SURROGATE: Cell<Option<u16>> = const { Cell::new(None) };
    pub static DROPPED: Cell<Vec<PathBuf>> = const { Cell::new(Vec::new()) };
    /// Windows has run a loop of its own, during which ours stood still.
    pub static WAS_HELD: Cell<bool> = const { Cell::new(false) };
}

pub fn install(window: HWND, queue: Queue) {
    QUEUE.set(queue);
    // SAFETY: the window belongs to this thread, and GWLP_WNDPROC holds a window procedure or null.
    unsafe {
        let previous = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        DragAcceptFiles(window, 1);
        MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(previous as isize));
    }
}

fn push(inputs: impl IntoIterator<Item = Input>) {
    QUEUE.with_borrow(|queue| queue.borrow_mut().extend(inputs));
}

unsafe extern "system" fn procedure(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => push(key_input(word as u16, long & WAS_DOWN != 0)),
        WM_CHAR => push(character(word as u16).map(Input::Text)),
        // Windows would beep at Alt+Enter, for being no menu's shortcut.
        WM_SYSCHAR if word == WPARAM::from(VK_RETURN) => return 0,
        WM_KILLFOCUS => push([Input::FocusLost]),
        WM_SETFOCUS => push([Input::FocusGained]),
        WM_NCLBUTTONDOWN | WM_NCRBUTTONDOWN | WM_ENTERSIZEMOVE | WM_ENTERMENULOOP => WAS_HELD.set(true),
        WM_DROPFILES => {
            DROPPED.set(dropped_paths(word as HDROP));
            return 0;
        }
        WM_ENDSESSION if word != 0 => forced_exit(),
        WM_GETMINMAXINFO => {
            let (x, y) = super::frame::outer_size(MINIMUM_WINDOW);
            // SAFETY: with this message, `long` points to a MINMAXINFO that is ours to change.
            unsafe { (*(long as *mut MINMAXINFO)).ptMinTrackSize = POINT { x, y } };
            return 0;
        }
        _ => mouse(window, message, word, long),
    }
    // SAFETY: these are the arguments that Windows gave, passed to its own procedure or the one that ours replaced.
    unsafe {
        // minifb swallows key messages, and with them Alt+F4 and the keys that are meant for the input method.
        if matches!(message, WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP) {
            return DefWindowProcW(window, message, word, long);
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, word, long)
    }
}

fn dropped_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: the handle came with WM_DROPFILES, and is freed once, at the end. Each buffer is as long as stated.
    unsafe {
        let path = |index| {
            let mut units = vec![0; DragQueryFileW(drop, index, ptr::null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, units.as_mut_ptr(), units.len() as u32);
            OsString::from_wide(&units[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, ptr::null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}

fn mouse(window: HWND, message: u32, word: WPARAM, long: LPARAM) {
    let (at, ctrl) = ((i32::from(long as i16), i32::from((long >> 16) as i16)), word & CONTROL_HELD != 0);
    let (button, is_press) = match message {
        WM_LBUTTONDOWN | WM_LBUTTONDBLCLK | WM_LBUTTONUP => (MouseButton::Left, message != WM_LBUTTONUP),
        WM_MBUTTONDOWN | WM_MBUTTONDBLCLK | WM_MBUTTONUP => (MouseButton::Middle, message != WM_MBUTTONUP),
        WM_RBUTTONDOWN | WM_RBUTTONDBLCLK | WM_RBUTTONUP => (MouseButton::Right, message != WM_RBUTTONUP),
        WM_MOUSEMOVE => return push([Input::Move(at)]),
        WM_NCMOUSEMOVE => return push([Input::Move((-1, -1))]),
        WM_MOUSEWHEEL => {
            let mut wheel = WHEEL.get();
            let notches = wheel.turn(-f32::from((word >> 16) as i16) / WHEEL_DELTA as f32);
            WHEEL.set(wheel);
            return push((0..notches.abs()).map(|_| Input::Wheel(notches.signum())));
        }
        _ => return,
    };
    push([if is_press { Input::Press { button, at, ctrl } } else { Input::Release { button, at } }]);
    // SAFETY: the window belongs to this thread. Without the capture, a release outside it would never be seen.
    unsafe {
        if is_press {
            SetCapture(window);
        } else if word & ANY_BUTTON_HELD == 0 {
            ReleaseCapture();
        }
    }
}

/// Virtual keys follow the layout, and fall back on QWERTY where it has another alphabet. A key that the input
/// method has taken arrives as VK_PROCESSKEY, which means nothing here.
fn key_input(code: VIRTUAL_KEY, repeat: bool) -> Option<Input> {
    // SAFETY: it only reads the state of a key. Asking each time means that a release which was missed cannot stick.
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    let key = match code {
        _ if is_down(VK_LWIN) || is_down(VK_RWIN) => return None,
        VK_A..=VK_Z => Key::Letter(char::from(code as u8)),
        VK_1..=VK_9 => Key::Digit((code - VK_0) as u8),
        VK_NUMPAD1..=VK_NUMPAD9 => Key::Digit((code - VK_NUMPAD0) as u8),
        VK_ESCAPE => Key::Escape,
        VK_RETURN => Key::Enter,
        VK_SPACE => Key::Space,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_INSERT => Key::Insert,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_PAUSE => Key::Pause,
        VK_F1 => Key::F1,
        VK_F2 => Key::F2,
        VK_F11 => Key::F11,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_OEM_PLUS | VK_ADD => Key::Plus,
        VK_OEM_MINUS | VK_SUBTRACT => Key::Minus,
        VK_0 | VK_NUMPAD0 => Key::Zero,
        _ => return None,
    };
    let modifiers = Modifiers { shift: is_down(VK_SHIFT), ctrl: is_down(VK_CONTROL), alt: is_down(VK_MENU) };
    Some(Input::Key { key, modifiers, repeat })
}

fn character(unit: u16) -> Option<char> {
    let high = HIGH_SURROGATE.replace(Some(unit).filter(|unit| (0xd800..0xdc00).contains(unit)));
    char::decode_utf16(high.into_iter().chain([unit])).last()?.ok().filter(|character| !character.is_control())
}
