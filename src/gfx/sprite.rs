//! A picture prepared for drawing every frame.
//!
//! The colour key is settled once, here: clear pixels are dropped, and the rest become spans to copy or to blend.
//! Spans of one length are kept together, so the loop that draws them has no length to test and no jump to mispredict.

use super::{Image, Pixel, Rect};

/// `N` pixels side by side.
#[derive(Clone, Copy)]
pub(super) struct Span<const N: usize> {
    pub x: u16,
    pub y: u16,
    pub pixels: [u32; N],
}

#[derive(Clone, Default)]
pub(super) struct Spans {
    pub eights: Vec<Span<8>>,
    pub fours: Vec<Span<4>>,
    pub twos: Vec<Span<2>>,
    pub ones: Vec<Span<1>>,
}

#[derive(Clone)]
pub struct Sprite {
    bounds: Rect,
    pub(super) solid: Spans,
    pub(super) translucent: Spans,
}

impl Spans {
    /// Cuts a run of pixels into the longest spans that fit.
    fn add(&mut self, mut x: u16, y: u16, mut run: &[Pixel]) {
        fn cut<const N: usize>(spans: &mut Vec<Span<N>>, x: &mut u16, y: u16, run: &mut &[Pixel]) {
            while let Some((pixels, rest)) = run.split_first_chunk::<N>() {
                spans.push(Span { x: *x, y, pixels: pixels.map(|pixel| pixel.0) });
                (*x, *run) = (*x + N as u16, rest);
            }
        }
        cut(&mut self.eights, &mut x, y, &mut run);
        cut(&mut self.fours, &mut x, y, &mut run);
        cut(&mut self.twos, &mut x, y, &mut run);
        cut(&mut self.ones, &mut x, y, &mut run);
    }
}

impl Sprite {
    pub fn new(image: &Image) -> Sprite {
        let bounds = image.bounds().intersect(Rect::new(0, 0, u16::MAX.into(), u16::MAX.into()));
        let mut sprite = Sprite { bounds, solid: Spans::default(), translucent: Spans::default() };
        let class = |pixel: &Pixel| (pixel.alpha() == 0, pixel.alpha() == 255);
        for y in 0..bounds.h {
            let mut x = 0;
            for run in image.row(y)[..bounds.w as usize].chunk_by(|a, b| class(a) == class(b)) {
                match run[0].alpha() {
                    0 => {}
                    255 => sprite.solid.add(x, y as u16, run),
                    _ => sprite.translucent.add(x, y as u16, run),
                }
                x += run.len() as u16;
            }
        }
        sprite.solid.eights.shrink_to_fit();
        sprite
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}
