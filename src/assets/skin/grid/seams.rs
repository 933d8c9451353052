//! Grids whose art touches its neighbours. No line is all paper, but at even steps there is a seam.

use super::marks::{Line, Marks, mean, span};
use super::{Axis, Cells, Grid, LONGEST_PITCH, SMALLEST};
use crate::gfx::Rect;
use std::ops::Range;

const MOST_ALONG: i32 = 256;
const MOST_CELLS: i32 = 16384;
/// How many numbers of columns and rows are proposed.
const KEPT: usize = 4;

/// Even cells along one axis. The pitch, `length / count`, need not be a whole number of pixels.
#[derive(Clone, Copy, PartialEq)]
struct Ruler {
    start: i32,
    length: i32,
    spacing: i32,
    count: i32,
}

impl Ruler {
    fn over(Range { start, end }: Range<i32>, count: i32) -> Ruler {
        Ruler { start, length: end - start, spacing: 0, count }
    }

    fn line(self, index: i32) -> i32 {
        self.start + (self.length * index + self.count / 2) / self.count
    }

    fn cell(self) -> i32 {
        self.length / self.count - self.spacing
    }

    fn as_axis(self, limit: i32) -> Option<Axis> {
        let fits = self.start >= 0 && self.start + self.length - self.spacing <= limit;
        let [margin, cell, spacing, count] = [self.start, self.cell(), self.spacing, self.count].map(|n| n as u32);
        (fits && self.length % self.count == 0).then_some(Axis { margin, cell, spacing, count })
    }

    /// The same cells, starting and ending with the ink. What is over or short is a gap or a drawn line.
    fn fitted_to(self, ink: &Range<i32>) -> Ruler {
        let (pitch, inked) = ((self.length + self.count / 2) / self.count, ink.end - ink.start);
        let is_near = |length: &i32| (length - self.length).abs() <= 4 + pitch / 16;
        let lengths = [inked / self.count * self.count, pitch * self.count, inked];
        let length = lengths.into_iter().skip(usize::from(lengths[0] != inked)).find(is_near).unwrap_or(self.length);
        match length - inked {
            over if over.abs() > pitch / 8 => self,
            over => Ruler { start: ink.start - over.min(0), length, spacing: over.abs(), count: self.count },
        }
    }
}

/// How well a cut just before each line would do, less the mean: it should part colours and cross no outlines.
fn merits(lines: &[Line]) -> Vec<f32> {
    let (joined, outlines) = (mean(lines, |line| line.joined), mean(lines, |line| line.outlines));
    let cost = |at: usize| {
        let crossed = lines[at].outlines.min(lines[at.saturating_sub(1)].outlines);
        (lines[at].joined as f32 / joined).min(1.2) + 0.5 * (crossed as f32 / outlines).min(1.2)
    };
    // A pitch with a fraction puts some lines a pixel out.
    let nearby = |at: usize| cost(at.saturating_sub(1)).min(cost((at + 1).min(lines.len() - 1))).min(cost(at));
    let costs: Vec<f32> = (0..lines.len()).map(|at| (cost(at) + nearby(at)) / 2.0).collect();
    let usual = costs.iter().sum::<f32>() / costs.len() as f32;
    costs.iter().map(|cost| usual - cost).collect()
}

/// The likeliest numbers of cells, each with its best lines and how far those stand out from chance.
fn rulers(lines: &[Line], ink: &Range<i32>) -> Vec<(Ruler, f32)> {
    let (merits, length) = (merits(lines), ink.end - ink.start);
    let mut found = Vec::new();
    for count in (length / LONGEST_PITCH as i32).max(2)..=((length + 4) / SMALLEST as i32).min(MOST_ALONG) {
        let pitch = length / count;
        // The outer cells may reach well beyond their art, and fall short of it only by a drawn line.
        let overhangs = (-pitch / 8..=pitch / 4).filter(|over| over % (1 + pitch / 64) == 0);
        let mut best = (Ruler::over(ink.clone(), count), f32::MIN);
        for before in overhangs.clone() {
            for after in overhangs.clone() {
                let ruler = Ruler::over(-before..length + after, count);
                let sum: f32 = (1..count).map(|index| merits[ruler.line(index) as usize]).sum();
                let slack = (before.abs() + after.abs() + (before - after).abs()) as f32 / pitch as f32;
                let merit = sum / ((count - 1) as f32).sqrt() - 0.5 * slack;
                if merit > best.1 {
                    best = (Ruler { start: ink.start - before, ..ruler }, merit);
                }
            }
        }
        found.push(best);
    }
    found.push((Ruler::over(ink.clone(), 1), 0.0));
    found
}

/// The likeliest grids over `ink`, which is the area that holds the pictures.
pub fn grids(marks: &Marks, ink: Rect) -> Vec<Cells> {
    let [across, down] = [0, 1].map(|axis| rulers(&marks.lines(ink, axis), &span(ink, axis)));
    let mut pairs = Vec::new();
    for (&(a, merit_a), &(b, merit_b)) in across.iter().flat_map(|a| down.iter().map(move |b| (a, b))) {
        let shape = a.cell().min(b.cell()) as f32 / a.cell().max(b.cell()) as f32;
        if shape >= 0.45 && (3..=MOST_CELLS).contains(&(a.count * b.count)) {
            pairs.push(([a, b], (merit_a + merit_b) * (1.0 + shape)));
        }
    }
    let mut grids = Vec::new();
    for _ in 0..KEPT {
        let Some(best) = (0..pairs.len()).max_by(|&a, &b| pairs[a].1.total_cmp(&pairs[b].1)) else { break };
        let (free, _) = pairs.swap_remove(best);
        let fitted = [0, 1].map(|axis| free[axis].fitted_to(&span(ink, axis)));
        let whole = [0, 1].map(|axis| {
            let (ruler, whole) = (free[axis], Ruler::over(span(marks.bounds, axis), free[axis].count));
            if (whole.length - ruler.length).abs() * 2 <= ruler.cell() { whole } else { fitted[axis] }
        });
        grids.extend([fitted, whole, free].map(|rulers| cells(rulers, marks.bounds)));
    }
    grids
}

fn cells([across, down]: [Ruler; 2], sheet: Rect) -> Cells {
    if let (Some(across), Some(down)) = (across.as_axis(sheet.w), down.as_axis(sheet.h)) {
        return Cells::Grid(Grid([across, down]));
    }
    let cell = |index: i32| {
        let (x, y) = (across.line(index % across.count), down.line(index / across.count));
        Rect::new(x, y, across.cell(), down.cell()).intersect(sheet)
    };
    Cells::Areas { areas: (0..across.count * down.count).map(cell).collect(), across: Some(across.count as u32) }
}
