//! What every part of the interface shares: the settings, the time, and the way out to the world.

use super::Request;
use crate::assets::{Effect, Skin};
use crate::game::{Job, TICKS_PER_SECOND, short_seed};
use crate::i18n::{Language, Message};
use crate::session::{JobHandle, Task};
use crate::solve::Random;
use crate::store::Config;
use chrono::NaiveDateTime;
use std::rc::Rc;

const TOAST_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

pub struct Context {
    pub config: Config,
    pub language: Language,
    pub skin: Rc<Skin>,
    /// Ticks since the start. Unlike a round's clock, it never stops.
    pub now: u64,
    /// The local date and time.
    pub wall_clock: NaiveDateTime,
    /// For seeds. Effects have a stream of their own.
    pub random: Random,
    pub debug: bool,
    pub requests: Vec<Request>,
    toast: Option<(Message, u64)>,
}

impl Context {
    pub fn new(config: Config, skin: Skin, seed: u64, debug: bool) -> Context {
        let (language, random) = (config.language(), Random::new(seed));
        Context {
            config,
            language,
            skin: Rc::new(skin),
            now: 0,
            wall_clock: NaiveDateTime::default(),
            random,
            debug,
            requests: Vec::new(),
            toast: None,
        }
    }

    pub fn sound(&mut self, effect: Effect) {
        self.requests.push(Request::Sound(effect, 0));
    }

    pub fn log(&mut self, line: String) {
        if self.debug {
            self.requests.push(Request::Log(line));
        }
    }

    pub fn spawn_job(&mut self, job: Job) -> JobHandle {
        let (task, job_handle) = Task::new(job);
        self.requests.push(Request::Job(task));
        job_handle
    }

    pub fn new_seed(&mut self) -> u64 {
        short_seed(&mut self.random)
    }

    /// Shows a line of text for a moment, or for longer if there is more to read.
    pub fn say(&mut self, message: impl Into<Message>) {
        let message = message.into();
        let until = self.now + TOAST_TICKS.max(4 * message.to_english().len() as u64);
        self.toast = Some((message, until));
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    pub fn toast(&self) -> Option<&Message> {
        self.toast.as_ref().filter(|(_, until)| self.now < *until).map(|(message, _)| message)
    }
}
