//! The curves that things move along. Each takes progress from 0 to 1.

/// How far through something that starts at one tick and lasts so many.
pub fn progress(now: u64, start: u64, ticks: u64) -> f32 {
    if now >= start + ticks { 1.0 } else { now.saturating_sub(start) as f32 / ticks as f32 }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// The height of something that is dropped from 1, and bounces once.
pub fn bounce(progress: f32) -> f32 {
    match progress.clamp(0.0, 1.0) {
        falling @ ..0.6 => 1.0 - (falling / 0.6).powi(2),
        rising => 0.12 * (1.0 - ((rising - 0.8) / 0.2).powi(2)).max(0.0),
    }
}

/// A number that counts its way to each new value.
pub struct RollingNumber {
    from: u32,
    to: u32,
    since: u64,
}

impl RollingNumber {
    const TICKS: u64 = 20;

    pub fn new(value: u32) -> RollingNumber {
        RollingNumber { from: value, to: value, since: 0 }
    }

    pub fn roll_to(&mut self, to: u32, now: u64, is_still: bool) {
        if to != self.to {
            *self = RollingNumber { from: if is_still { to } else { self.at(now) }, to, since: now };
        }
    }

    pub fn is_rolling(&self, now: u64) -> bool {
        self.at(now) != self.to
    }

    pub fn at(&self, now: u64) -> u32 {
        let (from, to) = (f64::from(self.from), f64::from(self.to));
        (from + (to - from) * f64::from(progress(now, self.since, RollingNumber::TICKS))).round() as u32
    }
}
