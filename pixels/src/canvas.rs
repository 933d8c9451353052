//! The framebuffer. Everything drawn is clipped to it, so a window of any size is safe.

use super::sprite::Run;
use super::{Background, Colour, Image, Pixel, Point, Rect, Sprite};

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
        let mut rows = self.rows(area);
        let Some(first) = rows.next() else { return };
        first.fill(colour.0);
        // The system's copy uses the widest registers that the processor has, which a portable build cannot.
        rows.for_each(|row| row.copy_from_slice(first));
    }

    pub fn blend(&mut self, area: Rect, pixel: Pixel) {
        self.rows(area).for_each(|row| pixel.over_all(row));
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

    /// Fills the clip from an opaque picture that covers the canvas when it is enlarged by `scale`, with `veil` over it.
    pub fn cover(&mut self, background: &Background, (left, top): Point, scale: i32, veil: Pixel) {
        let (Rect { x, w, .. }, width, mut veiled) = (self.clip, self.width as usize, Vec::new());
        for y in (self.clip.y..self.clip.bottom()).filter(|_| w > 0) {
            let start = y as usize * width + x as usize;
            if y > self.clip.y && (y - top) % scale != 0 {
                self.pixels.copy_within(start - width..start - width + w as usize, start);
            } else {
                veiled.clear();
                let columns = ((x - left) / scale) as usize..((x + w - 1 - left) / scale + 1) as usize;
                background.append_row((y - top) / scale, columns, &mut veiled);
                veil.over_all(&mut veiled);
                enlarge(&veiled, scale, (x - left) % scale, &mut self.pixels[start..][..w as usize], |pixel, _| pixel);
            }
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        self.draw(sprite, &sprite.solid, at, 1, |source, _, target| target.copy_from_slice(source));
        if sprite.translucent.is_empty() {
            return;
        }
        self.draw(sprite, &sprite.translucent, at, 1, |source, _, target| {
            target.iter_mut().zip(source).for_each(|(under, &pixel)| *under = Pixel(pixel).over(*under));
        });
    }

    /// Each of the sprite's pixels becomes a square of `scale`.
    pub fn blit_faded(&mut self, sprite: &Sprite, at: Point, scale: i32, alpha: u8) {
        let blend = |source: &[u32], skipped, target: &mut [u32]| {
            enlarge(source, scale, skipped, target, |pixel, under| Pixel(pixel).faded(alpha).over(under))
        };
        if alpha == 255 {
            self.draw(sprite, &sprite.solid, at, scale, |source, skipped, target| {
                enlarge(source, scale, skipped, target, |pixel, _| pixel)
            });
        } else {
            self.draw(sprite, &sprite.solid, at, scale, blend);
        }
        self.draw(sprite, &sprite.translucent, at, scale, blend);
    }

    /// Gives `put` each row of each run that is inside the clip: its pixels, how much of the first one is cut off,
    /// and their place on the canvas.
    #[inline(always)]
    fn draw(
        &mut self,
        sprite: &Sprite,
        runs: &[Run],
        (x, y): Point,
        scale: i32,
        put: impl Fn(&[u32], i32, &mut [u32]),
    ) {
        let (width, clip) = (self.width as usize, self.clip);
        let place = sprite.bounds().scaled(scale).moved(x + self.shift.0, y + self.shift.1);
        if scale == 1 && place.intersect(clip) == place {
            // Nearly every tile is wholly inside, and needs no clipping.
            let pixels = &mut self.pixels[place.y as usize * width + place.x as usize..];
            for run in runs {
                let (from, to) = (run.start as usize, usize::from(run.y) * width + usize::from(run.x));
                put(
                    &sprite.pixels[from..from + usize::from(run.length)],
                    0,
                    &mut pixels[to..to + usize::from(run.length)],
                );
            }
            return;
        }
        let top_of = |run: &Run| place.y + i32::from(run.y) * scale;
        let first = runs.partition_point(|run| top_of(run) + scale <= clip.y);
        for run in runs[first..].iter().take_while(|run| top_of(run) < clip.bottom()) {
            let whole =
                Rect::new(place.x + i32::from(run.x) * scale, top_of(run), i32::from(run.length) * scale, scale);
            let (shown, cut_off) = (whole.intersect(clip), (clip.x - whole.x).max(0));
            for y in (shown.y..shown.bottom()).filter(|_| shown.w > 0) {
                let source = &sprite.pixels[run.start as usize..]
                    [(cut_off / scale) as usize..=((cut_off + shown.w - 1) / scale) as usize];
                put(
                    source,
                    cut_off % scale,
                    &mut self.pixels[y as usize * width + shown.x as usize..][..shown.w as usize],
                );
            }
        }
    }
}

/// Draws each of `source`'s pixels `scale` times across `target`, less `skipped` of the first. `mix` gives a new pixel
/// from one of those and the one under it.
#[inline(always)]
fn enlarge(source: &[u32], scale: i32, skipped: i32, target: &mut [u32], mix: impl Fn(u32, u32) -> u32) {
    let put = |square: &mut [u32], pixel: u32| square.iter_mut().for_each(|under| *under = mix(pixel, *under));
    let (first, rest) = target.split_at_mut(((scale - skipped) as usize).min(target.len()));
    let (whole, last) = rest.split_at_mut(rest.len() / scale as usize * scale as usize);
    put(first, source[0]);
    put(last, source[source.len() - 1]);
    // A constant lets the compiler write several pixels at once.
    match scale {
        1 => whole.chunks_exact_mut(1).zip(&source[1..]).for_each(|(square, &pixel)| put(square, pixel)),
        2 => whole.chunks_exact_mut(2).zip(&source[1..]).for_each(|(square, &pixel)| put(square, pixel)),
        3 => whole.chunks_exact_mut(3).zip(&source[1..]).for_each(|(square, &pixel)| put(square, pixel)),
        _ => whole.chunks_exact_mut(scale as usize).zip(&source[1..]).for_each(|(square, &pixel)| put(square, pixel)),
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

    #[test]
    fn an_enlarged_picture_is_right_under_any_clip() {
        let image = Image::from_fn(15, 4, |x, y| Colour((1 + x + 16 * (y / 2)) as u32).solid());
        for (scale, inset) in (1..=4).flat_map(|scale| (0..6).map(move |inset| (scale, inset))) {
            let (mut covered, clip) = (Canvas::new(14 * scale, 3 * scale), Rect::new(inset, inset / 2, 9 * scale, 99));
            covered.clip_to(clip);
            let mut blitted = covered.clone();
            covered.cover(&Background::compact(image.clone()), (-1, -1), scale, Pixel::CLEAR);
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
