//! A picture with transparency, for work done once: loading, scaling and composing.

use super::{Pixel, Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    width: i32,
    height: i32,
    pixels: Vec<Pixel>,
}

impl Image {
    pub fn from_fn(width: i32, height: i32, mut pixel: impl FnMut(i32, i32) -> Pixel) -> Image {
        let (width, height) = (width.max(1), height.max(1));
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        Image { width, height, pixels }
    }

    /// `pixels` must be one or more whole rows.
    pub fn from_pixels(width: i32, pixels: Vec<Pixel>) -> Image {
        Image { width, height: pixels.len() as i32 / width, pixels }
    }

    pub fn clear(width: i32, height: i32) -> Image {
        Image::from_fn(width, height, |_, _| Pixel::CLEAR)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub fn row(&self, y: i32) -> &[Pixel] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// Clear outside the picture.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Pixel {
        if self.bounds().contains((x, y)) { self.pixels[(y * self.width + x) as usize] } else { Pixel::CLEAR }
    }

    /// The place must be inside the picture.
    pub fn set(&mut self, x: i32, y: i32, pixel: Pixel) {
        self.pixels[(y * self.width + x) as usize] = pixel;
    }

    pub fn crop(&self, area: Rect) -> Image {
        Image::from_fn(area.w, area.h, |x, y| self.get(area.x + x, area.y + y))
    }

    /// Blends `pixel(x, y)` over each place in `area`.
    fn blend(&mut self, area: Rect, pixel: impl Fn(i32, i32) -> Pixel) {
        let area = area.intersect(self.bounds());
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let under = &mut self.pixels[(y * self.width + x) as usize];
                *under = Pixel(pixel(x, y).over(under.0));
            }
        }
    }

    pub fn fill(&mut self, area: Rect, pixel: Pixel) {
        self.blend(area, |_, _| pixel);
    }

    pub fn draw(&mut self, other: &Image, (left, top): Point) {
        self.blend(other.bounds().moved(left, top), |x, y| other.get(x - left, y - top));
    }
}
