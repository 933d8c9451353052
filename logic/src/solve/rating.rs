//! How hard a dealt board is: how often careless play gets stuck, and how few pairs there are to find.

use super::position::{Position, Terrain};
use super::scanner::play_carelessly;
use super::{Budget, Random};
use crate::rules::Board;

const GAMES: u32 = 100;
const STEPS: u64 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub open_pairs: u32,
    pub tiles: u32,
    /// The share of careless games that clear the board with no shuffle, from 0 to 100.
    pub careless_wins: u32,
}

impl Rating {
    /// From 0 to 100: up to 50 for the risk of a dead end, and up to 50 for the search that each pair takes.
    pub fn points(self) -> u32 {
        let search = (self.tiles * 4 / self.open_pairs.max(1)).min(50);
        (100 - self.careless_wins) / 2 + search
    }

    /// From 1 to 5.
    pub fn level(self) -> u32 {
        1 + [9, 18, 45, 88].iter().filter(|&&bound| self.points() >= bound).count() as u32
    }

    /// The typical rating among several deals.
    pub fn mean(ratings: &[Rating]) -> Rating {
        let mean = |of: fn(&Rating) -> u32| ratings.iter().map(of).sum::<u32>() / ratings.len().max(1) as u32;
        Rating {
            open_pairs: mean(|r| r.open_pairs),
            tiles: mean(|r| r.tiles),
            careless_wins: mean(|r| r.careless_wins),
        }
    }
}

pub fn rate(board: &Board) -> Rating {
    let terrain = Terrain::of(board);
    let start = Position::new(&terrain, board);
    let pairs = start.pairs_left();
    // A large board gets fewer games, but always some.
    let games = (STEPS / (board.area() * pairs).max(1) as u64).clamp(4, GAMES.into()) as u32;
    let mut random = Random::new(0);
    let mut clears = || {
        play_carelessly(&mut start.clone(), pairs, &mut random, &mut Budget::unlimited())
            .is_ok_and(|moves| moves.len() == pairs)
    };
    let wins = (0..games).filter(|_| clears()).count() as u32;
    Rating {
        open_pairs: board.open_pairs().count() as u32,
        tiles: board.tiles().count() as u32,
        careless_wins: wins * 100 / games,
    }
}
