//! A sheet summed along one axis. Grid lines show in these sums far more plainly than in the pixels.

use super::marks::Marks;
use std::ops::Range;

/// One value for each column, or for each row.
pub struct Profile {
    /// How many pixels of picture a line just before it would cut through.
    pub cuts: Vec<u32>,
    /// Whether it is all paper. A few specks, as JPEG leaves, do not count.
    pub gutters: Vec<bool>,
}

impl Profile {
    pub fn of(marks: &Marks, axis: usize) -> Profile {
        let lines = marks.lines(marks.bounds, axis);
        let speck = lines.iter().map(|line| line.ink).max().unwrap_or(0) / 150;
        Profile {
            cuts: lines.iter().map(|line| line.joined).collect(),
            gutters: lines.iter().map(|line| line.ink <= speck).collect(),
        }
    }

    pub fn length(&self) -> u32 {
        self.cuts.len() as u32
    }

    /// From the first ink to the last.
    pub fn content(&self) -> Range<u32> {
        let is_inked = |gutter: &bool| !gutter;
        let (first, last) = (self.gutters.iter().position(is_inked), self.gutters.iter().rposition(is_inked));
        first.unwrap_or(0) as u32..last.map_or(self.length(), |last| last as u32 + 1)
    }
}
