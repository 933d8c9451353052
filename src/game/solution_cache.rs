//! What is known about winning from each position of a round. Hints, the dead-end notice and Show me ask here.

use super::{Event, Round};
use crate::rules::Pair;
use crate::solve::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solvability {
    Unexamined,
    Winnable(Vec<Pair>),
    /// Proven.
    Lost,
    /// The solver gave up.
    Unknown,
}

impl From<Verdict> for Solvability {
    fn from(verdict: Verdict) -> Solvability {
        match verdict {
            Verdict::Solvable(solution) => Solvability::Winnable(solution),
            Verdict::Unsolvable => Solvability::Lost,
            Verdict::Unknown => Solvability::Unknown,
        }
    }
}

/// One solvability for each depth of the round's history.
#[derive(Clone, Debug)]
pub struct SolutionCache(Vec<Solvability>);

impl SolutionCache {
    /// `solution` is that of the present position, if known.
    pub fn new(round: &Round, solution: Option<Vec<Pair>>) -> SolutionCache {
        let mut solutions = SolutionCache(Vec::new());
        solutions.learn(round.depth(), solution.map_or(Solvability::Unexamined, Solvability::Winnable));
        solutions
    }

    /// The solution of the position at `depth`, if known.
    pub fn solution_at(&self, depth: usize) -> Option<Vec<Pair>> {
        if let Solvability::Winnable(solution) = self.at(depth) { Some(solution.clone()) } else { None }
    }

    fn at(&self, depth: usize) -> &Solvability {
        self.0.get(depth).unwrap_or(&Solvability::Unexamined)
    }

    pub fn solvability(&self, round: &Round) -> &Solvability {
        self.at(round.depth())
    }

    pub fn learn(&mut self, depth: usize, solvability: Solvability) {
        if self.0.len() <= depth {
            self.0.resize(depth + 1, Solvability::Unexamined);
        }
        self.0[depth] = solvability;
    }

    /// Call with each event, just after it happened.
    pub fn follow(&mut self, event: &Event, round: &Round) {
        let next = match event {
            Event::Matched { pair, .. } => self.after_match(*pair, round),
            Event::Shuffled { .. } | Event::Blasted { .. } => Solvability::Unexamined,
            _ => return,
        };
        self.0.truncate(round.depth());
        self.learn(round.depth(), next);
    }

    fn after_match(&self, pair: Pair, round: &Round) -> Solvability {
        match self.at(round.depth() - 1) {
            Solvability::Lost => Solvability::Lost,
            Solvability::Winnable(solution) => {
                // A match of the solution may be played early if that spoils no other. With the last bomb gone,
                // the matches that it overtook have no fuse left to burn.
                let usable = if round.board().order_matters() { 1 } else { solution.len() };
                match solution.iter().take(usable).position(|planned| planned.joins_same_cells(pair)) {
                    Some(index) => Solvability::Winnable([&solution[..index], &solution[index + 1..]].concat()),
                    None => Solvability::Unexamined,
                }
            }
            Solvability::Unexamined | Solvability::Unknown => Solvability::Unexamined,
        }
    }

    /// Looking back from a lost position, the first that is winnable or might be.
    fn last_possible_win(&self, round: &Round) -> Option<usize> {
        (0..round.depth())
            .rev()
            .find(|&depth| matches!(self.at(depth), Solvability::Winnable(_) | Solvability::Unexamined))
    }

    /// The depth that the solver should look at next: the present one, or after a loss those that led to it.
    pub fn to_examine(&self, round: &Round) -> Option<usize> {
        match self.solvability(round) {
            Solvability::Unexamined => Some(round.depth()),
            Solvability::Lost => {
                self.last_possible_win(round).filter(|&depth| *self.at(depth) == Solvability::Unexamined)
            }
            Solvability::Winnable(_) | Solvability::Unknown => None,
        }
    }

    /// The depth of the last position known to be winnable, once the search for it is over.
    pub fn last_winnable(&self, round: &Round) -> Option<usize> {
        self.last_possible_win(round).filter(|&depth| *self.at(depth) != Solvability::Unexamined)
    }

    /// The depth of the latest position that the solver has cleared, whatever it has not yet looked at.
    pub fn last_known_win(&self, round: &Round) -> Option<usize> {
        (0..round.depth()).rev().find(|&depth| matches!(self.at(depth), Solvability::Winnable(_)))
    }

    /// A legal pair, and whether it is known to lead to a win. `None` until the position has been examined.
    pub fn suggestion(&self, round: &Round) -> Option<(Pair, bool)> {
        match self.solvability(round) {
            Solvability::Unexamined => None,
            Solvability::Winnable(solution) => Some((*solution.first()?, true)),
            Solvability::Lost | Solvability::Unknown => {
                let (board, first) = (round.board(), round.board().open_pairs().next()?);
                let has_a_last_fuse = board.shortest_fuse().is_some_and(|(_, fuse)| fuse == 1);
                let safe = board.open_pairs().find(|&pair| !has_a_last_fuse || !board.is_set_off_by(pair));
                Some((safe.unwrap_or(first), false))
            }
        }
    }
}
