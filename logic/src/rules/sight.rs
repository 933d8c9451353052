//! The link test on bitboards, for asking about many pairs at once.
//!
//! A row of 60 cells and the ring on both sides fits one `u64`. A property test holds this equal to `Board::link`.

use super::{Board, Cell, MAX_SIDE, Pair, Square, Tile};

/// Which cells block a path, by row and by column. Bit 0 and line 0 are the ring.
#[derive(Clone)]
pub struct Obstacles {
    rows: [u64; 64],
    cols: [u64; 64],
}

/// How far a tile sees along its row and its column, its own cell included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    row: u8,
    col: u8,
    across: u64,
    down: u64,
}

impl Sight {
    /// The columns that both see along their rows, and the rows that both see along their columns.
    #[inline]
    pub fn shared_with(&self, other: &Sight) -> (u64, u64) {
        (self.across & other.across, self.down & other.down)
    }

    /// The row and the column of what ends it on each side, which may be off the board.
    #[inline]
    pub fn ends(&self) -> [(i32, i32); 4] {
        let (row, col) = (i32::from(self.row) - 1, i32::from(self.col) - 1);
        let (before, after) =
            (|span: u64| span.trailing_zeros() as i32 - 2, |span: u64| 63 - span.leading_zeros() as i32);
        [(row, before(self.across)), (row, after(self.across)), (before(self.down), col), (after(self.down), col)]
    }

    /// Whether it has no gap beside it.
    #[inline]
    pub fn is_buried(&self) -> bool {
        self.across & self.across.wrapping_sub(1) | self.down & self.down.wrapping_sub(1) == 0
    }

    /// How many cells it takes in.
    pub fn reach(&self) -> u32 {
        self.across.count_ones() + self.down.count_ones()
    }
}

impl Obstacles {
    pub fn of(board: &Board) -> Obstacles {
        let mut obstacles = Obstacles { rows: [!0; 64], cols: [!0; 64] };
        for row in -1..=board.rows().min(MAX_SIDE) {
            for cell in (-1..=board.cols()).map(|col| Cell::new(row, col)) {
                if board.square(cell) == Square::Empty {
                    obstacles.toggle(cell);
                }
            }
        }
        obstacles
    }

    /// The blocked cells of a row, with column 0 in bit 1. Row -1 is the ring.
    #[inline]
    pub fn row(&self, row: i32) -> u64 {
        self.rows[(row + 1) as usize & 63]
    }

    #[inline]
    pub fn col(&self, col: i32) -> u64 {
        self.cols[(col + 1) as usize & 63]
    }

    /// Both must be of a board with so many rows and columns.
    #[inline]
    pub fn copy_from(&mut self, other: &Obstacles, (rows, cols): (i32, i32)) {
        self.rows[..=rows as usize].copy_from_slice(&other.rows[..=rows as usize]);
        self.cols[..=cols as usize].copy_from_slice(&other.cols[..=cols as usize]);
    }

    /// Blocks the cells of a row for which `cells` is true, from column 0 on.
    #[inline]
    pub fn block_in_row(&mut self, row: i32, cells: impl Iterator<Item = bool>) {
        let (row, mut bits, mut bit) = ((row + 1) as usize & 63, 0, 2);
        for (col, is_blocked) in self.cols[1..].iter_mut().zip(cells) {
            let mask = u64::from(is_blocked).wrapping_neg();
            (*col, bits, bit) = (*col | mask & 1 << row, bits | mask & bit, bit << 1);
        }
        self.rows[row] |= bits;
    }

    /// Opens a blocked cell, or blocks an open one.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let (row, col) = lines(cell);
        self.rows[row] ^= 1 << col;
        self.cols[col] ^= 1 << row;
    }

    #[inline]
    pub fn sight(&self, cell: Cell) -> Sight {
        let (row, col) = lines(cell);
        Sight { row: row as u8, col: col as u8, across: span(self.rows[row], col), down: span(self.cols[col], row) }
    }

    #[inline]
    pub fn links(&self, a: &Sight, b: &Sight) -> bool {
        has_crossbar(&self.cols, a.across & b.across, a.row, b.row)
            || has_crossbar(&self.rows, a.down & b.down, a.col, b.col)
    }
}

#[inline]
fn lines(cell: Cell) -> (usize, usize) {
    ((cell.row() + 1) as usize & 63, (cell.col() + 1) as usize & 63)
}

/// The run of open bits around bit `at`.
#[inline]
fn span(blocked: u64, at: usize) -> u64 {
    let above = blocked & (!1 << at);
    let below = blocked & !(!0 << at);
    let before_next = !above & above.wrapping_sub(1);
    // The extra bit saves a test for zero.
    before_next & (!0 << (below << 1 | 1).ilog2())
}

/// Whether one of the `candidates` lines is open strictly between positions `a` and `b`.
#[inline]
fn has_crossbar(lines: &[u64; 64], mut candidates: u64, a: u8, b: u8) -> bool {
    while candidates != 0 {
        let between = (!1u64 << a.min(b)) & !(!0u64 << a.max(b));
        if lines[candidates.trailing_zeros() as usize & 63] & between == 0 {
            return true;
        }
        candidates &= candidates - 1;
    }
    false
}

impl Board {
    /// Every legal pair once, the earlier cell first.
    pub fn open_pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        let obstacles = Obstacles::of(self);
        let (has_keys, has_exploded) = (self.has_keys(), self.has_exploded());
        let free = self.tiles().filter(|(_, tile)| !tile.is_locked(has_keys) && !has_exploded);
        let mut tiles: Vec<(Tile, Cell, Sight)> =
            free.map(|(cell, tile)| (tile, cell, obstacles.sight(cell))).collect();
        tiles.sort_by_key(|(tile, ..)| tile.kind);
        let (mut first, mut second) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let (tile, cell, sight) = tiles.get(first)?;
                second += 1;
                match tiles.get(second).filter(|(other, ..)| other.kind == tile.kind) {
                    Some((_, other, theirs)) if obstacles.links(sight, theirs) => return Some(Pair(*cell, *other)),
                    Some(_) => {}
                    None => (first, second) = (first + 1, first + 1),
                }
            }
        })
    }

    /// Tiles are left, but no two of them link.
    pub fn is_stuck(&self) -> bool {
        !self.is_cleared() && self.open_pairs().next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_board_links_round_its_far_edges() {
        let mut wide = Board::empty(60, 60);
        wide.cells().for_each(|cell| wide.set(cell, Square::Wall));
        for (kind, cells) in [(1, Pair::from_numbers([60, 1, 60, 59])), (2, Pair::from_numbers([1, 60, 59, 60]))] {
            cells.cells().into_iter().for_each(|cell| wide.put(cell, kind, 1));
        }
        assert_eq!(
            wide.open_pairs().collect::<Vec<_>>(),
            [Pair::from_numbers([60, 1, 60, 59]), Pair::from_numbers([1, 60, 59, 60])]
        );
        wide.around_edge = false;
        assert!(wide.is_stuck());
    }
}
