//! Why a shape cannot be dealt, and where.

use super::construct::{Clearing, clear_blanks};
use super::{Budget, Random, deal};
use crate::rules::{Board, Cell, MAX_KIND, Pair, Slide, Special, Square, Tile};

const TRIES: usize = 40;
const STEPS: u64 = 60_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoTiles,
    /// The layers add up to this odd number.
    OddLayers(u32),
    /// This kind has an odd number of layers, and no blank tile is left to even it.
    OddKind(u8),
    /// Walls close in an odd number of layers.
    OddRoom,
    /// No tile that could be its twin is within two turns, even on an empty board.
    NoPartner,
    ShortFuse,
    Frozen,
    Chained,
    /// These tiles were left by the best of several tries.
    LeftOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub cause: Cause,
    pub cells: Vec<Cell>,
}

fn flaw(cause: Cause, cells: impl IntoIterator<Item = Cell>) -> Option<Flaw> {
    Some(Flaw { cause, cells: cells.into_iter().collect() }).filter(|flaw| !flaw.cells.is_empty())
}

/// A flaw that needs no search, and that rules out every deal.
pub fn plain_flaw(shape: &Board) -> Option<Flaw> {
    if shape.is_cleared() {
        return Some(Flaw { cause: Cause::NoTiles, cells: Vec::new() });
    }
    odd_layers(shape).or_else(|| odd_kind(shape)).or_else(|| odd_room(shape)).or_else(|| no_partner(shape))
}

/// The likeliest reason why no deal was found for a shape with no plain flaw.
pub fn likely_flaw(shape: &Board, kinds: u8, budget: &mut Budget) -> Flaw {
    let cause_of = |special| match special {
        Special::Bomb(_) => Some(Cause::ShortFuse),
        Special::Ice => Some(Cause::Frozen),
        Special::Chain => Some(Cause::Chained),
        Special::Key | Special::Clock => None,
    };
    // A sort of tile is to blame if the shape can be dealt without it.
    let blamed = [Cause::ShortFuse, Cause::Frozen, Cause::Chained].into_iter().find_map(|cause| {
        let found = flaw(
            cause,
            shape.specials().filter(|&(_, special)| cause_of(special) == Some(cause)).map(|(cell, _)| cell),
        )?;
        let mut eased = shape.clone();
        found.cells.iter().for_each(|&cell| eased.set_special(cell, None));
        deal(&eased, kinds, 1, budget).is_ok().then_some(found)
    });
    blamed.unwrap_or_else(|| Flaw {
        cause: Cause::LeftOver,
        cells: budget.lend(STEPS, |budget| left_over(shape, budget)),
    })
}

fn left_over(shape: &Board, budget: &mut Budget) -> Vec<Cell> {
    let random = &mut Random::new(1);
    let tries = (0..TRIES).map_while(|_| clear_blanks(shape, random, budget).ok());
    let stuck = tries.filter_map(|tried| if let Clearing::Stuck(cells) = tried { Some(cells) } else { None });
    stuck.min_by_key(Vec::len).unwrap_or_default()
}

/// Any tile would do. One that spoils the symmetry is most likely the slip.
fn odd_layers(shape: &Board) -> Option<Flaw> {
    let total: u32 = shape.layers_by_kind().iter().sum();
    let spoils_symmetry = |&(cell, tile): &(Cell, Tile)| {
        let across = Cell::new(cell.row(), shape.cols() - 1 - cell.col());
        (tile.layers % 2 == 1, shape.tile(across).map(|other| other.layers) != Some(tile.layers), across == cell)
    };
    let culprit = shape.tiles().max_by_key(spoils_symmetry).filter(|_| total % 2 == 1);
    flaw(Cause::OddLayers(total), culprit.map(|(cell, _)| cell))
}

fn odd_kind(shape: &Board) -> Option<Flaw> {
    let totals = shape.layers_by_kind();
    let spare = shape.tiles().filter(|(_, tile)| tile.kind == Tile::BLANK && tile.layers % 2 == 1).count();
    let kind = (1..=MAX_KIND).filter(|&kind| totals[usize::from(kind)] % 2 == 1).nth(spare)?;
    flaw(Cause::OddKind(kind), shape.tiles().filter(|(_, tile)| tile.kind == kind).map(|(cell, _)| cell))
}

fn odd_room(shape: &Board) -> Option<Flaw> {
    // The ring outside the board has a place here too.
    let place = |cell: Cell| ((cell.row() + 1) * (shape.cols() + 2) + cell.col() + 1) as usize;
    let mut is_seen = vec![false; place(Cell::new(shape.rows(), shape.cols())) + 1];
    let rooms = shape.tiles().filter_map(|(start, _)| {
        let (mut waiting, mut cells, mut layers) = (vec![start], Vec::new(), 0);
        while let Some(cell) = waiting.pop() {
            if shape.square(cell) == Square::Wall || is_seen[place(cell)] {
                continue;
            }
            is_seen[place(cell)] = true;
            waiting.extend(cell.neighbours());
            if let Some(tile) = shape.tile(cell) {
                cells.push(cell);
                layers += u32::from(tile.layers);
            }
        }
        (layers % 2 == 1).then_some(cells)
    });
    flaw(Cause::OddRoom, rooms.min_by_key(Vec::len)?)
}

/// A tile that slides may yet reach a twin.
fn no_partner(shape: &Board) -> Option<Flaw> {
    let mut walls = shape.without_tiles();
    shape.crates().for_each(|cell| walls.set(cell, Square::Empty));
    let is_alone = |&(cell, tile): &(Cell, Tile)| {
        let may_match = |other: Tile| other.kind == tile.kind || other.kind.min(tile.kind) == Tile::BLANK;
        let may_link = |other: Cell| shape.slide != Slide::None || walls.link(Pair(cell, other)).is_some();
        !shape.tiles().any(|(other, twin)| other != cell && may_match(twin) && may_link(other))
    };
    flaw(Cause::NoPartner, shape.tiles().filter(is_alone).map(|(cell, _)| cell))
}
