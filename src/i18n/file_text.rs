//! Text that a board file brings with it: a level's name or its tip.

use super::Language;
use serde::{Deserialize, Serialize};

/// Words from a file, in the two languages that files carry. Saves and records store it as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileText {
    pub en: String,
    pub zh: String,
}

impl FileText {
    /// Either language stands in for the other.
    pub fn new(en: Option<String>, zh: Option<String>) -> Option<FileText> {
        Some(FileText { en: en.clone().or(zh.clone())?, zh: zh.or(en)? })
    }

    pub fn untranslated(text: String) -> FileText {
        FileText { en: text.clone(), zh: text }
    }

    /// Other languages translate the shipped levels in their catalogues. The key is made from the English words, so
    /// it also serves a level in an old folder or a record, and stops applying when a player rewrites the words.
    pub fn key(&self) -> String {
        let words = self.en.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        words.fold("level".into(), |key, word| format!("{key}-{}", word.to_lowercase()))
    }

    pub(super) fn to_text(&self, language: Language) -> String {
        let nearest = if language.tag().starts_with("zh") { &self.zh } else { &self.en };
        language.catalogue().format(&self.key(), None).unwrap_or_else(|| nearest.clone())
    }
}
