//! The level that is open in the editor, as it is kept under saves/ so that a crash loses none of it.

use super::versioned::{self, Unreadable};
use super::{BoardFile, Document};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub file: BoardFile,
    /// What it was when it was begun, opened or last saved.
    pub saved: BoardFile,
    /// The file in levels/ that it was opened from or saved to.
    pub file_name: Option<String>,
}

/// The two boards are the text of board files.
#[derive(Serialize, Deserialize)]
struct Stored {
    file_name: Option<String>,
    file: String,
    saved: String,
}

impl Drawing {
    pub fn of(file: BoardFile, file_name: Option<String>) -> Drawing {
        Drawing { saved: file.clone(), file, file_name }
    }

    pub fn has_changes(&self) -> bool {
        self.file != self.saved
    }

    pub(super) fn to_toml(&self) -> String {
        let (file, saved) = (self.file.to_toml(), self.saved.to_toml());
        versioned::write_as(2, &Stored { file_name: self.file_name.clone(), file, saved })
    }

    pub(super) fn from_toml(bytes: &[u8]) -> Result<Drawing, Unreadable> {
        let Stored { file_name, file, saved } = versioned::read(bytes)?;
        let read = |text: String| {
            let document = Document::parse(Path::new(""), text.as_bytes());
            BoardFile::read(document).map(|(file, _)| file).map_err(|problem| problem.message)
        };
        Ok(Drawing { file: read(file)?, saved: read(saved)?, file_name })
    }
}
