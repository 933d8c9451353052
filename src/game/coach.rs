//! What a review makes of a player's pace: the longest searches, and the one thing that would help most.

use super::review::{Deed, Finding, Review, Turn};
use super::{COMBO_TICKS, TICKS_PER_SECOND};
use crate::rules::{Board, Path};

const LONGEST_SEARCHES: usize = 3;
/// A sort of link is judged only if there are this many of it, and this many others.
const FEWEST_TO_COMPARE: usize = 3;
/// How many times slower than the others a sort of link must be to be worth a word.
const SLOWER: f32 = 1.4;
const FAR_APART: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSort {
    RoundTheEdge,
    TwoTurns,
    FarApart,
    Straight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The match with this number lost the board.
    Fatal(usize),
    /// The board was lost by one of the matches between these numbers.
    FatalAmong(usize, usize),
    NeverWinnable,
    /// The usual seconds for links of this sort, and for the others.
    SlowLinks(LinkSort, f32, f32),
    /// The longest searches took this percentage of the time.
    LongSearches(u32),
    /// So many matches missed the combo by under a second.
    NearCombos(usize),
    /// The usual seconds for a pair.
    Steady(f32),
    TooShort,
}

impl LinkSort {
    fn fits(self, path: &Path, board: &Board) -> bool {
        let is_outside = path.points().iter().any(|&cell| !board.contains(cell));
        match self {
            LinkSort::RoundTheEdge => is_outside,
            LinkSort::TwoTurns => path.turns() == 2 && !is_outside,
            LinkSort::FarApart => path.length() >= FAR_APART && !is_outside,
            LinkSort::Straight => path.turns() == 0,
        }
    }
}

/// The median, so that one long search cannot make a whole sort of link look slow.
fn usual_seconds(turns: &[&Turn]) -> f32 {
    let mut ticks: Vec<u32> = turns.iter().map(|turn| turn.search_ticks).collect();
    ticks.sort();
    ticks.get(ticks.len() / 2).map_or(0.0, |&ticks| ticks as f32 / TICKS_PER_SECOND as f32)
}

impl Review {
    /// The turns that took longest, if they broke a combo and took twice the usual time. The slowest comes first.
    pub fn longest_searches(&self) -> Vec<usize> {
        let (turns, mut order) = (self.turns(), Vec::from_iter(0..self.turns().len()));
        order.sort_by_key(|&turn| std::cmp::Reverse(turns[turn].search_ticks));
        let usual = order.get(order.len() / 2).map_or(0, |&turn| turns[turn].search_ticks);
        order.retain(|&turn| turns[turn].search_ticks > COMBO_TICKS.max(2 * usual));
        order.truncate(LONGEST_SEARCHES);
        order
    }

    /// `None` until the solver has finished, since a lost board matters more than any pace.
    pub fn advice(&self) -> Option<Advice> {
        let advice = match self.losses().first() {
            _ if self.to_examine().is_some() => return None,
            Some(loss) if loss.len() == 1 => Advice::Fatal(self.number_of(loss.start)),
            Some(loss) => Advice::FatalAmong(self.number_of(loss.start), self.number_of(loss.end - 1)),
            None if self.finding(0) == Finding::Lost => Advice::NeverWinnable,
            None => self.advice_on_pace(),
        };
        Some(advice)
    }

    fn advice_on_pace(&self) -> Advice {
        // The first search includes taking in the whole board.
        let matches: Vec<&Turn> =
            self.turns().iter().skip(1).filter(|turn| matches!(turn.deed, Deed::Match(..))).collect();
        let sorts = [LinkSort::RoundTheEdge, LinkSort::TwoTurns, LinkSort::FarApart, LinkSort::Straight];
        let compared = sorts.into_iter().filter_map(|sort| {
            let fits =
                |turn: &&Turn| matches!(&turn.deed, Deed::Match(_, path) if sort.fits(path, self.round().dealt()));
            let (these, others): (Vec<&Turn>, Vec<&Turn>) = matches.iter().copied().partition(fits);
            let (slow, usual) = (usual_seconds(&these), usual_seconds(&others));
            let stands_out =
                these.len().min(others.len()) >= FEWEST_TO_COMPARE && slow > (SLOWER * usual).max(usual + 0.5);
            stands_out.then_some(((slow - usual) * these.len() as f32, Advice::SlowLinks(sort, slow, usual)))
        });
        let longest: u64 = self.longest_searches().iter().map(|&turn| u64::from(self.turns()[turn].search_ticks)).sum();
        let share = (100 * longest / u64::from(self.round().ticks().max(1))) as u32;
        let just_late = COMBO_TICKS + 1..COMBO_TICKS + TICKS_PER_SECOND;
        let near_combos = matches.iter().filter(|turn| just_late.contains(&turn.search_ticks)).count();
        match compared.max_by(|a, b| a.0.total_cmp(&b.0)) {
            _ if matches.len() < FEWEST_TO_COMPARE => Advice::TooShort,
            Some((_, advice)) => advice,
            None if share >= 30 => Advice::LongSearches(share),
            None if near_combos >= FEWEST_TO_COMPARE => Advice::NearCombos(near_combos),
            None => Advice::Steady(usual_seconds(&matches)),
        }
    }
}
