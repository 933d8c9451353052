//! Special tiles and crates: what may be picked, and what a match does to them.

use super::{Board, Cell, Pair, Square, Tile};

pub const MAX_FUSE: u8 = 99;
/// What matching a clock adds.
pub const CLOCK_SECONDS: u32 = 10;

/// A trait that a tile of one layer may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Special {
    /// Cannot be picked, and stops slides, until a match beside it thaws it.
    Ice,
    Key,
    /// Cannot be picked while any key is on the board.
    Chain,
    /// With the matches left in which to take it. At 0 it has gone off.
    Bomb(u8),
    Clock,
}

impl Tile {
    pub fn fuse(self) -> Option<u8> {
        if let Some(Special::Bomb(fuse)) = self.special { Some(fuse) } else { None }
    }

    pub fn is_locked(self, has_keys: bool) -> bool {
        self.special == Some(Special::Ice) || (has_keys && self.special == Some(Special::Chain))
    }
}

impl Board {
    pub fn special(&self, cell: Cell) -> Option<Special> {
        self.tile(cell)?.special
    }

    pub fn specials(&self) -> impl Iterator<Item = (Cell, Special)> + '_ {
        self.tiles().filter_map(|(cell, tile)| Some((cell, tile.special?)))
    }

    /// It does nothing to a stack, or to a cell with no tile.
    pub fn set_special(&mut self, cell: Cell, special: Option<Special>) {
        if let Some(tile) = self.tile(cell).filter(|tile| tile.layers == 1) {
            self.set(cell, Square::Tile(Tile { special, ..tile }));
        }
    }

    pub fn crates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells().filter(|&cell| self.square(cell) == Square::Crate)
    }

    /// Whether it has any crate or special tile.
    pub fn has_specials(&self) -> bool {
        self.specials().next().is_some() || self.crates().next().is_some()
    }

    pub fn has_keys(&self) -> bool {
        self.specials().any(|(_, special)| special == Special::Key)
    }

    /// The bomb that will go off first, with its fuse.
    pub fn shortest_fuse(&self) -> Option<(Cell, u8)> {
        self.tiles().filter_map(|(cell, tile)| Some((cell, tile.fuse()?))).min_by_key(|&(_, fuse)| fuse)
    }

    pub fn has_exploded(&self) -> bool {
        self.shortest_fuse().is_some_and(|(_, fuse)| fuse == 0)
    }

    /// Whether the tile in `cell` is held by ice or a chain.
    pub fn is_locked(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile.special.is_some() && tile.is_locked(self.has_keys()))
    }

    /// Whether playing one match can spoil another. If not, a match only ever opens, thaws and unchains, and so
    /// a solution may be played in any order that is legal.
    pub fn order_matters(&self) -> bool {
        self.slide != super::Slide::None || self.shortest_fuse().is_some()
    }

    /// Whether `pair` would leave a bomb with no fuse.
    pub fn is_set_off_by(&self, pair: Pair) -> bool {
        self.specials().any(|(cell, special)| special == Special::Bomb(1) && !pair.cells().contains(&cell))
    }

    /// Thaws and breaks what is beside a match, and then shortens the fuses.
    pub(super) fn disturb(&mut self, pair: Pair) {
        for cell in pair.cells().into_iter().flat_map(Cell::neighbours) {
            match self.square(cell) {
                Square::Crate => self.set(cell, Square::Empty),
                Square::Tile(tile) if tile.special == Some(Special::Ice) => self.set_special(cell, None),
                _ => {}
            }
        }
        for square in self.squares_mut() {
            if let Square::Tile(Tile { special: Some(Special::Bomb(fuse)), .. }) = square {
                *fuse = fuse.saturating_sub(1);
            }
        }
    }

    /// Whether this could be a shuffle of `before`: the same walls and layers of each kind, and no crate that is new.
    pub fn is_shuffle_of(&self, before: &Board) -> bool {
        let walls_of = |board: &Board| {
            let mut walls = board.without_tiles();
            board.crates().for_each(|cell| walls.set(cell, Square::Empty));
            walls
        };
        walls_of(self) == walls_of(before)
            && self.layers_by_kind() == before.layers_by_kind()
            && self.crates().all(|cell| before.square(cell) == Square::Crate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mismatch, Slide};

    fn after(grid: &str, slide: Slide, numbers: [i32; 4]) -> Result<String, Mismatch> {
        let mut board = Board::from_grid(grid).unwrap();
        board.slide = slide;
        board.play(Pair::from_numbers(numbers))?;
        Ok(board.to_grid().split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_match_thaws_and_breaks_only_what_is_beside_it_and_before_the_slide() {
        assert_eq!(after("% % 1 1 2i 2i", Slide::None, [1, 3, 1, 4]).unwrap(), "% . . . 2 2i");
        assert_eq!(after("% % 1 1 2i 2i . 3", Slide::Left, [1, 3, 1, 4]).unwrap(), "% 2 . . . 2i 3 .");
        assert_eq!(after("1*2 1 .\n% . 2i", Slide::None, [1, 1, 1, 2]).unwrap(), "1 . . . . 2i");
    }

    #[test]
    fn ice_and_chains_cannot_be_picked_but_a_chain_can_once_the_keys_are_gone() {
        assert_eq!(after("1i 1", Slide::None, [1, 1, 1, 2]), Err(Mismatch::Locked));
        assert_eq!(after("1c 1 2k 2", Slide::None, [1, 1, 1, 2]), Err(Mismatch::Locked));
        assert_eq!(after("1c 1 2 2", Slide::None, [1, 1, 1, 2]).unwrap(), ". . 2 2");
    }

    #[test]
    fn a_fuse_burns_with_each_match_that_leaves_it_and_slides_with_its_tile() {
        assert_eq!(after("1 1b1 2b2 2t", Slide::Left, [1, 1, 1, 2]).unwrap(), "2b1 2t . .");
        let mut board = Board::from_grid("1 1 2b1 2").unwrap();
        assert!(board.is_set_off_by(Pair::from_numbers([1, 1, 1, 2])) && board.open_pairs().count() == 2);
        board.take(Pair::from_numbers([1, 1, 1, 2]));
        assert!(board.has_exploded() && board.open_pairs().next().is_none());
    }
}
