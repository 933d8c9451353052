//! Headings, calls and large numbers: text that is shaded, outlined and given a shadow, to be read on any picture.

use super::theme::{INK, darker};
use crate::gfx::font::{self, Typeface};
use crate::gfx::{Colour, Image, Point};

fn outline(typeface: Typeface) -> i32 {
    if typeface == Typeface::Banner { 2 } else { 1 }
}

/// There is room for the shadow above as well as below, so that centring the picture centres the letters.
pub fn size(text: &str, typeface: Typeface) -> Point {
    let edge = 2 * outline(typeface);
    (font::width(text, typeface) + edge, typeface.height() + edge + 2)
}

pub fn image(text: &str, typeface: Typeface, colour: Colour) -> Image {
    let ((width, height), edge, mut runs) = (size(text, typeface), outline(typeface), Vec::new());
    font::trace(text, typeface, (edge, edge + 1), |run| runs.push(run));
    let mut image = Image::clear(width, height);
    for run in &runs {
        for area in [run.inset(-edge, -1), run.inset(-1, -edge)] {
            image.fill(area.union(area.moved(0, 1)), INK.solid());
        }
    }
    for &run in &runs {
        let band = match (run.y - edge) * 10 / typeface.height() {
            ..=3 => colour.mix(Colour::WHITE, 62),
            4..=5 => colour.mix(Colour::WHITE, 25),
            6..=7 => colour,
            _ => darker(colour, 14).mix(Colour(0xff5030), 12),
        };
        image.fill(run, band.solid());
    }
    image
}
