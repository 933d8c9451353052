//! Our own connection to the X server, and the state of the process that Xlib depends on.

use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::platform::window::forced_exit;
use std::ffi::{CStr, OsString, c_int, c_ulong};
use std::{env, ptr, slice};
use x11_dl::xlib::{self, Display, Xlib};
use x11_dl::xrandr::Xrandr;

const INPUT_METHOD: &str = "XMODIFIERS";

pub struct Desktop {
    pub(super) xlib: Box<Xlib>,
    pub(super) display: *mut Display,
    /// The player's own choice of input method, which is hidden while minifb opens.
    input_method: Option<OsString>,
}

/// Xlib calls this when the server has gone, as it does at logging off, and then ends the program.
extern "C" fn on_connection_lost(_: *mut Display) -> c_int {
    forced_exit();
    0
}

/// Xlib's own handler ends the program, though the error may only be that another program's window has closed.
extern "C" fn on_request_failed(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

impl Desktop {
    /// No other thread may be running.
    pub fn connect() -> Result<Desktop, Message> {
        super::memory::keep_little_in_reserve();
        let xlib = Box::new(Xlib::open().map_err(|error| error.to_string())?);
        let input_method = env::var_os(INPUT_METHOD);
        // SAFETY: no other thread can be reading the environment. XInitThreads must precede other Xlib calls, and
        // minifb calls it later. A null name means $DISPLAY.
        let display = unsafe {
            // minifb crashes if the input method is not running, and feeds it every key if it is.
            env::set_var(INPUT_METHOD, "@im=none");
            (xlib.XInitThreads)();
            (xlib.XSetIOErrorHandler)(Some(on_connection_lost));
            (xlib.XSetErrorHandler)(Some(on_request_failed));
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() { Err(text!("no-display")) } else { Ok(Desktop { xlib, display, input_method }) }
    }

    /// Brings the input method back into view, and sets a locale that it can work in. This comes after minifb has
    /// opened, and still before any other thread runs.
    pub(super) fn prepare_for_text(&mut self) {
        // SAFETY: no other thread can be reading the environment or the locale, and the names are C strings.
        unsafe {
            match self.input_method.take() {
                Some(name) => env::set_var(INPUT_METHOD, name),
                None => env::remove_var(INPUT_METHOD),
            }
            for locale in [c"", c"C.UTF-8", c"C"] {
                let chosen = libc::setlocale(libc::LC_CTYPE, locale.as_ptr());
                // In the plain C locale, Xlib throws away whatever is not ASCII.
                if !chosen.is_null() && CStr::from_ptr(chosen) != c"C" && (self.xlib.XSupportsLocale)() != 0 {
                    break;
                }
            }
        }
    }

    pub(super) fn root(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    /// The primary monitor comes first. Without RandR, the whole screen counts as one.
    pub fn monitors(&self) -> Vec<Rect> {
        let mut monitors = Vec::new();
        if let Ok(randr) = Xrandr::open() {
            let mut count = 0;
            // SAFETY: the display is open. The list holds `count` monitors, and is read before it is freed.
            unsafe {
                let list = (randr.XRRGetMonitors)(self.display, self.root(), xlib::True, &mut count);
                if !list.is_null() {
                    for monitor in slice::from_raw_parts(list, count.max(0) as usize) {
                        let place = if monitor.primary != 0 { 0 } else { monitors.len() };
                        monitors.insert(place, Rect::new(monitor.x, monitor.y, monitor.width, monitor.height));
                    }
                    (randr.XRRFreeMonitors)(list);
                }
            }
        }
        if monitors.is_empty() {
            // SAFETY: the display is open, and its default screen exists.
            let (width, height) = unsafe {
                let screen = (self.xlib.XDefaultScreen)(self.display);
                ((self.xlib.XDisplayWidth)(self.display, screen), (self.xlib.XDisplayHeight)(self.display, screen))
            };
            monitors.push(Rect::new(0, 0, width, height));
        }
        monitors
    }

    pub(super) fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name is a C string.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// A property that is a list of atoms. It is empty if the window has no such property.
    pub(super) fn atoms_of(&self, window: xlib::Window, property: xlib::Atom) -> Vec<xlib::Atom> {
        self.read_property::<c_ulong, 32>(window, property, xlib::False)
    }

    /// Reads a property that is a string of bytes, and deletes it.
    pub(super) fn take_bytes(&self, window: xlib::Window, property: xlib::Atom) -> Vec<u8> {
        self.read_property::<u8, 8>(window, property, xlib::True)
    }

    /// `T` must be the type in which Xlib gives a property of `FORMAT` bits.
    fn read_property<T: Copy, const FORMAT: c_int>(
        &self,
        window: xlib::Window,
        property: xlib::Atom,
        delete: c_int,
    ) -> Vec<T> {
        const MOST_LONGS: std::ffi::c_long = 1 << 18;
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the display is open. In that format the data is `count` of `T`, which are copied before it is freed.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MOST_LONGS,
                delete,
                xlib::AnyPropertyType as xlib::Atom,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let values =
                slice::from_raw_parts(data.cast::<T>(), if format == FORMAT { count as usize } else { 0 }).to_vec();
            (self.xlib.XFree)(data.cast());
            values
        }
    }

    /// Sets a property that is a list of 32-bit values, which Xlib takes as longs.
    pub(super) fn set_longs(&self, window: xlib::Window, name: &CStr, kind: xlib::Atom, values: &[c_ulong]) {
        let (property, data) = (self.atom(name), values.as_ptr().cast());
        // SAFETY: the display is open, and `values` holds the number of longs that is stated.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                window,
                property,
                kind,
                32,
                xlib::PropModeReplace,
                data,
                values.len() as c_int,
            )
        };
    }

    /// Sends a client message about `subject` to `receiver`.
    pub(super) fn send(&self, receiver: xlib::Window, subject: xlib::Window, name: &CStr, data: [c_ulong; 5]) {
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: subject,
            message_type: self.atom(name),
            format: 32,
            data: data.into(),
        });
        // A message to the root window is for the window manager, which listens under this mask.
        let mask =
            if receiver == self.root() { xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask } else { 0 };
        // SAFETY: the display is open, and the event is fully initialised.
        unsafe {
            (self.xlib.XSendEvent)(self.display, receiver, xlib::False, mask, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
