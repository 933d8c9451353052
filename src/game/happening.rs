//! What a match did to the crates and the special tiles, for a view to show.

use crate::rules::{Board, Cell, Pair, Special, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    CrateBroken,
    Thawed,
    KeyTaken,
    Unchained,
    Defused,
    ClockTaken,
}

/// Each has the cell in which it happened, before anything slid.
pub fn happenings(before: &Board, pair: Pair, after: &Board) -> Vec<(Cell, Happening)> {
    let taken = pair.cells().into_iter().filter_map(|cell| match before.special(cell)? {
        Special::Key => Some((cell, Happening::KeyTaken)),
        Special::Bomb(_) => Some((cell, Happening::Defused)),
        Special::Clock => Some((cell, Happening::ClockTaken)),
        Special::Ice => Some((cell, Happening::Thawed)),
        Special::Chain => None,
    });
    let is_beside =
        |cell: &Cell| pair.cells().iter().any(|end| end.distance(*cell) == 1) && !pair.cells().contains(cell);
    let disturbed = before.cells().filter(is_beside).filter_map(|cell| match before.square(cell) {
        Square::Crate => Some((cell, Happening::CrateBroken)),
        _ => (before.special(cell) == Some(Special::Ice)).then_some((cell, Happening::Thawed)),
    });
    let was_the_last_key = before.has_keys() && !after.has_keys();
    let chains = before.specials().filter(|&(_, special)| was_the_last_key && special == Special::Chain);
    taken.chain(disturbed).chain(chains.map(|(cell, _)| (cell, Happening::Unchained))).collect()
}
