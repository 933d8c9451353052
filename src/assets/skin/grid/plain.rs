//! The usual sheet, with no gap or margin: the smallest grid from the corner whose lines cut through no picture.

use super::profile::Profile;
use super::{Axis, Grid, SMALLEST};

pub fn grid(profiles: &[Profile; 2]) -> Grid {
    let (width, height) = cell_size(profiles);
    Grid([Axis::filling(profiles[0].length(), 0, width, 0), Axis::filling(profiles[1].length(), 0, height, 0)])
}

/// Whether the cells hold all the ink, and no line between them cuts a picture much.
pub fn is_clean(Grid(axes): Grid, profiles: &[Profile; 2]) -> bool {
    axes.iter().zip(profiles).all(|(axis, profile)| {
        let mean = profile.cuts.iter().sum::<u32>() / profile.length();
        let cuts: u32 = (1..axis.count).map(|index| profile.cuts[axis.cell_at(index).start as usize]).sum();
        profile.content().end <= axis.end() && cuts * 10 <= mean * axis.count.saturating_sub(1)
    })
}

/// Whether every line of the grid has paper on one side or the other.
pub fn runs_in_gutters(Grid(axes): Grid, profiles: &[Profile; 2]) -> bool {
    axes.iter().zip(profiles).all(|(axis, Profile { gutters, .. })| {
        (1..axis.count).map(|index| axis.cell_at(index).start as usize).all(|line| gutters[line - 1] || gutters[line])
    })
}

/// Failing that, squares as large as the sheet's shorter side.
fn cell_size([across, down]: &[Profile; 2]) -> (u32, u32) {
    let (width, height, across, down) = (across.length(), down.length(), &across.cuts, &down.cuts);
    let (widths, heights) = (periods(across), periods(down));
    let sizes = widths.iter().flat_map(|&w| heights.iter().map(move |&h| (w, h)));
    let plausible = sizes.filter(|&(w, h)| 2 * w.max(h) <= 3 * w.min(h) && (width / w) * (height / h) > 1);
    // Pixels left over are believed only of square tiles.
    let ranked = plausible.filter_map(|(w, h)| {
        let left_over = width % w + height % h;
        (left_over == 0 || w == h).then_some(((left_over, w * h), (w, h)))
    });
    let side = width.min(height);
    let is_square_strip = width.max(height).is_multiple_of(side) && width.max(height) / side >= 4;
    match ranked.min().map(|(_, size)| size) {
        // Art that touches its neighbours can hide a strip's true lines, and let false ones through.
        Some((w, h))
            if !(is_square_strip
                && w.max(h) > side
                && !lines_are_clean(if height > width { down } else { across }, w.max(h))) =>
        {
            (w, h)
        }
        _ => (side, side),
    }
}

fn lines(cuts: &[u32], period: u32) -> impl Iterator<Item = u64> + Clone {
    cuts.iter().step_by(period as usize).take(cuts.len() / period as usize).skip(1).map(|&cut| u64::from(cut))
}

fn lines_are_clean(cuts: &[u32], period: u32) -> bool {
    lines(cuts, period).all(|cut| cut == 0)
}

/// The tile lengths at which the lines cut far less than a line at random would.
fn periods(cuts: &[u32]) -> Vec<u32> {
    let length = cuts.len() as u32;
    let total: u64 = cuts.iter().map(|&cut| u64::from(cut)).sum();
    let fits = |&period: &u32| {
        let lines = lines(cuts, period).map(|cut| cut * u64::from(length));
        let is_whole = length / period > 1 || length - period <= period / 4;
        total > u64::from(length) / 2
            && is_whole
            && lines.clone().all(|cut| cut * 10 <= total * 7)
            && lines.clone().sum::<u64>() * 4 <= total * lines.count() as u64
    };
    (SMALLEST..length.min(1024)).filter(fits).chain([length]).collect()
}
