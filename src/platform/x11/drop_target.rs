//! Files that are dropped on the window, by the XDND protocol.

use super::Desktop;
use std::ffi::{OsString, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::rc::Rc;
use x11_dl::xlib::{self, XEvent};

const VERSION: c_ulong = 5;

pub struct DropTarget {
    desktop: Rc<Desktop>,
    window: xlib::Window,
    /// Messages to the window would go to minifb, which made it. So they are sent to this one, which we made.
    proxy: xlib::Window,
    /// The window that the drag comes from.
    source: xlib::Window,
    pub dropped: Vec<PathBuf>,
}

impl DropTarget {
    pub fn new(desktop: Rc<Desktop>, window: xlib::Window) -> DropTarget {
        // SAFETY: the display is open. The new window is never shown, and goes when the display closes.
        let proxy = unsafe { (desktop.xlib.XCreateSimpleWindow)(desktop.display, desktop.root(), 0, 0, 1, 1, 0, 0, 0) };
        for each in [proxy, window] {
            desktop.set_longs(each, c"XdndProxy", xlib::XA_WINDOW, &[proxy]);
            desktop.set_longs(each, c"XdndAware", xlib::XA_ATOM, &[VERSION]);
        }
        DropTarget { desktop, window, proxy, source: 0, dropped: Vec::new() }
    }

    pub fn observe(&mut self, event: &XEvent) {
        let desktop = &self.desktop;
        let (selection, copy) = (desktop.atom(c"XdndSelection"), desktop.atom(c"XdndActionCopy"));
        if event.get_type() == xlib::SelectionNotify {
            self.dropped = paths_in(&desktop.take_bytes(self.proxy, selection));
            return desktop.send(self.source, self.source, c"XdndFinished", [self.window, 1, copy, 0, 0]);
        }
        let message = xlib::XClientMessageEvent::from(event);
        let [source, _, time] = [0, 1, 2].map(|index| message.data.get_long(index) as c_ulong);
        if message.message_type == desktop.atom(c"XdndPosition") {
            desktop.send(source, source, c"XdndStatus", [self.window, 1, 0, 0, copy]);
        } else if message.message_type == desktop.atom(c"XdndDrop") {
            self.source = source;
            let list = desktop.atom(c"text/uri-list");
            // SAFETY: the display is open, and the proxy exists.
            unsafe { (desktop.xlib.XConvertSelection)(desktop.display, selection, list, selection, self.proxy, time) };
        }
    }
}

/// The local files of a `text/uri-list`.
fn paths_in(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| {
        let rest = line.strip_prefix(b"file:")?;
        let host_length =
            rest.strip_prefix(b"//").map_or(Some(0), |rest| Some(2 + rest.iter().position(|&byte| byte == b'/')?))?;
        let mut pieces = rest[host_length..].split(|&byte| byte == b'%');
        let mut bytes = pieces.next()?.to_vec();
        for piece in pieces {
            bytes.push(u8::from_str_radix(str::from_utf8(piece.get(..2)?).ok()?, 16).ok()?);
            bytes.extend(&piece[2..]);
        }
        Some(OsString::from_vec(bytes).into())
    };
    list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_its_local_files_decoded() {
        let list = b"# note\r\nfile:///a%20b/%E7%89%8C.png\r\nfile://host/c\r\nhttp://x/y\r\nfile:/d\nfile:///%4\0";
        assert_eq!(paths_in(list), ["/a b/牌.png", "/c", "/d"].map(PathBuf::from));
    }
}
