//! Windows: a window procedure in front of minifb's, which queues every mouse message in order.

use super::window::Queue;
use crate::gfx::{Image, Point};
use crate::i18n::Message;
use crate::ui::{Input, MouseButton};
use std::cell::{Cell, RefCell};
use std::ptr;
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

const CONTROL_HELD: WPARAM = 0x8;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static QUEUE: RefCell<Queue> = RefCell::default();
}

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Result<Desktop, Message> {
        Ok(Desktop)
    }

    /// What a maximised window would have inside it.
    pub fn room(&self) -> Point {
        // SAFETY: it only reads a number.
        unsafe { (GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN)) }
    }
}

/// Ends the window's wait from any thread.
#[derive(Clone)]
pub struct Waker(usize);

impl Waker {
    pub fn wake(&self) {
        // SAFETY: any thread may post to a window, and posting to one that has gone merely fails.
        unsafe { PostMessageW(self.0 as HWND, WM_NULL, 0, 0) };
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    let (at, ctrl) = ((i32::from(long as i16), i32::from((long >> 16) as i16)), word & CONTROL_HELD != 0);
    let input = match message {
        WM_LBUTTONDOWN | WM_LBUTTONDBLCLK => Some(Input::Press { button: MouseButton::Left, at, ctrl }),
        WM_RBUTTONDOWN | WM_RBUTTONDBLCLK => Some(Input::Press { button: MouseButton::Right, at, ctrl }),
        WM_LBUTTONUP => Some(Input::Release { button: MouseButton::Left, at }),
        WM_RBUTTONUP => Some(Input::Release { button: MouseButton::Right, at }),
        WM_MOUSEMOVE => Some(Input::Move(at)),
        WM_NCMOUSEMOVE => Some(Input::Move((-1, -1))),
        WM_MOUSEWHEEL => Some(Input::Wheel(-i32::from((word >> 16) as i16).signum())),
        WM_KILLFOCUS => Some(Input::FocusLost),
        _ => None,
    };
    QUEUE.with_borrow(|queue| queue.borrow_mut().extend(input));
    // SAFETY: these are the arguments that Windows gave, passed to the procedure that ours replaced.
    unsafe {
        // minifb swallows the system keys, and Alt+F4 with them.
        if message == WM_SYSKEYDOWN {
            return DefWindowProcW(window, message, word, long);
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, word, long)
    }
}

pub struct Events {
    window: HWND,
    input_method_allowed: bool,
    /// The style and place to go back to from full screen.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Events {
    /// The icon comes from the program's resources.
    pub fn attach(_: Desktop, window: &mut minifb::Window, queue: Queue, _: &Image) -> Result<Events, Message> {
        let window: HWND = window.get_window_handle();
        QUEUE.set(queue);
        // SAFETY: the window belongs to this thread, and GWLP_WNDPROC holds a window procedure or null.
        // LoadIconW takes a resource number in place of a name.
        unsafe {
            let previous = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(previous as isize));
            let icon = LoadIconW(GetModuleHandleW(ptr::null()), ptr::without_provenance(1));
            SendMessageW(window, WM_SETICON, ICON_BIG as WPARAM, icon as LPARAM);
        }
        Ok(Events { window, input_method_allowed: true, windowed: None })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.window as usize)
    }

    /// minifb's `update` has already run the procedure, but only for this window. Messages for the input method's
    /// windows would otherwise keep the wait from ever sleeping.
    pub fn collect(&mut self, _: &mut minifb::Window) {
        let mut message = MSG::default();
        // SAFETY: `message` is filled before it is dispatched, on the thread that owns the queue.
        unsafe {
            while PeekMessageW(&mut message, ptr::null_mut(), 0, 0, PM_REMOVE) != 0 {
                TranslateMessage(&message);
                DispatchMessageW(&message);
            }
        }
    }

    /// minifb repaints from the last buffer by itself.
    pub fn take_exposed(&mut self) -> bool {
        false
    }

    /// Presenting can swallow a wake-up, so the wait is never endless.
    pub fn wait(&mut self, longest: Option<Duration>) {
        let millis = longest.map_or(u128::MAX, |longest| longest.as_micros().div_ceil(1000)).min(250) as u32;
        // SAFETY: no handles are passed.
        unsafe { MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    }

    pub fn allow_input_method(&mut self, allowed: bool) {
        if std::mem::replace(&mut self.input_method_allowed, allowed) != allowed {
            // SAFETY: the window is alive. A null context turns the input method off, unless the default is asked for.
            unsafe { ImmAssociateContextEx(self.window, ptr::null_mut(), if allowed { IACE_DEFAULT } else { 0 }) };
        }
    }

    pub fn toggle_full_screen(&mut self) {
        let (window, nowhere) = (self.window, ptr::null_mut());
        let mut place = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is alive, and each struct states its own size.
        unsafe {
            if let Some((style, place)) = self.windowed.take() {
                SetWindowLongW(window, GWL_STYLE, style);
                SetWindowPlacement(window, &place);
                SetWindowPos(window, nowhere, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
            } else if GetWindowPlacement(window, &mut place) != 0
                && GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) != 0
            {
                let (style, RECT { left, top, right, bottom }) = (GetWindowLongW(window, GWL_STYLE), monitor.rcMonitor);
                self.windowed = Some((style, place));
                SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
                SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
            }
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }
}

/// The program opens no console of its own, so its commands borrow the terminal's. Pipes and files are kept.
pub fn attach_console() {
    // SAFETY: these only read and set the process's standard handles, before any other thread runs.
    unsafe {
        let inherited = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in inherited.into_iter().filter(|(_, handle)| *handle as isize > 0) {
            SetStdHandle(stream, handle);
        }
    }
}

/// For someone who double-clicked, and so has no terminal to read.
pub fn show_alert(text: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), wide(text).as_ptr(), wide("Lianliankan").as_ptr(), MB_OK | MB_ICONERROR) };
}

pub fn quieten_sound_library() {}
