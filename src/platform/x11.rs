//! X11: a second connection to the server, which receives the window's events in order and can be slept on.

use super::window::Queue;
use crate::gfx::{Image, Point};
use crate::i18n::{Message, text};
use crate::ui::{Input, Key, Modifiers, MouseButton};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::collections::HashSet;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::ptr;
use std::sync::Arc;
use std::time::Duration;
use x11_dl::keysym;
use x11_dl::xlib::{self, Display, XEvent, Xlib};

/// Our own connection.
pub struct Desktop {
    xlib: Box<Xlib>,
    display: *mut Display,
}

impl Desktop {
    pub fn connect() -> Result<Desktop, Message> {
        let xlib = Box::new(Xlib::open().map_err(|error| error.to_string())?);
        // SAFETY: XInitThreads must precede other Xlib calls, and minifb calls it later. A null name means $DISPLAY.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() { Err(text!("no-display")) } else { Ok(Desktop { xlib, display }) }
    }

    pub fn room(&self) -> Point {
        // SAFETY: the display is open, and its default screen exists.
        unsafe {
            let screen = (self.xlib.XDefaultScreen)(self.display);
            ((self.xlib.XDisplayWidth)(self.display, screen), (self.xlib.XDisplayHeight)(self.display, screen))
        }
    }

    fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name is a C string.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// Ends the window's wait from any thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A full pipe already holds a wake-up.
        let _ = (&*self.0).write(&[0]);
    }
}

pub struct Events {
    desktop: Desktop,
    /// minifb's connection. It outlives this struct: see `Window`.
    theirs: *mut Display,
    window: xlib::Window,
    queue: Queue,
    wakeups: UnixStream,
    waker: Waker,
    keys_down: HashSet<c_uint>,
    exposed: bool,
    full_screen: bool,
}

impl Events {
    pub fn attach(
        desktop: Desktop,
        window: &mut minifb::Window,
        queue: Queue,
        icon: &Image,
    ) -> Result<Events, Message> {
        let theirs = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display.ok_or(text!("not-x11"))?.as_ptr().cast(),
            _ => return Err(text!("not-x11")),
        };
        let (wakeups, sender) = UnixStream::pair().map_err(|error| error.to_string())?;
        wakeups.set_nonblocking(true).and(sender.set_nonblocking(true)).map_err(|error| error.to_string())?;
        let (window, Desktop { xlib, display }) = (window.get_window_handle() as xlib::Window, &desktop);
        let shared = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let pointer = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask | xlib::LeaveWindowMask;
        let argb = icon.pixels().iter().map(|pixel| c_ulong::from(pixel.0));
        let icon: Vec<c_ulong> = [icon.width() as c_ulong, icon.height() as c_ulong].into_iter().chain(argb).collect();
        // SAFETY: both displays are open and the window exists. `icon` holds the number of longs that is stated.
        unsafe {
            // Only one client may select ButtonPress, so minifb's connection must give it up first.
            (xlib.XSelectInput)(theirs, window, shared | xlib::StructureNotifyMask);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(*display, window, shared | pointer | xlib::ExposureMask);
            (xlib.XkbSetDetectableAutoRepeat)(*display, xlib::True, ptr::null_mut());
            let (property, data) = (desktop.atom(c"_NET_WM_ICON"), icon.as_ptr().cast());
            (xlib.XChangeProperty)(
                *display,
                window,
                property,
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data,
                icon.len() as c_int,
            );
            (xlib.XSync)(*display, xlib::False);
        }
        let (waker, keys_down) = (Waker(Arc::new(sender)), HashSet::new());
        Ok(Events { desktop, theirs, window, queue, wakeups, waker, keys_down, exposed: false, full_screen: false })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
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
            let input = self.translate(event);
            self.queue.borrow_mut().extend(input);
        }
    }

    fn translate(&mut self, event: XEvent) -> Option<Input> {
        match event.get_type() {
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let event = xlib::XButtonEvent::from(event);
                let (at, is_press) = ((event.x, event.y), kind == xlib::ButtonPress);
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
            xlib::MotionNotify => Some(xlib::XMotionEvent::from(event)).map(|event| Input::Move((event.x, event.y))),
            // A window manager's grab of a click also "leaves" the window, but the pointer is still there.
            xlib::LeaveNotify => {
                (xlib::XCrossingEvent::from(event).mode == xlib::NotifyNormal).then_some(Input::Move((-1, -1)))
            }
            xlib::KeyPress => {
                let mut event = xlib::XKeyEvent::from(event);
                let repeat = !self.keys_down.insert(event.keycode);
                // SAFETY: the event came from this open display. Column 0 is the key without Shift or Caps Lock.
                let symbol = unsafe { (self.desktop.xlib.XLookupKeysym)(&mut event, 0) };
                let key = key_of(symbol as c_uint).filter(|_| event.state & xlib::Mod4Mask == 0)?;
                let [shift, ctrl, alt] =
                    [xlib::ShiftMask, xlib::ControlMask, xlib::Mod1Mask].map(|mask| event.state & mask != 0);
                Some(Input::Key { key, modifiers: Modifiers { shift, ctrl, alt }, repeat })
            }
            xlib::KeyRelease => {
                self.keys_down.remove(&xlib::XKeyEvent::from(event).keycode);
                None
            }
            xlib::FocusOut => {
                let event = xlib::XFocusChangeEvent::from(event);
                self.keys_down.clear();
                // A grab, as for a volume key or a drag of the title bar, takes the keys only for a moment.
                let is_real = event.detail != xlib::NotifyPointer
                    && matches!(event.mode, xlib::NotifyNormal | xlib::NotifyWhileGrabbed);
                is_real.then_some(Input::FocusLost)
            }
            xlib::MappingNotify => {
                // SAFETY: the event came from this open display.
                unsafe { (self.desktop.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
                None
            }
            kind => {
                self.exposed |= kind == xlib::Expose;
                None
            }
        }
    }

    pub fn take_exposed(&mut self) -> bool {
        std::mem::take(&mut self.exposed)
    }

    pub fn wait(&mut self, longest: Option<Duration>) {
        let displays = [self.desktop.display, self.theirs];
        if displays.iter().any(|&display| self.has_events(display)) {
            return;
        }
        // SAFETY: both displays are open.
        let [ours, theirs] = displays.map(|display| unsafe { (self.desktop.xlib.XConnectionNumber)(display) });
        let mut sources =
            [ours, theirs, self.wakeups.as_raw_fd()].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        let millis = longest.map_or(-1, |longest| longest.as_micros().div_ceil(1000).min(60_000) as c_int);
        // SAFETY: the pointer and the length describe `sources`.
        unsafe { libc::poll(sources.as_mut_ptr(), sources.len() as libc::nfds_t, millis) };
    }

    /// Keys come from our own connection, where no input method sees them.
    pub fn allow_input_method(&mut self, _: bool) {}

    pub fn toggle_full_screen(&mut self) {
        self.full_screen ^= true;
        let Desktop { xlib, display } = &self.desktop;
        let state = self.desktop.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: *display,
            window: self.window,
            message_type: self.desktop.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [self.full_screen.into(), state, 0, 1, 0].into(),
        });
        let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and the event is fully initialised.
        unsafe {
            (xlib.XSendEvent)(*display, (xlib.XDefaultRootWindow)(*display), xlib::False, to_manager, &mut event);
            (xlib.XFlush)(*display);
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.full_screen
    }
}

fn key_of(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        keysym::XK_a..=keysym::XK_z => Key::Letter((symbol as u8).to_ascii_uppercase().into()),
        keysym::XK_Escape => Key::Escape,
        keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
        keysym::XK_space => Key::Space,
        keysym::XK_Tab => Key::Tab,
        keysym::XK_Up => Key::Up,
        keysym::XK_Down => Key::Down,
        keysym::XK_Left => Key::Left,
        keysym::XK_Right => Key::Right,
        keysym::XK_Page_Up => Key::PageUp,
        keysym::XK_Page_Down => Key::PageDown,
        keysym::XK_BackSpace => Key::Backspace,
        keysym::XK_Delete => Key::Delete,
        keysym::XK_Insert => Key::Insert,
        keysym::XK_Home => Key::Home,
        keysym::XK_End => Key::End,
        keysym::XK_Pause => Key::Pause,
        keysym::XK_plus | keysym::XK_equal | keysym::XK_KP_Add => Key::Plus,
        keysym::XK_minus | keysym::XK_KP_Subtract => Key::Minus,
        keysym::XK_0 => Key::Zero,
        keysym::XK_F1 => Key::F1,
        keysym::XK_F2 => Key::F2,
        keysym::XK_F11 => Key::F11,

        _ => return None,
    })
}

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
