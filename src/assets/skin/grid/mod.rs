//! The cells of a sheet. `proposals` finds them, with the help of the other modules here.

mod faults;
mod gutters;
mod loose;
mod marks;
mod plain;
mod profile;
mod proposals;
mod repetition;
mod seams;
mod shapes;

pub use proposals::detect;

use super::manifest::Manifest;
use crate::gfx::Rect;
use std::ops::Range;

const SMALLEST: u32 = 8;
const LONGEST_PITCH: u32 = 1024;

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
}

/// A sheet's cells, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [Axis; 2]);

/// The pieces of a sheet.
#[derive(Clone, PartialEq, Eq)]
pub enum Cells {
    Grid(Grid),
    /// Loose pictures, or a grid whose pitch is no whole number of pixels, in reading order.
    Areas {
        areas: Vec<Rect>,
        /// How many lie in each row but the last, if that is the same for all.
        across: Option<u32>,
    },
}

impl Cells {
    fn areas(&self) -> Vec<Rect> {
        match self {
            Cells::Grid(grid) => grid.cells().collect(),
            Cells::Areas { areas, .. } => areas.clone(),
        }
    }
}

/// What detection found.
pub struct Cut {
    pub cells: Cells,
    pub is_sure: bool,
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
