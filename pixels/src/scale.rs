//! Resizing pictures, one axis at a time.

use super::{Image, Pixel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Weights by the area covered: pixel art keeps hard, even edges at any size.
    Crisp,
    /// Interpolates when enlarging, for photographs.
    Smooth,
}

/// The source pixels behind one output pixel: the first, and the weights from there on.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

fn taps(from: i32, to: i32, filter: Filter) -> Vec<Taps> {
    let step = f64::from(from) / f64::from(to);
    // Averaging over a box one source pixel wide is linear interpolation.
    let reach = if filter == Filter::Smooth { step.max(1.0) } else { step } / 2.0;
    let taps_at = |index: i32| {
        let centre = (f64::from(index) + 0.5) * step;
        let (start, end) = ((centre - reach).max(0.0), (centre + reach).min(f64::from(from)));
        let covered = |pixel: usize| ((end.min(pixel as f64 + 1.0) - start.max(pixel as f64)) / (end - start)) as f32;
        Taps { first: start as usize, weights: (start as usize..end.ceil() as usize).map(covered).collect() }
    };
    (0..to).map(taps_at).collect()
}

impl Taps {
    #[inline]
    fn apply(&self, source: impl Fn(i32) -> Pixel) -> Pixel {
        if self.weights.len() == 1 {
            return source(self.first as i32);
        }
        let mut sum = [0.5f32; 4];
        for (offset, weight) in self.weights.iter().enumerate() {
            let bytes = source((self.first + offset) as i32).0.to_le_bytes();
            sum.iter_mut().zip(bytes).for_each(|(total, byte)| *total += weight * f32::from(byte));
        }
        Pixel(u32::from_le_bytes(sum.map(|total| total as u8)))
    }
}

impl Image {
    pub fn resized(&self, width: i32, height: i32, filter: Filter) -> Image {
        let (width, height) = (width.max(1), height.max(1));
        let (across, down) = (taps(self.width(), width, filter), taps(self.height(), height, filter));
        let wide = Image::from_fn(width, self.height(), |x, y| across[x as usize].apply(|x| self.get(x, y)));
        Image::from_fn(width, height, |x, y| down[y as usize].apply(|y| wide.get(x, y)))
    }

    /// As large as fits. Pixel art takes a whole multiple where that nearly fills the space.
    pub fn fitted(&self, width: i32, height: i32, filter: Filter) -> Image {
        let most = (width as f32 / self.width() as f32).min(height as f32 / self.height() as f32);
        let scale = if filter == Filter::Crisp && most.floor() >= 0.86 * most { most.floor() } else { most };
        let scaled = |length: i32| (length as f32 * scale).round() as i32;
        self.resized(scaled(self.width()), scaled(self.height()), filter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Colour;

    fn black_then_white() -> Image {
        Image::from_fn(2, 1, |x, _| if x == 0 { Colour::BLACK } else { Colour::WHITE }.solid())
    }

    fn greys(image: &Image) -> Vec<u8> {
        image.row(0).iter().map(|pixel| pixel.to_rgba()[0]).collect()
    }

    #[test]
    fn crisp_scaling_blends_only_the_pixel_on_an_edge() {
        assert_eq!(greys(&black_then_white().resized(4, 1, Filter::Crisp)), [0, 0, 255, 255]);
        assert_eq!(greys(&black_then_white().resized(5, 1, Filter::Crisp)), [0, 0, 128, 255, 255]);
    }

    #[test]
    fn smooth_scaling_interpolates() {
        assert_eq!(greys(&black_then_white().resized(4, 1, Filter::Smooth)), [0, 64, 191, 255]);
    }

    #[test]
    fn clear_pixels_leave_no_fringe() {
        let edge = Image::from_fn(2, 1, |x, _| if x == 0 { Colour(0xff0000).solid() } else { Pixel::CLEAR });
        assert_eq!(edge.resized(1, 1, Filter::Crisp).get(0, 0).to_rgba(), [255, 0, 0, 128]);
    }
}
