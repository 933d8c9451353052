//! A computer player that looks for pairs as a person does. It knows nothing that is not on the board.

use super::TICKS_PER_SECOND;
use crate::rules::{Board, Pair};
use crate::solve::Random;

/// Nobody takes in more pairs than this at a glance.
const PAIRS_CONSIDERED: usize = 200;
const HESITATES_ONE_IN: usize = 12;
const STUCK_TICKS: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Regular,
    Expert,
    /// One match a tick, for tests.
    Instant,
}

impl Skill {
    pub const ALL: [Skill; 4] = [Skill::Novice, Skill::Regular, Skill::Expert, Skill::Instant];

    pub fn name(self) -> &'static str {
        ["novice", "regular", "expert", "instant"][self as usize]
    }

    /// For a pair of ordinary difficulty. docs/versus.md has the pace that results.
    fn seconds(self) -> f32 {
        [5.2, 3.1, 1.75, 0.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Match(Pair),
    Shuffle,
}

#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    random: Random,
    /// What it will do, and after how many more ticks.
    plan: Option<(Intent, u32)>,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        Bot { skill, random: Random::new(seed), plan: None }
    }

    /// One tick of looking at `board`.
    pub fn tick(&mut self, board: &Board) -> Option<Intent> {
        let (intent, wait) = self.plan.take().unwrap_or_else(|| self.choose_intent(board));
        self.plan = wait.checked_sub(1).map(|wait| (intent, wait));
        (wait == 0).then_some(intent)
    }

    /// For when the board has been replaced.
    pub fn forget(&mut self) {
        self.plan = None;
    }

    /// Loses some time, as to a trick.
    pub fn delay(&mut self, ticks: u32) {
        self.plan.iter_mut().for_each(|(_, wait)| *wait += ticks);
    }

    fn choose_intent(&mut self, board: &Board) -> (Intent, u32) {
        let open: Vec<Pair> = board.open_pairs().take(PAIRS_CONSIDERED).collect();
        // Near and straight pairs catch the eye first, though not always.
        let effort = |&pair: &Pair| {
            let path = board.link(pair)?;
            Some((
                ((1 + path.turns()).pow(2) as i32 * (1 + path.length())) as f32 * self.random.between(0.1, 1.0),
                pair,
            ))
        };
        let Some((_, pair)) = open.iter().filter_map(effort).min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return (Intent::Shuffle, if self.skill == Skill::Instant { 0 } else { STUCK_TICKS });
        };
        let scarcity = ((board.tiles().count() as f32 / open.len() as f32).sqrt() / 2.2).clamp(0.5, 2.2);
        let hesitation = if self.random.below(HESITATES_ONE_IN) == 0 { 2.5 } else { 1.0 };
        let seconds = self.skill.seconds() * scarcity * hesitation * self.random.between(0.5, 1.4);
        (Intent::Match(pair), (seconds * TICKS_PER_SECOND as f32) as u32)
    }
}
