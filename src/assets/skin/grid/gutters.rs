//! Grids whose cells are parted by paper, with any gap and margin.

use super::profile::Profile;
use super::{Axis, Grid, LONGEST_PITCH, SMALLEST};
use std::ops::Range;

/// The finest grid whose lines all run in gutters.
pub fn grid(profiles: &[Profile; 2]) -> Option<Grid> {
    let [across, down] = profiles.each_ref().map(layouts);
    let grids = across.iter().flat_map(|&across| down.iter().map(move |&down| Grid([across, down])));
    let Grid(axes) = grids.filter(|grid| grid.has_a_tile_shape()).max_by_key(|grid| grid.count())?;
    Some(Grid([0, 1].map(|axis| widened(axes[axis], &profiles[axis]))))
}

/// Gutters only show where the art ends. If cells that start at the sheet's edge fit too, those were meant.
fn widened(axis: Axis, profile: &Profile) -> Axis {
    let length = profile.length();
    let spacing = (axis.count * axis.pitch()).checked_sub(length).filter(|&spacing| spacing <= axis.spacing);
    match spacing.map(|spacing| Axis::filling(length, 0, axis.pitch() - spacing, spacing)) {
        Some(wide) if axis.margin + axis.cell <= wide.cell => wide,
        _ => axis,
    }
}

/// For each number of cells that fits, the layout that leaves the widest gutters. One cell always fits.
fn layouts(profile: &Profile) -> Vec<Axis> {
    let (gutters, content) = (&profile.gutters, profile.content());
    let span = content.len() as u32;
    let mut found = vec![Axis { margin: content.start, cell: span, spacing: 0, count: 1 }];
    for pitch in SMALLEST..span.min(LONGEST_PITCH) {
        let mut is_clear = vec![true; pitch as usize];
        for (at, gutter) in gutters[content.start as usize..content.end as usize].iter().enumerate() {
            is_clear[at % pitch as usize] &= gutter;
        }
        let Some(gap) = runs(&is_clear, true).max_by_key(Range::len) else { continue };
        // The first cell's own art may start a little way in.
        let Some(margin) = (content.start + gap.end).checked_sub(pitch) else { continue };
        let (spacing, count) = (gap.len() as u32, (content.end - margin).div_ceil(pitch));
        let axis = Axis { margin, cell: pitch - spacing, spacing, count };
        let has_ink = |index| axis.cell_at(index).any(|at| gutters.get(at as usize) == Some(&false));
        if axis.end() > profile.length() || (0..count).filter(|&index| has_ink(index)).count() as u32 * 4 < count * 3 {
            continue;
        }
        match found.iter_mut().find(|other| other.count == count) {
            Some(other) if (other.cell, other.pitch()) > (axis.cell, pitch) => *other = axis,
            Some(_) => {}
            None => found.push(axis),
        }
    }
    found
}

/// Each stretch in which `flags` is `wanted`.
pub fn runs(flags: &[bool], wanted: bool) -> impl Iterator<Item = Range<u32>> {
    let mut end = 0;
    flags.chunk_by(|a, b| a == b).filter_map(move |run| {
        end += run.len() as u32;
        (run[0] == wanted).then_some(end - run.len() as u32..end)
    })
}
