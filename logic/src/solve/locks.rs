//! Ice, chains and crates on a board that does not slide, in a form that a search can play and take back.

use crate::rules::{Board, Cell, Obstacles, Special, Square};
use std::rc::Rc;

/// What is fixed about one tile.
struct Surroundings {
    special: Option<Special>,
    index: usize,
    /// The cells beside it, each with its index and whether it began with a crate.
    beside: Vec<(Cell, usize, bool)>,
}

/// Tiles are known by their places in the list that it was made from.
#[derive(Clone)]
pub struct Locks {
    tiles: Rc<[Surroundings]>,
    /// For each cell, how many layers have been taken from the tiles beside it.
    knocks: Vec<u8>,
    keys_left: usize,
}

impl Locks {
    pub fn new(board: &Board, cells: &[Cell]) -> Locks {
        let surroundings = |&cell: &Cell| {
            let inside = cell.neighbours().into_iter().filter(|&other| board.contains(other));
            let beside = inside.map(|other| (other, board.index(other), board.square(other) == Square::Crate));
            Surroundings { special: board.special(cell), index: board.index(cell), beside: beside.collect() }
        };
        Locks {
            tiles: cells.iter().map(surroundings).collect(),
            knocks: vec![0; board.area()],
            keys_left: board.specials().filter(|&(_, special)| special == Special::Key).count(),
        }
    }

    pub fn is_free(&self, tile: usize) -> bool {
        match self.tiles[tile].special {
            Some(Special::Ice) => self.knocks[self.tiles[tile].index] > 0,
            Some(Special::Chain) => self.keys_left == 0,
            _ => true,
        }
    }

    /// A layer is taken from `tile`.
    pub fn take(&mut self, tile: usize, obstacles: &mut Obstacles) {
        self.keys_left -= usize::from(self.tiles[tile].special == Some(Special::Key));
        for &(cell, index, is_a_crate) in &self.tiles[tile].beside {
            if is_a_crate && self.knocks[index] == 0 {
                obstacles.toggle(cell);
            }
            self.knocks[index] += 1;
        }
    }

    pub fn put_back(&mut self, tile: usize, obstacles: &mut Obstacles) {
        self.keys_left += usize::from(self.tiles[tile].special == Some(Special::Key));
        for &(cell, index, is_a_crate) in &self.tiles[tile].beside {
            self.knocks[index] -= 1;
            if is_a_crate && self.knocks[index] == 0 {
                obstacles.toggle(cell);
            }
        }
    }
}
