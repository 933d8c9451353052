//! Grids whose art touches its neighbours. No line is clean, but the sheet still repeats itself at each cell.

use super::profile::Profile;
use super::{Axis, LONGEST_PITCH, SMALLEST};

/// The share of `values`' variation that repeats every `pitch`, less what chance alone would give.
fn repeating_share(values: &[f32], pitch: usize) -> f32 {
    let mut sums = vec![(0.0, 0.0); pitch];
    for cell in values.chunks(pitch) {
        sums.iter_mut().zip(cell).for_each(|((sum, count), value)| (*sum, *count) = (*sum + value, *count + 1.0));
    }
    let total: f32 = values.iter().map(|value| value * value).sum();
    let explained: f32 = sums.iter().map(|(sum, count)| sum * sum / count).sum();
    let unexplained = (total - explained) / (values.len() - pitch) as f32;
    if total > 0.0 { 1.0 - unexplained * values.len() as f32 / total } else { 0.0 }
}

/// Takes out the slow drift from one kind of picture to another, which is no part of the grid.
fn without_drift(values: &[u32], reach: usize) -> Vec<f32> {
    let mut totals = vec![0.0f64];
    values.iter().for_each(|&value| totals.push(totals[totals.len() - 1] + f64::from(value)));
    let local_mean = |at: usize| {
        let start = at.saturating_sub(reach / 2).min(values.len() - reach);
        (totals[start + reach] - totals[start]) / reach as f64
    };
    values.iter().enumerate().map(|(at, &value)| (f64::from(value) - local_mean(at)) as f32).collect()
}

/// Each pitch that the sheet repeats at, with how strongly from 0 to 1. Multiples of the true one are left out.
pub fn pitches(profile: &Profile) -> Vec<(u32, f32)> {
    let content = profile.content();
    // The first place's step is from the paper outside, which is unlike any step between cells.
    let inside = content.start as usize + 1..content.end as usize;
    let sums = [&profile.cuts, &profile.step, &profile.detail, &profile.brightness].map(|sums| &sums[inside.clone()]);
    let strength = |pitch: usize| {
        let mut shares = sums.map(|values| repeating_share(&without_drift(values, pitch), pitch));
        shares.sort_by(f32::total_cmp);
        shares[1..].iter().sum::<f32>() / 3.0
    };
    // A very long strip would take seconds, and its cells are no longer than it is wide by much.
    let longest = (inside.len() * 11 / 20).min(LONGEST_PITCH as usize).min(20_000_000 / inside.len().max(1));
    let all: Vec<(u32, f32)> = (SMALLEST as usize..=longest).map(|pitch| (pitch as u32, strength(pitch))).collect();
    let is_echo = |&(pitch, strength): &(u32, f32)| {
        all.iter().any(|&(shorter, other)| shorter < pitch && pitch % shorter == 0 && other >= 0.75 * strength)
    };
    let best = all.iter().map(|(_, strength)| *strength).fold(0.0, f32::max);
    all.iter().copied().filter(|entry| entry.1 >= 0.5 * best && entry.1 > 0.1 && !is_echo(entry)).collect()
}

/// Cells of this pitch that touch, if a whole number of them covers the ink.
pub fn layout(profile: &Profile, pitch: u32) -> Option<Axis> {
    let (content, length) = (profile.content(), profile.length());
    let span = content.len() as u32;
    let axis = |margin, spacing, count| Axis { margin, cell: pitch - spacing, spacing, count };
    match (length % pitch, span % pitch) {
        (0, _) => Some(axis(0, 0, length / pitch)),
        (_, 0) => Some(axis(content.start, 0, span / pitch)),
        // Lines are drawn between the cells, and either round them too or not.
        (_, line) if line <= pitch / 8 => Some(axis(content.start + line, line, span / pitch)),
        (_, rest) if pitch - rest <= pitch / 8 => Some(axis(content.start, pitch - rest, span / pitch + 1)),
        _ => None,
    }
}
