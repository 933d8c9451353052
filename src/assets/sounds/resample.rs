//! Brings sound of any rate to the one rate at which everything is mixed.

use crate::assets::synth::Frame;

pub const MIX_RATE: u32 = 48_000;

/// It draws a straight line between each frame and the next.
pub struct Resampler<I> {
    pub frames: I,
    /// It may change at any moment. As with a tape, faster is also higher.
    pub speed: f32,
    step: f32,
    /// How far it is from the first frame of `pair` to the second.
    place: f32,
    pair: [Frame; 2],
}

impl<I> Resampler<I> {
    pub fn new(frames: I, rate: u32, speed: f32) -> Resampler<I> {
        Resampler { frames, speed, step: rate as f32 / MIX_RATE as f32, place: 1.0, pair: [[0.0; 2]; 2] }
    }
}

impl<I: Iterator<Item = Frame>> Iterator for Resampler<I> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        while self.place >= 1.0 {
            self.pair = [self.pair[1], self.frames.next()?];
            self.place -= 1.0;
        }
        let [from, to] = self.pair;
        let frame = [from[0] + (to[0] - from[0]) * self.place, from[1] + (to[1] - from[1]) * self.place];
        self.place += self.step * self.speed;
        Some(frame)
    }
}
