//! The one stream that goes to the sound device: effects and looping music, through a limiter.

use super::music::MusicQueue;
use crate::assets::{Frame, MIX_RATE};
use crate::platform::system::quieten_sound_library;
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

pub const CEILING: f32 = 0.95;
/// Frames made at a time: about 3 ms, so the lookahead delays nothing that can be heard.
const BLOCK_FRAMES: usize = 128;
const RECOVERY_PER_BLOCK: f32 = 0.01;

pub struct PlayingEffect {
    pub frames: Box<dyn Iterator<Item = Frame> + Send>,
    /// From 0 to 100.
    pub volume: u32,
}

pub struct Mix {
    new_effects: Receiver<PlayingEffect>,
    effects: Vec<PlayingEffect>,
    music: MusicQueue,
    /// From 0 to 100.
    music_volume: Arc<AtomicU32>,
    limiter_gain: f32,
    block: [Frame; BLOCK_FRAMES],
    /// It counts samples, of which a frame has two.
    next: usize,
}

/// It is false if `frames` ran out.
fn add(block: &mut [Frame], frames: &mut impl Iterator<Item = Frame>, volume: u32) -> bool {
    let gain = volume as f32 / 100.0;
    for sum in block {
        let Some([left, right]) = frames.next() else { return false };
        *sum = [sum[0] + gain * left, sum[1] + gain * right];
    }
    true
}

impl Mix {
    /// Effects are played by sending them.
    pub fn new(music: MusicQueue, music_volume: Arc<AtomicU32>) -> (Sender<PlayingEffect>, Mix) {
        let (sender, new_effects) = mpsc::channel();
        let (effects, block) = (Vec::new(), [[0.0; 2]; BLOCK_FRAMES]);
        (sender, Mix { new_effects, effects, music, music_volume, limiter_gain: 1.0, block, next: 2 * BLOCK_FRAMES })
    }

    fn refill(&mut self) {
        // This runs on the device's own thread, which is where a vanishing device is complained of.
        quieten_sound_library();
        self.block.fill([0.0; 2]);
        self.effects.extend(self.new_effects.try_iter());
        self.effects.retain_mut(|effect| add(&mut self.block, &mut effect.frames, effect.volume));
        add(&mut self.block, &mut self.music, self.music_volume.load(Ordering::Relaxed));
        // Overlapping effects would clip.
        let samples = self.block.as_flattened_mut();
        let peak =
            samples.iter().filter(|sample| sample.is_finite()).fold(CEILING, |peak, sample| peak.max(sample.abs()));
        self.limiter_gain = (self.limiter_gain + RECOVERY_PER_BLOCK).min(CEILING / peak);
        for sample in samples {
            *sample = if sample.is_finite() { *sample * self.limiter_gain } else { 0.0 };
        }
        self.next = 0;
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 2 * BLOCK_FRAMES {
            self.refill();
        }
        self.next += 1;
        Some(self.block.as_flattened()[self.next - 1])
    }
}

/// rodio converts this format to the device's, if they differ.
impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(MIX_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
