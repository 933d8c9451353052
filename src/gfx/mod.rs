//! Software drawing into a `u32` framebuffer. Knows nothing of the game.

mod canvas;
mod colour;
pub mod font;
mod image;
mod rect;
mod scale;
mod sprite;

pub use canvas::Canvas;
pub use colour::{Colour, Pixel};
pub use image::Image;
pub use rect::{Point, Rect};
pub use scale::Filter;
pub use sprite::Sprite;
