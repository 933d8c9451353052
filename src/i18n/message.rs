//! Something to say, in no language yet.

use super::{FileText, Language};
use fluent_bundle::FluentArgs;

/// Something to say. It becomes words only when it is shown, so a change of language reaches everything at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Text that is the same in every language, such as a name or a path. It is never read as a pattern.
    Literal(String),
    /// A number, by which a catalogue can choose a plural.
    Number(i64),
    /// A key of the catalogues, with its named arguments. `text!` makes these.
    Key(&'static str, Vec<(&'static str, Message)>),
    FromFile(FileText),
}

/// `text!("pairs-left", count = 3)`, or `text!("pairs-left", count)` where a variable has the argument's name.
/// A test reads every use of this, and holds each catalogue to the keys and arguments that it finds.
macro_rules! text {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::Message::Key($key, vec![$((stringify!($name), $crate::i18n::text!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $crate::i18n::Message::from($name) };
    (@value $name:ident $value:expr) => { $crate::i18n::Message::from($value) };
}
pub(crate) use text;

impl Message {
    pub fn to_text(&self, language: Language) -> String {
        match self {
            Message::Literal(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::FromFile(text) => text.to_text(language),
            Message::Key(key, arguments) => {
                let mut values = FluentArgs::new();
                for (name, value) in arguments {
                    match value {
                        Message::Number(number) => values.set(*name, *number),
                        other => values.set(*name, other.to_text(language)),
                    }
                }
                let format = |language: Language| language.catalogue().format(key, Some(&values));
                format(language).or_else(|| format(Language::ENGLISH)).unwrap_or_else(|| key.to_string())
            }
        }
    }

    /// For `--debug` lines, which scripts read.
    pub fn to_english(&self) -> String {
        self.to_text(Language::ENGLISH)
    }

    /// Several short facts on one line.
    pub fn list(parts: impl IntoIterator<Item = Message>) -> Message {
        parts.into_iter().reduce(|first, second| text!("list", first, second)).unwrap_or_default()
    }
}

impl Default for Message {
    fn default() -> Message {
        Message::Literal(String::new())
    }
}

impl From<FileText> for Message {
    fn from(text: FileText) -> Message {
        Message::FromFile(text)
    }
}

macro_rules! literal_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Message {
                Message::Literal(value.to_string())
            }
        }
    )*};
}
// Fluent holds numbers as floats, which would round a 64-bit seed.
literal_from!(&str, String, &String, char, u64);

macro_rules! number_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Message {
                Message::Number(value as i64)
            }
        }
    )*};
}
number_from!(u8, i32, u32, usize);

#[cfg(test)]
mod tests {
    #[test]
    fn a_count_chooses_its_plural() {
        let pictures = |count: u32| text!("pictures-count", count).to_english();
        assert_eq!([pictures(1), pictures(2)], ["1 picture", "2 pictures"]);
    }

    #[test]
    fn an_argument_is_never_read_as_a_pattern() {
        for name in ["{}", "{ $item }"] {
            let said = text!("trick-on-you", name, item = text!("item-fog")).to_english();
            assert_eq!(said, format!("{name} sends you fog!"));
        }
    }

    #[test]
    fn a_large_seed_keeps_every_digit() {
        assert_eq!(text!("seed-is", seed = u64::MAX).to_english(), "Seed 18446744073709551615");
    }
}
