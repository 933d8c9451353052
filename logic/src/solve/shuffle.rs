//! Shuffling into a board that can be cleared, disturbing the occupied cells as little as possible.

use super::construct::{Clearing, Group, clear_blanks, name_tiles};
use super::deal::first_solvable;
use super::easing::Fixtures;
use super::{Budget, Deal, Random, check_pairing};
use crate::rules::{Board, Cell, MAX_KIND, MAX_LAYERS, Square, Tile};

const STEPS: u64 = 500_000_000;
/// Special tiles may need several rounds of easing, so no one round may use up the budget.
const SPECIAL_FAIR_STEPS: u64 = 25_000_000;
const RELOCATIONS: usize = 60;
const CONSTRUCTION_TRIES: usize = 40;

/// A tile that is off the board: its kind and its layers.
type Stack = (u8, u8);

/// A rearrangement that keeps each kind's total of layers, or `None` if no clearable one is found.
pub fn shuffle(board: &Board, seed: u64, budget: &mut Budget) -> Option<Deal> {
    check_pairing(board).ok()?;
    let random = &mut Random::new(seed);
    let mut fixtures = Fixtures::of(board);
    let room = board.cells().filter(|&cell| board.square(cell) != Square::Wall).count();
    let fair_steps = if board.has_specials() { SPECIAL_FAIR_STEPS } else { u64::MAX };
    let mut cells: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
    let mut stacks = restack(board, cells.len());
    budget.lend(STEPS, |budget| {
        for relocation in 0..RELOCATIONS {
            while add_cells(&fixtures.bare, &mut cells, stacks.len(), random).is_none() {
                fixtures.ease(&[]).then_some(())?;
            }
            let mut arrange = || Some(scatter(&fixtures, &cells, &mut stacks, random));
            // An arrangement that changed nothing would look like a shuffle that was ignored.
            let fair = budget.lend(fair_steps, |budget| {
                first_solvable(budget, || arrange().filter(|new| new.to_grid() != board.to_grid()))
            });
            if fair.is_some() {
                return fair;
            }
            let mut stuck: Option<Vec<Cell>> = None;
            for _ in 0..CONSTRUCTION_TRIES {
                let mut shape = scatter(&fixtures, &cells, &mut stacks, random);
                name_tiles(&mut shape, &cells, Tile::BLANK);
                match clear_blanks(&shape, random, budget).ok()? {
                    Clearing::Done { groups, solution } if name_groups(&mut shape, &groups, board, random) => {
                        return Some(Deal { board: shape, solution });
                    }
                    Clearing::Done { .. } => {}
                    Clearing::Stuck(left) => stuck = stuck.into_iter().chain([left]).min_by_key(Vec::len),
                }
            }
            if stuck.as_ref().is_some_and(|stuck| fixtures.ease(stuck)) {
                continue;
            }
            cells.retain(|cell| !stuck.iter().flatten().any(|left| left == cell));
            if relocation % 4 == 3 {
                stacks = restack(board, (stacks.len() + 2).min(room));
            }
            cells.truncate(stacks.len());
        }
        None
    })
}

/// The board's layers as about `wanted` tiles, among which every kind can pair up.
/// A kind keeps its own tiles unless it must change.
fn restack(board: &Board, wanted: usize) -> Vec<Stack> {
    let mut heights = vec![Vec::new(); usize::from(MAX_KIND) + 1];
    board.tiles().for_each(|(_, tile)| heights[usize::from(tile.kind)].push(tile.layers));
    let totals = board.layers_by_kind().map(|total| total as usize);
    let fewest = totals.map(|total| total.div_ceil(MAX_LAYERS.into()).max(2).min(total));
    let mut counts: Vec<usize> = heights.iter().zip(fewest).map(|(own, fewest)| own.len().max(fewest)).collect();
    let mut count: usize = counts.iter().sum();
    for kind in 0..counts.len() {
        let adjusted = (counts[kind] + wanted).saturating_sub(count).clamp(fewest[kind], totals[kind]);
        count = count + adjusted - counts[kind];
        counts[kind] = adjusted;
    }
    let mut stacks = Vec::new();
    for (kind, own) in heights.iter().enumerate() {
        let (count, total) = (counts[kind], totals[kind]);
        if own.len() == count && own.iter().all(|&layers| 2 * usize::from(layers) <= total) {
            stacks.extend(own.iter().map(|&layers| (kind as u8, layers)));
        } else {
            stacks.extend((0..count).map(|index| (kind as u8, ((total + index) / count) as u8)));
        }
    }
    stacks
}

/// Grows `cells` to `count` with random empty cells, side by side where it can so that they link.
fn add_cells(bare: &Board, cells: &mut Vec<Cell>, count: usize, random: &mut Random) -> Option<()> {
    let mut taken = bare.clone();
    cells.iter().for_each(|&cell| taken.set(cell, Square::Wall));
    while cells.len() < count {
        let is_free = |cell: &Cell| taken.contains(*cell) && taken.square(*cell) == Square::Empty;
        let free: Vec<Cell> = taken.cells().filter(is_free).collect();
        let beside_last: Vec<Cell> = cells.last().iter().flat_map(|last| last.neighbours()).filter(is_free).collect();
        let roomy: Vec<Cell> = free.iter().copied().filter(|cell| cell.neighbours().iter().any(is_free)).collect();
        let preferred = if (count - cells.len()) % 2 == 1 { beside_last } else { roomy };
        let cell = random.pick(&preferred).or_else(|| random.pick(&free))?;
        taken.set(cell, Square::Wall);
        cells.push(cell);
    }
    Some(())
}

fn scatter(fixtures: &Fixtures, cells: &[Cell], stacks: &mut [Stack], random: &mut Random) -> Board {
    random.shuffle(stacks);
    let mut board = fixtures.bare.clone();
    cells.iter().zip(stacks).for_each(|(&cell, &mut (kind, layers))| board.put(cell, kind, layers));
    fixtures.restore(&mut board);
    board
}

/// Shares the groups out among the kinds of `original` so that each keeps its total. False if they do not fit.
fn name_groups(shape: &mut Board, groups: &[Group], original: &Board, random: &mut Random) -> bool {
    let mut owed = original.layers_by_kind();
    groups.iter().all(|group| {
        let roomy: Vec<u8> = (1..=MAX_KIND).filter(|&kind| owed[usize::from(kind)] >= group.layers).collect();
        let Some(kind) = random.pick(&roomy) else { return false };
        owed[usize::from(kind)] -= group.layers;
        name_tiles(shape, &group.cells, kind);
        true
    })
}
