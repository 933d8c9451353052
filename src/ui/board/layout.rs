//! Where the cells are, in window pixels. Drawing and hit-testing both ask here.

use crate::gfx::{Point, Rect};
use crate::rules::Cell;
use crate::ui::paint::TileShape;

/// In the interface's pixels. Beyond this a small board looks like a toy.
const WIDEST_CELL: i32 = 44;
/// Below this many window pixels, pictures cannot be told apart.
const READABLE_CELL: i32 = 16;
/// How far outside the board a path round the edge runs, in cells.
const RING: f32 = 0.28;

/// A place measured in cells, as (column, row): whole numbers are top-left corners.
pub type Spot = (f32, f32);

pub fn spot(cell: Cell) -> Spot {
    (cell.col() as f32, cell.row() as f32)
}

/// The place and the size of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// All the cells together.
    pub area: Rect,
    /// The part of the window in which cells are shown and take clicks.
    pub visible: Rect,
    pub shape: TileShape,
    /// Left and right are swapped, as a trick in a race.
    pub is_mirrored: bool,
}

impl Layout {
    /// Fits a board of so many columns and rows into `visible`.
    pub fn fit((cols, rows): Point, visible: Rect, scale: i32) -> Layout {
        // Four fifths of a cell is kept for the paths round the edge.
        let most = |length: i32, cells: i32| (length * 5 / (cells * 5 + 4)).max(2);
        let (most_wide, most_tall) = (most(visible.w, cols), most(visible.h, rows));
        let width = most_wide.min(most_tall * 12 / 13).clamp(2, WIDEST_CELL * scale);
        let unit = scale.min(width / 20).max(1);
        let pitch = (width / unit * unit, most_tall.min(width * 6 / 5) / unit * unit);
        let area = visible.centred(pitch.0 * cols, pitch.1 * rows);
        Layout {
            area: Rect { x: area.x / unit * unit, y: area.y / unit * unit, ..area },
            visible,
            shape: TileShape { pitch, unit },
            is_mirrored: false,
        }
    }

    /// Makes cells `cell_width` of the interface's pixels wide, and puts `centre` in the middle of `visible`.
    pub fn zoomed((cols, rows): Point, visible: Rect, scale: i32, cell_width: i32, centre: Spot) -> Layout {
        let unit = scale.min(cell_width * scale / 20).max(1);
        let pitch = (cell_width * scale / unit * unit, cell_width * scale * 8 / 7 / unit * unit);
        let start = |middle: i32, cells: f32, pitch: i32| {
            (middle - (cells * pitch as f32).round() as i32).div_euclid(unit) * unit
        };
        let (x, y) = (start(visible.centre().0, centre.0, pitch.0), start(visible.centre().1, centre.1, pitch.1));
        Layout {
            area: Rect::new(x, y, pitch.0 * cols, pitch.1 * rows),
            visible,
            shape: TileShape { pitch, unit },
            is_mirrored: false,
        }
    }

    /// A point of the window, measured in cells from the corner that the player sees at the top left.
    pub fn spot_at(&self, (x, y): Point) -> Spot {
        ((x - self.area.x) as f32 / self.shape.pitch.0 as f32, (y - self.area.y) as f32 / self.shape.pitch.1 as f32)
    }

    /// What `--debug` says of it.
    pub fn debug_line(&self) -> String {
        format!("layout {} {} {} {}", self.area.x, self.area.y, self.shape.pitch.0, self.shape.pitch.1)
    }

    pub fn is_readable(&self) -> bool {
        self.shape.pitch.0 >= READABLE_CELL
    }

    pub fn cell_at(&self, (x, y): Point) -> Option<Cell> {
        let (width, height) = self.shape.pitch;
        let across = if self.is_mirrored { self.area.right() - 1 - x } else { x - self.area.x };
        self.area
            .intersect(self.visible)
            .contains((x, y))
            .then(|| Cell::new((y - self.area.y) / height, across / width))
    }

    /// The centre of a tile at `spot`.
    pub fn middle(&self, spot: Spot) -> Point {
        let (x, y) = self.point(spot);
        (x + self.shape.pitch.0 / 2, y + self.shape.pitch.1 / 2)
    }

    /// The top left of a tile at that spot.
    pub fn point(&self, (col, row): Spot) -> Point {
        let (width, height) = self.shape.pitch;
        let col = if self.is_mirrored { (self.area.w / width - 1) as f32 - col } else { col };
        (self.area.x + (col * width as f32).round() as i32, self.area.y + (row * height as f32).round() as i32)
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        let (x, y) = self.point(spot(cell));
        Rect::new(x, y, self.shape.pitch.0, self.shape.pitch.1)
    }

    /// Where a path passes through a cell, of the board or of the ring.
    pub fn centre(&self, cell: Cell) -> Point {
        let (cols, rows) = (self.area.w / self.shape.pitch.0, self.area.h / self.shape.pitch.1);
        let within = |at: f32, cells: i32| at.clamp(-0.5 - RING, cells as f32 - 0.5 + RING);
        let (x, y) = self.middle((within(spot(cell).0, cols), within(spot(cell).1, rows)));
        (x - x % self.shape.unit, y - y % self.shape.unit)
    }
}
