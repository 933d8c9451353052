//! Turns real time into fixed ticks, and notices when the computer has been asleep.

use crate::game::TICKS_PER_SECOND;
use std::time::{Duration, Instant, SystemTime};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Waking this much later than planned is no mere slow frame.
const OVERSLEEP: Duration = Duration::from_secs(2);
/// With no deadline, nothing is moving, so a long wait need not be replayed in full.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq, Eq)]
pub struct Elapsed {
    pub ticks: u64,
    /// The computer slept. A solo game pauses, and `ticks` does not count against it.
    pub slept: bool,
}

pub struct Clock {
    last: (Instant, SystemTime),
    /// Time that has passed but does not yet make a tick.
    remainder: Duration,
    planned: Option<Duration>,
}

impl Clock {
    pub fn new(now: Instant, wall: SystemTime) -> Clock {
        Clock { last: (now, wall), remainder: Duration::ZERO, planned: None }
    }

    /// `was_held` says that the player stopped the loop with the board in view. That time counts in full.
    pub fn read(&mut self, now: Instant, wall: SystemTime, was_held: bool) -> Elapsed {
        let (before, wall_before) = std::mem::replace(&mut self.last, (now, wall));
        // Linux stops its monotonic clock during sleep, so only the wall clock shows the gap.
        let gap = (now - before).max(wall.duration_since(wall_before).unwrap_or_default());
        let slept = !was_held && self.planned.is_some_and(|planned| gap > planned + OVERSLEEP);
        self.remainder += if was_held { now - before } else { (now - before).min(LONGEST_CATCH_UP) };
        let ticks = (self.remainder.as_nanos() / TICK.as_nanos()) as u32;
        self.remainder -= TICK * ticks;
        Elapsed { ticks: ticks.into(), slept }
    }

    /// How long from `now` until `ticks` more have passed.
    pub fn plan(&mut self, ticks: Option<u64>, now: Instant) -> Option<Duration> {
        self.planned = ticks.map(|ticks| (TICK * ticks as u32).saturating_sub(self.remainder));
        self.planned.map(|planned| planned.saturating_sub(now - self.last.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uneven_frames_add_up_to_sixty_ticks_a_second() {
        let (start, wall) = (Instant::now(), SystemTime::now());
        let mut clock = Clock::new(start, wall);
        let at = [3, 20, 21, 400, 999, 2001].map(Duration::from_millis);
        assert_eq!(at.iter().map(|&at| clock.read(start + at, wall + at, false).ticks).sum::<u64>(), 120);
    }

    #[test]
    fn holding_the_title_bar_is_charged_in_full_and_is_not_sleep() {
        let (start, wall, held) = (Instant::now(), SystemTime::now(), Duration::from_secs(100));
        let mut clock = Clock::new(start, wall);
        clock.plan(Some(60), start);
        assert_eq!(clock.read(start + held, wall + held, true), Elapsed { ticks: 6000, slept: false });
    }

    #[test]
    fn sleep_is_noticed_on_either_clock_but_an_idle_menu_is_not_sleep() {
        let (start, wall, hour) = (Instant::now(), SystemTime::now(), Duration::from_secs(3600));
        for (plan, monotonic, slept) in [(Some(60), hour, true), (Some(60), TICK, true), (None, hour, false)] {
            let mut clock = Clock::new(start, wall);
            clock.plan(plan, start);
            assert_eq!(clock.read(start + monotonic, wall + hour, false).slept, slept);
        }
    }
}
