//! Typing through an input method such as fcitx or ibus, or with dead keys where there is none.

use super::Desktop;
use crate::gfx::Point;
use std::cell::Cell;
use std::ffi::{c_int, c_long, c_void};
use std::ptr;
use std::rc::Rc;
use x11_dl::xlib::{self, XEvent, XKeyEvent};

/// Ends a list of Xlib's named arguments.
const END: *const c_void = ptr::null();

/// An open input method, attached to the window.
pub struct InputMethod {
    desktop: Rc<Desktop>,
    method: xlib::XIM,
    context: xlib::XIC,
    /// Xlib sets this when the input method's program ends, and has by then freed the two handles.
    is_gone: Box<Cell<bool>>,
}

unsafe extern "C" fn on_gone(_: xlib::XIM, is_gone: xlib::XPointer, _: xlib::XPointer) {
    // SAFETY: this is the pointer that was registered, to a box that lives as long as the input method is open.
    unsafe { (*is_gone.cast::<Cell<bool>>()).set(true) };
}

impl InputMethod {
    /// Tries the player's own input method, and then the one that is built into Xlib.
    pub fn open(desktop: Rc<Desktop>, window: xlib::Window) -> Option<InputMethod> {
        let (xlib, is_gone) = (&desktop.xlib, Box::new(Cell::new(false)));
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_long;
        let callback =
            xlib::XIMCallback { client_data: ptr::from_ref(&*is_gone).cast_mut().cast(), callback: Some(on_gone) };
        // SAFETY: the display is open, and the window exists. Each list of arguments has the types that its names
        // call for and ends in a null, and Xlib copies the callback.
        let (method, context) = [c"", c"@im=none"].into_iter().find_map(|name| unsafe {
            (xlib.XSetLocaleModifiers)(name.as_ptr());
            let method = (xlib.XOpenIM)(desktop.display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            if method.is_null() {
                return None;
            }
            let context = (xlib.XCreateIC)(
                method,
                c"inputStyle".as_ptr(),
                style,
                c"clientWindow".as_ptr(),
                window,
                c"focusWindow".as_ptr(),
                window,
                END,
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetIMValues)(method, c"destroyCallback".as_ptr(), &raw const callback, END);
            Some((method, context))
        })?;
        let opened = InputMethod { desktop, method, context, is_gone };
        opened.set_focus(true);
        Some(opened)
    }

    /// Whether the event was for the input method alone, as the Enter that commits a word is.
    pub fn swallows(&self, event: &mut XEvent) -> bool {
        // SAFETY: the event came from this open display.
        unsafe { (self.desktop.xlib.XFilterEvent)(event, 0) != 0 }
    }

    /// The text that a key typed, or that the input method has committed.
    pub fn text(&self, event: &mut XKeyEvent) -> String {
        if self.is_gone.get() {
            return super::keyboard::plain_text(&self.desktop, event);
        }
        let (mut bytes, mut status) = (vec![0u8; 64], 0);
        loop {
            let (buffer, capacity) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int);
            // SAFETY: the context is alive, the event is a key press, and the buffer is as long as is stated.
            let length = unsafe {
                (self.desktop.xlib.Xutf8LookupString)(
                    self.context,
                    event,
                    buffer,
                    capacity,
                    ptr::null_mut(),
                    &mut status,
                )
            };
            bytes.resize(length.max(0) as usize, 0);
            if status != xlib::XBufferOverflow {
                return String::from_utf8_lossy(&bytes).into();
            }
        }
    }

    pub fn set_focus(&self, has_focus: bool) {
        let xlib = &self.desktop.xlib;
        if !self.is_gone.get() {
            // SAFETY: the context is alive.
            unsafe { (if has_focus { xlib.XSetICFocus } else { xlib.XUnsetICFocus })(self.context) };
        }
    }

    /// Asks for the candidates to be shown at this place in the window.
    pub fn move_to(&self, (x, y): Point) {
        let (xlib, spot) = (&self.desktop.xlib, xlib::XPoint { x: x as i16, y: y as i16 });
        if !self.is_gone.get() {
            // SAFETY: the context is alive, both lists end in a null, and `spot` outlives the inner one.
            unsafe {
                let list = (xlib.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &raw const spot, END);
                (xlib.XSetICValues)(self.context, c"preeditAttributes".as_ptr(), list, END);
                (xlib.XFree)(list);
            }
        }
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: the handles are alive unless the flag is set, and destroying the context can set it.
        unsafe {
            if !self.is_gone.get() {
                (self.desktop.xlib.XDestroyIC)(self.context);
            }
            if !self.is_gone.get() {
                (self.desktop.xlib.XCloseIM)(self.method);
            }
        }
    }
}
