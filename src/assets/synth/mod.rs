//! A small synthesiser that plays the plain-text scores in music/. music/README.md explains their notation.

mod bar;
mod echo;
mod instruments;
mod performance;
mod score;
#[cfg(test)]
mod tests;
mod tone;

pub use performance::Performance;
pub use score::Score;

/// Frames a second. The instruments need no more, and every frame costs processor time.
pub const RATE: u32 = 24_000;

/// One sample for the left ear and one for the right.
pub type Frame = [f32; 2];

/// Pitch and loudness are worked out once for this many frames, which is 2 ms.
const BLOCK: usize = 48;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE as f32;
