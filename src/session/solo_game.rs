//! One player's game, which saves itself as it goes and is recorded when it ends.

use super::{LiveRound, SessionRequest, ShuffleSeeds};
use crate::game::{FinishedGame, Goal, Note, Prize, Recording, Round, Save, Setup, TICKS_PER_SECOND};
use crate::solve::Random;
use crate::store::{Slot, replay_name};
use chrono::NaiveDateTime;
use std::sync::Arc;

/// This is the most play that a crash can lose.
const SAVE_INTERVAL: u32 = 2 * TICKS_PER_SECOND;

/// A game outside a race: what it was started from, its cleared stages, and the round being played.
pub struct SoloGame {
    id: u32,
    setup: Setup,
    earlier: Vec<Round>,
    pub live: LiveRound,
    slot: Slot,
    /// The round's clock and the length of its log at the last save.
    saved_state: Option<(u32, usize)>,
    ticks_since_save: u32,
    is_recorded: bool,
    requests: Vec<SessionRequest>,
}

impl SoloGame {
    pub fn new(Save { recording, solution }: Save, slot: Slot, random: &mut Random) -> SoloGame {
        let Recording { id, setup, earlier, round, .. } = recording;
        let mut live = LiveRound::new(round, solution, ShuffleSeeds::Random(Random::new(random.bits())));
        live.records_misses = matches!(setup.prize, Prize::Stars { goal: Goal::NoMiss, .. });
        if !setup.mode.shuffles_when_stuck {
            live.never_shuffle();
        }
        SoloGame {
            id,
            setup,
            earlier,
            live,
            slot,
            saved_state: None,
            ticks_since_save: SAVE_INTERVAL,
            is_recorded: false,
            requests: Vec::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn earlier_stages(&self) -> &[Round] {
        &self.earlier
    }

    /// A copy of the game so far.
    pub fn recording(&self) -> Recording {
        Recording::new(self.id, self.setup.clone(), self.earlier.clone(), self.live.round().clone())
    }

    pub fn take_requests(&mut self) -> Vec<SessionRequest> {
        self.requests.append(&mut self.live.take_requests());
        std::mem::take(&mut self.requests)
    }

    pub fn tick(&mut self) {
        self.ticks_since_save = self.ticks_since_save.saturating_add(1);
        self.live.tick();
    }

    /// Saves the game if a save is due. If the game has ended, it is recorded under `player` and `time` at once.
    pub fn autosave(&mut self, player: &str, time: NaiveDateTime) {
        if self.is_recorded {
            return;
        }
        let is_last_round = self.earlier.len() + 1 >= self.setup.mode.stages() || !self.live.board().is_cleared();
        if self.live.is_over() && is_last_round {
            self.is_recorded = true;
            let replay = replay_name(time, self.id);
            let finished = FinishedGame { recording: self.recording(), name: player.into(), date: time.date(), replay };
            self.requests.push(SessionRequest::Finish(self.slot, Box::new(finished)));
        } else if self.ticks_since_save >= SAVE_INTERVAL {
            self.save_changes();
        }
    }

    /// Starts Show me. That is noted at once, so that not even a restart lets this deal earn a record.
    pub fn start_demonstration(&mut self) {
        self.requests.push(SessionRequest::Note(Note::Shown(self.live.round().dealt().digest())));
        self.live.start_demonstration();
    }

    /// Takes the slot from `old`. In a mode that ranks losses, a game that is given up is recorded as it stands.
    pub fn replace(&mut self, old: &Recording, player: &str, time: NaiveDateTime) {
        if old.id == self.id || !old.is_in_progress() {
            return;
        }
        match &old.setup.prize {
            Prize::Stars { level, .. } => self.requests.push(SessionRequest::Note(Note::Tried(level.clone()))),
            Prize::Puzzle(grade) => self.requests.push(SessionRequest::Note(Note::GaveUp(*grade))),
            _ => {}
        }
        if old.setup.mode.ranks_losses {
            let (recording, replay) = (Recording { is_abandoned: true, ..old.clone() }, replay_name(time, old.id));
            let finished = FinishedGame { recording, name: player.into(), date: time.date(), replay };
            self.requests.push(SessionRequest::Finish(self.slot, Box::new(finished)));
        }
    }

    /// Takes back the bomb that lost the game. The loss has been recorded, so what follows is a game with another id.
    pub fn rewind_bomb(&mut self, random: &mut Random) {
        self.live.rewind();
        if !self.live.is_over() {
            (self.id, self.is_recorded) = (random.bits() as u32, false);
            self.save_changes();
        }
    }

    /// Saves the game now, if it has changed.
    pub fn save_changes(&mut self) {
        let round = self.live.round();
        let state = Some((round.ticks(), round.log().len()));
        if self.is_recorded || state == self.saved_state {
            return;
        }
        (self.saved_state, self.ticks_since_save) = (state, 0);
        let save = Save { recording: self.recording(), solution: self.live.solutions().solution_at(round.depth()) };
        self.requests.push(SessionRequest::Save(self.slot, Arc::new(save)));
    }

    /// Saves the game even if it has not changed, because another copy of the program may have saved over it.
    pub fn put_away(&mut self) {
        self.saved_state = None;
        self.save_changes();
    }
}
