//! X11: a second connection to the server, which receives the window's events in order and can be slept on.

mod display;
mod drop_target;
mod input_method;
mod keyboard;
mod memory;
mod window_manager;

pub use display::Desktop;

use super::signals;
use super::window::Queue;
use crate::gfx::{Canvas, Image, Point, Rect};
use crate::i18n::{Message, text};
use crate::store::WindowPlace;
use crate::ui::{Input, MouseButton};
use drop_target::DropTarget;
use input_method::InputMethod;
use keyboard::Keyboard;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::{c_char, c_int, c_void};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::ptr;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use window_manager::WindowManager;
use x11_dl::xlib::{self, Display, XEvent};

/// Ends the window's wait from any thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A full pipe already holds a wake-up.
        let _ = (&*self.0).write(&[0]);
    }
}

/// The window's events, read on our own connection.
pub struct Events {
    desktop: Rc<Desktop>,
    /// minifb's connection. It outlives this struct: see `Window`.
    theirs: *mut Display,
    window: xlib::Window,
    queue: Queue,
    wakeups: UnixStream,
    waker: Waker,
    is_signalled: Arc<AtomicBool>,
    keyboard: Keyboard,
    /// There is one only while a text field has the caret.
    input_method: Option<InputMethod>,
    caret: Option<Rect>,
    manager: WindowManager,
    drops: DropTarget,
    exposed: bool,
}

impl Events {
    pub fn attach(
        mut desktop: Desktop,
        window: &mut minifb::Window,
        queue: Queue,
        icon: &Image,
        place: WindowPlace,
    ) -> Result<Events, Message> {
        let theirs = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display.ok_or(text!("not-x11"))?.as_ptr().cast(),
            _ => return Err(text!("not-x11")),
        };
        let (wakeups, sender) = UnixStream::pair().map_err(|error| error.to_string())?;
        wakeups.set_nonblocking(true).and(sender.set_nonblocking(true)).map_err(|error| error.to_string())?;
        desktop.prepare_for_text();
        let (window, desktop) = (window.get_window_handle() as xlib::Window, Rc::new(desktop));
        let (xlib, display) = (&desktop.xlib, desktop.display);
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let pointer = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask | xlib::LeaveWindowMask;
        let changes = xlib::ExposureMask | xlib::StructureNotifyMask | xlib::PropertyChangeMask;
        // SAFETY: both displays are open, and the window exists.
        unsafe {
            // Only one client may select ButtonPress, so minifb's connection must give it up first.
            (xlib.XSelectInput)(theirs, window, xlib::StructureNotifyMask);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(display, window, keys | pointer | changes);
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, ptr::null_mut());
        }
        Ok(Events {
            manager: WindowManager::introduce(desktop.clone(), window, icon, place),
            drops: DropTarget::new(desktop.clone(), window),
            desktop,
            theirs,
            window,
            queue,
            wakeups,
            is_signalled: signals::watch(Some(&sender)),
            waker: Waker(Arc::new(sender)),
            keyboard: Keyboard::default(),
            input_method: None,
            caret: None,
            exposed: false,
        })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn is_asked_to_close(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    pub fn size(&self, window: &minifb::Window) -> Point {
        let (width, height) = window.get_size();
        (width as i32, height as i32)
    }

    pub fn place(&mut self, _: &minifb::Window) -> WindowPlace {
        self.manager.place()
    }

    fn has_events(&self, display: *mut Display) -> bool {
        // SAFETY: it is one of the two open displays.
        unsafe { (self.desktop.xlib.XPending)(display) > 0 }
    }

    pub fn collect(&mut self, _: &mut minifb::Window) {
        while self.wakeups.read(&mut [0; 64]).is_ok_and(|count| count > 0) {}
        while self.has_events(self.desktop.display) {
            let mut event = XEvent { pad: [0; 24] };
            // SAFETY: the display is open and has an event, so this fills `event` without blocking.
            unsafe { (self.desktop.xlib.XNextEvent)(self.desktop.display, &mut event) };
            self.keyboard.observe(&event);
            let is_swallowed = self.input_method.as_ref().is_some_and(|method| method.swallows(&mut event));
            if !is_swallowed {
                self.translate(event);
            }
        }
    }

    fn translate(&mut self, event: XEvent) {
        let mut queue = self.queue.borrow_mut();
        match event.get_type() {
            xlib::ButtonPress | xlib::ButtonRelease => queue.extend(button_input(event.into())),
            xlib::MotionNotify => {
                let event = xlib::XMotionEvent::from(event);
                queue.push(Input::Move((event.x, event.y)));
            }
            // A window manager's grab of a click also "leaves" the window, but the pointer is still there, and a
            // button that is held goes on reporting from outside.
            xlib::LeaveNotify => {
                let event = xlib::XCrossingEvent::from(event);
                let buttons = xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask;
                if event.mode == xlib::NotifyNormal && event.state & buttons == 0 {
                    queue.push(Input::Move((-1, -1)));
                }
            }
            xlib::KeyPress => {
                let mut event = xlib::XKeyEvent::from(event);
                queue.extend(self.keyboard.input(&self.desktop, &event));
                let typed = match &self.input_method {
                    Some(method) => method.text(&mut event),
                    None => keyboard::plain_text(&self.desktop, &mut event),
                };
                queue.extend(typed.chars().filter(|character| !character.is_control()).map(Input::Text));
            }
            xlib::FocusIn | xlib::FocusOut => {
                let event = xlib::XFocusChangeEvent::from(event);
                // A grab, as for a volume key or a drag of the title bar, takes the keys only for a moment.
                if event.detail != xlib::NotifyPointer
                    && matches!(event.mode, xlib::NotifyNormal | xlib::NotifyWhileGrabbed)
                {
                    if let Some(method) = &self.input_method {
                        method.set_focus(event.type_ == xlib::FocusIn);
                    }
                    queue.push(if event.type_ == xlib::FocusOut { Input::FocusLost } else { Input::FocusGained });
                }
            }
            xlib::MappingNotify => {
                // SAFETY: the event came from this open display.
                unsafe { (self.desktop.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
            }
            xlib::ConfigureNotify | xlib::PropertyNotify => self.manager.observe(&event),
            xlib::ClientMessage | xlib::SelectionNotify => self.drops.observe(&event),
            kind => self.exposed |= kind == xlib::Expose,
        }
    }

    /// The loop goes on while an X11 window is dragged.
    pub fn take_was_held(&mut self) -> bool {
        false
    }

    pub fn take_dropped(&mut self) -> Vec<std::path::PathBuf> {
        std::mem::take(&mut self.drops.dropped)
    }

    pub fn take_exposed(&mut self) -> bool {
        std::mem::take(&mut self.exposed)
    }

    /// Sends a part of the canvas, on minifb's connection so that it cannot overtake a whole picture. Returns whether
    /// it could.
    pub fn show_part(&mut self, canvas: &Canvas, area: Rect) -> bool {
        let (xlib, (width, height), area) = (&self.desktop.xlib, canvas.size(), area.intersect(canvas.bounds()));
        // SAFETY: the display is open and the window exists. minifb has made sure that the screen's pixels have 32
        // bits. The image only borrows the canvas, which Xlib reads before `XPutImage` returns, and only its header is
        // freed.
        unsafe {
            let screen = (xlib.XDefaultScreen)(self.theirs);
            let (visual, depth) =
                ((xlib.XDefaultVisual)(self.theirs, screen), (xlib.XDefaultDepth)(self.theirs, screen));
            let pixels = canvas.pixels().as_ptr().cast_mut().cast();
            let image = (xlib.XCreateImage)(
                self.theirs,
                visual,
                depth as u32,
                xlib::ZPixmap,
                0,
                pixels,
                width as u32,
                height as u32,
                32,
                4 * width,
            );
            if image.is_null() {
                return false;
            }
            let (pen, Rect { x, y, w, h }) = ((xlib.XDefaultGC)(self.theirs, screen), area);
            (xlib.XPutImage)(self.theirs, self.window, pen, image, x, y, x, y, w as u32, h as u32);
            (xlib.XFree)(image.cast());
            (xlib.XFlush)(self.theirs);
        }
        true
    }

    pub fn wait(&mut self, longest: Option<Duration>) {
        let displays = [self.desktop.display, self.theirs];
        if displays.iter().any(|&display| self.has_events(display)) {
            return;
        }
        if longest.is_none_or(|longest| longest > Duration::from_millis(500)) {
            memory::release_free_pages();
        }
        // SAFETY: both displays are open.
        let [ours, theirs] = displays.map(|display| unsafe { (self.desktop.xlib.XConnectionNumber)(display) });
        let mut sources =
            [ours, theirs, self.wakeups.as_raw_fd()].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        let millis = longest.map_or(-1, |longest| longest.as_micros().div_ceil(1000).min(60_000) as c_int);
        // SAFETY: the pointer and the length describe `sources`.
        unsafe { libc::poll(sources.as_mut_ptr(), sources.len() as libc::nfds_t, millis) };
    }

    pub fn set_caret(&mut self, caret: Option<Rect>) {
        if caret == self.caret {
            return;
        }
        if caret.is_some() != self.caret.is_some() {
            self.input_method = caret.and_then(|_| InputMethod::open(self.desktop.clone(), self.window));
        }
        if let (Some(method), Some(caret)) = (&self.input_method, caret) {
            method.move_to((caret.x, caret.bottom()));
        }
        self.caret = caret;
    }

    pub fn toggle_full_screen(&mut self) {
        self.manager.toggle_full_screen();
    }
}

fn button_input(event: xlib::XButtonEvent) -> Option<Input> {
    let (at, is_press) = ((event.x, event.y), event.type_ == xlib::ButtonPress);
    let button = match event.button {
        1 => MouseButton::Left,
        2 => MouseButton::Middle,
        3 => MouseButton::Right,
        notch @ (4 | 5) if is_press => return Some(Input::Wheel(if notch == 4 { -1 } else { 1 })),
        _ => return None,
    };
    let ctrl = event.state & xlib::ControlMask != 0;
    Some(if is_press { Input::Press { button, at, ctrl } } else { Input::Release { button, at } })
}

/// A terminal that closes sends SIGHUP, which saves the game.
pub fn leave_console() {}

/// A terminal is inherited without asking.
pub fn attach_console() {}

/// X11 has no message box. Standard error has to do.
pub fn show_alert(_: &str) {}

/// ALSA prints eight lines when there is no sound card. This silences it on the calling thread.
pub fn quieten_sound_library() {
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}
    #[link(name = "asound")]
    unsafe extern "C" {
        fn snd_lib_error_set_local(handler: Handler) -> *const c_void;
    }
    // SAFETY: the handler has ALSA's signature, and reads none of its arguments.
    unsafe { snd_lib_error_set_local(ignore) };
}
