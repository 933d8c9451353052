//! What is wrong with a cut. Every proposal is judged by the same measures, however it was found.

use super::marks::{Line, Marks, mean, span, with_span};
use crate::gfx::Rect;

/// Of more pieces than this, only a sample is judged.
const MOST_JUDGED: usize = 2048;

/// A piece that is not blank. Each of its faults runs from 0 to 1, and is that of its worst side.
#[derive(Default)]
struct Piece {
    /// The smallest area that holds its ink.
    art: Rect,
    /// Colour runs on across its edge.
    severed: f32,
    /// Outlines run on across its edge.
    crossed: f32,
    /// Both do. Either alone is usual at a true edge, between tiles with like rims or between photographs.
    torn: f32,
    /// A line through its middle crosses few outlines, as it would between two pictures.
    hollow: f32,
    /// Colour stops at that line too.
    divided: f32,
    off_centre: f32,
}

/// The least of one sum in `some` lines, as a share of its mean in `all`.
fn least(some: &[Line], all: &[Line], sum: fn(&Line) -> u32) -> f32 {
    (some.iter().map(sum).min().unwrap_or(0) as f32 / mean(all, sum)).min(1.0)
}

/// From 0 for equal lengths, towards 1.
fn difference(a: i32, b: i32) -> f32 {
    1.0 - a.min(b) as f32 / a.max(b) as f32
}

fn longer_side(area: Rect) -> i32 {
    area.w.max(area.h)
}

impl Piece {
    fn judged(marks: &Marks, area: Rect, art: Rect) -> Piece {
        let mut piece = Piece { art, ..Piece::default() };
        let raise = |fault: &mut f32, to: f32| *fault = fault.max(to);
        for axis in 0..2 {
            let (outer, inner, lines) = (span(area, axis), span(art, axis), marks.lines(art, axis));
            let shares = |some| [least(some, &lines, |line| line.joined), least(some, &lines, |line| line.outlines)];
            // The seam between two tiles may lie just inside their rims.
            let reach = 1 + outer.len() as i32 / 40;
            let edges =
                [outer.start, outer.end].map(|at| marks.lines(with_span(area, axis, at - reach..at + reach + 1), axis));
            for edge in &edges {
                let [joined, outlines] = shares(edge);
                raise(&mut piece.severed, joined);
                raise(&mut piece.crossed, outlines);
                raise(&mut piece.torn, joined * outlines);
            }
            let [joined, outlines] = shares(&lines[lines.len() * 3 / 10..=lines.len() * 7 / 10]);
            // Two pictures would lie along the longer side.
            let hollow = (1.0 - 2.0 * outlines).max(0.0) * (inner.len() as f32 / longer_side(art) as f32).powi(2);
            raise(&mut piece.hollow, hollow);
            raise(&mut piece.divided, hollow * (1.0 - 2.0 * joined));
            let shift = (inner.start + inner.end) - (outer.start + outer.end);
            raise(&mut piece.off_centre, shift.abs() as f32 / outer.len() as f32);
        }
        piece
    }
}

/// How a cut has fared.
pub struct Verdict {
    /// The weighted sum of its faults.
    pub cost: f32,
    /// Where the ink lies in each piece that is not blank.
    pictures: Vec<Rect>,
}

impl Verdict {
    pub fn on(marks: &Marks, areas: &[Rect]) -> Verdict {
        let (mut pieces, mut held, step) = (Vec::new(), 0.0, areas.len() / MOST_JUDGED + 1);
        for &area in areas.iter().step_by(step) {
            let ink = marks.ink_in(area) as f32;
            held += ink * step as f32;
            let is_no_sliver = |art: &Rect| art.w.min(art.h) * 25 > area.w.min(area.h);
            if ink * 200.0 > (area.w * area.h) as f32 {
                let art = marks.trimmed(area, |line| line.ink).filter(is_no_sliver);
                pieces.extend(art.map(|art| Piece::judged(marks, area, art)));
            }
        }
        let mut sides: Vec<i32> = pieces.iter().map(|piece| longer_side(piece.art)).collect();
        sides.sort_unstable();
        let Some(&usual) = sides.get(sides.len() / 2) else { return Verdict { cost: f32::MAX, pictures: Vec::new() } };
        let mean = |fault: &dyn Fn(&Piece) -> f32| pieces.iter().map(fault).sum::<f32>() / pieces.len() as f32;
        let unevenness = |piece: &Piece| difference(longer_side(piece.art), usual);
        // Ink that lies between whole pictures is a drawn line, and no loss.
        let all = marks.ink_in(marks.bounds) as f32;
        let covered = marks.ink_in(areas.iter().fold(areas[0], |hull, &area| hull.union(area))) as f32;
        let lost = (all - covered + (covered - held).max(0.0) * mean(&|piece| piece.severed).sqrt()) / all;
        // The weights were fitted to model-labelled sheets. A square root makes a fault count even if it is rare.
        let faults = [
            (3.0, mean(&|piece| piece.severed).sqrt()),
            (4.5, mean(&|piece| piece.crossed).sqrt()),
            (6.0, mean(&|piece| piece.torn)),
            (3.5, mean(&|piece| piece.hollow)),
            (2.5, mean(&|piece| piece.divided).sqrt()),
            (3.0, mean(&|piece| piece.off_centre)),
            (6.0, mean(&unevenness).sqrt()),
            (4.5, mean(&|piece| f32::from(unevenness(piece) > 0.4)).sqrt()),
            // Pictures are seldom very oblong, tiny or few, and little ink lies outside them.
            (2.5, mean(&|piece| difference(piece.art.w, piece.art.h))),
            (2.0, mean(&|piece| (12.0 / longer_side(piece.art) as f32).min(1.0).powi(2))),
            (19.0, 1.0 / pieces.len() as f32),
            (9.0, lost.sqrt()),
        ];
        let cost = faults.iter().map(|(weight, fault)| weight * fault).sum();
        Verdict { cost, pictures: pieces.iter().map(|piece| piece.art).collect() }
    }

    /// Whether the other cut has each of this one's pictures, with at least `share` of the ink in common.
    pub fn is_matched_by(&self, other: &Verdict, marks: &Marks, share: f32) -> bool {
        self.pictures.iter().all(|&ours| {
            other.pictures.iter().filter(|theirs| theirs.contains(ours.centre())).any(|&theirs| {
                marks.ink_in(ours.intersect(theirs)) as f32
                    >= share * marks.ink_in(ours).max(marks.ink_in(theirs)) as f32
            })
        })
    }
}
