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
