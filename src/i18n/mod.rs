//! Everything that the program says. Knows nothing of who says it.
//!
//! Code names a message with `text!("key", argument = value)`. The words are in locales/, in one Fluent catalogue for
//! each language, and are looked up only when the message is shown.

mod catalogue;
mod file_text;
mod language;
mod message;

pub use file_text::FileText;
pub use language::Language;
pub use message::Message;
pub(crate) use message::text;
