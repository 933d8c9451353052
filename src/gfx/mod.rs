//! Software drawing into a `u32` framebuffer. Knows nothing of the game. All but the text is in pixels/.

pub mod font;

pub use lianliankan_pixels::*;
