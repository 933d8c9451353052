//! What a player has achieved: the best games, the campaign's stars, the daily boards won, and lifetime totals.

use super::{BEST, Pace, Prize, PuzzleTally, Record, RecordTable, Recording, Rules};
use crate::i18n::FileText;
use crate::solve::Grade;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MOST_FINISHED: usize = 100;
const MOST_SHOWN: usize = 5000;
const MOST_RECENT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub dailies_won: BTreeSet<NaiveDate>,
    /// The days whose boards were won later.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub dailies_won_late: BTreeSet<NaiveDate>,
    /// The ids of the latest games to end. A save with one of these ids is left over, and is not offered again.
    #[serde(default)]
    pub finished: Vec<u32>,
    /// The digests of the deals that Show me has played on, and of solved puzzles. None of them can earn a record.
    #[serde(default)]
    pub shown: Vec<u32>,
    /// How far the first release's campaign had come, as a level's number there. It is worked out once.
    pub first_release_reached: Option<u32>,
    /// What the last level ended with.
    pub firecrackers: Option<u32>,
    pub totals: Totals,
    /// How often each level was lost or given up before it was cleared.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tries: BTreeMap<String, u32>,
    /// By the grade's name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub puzzles: BTreeMap<String, PuzzleTally>,
    /// The latest comes last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<Pace>,
    /// The stars of each level, by its file's name.
    pub stars: BTreeMap<String, u32>,
    /// The table that was added to last comes first.
    pub table: Vec<RecordTable>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    pub pairs: u32,
    pub seconds: u32,
    pub best_combo: u32,
}

/// A change to the records that no finished game brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Show me has begun on the deal with this digest.
    Shown(u32),
    /// This level was given up, or its race was lost.
    Tried(String),
    /// This level's race was won.
    Cleared(String),
    /// A puzzle that had been begun was given up.
    GaveUp(Grade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    /// The campaign and the calendar stay.
    Scores,
    Everything,
}

/// A game that has just ended.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub recording: Recording,
    pub name: String,
    pub date: NaiveDate,
    pub replay: String,
}

/// Adds to a list that keeps only its latest entries.
fn remember(list: &mut Vec<u32>, entry: u32, most: usize) {
    if !list.contains(&entry) {
        list.push(entry);
    }
    list.drain(..list.len().saturating_sub(most));
}

impl Totals {
    fn combined(&self, other: &Totals, with: fn(u32, u32) -> u32) -> Totals {
        Totals {
            games: with(self.games, other.games),
            wins: with(self.wins, other.wins),
            pairs: with(self.pairs, other.pairs),
            seconds: with(self.seconds, other.seconds),
            best_combo: self.best_combo.max(other.best_combo),
        }
    }
}

impl Records {
    pub fn note(&mut self, note: &Note) {
        match note {
            Note::Shown(deal) => self.add_shown(*deal),
            Note::Tried(level) => self.add_tries(level, 1),
            Note::Cleared(level) => self.add_stars(level, 1),
            Note::GaveUp(grade) => self.puzzles.entry(grade.name().into()).or_default().break_streak(),
        }
    }

    fn add_tries(&mut self, level: &str, more: u32) {
        if self.stars_of(level) == 0 {
            let tries = self.tries.entry(level.into()).or_default();
            *tries = tries.saturating_add(more);
        }
    }

    fn add_stars(&mut self, level: &str, stars: u32) {
        self.first_release_reached = Some(self.head_start());
        self.stars.insert(level.into(), stars.max(self.stars_of(level)));
        self.tries.remove(level);
    }

    fn add_shown(&mut self, deal: u32) {
        remember(&mut self.shown, deal, MOST_SHOWN);
    }

    /// Whether the computer has played on one of the game's boards, in this game or in an earlier one.
    pub fn is_spoiled(&self, recording: &Recording) -> bool {
        recording.rounds().any(|round| round.help_used().demonstrated || self.shown.contains(&round.dealt().digest()))
    }

    /// Takes in `other`, whose games are none of ours.
    pub fn merge(&mut self, other: &Records) {
        self.totals = self.totals.combined(&other.totals, u32::saturating_add);
        self.dailies_won.extend(&other.dailies_won);
        self.dailies_won_late.extend(&other.dailies_won_late);
        other.puzzles.iter().for_each(|(grade, tally)| self.puzzles.entry(grade.clone()).or_default().append(tally));
        other.recent.iter().for_each(|pace| self.add_pace(pace.clone()));
        other.finished.iter().for_each(|&id| remember(&mut self.finished, id, MOST_FINISHED));
        other.shown.iter().for_each(|&deal| self.add_shown(deal));
        self.first_release_reached = Some(self.head_start().max(other.head_start()));
        self.firecrackers = other.firecrackers.or(self.firecrackers);
        other.stars.iter().for_each(|(level, &stars)| self.add_stars(level, stars));
        other.tries.iter().for_each(|(level, &tries)| self.add_tries(level, tries));
        for table in other.table.iter().rev() {
            let ours = self.bring_forward(table.rules.clone(), table.name.clone());
            table.best.iter().for_each(|record| ours.insert(record.clone()));
        }
    }

    /// Takes in `other`, which may have begun as a copy of ours. Only its best games show what it has added since, so
    /// the totals can come out too low, but never too high.
    pub fn merge_copy(&mut self, other: &Records) {
        let mut added = Totals::default();
        for record in other.table.iter().flat_map(|table| &table.best).filter(|record| !self.would_know(record, other))
        {
            added = added.combined(
                &Totals { games: 1, wins: 1, seconds: record.seconds, ..Totals::default() },
                u32::saturating_add,
            );
        }
        self.merge(&Records { totals: added, puzzles: BTreeMap::new(), recent: Vec::new(), ..other.clone() });
        self.totals = self.totals.combined(&other.totals, u32::max);
    }

    /// Whether one of `other`'s records is ours too, or may have been until better games pushed it out.
    fn would_know(&self, record: &Record, other: &Records) -> bool {
        let rules = other.place_of(&record.replay).map(|(table, _)| &other.table[table].rules);
        let ours = self.table.iter().find(|table| Some(&table.rules) == rules);
        self.place_of(&record.replay).is_some()
            || ours.and_then(|table| table.best.get(BEST - 1)).is_some_and(|last| last.score >= record.score)
    }

    pub fn add(&mut self, FinishedGame { recording, name, date, replay }: &FinishedGame) {
        // Two copies of the program can both continue one game, but it counts once.
        if self.finished.contains(&recording.id) {
            return;
        }
        remember(&mut self.finished, recording.id, MOST_FINISHED);
        for round in recording.rounds().filter(|round| round.help_used().demonstrated) {
            self.add_shown(round.dealt().digest());
        }
        if let Prize::Puzzle(grade) = recording.setup.prize {
            return self.add_puzzle(grade, recording);
        }
        let is_spoiled = self.is_spoiled(recording);
        if let Prize::Stars { level, .. } = &recording.setup.prize
            && (is_spoiled || !recording.is_won())
        {
            self.add_tries(level, 1);
        }
        if is_spoiled {
            return;
        }
        if recording.round.limits().firecrackers.is_some() {
            self.firecrackers = Some(recording.round.firecrackers_left());
        }
        let help = recording.help_used();
        let totals = &mut self.totals;
        let pairs = recording.rounds().map(|round| round.score().pairs).sum();
        let won = recording.is_won();
        for (total, more) in [
            (&mut totals.games, 1),
            (&mut totals.wins, won.into()),
            (&mut totals.pairs, pairs),
            (&mut totals.seconds, recording.seconds()),
        ] {
            *total = total.saturating_add(more);
        }
        totals.best_combo = recording.rounds().map(|round| round.score().best_combo).fold(totals.best_combo, u32::max);
        Pace::of(recording, *date).into_iter().for_each(|pace| self.add_pace(pace));

        let setup = &recording.setup;
        match &setup.prize {
            // A game may run past midnight, but one that is put away for days cannot mend a streak.
            Prize::Day(day) if won && (*date - *day).num_days() <= 1 => drop(self.dailies_won.insert(*day)),
            Prize::Day(day) | Prize::PastDay(day) if won => drop(self.dailies_won_late.insert(*day)),
            Prize::Stars { level, .. } if won => {
                let earned = setup.goals_met(&recording.round).into_iter().flatten().filter(|&met| met).count() as u32;
                self.add_stars(level, earned);
            }
            _ => {}
        }
        if won || (setup.mode.ranks_losses && recording.score() > 0) {
            let (name, replay, score, seconds) = (name.clone(), replay.clone(), recording.score(), recording.seconds());
            self.bring_forward(Rules::of(recording), setup.name.clone()).insert(Record {
                name,
                score,
                seconds,
                date: *date,
                hints: help.hints,
                shuffles: help.shuffles,
                undos: help.undos,
                replay,
            });
        }
    }

    /// A puzzle has no score, and counts only the first time that it is solved.
    fn add_puzzle(&mut self, grade: Grade, recording: &Recording) {
        if recording.is_won() && !self.is_spoiled(recording) {
            self.puzzles.entry(grade.name().into()).or_default().add(recording.help_used().hints == 0);
            self.add_shown(recording.round.dealt().digest());
        }
    }

    fn add_pace(&mut self, pace: Pace) {
        self.recent.push(pace);
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
    }

    pub fn puzzle_tally(&self, grade: Grade) -> PuzzleTally {
        self.puzzles.get(grade.name()).copied().unwrap_or_default()
    }

    /// What is left after a reset. Which games have ended and which deals are known stays true whatever is reset.
    pub fn after(&self, reset: Reset) -> Records {
        let (finished, shown) = (self.finished.clone(), self.shown.clone());
        let Records { totals, puzzles, recent, table, .. } = Records::default();
        match reset {
            Reset::Scores => Records { totals, puzzles, recent, table, ..self.clone() },
            Reset::Everything => Records { finished, shown, ..Records::default() },
        }
    }

    /// The table for these rules, which is made if need be, and comes first from now on.
    fn bring_forward(&mut self, rules: Rules, name: Option<FileText>) -> &mut RecordTable {
        let existing = self.table.iter().position(|table| table.rules == rules).map(|index| self.table.remove(index));
        self.table.insert(0, RecordTable { name, rules, best: existing.map(|table| table.best).unwrap_or_default() });
        &mut self.table[0]
    }

    pub fn rename(&mut self, replay: &str, name: &str) {
        let records = self.table.iter_mut().flat_map(|table| &mut table.best);
        records.filter(|record| record.replay == replay).for_each(|record| record.name = name.into());
    }

    /// The table that holds a game, and its place there from 0.
    pub fn place_of(&self, replay: &str) -> Option<(usize, usize)> {
        let place_in = |table: &RecordTable| table.best.iter().position(|record| record.replay == replay);
        self.table.iter().enumerate().find_map(|(index, table)| Some((index, place_in(table)?)))
    }

    pub fn stars_of(&self, level: &str) -> u32 {
        self.stars.get(level).map_or(0, |&stars| stars.min(3))
    }

    /// Daily boards won in a row. Today's can still be played, so missing it breaks nothing yet.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.dailies_won.contains(&today)));
        days.take_while(|day| self.dailies_won.contains(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let is_last = |day: &&NaiveDate| day.succ_opt().is_none_or(|next| !self.dailies_won.contains(&next));
        self.dailies_won.iter().filter(is_last).map(|&day| self.streak(day)).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_survives_today_but_not_a_missed_day() {
        let day = |number| NaiveDate::from_ymd_opt(2026, 3, number).unwrap();
        let records = Records { dailies_won: [1, 3, 4].map(day).into(), ..Records::default() };
        assert_eq!([4, 5, 6].map(|today| records.streak(day(today))), [2, 2, 0]);
    }
}
