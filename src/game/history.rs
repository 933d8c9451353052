//! The board and the steps that led to it, for undo and redo. A step holds only the squares that it changed.

use crate::rules::{Board, Changes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Match {
        bonus: u32,
        /// How many clocks it took.
        clocks: u32,
        by_firecracker: bool,
    },
    /// `forced` if no pair was left.
    Shuffle { forced: bool },
}

impl Step {
    pub fn clocks(self) -> u32 {
        if let Step::Match { clocks, .. } = self { clocks } else { 0 }
    }
}

#[derive(Clone, Debug)]
pub struct History {
    board: Board,
    /// Each with the changes that cross it, in whichever direction is next.
    steps: Vec<(Step, Changes)>,
    depth: usize,
}

impl History {
    pub fn new(board: Board) -> History {
        History { board, steps: Vec::new(), depth: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many steps lie behind the present board.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn done(&self) -> impl DoubleEndedIterator<Item = Step> + '_ {
        self.steps[..self.depth].iter().map(|(step, _)| *step)
    }

    pub fn next(&self) -> Option<Step> {
        self.steps.get(self.depth).map(|(step, _)| *step)
    }

    pub fn push(&mut self, step: Step, board: Board) {
        self.forget_undone();
        self.steps.push((step, board.changes_to(&self.board)));
        self.board = board;
        self.depth += 1;
    }

    pub fn forget_undone(&mut self) {
        self.steps.truncate(self.depth);
    }

    pub fn back(&mut self) -> Option<Step> {
        self.depth = self.depth.checked_sub(1)?;
        let (step, changes) = &mut self.steps[self.depth];
        self.board.exchange(changes);
        Some(*step)
    }

    pub fn forward(&mut self) -> Option<Step> {
        let (step, changes) = self.steps.get_mut(self.depth)?;
        self.board.exchange(changes);
        self.depth += 1;
        Some(*step)
    }

    /// The board as it was after `depth` steps.
    pub fn board_at(&self, depth: usize) -> Board {
        let mut board = self.board.clone();
        for (_, changes) in self.steps[depth.min(self.depth)..self.depth].iter().rev() {
            board.exchange(&mut changes.clone());
        }
        board
    }
}
