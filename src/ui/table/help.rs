//! Help from the solver: hints, shuffles, the dead-end notice and Show me. Play goes on while it thinks.

use super::Table;
use crate::assets::Effect;
use crate::game::{Answer, Command, Job, Solvability};
use crate::i18n::{Message, text};
use crate::ui::{Context, TableAction};
use crate::versus::shuffle_seed;

/// Long enough to read why the tiles are about to move.
const STUCK_TICKS: u64 = 45;
const DEMONSTRATION_CLICK_TICKS: u64 = 20;

impl Table {
    pub fn act(&mut self, action: TableAction, context: &mut Context) {
        if self.is_over() {
            return;
        }
        let was_demonstrating = self.demonstration.take().is_some();
        match action {
            TableAction::Hint if self.hint.is_some() => context.sound(Effect::Hint),
            TableAction::Hint if self.recording.round.hints_left() == Some(0) => {
                refuse(text!("no-hints-left"), context)
            }
            TableAction::Hint => self.wants_hint = true,
            TableAction::Shuffle | TableAction::ShuffleOut if self.shuffling.is_some() => {}
            TableAction::Shuffle | TableAction::ShuffleOut if self.recording.round.shuffles_left() == Some(0) => {
                refuse(text!("no-shuffles-left"), context)
            }
            TableAction::Shuffle | TableAction::ShuffleOut => self.start_shuffle(0, context),
            TableAction::Undo | TableAction::Redo | TableAction::Rewind | TableAction::ShowMe
                if self.race.is_some() => {}
            TableAction::Undo | TableAction::Redo => {
                if self
                    .command(if action == TableAction::Undo { Command::Undo } else { Command::Redo }, context)
                    .is_ok()
                {
                    context.sound(Effect::Select);
                }
            }
            TableAction::Rewind => self.rewind(context),
            TableAction::DismissDeadEnd => self.dead_end_dismissed = true,
            TableAction::ShowMe => {
                self.selected = None;
                if !was_demonstrating && self.command(Command::Demonstrate, context).is_ok() {
                    self.demonstration = Some(context.now);
                    context.clear_toast();
                }
            }
        }
        self.update(context);
    }

    fn rewind(&mut self, context: &mut Context) {
        let depth = self.solutions.last_winnable(&self.recording.round).unwrap_or(usize::MAX);
        while self.recording.round.depth() > depth && self.command(Command::Undo, context).is_ok() {}
        context.sound(Effect::Hint);
    }

    fn start_shuffle(&mut self, delay: u64, context: &mut Context) {
        let seed =
            self.race.as_ref().map_or_else(|| context.random.bits(), |race| shuffle_seed(race.salt, self.board()));
        let job = Job::Shuffle { board: self.board().clone(), seed };
        self.shuffling = Some((context.now + delay, context.spawn_job(job)));
    }

    /// Starts whatever thinking a new position calls for.
    pub(super) fn think_ahead(&mut self, context: &mut Context) {
        if self.is_watched || self.is_over() {
            return;
        }
        if self.board().is_stuck() {
            self.solutions.learn(self.recording.round.depth(), Solvability::Lost);
            self.start_shuffle(STUCK_TICKS, context);
        } else if self.shuffling.is_some() {
            self.start_shuffle(0, context);
        }
    }

    /// Acts on the answers that have arrived. Not to be called while paused.
    pub fn update(&mut self, context: &mut Context) {
        if self.is_over() {
            return;
        }
        self.collect_shuffle(context);
        self.collect_verdict(context);
        if self.wants_hint
            && self.shuffling.is_none()
            && let Some((pair, wins)) = self.solutions.suggestion(&self.recording.round)
        {
            self.wants_hint = false;
            if self.command(Command::Hint(pair), context).is_ok() && !wins {
                context.say(text!("hint-without-promise"));
            }
        }
        if self.demonstration.is_some_and(|due| context.now >= due) && self.shuffling.is_none() {
            self.demonstrate(context);
        }
    }

    fn collect_shuffle(&mut self, context: &mut Context) {
        let ready = self.shuffling.take_if(|(due, job_handle)| context.now >= *due && job_handle.answer().is_some());
        let Some(Answer::Shuffled(deal)) = ready.as_ref().and_then(|(_, job_handle)| job_handle.answer()) else {
            return;
        };
        let command = match deal {
            Some(deal) => Command::Shuffle(deal.board.clone()),
            None if self.is_lost() => Command::Concede,
            None => return refuse(text!("no-shuffle-found"), context),
        };
        if let (Ok(()), Some(deal), false) = (self.command(command, context), deal, self.is_over()) {
            self.solutions.learn(self.recording.round.depth(), Solvability::Winnable(deal.solution.clone()));
        }
    }

    fn collect_verdict(&mut self, context: &mut Context) {
        if let Some((depth, job_handle)) = self.examining.take_if(|(_, job_handle)| job_handle.answer().is_some())
            && let Some(Answer::Examined(verdict)) = job_handle.answer()
        {
            self.solutions.learn(depth, verdict.clone().into());
        }
        if self.examining.is_none()
            && !self.is_over()
            && let Some(depth) = self.solutions.to_examine(&self.recording.round)
        {
            self.examining = Some((depth, context.spawn_job(Job::Examine(self.recording.round.board_at(depth)))));
        }
        self.dead_end_dismissed &= *self.solutions.solvability(&self.recording.round) == Solvability::Lost;
    }

    /// One click by the computer. From a lost position it first goes back to one that can be won.
    fn demonstrate(&mut self, context: &mut Context) {
        match self.solutions.suggestion(&self.recording.round) {
            Some((_, false)) if self.is_lost() && self.examining.is_some() => return,
            Some((_, false)) if self.is_lost() && self.can_rewind() => self.rewind(context),
            Some((pair, _)) => self.choose(Some(if self.selected == Some(pair.0) { pair.1 } else { pair.0 }), context),
            None => return,
        }
        self.demonstration = self.demonstration.map(|_| context.now + DEMONSTRATION_CLICK_TICKS);
    }

    fn is_lost(&self) -> bool {
        *self.solutions.solvability(&self.recording.round) == Solvability::Lost
    }

    pub fn can_rewind(&self) -> bool {
        self.race.is_none()
            && self.recording.round.can_undo()
            && self.solutions.last_winnable(&self.recording.round).is_some()
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    /// Not in the arcade, where there is no way out to offer.
    pub fn shows_dead_end(&self, context: &Context) -> bool {
        context.config.dead_end_notice
            && self.round().lives_left().is_none()
            && self.is_lost()
            && !self.dead_end_dismissed
            && self.status().is_none()
            && !self.is_over()
    }

    /// What the table is busy with.
    pub fn status(&self) -> Option<Message> {
        match self.shuffling {
            Some(_) if self.board().is_stuck() => {
                Some(if self.round().lives_left().is_some() { text!("stuck-costs-life") } else { text!("stuck") })
            }
            _ if self.is_demonstrating() => Some(text!("demonstrating")),
            Some(_) => Some(text!("thinking")),
            None => self.wants_hint.then_some(text!("thinking")),
        }
    }
}

fn refuse(reason: Message, context: &mut Context) {
    context.sound(Effect::Error);
    context.say(reason);
}
