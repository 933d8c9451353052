//! A picture prepared for drawing every frame.
//!
//! The colour key is settled once, here: clear pixels are dropped, and the rest become runs to copy or to blend.

use super::{Image, Pixel, Rect};

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: i32,
    pub y: i32,
    pub start: u32,
    pub length: u32,
    pub opaque: bool,
}

#[derive(Clone)]
pub struct Sprite {
    bounds: Rect,
    pub(super) runs: Vec<Run>,
    pub(super) pixels: Vec<u32>,
}

impl Sprite {
    pub fn new(image: &Image) -> Sprite {
        let mut sprite = Sprite { bounds: image.bounds(), runs: Vec::new(), pixels: Vec::new() };
        let class = |pixel: &Pixel| (pixel.alpha() == 0, pixel.alpha() == 255);
        for y in 0..image.height() {
            let mut x = 0;
            for run in image.row(y).chunk_by(|a, b| class(a) == class(b)) {
                let (clear, opaque) = class(&run[0]);
                if !clear {
                    sprite.runs.push(Run { x, y, start: sprite.pixels.len() as u32, length: run.len() as u32, opaque });
                    sprite.pixels.extend(run.iter().map(|pixel| pixel.0));
                }
                x += run.len() as i32;
            }
        }
        sprite
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}
