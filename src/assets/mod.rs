//! Skins, sounds and the interface's words. Knows nothing of screens.

mod contain;
mod phrases;
mod picture;
mod skin;
mod sounds;

pub use contain::{contain, is_containing};
pub use phrases::Phrase;
pub use picture::{encode_png, icon, logo};
pub use skin::{Backdrop, DEFAULT_SKIN, Skin, SkinColours, SkinSource};
pub use sounds::{Effect, Music, Samples, Sounds};
