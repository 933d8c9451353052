//! Skins and sounds. Knows nothing of screens.

mod art;
mod catch_panic;
mod picture;
mod skin;
mod sounds;
mod synth;

pub use art::{Art, Badge, FACES, Feeling, MOOD_FRAMES, Marker, Mood, Overlay, Star, Token, map, sky};
pub use catch_panic::{catch_panic, is_catching_panics};
pub use picture::{EXTENSIONS as PICTURE_EXTENSIONS, encode_png, icon};
pub use skin::*;
pub use sounds::{Clip, Cue, Effect, MIX_RATE, Music, Playback, Sounds, Tune};
pub use synth::Frame;
