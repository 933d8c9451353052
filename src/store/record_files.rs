//! records.toml, and the games that wait in the fallback folder while it cannot be written.
//!
//! A portable folder can be played on another computer in the meantime. So the fallback never holds a rival copy of
//! the records, only what is to be added to them.

use super::save_dir::SaveDir;
use super::{Problem, versioned};
use crate::game::{Records, Reset};
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, RandomState};

const RECORDS: &str = "records.toml";
const ADDITIONS: &str = "records-to-add.toml";
const MOST_BATCHES: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    /// In the additions, their own number. In records.toml, the numbers of the additions that it has taken in: a
    /// crash between writing one file and removing the other must not count the games twice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    batches: Vec<u32>,
    #[serde(flatten)]
    records: Records,
}

/// Both files, as they were just read.
pub struct RecordFiles {
    /// Everything that is known.
    all: Stored,
    additions: Stored,
    /// Why records.toml could not be read, and so must not be replaced.
    pub unreadable: Option<Problem>,
    additions_unreadable: bool,
    /// Whether the fallback holds anything that records.toml lacks.
    pub is_behind: bool,
}

impl RecordFiles {
    pub fn read(dir: &mut SaveDir) -> RecordFiles {
        let usual = dir.read_usual(RECORDS, versioned::read::<Stored>);
        let (unreadable, mut all) = (usual.as_ref().err().cloned(), usual.ok().flatten().unwrap_or_default());
        // The first release kept a whole copy of the records in the fallback.
        let copy = dir.read_fallback(RECORDS, versioned::read::<Records>).ok().flatten();
        if let Some(copy) = &copy {
            all.records.merge_copy(copy);
        }
        let additions = dir.read_fallback(ADDITIONS, versioned::read::<Stored>);
        let additions_unreadable = additions.is_err();
        let additions =
            additions.ok().flatten().filter(|found| !found.batches.iter().any(|batch| all.batches.contains(batch)));
        if let Some(additions) = &additions {
            all.records.merge(&additions.records);
            all.batches.extend(&additions.batches);
            all.batches.drain(..all.batches.len().saturating_sub(MOST_BATCHES));
        }
        let is_behind = copy.is_some() || additions.is_some();
        let additions = additions
            .unwrap_or_else(|| Stored { batches: vec![RandomState::new().hash_one(0) as u32], ..Stored::default() });
        RecordFiles { all, additions, unreadable, additions_unreadable, is_behind }
    }

    pub fn records(&self) -> &Records {
        &self.all.records
    }

    pub fn change(&mut self, change: impl Fn(&mut Records)) {
        // What counts as a record depends on the games that have ended and the deals that have been shown.
        let (all, added) = (&mut self.all.records, &mut self.additions.records);
        added.finished.clone_from(&all.finished);
        added.shown.clone_from(&all.shown);
        change(all);
        change(added);
    }

    /// Writes records.toml with everything in it, and empties the fallback.
    pub fn write(&self, dir: &SaveDir) -> Result<(), Problem> {
        if let Some(problem) = &self.unreadable {
            return Err(problem.clone());
        }
        dir.write_usual(RECORDS, &versioned::write(&self.all))?;
        if self.is_behind {
            dir.remove_fallback(RECORDS);
        }
        if !self.additions_unreadable {
            dir.remove_fallback(ADDITIONS);
        }
        Ok(())
    }

    /// Nothing is reset unless the copy called `kept_as` has been written.
    pub fn reset(mut self, reset: Reset, kept_as: &str, dir: &SaveDir) -> Result<(), Problem> {
        self.write(dir)?;
        dir.write_usual(kept_as, &versioned::write(&self.all))?;
        self.all.records = self.all.records.after(reset);
        self.write(dir)
    }

    /// Returns whether the additions were written.
    pub fn write_additions(&self, dir: &SaveDir) -> bool {
        !self.additions_unreadable && dir.write_fallback(ADDITIONS, &versioned::write(&self.additions)).is_ok()
    }
}
