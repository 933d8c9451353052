//! The one stream that goes to the sound device: effects and looping music, through a limiter.

use super::system::quieten_sound_library;
use crate::assets::{Music, Samples, catch_panic};
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

const CEILING: f32 = 0.95;
/// Samples made at a time: about 3 ms, so the lookahead delays nothing that can be heard.
const BLOCK_FRAMES: usize = 128;
const RECOVERY_PER_BLOCK: f32 = 0.01;

pub struct Mix {
    effects: MixerSource,
    music: Option<Music>,
    stream: Option<UniformSourceIterator<Samples>>,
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
        music: Option<Music>,
        music_volume: Arc<AtomicU32>,
    ) -> (Mixer, Mix) {
        let (input, effects) = mixer(channels, rate);
        let block = vec![0.0; BLOCK_FRAMES * usize::from(channels.get())];
        (input, Mix { effects, music, stream: None, music_volume, limiter_gain: 1.0, next: block.len(), block })
    }

    fn music_sample(&mut self) -> f32 {
        if let Some(sample) = self.stream.as_mut().and_then(Iterator::next) {
            return sample;
        }
        let reopened = self.music.as_ref().and_then(Music::open);
        self.stream = reopened.map(|source| UniformSourceIterator::new(source, self.channels(), self.sample_rate()));
        self.stream.as_mut().and_then(Iterator::next).unwrap_or_else(|| {
            self.music = None;
            0.0
        })
    }

    fn refill(&mut self) {
        // This runs on the device's own thread, which is where a vanishing device is complained of.
        quieten_sound_library();
        self.block.iter_mut().for_each(|sample| *sample = self.effects.next().unwrap_or(0.0));
        let volume = self.music_volume.load(Ordering::Relaxed) as f32 / 100.0;
        let add_music = || (0..self.block.len()).for_each(|index| self.block[index] += volume * self.music_sample());
        if volume > 0.0 && catch_panic(add_music).is_none() {
            (self.music, self.stream) = (None, None);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{Effect, Sounds};
    use crate::store::Home;

    fn mix(music_volume: u32) -> (Sounds, Mixer, Mix) {
        let folder = tempfile::tempdir().unwrap();
        let sounds = Sounds::load(&Home::at(folder.path()), &mut Vec::new());
        let (channels, rate) = (1.try_into().unwrap(), 22050.try_into().unwrap());
        let (input, mix) = Mix::new(channels, rate, sounds.music.clone(), Arc::new(music_volume.into()));
        (sounds, input, mix)
    }

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn many_effects_at_once_start_at_once_and_do_not_clip() {
        let (sounds, input, mut mix) = mix(0);
        assert_eq!(peak(mix.by_ref().take(1024)), 0.0);
        (0..20).for_each(|_| input.add(sounds.effect(Effect::Match).unwrap().clone()));
        assert!(peak(mix.by_ref().take(220)) > 0.5, "nothing in the first 10 ms");
        assert!(peak(mix.take(22050)) <= CEILING + 1e-6);
    }

    #[test]
    fn the_music_loops_with_no_click() {
        let (sounds, _, mix) = mix(100);
        let length = sounds.music.unwrap().open().unwrap().count();
        let samples: Vec<f32> = mix.take(length + 44100).collect();
        assert!(peak(samples[length - 50..length + 50].iter().copied()) < 0.002);
        assert_eq!(samples[length..], samples[..44100]);
        assert!(peak(samples[length..].iter().copied()) > 0.02);
    }
}
