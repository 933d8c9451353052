//! Finding the open pairs of a `Position`.

use super::Random;
use super::budget::{Budget, Spent};
use super::packed;
use super::position::{Move, Position};
use crate::rules::{MAX_KIND, Sight};

const NO_TILE: u16 = u16::MAX;

/// Scratch space for finding open pairs.
pub struct Scanner {
    sights: Vec<Sight>,
    /// For each tile, the previous one of its kind.
    previous: Vec<u16>,
    group: Vec<u16>,
}

impl Scanner {
    pub fn new(position: &Position) -> Scanner {
        let area = position.squares().len();
        Scanner { sights: vec![Sight::default(); area], previous: vec![NO_TILE; area], group: Vec::with_capacity(area) }
    }

    /// Calls `visit` with every open pair and its kind.
    #[inline]
    pub fn scan(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        mut visit: impl FnMut(Move, u8),
    ) -> Result<(), Spent> {
        let mut latest = [NO_TILE; 128];
        let mut steps = position.squares().len() / 2;
        for (index, square) in position.free_tiles() {
            let kind = packed::kind(square);
            let sight = position.obstacles().sight(position.terrain.cell(index));
            let mut other = std::mem::replace(&mut latest[usize::from(kind)], index as u16);
            (self.sights[index], self.previous[index]) = (sight, other);
            steps += 1;
            while other != NO_TILE {
                if position.obstacles().links(&sight, &self.sights[usize::from(other)]) {
                    visit([other, index as u16], kind);
                }
                other = self.previous[usize::from(other)];
                steps += 1;
            }
        }
        budget.spend(steps)
    }

    /// An open pair of a random kind. On a large board this is far quicker than listing them all.
    pub fn any(
        &mut self,
        position: &Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Spent> {
        budget.spend(position.squares().len())?;
        let mut latest = [NO_TILE; 128];
        for (index, square) in position.free_tiles() {
            self.previous[index] = std::mem::replace(&mut latest[usize::from(packed::kind(square))], index as u16);
        }
        let mut kinds = usize::from(MAX_KIND) + 1;
        while kinds > 0 {
            latest.swap(random.below(kinds), kinds - 1);
            kinds -= 1;
            self.group.clear();
            let mut tile = latest[kinds];
            while tile != NO_TILE {
                self.group.push(tile);
                tile = self.previous[usize::from(tile)];
            }
            if let Some(pair) = self.any_in_group(position, random, budget)? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }

    /// The open pair that takes the tile at `goal`, or else one of those closest to it.
    fn nearest(
        &mut self,
        position: &Position,
        goal: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Spent> {
        let (terrain, mut best) = (position.terrain, None);
        self.scan(position, budget, |pair, _| {
            let distance = terrain.pair(pair).cells().map(|cell| cell.distance(terrain.cell(goal)));
            let ranked = (distance[0].min(distance[1]), random.bits(), pair);
            best = Some(best.map_or(ranked, |best| ranked.min(best)));
        })?;
        Ok(best.map(|(.., pair)| pair))
    }

    fn any_in_group(
        &mut self,
        position: &Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Spent> {
        for seen in 0..self.group.len() {
            let chosen = seen + random.below(self.group.len() - seen);
            self.group.swap(seen, chosen);
            self.sights[seen] = position.obstacles().sight(position.terrain.cell(self.group[seen].into()));
            budget.spend(seen + 4)?;
            let links = |other: &usize| position.obstacles().links(&self.sights[seen], &self.sights[*other]);
            if let Some(other) = (0..seen).find(links) {
                return Ok(Some([self.group[other], self.group[seen]]));
            }
        }
        Ok(None)
    }
}

/// Plays any open pairs until `pairs` more are gone or none is open. Returns the moves made.
/// Not even a careless player ignores a bomb.
pub fn play_carelessly(
    position: &mut Position,
    pairs: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Move>, Spent> {
    let mut scanner = Scanner::new(position);
    let mut moves = Vec::with_capacity(pairs);
    while moves.len() < pairs {
        let chosen = match position.first_bomb() {
            Some(bomb) => scanner.nearest(position, bomb, random, budget)?,
            None => scanner.any(position, random, budget)?,
        };
        let Some(pair) = chosen else { break };
        position.play(pair);
        moves.push(pair);
    }
    Ok(moves)
}
