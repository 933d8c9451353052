//! The system's default sound device.

use super::mix::Mix;
use crate::assets::catch_panic;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// A healthy stream has a few errors. One whose device has gone has them without end.
const ERRORS_IN_A_ROW: u32 = 20;

/// Where sound goes. Tests put a pretend one in the system's place.
pub trait Devices {
    /// An open stream, which closes when it is dropped.
    type Stream;

    /// Differs after the player has chosen another default device.
    fn default_id(&self) -> Option<String>;

    /// Opens the default device, and plays `mix` on it. It sets `is_broken` if it stops working.
    fn open(&self, is_broken: Arc<AtomicBool>, mix: Mix) -> Option<Self::Stream>;
}

pub struct SystemDevices;

impl Devices for SystemDevices {
    type Stream = MixerDeviceSink;

    fn default_id(&self) -> Option<String> {
        catch_panic(|| Some(cpal::default_host().default_output_device()?.id().ok()?.to_string()))?
    }

    fn open(&self, is_broken: Arc<AtomicBool>, mix: Mix) -> Option<MixerDeviceSink> {
        let (mut errors, mut last_error) = (0, Instant::now());
        let on_error = move |error: cpal::Error| {
            errors = if last_error.elapsed() < Duration::from_millis(30) { errors + 1 } else { 0 };
            if errors >= ERRORS_IN_A_ROW
                || matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable)
            {
                is_broken.store(true, Ordering::Relaxed);
            }
            // The library calls again at once, and would take a whole core.
            thread::sleep(Duration::from_millis(if is_broken.load(Ordering::Relaxed) { 200 } else { 1 }));
            last_error = Instant::now();
        };
        let open = || {
            DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()
        };
        let mut sink = catch_panic(open)??;
        sink.log_on_drop(false);
        sink.mixer().add(mix);
        Some(sink)
    }
}
