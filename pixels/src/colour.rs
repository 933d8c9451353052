//! Opaque colours, and pixels that may be partly clear.

/// `0xRRGGBB`, as the framebuffer holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// `0xAARRGGBB`, with the colour already multiplied by alpha, so that filtering leaves no fringe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pixel(pub u32);

/// Multiplies all four bytes by `factor / 256`, two at a time.
#[inline]
fn scale_bytes(bytes: u32, factor: u32) -> u32 {
    ((((bytes & 0x00ff_00ff) * factor) >> 8) & 0x00ff_00ff) | ((((bytes >> 8) & 0x00ff_00ff) * factor) & 0xff00_ff00)
}

impl Colour {
    pub const WHITE: Colour = Colour(0xffffff);
    pub const BLACK: Colour = Colour(0);

    pub fn rgb(self) -> [u8; 3] {
        let [_, r, g, b] = self.0.to_be_bytes();
        [r, g, b]
    }

    /// `percent` of the way to `other`.
    pub fn mix(self, other: Colour, percent: u32) -> Colour {
        let (ours, theirs) = (self.rgb(), other.rgb());
        let channel = |i: usize| ((u32::from(ours[i]) * (100 - percent) + u32::from(theirs[i]) * percent) / 100) as u8;
        Colour(u32::from_be_bytes([0, channel(0), channel(1), channel(2)]))
    }

    pub fn with_alpha(self, alpha: u8) -> Pixel {
        let [r, g, b] = self.rgb();
        Pixel::from_rgba([r, g, b, alpha])
    }

    pub fn solid(self) -> Pixel {
        Pixel(self.0 | 0xff00_0000)
    }
}

impl Pixel {
    pub const CLEAR: Pixel = Pixel(0);

    #[inline]
    pub fn from_rgba([r, g, b, a]: [u8; 4]) -> Pixel {
        let multiply = |channel: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
        Pixel(u32::from_be_bytes(if a == 255 { [a, r, g, b] } else { [a, multiply(r), multiply(g), multiply(b)] }))
    }

    pub fn to_rgba(self) -> [u8; 4] {
        let [a, r, g, b] = self.0.to_be_bytes();
        let divide = |channel: u8| ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a).max(1)).min(255) as u8;
        [divide(r), divide(g), divide(b), a]
    }

    #[inline]
    pub fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// This pixel drawn on top of `under`.
    #[inline]
    pub fn over(self, under: u32) -> u32 {
        self.0 + scale_bytes(under, 256 - u32::from(self.alpha()))
    }

    /// `over`, for a whole row. Taken a byte at a time, it needs only the 16-bit multiplication that every processor
    /// can do eight at once.
    #[inline]
    pub fn over_all(self, row: &mut [u32]) {
        if self == Pixel::CLEAR {
            return;
        }
        let (kept, ours) = (256 - u16::from(self.alpha()), self.0.to_ne_bytes());
        let (fours, rest) = row.as_chunks_mut::<4>();
        for four in fours {
            let bytes = four.map(u32::to_ne_bytes);
            let blended: [u8; 16] =
                std::array::from_fn(|at| ((u16::from(bytes[at / 4][at % 4]) * kept) >> 8) as u8 + ours[at % 4]);
            *four = std::array::from_fn(|at| u32::from_ne_bytes(blended.as_chunks::<4>().0[at]));
        }
        rest.iter_mut().for_each(|under| *under = self.over(*under));
    }

    /// With its opacity multiplied by `alpha / 255`.
    #[inline]
    pub fn faded(self, alpha: u8) -> Pixel {
        Pixel(scale_bytes(self.0, u32::from(alpha) + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_a_row_equals_blending_each_of_its_pixels() {
        let row: Vec<u32> = (0..23u32).map(|index| index.wrapping_mul(0x9e37_79b9)).chain([u32::MAX]).collect();
        for pixel in (0..=255).map(|alpha| Colour(0xff8001).with_alpha(alpha)) {
            let mut blended = row[1..].to_vec();
            pixel.over_all(&mut blended);
            assert!(blended.into_iter().eq(row[1..].iter().map(|&under| pixel.over(under))));
        }
    }
}
