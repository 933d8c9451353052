//! Makes the music a little ahead of time, so that the device's callback never decodes or synthesises any.

use crate::assets::{Frame, MIX_RATE, Music, Playback};
use std::sync::mpsc::{self, Receiver, SyncSender};

/// A piece lasts for 50 ms.
const PIECE_FRAMES: usize = MIX_RATE as usize / 20;
/// This many pieces go round between the two threads, so a new cue is heard within 0.3 s.
const PIECES: usize = 6;
/// The old tune fades out over this many pieces before a new one starts.
const FADE_PIECES: u8 = 5;

/// One thread's ends of the two channels. Full pieces go one way, and spent ones come back to be filled again.
struct Exchange {
    incoming: Receiver<Vec<Frame>>,
    outgoing: SyncSender<Vec<Frame>>,
}

/// The sound thread's end of the queue. It keeps its place when the device changes.
#[derive(Default)]
pub struct MusicFeeder {
    music: Option<Music>,
    playback: Option<Playback>,
    /// From 0 to `FADE_PIECES`.
    level: u8,
    queue: Option<Exchange>,
}

/// The callback's end of the queue. It gives nothing whenever the feeder is behind.
pub struct MusicQueue {
    feeder: Exchange,
    piece: Vec<Frame>,
    next: usize,
}

impl MusicFeeder {
    /// Starts a new queue, in place of any other.
    pub fn connect(&mut self) -> MusicQueue {
        let ((send_full, full), (send_spent, spent)) = (mpsc::sync_channel(PIECES), mpsc::sync_channel(PIECES));
        // They take no memory until there is music to put in them.
        for _ in 0..PIECES {
            let _ = send_spent.try_send(Vec::new());
        }
        self.queue = Some(Exchange { incoming: spent, outgoing: send_full });
        // Nothing is sounding, so there is nothing to fade out. A file that failed gets another try.
        self.level = 0;
        if self.playback.is_none() {
            self.music = None;
        }
        MusicQueue { feeder: Exchange { incoming: full, outgoing: send_spent }, piece: Vec::new(), next: 0 }
    }

    /// Fills the queue, and moves on to `wanted` if other music is playing.
    pub fn top_up(&mut self, wanted: &Music, is_hurried: bool) {
        let Some(queue) = self.queue.take() else { return };
        for mut piece in queue.incoming.try_iter().take(PIECES) {
            piece.resize(PIECE_FRAMES, [0.0; 2]);
            self.fill(&mut piece, wanted, is_hurried);
            let _ = queue.outgoing.try_send(piece);
        }
        self.queue = Some(queue);
    }

    fn fill(&mut self, piece: &mut [Frame], wanted: &Music, is_hurried: bool) {
        if self.music.as_ref() != Some(wanted) && self.level == 0 {
            (self.music, self.playback, self.level) = (Some(wanted.clone()), wanted.start(), FADE_PIECES);
        }
        if !self.playback.as_mut().is_some_and(|playback| playback.fill(piece, is_hurried)) {
            self.playback = None;
            piece.fill([0.0; 2]);
        }
        let from = self.level;
        self.level = if self.music.as_ref() == Some(wanted) { FADE_PIECES.min(from + 1) } else { from - 1 };
        if from.min(self.level) < FADE_PIECES {
            fade(piece, f32::from(from) / f32::from(FADE_PIECES), f32::from(self.level) / f32::from(FADE_PIECES));
        }
    }
}

fn fade(piece: &mut [Frame], from: f32, to: f32) {
    for (index, frame) in piece.iter_mut().enumerate() {
        let gain = from + (to - from) * index as f32 / PIECE_FRAMES as f32;
        *frame = [gain * frame[0], gain * frame[1]];
    }
}

impl Iterator for MusicQueue {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.next == self.piece.len() {
            let spent = std::mem::replace(&mut self.piece, self.feeder.incoming.try_recv().ok()?);
            // At first it holds no piece, and so has none to give back.
            if !spent.is_empty() {
                let _ = self.feeder.outgoing.try_send(spent);
            }
            self.next = 0;
        }
        self.next += 1;
        self.piece.get(self.next - 1).copied()
    }
}
