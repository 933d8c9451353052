//! What is known about winning from each position of a round. Hints, the dead-end notice and Show me ask here.

use super::{Event, Round};
use crate::rules::{Pair, Slide};
use crate::solve::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Unexamined,
    Winnable(Vec<Pair>),
    /// Proven.
    Lost,
    /// The solver gave up.
    Unknown,
}

impl From<Verdict> for Standing {
    fn from(verdict: Verdict) -> Standing {
        match verdict {
            Verdict::Solvable(solution) => Standing::Winnable(solution),
            Verdict::Unsolvable => Standing::Lost,
            Verdict::Unknown => Standing::Unknown,
        }
    }
}

/// One standing for each depth of the round's history.
#[derive(Clone, Debug)]
pub struct Guide(Vec<Standing>);

impl Guide {
    /// `solution` is that of the present position, if known.
    pub fn new(round: &Round, solution: Option<Vec<Pair>>) -> Guide {
        let mut guide = Guide(Vec::new());
        guide.learn(round.depth(), solution.map_or(Standing::Unexamined, Standing::Winnable));
        guide
    }

    /// The solution of the position at `depth`, if known.
    pub fn solution_at(&self, depth: usize) -> Option<Vec<Pair>> {
        if let Standing::Winnable(solution) = self.at(depth) { Some(solution.clone()) } else { None }
    }

    fn at(&self, depth: usize) -> &Standing {
        self.0.get(depth).unwrap_or(&Standing::Unexamined)
    }

    pub fn standing(&self, round: &Round) -> &Standing {
        self.at(round.depth())
    }

    pub fn learn(&mut self, depth: usize, standing: Standing) {
        if self.0.len() <= depth {
            self.0.resize(depth + 1, Standing::Unexamined);
        }
        self.0[depth] = standing;
    }

    /// Call with each event, just after it happened.
    pub fn follow(&mut self, event: &Event, round: &Round) {
        let next = match event {
            Event::Matched { pair, .. } => self.after_match(*pair, round),
            Event::Shuffled { .. } => Standing::Unexamined,
            _ => return,
        };
        self.0.truncate(round.depth());
        self.learn(round.depth(), next);
    }

    fn after_match(&self, pair: Pair, round: &Round) -> Standing {
        match self.at(round.depth() - 1) {
            Standing::Lost => Standing::Lost,
            Standing::Winnable(solution) => {
                // Where nothing slides, a match of the solution may be played early.
                let usable = if round.board().slide == Slide::None { solution.len() } else { 1 };
                match solution.iter().take(usable).position(|planned| planned.joins_same_cells(pair)) {
                    Some(index) => Standing::Winnable([&solution[..index], &solution[index + 1..]].concat()),
                    None => Standing::Unexamined,
                }
            }
            Standing::Unexamined | Standing::Unknown => Standing::Unexamined,
        }
    }

    /// Looking back from a lost position, the first that is winnable or might be.
    fn last_hope(&self, round: &Round) -> Option<usize> {
        (0..round.depth()).rev().find(|&depth| matches!(self.at(depth), Standing::Winnable(_) | Standing::Unexamined))
    }

    /// The depth that the solver should look at next: the present one, or after a loss those that led to it.
    pub fn to_examine(&self, round: &Round) -> Option<usize> {
        match self.standing(round) {
            Standing::Unexamined => Some(round.depth()),
            Standing::Lost => self.last_hope(round).filter(|&depth| *self.at(depth) == Standing::Unexamined),
            Standing::Winnable(_) | Standing::Unknown => None,
        }
    }

    /// The depth of the last position known to be winnable, once the search for it is over.
    pub fn last_winnable(&self, round: &Round) -> Option<usize> {
        self.last_hope(round).filter(|&depth| *self.at(depth) != Standing::Unexamined)
    }

    /// A legal pair, and whether it is known to lead to a win. `None` until the position has been examined.
    pub fn suggestion(&self, round: &Round) -> Option<(Pair, bool)> {
        match self.standing(round) {
            Standing::Unexamined => None,
            Standing::Winnable(solution) => Some((*solution.first()?, true)),
            Standing::Lost | Standing::Unknown => Some((round.board().open_pairs().next()?, false)),
        }
    }
}
