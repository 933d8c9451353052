//! Places on a board. They count from 0 in the program, and from 1 wherever people read them.

use std::fmt;

/// A cell of a board, or of the ring just outside it. Small, because solutions hold thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: i8,
    col: i8,
}

impl Cell {
    /// Coordinates that are far off any board stay off it.
    pub fn new(row: i32, col: i32) -> Cell {
        let narrow = |n: i32| n.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        Cell { row: narrow(row), col: narrow(col) }
    }

    pub fn row(self) -> i32 {
        self.row.into()
    }

    pub fn col(self) -> i32 {
        self.col.into()
    }

    pub fn offset(self, down: i32, right: i32) -> Cell {
        Cell::new(self.row() + down, self.col() + right)
    }

    pub fn neighbours(self) -> [Cell; 4] {
        [self.offset(0, 1), self.offset(1, 0), self.offset(0, -1), self.offset(-1, 0)]
    }

    /// Horizontal and vertical steps to `other`.
    pub fn distance(self, other: Cell) -> i32 {
        (self.row() - other.row()).abs() + (self.col() - other.col()).abs()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row() + 1, self.col() + 1)
    }
}

/// The two cells of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(pub Cell, pub Cell);

impl Pair {
    /// From `[r1, c1, r2, c2]` as files write it.
    pub fn from_numbers([r1, c1, r2, c2]: [i32; 4]) -> Pair {
        let cell = |row: i32, col: i32| Cell::new(row.saturating_sub(1), col.saturating_sub(1));
        Pair(cell(r1, c1), cell(r2, c2))
    }

    pub fn numbers(self) -> [i32; 4] {
        [self.0.row() + 1, self.0.col() + 1, self.1.row() + 1, self.1.col() + 1]
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.0, self.1]
    }

    /// The same two cells, in either order.
    pub fn joins_same_cells(self, other: Pair) -> bool {
        self == other || self == Pair(other.1, other.0)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}
