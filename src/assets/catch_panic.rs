//! Some decoders panic on a damaged file. That must cost the file, not the game.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local!(static CATCHING: Cell<bool> = const { Cell::new(false) });

/// `None` if `decode` panicked.
pub fn catch_panic<T>(decode: impl FnOnce() -> T) -> Option<T> {
    let outer = CATCHING.replace(true);
    let result = catch_unwind(AssertUnwindSafe(decode));
    CATCHING.set(outer);
    result.ok()
}

/// Tells a panic hook that this panic is expected, and no crash.
pub fn is_catching_panics() -> bool {
    CATCHING.get()
}
