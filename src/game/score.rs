//! Points: ten a pair, a bonus for matches in quick succession, and a bonus for time left.

use super::TICKS_PER_SECOND;

const PAIR_POINTS: u32 = 10;
const COMBO_STEP: u32 = 2;
const LARGEST_COMBO_BONUS: u32 = 40;
const POINTS_PER_SECOND_LEFT: u32 = 2;
/// A match this soon after the last one continues the combo.
pub const COMBO_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub pairs: u32,
    pub combo_bonus: u32,
    pub time_bonus: u32,
    pub best_combo: u32,
    combo: u32,
    last_match: u32,
    /// The most pairs ever gone at once.
    furthest: u32,
}

impl Score {
    pub fn pair_points(&self) -> u32 {
        self.pairs * PAIR_POINTS
    }

    pub fn total(&self) -> u32 {
        self.pair_points() + self.combo_bonus + self.time_bonus
    }

    /// The length of the combo that a match at `tick` would continue.
    pub fn combo(&self, tick: u32) -> u32 {
        if self.combo_ticks_left(tick) > 0 { self.combo } else { 0 }
    }

    pub fn combo_ticks_left(&self, tick: u32) -> u32 {
        self.last_match.saturating_add(COMBO_TICKS).saturating_sub(tick)
    }

    /// Counts a new match, and returns its combo bonus.
    pub(super) fn add_match(&mut self, tick: u32) -> u32 {
        // Going over undone ground starts no combo, or undoing and replaying from memory would farm points.
        let is_new_ground = self.pairs >= self.furthest;
        self.combo = if is_new_ground { self.combo(tick) + 1 } else { 0 };
        self.last_match = tick;
        self.best_combo = self.best_combo.max(self.combo);
        let bonus = (COMBO_STEP * self.combo.saturating_sub(1)).min(LARGEST_COMBO_BONUS);
        self.restore_match(bonus);
        bonus
    }

    pub(super) fn restore_match(&mut self, bonus: u32) {
        self.pairs += 1;
        self.combo_bonus += bonus;
        self.furthest = self.furthest.max(self.pairs);
    }

    pub(super) fn take_back_match(&mut self, bonus: u32) {
        self.pairs -= 1;
        self.combo_bonus -= bonus;
        self.combo = 0;
    }

    pub(super) fn add_time_left(&mut self, seconds: u32) {
        self.time_bonus = seconds * POINTS_PER_SECOND_LEFT;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_combo_bonus_grows_to_its_limit_and_ends_after_three_seconds() {
        let mut score = Score::default();
        let bonuses: Vec<u32> = (0..23).map(|number| score.add_match(number * (COMBO_TICKS - 1))).collect();
        assert_eq!((&bonuses[..3], &bonuses[20..]), (&[0, 2, 4][..], &[40, 40, 40][..]));
        assert_eq!(score.add_match(22 * (COMBO_TICKS - 1) + COMBO_TICKS), 0);
    }

    #[test]
    fn ground_that_was_undone_starts_no_combo() {
        let mut score = Score::default();
        let bonuses = [1, 2].map(|tick| score.add_match(tick));
        bonuses.into_iter().rev().for_each(|bonus| score.take_back_match(bonus));
        assert_eq!([3, 4, 5, 6].map(|tick| score.add_match(tick)), [0, 0, 0, 2]);
    }
}
