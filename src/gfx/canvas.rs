//! The framebuffer. Everything drawn is clipped to it, so a window of any size is safe.

use super::sprite::{Span, Spans};
use super::{Colour, Image, Pixel, Point, Rect, Sprite};

/// Pixels are `0x??RRGGBB`: the top byte means nothing.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u32>,
    /// Fills, blends and blits stay inside this.
    clip: Rect,
    /// They are also moved by this, though the clip is not.
    shift: Point,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Canvas {
        let (width, height) = (width.max(1), height.max(1));
        Canvas {
            width,
            height,
            pixels: vec![0; width as usize * height as usize],
            clip: Rect::new(0, 0, width, height),
            shift: (0, 0),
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

    pub fn shift_by(&mut self, shift: Point) {
        self.shift = shift;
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
        let area = Some(area.moved(self.shift.0, self.shift.1).intersect(self.clip))
            .filter(|area| !area.is_empty())
            .unwrap_or_default();
        let rows = self.pixels.chunks_exact_mut(self.width.max(1) as usize).skip(area.y as usize);
        rows.take(area.h as usize).map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.rows(area).for_each(|row| row.fill(colour.0));
    }

    pub fn blend(&mut self, area: Rect, pixel: Pixel) {
        self.rows(area).for_each(|row| row.iter_mut().for_each(|under| *under = pixel.over(*under)));
    }

    /// Lays the same area of `other`, which must be our size, over ours.
    pub fn blend_from(&mut self, other: &Canvas, area: Rect, alpha: u8) {
        let area = area.intersect(self.clip);
        for (y, row) in (area.y..).zip(self.rows(area)) {
            let theirs = &other.pixels[(y * other.width + area.x) as usize..];
            row.iter_mut()
                .zip(theirs)
                .for_each(|(under, &pixel)| *under = Colour(pixel).solid().faded(alpha).over(*under));
        }
    }

    /// Fills the clip from an opaque picture that covers the canvas when it is enlarged by `scale`.
    pub fn cover(&mut self, image: &Image, (left, top): Point, scale: i32) {
        let (Rect { x, w, .. }, width) = (self.clip, self.width as usize);
        for y in (self.clip.y..self.clip.bottom()).filter(|_| w > 0) {
            let start = y as usize * width + x as usize;
            if y > self.clip.y && (y - top) % scale != 0 {
                self.pixels.copy_within(start - width..start - width + w as usize, start);
            } else {
                let source = &image.row((y - top) / scale)[((x - left) / scale) as usize..];
                let (first, rest) =
                    self.pixels[start..][..w as usize].split_at_mut((scale - (x - left) % scale).min(w) as usize);
                first.fill(source[0].0);
                // A constant lets the compiler write several pixels at once.
                match scale {
                    1 => repeat_each(&source[1..], 1, rest),
                    2 => repeat_each(&source[1..], 2, rest),
                    3 => repeat_each(&source[1..], 3, rest),
                    _ => repeat_each(&source[1..], scale as usize, rest),
                }
            }
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        self.draw(&sprite.solid, sprite.bounds(), at, 1, |pixel, _| pixel);
        self.draw(&sprite.translucent, sprite.bounds(), at, 1, |pixel, under| Pixel(pixel).over(under));
    }

    /// Each of the sprite's pixels becomes a square of `scale`.
    pub fn blit_faded(&mut self, sprite: &Sprite, at: Point, scale: i32, alpha: u8) {
        for spans in [&sprite.solid, &sprite.translucent] {
            self.draw(spans, sprite.bounds(), at, scale, |pixel, under| Pixel(pixel).faded(alpha).over(under));
        }
    }

    /// `mix` gives a new pixel from the sprite's and the one under it.
    #[inline(always)]
    fn draw(&mut self, spans: &Spans, bounds: Rect, (x, y): Point, scale: i32, mix: impl Fn(u32, u32) -> u32) {
        let place = bounds.scaled(scale).moved(x + self.shift.0, y + self.shift.1);
        self.draw_spans(&spans.eights, place, scale, &mix);
        self.draw_spans(&spans.fours, place, scale, &mix);
        self.draw_spans(&spans.twos, place, scale, &mix);
        self.draw_spans(&spans.ones, place, scale, &mix);
    }

    #[inline(always)]
    fn draw_spans<const N: usize>(
        &mut self,
        spans: &[Span<N>],
        place: Rect,
        scale: i32,
        mix: impl Fn(u32, u32) -> u32,
    ) {
        let (width, clip) = (self.width as usize, self.clip);
        let mix_all = |target: &mut [u32], span: &Span<N>| {
            target[..N].iter_mut().zip(span.pixels).for_each(|(under, pixel)| *under = mix(pixel, *under));
        };
        if scale == 1 && place.intersect(clip) == place {
            // Nearly every sprite is wholly inside, and needs no clipping.
            let pixels = &mut self.pixels[place.y as usize * width + place.x as usize..];
            return spans
                .iter()
                .for_each(|span| mix_all(&mut pixels[usize::from(span.y) * width + usize::from(span.x)..], span));
        }
        // The spans are in order from the top, so those above and below the clip need not be looked at.
        let top_of = |span: &Span<N>| place.y + i32::from(span.y) * scale;
        let first = spans.partition_point(|span| top_of(span) + scale <= clip.y);
        for span in spans[first..].iter().take_while(|span| top_of(span) < clip.bottom()) {
            let whole = Rect::new(place.x + i32::from(span.x) * scale, top_of(span), N as i32 * scale, scale);
            let shown = whole.intersect(clip);
            for y in (shown.y..shown.bottom()).filter(|_| shown.w > 0) {
                let target = &mut self.pixels[y as usize * width + shown.x as usize..][..shown.w as usize];
                match (shown.w == whole.w, scale) {
                    (true, 1) => mix_all(target, span),
                    (true, _) => {
                        for (square, pixel) in target.chunks_exact_mut(scale as usize).zip(span.pixels) {
                            square.iter_mut().for_each(|under| *under = mix(pixel, *under));
                        }
                    }
                    (false, _) => {
                        for (x, under) in (shown.x - whole.x..).zip(target) {
                            *under = mix(span.pixels[(x / scale) as usize], *under);
                        }
                    }
                }
            }
        }
    }
}

/// Fills `target` with each of `source`'s pixels so many times.
#[inline(always)]
fn repeat_each(source: &[Pixel], times: usize, target: &mut [u32]) {
    let (whole, rest) = target.split_at_mut(target.len() / times * times);
    whole.chunks_exact_mut(times).zip(source).for_each(|(square, pixel)| square.fill(pixel.0));
    rest.fill(source.get(whole.len() / times).map_or(0, |pixel| pixel.0));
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

    #[test]
    fn an_enlarged_picture_is_right_under_any_clip() {
        let image = Image::from_fn(15, 4, |x, y| Colour((1 + x + 16 * y) as u32).solid());
        for (scale, inset) in (1..=4).flat_map(|scale| (0..6).map(move |inset| (scale, inset))) {
            let (mut covered, clip) = (Canvas::new(14 * scale, 3 * scale), Rect::new(inset, inset / 2, 9 * scale, 99));
            covered.clip_to(clip);
            let mut blitted = covered.clone();
            covered.cover(&image, (-1, -1), scale);
            blitted.blit_faded(&Sprite::new(&image), (-1, -1), scale, 255);
            let wanted = |x, y| match clip.contains((x, y)) {
                true => image.get((x + 1) / scale, (y + 1) / scale),
                false => Colour::BLACK.solid(),
            };
            let wanted = Image::from_fn(14 * scale, 3 * scale, wanted);
            assert!(covered.to_image() == wanted && blitted.to_image() == wanted, "scale {scale}, inset {inset}");
        }
    }
}
