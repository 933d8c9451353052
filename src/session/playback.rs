//! Playing a recording back: its commands go to a fresh round, each at its own tick.

use crate::game::{Command, Event, Recording, Round};
use crate::rules::Cell;

/// The speeds on offer, in half ticks a tick, so that 1 is half speed.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
/// The clock rests while the computer demonstrates, so many commands can share a tick. They are shown this far apart.
const SAME_TICK_PAUSE: u32 = 20;
/// The first tile of a match is known this long before the match.
const ANTICIPATION: u32 = 18;
const PAUSE_BETWEEN_STAGES: u32 = 120;

/// A recording, and how far it has been shown.
pub struct Playback {
    recording: Recording,
    stage: usize,
    /// The present stage, as far as it has been shown.
    shown: Round,
    pub is_paused: bool,
    speed: usize,
    half_ticks: u32,
    /// Ticks to wait with the round's clock stopped.
    resting: u32,
}

fn beginning_of(recorded: &Round) -> Round {
    Round::new(recorded.dealt().clone(), recorded.limits())
}

impl Playback {
    pub fn new(recording: Recording) -> Playback {
        let shown = beginning_of(recording.first_round());
        Playback { recording, stage: 0, shown, is_paused: false, speed: 1, half_ticks: 0, resting: 0 }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn round(&self) -> &Round {
        &self.shown
    }

    /// The stages that have been shown in full.
    pub fn earlier_stages(&self) -> &[Round] {
        &self.recording.earlier[..self.stage]
    }

    /// The present stage, as it was played to its end.
    pub fn recorded_stage(&self) -> &Round {
        self.recording.earlier.get(self.stage).unwrap_or(&self.recording.round)
    }

    pub fn restart(&mut self) {
        (self.stage, self.is_paused, self.resting) = (0, false, 0);
        self.shown = beginning_of(self.recorded_stage());
    }

    /// Goes to just after so many of the whole game's commands.
    pub fn seek(&mut self, commands: u32) {
        let mut left = commands as usize;
        self.stage = 0;
        while self.stage < self.recording.earlier.len() && left > self.recorded_stage().log().len() {
            left -= self.recorded_stage().log().len();
            self.stage += 1;
        }
        let mut shown = beginning_of(self.recorded_stage());
        for (tick, command) in self.recorded_stage().log().iter().take(left) {
            shown.run_clock_to(*tick);
            // The command was accepted on this same position when the recording was read.
            let _ = shown.apply(command.clone());
        }
        (self.shown, self.resting) = (shown, 0);
    }

    pub fn change_speed(&mut self, step: i32) {
        self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32 / 2.0
    }

    fn is_at_end_of_stage(&self) -> bool {
        self.next_command().is_none() && self.shown.ticks() >= self.recorded_stage().ticks()
    }

    pub fn is_finished(&self) -> bool {
        self.is_at_end_of_stage() && self.stage == self.recording.earlier.len()
    }

    /// How many commands have been shown, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        let commands = |round: &Round| round.log().len() as u32;
        let earlier: u32 = self.earlier_stages().iter().map(commands).sum();
        (earlier + commands(&self.shown), self.recording.rounds().map(commands).sum())
    }

    fn next_command(&self) -> Option<&(u32, Command)> {
        self.recorded_stage().log().get(self.shown.log().len())
    }

    /// The first tile of a match that is about to be played.
    pub fn upcoming_tile(&self) -> Option<Cell> {
        let (tick, Command::Match(pair) | Command::Blast(pair)) = self.next_command()? else { return None };
        (tick.saturating_sub(self.shown.ticks()) + self.resting <= ANTICIPATION).then_some(pair.0)
    }

    /// One tick of real time, and what happened in it.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.half_ticks += if self.is_paused { 0 } else { SPEEDS[self.speed] };
        while self.half_ticks >= 2 {
            self.half_ticks -= 2;
            events.extend(self.step());
        }
        events
    }

    fn step(&mut self) -> Vec<Event> {
        let now = self.shown.ticks();
        match self.next_command().cloned() {
            _ if self.resting > 0 => self.resting -= 1,
            Some((tick, command)) if tick <= now => {
                // The command was accepted on this same position when the recording was read.
                let events = self.shown.apply(command).unwrap_or_default();
                let shares_its_tick = self.next_command().is_some_and(|(tick, _)| *tick == now);
                let pause = if shares_its_tick { SAME_TICK_PAUSE } else { 0 };
                self.resting = if self.shown.ending().is_some() { PAUSE_BETWEEN_STAGES } else { pause };
                return events;
            }
            _ if self.is_finished() => {}
            _ if self.is_at_end_of_stage() => {
                self.stage += 1;
                self.shown = beginning_of(self.recorded_stage());
            }
            _ => return Vec::from_iter(self.shown.tick()),
        }
        Vec::new()
    }
}
