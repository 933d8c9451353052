//! A position, and the one way to play on it.

use super::{Cell, Pair, Path, Slide, Special};

pub const MAX_SIDE: i32 = 60;
pub const MAX_KIND: u8 = 99;
pub const MAX_LAYERS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Stays with the tile as it moves, so that a view can follow it.
    pub id: u16,
    pub kind: u8,
    pub layers: u8,
    pub special: Option<Special>,
}

impl Tile {
    /// The kind of a `?` that is still to be dealt.
    pub const BLANK: u8 = 0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Empty,
    Wall,
    /// A wall that a match beside it breaks.
    Crate,
    Tile(Tile),
}

/// Why two cells are not a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    NotTwoTiles,
    Different,
    NoPath,
    /// One of them is held by ice or a chain, or a bomb has gone off.
    Locked,
}

/// The squares that differ between two boards of one size.
#[derive(Clone, Debug, Default)]
pub struct Changes(Vec<(u16, Square)>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: i32,
    cols: i32,
    squares: Vec<Square>,
    pub slide: Slide,
    pub around_edge: bool,
}

impl Board {
    pub fn empty(rows: i32, cols: i32) -> Board {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        let squares = vec![Square::Empty; (rows * cols) as usize];
        Board { rows, cols, squares, slide: Slide::None, around_edge: true }
    }

    /// A rectangle of tiles to be dealt. With an odd number of cells the centre stays empty.
    pub fn blank(rows: i32, cols: i32) -> Board {
        let mut board = Board::empty(rows, cols);
        let centre = (board.area() % 2 == 1).then(|| Cell::new(board.rows / 2, board.cols / 2));
        for cell in board.cells().filter(|&cell| Some(cell) != centre) {
            board.put(cell, Tile::BLANK, 1);
        }
        board
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn cols(&self) -> i32 {
        self.cols
    }

    pub fn area(&self) -> usize {
        self.squares.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row()) && (0..self.cols).contains(&cell.col())
    }

    /// A cell's place in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row() * self.cols + cell.col()) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// Off the board, the ring is empty if paths may use it, and all else is wall.
    pub fn square(&self, cell: Cell) -> Square {
        if self.contains(cell) {
            return self.squares[self.index(cell)];
        }
        let in_ring = (-1..=self.rows).contains(&cell.row()) && (-1..=self.cols).contains(&cell.col());
        if in_ring && self.around_edge { Square::Empty } else { Square::Wall }
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        match self.square(cell) {
            Square::Tile(tile) => Some(tile),
            Square::Empty | Square::Wall | Square::Crate => None,
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        self.cells().filter_map(|cell| Some((cell, self.tile(cell)?)))
    }

    pub fn set(&mut self, cell: Cell, square: Square) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.squares[index] = square;
        }
    }

    pub(super) fn squares_mut(&mut self) -> &mut [Square] {
        &mut self.squares
    }

    /// Gives the tile in `cell` another kind, and an id taken from its cell.
    pub fn rename(&mut self, cell: Cell, kind: u8) {
        if let Some(tile) = self.tile(cell) {
            self.set(cell, Square::Tile(Tile { id: self.index(cell) as u16, kind, ..tile }));
        }
    }

    /// The same shape, with every tile still to be dealt.
    pub fn undealt(&self) -> Board {
        let mut shape = self.clone();
        self.tiles().for_each(|(cell, _)| shape.rename(cell, Tile::BLANK));
        shape
    }

    /// Puts down a new tile, with an id taken from its cell.
    pub fn put(&mut self, cell: Cell, kind: u8, layers: u8) {
        self.set(cell, Square::Tile(Tile { id: self.index(cell) as u16, kind, layers, special: None }));
    }

    /// The same walls, crates and rules, with no tiles.
    pub fn without_tiles(&self) -> Board {
        let mut bare = self.clone();
        self.tiles().for_each(|(cell, _)| bare.set(cell, Square::Empty));
        bare
    }

    pub fn is_cleared(&self) -> bool {
        self.tiles().next().is_none()
    }

    pub fn is_dealt(&self) -> bool {
        self.tiles().all(|(_, tile)| tile.kind != Tile::BLANK)
    }

    /// The total of layers, indexed by kind.
    pub fn layers_by_kind(&self) -> [u32; MAX_KIND as usize + 1] {
        let mut totals = [0; MAX_KIND as usize + 1];
        self.tiles().for_each(|(_, tile)| totals[usize::from(tile.kind)] += u32::from(tile.layers));
        totals
    }

    pub fn pairs_left(&self) -> u32 {
        self.layers_by_kind().iter().sum::<u32>() / 2
    }

    /// How many kinds are on the board.
    pub fn kinds(&self) -> usize {
        self.layers_by_kind().iter().filter(|&&total| total > 0).count()
    }

    /// A checksum of what is in each cell. Records and the protocol hold it, so it must never change.
    pub fn digest(&self) -> u32 {
        digest(self.squares.iter().flat_map(|square| match *square {
            Square::Empty => [0, 0],
            Square::Wall => [1, 0],
            Square::Crate => [2, 0],
            Square::Tile(Tile { kind, layers, special, .. }) => match special {
                None => [kind, layers],
                Some(Special::Ice) => [kind, 4],
                Some(Special::Key) => [kind, 5],
                Some(Special::Chain) => [kind, 6],
                Some(Special::Clock) => [kind, 7],
                Some(Special::Bomb(fuse)) => [kind, 8 + fuse],
            },
        }))
    }

    /// The path that matching `pair` would take.
    pub fn judge(&self, pair: Pair) -> Result<Path, Mismatch> {
        match (self.tile(pair.0), self.tile(pair.1)) {
            (Some(_), Some(_)) if pair.0 == pair.1 => Err(Mismatch::NotTwoTiles),
            (Some(_), Some(_)) if self.is_locked(pair.0) || self.is_locked(pair.1) || self.has_exploded() => {
                Err(Mismatch::Locked)
            }
            (Some(a), Some(b)) if a.kind == b.kind => self.link(pair).ok_or(Mismatch::NoPath),
            (Some(_), Some(_)) => Err(Mismatch::Different),
            _ => Err(Mismatch::NotTwoTiles),
        }
    }

    pub fn play(&mut self, pair: Pair) -> Result<Path, Mismatch> {
        let path = self.judge(pair)?;
        self.take(pair);
        Ok(path)
    }

    /// Takes a layer from both tiles whatever their kinds, disturbs the special tiles, and then slides.
    pub fn take(&mut self, pair: Pair) {
        for cell in pair.cells() {
            match self.tile(cell) {
                Some(tile) if tile.layers > 1 => self.set(cell, Square::Tile(Tile { layers: tile.layers - 1, ..tile })),
                Some(_) => self.set(cell, Square::Empty),
                None => {}
            }
        }
        self.disturb(pair);
        self.slide_tiles();
    }

    pub fn is_cleared_by(&self, solution: &[Pair]) -> bool {
        let mut board = self.clone();
        solution.iter().all(|&pair| board.play(pair).is_ok()) && board.is_cleared()
    }

    /// What would turn this board into `other`.
    pub fn changes_to(&self, other: &Board) -> Changes {
        let differing =
            self.squares.iter().zip(&other.squares).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
        Changes(differing.map(|(index, (_, &theirs))| (index as u16, theirs)).collect())
    }

    /// Applies `changes`, and leaves in them what would reverse that.
    pub fn exchange(&mut self, changes: &mut Changes) {
        for (index, square) in &mut changes.0 {
            std::mem::swap(&mut self.squares[usize::from(*index)], square);
        }
    }

    /// Gives each tile the id of one of its kind on `before`, so that a view sees a shuffle as tiles moving.
    pub fn inherit_ids(&mut self, before: &Board) {
        let mut by_kind = vec![Vec::new(); usize::from(MAX_KIND) + 1];
        let mut taken = vec![false; usize::from(u16::MAX)];
        for (_, tile) in before.tiles() {
            by_kind[usize::from(tile.kind)].push(tile.id);
            taken[usize::from(tile.id)] = true;
        }
        let mut unused = (0..u16::MAX).filter(|&id| !taken[usize::from(id)]);
        for square in &mut self.squares {
            if let Square::Tile(tile) = square {
                tile.id = by_kind[usize::from(tile.kind)].pop().or_else(|| unused.next()).unwrap_or(tile.id);
            }
        }
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn digest(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
