//! The framebuffer, pictures and blits. The game uses them as `gfx`, and they are not an offered API.
//!
//! They are a crate of their own only because Cargo optimises whole crates: these loops are built for speed, and
//! everything else for size.

mod background;
mod canvas;
mod colour;
mod image;
mod rect;
mod scale;
mod sprite;

pub use background::Background;
pub use canvas::Canvas;
pub use colour::{Colour, Pixel};
pub use image::Image;
pub use rect::{Point, Rect};
pub use scale::Filter;
pub use sprite::Sprite;
