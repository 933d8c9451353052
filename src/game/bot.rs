//! A computer player that looks for pairs as a person does. It knows nothing that is not on the board.

use super::TICKS_PER_SECOND;
use crate::rules::{Board, Cell, Pair, Special};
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
    /// Multiplies the time that it takes.
    slowness: f32,
    /// It has asked for a shuffle to escape a bomb. If none comes, it plays on and loses.
    has_asked_for_help: bool,
    random: Random,
    /// What it will do, and after how many more ticks.
    plan: Option<(Intent, u32)>,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        Bot { skill, slowness: 1.0, has_asked_for_help: false, random: Random::new(seed), plan: None }
    }

    pub fn slowed(self, slowness: f32) -> Bot {
        Bot { slowness, ..self }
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

    /// Finds its pair at once, as with a hint.
    pub fn hurry(&mut self) {
        self.plan.iter_mut().for_each(|(_, wait)| *wait = (*wait).min(TICKS_PER_SECOND / 3));
    }

    /// Loses some time, as to a trick.
    pub fn delay(&mut self, ticks: u32) {
        self.plan.iter_mut().for_each(|(_, wait)| *wait += ticks);
    }

    fn choose_intent(&mut self, board: &Board) -> (Intent, u32) {
        let bomb = board.shortest_fuse();
        let is_fatal = |pair: Pair| bomb.is_some_and(|(_, fuse)| fuse == 1) && board.is_set_off_by(pair);
        let mut open: Vec<Pair> = board.open_pairs().filter(|&pair| !is_fatal(pair)).take(PAIRS_CONSIDERED).collect();
        let had_asked = std::mem::replace(&mut self.has_asked_for_help, open.is_empty() && !board.is_stuck());
        if open.is_empty() && had_asked {
            open.extend(board.open_pairs().next());
        }
        let goal = bomb.map(|(cell, _)| way_to(cell, board));
        let distance = |pair: &Pair| goal.map_or(0, |cell| cell.distance(pair.0).min(cell.distance(pair.1)));
        let nearest = open.iter().map(distance).min();
        // Near and straight pairs catch the eye first, though not always.
        let effort = |&pair: &Pair| {
            let path = board.link(pair)?;
            Some((
                ((1 + path.turns()).pow(2) as i32 * (1 + path.length())) as f32 * self.random.between(0.1, 1.0),
                pair,
            ))
        };
        let Some((_, pair)) = open
            .iter()
            .filter(|pair| Some(distance(pair)) == nearest)
            .filter_map(effort)
            .min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return (Intent::Shuffle, if self.skill == Skill::Instant { 0 } else { STUCK_TICKS });
        };
        let scarcity = ((board.tiles().count() as f32 / open.len() as f32).sqrt() / 2.2).clamp(0.5, 2.2);
        let hesitation = if self.random.below(HESITATES_ONE_IN) == 0 { 2.5 } else { 1.0 };
        let seconds = self.skill.seconds() * self.slowness * scarcity * hesitation * self.random.between(0.5, 1.4);
        (Intent::Match(pair), (seconds * TICKS_PER_SECOND as f32) as u32)
    }
}

/// With a fuse burning, a player looks only at the pairs nearest to the bomb, or to a key if chains are in the way.
fn way_to(bomb: Cell, board: &Board) -> Cell {
    let is_chained_in = bomb.neighbours().into_iter().any(|cell| board.special(cell) == Some(Special::Chain));
    let key = board.specials().find(|&(_, special)| is_chained_in && special == Special::Key);
    key.map_or(bomb, |(cell, _)| cell)
}
