//! Dealing: a fair shuffle that the solver has cleared, or failing that a constructed board.

use super::construct::{Clearing, clear_blanks, name_tiles};
use super::{Budget, Random, Verdict, solve};
use crate::rules::{Board, Cell, MAX_KIND, MAX_LAYERS, Pair, Tile};

/// A board with the proof that it can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    NoTiles,
    /// The layers of the whole board add up to this odd number.
    OddLayers(u32),
    /// The layers of this kind add up to an odd number.
    OddKind(u8),
    /// A dealt board that is proven lost.
    Unsolvable,
    /// The step budget ran out.
    NotFound,
}

const FAIR_TRIES: usize = 60;
const FAIR_STEPS: u64 = 100_000_000;
const CONSTRUCTION_TRIES: usize = 5000;
const CONSTRUCTION_STEPS: u64 = 300_000_000;
const DEALT_BOARD_STEPS: u64 = 600_000_000;

/// What one shuffle of `board` is worth before another is tried. Larger boards take longer even when all goes well.
pub(super) fn steps_per_try(board: &Board) -> u64 {
    6_000_000 + 6 * board.area() as u64 * u64::from(board.pairs_left())
}

/// Refuses a board with no tiles, or whose layers cannot pair up.
pub fn check_pairing(board: &Board) -> Result<(), DealError> {
    let totals = board.layers_by_kind();
    let total: u32 = totals.iter().sum();
    match (1..=MAX_KIND).find(|&kind| totals[usize::from(kind)] % 2 == 1) {
        _ if total == 0 => Err(DealError::NoTiles),
        Some(kind) if board.is_dealt() => Err(DealError::OddKind(kind)),
        _ if total % 2 == 1 => Err(DealError::OddLayers(total)),
        _ => Ok(()),
    }
}

/// Deals up to `kinds` kinds onto the blank tiles of `shape`.
pub fn deal(shape: &Board, kinds: u8, seed: u64, budget: &mut Budget) -> Result<Deal, DealError> {
    check_pairing(shape)?;
    if shape.is_dealt() {
        return match budget.lend(DEALT_BOARD_STEPS, |budget| solve(shape, budget)) {
            Verdict::Solvable(solution) => Ok(Deal { board: shape.clone(), solution }),
            Verdict::Unsolvable => Err(DealError::Unsolvable),
            Verdict::Unknown => Err(DealError::NotFound),
        };
    }
    let (kinds, random) = (kinds.clamp(1, MAX_KIND), &mut Random::new(seed));
    first_solvable(budget, || fill_fairly(shape, kinds, random))
        .or_else(|| budget.lend(CONSTRUCTION_STEPS, |budget| construct(shape, kinds, random, budget)))
        .ok_or(DealError::NotFound)
}

/// The first of a bounded number of `candidate` boards that the solver clears.
pub(super) fn first_solvable(budget: &mut Budget, mut candidate: impl FnMut() -> Option<Board>) -> Option<Deal> {
    budget.lend(FAIR_STEPS, |budget| {
        for board in (0..FAIR_TRIES).filter_map(|_| candidate()) {
            budget.spend(board.area() * 50).ok()?;
            if let Verdict::Solvable(solution) = budget.lend(steps_per_try(&board), |budget| solve(&board, budget)) {
                return Some(Deal { board, solution });
            }
        }
        None
    })
}

/// A board being dealt, which gives each new group to the kind that has the fewest layers so far.
struct Spread {
    board: Board,
    kinds: u8,
    totals: [u32; MAX_KIND as usize + 1],
}

impl Spread {
    fn new(shape: &Board, kinds: u8) -> Spread {
        Spread { board: shape.clone(), kinds, totals: shape.layers_by_kind() }
    }

    fn give(&mut self, cells: &[Cell], kind: u8) {
        let blanks = cells.iter().filter_map(|&cell| self.board.tile(cell)).filter(|tile| tile.kind == Tile::BLANK);
        self.totals[usize::from(kind)] += blanks.map(|tile| u32::from(tile.layers)).sum::<u32>();
        name_tiles(&mut self.board, cells, kind);
    }

    fn give_to_rarest(&mut self, cells: &[Cell]) {
        let rarest = (1..=self.kinds).min_by_key(|&kind| self.totals[usize::from(kind)]).unwrap_or(1);
        self.give(cells, rarest);
    }
}

/// A uniformly random arrangement in which every kind can pair up, or `None` if single tiles run short.
fn fill_fairly(shape: &Board, kinds: u8, random: &mut Random) -> Option<Board> {
    let mut blanks_of_height = |layers: u8| {
        let blanks = shape.tiles().filter(|(_, tile)| tile.kind == Tile::BLANK && tile.layers == layers);
        let mut cells: Vec<Cell> = blanks.map(|(cell, _)| cell).collect();
        random.shuffle(&mut cells);
        cells
    };
    let mut spread = Spread::new(shape, kinds);
    for layers in (2..=MAX_LAYERS).rev() {
        blanks_of_height(layers).chunks(2).for_each(|cells| spread.give_to_rarest(cells));
    }
    let mut singles = blanks_of_height(1);
    let mut tallest = [0; MAX_KIND as usize + 1];
    for (_, tile) in spread.board.tiles() {
        tallest[usize::from(tile.kind)] = tallest[usize::from(tile.kind)].max(u32::from(tile.layers));
    }
    for kind in 1..=MAX_KIND {
        // A tile cannot match itself, so the others of its kind must hold at least as many layers.
        let (total, tallest) = (spread.totals[usize::from(kind)], tallest[usize::from(kind)]);
        for _ in total..total.next_multiple_of(2).max(2 * tallest) {
            spread.give(&[singles.pop()?], kind);
        }
    }
    singles.chunks(2).for_each(|cells| spread.give_to_rarest(cells));
    Some(spread.board)
}

fn construct(shape: &Board, kinds: u8, random: &mut Random, budget: &mut Budget) -> Option<Deal> {
    for _ in 0..CONSTRUCTION_TRIES {
        if let Clearing::Done { groups, solution } = clear_blanks(shape, random, budget).ok()? {
            let (free, fixed): (Vec<_>, Vec<_>) = groups.iter().partition(|group| group.kind == Tile::BLANK);
            let mut spread = Spread::new(shape, kinds);
            fixed.iter().for_each(|group| spread.give(&group.cells, group.kind));
            free.iter().for_each(|group| spread.give_to_rarest(&group.cells));
            return Some(Deal { board: spread.board, solution });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Slide;

    #[test]
    fn construction_alone_proves_its_deals() {
        let mut shape = Board::from_grid("? ? . ? ? ?\n? 7 # ?*2 7 ?\n?*3 ? ? ? ? ?*2\n? ? ? ? 9 ?").unwrap();
        for (seed, slide) in Slide::ALL.into_iter().enumerate() {
            shape.slide = slide;
            let deal = construct(&shape, 4, &mut Random::new(seed as u64), &mut Budget::unlimited()).unwrap();
            assert!(deal.board.is_dealt() && deal.board.is_cleared_by(&deal.solution), "{slide:?}");
            assert_eq!(deal.board.tile(Cell::new(3, 4)).unwrap().kind, 9);
        }
    }
}
