//! The one stream that goes to the sound device: effects and looping music, through a limiter.

use super::music::MusicQueue;
use crate::platform::system::quieten_sound_library;
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

pub const CEILING: f32 = 0.95;
/// Samples made at a time: about 3 ms, so the lookahead delays nothing that can be heard.
const BLOCK_FRAMES: usize = 128;
const RECOVERY_PER_BLOCK: f32 = 0.01;

pub struct Mix {
    effects: MixerSource,
    music: Option<UniformSourceIterator<MusicQueue>>,
    /// From 0 to 100.
    music_volume: Arc<AtomicU32>,
    limiter_gain: f32,
    block: Vec<f32>,
    next: usize,
}

impl Mix {
    /// Effects are played by adding them to the returned mixer.
    pub fn new(
        channels: ChannelCount,
        rate: SampleRate,
        music: Option<MusicQueue>,
        music_volume: Arc<AtomicU32>,
    ) -> (Mixer, Mix) {
        let (input, effects) = mixer(channels, rate);
        let music = music.map(|queue| UniformSourceIterator::new(queue, channels, rate));
        let block = vec![0.0; BLOCK_FRAMES * usize::from(channels.get())];
        (input, Mix { effects, music, music_volume, limiter_gain: 1.0, next: block.len(), block })
    }

    fn refill(&mut self) {
        // This runs on the device's own thread, which is where a vanishing device is complained of.
        quieten_sound_library();
        self.block.iter_mut().for_each(|sample| *sample = self.effects.next().unwrap_or(0.0));
        let volume = self.music_volume.load(Ordering::Relaxed) as f32 / 100.0;
        if let Some(music) = self.music.as_mut().filter(|_| volume > 0.0) {
            self.block.iter_mut().zip(music).for_each(|(sample, music)| *sample += volume * music);
        }
        // rodio's mixer has no limiter, and overlapping effects would clip.
        let peak =
            self.block.iter().filter(|sample| sample.is_finite()).fold(CEILING, |peak, sample| peak.max(sample.abs()));
        self.limiter_gain = (self.limiter_gain + RECOVERY_PER_BLOCK).min(CEILING / peak);
        self.block
            .iter_mut()
            .for_each(|sample| *sample = if sample.is_finite() { *sample * self.limiter_gain } else { 0.0 });
        self.next = 0;
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == self.block.len() {
            self.refill();
        }
        self.next += 1;
        Some(self.block[self.next - 1])
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.effects.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.effects.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
