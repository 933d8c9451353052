//! Solver work that runs on another thread, and the way its answer comes back.

use super::{Answer, Job};
use crate::solve::Budget;
use std::sync::{Arc, OnceLock, Weak};

/// A job to run on any thread. Its `JobHandle` receives the answer.
#[derive(Debug)]
pub struct Task {
    job: Job,
    answer: Weak<OnceLock<Answer>>,
}

/// The answer to come. Dropping it cancels the task, so a stale answer can never arrive.
#[derive(Debug)]
pub struct JobHandle(Arc<OnceLock<Answer>>);

impl Task {
    pub fn new(job: Job) -> (Task, JobHandle) {
        let answer = Arc::default();
        (Task { job, answer: Arc::downgrade(&answer) }, JobHandle(answer))
    }

    pub fn is_wanted(&self) -> bool {
        self.answer.strong_count() > 0
    }

    pub fn run(self) {
        let answer = self.job.run(&mut Budget::until(&|| !self.is_wanted()));
        if let Some(slot) = self.answer.upgrade() {
            slot.get_or_init(|| answer);
        }
    }
}

impl JobHandle {
    pub fn answer(&self) -> Option<&Answer> {
        self.0.get()
    }
}
