//! Noticing that files have changed, and have finished changing.

use crate::store::Stamp;

#[derive(Default)]
pub struct Watch {
    loaded: Vec<Stamp>,
    last_seen: Vec<Stamp>,
}

impl Watch {
    pub fn of(stamps: Vec<Stamp>) -> Watch {
        Watch { loaded: stamps.clone(), last_seen: stamps }
    }

    /// True once for each change, on the first look that finds the files as the look before did.
    /// A file that is still being written is thus left alone.
    pub fn has_settled_on(&mut self, stamps: Vec<Stamp>) -> bool {
        let is_news = stamps == self.last_seen && stamps != self.loaded;
        if is_news {
            self.loaded.clone_from(&stamps);
        }
        self.last_seen = stamps;
        is_news
    }
}
