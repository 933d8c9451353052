//! A board in the form that searches play on: two bytes a cell, bitboards beside them, and no allocation per move.
//!
//! A property test holds it equal to `Board`.

use super::Random;
use super::budget::{Budget, Spent};
use crate::rules::{Board, Cell, MAX_KIND, Obstacles, Pair, Sight};

/// A cell's content: the kind in the low byte and the layers in the high one, or 0 for no tile.
pub type Packed = u16;
const LAYER: Packed = 0x100;

/// A match, as two cell indices.
pub type Move = [u16; 2];

/// What stays the same throughout a search.
pub struct Terrain {
    cells: Vec<Cell>,
    walls: Obstacles,
    passes: Vec<Pass>,
}

struct Pass {
    lanes: Vec<Vec<u16>>,
    lane_of_cell: Vec<u16>,
}

impl Terrain {
    pub fn of(board: &Board) -> Terrain {
        let pass = |lanes: Vec<Vec<Cell>>| {
            let lanes: Vec<Vec<u16>> =
                lanes.iter().map(|lane| lane.iter().map(|&cell| board.index(cell) as u16).collect()).collect();
            let mut lane_of_cell = vec![0; board.area()];
            for (number, lane) in lanes.iter().enumerate() {
                lane.iter().for_each(|&index| lane_of_cell[usize::from(index)] = number as u16);
            }
            Pass { lanes, lane_of_cell }
        };
        Terrain {
            cells: board.cells().collect(),
            walls: Obstacles::of(&board.without_tiles()),
            passes: board.lanes().into_iter().map(pass).collect(),
        }
    }

    pub fn pair(&self, [a, b]: Move) -> Pair {
        Pair(self.cells[usize::from(a)], self.cells[usize::from(b)])
    }
}

#[derive(Clone)]
pub struct Position<'a> {
    pub terrain: &'a Terrain,
    squares: Vec<Packed>,
    obstacles: Obstacles,
    /// Every lane is known to be packed, so a match disturbs only its own.
    settled: bool,
}

impl<'a> Position<'a> {
    pub fn new(terrain: &'a Terrain, board: &Board) -> Position<'a> {
        let pack =
            |cell| board.tile(cell).map_or(0, |tile| Packed::from(tile.kind) + LAYER * Packed::from(tile.layers));
        Position {
            terrain,
            squares: board.cells().map(pack).collect(),
            obstacles: Obstacles::of(board),
            settled: false,
        }
    }

    pub fn squares(&self) -> &[Packed] {
        &self.squares
    }

    pub fn pairs_left(&self) -> usize {
        self.squares.iter().map(|square| usize::from(square / LAYER)).sum::<usize>() / 2
    }

    /// Becomes the position that `squares` was taken from.
    pub fn load(&mut self, squares: &[Packed], after_a_match: bool) {
        self.squares.copy_from_slice(squares);
        self.obstacles = self.terrain.walls.clone();
        for (_, &cell) in squares.iter().zip(&self.terrain.cells).filter(|(square, _)| **square != 0) {
            self.obstacles.toggle(cell);
        }
        self.settled = after_a_match && self.terrain.passes.len() < 2;
    }

    pub fn copy_from(&mut self, other: &Position) {
        self.squares.copy_from_slice(&other.squares);
        self.obstacles = other.obstacles.clone();
        self.settled = other.settled;
    }

    pub fn play(&mut self, pair: Move) {
        for index in pair.map(usize::from) {
            self.squares[index] -= LAYER;
            if self.squares[index] < LAYER {
                self.squares[index] = 0;
                self.obstacles.toggle(self.terrain.cells[index]);
            }
        }
        for pass in &self.terrain.passes {
            if self.settled {
                for index in pair {
                    self.pack(&pass.lanes[usize::from(pass.lane_of_cell[usize::from(index)])]);
                }
            } else {
                pass.lanes.iter().for_each(|lane| self.pack(lane));
            }
        }
        // A second pass can open gaps in the lanes of the first.
        self.settled = self.terrain.passes.len() < 2;
    }

    fn pack(&mut self, lane: &[u16]) {
        let mut filled = 0;
        for from in lane.iter().map(|&index| usize::from(index)) {
            if self.squares[from] != 0 {
                let to = usize::from(lane[filled]);
                filled += 1;
                if to != from {
                    self.squares.swap(from, to);
                    self.obstacles.toggle(self.terrain.cells[from]);
                    self.obstacles.toggle(self.terrain.cells[to]);
                }
            }
        }
    }
}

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
        let area = position.squares.len();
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
        let mut steps = position.squares.len() / 2;
        for (index, &square) in position.squares.iter().enumerate().filter(|(_, square)| **square != 0) {
            let kind = square as u8 & 127;
            let sight = position.obstacles.sight(position.terrain.cells[index]);
            let mut other = std::mem::replace(&mut latest[usize::from(kind)], index as u16);
            (self.sights[index], self.previous[index]) = (sight, other);
            steps += 1;
            while other != NO_TILE {
                if position.obstacles.links(&sight, &self.sights[usize::from(other)]) {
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
        budget.spend(position.squares.len())?;
        let mut latest = [NO_TILE; 128];
        for (index, &square) in position.squares.iter().enumerate().filter(|(_, square)| **square != 0) {
            self.previous[index] = std::mem::replace(&mut latest[usize::from(square & 127)], index as u16);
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

    fn any_in_group(
        &mut self,
        position: &Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Spent> {
        for seen in 0..self.group.len() {
            let chosen = seen + random.below(self.group.len() - seen);
            self.group.swap(seen, chosen);
            self.sights[seen] = position.obstacles.sight(position.terrain.cells[usize::from(self.group[seen])]);
            budget.spend(seen + 4)?;
            let links = |other: &usize| position.obstacles.links(&self.sights[seen], &self.sights[*other]);
            if let Some(other) = (0..seen).find(links) {
                return Ok(Some([self.group[other], self.group[seen]]));
            }
        }
        Ok(None)
    }
}

/// Plays any open pairs until `pairs` more are gone or none is open. Returns the moves made.
pub fn play_carelessly(
    position: &mut Position,
    pairs: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Move>, Spent> {
    let mut scanner = Scanner::new(position);
    let mut moves = Vec::with_capacity(pairs);
    while moves.len() < pairs {
        let Some(pair) = scanner.any(position, random, budget)? else { break };
        position.play(pair);
        moves.push(pair);
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Slide, Square};

    #[test]
    fn a_position_plays_as_the_board_does() {
        let mut random = Random::new(1);
        for slide in Slide::ALL.into_iter().cycle().take(390) {
            let mut board = Board::empty(1 + random.below(8) as i32, 1 + random.below(9) as i32);
            (board.slide, board.around_edge) = (slide, random.below(2) == 0);
            for cell in board.cells() {
                match random.below(10) {
                    0 => board.set(cell, Square::Wall),
                    1 | 2 => {}
                    draw => board.put(cell, 1 + random.below(4) as u8, if draw == 3 { 3 } else { 1 }),
                }
            }
            let terrain = Terrain::of(&board);
            let mut position = Position::new(&terrain, &board);
            let mut scanner = Scanner::new(&position);
            loop {
                let mut found = Vec::new();
                scanner.scan(&position, &mut Budget::unlimited(), |pair, _| found.push(terrain.pair(pair))).unwrap();
                let mut expected: Vec<Pair> = board.open_pairs().collect();
                found.sort_by_key(|pair| pair.cells());
                expected.sort_by_key(|pair| pair.cells());
                assert_eq!(found, expected, "{}", board.to_grid());
                let Some(pair) = scanner.any(&position, &mut random, &mut Budget::unlimited()).unwrap() else {
                    assert!(expected.is_empty());
                    break;
                };
                position.play(pair);
                board.play(terrain.pair(pair)).unwrap();
                assert_eq!(position.squares(), Position::new(&terrain, &board).squares());
            }
        }
    }
}
