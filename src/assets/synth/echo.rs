//! A short, dark echo that reaches the left ear before the right, and so gives the music a room.

use super::{Frame, RATE};

const LEFT_DELAY: usize = RATE as usize * 14 / 100;
const RIGHT_DELAY: usize = RATE as usize * 23 / 100;
const FEEDBACK: f32 = 0.38;
/// How much of each new sample gets through. Less makes the echo duller.
const BRIGHTNESS: f32 = 0.4;

pub struct Echo {
    /// A ring of past samples, with the oldest at `next`.
    past: Vec<f32>,
    next: usize,
    dulled: f32,
}

impl Echo {
    pub fn new() -> Echo {
        Echo { past: vec![0.0; RIGHT_DELAY], next: 0, dulled: 0.0 }
    }

    /// Takes in one sample, and gives the echo of earlier ones.
    pub fn answer(&mut self, sample: f32) -> Frame {
        let left = self.past[(self.next + RIGHT_DELAY - LEFT_DELAY) % RIGHT_DELAY];
        let right = self.past[self.next];
        self.dulled += BRIGHTNESS * (sample + FEEDBACK * right - self.dulled);
        self.past[self.next] = self.dulled;
        self.next = (self.next + 1) % RIGHT_DELAY;
        [left, right]
    }
}
