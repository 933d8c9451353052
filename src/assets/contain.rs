//! Some decoders panic on a damaged file. That must cost the file, not the game.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local!(static CONTAINING: Cell<bool> = const { Cell::new(false) });

/// `None` if `decode` panicked.
pub fn contain<T>(decode: impl FnOnce() -> T) -> Option<T> {
    let outer = CONTAINING.replace(true);
    let result = catch_unwind(AssertUnwindSafe(decode));
    CONTAINING.set(outer);
    result.ok()
}

/// Tells a panic hook that this panic is expected, and no crash.
pub fn is_containing() -> bool {
    CONTAINING.get()
}
