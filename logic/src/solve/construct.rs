//! Dealing backwards: clear a board of blank tiles, then name each removed pair.
//!
//! That always gives a proof, but a softer board than a fair shuffle, so it is the fallback.

use super::Random;
use super::budget::{Budget, Spent};
use crate::rules::{Board, Cell, Obstacles, Pair, Tile};

/// Tiles that were matched with one another, and so must be of one kind.
pub struct Group {
    /// Where they stand at the start.
    pub cells: Vec<Cell>,
    pub layers: u32,
    /// Set by a fixed tile among them, or else blank.
    pub kind: u8,
}

pub enum Clearing {
    /// The groups come largest first, and otherwise in random order.
    Done { groups: Vec<Group>, solution: Vec<Pair> },
    /// Where the tiles that could not be removed stood at the start.
    Stuck(Vec<Cell>),
}

/// Which tiles are tied together so far: a union-find over tile ids.
struct Ties {
    leader: Vec<u16>,
    kind: Vec<u8>,
}

impl Ties {
    fn leader(&self, mut id: u16) -> usize {
        while self.leader[usize::from(id)] != id {
            id = self.leader[usize::from(id)];
        }
        id.into()
    }

    fn kind(&self, tile: Tile) -> u8 {
        self.kind[self.leader(tile.id)]
    }

    /// How poor a partner `b` is for `a`, or `None` if their kinds clash. The fewer tiles a match ties, the better.
    fn reluctance(&self, a: Tile, b: Tile) -> Option<u8> {
        match (self.kind(a), self.kind(b)) {
            _ if self.leader(a.id) == self.leader(b.id) => Some(0),
            (Tile::BLANK, Tile::BLANK) => Some(1 + u8::from(a.layers != b.layers)),
            (Tile::BLANK, _) | (_, Tile::BLANK) => Some(3),
            (ours, theirs) => (ours == theirs).then_some(0),
        }
    }

    fn tie(&mut self, a: Tile, b: Tile) {
        let (a, b) = (self.leader(a.id), self.leader(b.id));
        self.kind[a] = self.kind[a].max(self.kind[b]);
        self.leader[b] = a as u16;
    }
}

/// One random try at clearing `shape`.
pub fn clear_blanks(shape: &Board, random: &mut Random, budget: &mut Budget) -> Result<Clearing, Spent> {
    let homes: Vec<Cell> = shape.cells().collect();
    let mut board = shape.clone();
    let mut ties = Ties { leader: (0..homes.len() as u16).collect(), kind: vec![Tile::BLANK; homes.len()] };
    for (cell, tile) in shape.tiles() {
        board.rename(cell, tile.kind);
        ties.kind[shape.index(cell)] = tile.kind;
    }
    // Usually the tidiest partner, but some shapes clear only with a careless choice.
    let choosy = random.below(4) > 0;
    let mut solution = Vec::new();
    while let Some([(a, first), (b, second)]) = choose_pair(&board, &ties, choosy, random, budget)? {
        ties.tie(first, second);
        board.take(Pair(a, b));
        solution.push(Pair(a, b));
    }
    if !board.is_cleared() {
        return Ok(Clearing::Stuck(board.tiles().map(|(_, tile)| homes[usize::from(tile.id)]).collect()));
    }
    let mut groups: Vec<Group> = ties.kind.iter().map(|&kind| Group { cells: Vec::new(), layers: 0, kind }).collect();
    for (cell, tile) in shape.tiles() {
        let group = &mut groups[ties.leader(shape.index(cell) as u16)];
        group.cells.push(cell);
        group.layers += u32::from(tile.layers);
    }
    groups.retain(|group| group.layers > 0);
    random.shuffle(&mut groups);
    groups.sort_by_key(|group| std::cmp::Reverse(group.layers));
    Ok(Clearing::Done { groups, solution })
}

type Placed = (Cell, Tile);

fn choose_pair(
    board: &Board,
    ties: &Ties,
    choosy: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<[Placed; 2]>, Spent> {
    budget.spend(board.area() * 6)?;
    let obstacles = Obstacles::of(board);
    let (has_keys, bomb) = (board.has_keys(), board.shortest_fuse());
    let mut tiles: Vec<Placed> = board.tiles().filter(|(_, tile)| !tile.is_locked(has_keys)).collect();
    let start = random.below(tiles.len());
    tiles.rotate_left(start);
    // While a fuse burns, every match digs towards it.
    let distance_to_bomb = |cell: Cell| bomb.map_or(0, |(bomb, _)| bomb.distance(cell));
    match bomb {
        Some((_, 0)) => return Ok(None),
        Some(_) => tiles.sort_by_key(|&(cell, _)| distance_to_bomb(cell)),
        None => {}
    }
    let sights: Vec<_> = tiles.iter().map(|&(cell, _)| obstacles.sight(cell)).collect();
    // Tall and fixed tiles go first: left to the end, they would find no partner.
    let is_fussy = |&index: &usize| tiles[index].1.layers > 1 || ties.kind(tiles[index].1) != Tile::BLANK;
    let fussy = (0..tiles.len()).filter(|index| choosy && bomb.is_none() && is_fussy(index)).take(8);
    for first in fussy.chain(0..tiles.len()) {
        budget.spend(tiles.len())?;
        let partner = (0..tiles.len())
            .filter(|&second| second != first && obstacles.links(&sights[first], &sights[second]))
            .filter_map(|second| Some((ties.reluctance(tiles[first].1, tiles[second].1)?, second)))
            .map(|(reluctance, second)| {
                let is_safe = tiles[second].1.fuse().is_none();
                (is_safe, if choosy { reluctance } else { 0 }, random.bits(), second)
            })
            .min();
        if let Some((.., second)) = partner {
            return Ok(Some([tiles[first], tiles[second]]));
        }
    }
    Ok(None)
}

/// Gives the tiles at `cells` their kind.
pub fn name_tiles(board: &mut Board, cells: &[Cell], kind: u8) {
    cells.iter().for_each(|&cell| board.rename(cell, kind));
}
