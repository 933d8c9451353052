//! The window, its events, sound and the desktop. All `unsafe` lives here. Knows nothing of the rules.
#![allow(unsafe_code)]

mod audio;
mod broadcast;
mod clipboard;
mod desktop;
mod interfaces;
mod placement;
#[cfg(unix)]
mod signals;
mod sockets;
#[cfg(any(test, not(target_os = "linux")))]
mod wheel;
mod window;

// minifb only polls the mouse, and so loses quick clicks. Each system's `Events` reads the input beside it.
#[cfg(all(test, target_os = "linux"))]
#[allow(dead_code, reason = "built here so that it is type-checked, linted and tested")]
mod polling;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "polling.rs")]
mod system;

pub use audio::{Audio, Volumes};
pub use broadcast::{BroadcastListener, broadcast};
pub use clipboard::Clipboard;
pub use desktop::open_folder;
pub use interfaces::addresses_of;
pub use sockets::{Socket, connect, listen, resolve};
pub use system::{Waker, attach_console, leave_console, show_alert};
pub use window::Window;
