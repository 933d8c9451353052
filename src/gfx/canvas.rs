//! The framebuffer. Everything drawn is clipped to it, so a window of any size is safe.

use super::{Colour, Image, Pixel, Point, Rect, Sprite};

/// Pixels are `0x??RRGGBB`: the top byte means nothing.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u32>,
    /// Fills, blends and blits stay inside this.
    clip: Rect,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Canvas {
        let (width, height) = (width.max(1), height.max(1));
        Canvas {
            width,
            height,
            pixels: vec![0; width as usize * height as usize],
            clip: Rect::new(0, 0, width, height),
        }
    }

    pub fn size(&self) -> Point {
        (self.width, self.height)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn clip_to(&mut self, area: Rect) {
        self.clip = area.intersect(self.bounds());
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn colour_at(&self, (x, y): Point) -> Colour {
        Colour(self.pixels[(y * self.width + x) as usize] & 0xff_ffff)
    }

    pub fn to_image(&self) -> Image {
        Image::from_fn(self.width, self.height, |x, y| self.colour_at((x, y)).solid())
    }

    /// `other` must be the same size.
    pub fn copy_from(&mut self, other: &Canvas) {
        self.pixels.copy_from_slice(&other.pixels);
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let area = Some(area.intersect(self.clip)).filter(|area| !area.is_empty()).unwrap_or_default();
        let rows = self.pixels.chunks_exact_mut(self.width.max(1) as usize).skip(area.y as usize);
        rows.take(area.h as usize).map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let mut rows = self.rows(area);
        let Some(first) = rows.next() else { return };
        first.fill(colour.0);
        // Built for size, a fill goes a pixel at a time, and a copy does not.
        rows.for_each(|row| row.copy_from_slice(first));
    }

    pub fn blend(&mut self, area: Rect, pixel: Pixel) {
        self.rows(area).for_each(|row| row.iter_mut().for_each(|under| *under = pixel.over(*under)));
    }

    /// Covers the canvas with an opaque picture, enlarged by a whole number, whose corner is at or beyond ours.
    pub fn cover(&mut self, image: &Image, (left, top): Point, scale: i32) {
        let width = self.width as usize;
        let columns: Vec<i32> = (0..self.width).map(|x| (x - left) / scale).collect();
        for y in 0..self.height {
            let start = y as usize * width;
            if y > 0 && (y - top) % scale != 0 {
                self.pixels.copy_within(start - width..start, start);
            } else {
                let (row, source_y) = (&mut self.pixels[start..start + width], (y - top) / scale);
                row.iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = image.get(x, source_y).0);
            }
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        self.for_each_run(sprite, at, |target, source, opaque| {
            if opaque {
                target.copy_from_slice(source);
            } else {
                target.iter_mut().zip(source).for_each(|(under, &pixel)| *under = Pixel(pixel).over(*under));
            }
        });
    }

    pub fn blit_faded(&mut self, sprite: &Sprite, at: Point, alpha: u8) {
        self.for_each_run(sprite, at, |target, source, _| {
            target.iter_mut().zip(source).for_each(|(under, &pixel)| *under = Pixel(pixel).faded(alpha).over(*under));
        });
    }

    #[inline(always)]
    fn for_each_run(&mut self, sprite: &Sprite, (left, top): Point, draw: impl Fn(&mut [u32], &[u32], bool)) {
        let place = sprite.bounds().moved(left, top);
        if place.intersect(self.clip) == place {
            // Nearly every sprite is wholly inside, and needs no clipping.
            let (pixels, mut source) = (&mut self.pixels[(top * self.width + left) as usize..], &sprite.pixels[..]);
            for run in &sprite.runs {
                let (these, rest) = source.split_at(run.length as usize);
                draw(&mut pixels[(run.y * self.width + run.x) as usize..][..these.len()], these, run.opaque);
                source = rest;
            }
            return;
        }
        for run in &sprite.runs {
            let (x, y) = (left + run.x, top + run.y);
            let (from, to) = (x.max(self.clip.x), (x + run.length as i32).min(self.clip.right()));
            if from < to && (self.clip.y..self.clip.bottom()).contains(&y) {
                let length = (to - from) as usize;
                let source = &sprite.pixels[run.start as usize + (from - x) as usize..][..length];
                draw(&mut self.pixels[(y * self.width + from) as usize..][..length], source, run.opaque);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blit_skips_clear_pixels_and_is_clipped_on_every_side() {
        let (red, blue) = (Colour(0xff0000), Colour(0x0000ff));
        let ring = Sprite::new(&Image::from_fn(3, 3, |x, y| if (x, y) == (1, 1) { Pixel::CLEAR } else { red.solid() }));
        for (left, top) in (-4..6).flat_map(|x| (-4..6).map(move |y| (x, y))) {
            let mut canvas = Canvas::new(4, 4);
            canvas.fill(Rect::new(-9, -9, 99, 99), blue);
            canvas.blit(&ring, (left, top));
            for (x, y) in (0..4).flat_map(|x| (0..4).map(move |y| (x, y))) {
                let inked = Rect::new(left, top, 3, 3).contains((x, y)) && (x, y) != (left + 1, top + 1);
                assert_eq!(canvas.colour_at((x, y)), if inked { red } else { blue });
            }
        }
    }
}
