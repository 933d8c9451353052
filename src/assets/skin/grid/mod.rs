//! Finds the cells of a sheet. Three methods are tried, from the surest to the most forgiving.

mod gutters;
mod plain;
mod profile;
mod repetition;

use super::manifest::Manifest;
use crate::gfx::Rect;
use image::{Rgba, RgbaImage};
use profile::Profile;
use std::ops::Range;

const SMALLEST: u32 = 8;
const JPEG_BLOCK: u32 = 16;
const LONGEST_PITCH: u32 = 1024;
/// A repetition weaker than this may be chance, and one stronger than the second is sure.
const STRENGTHS: (f32, f32) = (0.22, 0.4);

/// The cells along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    pub margin: u32,
    pub cell: u32,
    pub spacing: u32,
    pub count: u32,
}

impl Axis {
    /// As many whole cells as `length` holds.
    pub fn filling(length: u32, margin: u32, cell: u32, spacing: u32) -> Axis {
        Axis { margin, cell, spacing, count: (length + spacing).saturating_sub(margin) / (cell + spacing) }
    }

    pub fn pitch(self) -> u32 {
        self.cell + self.spacing
    }

    fn cell_at(self, index: u32) -> Range<u32> {
        let start = self.margin + index * self.pitch();
        start..start + self.cell
    }

    fn end(self) -> u32 {
        (self.margin + self.count * self.pitch()).saturating_sub(self.spacing)
    }

    /// Whether the cells hold all the ink, and no line between them cuts a picture much.
    fn is_clean(self, profile: &Profile) -> bool {
        let mean = profile.cuts.iter().map(|&cut| u64::from(cut)).sum::<u64>() / u64::from(profile.length());
        let cuts = (1..self.count).map(|index| u64::from(profile.cuts[self.cell_at(index).start as usize]));
        profile.content().end <= self.end() && cuts.sum::<u64>() * 10 <= mean * u64::from(self.count.saturating_sub(1))
    }

    fn runs_in_gutters(self, profile: &Profile) -> bool {
        let gutters = profile.gutters();
        (1..self.count).map(|index| self.cell_at(index).start as usize).all(|line| gutters[line - 1] || gutters[line])
    }

    /// From the first cell with ink to the last, on an axis with no margin.
    fn cells_with_ink(self, profile: &Profile) -> u32 {
        profile.content().end.div_ceil(self.pitch()) - profile.content().start / self.pitch()
    }

    /// Gutters only show where the art ends. If cells that start at the sheet's edge fit too, those were meant.
    fn widened(self, profile: &Profile) -> Axis {
        let length = profile.length();
        let spacing = (self.count * self.pitch()).checked_sub(length).filter(|&spacing| spacing <= self.spacing);
        match spacing.map(|spacing| Axis::filling(length, 0, self.pitch() - spacing, spacing)) {
            Some(wide) if self.margin + self.cell <= wide.cell => wide,
            _ => self,
        }
    }
}

/// A sheet's cells, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [Axis; 2]);

/// What detection found.
pub enum Cut {
    Sure(Grid),
    Doubtful(Grid),
    /// Pictures with paper between them, but in no even grid.
    Scattered(Vec<Rect>),
}

impl Grid {
    /// The grid that skin.toml gives, if it gives the size of a cell.
    pub fn stated(manifest: &Manifest, (width, height): (u32, u32)) -> Option<Grid> {
        let cell = [manifest.tile_width.or(manifest.tile_height)?, manifest.tile_height.or(manifest.tile_width)?];
        let (margin, spacing) = (manifest.margin.unwrap_or_default(), manifest.spacing.unwrap_or_default());
        Some(Grid([0, 1].map(|axis| Axis::filling([width, height][axis], margin[axis], cell[axis], spacing[axis]))))
    }

    /// The same number of cells, with the margin and the spacing that skin.toml gives.
    pub fn refitted(self, manifest: &Manifest, (width, height): (u32, u32)) -> Grid {
        if manifest.margin.is_none() && manifest.spacing.is_none() {
            return self;
        }
        let (margin, spacing) = (manifest.margin.unwrap_or_default(), manifest.spacing.unwrap_or_default());
        Grid([0, 1].map(|axis| {
            let (length, margin, spacing) = ([width, height][axis], margin[axis], spacing[axis]);
            let pitch = (length + spacing).saturating_sub(2 * margin) / self.0[axis].count.max(1);
            Axis::filling(length, margin, pitch.saturating_sub(spacing).max(1), spacing)
        }))
    }

    pub fn count(self) -> usize {
        self.0[0].count as usize * self.0[1].count as usize
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Rect> {
        let Grid([across, down]) = self;
        let cell = move |col, row| area(across.cell_at(col), down.cell_at(row));
        (0..down.count).flat_map(move |row| (0..across.count).map(move |col| cell(col, row)))
    }

    fn has_a_tile_shape(self) -> bool {
        let [width, height] = self.0.map(|axis| axis.cell);
        self.count() > 1 && width.min(height) >= SMALLEST && width.max(height) <= 2 * width.min(height)
    }
}

fn area(across: Range<u32>, down: Range<u32>) -> Rect {
    Rect::new(across.start as i32, down.start as i32, across.len() as i32, down.len() as i32)
}

/// `is_ink` tells a picture's pixels from the paper. JPEG leaves a faint grid of its own in any picture.
pub fn detect(sheet: &RgbaImage, is_jpeg: bool, is_ink: impl Fn(&Rgba<u8>) -> bool + Copy) -> Cut {
    let profiles = Profile::pair(sheet, is_ink);
    let (width, height) = plain::cell_size(&profiles);
    let plain = Grid([Axis::filling(sheet.width(), 0, width, 0), Axis::filling(sheet.height(), 0, height, 0)]);
    let is_plain_clean = plain.count() > 1 && (0..2).all(|axis| plain.0[axis].is_clean(&profiles[axis]));
    let used = [0, 1].map(|axis| plain.0[axis].cells_with_ink(&profiles[axis]));
    let has_as_many = |grid: &Grid| (0..2).all(|axis| grid.0[axis].count >= used[axis]);
    // A plain grid can be clean and still wrong: it may have several pictures in each cell, or run along their rims.
    let is_finer = |grid: &Grid| {
        !is_plain_clean || (has_as_many(grid) && grid.count() >= 6 && grid.count() > (used[0] * used[1]) as usize)
    };
    let runs_in_gutters = (0..2).all(|axis| plain.0[axis].runs_in_gutters(&profiles[axis]));
    let parted = between_gutters(&profiles).filter(|grid| is_finer(grid) || (!runs_in_gutters && has_as_many(grid)));
    let has_a_margin = profiles.iter().all(|profile| profile.content().start > 0);
    if parted.is_none() && is_plain_clean && plain.count() >= 6 && (runs_in_gutters || !has_a_margin) {
        return Cut::Sure(plain);
    }
    let repeating =
        by_repetition(&profiles, if is_jpeg { JPEG_BLOCK + 1 } else { SMALLEST }).filter(|(grid, _)| is_finer(grid));
    let likeliest = match (parted, repeating) {
        (Some(parted), Some((grid, strength)))
            if strength >= STRENGTHS.1 && parted.count() < 6 && grid.count() > parted.count() =>
        {
            Cut::Sure(grid)
        }
        (Some(parted), _) => return Cut::Sure(parted),
        (None, Some((grid, strength))) if strength >= STRENGTHS.1 || grid == plain => Cut::Sure(grid),
        _ if is_plain_clean => Cut::Sure(plain),
        (None, repeating) => Cut::Doubtful(repeating.map_or(plain, |(grid, _)| grid)),
    };
    let starts_in_the_margin =
        |Grid(axes): Grid| (0..2).any(|axis| axes[axis].margin + axes[axis].cell / 3 < profiles[axis].content().start);
    // Pictures that stand apart should not be cut through, however evenly they repeat.
    match (likeliest, scattered(sheet, is_ink, &profiles[1])) {
        (Cut::Doubtful(_), Some(areas)) => Cut::Scattered(areas),
        (Cut::Sure(grid), Some(areas))
            if areas.len() * 4 >= grid.count() * 3 && severed(sheet, is_ink, grid) * 8 > grid.count() =>
        {
            Cut::Scattered(areas)
        }
        // Whole tiles that touch, inside a margin, repeat just as well half a cell out of step.
        (Cut::Sure(grid), _) if starts_in_the_margin(grid) && severed(sheet, is_ink, grid) * 2 > grid.count() => {
            Cut::Doubtful(grid)
        }
        (cut, _) => cut,
    }
}

/// How many cells have a picture that runs on across their left or top edge.
fn severed(sheet: &RgbaImage, is_ink: impl Fn(&Rgba<u8>) -> bool, grid: Grid) -> usize {
    let has_ink = |x: i32, y: i32| sheet.get_pixel_checked(x as u32, y as u32).is_some_and(&is_ink);
    let is_severed = |cell: &Rect| {
        let left = (cell.y..cell.bottom()).filter(|&y| (-2..2).all(|step| has_ink(cell.x + step, y))).count();
        let top = (cell.x..cell.right()).filter(|&x| (-2..2).all(|step| has_ink(x, cell.y + step))).count();
        left.max(top) as i32 * 8 > cell.w.min(cell.h)
    };
    grid.cells().filter(is_severed).count()
}

fn between_gutters(profiles: &[Profile; 2]) -> Option<Grid> {
    let [across, down] = profiles.each_ref().map(gutters::layouts);
    let grids = across.iter().flat_map(|&across| down.iter().map(move |&down| Grid([across, down])));
    let Grid(axes) = grids.filter(|grid| grid.has_a_tile_shape()).max_by_key(|grid| grid.count())?;
    Some(Grid([0, 1].map(|axis| axes[axis].widened(&profiles[axis]))))
}

/// The grid that repeats most strongly, with the strength.
fn by_repetition(profiles: &[Profile; 2], least_pitch: u32) -> Option<(Grid, f32)> {
    let [across, down] = profiles.each_ref().map(|profile| {
        let layout = |(pitch, strength)| Some((repetition::layout(profile, pitch)?, strength));
        let mut layouts: Vec<(Axis, f32)> = repetition::pitches(profile)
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
        grids.filter(|(grid, strength, _)| grid.has_a_tile_shape() && grid.count() >= 4 && *strength >= STRENGTHS.0);
    likely.max_by(|a, b| a.2.total_cmp(&b.2)).map(|(grid, strength, _)| (grid, strength))
}

/// Cuts the sheet into bands at its empty rows, and each band at its empty columns.
fn scattered(sheet: &RgbaImage, is_ink: impl Fn(&Rgba<u8>) -> bool + Copy, down: &Profile) -> Option<Vec<Rect>> {
    let mut areas = Vec::new();
    for band in gutters::runs(&down.gutters(), false) {
        let is_empty: Vec<bool> = (0..sheet.width()).map(|x| !band.clone().any(|y| is_ink(&sheet[(x, y)]))).collect();
        areas.extend(gutters::runs(&is_empty, false).map(|columns| area(columns, band.clone())));
    }
    areas.retain(|area| area.w.min(area.h) >= SMALLEST as i32);
    let is_tile_shaped = |area: &&Rect| area.w.max(area.h) <= 2 * area.w.min(area.h);
    (areas.len() >= 6 && areas.iter().filter(is_tile_shaped).count() * 10 >= areas.len() * 8).then_some(areas)
}
