//! What the window tells the window manager about itself, and what it learns of its own place and state.

use super::Desktop;
use crate::gfx::{Image, Rect};
use crate::store::WindowPlace;
use crate::ui::MINIMUM_WINDOW;
use std::ffi::{CStr, c_ulong};
use std::rc::Rc;
use std::time::{Duration, Instant};
use x11_dl::xlib::{self, XEvent};

const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];
/// Some managers enlarge a window just before they say that it is maximised. A size that came this shortly before
/// is not the one to go back to.
const JUST_BEFORE: Duration = Duration::from_millis(200);

pub struct WindowManager {
    desktop: Rc<Desktop>,
    window: xlib::Window,
    /// The state now, with the last position and size that lasted.
    place: WindowPlace,
    /// A later position and size, and when the window took them.
    latest: Option<(Rect, Instant)>,
}

impl WindowManager {
    /// Names the window, gives it its icon and its minimum size, and puts it in `place`.
    pub fn introduce(desktop: Rc<Desktop>, window: xlib::Window, icon: &Image, place: WindowPlace) -> WindowManager {
        let pixels = icon.pixels().iter().map(|pixel| c_ulong::from(pixel.0));
        let icon: Vec<c_ulong> =
            [icon.width() as c_ulong, icon.height() as c_ulong].into_iter().chain(pixels).collect();
        desktop.set_longs(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &icon);
        let (xlib, display) = (&desktop.xlib, desktop.display);
        // Docks find lianliankan.desktop by these names.
        let mut class = xlib::XClassHint {
            res_name: c"lianliankan".as_ptr().cast_mut(),
            res_class: c"Lianliankan".as_ptr().cast_mut(),
        };
        // SAFETY: the display is open and the window exists. Xlib only reads the names, and zeros are valid hints.
        unsafe {
            (xlib.XSetClassHint)(display, window, &mut class);
            // With static gravity, a position is that of the inside of the frame, which is what can be read back.
            let mut hints = xlib::XSizeHints {
                flags: xlib::PMinSize | xlib::PWinGravity | if place.position.is_some() { xlib::USPosition } else { 0 },
                min_width: MINIMUM_WINDOW.0,
                min_height: MINIMUM_WINDOW.1,
                win_gravity: xlib::StaticGravity,
                ..std::mem::zeroed()
            };
            (xlib.XSetWMNormalHints)(display, window, &mut hints);
            if let Some((x, y)) = place.position {
                (xlib.XMoveWindow)(display, window, x, y);
            }
            (xlib.XSync)(display, xlib::False);
        }
        let manager = WindowManager {
            desktop,
            window,
            place: WindowPlace { maximised: false, full_screen: false, ..place },
            latest: None,
        };
        if place.maximised {
            manager.ask_for(&MAXIMISED, true);
        }
        if place.full_screen {
            manager.ask_for(&[FULL_SCREEN], true);
        }
        manager
    }

    fn ask_for(&self, states: &[&CStr], wanted: bool) {
        let atom = |index: usize| states.get(index).map_or(0, |state| self.desktop.atom(state));
        self.desktop.send(self.desktop.root(), self.window, STATE, [wanted.into(), atom(0), atom(1), 1, 0]);
    }

    /// The manager's own keys change the state too, so this goes by what the manager last said.
    pub fn toggle_full_screen(&self) {
        self.ask_for(&[FULL_SCREEN], !self.place.full_screen);
    }

    /// Takes a `ConfigureNotify` or a `PropertyNotify`.
    pub fn observe(&mut self, event: &XEvent) {
        let (desktop, is_a_move) = (&self.desktop, event.get_type() == xlib::ConfigureNotify);
        let is_ours = xlib::XAnyEvent::from(*event).window == self.window;
        if !is_ours || (!is_a_move && xlib::XPropertyEvent::from(*event).atom != desktop.atom(STATE)) {
            return;
        }
        if self.latest.is_some_and(|(_, since)| since.elapsed() > JUST_BEFORE) {
            self.place = self.place();
        }
        let states = desktop.atoms_of(self.window, desktop.atom(STATE));
        self.place.full_screen = states.contains(&desktop.atom(FULL_SCREEN));
        self.place.maximised = MAXIMISED.iter().all(|state| states.contains(&desktop.atom(state)));
        if self.place.full_screen || self.place.maximised {
            self.latest = None;
        } else if is_a_move {
            let (event, mut x, mut y, mut child) = (xlib::XConfigureEvent::from(*event), 0, 0, 0);
            // SAFETY: the display is open, and both windows exist.
            unsafe {
                (desktop.xlib.XTranslateCoordinates)(
                    desktop.display,
                    self.window,
                    desktop.root(),
                    0,
                    0,
                    &mut x,
                    &mut y,
                    &mut child,
                )
            };
            self.latest = Some((Rect::new(x, y, event.width, event.height), Instant::now()));
        }
    }

    pub fn place(&self) -> WindowPlace {
        match self.latest {
            Some((area, _)) => {
                WindowPlace { position: Some((area.x, area.y)), size: Some((area.w, area.h)), ..self.place }
            }
            None => self.place,
        }
    }
}
