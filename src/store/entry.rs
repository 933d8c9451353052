//! One `key = value` of a file, read as the type that its key wants.

use super::text::{canonical, narrowed};
use crate::i18n::{Message, text};
use std::ops::{Range, RangeInclusive};
use toml::Value;

#[derive(Clone, Debug)]
pub struct Entry {
    pub section: String,
    pub key: String,
    pub value: Value,
    /// The value as typed, before any backslash was taken for an escape.
    pub literal: Option<String>,
    pub line: usize,
    /// Where the value stands in the text, or the inline table that holds it.
    pub span: Range<usize>,
}

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word: String = word.chars().take(64).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&word, name) + strsim::normalized_damerau_levenshtein(&word, name);
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

impl Entry {
    /// "`key` must be …, not …"
    pub fn must_be(&self, wanted: Message) -> Message {
        let (key, found) = (&self.key, self.shown().replace('\n', " ").chars().take(40).collect::<String>());
        text!("must-be", key, wanted, found)
    }

    /// A fraction stays as it was typed: `1.000` must not pass for `1.0`.
    fn shown(&self) -> String {
        self.literal.clone().filter(|_| self.value.is_float()).unwrap_or_else(|| self.value.to_string())
    }

    fn word(&self) -> String {
        narrowed(self.value.as_str().unwrap_or(&self.shown())).trim().to_lowercase()
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, Message>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        let word = self.word();
        // "10.0" is ten, but "1.000" may be a thousand.
        let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(&word);
        let (least, most) = (range.start().to_string(), range.end().to_string());
        let wanted = || self.must_be(text!("wanted-whole-number", least = &least, most = &most));
        digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    pub fn switch(&self) -> Result<bool, Message> {
        match self.word().as_str() {
            "true" | "yes" | "on" | "1" | "是" | "开" => Ok(true),
            "false" | "no" | "off" | "0" | "否" | "关" => Ok(false),
            _ => Err(self.must_be(text!("wanted-switch"))),
        }
    }

    /// One line of text. No name or path holds a tab or a line break, so `"themes\new"` means what it says.
    pub fn text(&self) -> Result<String, Message> {
        let text = match &self.value {
            Value::String(text) if !text.contains(char::is_control) => Some(text),
            Value::Array(_) => None,
            _ => self.literal.as_ref(),
        };
        let is_blank = |character: char| character.is_control() || character == '\u{a0}';
        let text = text.map(|text| text.replace(is_blank, " ").trim().to_string()).filter(|text| !text.is_empty());
        text.ok_or_else(|| self.must_be(text!("wanted-text")))
    }

    /// A path, with the separator that works everywhere.
    pub fn path(&self) -> Result<String, Message> {
        Ok(self.text()?.replace('\\', "/"))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Message> {
        let word = canonical(&self.word(), "-");
        choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice).ok_or_else(|| {
            let names = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
            self.must_be(text!("wanted-choice", names))
        })
    }

    /// `0xRRGGBB`.
    pub fn colour(&self) -> Result<u32, Message> {
        let word = self.word();
        let hex = word.strip_prefix('#').unwrap_or(&word);
        let is_colour = hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit());
        let colour = u32::from_str_radix(hex, 16).ok().filter(|_| is_colour);
        colour.ok_or_else(|| self.must_be(text!("wanted-colour")))
    }
}
