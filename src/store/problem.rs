//! What is wrong with a file, in words that a player can act on.

use crate::i18n::{Message, text};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    /// Makes a command exit 2. A window opens all the same.
    Error,
}

/// A fault in one of the player's files, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: Message,
}

impl Problem {
    pub fn error(file: &Path, message: Message) -> Problem {
        Problem { severity: Severity::Error, file: file.into(), line: None, message }
    }

    pub fn warning(file: &Path, message: Message) -> Problem {
        Problem { severity: Severity::Warning, ..Problem::error(file, message) }
    }

    pub fn at(self, line: usize) -> Problem {
        Problem { line: Some(line), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The file and the line.
    pub fn place(&self) -> Message {
        let file = self.file.display().to_string();
        match self.line {
            Some(line) => text!("file-and-line", file, line),
            None => file.into(),
        }
    }

    /// The description with the file's name but not its folder, for where room is short.
    pub fn in_brief(&self) -> Message {
        Problem { file: self.file.file_name().unwrap_or_default().into(), ..self.clone() }.describe()
    }

    pub fn describe(&self) -> Message {
        text!("problem", place = self.place(), message = self.message.clone())
    }
}
