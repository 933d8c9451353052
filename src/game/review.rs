//! A round looked back on: the steps that were not undone, and what the solver says of the position after each.

use super::{Command, Round, Solvability};
use crate::rules::{Board, Pair, Path};
use crate::solve::Verdict;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Match(Pair, Path),
    Blast(Pair),
    Shuffle,
}

/// One step of the line that was played. Turn `n` leads from position `n` to position `n + 1`.
#[derive(Clone, Debug)]
pub struct Turn {
    pub deed: Deed,
    pub tick: u32,
    /// How long the board had stood unchanged.
    pub search_ticks: u32,
}

impl Turn {
    /// The first-clicked cell comes first.
    pub fn pair(&self) -> Option<Pair> {
        if let Deed::Match(pair, _) | Deed::Blast(pair) = self.deed { Some(pair) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Pending,
    /// With a match that keeps it so, unless the board is already clear.
    Winnable(Option<Pair>),
    /// Proven.
    Lost,
    /// The solver gave up.
    Unknown,
}

pub struct Review {
    round: Round,
    turns: Vec<Turn>,
    /// One for each position, from the deal to the end.
    findings: Vec<Finding>,
}

impl Review {
    pub fn new(round: Round) -> Review {
        let turns = turns_of(&round);
        Review { findings: vec![Finding::Pending; turns.len() + 1], round, turns }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn board_at(&self, position: usize) -> Board {
        self.round.board_at(position)
    }

    pub fn finding(&self, position: usize) -> Finding {
        self.findings[position]
    }

    /// Counts only matches, from 1.
    pub fn number_of(&self, turn: usize) -> usize {
        self.turns[..=turn].iter().filter_map(Turn::pair).count()
    }

    /// The solver works from the end, where boards are small and one win settles every position that led to it.
    pub fn to_examine(&self) -> Option<usize> {
        self.findings.iter().rposition(|&finding| finding == Finding::Pending)
    }

    /// Takes in a verdict, and all that follows from it. Nothing follows across a shuffle or a firecracker.
    pub fn learn(&mut self, position: usize, verdict: Verdict) {
        let matched = |turn: &Turn| turn.pair().filter(|_| matches!(turn.deed, Deed::Match(..)));
        match Solvability::from(verdict) {
            Solvability::Winnable(solution) => {
                self.findings[position] = Finding::Winnable(solution.first().copied());
                let earlier = self.turns[..position].iter().rev().map_while(matched);
                for (finding, pair) in self.findings[..position].iter_mut().rev().zip(earlier) {
                    *finding = Finding::Winnable(Some(pair));
                }
            }
            Solvability::Lost => {
                let later = self.turns[position..].iter().map_while(matched).count();
                self.findings[position..=position + later].fill(Finding::Lost);
            }
            Solvability::Unknown | Solvability::Unexamined => self.findings[position] = Finding::Unknown,
        }
    }

    /// Each run of turns that leads from a winnable position to a lost one. A run is longer than one turn only where
    /// the solver does not know the positions between.
    pub fn losses(&self) -> Vec<Range<usize>> {
        let (mut losses, mut last_winnable) = (Vec::new(), None);
        for (position, finding) in self.findings.iter().enumerate() {
            match finding {
                Finding::Winnable(_) => last_winnable = Some(position),
                Finding::Lost => losses.extend(last_winnable.take().map(|winnable| winnable..position)),
                Finding::Unknown => {}
                Finding::Pending => last_winnable = None,
            }
        }
        losses
    }

    pub fn is_fatal(&self, turn: usize) -> bool {
        matches!(self.findings[turn..], [Finding::Winnable(_), Finding::Lost, ..])
    }
}

fn turns_of(played: &Round) -> Vec<Turn> {
    let (mut round, mut turns, mut changed_at) = (Round::new(played.dealt().clone(), played.limits()), Vec::new(), 0);
    for &(tick, ref command) in played.log() {
        let deed = match *command {
            Command::Match(pair) => round.board().link(pair).map(|path| Deed::Match(pair, path)),
            Command::Blast(pair) => Some(Deed::Blast(pair)),
            Command::Shuffle(_) => Some(Deed::Shuffle),
            _ => None,
        };
        let depth = round.depth();
        round.run_clock_to(tick);
        // Each command was accepted on this same position when it was played.
        let _ = round.apply(command.clone());
        if let Some(deed) = deed.filter(|_| round.depth() > depth) {
            turns.truncate(depth);
            turns.push(Turn { deed, tick, search_ticks: tick - changed_at });
        }
        if round.depth() != depth {
            changed_at = tick;
        }
    }
    turns.truncate(played.depth());
    turns
}
