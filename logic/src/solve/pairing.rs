//! The search for boards that neither slide nor have bombs.
//!
//! There a match never blocks another, so order does not matter, only who pairs with whom. Each open pair is
//! therefore either matched now or never, which splits the search in two halves that share no position.

use super::Random;
use super::budget::{Budget, Spent};
use super::locks::Locks;
use crate::rules::{Board, Cell, Obstacles, Pair, Sight};
use std::ops::Range;

pub struct Pairing {
    /// The tiles, grouped by kind.
    cells: Vec<Cell>,
    kinds: Vec<Range<usize>>,
    layers: Vec<u8>,
    obstacles: Obstacles,
    /// `None` on a board with no crate or special tile.
    locks: Option<Locks>,
    /// A square matrix of the pairs that have been ruled out.
    banned: Vec<bool>,
    choices: Vec<Choice>,
    sights: Vec<Sight>,
    gone: Vec<bool>,
    open: Vec<[usize; 2]>,
}

#[derive(Clone, Copy)]
enum Choice {
    /// Matched, with the other branch still to try.
    Guessed([usize; 2]),
    /// Matched, because that cannot be wrong.
    Forced([usize; 2]),
    Banned([usize; 2]),
}

#[inline]
fn is_unlocked(locks: &Option<Locks>, tile: usize) -> bool {
    locks.as_ref().is_none_or(|locks| locks.is_free(tile))
}

impl Pairing {
    pub fn new(board: &Board) -> Pairing {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|(_, tile)| tile.kind);
        let mut kinds: Vec<Range<usize>> = Vec::new();
        for group in tiles.chunk_by(|a, b| a.1.kind == b.1.kind) {
            let start = kinds.last().map_or(0, |range| range.end);
            kinds.push(start..start + group.len());
        }
        let cells: Vec<Cell> = tiles.iter().map(|(cell, _)| *cell).collect();
        Pairing {
            locks: board.has_specials().then(|| Locks::new(board, &cells)),
            cells,
            kinds,
            layers: tiles.iter().map(|(_, tile)| tile.layers).collect(),
            obstacles: Obstacles::of(board),
            banned: vec![false; tiles.len() * tiles.len()],
            choices: Vec::new(),
            sights: vec![Sight::default(); tiles.len()],
            gone: vec![false; tiles.len()],
            open: Vec::new(),
        }
    }

    /// The matches that clear the board, or `None` if there are none.
    pub fn search(mut self, random: &mut Random, budget: &mut Budget) -> Result<Option<Vec<Pair>>, Spent> {
        // Testing for hopeless positions costs more than it saves until a first guess has failed.
        let mut wary = false;
        loop {
            self.take_free_moves(budget)?;
            if self.layers.iter().all(|&layers| layers == 0) {
                return Ok(Some(self.matches()));
            }
            match random.pick(&self.open) {
                Some(pair) if !wary || self.could_clear(budget)? => self.choose(Choice::Guessed(pair)),
                _ if self.revise_last_guess() => wary = true,
                _ => return Ok(None),
            }
        }
    }

    fn matches(&self) -> Vec<Pair> {
        let matched = |choice: &Choice| match *choice {
            Choice::Guessed([a, b]) | Choice::Forced([a, b]) => Some(Pair(self.cells[a], self.cells[b])),
            Choice::Banned(_) => None,
        };
        self.choices.iter().filter_map(matched).collect()
    }

    fn is_banned(&self, a: usize, b: usize) -> bool {
        self.banned[a * self.cells.len() + b]
    }

    fn set_banned(&mut self, [a, b]: [usize; 2], banned: bool) {
        let size = self.cells.len();
        (self.banned[a * size + b], self.banned[b * size + a]) = (banned, banned);
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Banned(pair) => self.set_banned(pair, true),
            Choice::Guessed(pair) | Choice::Forced(pair) => {
                for tile in pair {
                    self.layers[tile] -= 1;
                    if let Some(locks) = &mut self.locks {
                        locks.take(tile, &mut self.obstacles);
                    }
                    if self.layers[tile] == 0 {
                        self.obstacles.toggle(self.cells[tile]);
                    }
                }
            }
        }
        self.choices.push(choice);
    }

    fn take_back(&mut self) -> Option<Choice> {
        let choice = self.choices.pop()?;
        match choice {
            Choice::Banned(pair) => self.set_banned(pair, false),
            Choice::Guessed(pair) | Choice::Forced(pair) => {
                for tile in pair {
                    if self.layers[tile] == 0 {
                        self.obstacles.toggle(self.cells[tile]);
                    }
                    self.layers[tile] += 1;
                    if let Some(locks) = &mut self.locks {
                        locks.put_back(tile, &mut self.obstacles);
                    }
                }
            }
        }
        Some(choice)
    }

    /// Returns false if every guess has been tried both ways.
    fn revise_last_guess(&mut self) -> bool {
        while let Some(choice) = self.take_back() {
            if let Choice::Guessed(pair) = choice {
                let others = self.last_other_pair(pair);
                self.choose(Choice::Banned(pair));
                if let Some([c, d]) = others.filter(|&[c, d]| !self.is_banned(c, d)) {
                    self.choose(Choice::Banned([c, d]));
                }
                return true;
            }
        }
        false
    }

    /// If a kind is down to four single tiles, the two that are not `pair`: they stand or fall with it.
    fn last_other_pair(&self, pair: [usize; 2]) -> Option<[usize; 2]> {
        let kind = self.kinds.iter().find(|kind| kind.contains(&pair[0]))?.clone();
        let layers = &self.layers[kind.clone()];
        let mut others = kind.filter(|tile| self.layers[*tile] > 0 && !pair.contains(tile));
        let four_singles = layers.iter().all(|&n| n <= 1) && layers.iter().filter(|&&n| n == 1).count() == 4;
        four_singles.then(|| Some([others.next()?, others.next()?]))?
    }

    /// Clears every kind whose remaining tiles can all go now, and leaves the other open pairs in `self.open`.
    fn take_free_moves(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        loop {
            let choices_before = self.choices.len();
            self.open.clear();
            for kind in 0..self.kinds.len() {
                let first = self.open.len();
                self.list_open_pairs(self.kinds[kind].clone(), budget)?;
                if self.open.len() > first && self.clear_kind(self.kinds[kind].clone(), first, budget)? {
                    self.open.truncate(first);
                }
            }
            if self.choices.len() == choices_before {
                return Ok(());
            }
        }
    }

    fn list_open_pairs(&mut self, kind: Range<usize>, budget: &mut Budget) -> Result<(), Spent> {
        let is_free = |tile: usize| self.layers[tile] > 0 && is_unlocked(&self.locks, tile);
        for a in kind.clone().filter(|&tile| is_free(tile)) {
            self.sights[a] = self.obstacles.sight(self.cells[a]);
            for b in kind.start..a {
                if is_free(b) && self.obstacles.links(&self.sights[a], &self.sights[b]) && !self.is_banned(a, b) {
                    self.open.push([b, a]);
                }
            }
        }
        budget.spend(kind.len() * (kind.len() + 1) / 2)
    }

    /// Tries to remove a whole kind, starting from one of its open pairs, `self.open[first..]`.
    fn clear_kind(&mut self, kind: Range<usize>, first: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let (choices_before, listed) = (self.choices.len(), self.open.len());
        // Three starts cover the three ways to pair four tiles.
        for start in (first..listed).take(3) {
            let mut next = Some(self.open[start]);
            while let Some(pair) = next {
                self.choose(Choice::Forced(pair));
                self.list_open_pairs(kind.clone(), budget)?;
                next = self.open.get(listed).copied();
                self.open.truncate(listed);
            }
            if self.layers[kind.clone()].iter().all(|&layers| layers == 0) {
                return Ok(true);
            }
            while self.choices.len() > choices_before {
                self.take_back();
            }
        }
        Ok(false)
    }

    /// Whether the board clears when a tile may leave by linking to any allowed partner's cell, even one that has
    /// left already. That only makes it easier, so a board that fails here is lost.
    fn could_clear(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        let (mut obstacles, mut locks) = (self.obstacles.clone(), self.locks.clone());
        self.gone.iter_mut().zip(&self.layers).for_each(|(gone, &layers)| *gone = layers == 0);
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for kind in &self.kinds {
                if self.gone[kind.clone()].iter().all(|&gone| gone) {
                    continue;
                }
                budget.spend(kind.len() * kind.len())?;
                kind.clone().for_each(|tile| self.sights[tile] = obstacles.sight(self.cells[tile]));
                for a in kind.clone() {
                    let partners = |b: usize| {
                        b != a
                            && self.layers[b] > 0
                            && is_unlocked(&locks, b)
                            && obstacles.links(&self.sights[a], &self.sights[b])
                            && !self.is_banned(a, b)
                    };
                    if !self.gone[a] && is_unlocked(&locks, a) && kind.clone().any(partners) {
                        self.gone[a] = true;
                        obstacles.toggle(self.cells[a]);
                        if let Some(locks) = &mut locks {
                            locks.take(a, &mut obstacles);
                        }
                        progress = true;
                    }
                }
            }
        }
        Ok(self.gone.iter().all(|&gone| gone))
    }
}
