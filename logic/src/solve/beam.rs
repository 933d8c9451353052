//! The search for boards that slide or have bombs: keep only the most promising positions at each depth.
//!
//! If it never had to drop one, it was exhaustive, and failing proves the board lost.

use super::budget::{Budget, Spent};
use super::packed::{self, Packed};
use super::position::{Move, Position};
use super::scanner::Scanner;
use super::survey::Survey;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// What one search may hold. Growing buffers can briefly double it.
const WINDOW_STATE: usize = 80 << 20;
/// Children kept for each place in the beam before the worst are dropped.
const CHILDREN_PER_PLACE: usize = 8;
/// The promise that a position with no bomb left has over its room to move.
const SAFE: u32 = 1 << 20;
const MOST_PROMISE: u32 = 1 << 23;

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
    let (mut parent, mut child, mut scratch) = (start.clone(), start.clone(), start.clone());
    let (mut scanner, mut survey) = (Scanner::new(start), Survey::new(start));
    let (mut beam, mut next_beam) = (start.squares().to_vec(), Vec::new());
    let mut trail: Vec<Vec<Child>> = Vec::new();
    let mut children: Vec<Child> = Vec::new();
    let mut seen: HashMap<u64, (u32, Move), BuildHasherDefault<Unchanged>> = HashMap::default();
    let mut moves = Vec::new();
    let mut exhaustive = true;
    let depths = start.pairs_left();

    for depth in 0..depths {
        let place = |parent: u32| parent as usize * area..(parent as usize + 1) * area;
        for (number, squares) in beam.chunks_exact(area).enumerate() {
            parent.load(squares, depth > 0);
            moves.clear();
            if start.terrain.has_specials() {
                scanner.scan(&parent, budget, |pair, _| moves.push(pair))?;
            } else {
                moves.extend(survey.of_parent(&parent));
                budget.spend(survey.steps)?;
            }
            for &pair in &moves {
                budget.spend(area / 2)?;
                child.copy_from(&parent);
                child.play(pair);
                let hash = hash(child.squares(), salt);
                if let Some((other, other_pair)) = seen.insert(hash, (number as u32, pair)) {
                    // While a proof is still possible they are compared in full, so that a collision cannot forge one.
                    if !exhaustive
                        || scratch.squares_after(&beam[place(other)], depth > 0, other_pair) == child.squares()
                    {
                        continue;
                    }
                }
                let promise = if start.terrain.has_specials() {
                    promise_with_specials(&child, &mut scanner, budget)?
                } else {
                    budget.spend(survey.steps_after(&parent, pair))?;
                    let mut room = Room::default();
                    survey.of_child(&parent, &child, |kind| room.add(kind));
                    room.size()
                };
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
            next_beam.extend_from_slice(scratch.squares_after(&beam[place(kept.parent)], depth > 0, kept.pair));
        }
        std::mem::swap(&mut beam, &mut next_beam);
        trail.push(children.clone());
        children.clear();
        seen.clear();
    }
    Ok(Outcome::Cleared(retrace(&trail)))
}

/// How much room to move a position has.
#[derive(Default)]
struct Room {
    pairs: u32,
    /// A bit for each kind that has an open pair.
    kinds: u128,
}

impl Room {
    #[inline]
    fn add(&mut self, kind: u8) {
        self.pairs += 1;
        self.kinds |= 1 << kind;
    }

    fn size(&self) -> u32 {
        (self.pairs + 2 * self.kinds.count_ones()).min(MOST_PROMISE)
    }
}

fn promise_with_specials(position: &Position, scanner: &mut Scanner, budget: &mut Budget) -> Result<u32, Spent> {
    let mut room = Room::default();
    scanner.scan(position, budget, |_, kind| room.add(kind))?;
    budget.spend(position.squares().len())?;
    let safety = if room.pairs == 0 { 0 } else { SAFE.saturating_sub(danger(position, room.kinds)) };
    Ok((room.size() + safety).min(MOST_PROMISE))
}

/// How far the bombs are from being taken, weighed by how soon they go off. `open_kinds` have an open pair.
fn danger(position: &Position, open_kinds: u128) -> u32 {
    let tiles = || position.squares().iter().copied().enumerate();
    let reach = |index: usize| position.obstacles().sight(position.terrain.cell(index)).reach().min(14);
    let of_bomb = |(index, square): (usize, Packed)| {
        let (fuse, kind) = (packed::fuse(square)?, packed::kind(square));
        let twins = tiles().filter(|&(other, twin)| other != index && packed::kind(twin) == kind);
        let best_twin = twins.map(|(other, _)| reach(other)).max().unwrap_or(0);
        let nearness = 2 * reach(index) + best_twin + 8 * (open_kinds >> kind & 1) as u32;
        Some((90 - nearness) * (2 + 24 / (u32::from(fuse) + 1)))
    };
    tiles().filter_map(of_bomb).sum()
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
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    let word =
        |&[a, b, c, d]: &[Packed; 4]| u64::from(a) << 48 | u64::from(b) << 32 | u64::from(c) << 16 | u64::from(d);
    let (fours, rest) = squares.as_chunks();
    mix(
        fours.iter().map(word).fold(salt | 1 << 63, mix),
        rest.iter().fold(0, |word, &square| word << 16 | u64::from(square)),
    )
}
