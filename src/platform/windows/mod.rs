//! Windows: the window's messages, read in front of minifb, and a wait that ends on time.

mod console;
mod frame;
mod procedure;

pub use console::{attach_console, leave_console, show_alert};

use super::window::Queue;
use crate::gfx::{Canvas, Image, Point, Rect};
use crate::i18n::Message;
use crate::store::WindowPlace;
use frame::Frame;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr;
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, POINT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Threading::{
    CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, CreateWaitableTimerExW, INFINITE, SetWaitableTimer, TIMER_ALL_ACCESS,
};
use windows_sys::Win32::UI::Input::Ime::{
    CFS_POINT, COMPOSITIONFORM, IACE_DEFAULT, ImmAssociateContextEx, ImmGetContext, ImmReleaseContext,
    ImmSetCompositionWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Presenting can swallow a wake-up, so no wait is longer than this.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Result<Desktop, Message> {
        Ok(Desktop)
    }

    pub fn monitors(&self) -> Vec<Rect> {
        frame::monitors()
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

pub struct Events {
    window: HWND,
    frame: Frame,
    /// Closing destroys the window at once, so its place is remembered from before.
    place: WindowPlace,
    caret: Option<Rect>,
    /// Ordinary waits round up to 15.6 ms. Windows 10 before 1803 has no such timer.
    timer: Option<OwnedHandle>,
}

impl Events {
    /// The icon comes from the program's resources.
    pub fn attach(
        _: Desktop,
        window: &mut minifb::Window,
        queue: Queue,
        _: &Image,
        place: WindowPlace,
    ) -> Result<Events, Message> {
        let window: HWND = window.get_window_handle();
        procedure::install(window, queue);
        // SAFETY: the window belongs to this thread. LoadIconW takes a resource number in place of a name. A null
        // context turns the input method off. The timer's handle is new, or else null.
        let timer = unsafe {
            let icon = LoadIconW(GetModuleHandleW(ptr::null()), ptr::without_provenance(1));
            SendMessageW(window, WM_SETICON, ICON_BIG as WPARAM, icon as LPARAM);
            ImmAssociateContextEx(window, ptr::null_mut(), 0);
            HandleOrNull::from_raw_handle(CreateWaitableTimerExW(
                ptr::null(),
                ptr::null(),
                CREATE_WAITABLE_TIMER_HIGH_RESOLUTION,
                TIMER_ALL_ACCESS,
            ))
        };
        Ok(Events { window, frame: Frame::new(window, place), place, caret: None, timer: timer.try_into().ok() })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.window as usize)
    }

    pub fn is_asked_to_close(&self) -> bool {
        false
    }

    pub fn size(&self, _: &minifb::Window) -> Point {
        self.frame.inner_size()
    }

    pub fn place(&mut self, _: &minifb::Window) -> WindowPlace {
        self.place = self.frame.place().unwrap_or(self.place);
        self.place
    }

    /// minifb's `update` has already run the procedure.
    pub fn collect(&mut self, _: &mut minifb::Window) {}

    pub fn take_dropped(&mut self) -> Vec<std::path::PathBuf> {
        procedure::DROPPED.take()
    }

    pub fn take_was_held(&mut self) -> bool {
        procedure::WAS_HELD.take()
    }

    /// minifb repaints from the last buffer by itself.
    pub fn take_exposed(&mut self) -> bool {
        false
    }

    /// Only minifb draws on this system.
    pub fn show_part(&mut self, _: &Canvas, _: Rect) -> bool {
        false
    }

    pub fn wait(&mut self, longest: Option<Duration>) {
        let longest = longest.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT);
        // A time that is relative to now is negative, and counts tenths of a microsecond.
        let due = -((longest.as_nanos() / 100) as i64).max(1);
        // SAFETY: the timer is alive, and the count says how many handles are passed.
        unsafe {
            let timer = self.timer.as_ref().map(OwnedHandle::as_raw_handle);
            match timer {
                Some(timer) if SetWaitableTimer(timer, &due, 0, None, ptr::null(), 0) != 0 => {
                    MsgWaitForMultipleObjectsEx(1, &timer, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
                }
                _ => MsgWaitForMultipleObjectsEx(
                    0,
                    ptr::null(),
                    longest.as_micros().div_ceil(1000) as u32,
                    QS_ALLINPUT,
                    MWMO_INPUTAVAILABLE,
                ),
            };
        }
    }

    pub fn set_caret(&mut self, caret: Option<Rect>) {
        // SAFETY: the window is alive. A null context turns the input method off, unless the default is asked for.
        // The context that is borrowed is given back.
        unsafe {
            if caret.is_some() != self.caret.is_some() {
                ImmAssociateContextEx(self.window, ptr::null_mut(), if caret.is_some() { IACE_DEFAULT } else { 0 });
            }
            if let Some(Rect { x, y, .. }) = caret.filter(|_| caret != self.caret) {
                let context = ImmGetContext(self.window);
                ImmSetCompositionWindow(
                    context,
                    &COMPOSITIONFORM { dwStyle: CFS_POINT, ptCurrentPos: POINT { x, y }, ..Default::default() },
                );
                ImmReleaseContext(self.window, context);
            }
        }
        self.caret = caret;
    }

    pub fn toggle_full_screen(&mut self) {
        self.frame.toggle_full_screen();
    }
}

pub fn quieten_sound_library() {}
