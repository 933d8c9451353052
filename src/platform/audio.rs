//! Sound, on a thread of its own so that a slow, absent or vanishing device never holds up the game.

use super::mix::Mix;
use super::system::quieten_sound_library;
use crate::assets::{Effect, Sounds, catch_panic};
use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const REOPEN_AFTER: Duration = Duration::from_secs(3);
/// A healthy stream has a few errors. One whose device has gone has them without end.
const ERRORS_IN_A_ROW: u32 = 20;

/// From 0 to 100.
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub effects: u32,
    pub music: u32,
}

/// A request to play an effect.
struct Cue {
    effect: Effect,
    semitones: u8,
    volume: u32,
}

pub struct Audio {
    cues: mpsc::Sender<Cue>,
    effects_volume: u32,
    music_volume: Arc<AtomicU32>,
}

impl Audio {
    /// Silent until it is given volumes. `load` runs on the sound thread.
    pub fn start(load: impl FnOnce() -> Sounds + Send + 'static) -> Audio {
        let (cues, inbox) = mpsc::channel();
        let music_volume = Arc::new(AtomicU32::new(0));
        let shared_volume = music_volume.clone();
        thread::spawn(move || serve(&load(), &inbox, &shared_volume));
        Audio { cues, effects_volume: 0, music_volume }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects_volume = volumes.effects;
        self.music_volume.store(volumes.music, Ordering::Relaxed);
    }

    pub fn play(&self, effect: Effect, semitones: u8) {
        if self.effects_volume > 0 {
            let _ = self.cues.send(Cue { effect, semitones, volume: self.effects_volume });
        }
    }
}

struct Device {
    _sink: MixerDeviceSink,
    effects: Mixer,
    broken: Arc<AtomicBool>,
}

impl Device {
    fn open(sounds: &Sounds, music_volume: &Arc<AtomicU32>) -> Option<Device> {
        let broken = Arc::new(AtomicBool::new(false));
        let (flag, mut errors, mut last_error) = (broken.clone(), 0, Instant::now());
        let on_error = move |error: rodio::cpal::Error| {
            errors = if last_error.elapsed() < Duration::from_millis(30) { errors + 1 } else { 0 };
            if errors >= ERRORS_IN_A_ROW
                || matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable)
            {
                flag.store(true, Ordering::Relaxed);
            }
            // The library calls again at once, and would take a whole core.
            thread::sleep(Duration::from_millis(if flag.load(Ordering::Relaxed) { 200 } else { 1 }));
            last_error = Instant::now();
        };
        let mut sink = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        let (effects, mix) = Mix::new(
            sink.config().channel_count(),
            sink.config().sample_rate(),
            sounds.music.clone(),
            music_volume.clone(),
        );
        sink.mixer().add(mix);
        Some(Device { _sink: sink, effects, broken })
    }
}

fn serve(sounds: &Sounds, cues: &mpsc::Receiver<Cue>, music_volume: &Arc<AtomicU32>) {
    quieten_sound_library();
    let open = || catch_panic(|| Device::open(sounds, music_volume)).flatten();
    let (mut device, mut last_try) = (open(), Instant::now());
    for Cue { effect, semitones, volume } in cues {
        device.take_if(|device| device.broken.load(Ordering::Relaxed));
        if device.is_none() && last_try.elapsed() >= REOPEN_AFTER {
            (device, last_try) = (open(), Instant::now());
        }
        if let (Some(device), Some(samples)) = (&device, sounds.effect(effect)) {
            device
                .effects
                .add(samples.clone().speed((f32::from(semitones) / 12.0).exp2()).amplify(volume as f32 / 100.0));
        }
    }
}
