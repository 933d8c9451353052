//! The connected shapes of ink on a sheet.

use super::marks::Marks;
use crate::gfx::Rect;

/// With more shapes than this, the sheet is noise or text.
const MOST_SHAPES: usize = 8192;

#[derive(Clone, Copy)]
pub struct Shape {
    pub area: Rect,
    pub ink: u32,
}

impl Shape {
    pub fn with(self, other: Shape) -> Shape {
        Shape { area: self.area.union(other.area), ink: self.ink + other.ink }
    }

    pub fn side(self) -> i32 {
        self.area.w.max(self.area.h)
    }
}

/// Shapes that can be merged. Each points to the one that took it in, or to itself.
#[derive(Default)]
pub struct Merger {
    pub shapes: Vec<Shape>,
    owners: Vec<usize>,
}

impl Merger {
    pub fn add(&mut self, shape: Shape) -> usize {
        self.shapes.push(shape);
        self.owners.push(self.owners.len());
        self.owners.len() - 1
    }

    pub fn owner(&mut self, mut index: usize) -> usize {
        while self.owners[index] != index {
            self.owners[index] = self.owners[self.owners[index]];
            index = self.owners[index];
        }
        index
    }

    pub fn merge(&mut self, a: usize, b: usize) {
        let (a, b) = (self.owner(a), self.owner(b));
        if a != b {
            (self.shapes[a], self.owners[b]) = (self.shapes[a].with(self.shapes[b]), a);
        }
    }

    pub fn finish(self) -> Vec<Shape> {
        (0..self.owners.len()).filter(|&index| self.owners[index] == index).map(|index| self.shapes[index]).collect()
    }
}

/// Each stretch of ink in a row.
fn strokes(marks: &Marks, y: i32) -> impl Iterator<Item = Rect> {
    let (mut end, width) = (0, marks.bounds.w);
    std::iter::from_fn(move || {
        let start = (end..width).find(|&x| marks.has_ink(x, y))?;
        end = (start..width).find(|&x| !marks.has_ink(x, y)).unwrap_or(width);
        Some(Rect::new(start, y, end - start, 1))
    })
}

/// Follows the strokes of ink from each row to the next. Specks are left out.
pub fn find(marks: &Marks) -> Vec<Shape> {
    let (mut merger, mut above) = (Merger::default(), Vec::<(Rect, usize)>::new());
    for y in 0..marks.bounds.h {
        let (mut row, mut passed) = (Vec::new(), 0);
        for area in strokes(marks, y) {
            let stroke = Shape { area, ink: area.w as u32 };
            passed += above[passed..].iter().take_while(|(other, _)| other.right() < area.x).count();
            let mut touched = above[passed..].iter().take_while(|(other, _)| other.x <= area.right());
            let Some(&(_, first)) = touched.next() else {
                row.push((area, merger.add(stroke)));
                continue;
            };
            let owner = merger.owner(first);
            merger.shapes[owner] = merger.shapes[owner].with(stroke);
            touched.for_each(|&(_, other)| merger.merge(owner, other));
            row.push((area, owner));
        }
        if merger.shapes.len() > 64 * MOST_SHAPES {
            return Vec::new();
        }
        above = row;
    }
    let mut shapes = merger.finish();
    shapes.retain(|shape| shape.ink > 2);
    if shapes.len() > MOST_SHAPES { Vec::new() } else { shapes }
}
