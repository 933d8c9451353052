//! What is wrong with a file, in words that a player can act on, in both languages.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn of_system() -> Language {
        let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.to_lowercase().starts_with("zh"));
        if is_chinese { Language::Chinese } else { Language::English }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Message {
    pub en: String,
    pub zh: String,
}

/// `message!("English {value}", "中文 {value}")`
macro_rules! message {
    ($en:literal, $zh:literal) => {
        $crate::store::Message { en: format!($en), zh: format!($zh) }
    };
}
pub(crate) use message;

impl Message {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }

    /// With the first `{}` filled in.
    pub fn with(self, value: impl Into<Message>) -> Message {
        let value = value.into();
        Message { en: self.en.replacen("{}", &value.en, 1), zh: self.zh.replacen("{}", &value.zh, 1) }
    }

    /// Followed by `more`.
    pub fn and(self, more: Message) -> Message {
        Message { en: self.en + &more.en, zh: self.zh + &more.zh }
    }
}

/// These read the same in both languages.
macro_rules! same_in_both {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Message {
                Message { en: value.to_string(), zh: value.to_string() }
            }
        }
    )*};
}
same_in_both!(&str, String, u8, i32, u32, u64, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    /// Makes a command exit 2. A window opens all the same.
    Error,
}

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
    pub fn place(&self, language: Language) -> String {
        let file = self.file.display();
        match self.line {
            Some(line) => message!("{file}, line {line}", "{file} 第 {line} 行").get(language).into(),
            None => file.to_string(),
        }
    }

    /// With the file's name but not its folder, for where room is short.
    pub fn in_brief(&self) -> Message {
        let brief = Problem { file: self.file.file_name().unwrap_or_default().into(), ..self.clone() };
        Message { en: brief.describe(Language::English), zh: brief.describe(Language::Chinese) }
    }

    pub fn describe(&self, language: Language) -> String {
        format!("{}: {}", self.place(language), self.message.get(language))
    }
}
