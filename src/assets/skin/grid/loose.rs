//! Pictures in no grid. Shapes that touch are parted, and the fragments of one picture are joined.

use super::marks::{Marks, mean, span, with_span};
use super::shapes::{Merger, Shape};
use super::{Cells, SMALLEST, gutters};
use crate::gfx::Rect;

/// The shapes as they are, with fragments joined, and with those that touch parted.
pub fn cuts(marks: &Marks, shapes: &[Shape]) -> [Cells; 3] {
    let whole = joined(shapes, 0);
    let side = usual(&whole, |shape| shape.side()) * 6 / 5;
    [in_order(&whole), in_order(&joined(&whole, side)), in_order(&parted(marks, &whole))]
}

/// The median of some length. Weighing each shape by its size keeps specks and backdrops from deciding it.
fn usual(shapes: &[Shape], length: fn(&Shape) -> i32) -> i32 {
    let mut sides: Vec<(i32, i32)> = shapes.iter().map(|shape| (length(shape), shape.ink.isqrt() as i32)).collect();
    sides.sort_unstable();
    let mut rest = sides.iter().map(|(_, weight)| weight).sum::<i32>() / 2;
    let is_past_half = |&&(_, weight): &&(i32, i32)| {
        rest -= weight;
        rest < 0
    };
    sides.iter().find(is_past_half).map_or(0, |&(side, _)| side)
}

/// Parts each shape that is long enough for two pictures, wherever they barely touch or meet in a seam.
fn parted(marks: &Marks, shapes: &[Shape]) -> Vec<Shape> {
    let (mut waiting, mut done) = (shapes.to_vec(), Vec::new());
    let size = [usual(shapes, |shape| shape.area.w), usual(shapes, |shape| shape.area.h)];
    // A vast shape could lose one sliver at a time, and be read anew for each.
    let mut budget = 1 << 21;
    while let Some(shape @ Shape { area, .. }) = waiting.pop() {
        let mut weakest = (0.25, None);
        budget -= area.w + area.h;
        for axis in (0..2).filter(|_| budget > 0) {
            let (lines, least) = (marks.lines(area, axis), (size[axis] * 4 / 5).max(SMALLEST as i32));
            let usual = mean(&lines, |line| line.joined);
            for at in least..=lines.len() as i32 - least {
                let strength = lines[at as usize].joined as f32 / usual;
                if strength < weakest.0 {
                    weakest = (strength, Some((axis, span(area, axis).start + at)));
                }
            }
        }
        match weakest.1 {
            Some((axis, at)) => {
                let halves = [span(area, axis).start..at, at..span(area, axis).end];
                let halves =
                    halves.into_iter().filter_map(|half| marks.trimmed(with_span(area, axis, half), |line| line.ink));
                waiting.extend(halves.map(|area| Shape { area, ink: shape.ink / 2 }));
            }
            None => done.push(shape),
        }
    }
    done
}

/// How far apart two areas are. It is negative if they overlap.
fn gap(a: Rect, b: Rect) -> i32 {
    let shared = a.intersect(b);
    -shared.w.min(shared.h)
}

/// Joins neighbours, the nearest first, while they fit in a square of `side` or one lies mostly within the other.
fn joined(shapes: &[Shape], side: i32) -> Vec<Shape> {
    let (mut merger, mut pairs) = (Merger::default(), Vec::new());
    for &shape in shapes {
        let index = merger.add(shape);
        let gaps = (0..index).map(|other| (gap(shape.area, shapes[other].area), (index * shapes.len() + other) as i32));
        pairs.extend(gaps.filter(|&(gap, _)| gap <= 2.max(side / 3)).take(32));
    }
    pairs.sort_unstable();
    for (_, pair) in pairs {
        let [a, b] = [pair as usize / shapes.len(), pair as usize % shapes.len()].map(|index| merger.owner(index));
        let (one, other) = (merger.shapes[a], merger.shapes[b]);
        let (small, large) = if one.side() < other.side() { (one, other) } else { (other, one) };
        let shared = small.area.intersect(large.area);
        let is_within = !shared.is_empty() && shared.w * shared.h * 3 >= small.area.w * small.area.h * 2;
        let is_a_crumb = small.ink * 12 <= large.ink && small.with(large).side() * 4 <= large.side() * 5;
        if is_within || small.with(large).side() <= side || (is_a_crumb && small.side() * 3 < side) {
            merger.merge(a, b);
        }
    }
    merger.finish()
}

/// The shapes that are large enough to be pictures, in reading order.
fn in_order(shapes: &[Shape]) -> Cells {
    let least = (usual(shapes, |shape| shape.side()) / 5).clamp(SMALLEST as i32 - 2, 16);
    let mut order: Vec<(i32, i32)> = (0..).zip(shapes).map(|(index, shape)| (shape.area.centre().1, index)).collect();
    order.retain(|&(_, index)| shapes[index as usize].side() >= least);
    order.sort_unstable();
    let area = |&(_, index): &(i32, i32)| shapes[index as usize].area;
    let (mut areas, mut lengths) = (Vec::new(), Vec::new());
    while let Some(first) = order.get(areas.len()).map(area) {
        let is_level = |other: &&(i32, i32)| other.0 <= first.bottom() || area(other).y <= first.centre().1;
        let mut row: Vec<_> = order[areas.len()..].iter().take_while(is_level).map(|it| (area(it).x, it.1)).collect();
        row.sort_unstable();
        areas.extend(row.iter().map(area));
        lengths.push(row.len() as u32);
    }
    let is_even =
        |across: &u32| lengths.iter().rev().skip(1).all(|length| length == across) && lengths.last() <= Some(across);
    Cells::Areas { areas, across: lengths.first().copied().filter(is_even) }
}

/// Cuts the sheet into bands at its empty rows, and each band at its empty columns.
pub fn in_bands(marks: &Marks, empty_rows: &[bool]) -> Cells {
    let mut areas = Vec::new();
    for rows in gutters::runs(empty_rows, false) {
        let band = with_span(marks.bounds, 1, rows.start as i32..rows.end as i32);
        let is_empty: Vec<bool> = marks.lines(band, 0).iter().map(|column| column.ink == 0).collect();
        areas.extend(gutters::runs(&is_empty, false).map(|columns| super::area(columns, rows.clone())));
    }
    areas.retain(|area| area.w.min(area.h) >= SMALLEST as i32);
    Cells::Areas { areas, across: None }
}
