//! Decides when the sound device is open: only while there is something to hear, and always the default one.

use super::Volumes;
use super::device::Devices;
use super::mix::Mix;
use super::music::MusicDecoder;
use crate::assets::{Effect, Sounds};
use rodio::Source;
use rodio::mixer::Mixer;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

/// How often an open stream is topped up and checked. It must be well inside what the music's queue holds.
const CHECK_INTERVAL: Duration = Duration::from_millis(400);
const RETRY_INTERVAL: Duration = Duration::from_secs(4);
/// An open stream costs processor time and keeps a laptop awake, but opening one delays an effect. So it stays open
/// through an ordinary pause for thought.
const LINGER: Duration = Duration::from_secs(15);

struct Output<S> {
    #[allow(dead_code, reason = "it plays for as long as it is kept")]
    stream: S,
    device: Option<String>,
    effects: Mixer,
    is_broken: Arc<AtomicBool>,
}

pub struct Player<D: Devices> {
    devices: D,
    sounds: Sounds,
    music: Option<MusicDecoder>,
    volumes: Volumes,
    /// The music's volume again, for the device's thread.
    music_volume: Arc<AtomicU32>,
    output: Option<Output<D::Stream>>,
    last_effect: Option<Instant>,
    /// When a device last refused to open, or opened only to break.
    last_failure: Option<Instant>,
    last_check: Option<Instant>,
}

fn is_within(time: Option<Instant>, span: Duration, now: Instant) -> bool {
    time.is_some_and(|time| now < time + span)
}

impl<D: Devices> Player<D> {
    pub fn new(devices: D, sounds: Sounds) -> Player<D> {
        let (music, volumes, music_volume, output, last_effect, last_failure, last_check) = Default::default();
        Player { devices, sounds, music, volumes, music_volume, output, last_effect, last_failure, last_check }
    }

    pub fn set_volumes(&mut self, volumes: Volumes, now: Instant) {
        self.volumes = volumes;
        self.music_volume.store(volumes.music, Ordering::Relaxed);
        self.update(now);
    }

    pub fn play(&mut self, effect: Effect, semitones: u8, now: Instant) {
        if self.volumes.effects == 0 {
            return;
        }
        self.last_effect = Some(now);
        if self.output.is_none() {
            self.update(now);
        }
        if let (Some(output), Some(samples)) = (&self.output, self.sounds.effect(effect)) {
            let speed = (f32::from(semitones) / 12.0).exp2();
            output.effects.add(samples.clone().speed(speed).amplify(self.volumes.effects as f32 / 100.0));
        }
    }

    /// Opens, moves or closes the stream as needed. Returns how soon to call again, unless only a command can matter.
    pub fn update(&mut self, now: Instant) -> Option<Duration> {
        let has_music = self.volumes.music > 0 && self.sounds.music.is_some();
        let has_effects = self.volumes.effects > 0 && is_within(self.last_effect, LINGER, now);
        if !has_music && !has_effects {
            self.output = None;
            return None;
        }
        self.close_if_stale(now);
        if self.output.is_none() && !is_within(self.last_failure, RETRY_INTERVAL, now) {
            self.output = self.open();
            self.last_failure = self.output.is_none().then_some(now);
        }
        if self.output.is_none() {
            return Some(RETRY_INTERVAL);
        }
        if let Some(music) = self.music.as_mut().filter(|_| has_music) {
            music.top_up();
        }
        Some(CHECK_INTERVAL)
    }

    fn close_if_stale(&mut self, now: Instant) {
        let Some(output) = self.output.as_ref().filter(|_| !is_within(self.last_check, CHECK_INTERVAL, now)) else {
            return;
        };
        self.last_check = Some(now);
        if output.device != self.devices.default_id() {
            self.output = None;
        } else if output.is_broken.load(Ordering::Relaxed) {
            (self.output, self.last_failure) = (None, Some(now));
        }
    }

    fn open(&mut self) -> Option<Output<D::Stream>> {
        let (device, is_broken, mut effects) = (self.devices.default_id(), Arc::<AtomicBool>::default(), None);
        let stream = self.devices.open(is_broken.clone(), |channels, rate| {
            // The music is opened only once there is a device to play it on.
            self.music = self.music.take().or_else(|| MusicDecoder::open(self.sounds.music.as_ref()?));
            let (input, mix) =
                Mix::new(channels, rate, self.music.as_mut().map(MusicDecoder::connect), self.music_volume.clone());
            effects = Some(input);
            mix
        })?;
        Some(Output { stream, device, effects: effects?, is_broken })
    }
}

#[cfg(test)]
mod tests {
    use super::super::mix::CEILING;
    use super::*;
    use crate::store::Home;
    use rodio::{ChannelCount, SampleRate};
    use std::cell::Cell;

    const RATE: usize = 22_050;

    /// The name of the default device, if there is one.
    struct Pretend(Cell<Option<&'static str>>);

    impl Devices for Pretend {
        type Stream = Mix;

        fn default_id(&self) -> Option<String> {
            self.0.get().map(String::from)
        }

        fn open(&self, _: Arc<AtomicBool>, mix: impl FnOnce(ChannelCount, SampleRate) -> Mix) -> Option<Mix> {
            self.0.get().map(|_| mix(1.try_into().unwrap(), (RATE as u32).try_into().unwrap()))
        }
    }

    fn player(effects: u32, music: u32) -> (Player<Pretend>, Instant) {
        let sounds = Sounds::load(&Home::at(tempfile::tempdir().unwrap().path()), &mut Vec::new());
        let (mut player, now) = (Player::new(Pretend(Some("speakers").into()), sounds), Instant::now());
        player.set_volumes(Volumes { effects, music }, now);
        (player, now)
    }

    fn listen(player: &mut Player<Pretend>, samples: usize) -> Vec<f32> {
        player.output.as_mut().unwrap().stream.by_ref().take(samples).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn many_effects_at_once_start_at_once_and_do_not_clip() {
        let (mut player, now) = player(100, 0);
        (0..20).for_each(|_| player.play(Effect::Match, 0, now));
        assert!(peak(&listen(&mut player, 220)) > 0.5, "nothing in the first 10 ms");
        assert!(peak(&listen(&mut player, RATE)) <= CEILING + 1e-6);
    }

    #[test]
    fn the_music_loops_with_no_click_and_the_callback_decodes_none_of_it() {
        let (mut player, now) = player(0, 100);
        let length = player.sounds.music.as_ref().unwrap().open().unwrap().count();
        let mut samples = Vec::new();
        while samples.len() < length + 2 * RATE {
            samples.extend(listen(&mut player, RATE / 2));
            player.update(now);
        }
        assert!(peak(&samples[length - 50..length + 50]) < 0.002 && peak(&samples[length..]) > 0.02);
        assert_eq!(samples[length..][..2 * RATE], samples[..2 * RATE]);
        assert_eq!(peak(&listen(&mut player, 3 * RATE)[2 * RATE..]), 0.0, "with no top-up the queue runs dry");
    }

    #[test]
    fn the_stream_is_open_only_while_there_is_something_to_hear() {
        let (mut player, now) = player(80, 0);
        assert!(player.output.is_none());
        player.play(Effect::Select, 0, now);
        assert!(player.update(now + LINGER / 2).is_some() && player.output.is_some());
        assert!(player.update(now + LINGER).is_none() && player.output.is_none());
        player.set_volumes(Volumes { effects: 80, music: 40 }, now + LINGER);
        assert!(player.output.is_some());
        player.set_volumes(Volumes::default(), now + LINGER);
        assert!(player.output.is_none());
    }

    #[test]
    fn music_follows_the_default_device_with_no_effect_to_prompt_it() {
        let (mut player, mut now) = player(80, 40);
        for device in [Some("headphones"), None, Some("speakers")] {
            player.devices.0.set(device);
            now += player.update(now).unwrap();
            player.update(now);
            assert_eq!(player.output.as_ref().and_then(|output| output.device.as_deref()), device);
        }
        assert!(peak(&listen(&mut player, RATE / 2)) > 0.01);
    }
}
