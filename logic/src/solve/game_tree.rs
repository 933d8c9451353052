//! Every position that a small board can reach, and so the exact truth about each of its matches.

use super::budget::{Budget, Spent};
use super::packed::{self, Packed};
use super::position::{Move, Position, Terrain};
use super::scanner::Scanner;
use crate::rules::{Board, Pair};
use rustc_hash::FxHashMap;

/// A wrong match is a trap if at least this many more follow it, whatever the player does.
const SHORTEST_TRAP: u8 = 2;

/// What lies ahead of one position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The chance of clearing the board by always taking a legal pair at random. It is 0 only if the board is lost.
    pub careless_odds: f64,
    /// The chance that such play loses the board by a trap, and not by a match that fails at once.
    pub trapped_odds: f64,
    /// The fewest matches that leave no pair open.
    pub soonest_end: u8,
    /// The fewest traps that any solution gets past. One that stays open for several matches counts once.
    pub decisions: u8,
    /// A bit for each kind that has a trap open.
    trapped_kinds: u128,
}

impl Outlook {
    pub fn is_winnable(self) -> bool {
        self.careless_odds > 0.0
    }

    fn is_a_trap(self) -> bool {
        !self.is_winnable() && self.soonest_end >= SHORTEST_TRAP
    }

    /// `children` are the outlooks that its open pairs lead to, each with the kind of the pair.
    fn before(children: &[(u8, Outlook)]) -> Outlook {
        let outlooks = || children.iter().map(|&(_, child)| child);
        let mean = |of: fn(Outlook) -> f64| outlooks().map(of).sum::<f64>() / children.len() as f64;
        let traps = children.iter().filter(|(_, child)| child.is_a_trap());
        let trapped_kinds = traps.fold(0, |kinds, (kind, _)| kinds | 1 << kind);
        let decisions = |child: Outlook| child.decisions + u8::from(trapped_kinds & !child.trapped_kinds != 0);
        Outlook {
            careless_odds: mean(|child| child.careless_odds),
            trapped_odds: mean(|child| if child.is_winnable() { child.trapped_odds } else { child.is_a_trap().into() }),
            soonest_end: outlooks().map(|child| child.soonest_end.saturating_add(1)).min().unwrap_or(0),
            decisions: outlooks().filter(|child| child.is_winnable()).map(decisions).min().unwrap_or(0),
            trapped_kinds,
        }
    }
}

/// The outlook of a board, and of each of its first matches.
pub struct GameTree {
    pub outlook: Outlook,
    pub openings: Vec<(Pair, Outlook)>,
}

impl GameTree {
    /// `None` if the budget runs out first, as it will on any board that is not small.
    pub fn of(board: &Board, budget: &mut Budget) -> Option<GameTree> {
        let terrain = Terrain::of(board);
        let start = Position::new(&terrain, board);
        let mut explorer = Explorer { known: FxHashMap::default(), scanner: Scanner::new(&start) };
        let outlook = explorer.outlook(&start, budget).ok()?;
        let openings = explorer.children(&start, budget).ok()?;
        Some(GameTree {
            outlook,
            openings: openings.into_iter().map(|(pair, after)| (terrain.pair(pair), after)).collect(),
        })
    }
}

struct Explorer {
    known: FxHashMap<Box<[Packed]>, Outlook>,
    scanner: Scanner,
}

impl Explorer {
    fn outlook(&mut self, position: &Position, budget: &mut Budget) -> Result<Outlook, Spent> {
        if let Some(&known) = self.known.get(position.squares()) {
            return Ok(known);
        }
        let kind_of = |pair: Move| packed::kind(position.squares()[usize::from(pair[0])]);
        let children: Vec<_> =
            self.children(position, budget)?.into_iter().map(|(pair, child)| (kind_of(pair), child)).collect();
        let outlook = match children.is_empty() {
            true => Outlook { careless_odds: (position.pairs_left() == 0).into(), ..Outlook::default() },
            false => Outlook::before(&children),
        };
        self.known.insert(position.squares().into(), outlook);
        Ok(outlook)
    }

    fn children(&mut self, position: &Position, budget: &mut Budget) -> Result<Vec<(Move, Outlook)>, Spent> {
        let (mut children, mut child) = (Vec::new(), position.clone());
        self.scanner.scan(position, budget, |pair, _| children.push((pair, Outlook::default())))?;
        for (pair, outlook) in &mut children {
            budget.spend(position.squares().len())?;
            child.copy_from(position);
            child.play(*pair);
            *outlook = self.outlook(&child, budget)?;
        }
        Ok(children)
    }
}
