//! Going from one whole picture to another.

use crate::gfx::{Canvas, Rect};

/// The side of a square of the wipe, in the interface's pixels.
const SQUARE: i32 = 20;

/// How the old picture gives way, and how far it has, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changeover {
    /// It breaks into squares that shrink, from the top left on.
    Wipe(u8),
    Fade(u8),
}

impl Changeover {
    /// Lays what is left of `before` over the new picture.
    pub fn draw(self, before: &Canvas, canvas: &mut Canvas, scale: i32) {
        let progress = match self {
            Changeover::Fade(progress) => return canvas.blend_from(before, canvas.bounds(), 255 - progress),
            Changeover::Wipe(progress) => i32::from(progress),
        };
        let (across, down) = (canvas.size().0 / (SQUARE * scale) + 1, canvas.size().1 / (SQUARE * scale) + 1);
        for (col, row) in (0..down).flat_map(|row| (0..across).map(move |col| (col, row))) {
            let own_progress = (2 * progress - 255 * (col + row) / (across + down)).max(0);
            let shrink = own_progress * SQUARE / 510;
            canvas.blend_from(
                before,
                Rect::new(col, row, 1, 1).scaled(SQUARE).inset(shrink, shrink).scaled(scale),
                255,
            );
        }
    }
}
