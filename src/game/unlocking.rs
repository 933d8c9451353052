//! Which levels a player may open.

use super::Records;

/// What unlocking needs to know of a level.
pub struct LevelStatus<'a> {
    pub id: &'a str,
    pub in_campaign: bool,
    /// A level whose file is broken cannot be cleared, so it must not block the next.
    pub is_playable: bool,
}

impl Records {
    /// A campaign level opens when the last playable one before it is cleared. The player's own are always open.
    pub fn is_unlocked(&self, levels: &[LevelStatus], index: usize) -> bool {
        let Some(level) = levels.get(index) else { return false };
        let is_cleared = |level: &LevelStatus| self.stars_of(level.id) > 0;
        let previous = levels[..index].iter().rfind(|level| level.is_playable);
        !level.in_campaign || is_cleared(level) || previous.is_none_or(is_cleared)
    }

    /// The campaign's first playable level that has no star.
    pub fn next_level(&self, levels: &[LevelStatus]) -> Option<usize> {
        levels.iter().position(|level| level.in_campaign && level.is_playable && self.stars_of(level.id) == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_opens_the_next_playable_level_and_own_levels_are_always_open() {
        let levels =
            [("a", true, true), ("b", true, false), ("c", true, true), ("d", true, true), ("own", false, true)]
                .map(|(id, in_campaign, is_playable)| LevelStatus { id, in_campaign, is_playable });
        let open = |records: &Records| [0, 2, 3, 4, 5].map(|index| records.is_unlocked(&levels, index));
        let mut records = Records::default();
        assert_eq!(open(&records), [true, false, false, true, false]);
        records.stars.insert("a".into(), 1);
        assert_eq!((open(&records), records.next_level(&levels)), ([true, true, false, true, false], Some(2)));
    }
}
