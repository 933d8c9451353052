//! Watching a recording: its commands go to a fresh round, each at its own tick.

use super::{Context, Table};
use crate::game::{Command, Recording, Round, Save};

/// In halves, so that 1 is half speed.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
/// The clock rests while the computer demonstrates, so many commands can share a tick. They are shown this far apart.
const SAME_TICK_PAUSE: u32 = 20;
/// The first tile of a match lights up this long before it.
const ANTICIPATION: u32 = 18;
const PAUSE_BETWEEN_STAGES: u32 = 120;

pub struct Replay {
    recording: Recording,
    pub table: Table,
    pub paused: bool,
    speed: usize,
    half_ticks: u32,
    /// Ticks to wait with the round's clock stopped.
    resting: u32,
}

/// The start of one stage of `recording`.
fn stage(recording: &Recording, number: usize, context: &mut Context) -> Table {
    let recorded = recording.rounds().nth(number).unwrap_or(&recording.round);
    let (earlier, round) =
        (recording.earlier[..number].to_vec(), Round::new(recorded.dealt().clone(), recorded.limits()));
    Table::for_watching(
        Save { recording: Recording { setup: recording.setup.clone(), earlier, round }, solution: None },
        context,
    )
}

impl Replay {
    pub fn new(recording: Recording, context: &mut Context) -> Replay {
        Replay { table: stage(&recording, 0, context), recording, paused: false, speed: 1, half_ticks: 0, resting: 0 }
    }

    pub fn rewind(&mut self, context: &mut Context) {
        (self.table, self.paused, self.resting) = (stage(&self.recording, 0, context), false, 0);
    }

    pub fn change_speed(&mut self, step: i32) {
        self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32 / 2.0
    }

    fn stage_number(&self) -> usize {
        self.table.recording().earlier.len()
    }

    /// The stage on show, as it was played.
    pub fn recorded(&self) -> &Round {
        self.recording.earlier.get(self.stage_number()).unwrap_or(&self.recording.round)
    }

    fn is_at_end_of_stage(&self) -> bool {
        let (shown, recorded) = (self.table.round(), self.recorded());
        shown.log().len() == recorded.log().len() && shown.ticks() >= recorded.ticks()
    }

    pub fn is_finished(&self) -> bool {
        self.is_at_end_of_stage() && self.stage_number() == self.recording.earlier.len()
    }

    /// Commands shown, and commands in all.
    pub fn progress(&self) -> (u32, u32) {
        let commands = |recording: &Recording| recording.rounds().map(|round| round.log().len() as u32).sum();
        (commands(self.table.recording()), commands(&self.recording))
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.half_ticks += if self.paused { 0 } else { SPEEDS[self.speed] };
        while self.half_ticks >= 2 {
            self.half_ticks -= 2;
            self.step(context);
        }
    }

    fn step(&mut self, context: &mut Context) {
        let (now, log) = (self.table.round().ticks(), self.recorded().log());
        let shown = self.table.round().log().len();
        let (next, is_crowded) = (log.get(shown).cloned(), log.get(shown + 1).is_some_and(|(tick, _)| *tick == now));
        if let Some((tick, Command::Match(pair))) = next
            && tick.saturating_sub(now) + self.resting <= ANTICIPATION
        {
            self.table.show_selection(pair.0);
        }
        match next {
            _ if self.resting > 0 => self.resting -= 1,
            Some((tick, command)) if tick <= now => {
                // It was accepted when the recording was read, on this same position.
                let _ = self.table.command(command, context);
                self.resting =
                    if self.table.is_over() { PAUSE_BETWEEN_STAGES } else { SAME_TICK_PAUSE * u32::from(is_crowded) };
            }
            _ if self.is_finished() => {}
            _ if self.is_at_end_of_stage() => self.table = stage(&self.recording, self.stage_number() + 1, context),
            _ => self.table.tick(context),
        }
    }
}
