//! A board in the form that searches play on: two bytes a cell, bitboards beside them, and no allocation per move.
//!
//! A property test holds it equal to `Board`.

use super::packed::{self, CHAIN, CRATE, EMPTY, ICE, KEY, LAYER, Packed};
use crate::rules::{Board, Cell, Obstacles, Pair, Square};

/// A match, as two cell indices.
pub type Move = [u16; 2];

/// What stays the same throughout a search.
pub struct Terrain {
    cells: Vec<Cell>,
    walls: Obstacles,
    passes: Vec<Pass>,
    /// The indices of the cells beside each cell. One that is off the board is too large to be an index.
    beside: Vec<[u16; 4]>,
    has_specials: bool,
}

struct Pass {
    lanes: Vec<Lane>,
    lane_of_cell: Vec<u16>,
    /// How far along its lane each cell is.
    place_of_cell: Vec<u16>,
}

/// A run of cells that packs as one.
struct Lane {
    /// From the one that fills first.
    cells: Vec<u16>,
    is_in_a_row: bool,
    line: i32,
    /// Its bits in that row or column, and the same again if the highest fills first.
    mask: u64,
    reversal: u64,
}

impl Lane {
    fn of(cells: &[Cell], board: &Board) -> Lane {
        let (head, tail) = (cells[0], cells[cells.len() - 1]);
        let is_in_a_row = head.row() == tail.row();
        let bit = |cell: Cell| 2u64 << if is_in_a_row { cell.col() } else { cell.row() };
        let mask = cells.iter().map(|&cell| bit(cell)).sum();
        Lane {
            cells: cells.iter().map(|&cell| board.index(cell) as u16).collect(),
            is_in_a_row,
            line: if is_in_a_row { head.row() } else { head.col() },
            mask,
            reversal: if bit(head) > bit(tail) { mask } else { 0 },
        }
    }

    /// A packed lane has one run of tiles, or of gaps, from its lowest bit, and adding that bit carries the run away.
    #[inline]
    fn is_packed(&self, obstacles: &Obstacles) -> bool {
        let line = if self.is_in_a_row { obstacles.row(self.line) } else { obstacles.col(self.line) };
        let run = (line & self.mask) ^ self.reversal;
        run & (run + (self.mask & self.mask.wrapping_neg())) == 0
    }
}

impl Terrain {
    pub fn of(board: &Board) -> Terrain {
        let pass = |lanes: Vec<Vec<Cell>>| {
            let lanes: Vec<Lane> = lanes.iter().map(|cells| Lane::of(cells, board)).collect();
            let (mut lane_of_cell, mut place_of_cell) = (vec![0; board.area()], vec![0; board.area()]);
            for (number, lane) in lanes.iter().enumerate() {
                for (place, index) in (0..).zip(lane.cells.iter().map(|&index| usize::from(index))) {
                    (lane_of_cell[index], place_of_cell[index]) = (number as u16, place);
                }
            }
            Pass { lanes, lane_of_cell, place_of_cell }
        };
        let mut bare = board.without_tiles();
        board.crates().for_each(|cell| bare.set(cell, Square::Empty));
        let index = |cell: Cell| if board.contains(cell) { board.index(cell) as u16 } else { u16::MAX };
        Terrain {
            cells: board.cells().collect(),
            walls: Obstacles::of(&bare),
            passes: bare.lanes().into_iter().map(pass).collect(),
            beside: board.cells().map(|cell| cell.neighbours().map(index)).collect(),
            has_specials: board.has_specials(),
        }
    }

    pub fn has_specials(&self) -> bool {
        self.has_specials
    }

    #[inline]
    pub fn beside(&self, index: usize) -> [usize; 4] {
        self.beside[index].map(usize::from)
    }

    /// The rows and the columns.
    pub fn size(&self) -> (i32, i32) {
        self.cells.last().map_or((0, 0), |last| (last.row() + 1, last.col() + 1))
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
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
    /// Every code from this one up cannot be picked.
    first_locked: Packed,
}

impl<'a> Position<'a> {
    pub fn new(terrain: &'a Terrain, board: &Board) -> Position<'a> {
        let mut position = Position {
            terrain,
            squares: board.cells().map(|cell| packed::pack(board.square(cell))).collect(),
            obstacles: Obstacles::of(board),
            settled: false,
            first_locked: ICE,
        };
        position.find_locks();
        position
    }

    /// `board` gives the walls and the rules.
    pub fn to_board(&self, board: &Board) -> Board {
        let mut result = board.clone();
        for (cell, &square) in board.cells().zip(&self.squares).filter(|(cell, _)| board.square(*cell) != Square::Wall)
        {
            result.set(cell, packed::unpack(square));
        }
        result
    }

    fn find_locks(&mut self) {
        if self.terrain.has_specials() {
            let lock = |&square: &Packed| match square & !0xff {
                packed::BOMB => 1,
                KEY => CHAIN,
                _ => ICE,
            };
            self.first_locked = self.squares.iter().map(lock).min().unwrap_or(ICE);
        }
    }

    /// The tiles that can be picked, each with its cell's index.
    #[inline]
    pub fn free_tiles(&self) -> impl Iterator<Item = (usize, Packed)> {
        let limit = self.first_locked - 1;
        self.squares.iter().copied().enumerate().filter(move |(_, square)| square.wrapping_sub(1) < limit)
    }

    /// The index of the bomb with the shortest fuse.
    pub fn first_bomb(&self) -> Option<usize> {
        let squares = if self.terrain.has_specials() { &self.squares[..] } else { &[] };
        let bombs = squares.iter().enumerate().filter_map(|(index, &square)| Some((packed::fuse(square)?, index)));
        Some(bombs.min()?.1)
    }

    #[inline]
    pub fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    #[inline]
    pub fn squares(&self) -> &[Packed] {
        &self.squares
    }

    pub fn pairs_left(&self) -> usize {
        self.squares.iter().map(|&square| usize::from(packed::layers(square))).sum::<usize>() / 2
    }

    /// Becomes the position that `squares` was taken from.
    pub fn load(&mut self, squares: &[Packed], after_a_match: bool) {
        self.squares.copy_from_slice(squares);
        self.obstacles = self.terrain.walls.clone();
        for (row, squares) in (0..).zip(squares.chunks_exact(self.terrain.size().1 as usize)) {
            self.obstacles.block_in_row(row, squares.iter().map(|&square| square != EMPTY));
        }
        self.settled = after_a_match && self.terrain.passes.len() < 2;
        self.find_locks();
    }

    /// The squares that `pair` leaves of those. It spoils this position, but is quicker than `load` and `play`.
    pub fn squares_after(&mut self, squares: &[Packed], after_a_match: bool, pair: Move) -> &[Packed] {
        if after_a_match && self.terrain.passes.len() < 2 && !self.terrain.has_specials {
            // Only the match's own lanes are packed then, and that does not look at the obstacles.
            self.squares.copy_from_slice(squares);
            self.settled = true;
        } else {
            self.load(squares, after_a_match);
        }
        self.play(pair);
        &self.squares
    }

    pub fn copy_from(&mut self, other: &Position) {
        self.squares.copy_from_slice(&other.squares);
        self.obstacles.copy_from(&other.obstacles, self.terrain.size());
        (self.settled, self.first_locked) = (other.settled, other.first_locked);
    }

    pub fn play(&mut self, pair: Move) {
        if let ([pass], true, false) = (&self.terrain.passes[..], self.settled, self.terrain.has_specials()) {
            return self.play_on_packed_lanes(pair, pass);
        }
        for index in pair.map(usize::from) {
            self.squares[index] -= LAYER;
            if !(LAYER..KEY - LAYER).contains(&self.squares[index]) {
                self.squares[index] = EMPTY;
                self.obstacles.toggle(self.terrain.cells[index]);
            }
        }
        if self.terrain.has_specials() {
            self.disturb(pair);
        }
        for pass in &self.terrain.passes {
            if self.settled {
                for index in pair {
                    self.pack(&pass.lanes[usize::from(pass.lane_of_cell[usize::from(index)])].cells);
                }
            } else {
                for lane in &pass.lanes {
                    if !lane.is_packed(&self.obstacles) {
                        self.pack(&lane.cells);
                    }
                }
            }
        }
        // A second pass can open gaps in the lanes of the first.
        self.settled = self.terrain.passes.len() < 2;
    }

    /// The usual case, and most of a search's matches. A tile that goes opens only the cell at the end of its lane.
    #[inline]
    fn play_on_packed_lanes(&mut self, pair: Move, pass: &Pass) {
        let lane_of = |index: u16| usize::from(pass.lane_of_cell[usize::from(index)]);
        let place_of = |index: u16| usize::from(pass.place_of_cell[usize::from(index)]);
        // The one further along goes first, so that the other does not move.
        for index in if place_of(pair[0]) > place_of(pair[1]) { pair } else { [pair[1], pair[0]] } {
            let mut gap = usize::from(index);
            if packed::layers(self.squares[gap]) > 1 {
                self.squares[gap] -= LAYER;
                continue;
            }
            for next in pass.lanes[lane_of(index)].cells[place_of(index) + 1..].iter().map(|&next| usize::from(next)) {
                if self.squares[next] == EMPTY {
                    break;
                }
                (self.squares[gap], gap) = (self.squares[next], next);
            }
            self.squares[gap] = EMPTY;
            self.obstacles.toggle(self.terrain.cells[gap]);
        }
    }

    fn disturb(&mut self, pair: Move) {
        for index in pair.into_iter().flat_map(|end| self.terrain.beside(end.into())) {
            let square = self.squares.get(index).copied().unwrap_or(EMPTY);
            if square == CRATE {
                self.obstacles.toggle(self.terrain.cells[index]);
            }
            if square >= ICE {
                self.squares[index] = if square == CRATE { EMPTY } else { square - ICE + LAYER };
                self.settled = false;
            }
        }
        for square in self.squares.iter_mut().filter(|square| packed::fuse(**square) > Some(0)) {
            *square -= LAYER;
        }
        self.find_locks();
    }

    fn pack(&mut self, lane: &[u16]) {
        let mut filled = 0;
        for (place, from) in lane.iter().map(|&index| usize::from(index)).enumerate() {
            if self.squares[from] >= ICE {
                filled = place + 1;
            } else if self.squares[from] != EMPTY {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Slide, Special};
    use crate::solve::scanner::Scanner;
    use crate::solve::survey::Survey;
    use crate::solve::{Budget, Random};

    #[test]
    fn a_position_plays_as_the_board_does() {
        let mut random = Random::new(1);
        let specials = [Special::Ice, Special::Key, Special::Chain, Special::Bomb(3), Special::Bomb(20)];
        for (number, slide) in Slide::ALL.into_iter().cycle().take(780).enumerate() {
            let mut board = Board::empty(1 + random.below(8) as i32, 1 + random.below(9) as i32);
            (board.slide, board.around_edge) = (slide, random.below(2) == 0);
            for cell in board.cells() {
                match random.below(10) {
                    0 => board.set(cell, Square::Wall),
                    1 | 2 => {}
                    draw => board.put(cell, 1 + random.below(4) as u8, if draw == 3 { 3 } else { 1 }),
                }
                match random.below(20) {
                    _ if number % 2 == 0 => {}
                    0 => board.set(cell, Square::Crate),
                    draw => board.set_special(cell, specials.get(draw - 1).copied()),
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
                let (parent, mut survey) = (position.clone(), Survey::new(&position));
                position.play(pair);
                board.play(terrain.pair(pair)).unwrap();
                if !terrain.has_specials() {
                    assert_eq!(survey.of_parent(&parent).count(), expected.len());
                    let mut kinds = Vec::new();
                    survey.of_child(&parent, &position, |kind| kinds.push(kind));
                    kinds.sort();
                    assert!(kinds.into_iter().eq(board.open_pairs().map(|pair| board.tile(pair.0).unwrap().kind)));
                }
                assert_eq!(position.squares(), Position::new(&terrain, &board).squares());
                assert_eq!(position.to_board(&board).to_grid(), board.to_grid());
            }
        }
    }
}
