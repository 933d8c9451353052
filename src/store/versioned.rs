//! The TOML files that the game writes for itself. Each starts with its format version.

use super::text::decode;
use crate::i18n::{Message, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The latest format. Each only adds to the one before, and the samples of all in tests/formats must still open.
pub const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later version of the game. It must be left as it is.
    Newer,
    Damaged(Message),
}

impl From<Message> for Unreadable {
    fn from(cause: Message) -> Unreadable {
        Unreadable::Damaged(cause)
    }
}

impl Unreadable {
    pub fn explain(&self) -> Message {
        match self {
            Unreadable::Newer => {
                text!("newer-version")
            }
            Unreadable::Damaged(cause) => text!("file-damaged", cause = cause.clone()),
        }
    }
}

/// The last line. A file cut off between two entries would otherwise pass for a shorter one.
const END: &str = "# end";

/// For a file that the first release can read too.
pub fn write(contents: &impl Serialize) -> String {
    write_as(1, contents)
}

/// A program that knows only earlier formats leaves the file alone.
pub fn write_as(format: u32, contents: &impl Serialize) -> String {
    format!("format = {format}\n{}{END}\n", toml::to_string(contents).expect("the stored types are all plain TOML"))
}

pub fn is_newer(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    // Only its first line is trusted to be in a form that we know.
    let text = decode(bytes);
    let version =
        text.lines().find(|line| line.starts_with("format")).and_then(|line| toml::from_str::<Header>(line).ok());
    version.is_some_and(|header| header.format > FORMAT)
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = decode(bytes);
    if is_newer(bytes) {
        return Err(Unreadable::Newer);
    }
    if !text.lines().any(|line| (1..=FORMAT).any(|format| line.trim() == format!("format = {format}"))) {
        return Err(text!("damage-no-format").into());
    }
    if !text.trim_end().ends_with(END) {
        return Err(text!("damage-no-end").into());
    }
    toml::from_str(&text).map_err(|error| {
        let line =
            error.span().and_then(|span| text.get(..span.start)).map_or(1, |before| before.matches('\n').count() + 1);
        text!("damage-at-line", line, cause = error.message().chars().take(120).collect::<String>()).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    type Contents = std::collections::BTreeMap<String, u32>;

    #[test]
    fn a_file_cut_between_two_entries_is_damaged_and_not_merely_shorter() {
        let text = write(&Contents::from([("a".into(), 1), ("b".into(), 2)]));
        assert_eq!(read::<Contents>(text.as_bytes()).unwrap()["b"], 2);
        let cut = &text[..text.find("b = ").unwrap()];
        assert_eq!(read::<Contents>(cut.as_bytes()), Err(Unreadable::Damaged(text!("damage-no-end"))));
    }

    #[test]
    fn a_newer_file_is_known_by_its_first_line_alone() {
        assert_eq!(read::<Contents>(b"format = 99\n<anything>"), Err(Unreadable::Newer));
    }
}
