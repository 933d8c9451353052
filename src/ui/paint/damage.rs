//! Finds what differs from the last frame, so that no caller has to say what needs repainting.
//!
//! The window is cut into squares. Each square keeps a hash of everything that was drawn on it, in order.

use crate::gfx::{Point, Rect};
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

const SQUARE: i32 = 32;
/// Every area walks the whole list of things to draw, so past this many, one large area is cheaper.
const MOST_AREAS: usize = 200;

pub fn hash_of(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

#[derive(Default)]
pub struct Damage {
    size: Point,
    /// The squares as they are on the canvas. `None` is one that must be repainted whatever it holds.
    shown: Vec<Option<u64>>,
}

impl Damage {
    pub fn new(size: Point) -> Damage {
        let squares = |length: i32| (length as usize).div_ceil(SQUARE as usize);
        Damage { size, shown: vec![None; squares(size.0) * squares(size.1)] }
    }

    fn across(&self) -> i32 {
        (self.size.0 + SQUARE - 1) / SQUARE
    }

    fn squares(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (area, across) = (area.intersect(Rect::new(0, 0, self.size.0, self.size.1)), self.across());
        let rows = (area.y / SQUARE..=(area.bottom() - 1) / SQUARE).filter(move |_| !area.is_empty());
        rows.flat_map(move |row| {
            (area.x / SQUARE..=(area.right() - 1) / SQUARE).map(move |col| (row * across + col) as usize)
        })
    }

    /// Has `area` repainted next time.
    pub fn spoil(&mut self, area: Rect) {
        self.squares(area).for_each(|square| self.shown[square] = None);
    }

    /// Takes the place and the hash of everything in a new frame. Returns the areas to repaint, which never overlap.
    pub fn compare(&mut self, things: impl Iterator<Item = (Rect, u64)>) -> Vec<Rect> {
        let mut wanted = vec![0u64; self.shown.len()];
        for (area, hash) in things {
            self.squares(area)
                .for_each(|square| wanted[square] = wanted[square].rotate_left(5).wrapping_mul(31) ^ hash);
        }
        let differs: Vec<bool> =
            self.shown.iter_mut().zip(wanted).map(|(shown, wanted)| shown.replace(wanted) != Some(wanted)).collect();
        let mut areas: Vec<Rect> = Vec::new();
        for (row, squares) in (0..).zip(differs.chunks(self.across() as usize)) {
            let mut col = 0;
            for run in squares.chunk_by(|a, b| a == b) {
                let area = Rect::new(col, row, run.len() as i32, 1).scaled(SQUARE);
                col += run.len() as i32;
                match areas.iter_mut().find(|above| (above.x, above.w, above.bottom()) == (area.x, area.w, area.y)) {
                    _ if !run[0] => {}
                    Some(above) => above.h += SQUARE,
                    None => areas.push(area),
                }
            }
        }
        if areas.len() > MOST_AREAS { areas.into_iter().reduce(Rect::union).into_iter().collect() } else { areas }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_squares_under_a_change_are_repainted() {
        let (mut damage, still) = (Damage::new((320, 320)), (Rect::new(0, 0, 320, 40), 1));
        let mut frame = |x: i32| damage.compare([still, (Rect::new(x, 100, 10, 40), hash_of(x))].into_iter());
        assert_eq!(frame(70), [Rect::new(0, 0, 320, 320)]);
        assert_eq!(frame(70), []);
        assert_eq!(frame(200), [Rect::new(64, 96, 32, 64), Rect::new(192, 96, 32, 64)]);
    }
}
