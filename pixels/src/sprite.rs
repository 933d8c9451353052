//! A picture prepared for drawing every frame.
//!
//! The colour key is settled once, here: clear pixels are dropped, and the rest become runs to copy or to blend.

use super::{Image, Pixel, Rect};

/// Pixels side by side. They lie in the sprite's `pixels`, from `start` on.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    pub start: u32,
}

/// Each list of runs is in order from the top.
#[derive(Clone)]
pub struct Sprite {
    bounds: Rect,
    pub(super) solid: Vec<Run>,
    pub(super) translucent: Vec<Run>,
    pub(super) pixels: Vec<u32>,
}

impl Sprite {
    pub fn new(image: &Image) -> Sprite {
        let bounds = image.bounds().intersect(Rect::new(0, 0, u16::MAX.into(), u16::MAX.into()));
        let (mut solid, mut translucent, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
        let (class, mut row_start) = (|pixel: &Pixel| (pixel.alpha() == 0, pixel.alpha() == 255), 0);
        for y in 0..bounds.h {
            // A blit is limited by the memory that it reads, so a row that repeats the last shares its pixels.
            let is_new = y == 0 || image.row(y) != image.row(y - 1);
            row_start = if is_new { pixels.len() as u32 } else { row_start };
            let (mut x, mut start) = (0, row_start);
            for alike in image.row(y)[..bounds.w as usize].chunk_by(|a, b| class(a) == class(b)) {
                let run = Run { x, y: y as u16, length: alike.len() as u16, start };
                x += run.length;
                match alike[0].alpha() {
                    0 => continue,
                    255 => solid.push(run),
                    _ => translucent.push(run),
                }
                start += u32::from(run.length);
                if is_new {
                    pixels.extend(alike.iter().map(|pixel| pixel.0));
                }
            }
        }
        pixels.shrink_to_fit();
        Sprite { bounds, solid, translucent, pixels }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}
