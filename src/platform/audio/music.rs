//! Decodes the music ahead of time, so that the device's callback never opens or decodes a file.

use crate::assets::{Music, Samples, catch_panic};
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::Duration;

/// The queue holds one second of music, in pieces of a tenth.
const PIECES_A_SECOND: usize = 10;

/// Reads the piece round and round. It keeps its place when the device changes.
pub struct MusicDecoder {
    music: Music,
    samples: Samples,
    /// A piece that the queue had no room for.
    ready: Option<Vec<f32>>,
    queue: Option<SyncSender<Vec<f32>>>,
}

/// The callback's end of the queue. It plays silence whenever the decoder is behind.
pub struct MusicQueue {
    pieces: Receiver<Vec<f32>>,
    piece: std::vec::IntoIter<f32>,
    /// The samples left of a silent frame. Silence comes in whole frames, so that left and right never swap.
    silence: u16,
    channels: ChannelCount,
    rate: SampleRate,
}

impl MusicDecoder {
    pub fn open(music: &Music) -> Option<MusicDecoder> {
        Some(MusicDecoder { samples: music.open()?, music: music.clone(), ready: None, queue: None })
    }

    /// Starts a new queue, in place of any other.
    pub fn connect(&mut self) -> MusicQueue {
        let (queue, pieces) = mpsc::sync_channel(PIECES_A_SECOND);
        self.queue = Some(queue);
        let (channels, rate) = (self.samples.channels(), self.samples.sample_rate());
        MusicQueue { pieces, piece: Vec::new().into_iter(), silence: 0, channels, rate }
    }

    /// Fills the queue. If the file can no longer be read, the music stops until the next queue.
    pub fn top_up(&mut self) {
        while let Some(queue) = self.queue.clone() {
            let Some(piece) = self.ready.take().or_else(|| catch_panic(|| self.decode()).flatten()) else {
                return self.queue = None;
            };
            if let Err(TrySendError::Full(piece) | TrySendError::Disconnected(piece)) = queue.try_send(piece) {
                return self.ready = Some(piece);
            }
        }
    }

    fn decode(&mut self) -> Option<Vec<f32>> {
        let format = |samples: &Samples| (samples.channels(), samples.sample_rate());
        let (channels, rate) = format(&self.samples);
        let length = rate.get() as usize / PIECES_A_SECOND * usize::from(channels.get());
        let mut piece: Vec<f32> = self.samples.by_ref().take(length).collect();
        while piece.len() < length {
            piece.truncate(piece.len() - piece.len() % usize::from(channels.get()));
            self.samples = self.music.open().filter(|again| format(again) == (channels, rate))?;
            let before = piece.len();
            piece.extend(self.samples.by_ref().take(length - before));
            if piece.len() < before + usize::from(channels.get()) {
                return None;
            }
        }
        Some(piece)
    }
}

impl Iterator for MusicQueue {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.piece.len() == 0 && self.silence == 0 {
            match self.pieces.try_recv() {
                Ok(piece) => self.piece = piece.into_iter(),
                Err(_) => self.silence = self.channels.get(),
            }
        }
        self.silence = self.silence.saturating_sub(1);
        Some(self.piece.next().unwrap_or(0.0))
    }
}

impl Source for MusicQueue {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
