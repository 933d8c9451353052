//! The loop, and the carrying out of the interface's requests. Knows nothing of drawing.

mod bot_seat;
mod clock;
mod console;
mod crash;
mod headless;
mod hosting;
mod network;
mod outside;
mod run;
mod services;

pub use bot_seat::race_as_bot;
pub use console::{print, print_error};
pub use crash::note_panics;
pub use headless::Headless;
pub use run::{DEFAULT_SIZE, run};
pub use services::{Services, unused_files};
