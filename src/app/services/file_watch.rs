//! Noticing that files have changed, and have finished changing.

use crate::store::Stamp;
use std::time::Duration;

/// How often a watch should be given a look.
pub const WATCH_INTERVAL: Duration = Duration::from_millis(400);

/// What some files were like when they were loaded, and at the last look.
pub struct FileWatch {
    loaded: Vec<Stamp>,
    last_seen: Vec<Stamp>,
}

impl FileWatch {
    pub fn of(stamps: Vec<Stamp>) -> FileWatch {
        FileWatch { loaded: stamps.clone(), last_seen: stamps }
    }

    /// True once for each change, on the first look that finds the files as the look before did.
    /// A file that is still being written is thus left alone.
    pub fn has_finished_changing(&mut self, stamps: Vec<Stamp>) -> bool {
        let has_changed = stamps == self.last_seen && stamps != self.loaded;
        if has_changed {
            self.loaded.clone_from(&stamps);
        }
        self.last_seen = stamps;
        has_changed
    }
}
