//! The loop, and the carrying out of the interface's requests. Knows nothing of drawing.

mod clock;
mod console;
mod headless;
mod keeper;
mod run;
mod watch;

pub use console::{print, print_error};
pub use headless::Headless;
pub use keeper::Keeper;
pub use run::{DEFAULT_SIZE, run};
