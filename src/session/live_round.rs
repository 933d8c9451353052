//! A round with the solver at its side: hints, shuffles, the dead-end verdict and Show me. Play goes on while the
//! solver thinks.

use super::SessionRequest;
use crate::game::{Answer, Command, Event, Job, Refusal, Round, SolutionCache, Solvability};
use crate::game::{JobHandle, Task};
use crate::i18n::{Message, text};
use crate::rules::{Board, Cell, Pair};
use crate::solve::{Random, Verdict};
use crate::versus::shuffle_seed;

/// A board with no pair waits this long before it is shuffled, so that the player can read why.
const STUCK_TICKS: u64 = 45;
const DEMONSTRATION_STEP_TICKS: u64 = 20;

/// Where the seeds of shuffles come from.
pub enum ShuffleSeeds {
    Random(Random),
    /// In a race they follow from this salt and the board, so that the host finds the same shuffle.
    Salted(u32),
}

/// What a live round has to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    Round(Event),
    /// The computer has chosen the first tile of its next match.
    Pointed(Cell),
    /// The round went back to a position that can be won.
    Rewound,
    /// The hint just given is legal, but is not known to lead to a win.
    HintMayLose,
    /// Help was asked for and cannot be given, for this reason.
    Refused(Message),
}

/// What a live round is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// No pair is left, and a shuffle is coming.
    Stuck,
    Demonstrating,
    Thinking,
}

/// The computer's turn at the board.
struct Demonstration {
    next_step: u64,
    has_pointed: bool,
}

/// A round being played, and the solver's work for it.
pub struct LiveRound {
    round: Round,
    solutions: SolutionCache,
    seeds: ShuffleSeeds,
    /// Whether each new position goes to the solver. Hints and the dead-end verdict need that; a bot does not.
    pub examines_positions: bool,
    /// Whether a refused pair is a command, because a star depends on it.
    pub records_misses: bool,
    /// Whether a firecracker is kept unless it is proven to leave a winnable board winnable.
    pub refuses_losing_blasts: bool,
    shuffles_when_stuck: bool,
    /// Ticks of unpaused play. Unlike the round's clock, they go on during a demonstration.
    age: u64,
    wants_hint: bool,
    /// The depth of the position that the solver is looking at.
    examining: Option<(usize, JobHandle)>,
    /// A shuffle being searched for, and the age before which it is not played.
    shuffling: Option<(u64, JobHandle)>,
    /// The search for a firecracker's twin.
    blasting: Option<JobHandle>,
    demonstration: Option<Demonstration>,
    /// The board's digest after each command that was applied here.
    digests: Vec<u32>,
    events: Vec<LiveEvent>,
    requests: Vec<SessionRequest>,
}

impl LiveRound {
    /// `solution` is that of the round's present position, if it is known.
    pub fn new(round: Round, solution: Option<Vec<Pair>>, seeds: ShuffleSeeds) -> LiveRound {
        let mut live = LiveRound {
            solutions: SolutionCache::new(&round, solution),
            round,
            seeds,
            examines_positions: true,
            age: 0,
            wants_hint: false,
            examining: None,
            shuffling: None,
            blasting: None,
            records_misses: false,
            refuses_losing_blasts: false,
            shuffles_when_stuck: true,
            demonstration: None,
            digests: Vec::new(),
            events: Vec::new(),
            requests: Vec::new(),
        };
        live.position_changed();
        live
    }

    /// For a mode in which a board with no pair waits for the player to undo.
    pub fn never_shuffle(&mut self) {
        (self.shuffles_when_stuck, self.shuffling) = (false, None);
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn board(&self) -> &Board {
        self.round.board()
    }

    pub fn solutions(&self) -> &SolutionCache {
        &self.solutions
    }

    pub fn is_over(&self) -> bool {
        self.round.ending().is_some()
    }

    /// Whether the solver has proved that the present position cannot be cleared.
    pub fn is_dead_end(&self) -> bool {
        *self.solutions.solvability(&self.round) == Solvability::Lost
    }

    pub fn can_rewind(&self) -> bool {
        self.round.can_undo() && self.solutions.last_winnable(&self.round).is_some()
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    pub fn activity(&self) -> Option<Activity> {
        match self.shuffling {
            Some(_) if self.board().is_stuck() => Some(Activity::Stuck),
            _ if self.is_demonstrating() => Some(Activity::Demonstrating),
            Some(_) => Some(Activity::Thinking),
            None => (self.wants_hint || self.blasting.is_some()).then_some(Activity::Thinking),
        }
    }

    /// The commands applied since the round came here, each with the digest of the board that it left.
    pub fn moves(&self) -> impl Iterator<Item = (&Command, u32)> {
        let ours = &self.round.log()[self.round.log().len() - self.digests.len()..];
        ours.iter().map(|(_, command)| command).zip(self.digests.iter().copied())
    }

    pub fn take_events(&mut self) -> Vec<LiveEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn take_requests(&mut self) -> Vec<SessionRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Every change to the round passes through here.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let events = self.round.apply(command)?;
        self.digests.push(self.board().digest());
        for event in events {
            self.on_event(event);
        }
        Ok(())
    }

    /// One tick of unpaused play. The clock rests while the computer plays, so that it can take its time.
    pub fn tick(&mut self) {
        self.age += 1;
        if !self.is_demonstrating()
            && let Some(event) = self.round.tick()
        {
            self.on_event(event);
        }
    }

    pub fn ask_for_hint(&mut self) {
        if self.round.hints_left() == Some(0) {
            self.events.push(LiveEvent::Refused(text!("no-hints-left")));
        } else {
            self.wants_hint = !self.is_over();
        }
    }

    pub fn ask_for_shuffle(&mut self) {
        match &mut self.shuffling {
            // Whoever asks has seen that the board is stuck, and need not wait to read it.
            Some((due, _)) => *due = self.age,
            None if self.round.shuffles_left() == Some(0) => {
                self.events.push(LiveEvent::Refused(text!("no-shuffles-left")))
            }
            None if self.round.ending().is_some() => {}
            None => self.start_shuffle(0),
        }
    }

    pub fn ask_for_blast(&mut self, cell: Cell) {
        if self.round.firecrackers_left() > 0 && !self.is_over() {
            self.blasting = Some(self.spawn_job(Job::Blast(self.board().clone(), cell)));
        }
    }

    /// Undoes back to the last position that is known to be winnable.
    pub fn rewind(&mut self) {
        // The solver stops when a bomb goes off, so what it has not looked at by then is passed over.
        let after_a_bomb = || self.solutions.last_known_win(&self.round).or(self.round.depth().checked_sub(1));
        let depth = if self.is_over() { after_a_bomb() } else { self.solutions.last_winnable(&self.round) };
        let Some(depth) = depth else { return };
        while self.round.depth() > depth {
            if self.apply(Command::Undo).is_err() {
                return;
            }
        }
        self.events.push(LiveEvent::Rewound);
    }

    pub fn start_demonstration(&mut self) {
        if self.apply(Command::Demonstrate).is_ok() {
            self.demonstration = Some(Demonstration { next_step: self.age, has_pointed: false });
        }
    }

    pub fn stop_demonstration(&mut self) {
        self.demonstration = None;
    }

    /// Acts on the solver's answers so far. It must not be called while the game is paused.
    pub fn update(&mut self) {
        self.collect_shuffle();
        self.collect_twin();
        self.collect_verdict();
        if self.shuffling.is_none() {
            self.give_hint();
            self.demonstrate();
        }
    }

    fn on_event(&mut self, event: Event) {
        self.solutions.follow(&event, &self.round);
        match event {
            Event::Matched { .. } | Event::Blasted { .. } => self.position_changed(),
            Event::Shuffled { .. } | Event::UndoneOrRedone => {
                self.shuffling = None;
                self.position_changed();
            }
            Event::Ended(_) => {
                self.wants_hint = false;
                (self.demonstration, self.shuffling, self.examining, self.blasting) = (None, None, None, None);
            }
            Event::Hinted { .. } | Event::TimeWarning | Event::Disturbed(_) | Event::FirecrackerEarned => {}
        }
        self.events.push(LiveEvent::Round(event));
    }

    /// Drops the work on the old position, and starts whatever the new one calls for.
    fn position_changed(&mut self) {
        (self.examining, self.blasting) = (None, None);
        if self.is_over() {
            return;
        }
        if self.board().is_stuck() {
            self.solutions.learn(self.round.depth(), Solvability::Lost);
            if self.shuffles_when_stuck {
                self.start_shuffle(STUCK_TICKS);
            }
        } else if self.shuffling.is_some() {
            self.start_shuffle(0);
        }
    }

    fn spawn_job(&mut self, job: Job) -> JobHandle {
        let (task, handle) = Task::new(job);
        self.requests.push(SessionRequest::Job(task));
        handle
    }

    fn start_shuffle(&mut self, delay: u64) {
        let board = self.board().clone();
        let seed = match &mut self.seeds {
            ShuffleSeeds::Random(random) => random.bits(),
            ShuffleSeeds::Salted(salt) => shuffle_seed(*salt, &board),
        };
        self.shuffling = Some((self.age + delay, self.spawn_job(Job::Shuffle { board, seed })));
    }

    fn collect_shuffle(&mut self) {
        let ready = self.shuffling.take_if(|(due, job)| self.age >= *due && job.answer().is_some());
        match ready.as_ref().and_then(|(_, job)| job.answer()) {
            Some(Answer::Shuffled(Some(deal))) => {
                let outcome = self.apply(Command::Shuffle(deal.board.clone()));
                if outcome.is_ok() && !self.is_over() {
                    self.solutions.learn(self.round.depth(), Solvability::Winnable(deal.solution.clone()));
                }
            }
            Some(_) if self.is_dead_end() => drop(self.apply(Command::Concede)),
            Some(_) => self.events.push(LiveEvent::Refused(text!("no-shuffle-found"))),
            None => {}
        }
    }

    fn collect_twin(&mut self) {
        let ready = self.blasting.take_if(|job| job.answer().is_some());
        match ready.as_ref().and_then(JobHandle::answer) {
            Some(Answer::Twin(Some((pair, verdict)))) => {
                let is_safe = matches!(verdict, Verdict::Solvable(_))
                    || (self.is_dead_end() && !self.board().is_set_off_by(*pair));
                if self.refuses_losing_blasts && !is_safe {
                    return self.events.push(LiveEvent::Refused(text!("blast-would-spoil")));
                }
                let outcome = self.apply(Command::Blast(*pair));
                if outcome.is_ok() {
                    self.solutions.learn(self.round.depth(), verdict.clone().into());
                }
            }
            Some(_) => self.events.push(LiveEvent::Refused(text!("no-twin"))),
            None => {}
        }
    }

    fn collect_verdict(&mut self) {
        let finished = self.examining.take_if(|(_, job)| job.answer().is_some());
        if let Some((depth, job)) = finished
            && let Some(Answer::Examined(verdict)) = job.answer()
        {
            self.solutions.learn(depth, verdict.clone().into());
        }
        if self.examines_positions
            && self.examining.is_none()
            && !self.is_over()
            && let Some(depth) = self.solutions.to_examine(&self.round)
        {
            self.examining = Some((depth, self.spawn_job(Job::Examine(self.round.board_at(depth)))));
        }
    }

    fn give_hint(&mut self) {
        if !self.wants_hint {
            return;
        }
        let Some((pair, wins)) = self.solutions.suggestion(&self.round) else { return };
        self.wants_hint = false;
        let outcome = self.apply(Command::Hint(pair));
        if outcome.is_ok() && !wins {
            self.events.push(LiveEvent::HintMayLose);
        }
    }

    /// One step by the computer, if one is due. From a lost position it first goes back to one that can be won.
    fn demonstrate(&mut self) {
        let Some(Demonstration { next_step, has_pointed }) = self.demonstration else { return };
        if self.age < next_step || (self.is_dead_end() && self.examining.is_some()) {
            return;
        }
        let Some((pair, _)) = self.solutions.suggestion(&self.round) else { return };
        let must_rewind = self.is_dead_end() && self.can_rewind();
        let next_step = self.age + DEMONSTRATION_STEP_TICKS;
        self.demonstration = Some(Demonstration { next_step, has_pointed: !has_pointed && !must_rewind });
        if must_rewind {
            self.rewind();
        } else if has_pointed {
            // The solver suggests only legal pairs.
            let _ = self.apply(Command::Match(pair));
        } else {
            self.events.push(LiveEvent::Pointed(pair.0));
        }
    }
}
