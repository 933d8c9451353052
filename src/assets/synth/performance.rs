//! Plays a score round and round, starting each note when its time comes.

use super::echo::Echo;
use super::score::Score;
use super::tone::Tone;
use super::{BLOCK, BLOCK_SECONDS, Frame, RATE};

const HURRIED_SPEED: f32 = 1.3;
/// A whole tone keeps the tune on good terms with the effects, which stay in their key. A semitone would clash.
const HURRIED_SEMITONES: f32 = 2.0;
/// An effect fades out over this last part of its length.
const EFFECT_FADE: f32 = 0.15;

pub struct Performance {
    /// It may change at any moment, and the tune goes on from the same place.
    pub is_hurried: bool,
    score: Score,
    /// In eighths. An `f32` would round each small step, and the tempo would drift.
    place: f64,
    next_note: usize,
    tones: Vec<Tone>,
    echo: Echo,
    block: [Frame; BLOCK],
    next_frame: usize,
}

impl Performance {
    pub fn new(score: Score) -> Performance {
        Performance {
            is_hurried: false,
            score,
            place: 0.0,
            next_note: 0,
            tones: Vec::new(),
            echo: Echo::new(),
            block: [[0.0; 2]; BLOCK],
            next_frame: BLOCK,
        }
    }

    /// Plays a score through once, in mono, as an effect.
    pub fn once(score: Score) -> impl Iterator<Item = f32> {
        let length = (score.seconds() * RATE as f32) as usize;
        let mut performance = Performance::new(score);
        (1..=length).map(move |index| {
            let [left, right] = performance.next().unwrap_or_default();
            (left + right) / 2.0 * ((length - index) as f32 / (EFFECT_FADE * length as f32)).min(1.0)
        })
    }

    /// How many eighths into the score it is.
    #[cfg(test)]
    pub fn place(&self) -> f64 {
        self.place
    }

    fn start_notes(&mut self) {
        // Notes ring on over the end, so the loop has no seam.
        if self.place >= self.score.length.into() {
            self.place -= f64::from(self.score.length);
            self.next_note = 0;
        }
        while let Some(&note) = self.score.notes.get(self.next_note).filter(|note| note.start <= self.place as f32) {
            let voice = &self.score.voices[usize::from(note.voice)];
            if voice.plays(self.is_hurried) {
                self.tones.push(Tone::new(note, voice.instrument));
            }
            self.next_note += 1;
        }
    }

    fn play_block(&mut self) {
        self.start_notes();
        let (speed, semitones) = if self.is_hurried { (HURRIED_SPEED, HURRIED_SEMITONES) } else { (1.0, 0.0) };
        let eighths = speed * BLOCK_SECONDS / self.score.eighth_seconds();
        let mut to_echo = [0.0; BLOCK];
        self.block = [[0.0; 2]; BLOCK];
        for tone in &mut self.tones {
            let voice = &self.score.voices[usize::from(tone.note.voice)];
            let gain = self.score.volume * voice.level * tone.note.level;
            let (left, right, echo) = (gain * (1.0 - voice.pan), gain * (1.0 + voice.pan), gain * voice.echo);
            let samples = tone.play(eighths, semitones);
            for index in 0..BLOCK {
                self.block[index][0] += left * samples[index];
                self.block[index][1] += right * samples[index];
                to_echo[index] += echo * samples[index];
            }
        }
        for (frame, sample) in self.block.iter_mut().zip(to_echo) {
            let [left, right] = self.echo.answer(sample);
            *frame = [frame[0] + left, frame[1] + right];
        }
        self.tones.retain(|tone| !tone.is_over());
        self.place += f64::from(eighths);
    }
}

impl Iterator for Performance {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.next_frame == BLOCK {
            self.play_block();
            self.next_frame = 0;
        }
        self.next_frame += 1;
        Some(self.block[self.next_frame - 1])
    }
}
