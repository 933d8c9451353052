//! How far along the campaign a player has come, and so which stops are open.

use super::{BONUS_STARS, Records, Stop};

/// After this many tries at a stop, the next one opens anyway.
pub const TRIES_TO_PASS: u32 = 3;

/// A player's progress, as the map shows it.
#[derive(Clone, Copy)]
pub struct Journey<'a> {
    records: &'a Records,
    /// Every stop on the path up to this one is open.
    pub furthest: Stop,
}

/// The first release had only the levels whose names begin with a number, and played them in that order.
fn first_release_number(level: &str) -> Option<u32> {
    Stop::of(level).and(level.get(..2)?.parse().ok())
}

impl Records {
    /// The number of the level that the first release had opened last. Until it has been stored, the stars are all
    /// from that release, and so tell it.
    pub(super) fn head_start(&self) -> u32 {
        let cleared = self.stars.iter().filter(|(_, stars)| **stars > 0);
        let highest = || cleared.filter_map(|(level, _)| first_release_number(level)).max();
        self.first_release_reached.unwrap_or_else(|| highest().map_or(0, |number| number + 1))
    }

    /// A level whose file is broken cannot be cleared, so it must not block the next.
    pub fn journey(&self, is_playable: impl Fn(&str) -> bool) -> Journey<'_> {
        let head_start = self.head_start();
        let was_open = |stop: &Stop| first_release_number(stop.level()).is_some_and(|number| number <= head_start);
        let mut journey = Journey { records: self, furthest: Stop::all().rfind(was_open).unwrap_or_default() };
        for stop in Stop::all() {
            let is_stepped_over = stop == journey.furthest && !is_playable(stop.level());
            if journey.is_behind(stop) || is_stepped_over {
                journey.furthest = stop.next().map_or(journey.furthest, |next| next.max(journey.furthest));
            }
        }
        journey
    }
}

impl Journey<'_> {
    pub fn stars_at(&self, stop: Stop) -> u32 {
        self.records.stars_of(stop.level())
    }

    pub fn is_cleared(&self, stop: Stop) -> bool {
        self.stars_at(stop) > 0
    }

    pub fn tries_at(&self, stop: Stop) -> u32 {
        self.records.tries.get(stop.level()).copied().unwrap_or(0)
    }

    /// Whether it has been cleared, or tried often enough to be passed.
    pub fn is_behind(&self, stop: Stop) -> bool {
        self.is_cleared(stop) || self.tries_at(stop) >= TRIES_TO_PASS
    }

    /// A race is won or not, and gives no stars.
    pub fn stars_in(&self, world: usize) -> u32 {
        Stop::all_in(world).filter(|stop| !stop.is_race()).map(|stop| self.stars_at(stop)).sum()
    }

    pub fn is_open(&self, stop: Stop) -> bool {
        if stop.is_bonus() { self.stars_in(stop.world) >= BONUS_STARS } else { stop <= self.furthest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Note;

    fn furthest(records: &Records) -> &'static str {
        records.journey(|level| level != "03-ring").furthest.level()
    }

    #[test]
    fn a_win_or_three_tries_open_the_next_stop_and_a_broken_level_blocks_nothing() {
        let mut records = Records::default();
        assert_eq!(furthest(&records), "01-first-pairs");
        records.note(&Note::Cleared("01-first-pairs".into()));
        for expected in ["02-detour", "02-detour", "04-heart"] {
            records.note(&Note::Tried("02-detour".into()));
            assert_eq!(furthest(&records), expected);
        }
    }

    #[test]
    fn only_stars_from_the_first_release_lead_past_the_newer_stops() {
        let mut new = Records::default();
        new.note(&Note::Cleared("12-shelves".into()));
        assert_eq!(furthest(&new), "orchard-market-day");
        let mut old = Records { stars: [("12-shelves".into(), 1)].into(), ..Records::default() };
        assert_eq!(furthest(&old), "13-west-wind");
        old.note(&Note::Cleared("13-west-wind".into()));
        old.note(&Note::Cleared("14-butterfly".into()));
        assert_eq!(furthest(&old), "forest-first-frost");
    }
}
