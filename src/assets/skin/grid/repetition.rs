//! Grids whose art touches its neighbours. No line is clean, but the sheet still repeats itself at each cell.

use super::profile::Profile;
use super::{Axis, Grid, LONGEST_PITCH, SMALLEST};
use image::{Rgba, RgbaImage};

/// A repetition weaker than this may be chance.
const LEAST_STRENGTH: f32 = 0.22;
const JPEG_BLOCK: u32 = 16;

/// The sums that show a repetition even where it is faint, with one value for each column or for each row.
struct Shades {
    /// How much it differs from the one before.
    step: Vec<u32>,
    /// How much it varies along itself.
    detail: Vec<u32>,
    brightness: Vec<u32>,
}

fn shades(sheet: &RgbaImage, is_ink: impl Fn(&Rgba<u8>) -> bool) -> [Shades; 2] {
    let [mut columns, mut rows] = [sheet.width(), sheet.height()].map(|length| {
        let zeros = || vec![0; length as usize];
        Shades { step: zeros(), detail: zeros(), brightness: zeros() }
    });
    let change = |here: Option<&Rgba<u8>>, before: Option<&Rgba<u8>>| match (here, before) {
        (Some(a), Some(b)) => u32::from(a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])).min(128)),
        (None, None) => 0,
        _ => 128,
    };
    let mut row_above = vec![None; sheet.width() as usize];
    for (y, row) in sheet.rows().enumerate() {
        let mut left = None;
        for (x, (pixel, above)) in row.zip(&mut row_above).enumerate() {
            let here = is_ink(pixel).then_some(pixel);
            let (across, down) = (change(here, left), change(here, *above));
            let brightness = here.map_or(0, |it| (u32::from(it[0]) + u32::from(it[1]) + u32::from(it[2])) / 4);
            columns.step[x] += across;
            columns.detail[x] += down;
            columns.brightness[x] += brightness;
            rows.step[y] += down;
            rows.detail[y] += across;
            rows.brightness[y] += brightness;
            (left, *above) = (here, here);
        }
    }
    [columns, rows]
}

/// The grid that repeats most strongly. JPEG leaves a faint grid of its own in any picture.
pub fn grid(
    sheet: &RgbaImage,
    is_jpeg: bool,
    is_ink: impl Fn(&Rgba<u8>) -> bool,
    profiles: &[Profile; 2],
) -> Option<Grid> {
    let (shades, least_pitch) = (shades(sheet, is_ink), if is_jpeg { JPEG_BLOCK + 1 } else { SMALLEST });
    let [across, down] = [0, 1].map(|axis| {
        let profile = &profiles[axis];
        let layout = |(pitch, strength)| Some((layout(profile, pitch)?, strength));
        let mut layouts: Vec<(Axis, f32)> = pitches(profile, &shades[axis])
            .into_iter()
            .filter(|(pitch, _)| *pitch >= least_pitch)
            .filter_map(layout)
            .collect();
        layouts.push((Axis::filling(profile.length(), 0, profile.length(), 0), 0.0));
        layouts
    });
    // An axis with many cells is the better witness. Square cells are likelier than oblong ones.
    let weigh = |(across, a): (Axis, f32), (down, b): (Axis, f32)| {
        let [weight_a, weight_b] = [across, down].map(|axis| (axis.count as f32 - 1.0).sqrt());
        let strength = (a * weight_a + b * weight_b) / (weight_a + weight_b);
        let shape = across.cell.min(down.cell) as f32 / across.cell.max(down.cell) as f32;
        (Grid([across, down]), strength, strength + 0.3 * shape)
    };
    let grids = across.iter().flat_map(|&across| down.iter().map(move |&down| weigh(across, down)));
    let likely =
        grids.filter(|(grid, strength, _)| grid.has_a_tile_shape() && grid.count() >= 4 && *strength >= LEAST_STRENGTH);
    likely.max_by(|a, b| a.2.total_cmp(&b.2)).map(|(grid, ..)| grid)
}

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
fn pitches(profile: &Profile, shades: &Shades) -> Vec<(u32, f32)> {
    let content = profile.content();
    // The first place's step is from the paper outside, which is unlike any step between cells.
    let inside = content.start as usize + 1..content.end as usize;
    let sums = [&profile.cuts, &shades.step, &shades.detail, &shades.brightness].map(|sums| &sums[inside.clone()]);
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
fn layout(profile: &Profile, pitch: u32) -> Option<Axis> {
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
