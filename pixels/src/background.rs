//! A large opaque picture that is kept for as long as it is on show.

use super::{Image, Pixel};
use std::ops::Range;

/// Four times the most colours, so that a search soon ends.
const TABLE: usize = 1024;

pub enum Background {
    Whole(Image),
    /// It takes a quarter of the memory.
    Paletted {
        width: usize,
        indices: Vec<u8>,
        palette: Box<[u32; 256]>,
    },
}

impl Background {
    /// With a palette, if the picture has few enough colours.
    pub fn compact(image: Image) -> Background {
        let (mut palette, mut colours, mut table) = (Box::new([0; 256]), 0, [None::<u8>; TABLE]);
        let mut indices = Vec::with_capacity(image.pixels().len());
        for &Pixel(pixel) in image.pixels() {
            let mut slot = (pixel.wrapping_mul(0x9e37_79b9) >> 22) as usize;
            while table[slot].is_some_and(|index| palette[usize::from(index)] != pixel) {
                slot = (slot + 1) % TABLE;
            }
            if table[slot].is_none() {
                let Ok(index) = u8::try_from(colours) else { return Background::Whole(image) };
                (table[slot], palette[colours], colours) = (Some(index), pixel, colours + 1);
            }
            indices.extend(table[slot]);
        }
        Background::Paletted { width: image.width() as usize, indices, palette }
    }

    pub(super) fn append_row(&self, y: i32, columns: Range<usize>, to: &mut Vec<u32>) {
        match self {
            Background::Whole(image) => to.extend(image.row(y)[columns].iter().map(|pixel| pixel.0)),
            Background::Paletted { width, indices, palette } => {
                to.extend(indices[y as usize * width..][columns].iter().map(|&index| palette[usize::from(index)]))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_reads_the_same_with_or_without_a_palette() {
        for (colours, has_palette) in [(256, true), (257, false)] {
            let image = Image::from_fn(100, 9, |x, y| Pixel(0xff00_0000 | ((100 * y + x) as u32 % colours * 1024)));
            let (background, mut read) = (Background::compact(image.clone()), Vec::new());
            (0..9).for_each(|y| background.append_row(y, 0..100, &mut read));
            assert!(read.iter().eq(image.pixels().iter().map(|pixel| &pixel.0)));
            assert_eq!(matches!(background, Background::Paletted { .. }), has_palette);
        }
    }
}
