//! The search for boards that slide: keep only the most promising positions at each depth.
//!
//! If it never had to drop one, it was exhaustive, and failing proves the board lost.

use super::budget::{Budget, Spent};
use super::position::{Move, Packed, Position, Scanner};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// What one search may hold. Growing buffers can briefly double it.
const WINDOW_STATE: usize = 80 << 20;
/// Children kept for each place in the beam before the worst are dropped.
const CHILDREN_PER_PLACE: usize = 8;

pub enum Outcome {
    Cleared(Vec<Move>),
    Exhausted,
    /// Nothing found, but positions were dropped.
    TooNarrow,
}

/// A position, as one move from a position of the depth before.
#[derive(Clone, Copy)]
struct Child {
    parent: u32,
    pair: Move,
    promise: u32,
}

/// Passes on a hash that is already well mixed.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

/// The widest beam that fits in memory.
pub fn widest(start: &Position) -> usize {
    let positions = 2 * size_of_val(start.squares());
    let trail = start.pairs_left() * size_of::<Child>();
    let children = CHILDREN_PER_PLACE * (size_of::<Child>() + 40);
    WINDOW_STATE / (positions + trail + children)
}

/// `salt` breaks ties, so that searches of one width differ.
pub fn search(start: &Position, width: usize, salt: u64, budget: &mut Budget) -> Result<Outcome, Spent> {
    let area = start.squares().len();
    let (mut parent, mut child, mut twin) = (start.clone(), start.clone(), start.clone());
    let mut scanner = Scanner::new(start);
    let (mut beam, mut next_beam) = (start.squares().to_vec(), Vec::new());
    let mut trail: Vec<Vec<Child>> = Vec::new();
    let mut children: Vec<Child> = Vec::new();
    let mut seen: HashMap<u64, (u32, Move), BuildHasherDefault<Unchanged>> = HashMap::default();
    let mut moves = Vec::new();
    let mut exhaustive = true;
    let depths = start.pairs_left();

    for depth in 0..depths {
        let rebuild = |position: &mut Position, beam: &[Packed], parent: u32, pair: Move| {
            position.load(&beam[parent as usize * area..][..area], depth > 0);
            position.play(pair);
        };
        for (number, squares) in beam.chunks_exact(area).enumerate() {
            parent.load(squares, depth > 0);
            moves.clear();
            scanner.scan(&parent, budget, |pair, _| moves.push(pair))?;
            for &pair in &moves {
                budget.spend(area / 2)?;
                child.copy_from(&parent);
                child.play(pair);
                let hash = hash(child.squares(), salt);
                if let Some((other, other_pair)) = seen.insert(hash, (number as u32, pair)) {
                    // Compared in full, so that a collision cannot forge a proof.
                    rebuild(&mut twin, &beam, other, other_pair);
                    if twin.squares() == child.squares() {
                        continue;
                    }
                }
                let promise = promise(&child, &mut scanner, budget)?;
                if promise > 0 || depth + 1 == depths {
                    children.push(Child { parent: number as u32, pair, promise: promise << 8 | (hash >> 56) as u32 });
                }
            }
            if seen.len() > width * CHILDREN_PER_PLACE + 1024 {
                exhaustive &= !keep_best(&mut children, width);
                seen.clear();
            }
        }
        exhaustive &= !keep_best(&mut children, width);
        if children.is_empty() {
            return Ok(if exhaustive { Outcome::Exhausted } else { Outcome::TooNarrow });
        }
        next_beam.clear();
        next_beam.reserve_exact(children.len() * area);
        for kept in &children {
            rebuild(&mut child, &beam, kept.parent, kept.pair);
            next_beam.extend_from_slice(child.squares());
        }
        std::mem::swap(&mut beam, &mut next_beam);
        trail.push(children.clone());
        children.clear();
        seen.clear();
    }
    Ok(Outcome::Cleared(retrace(&trail)))
}

/// How much room to move a position has; 0 if it has none.
fn promise(position: &Position, scanner: &mut Scanner, budget: &mut Budget) -> Result<u32, Spent> {
    let (mut pairs, mut kinds) = (0u32, 0u128);
    scanner.scan(position, budget, |_, kind| {
        pairs += 1;
        kinds |= 1 << kind;
    })?;
    Ok((pairs + 2 * kinds.count_ones()).min(1 << 23))
}

/// Returns whether any was dropped. The order is total, so the result does not depend on the sorting algorithm.
fn keep_best(children: &mut Vec<Child>, width: usize) -> bool {
    let too_many = children.len() > width;
    if too_many {
        children.sort_unstable_by_key(|child| (std::cmp::Reverse(child.promise), child.parent, child.pair));
        children.truncate(width);
    }
    too_many
}

fn retrace(trail: &[Vec<Child>]) -> Vec<Move> {
    let mut place = 0;
    let step_back = |children: &Vec<Child>| {
        let child = children[place];
        place = child.parent as usize;
        child.pair
    };
    let mut moves: Vec<Move> = trail.iter().rev().map(step_back).collect();
    moves.reverse();
    moves
}

fn hash(squares: &[Packed], salt: u64) -> u64 {
    let mix = |hash: u64, four: &[Packed]| {
        let word = four.iter().fold(0, |word, &square| word << 16 | u64::from(square));
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    let fours = squares.chunks_exact(4);
    let rest = fours.remainder();
    mix(fours.fold(salt | 1 << 63, mix), rest)
}
