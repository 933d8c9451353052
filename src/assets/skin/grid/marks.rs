//! All that the cut needs to know of each pixel, kept so that any stretch of a row or a column is summed at once.

use crate::gfx::Rect;
use image::{Rgba, RgbaImage};
use std::ops::Range;

/// A smaller change in every channel is shading or noise.
const LEAST_CONTRAST: u8 = 24;

const INK: usize = 0;
const JOINED: usize = 1;
const OUTLINE: usize = 2;

/// The sums along one column or row.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// How many of its pixels are not paper.
    pub ink: u32,
    /// How many pixels of picture a cut just before it would go through.
    pub joined: u32,
    /// How many outlines it crosses.
    pub outlines: u32,
}

/// For each of a line's sums, a bit for each of 32 pixels, and how many bits are set in all earlier blocks.
#[derive(Clone, Copy, Default)]
struct Block {
    bits: [u32; 3],
    before: [u32; 3],
}

pub struct Marks {
    /// The columns laid end to end, and the rows.
    blocks: [Vec<Block>; 2],
    pub bounds: Rect,
}

/// The columns of an area for axis 0, and its rows for axis 1.
pub fn span(area: Rect, axis: usize) -> Range<i32> {
    if axis == 0 { area.x..area.right() } else { area.y..area.bottom() }
}

/// The same area with other columns, or other rows.
pub fn with_span(area: Rect, axis: usize, Range { start, end }: Range<i32>) -> Rect {
    if axis == 0 { Rect { x: start, w: end - start, ..area } } else { Rect { y: start, h: end - start, ..area } }
}

/// The mean of one of the sums. It is never quite zero, so that it can be divided by.
pub fn mean(lines: &[Line], sum: fn(&Line) -> u32) -> f32 {
    lines.iter().map(sum).sum::<u32>() as f32 / lines.len().max(1) as f32 + 0.01
}

impl Marks {
    /// `is_ink` tells a picture's pixels from the paper.
    pub fn of(sheet: &RgbaImage, is_ink: impl Fn(&Rgba<u8>) -> bool) -> Marks {
        let (width, height) = (sheet.width() as usize, sheet.height() as usize);
        let mut blocks = [0, 1].map(|_| vec![Block::default(); width * height / 32 + 1]);
        let mut row_above: Vec<Option<&Rgba<u8>>> = vec![None; width];
        for (y, row) in sheet.rows().enumerate() {
            let mut left = None;
            for (x, (pixel, above)) in row.zip(&mut row_above).enumerate() {
                let (here, places) = (is_ink(pixel).then_some(pixel), [x * height + y, y * width + x]);
                for (axis, before) in [(0, left), (1, *above)] {
                    let mut set =
                        |axis: usize, sum: usize| blocks[axis][places[axis] / 32].bits[sum] |= 1 << (places[axis] % 32);
                    match (here, before) {
                        (None, None) => continue,
                        (Some(a), Some(b)) if a == b || (0..3).all(|i| a[i].abs_diff(b[i]) < LEAST_CONTRAST) => {
                            set(axis, JOINED)
                        }
                        _ => set(1 - axis, OUTLINE),
                    }
                    if here.is_some() {
                        set(axis, INK);
                    }
                }
                (left, *above) = (here, here);
            }
        }
        for blocks in &mut blocks {
            let mut totals = [0; 3];
            for block in blocks {
                block.before = totals;
                (0..3).for_each(|sum| totals[sum] += block.bits[sum].count_ones());
            }
        }
        Marks { blocks, bounds: Rect::new(0, 0, width as i32, height as i32) }
    }

    pub fn has_ink(&self, x: i32, y: i32) -> bool {
        let place = (y * self.bounds.w + x) as usize;
        self.blocks[1][place / 32].bits[INK] >> (place % 32) & 1 == 1
    }

    /// The columns of an area, or its rows. What lies outside the sheet is paper.
    pub fn lines(&self, area: Rect, axis: usize) -> Vec<Line> {
        let inside = area.intersect(self.bounds);
        let (along, length) = (span(inside, 1 - axis), span(self.bounds, 1 - axis).end);
        let mut lines = vec![Line::default(); span(area, axis).len()];
        for at in span(inside, axis).filter(|_| !along.is_empty()) {
            let up_to = |end: i32, sum: usize| {
                let place = (at * length + end) as usize;
                let block = &self.blocks[axis][place / 32];
                block.before[sum] + (block.bits[sum] & ((1 << (place % 32)) - 1)).count_ones()
            };
            let count = |sum| up_to(along.end, sum) - up_to(along.start, sum);
            lines[(at - span(area, axis).start) as usize] =
                Line { ink: count(INK), joined: count(JOINED), outlines: count(OUTLINE) };
        }
        lines
    }

    pub fn ink_in(&self, area: Rect) -> u32 {
        self.lines(area, 1).iter().map(|line| line.ink).sum()
    }

    /// The area without the outer columns and rows in which `sum` is zero.
    pub fn trimmed(&self, mut area: Rect, sum: fn(&Line) -> u32) -> Option<Rect> {
        for axis in 0..2 {
            let (lines, start) = (self.lines(area, axis), span(area, axis).start);
            let (first, last) =
                (lines.iter().position(|line| sum(line) > 0)?, lines.iter().rposition(|line| sum(line) > 0)?);
            area = with_span(area, axis, start + first as i32..start + last as i32 + 1);
        }
        Some(area)
    }
}
