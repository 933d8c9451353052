//! The crates and traits of a board that is being shuffled. They keep their cells, and give way only where they must.

use crate::rules::{Board, Cell, MAX_FUSE, Special, Square};

pub struct Fixtures {
    /// The walls and the crates.
    pub bare: Board,
    specials: Vec<(Cell, Special)>,
    pairs: u32,
}

impl Fixtures {
    pub fn of(board: &Board) -> Fixtures {
        Fixtures { bare: board.without_tiles(), specials: board.specials().collect(), pairs: board.pairs_left() }
    }

    /// Puts the traits back on their cells. A stack that has landed on one changes places with a single tile.
    pub fn restore(&self, board: &mut Board) {
        for &(cell, special) in &self.specials {
            let is_spare = |other: Cell| self.specials.iter().all(|&(taken, _)| taken != other);
            if let Some(stack) = board.tile(cell).filter(|tile| tile.layers > 1) {
                let single = board.tiles().find(|&(other, tile)| tile.layers == 1 && is_spare(other));
                if let Some((other, tile)) = single {
                    board.put(other, stack.kind, stack.layers);
                    board.put(cell, tile.kind, 1);
                }
            }
            board.set_special(cell, Some(special));
        }
    }

    /// Eases the mildest thing that may be keeping the tiles at `stuck` on the board. False if there is nothing.
    pub fn ease(&mut self, stuck: &[Cell]) -> bool {
        let longest_needed = self.pairs.min(MAX_FUSE.into()) as u8;
        let lengthen = |special| match special {
            Special::Bomb(fuse) if fuse < longest_needed => Some(Special::Bomb((2 * fuse + 2).min(longest_needed))),
            other => Some(other),
        };
        // Thawing some ice often lets the rest thaw in play, so half of it goes at a time.
        let frozen = stuck.iter().copied().filter(|&cell| self.specials.contains(&(cell, Special::Ice)));
        let half_of_the_ice: Vec<Cell> = frozen.step_by(2).collect();
        self.change(stuck, lengthen)
            || self.change(&half_of_the_ice, |_| None)
            || self.break_crates()
            || self.change(stuck, |special| Some(special).filter(|&special| special != Special::Chain))
    }

    fn change(&mut self, cells: &[Cell], change: impl Fn(Special) -> Option<Special>) -> bool {
        let changed = |&(cell, special)| {
            if cells.contains(&cell) { Some((cell, change(special)?)) } else { Some((cell, special)) }
        };
        let eased: Vec<(Cell, Special)> = self.specials.iter().filter_map(changed).collect();
        std::mem::replace(&mut self.specials, eased) != self.specials
    }

    fn break_crates(&mut self) -> bool {
        let crates: Vec<Cell> = self.bare.crates().collect();
        crates.iter().for_each(|&cell| self.bare.set(cell, Square::Empty));
        !crates.is_empty()
    }
}
