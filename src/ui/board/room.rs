//! Finds places for words and numbers where no tile is.

use super::layout::{Layout, Spot, spot};
use crate::gfx::{Point, Rect};
use crate::rules::{Board, Cell, Square};

/// The centre of the nearest area of `size` within `reach` cells that is clear of tiles, walls and `taken`. It is given
/// as the spot of a tile with that centre, so that it survives a resize.
pub fn near(cell: Cell, reach: i32, size: Point, taken: &[Spot], board: &Board, layout: &Layout) -> Option<Spot> {
    let (width, height) = layout.shape.pitch;
    let (cols, rows) = ((size.0 + width - 1) / width, (size.1 + height - 1) / height);
    let centre = |corner: Cell| (spot(corner).0 + (cols - 1) as f32 / 2.0, spot(corner).1 + (rows - 1) as f32 / 2.0);
    let is_free = |cell: Cell| {
        let is_in_view = layout.visible.contains(layout.cell_area(cell).centre());
        board.contains(cell) && board.square(cell) == Square::Empty && is_in_view && !taken.contains(&spot(cell))
    };
    let is_clear = |corner: &Cell| (0..rows).all(|row| (0..cols).all(|col| is_free(corner.offset(row, col))));
    let distance = |corner: &Cell| {
        let (dx, dy) = (centre(*corner).0 - spot(cell).0, centre(*corner).1 - spot(cell).1);
        (100.0 * (dx * dx + dy * dy)) as i32
    };
    let corners = (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |col| cell.offset(row, col)));
    corners.filter(is_clear).min_by_key(distance).map(centre)
}

/// Somewhere for large words: a gap in the board, or else just under it.
pub fn anywhere(cell: Cell, size: Point, taken: &[Spot], board: &Board, layout: &Layout) -> Spot {
    near(cell, 9, size, taken, board, layout).unwrap_or_else(|| below(cell, size, layout))
}

/// Whether no tile is in an area of the window.
pub fn is_clear(area: Rect, board: &Board, layout: &Layout) -> bool {
    board.tiles().all(|(cell, _)| layout.cell_area(cell).intersect(layout.visible).intersect(area).is_empty())
}

fn below(cell: Cell, size: Point, layout: &Layout) -> Spot {
    let shown = layout.area.intersect(layout.visible);
    let room = Rect { x: layout.visible.x, w: layout.visible.w, ..shown }.inset(size.0 / 2, 0);
    let x = layout.cell_area(cell).centre().0.min(room.right()).max(room.x);
    let (col, row) = layout.spot_at((x, shown.bottom() + size.1 * 5 / 8));
    let cols = (layout.area.w / layout.shape.pitch.0) as f32;
    (if layout.is_mirrored { cols - col } else { col } - 0.5, row - 0.5)
}
