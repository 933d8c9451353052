//! The three grades of puzzle, and what each demands of a board.

use super::game_tree::GameTree;
use crate::rules::{Board, Pair};
use std::ops::RangeInclusive;

/// Fewer first matches are no choice, and more cannot each be thought through.
const OPENINGS: RangeInclusive<usize> = 3..=6;
/// At least this share of careless losses come from a trap. A board whose wrong matches fail at once is merely narrow.
const TRAPPED_SHARE: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    /// Stands for the grade in files and on the command line.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Grade> {
        Grade::ALL.into_iter().find(|grade| grade.name() == name)
    }

    pub fn pairs(self) -> RangeInclusive<usize> {
        [6..=8, 9..=12, 13..=16][self as usize].clone()
    }

    /// The best chance that careless play may have.
    pub fn most_odds(self) -> f64 {
        [0.2, 0.02, 0.001][self as usize]
    }

    /// The matches that must follow the tempting first match before its harm shows.
    pub fn trap_length(self) -> u8 {
        [2, 3, 4][self as usize]
    }

    /// The different traps that every solution must get past.
    pub fn decisions(self) -> u8 {
        [1, 2, 4][self as usize]
    }

    /// How far a board is from this grade. It is 0 for a puzzle, and falls as a board comes closer to being one.
    pub(super) fn shortfall(self, board: &Board, tree: &GameTree) -> f64 {
        let (outlook, openings) = (tree.outlook, tree.openings.len());
        if !outlook.is_winnable() {
            return f64::INFINITY;
        }
        let missing = [
            self.trap_length().saturating_sub(tempting_trap(board, tree)).into(),
            self.decisions().saturating_sub(outlook.decisions).into(),
            OPENINGS.start().saturating_sub(openings) + openings.saturating_sub(*OPENINGS.end()),
        ];
        // Square roots stand in for a logarithm, which may differ between platforms.
        let too_easy = (outlook.careless_odds / self.most_odds()).sqrt().sqrt().sqrt() - 1.0;
        let too_narrow = TRAPPED_SHARE * (1.0 - outlook.careless_odds) - outlook.trapped_odds;
        8.0 * too_easy.max(0.0) + 3.0 * too_narrow.max(0.0) + 0.5 * missing.iter().sum::<usize>() as f64
    }
}

/// How many matches follow the best of the wrong first matches that catch the eye. Such a match has at most one turn,
/// and is plainer than every right one.
pub fn tempting_trap(board: &Board, tree: &GameTree) -> u8 {
    let effort = |pair: Pair| board.link(pair).map(|path| (path.turns(), path.length()));
    let (right, wrong): (Vec<_>, Vec<_>) = tree.openings.iter().copied().partition(|(_, after)| after.is_winnable());
    let limit = right.iter().map(|&(pair, _)| effort(pair)).chain([Some((2, 0))]).min().flatten();
    wrong.iter().filter(|&&(pair, _)| effort(pair) < limit).map(|(_, after)| after.soonest_end).max().unwrap_or(0)
}
