//! Writes the window's changes to config.toml, and notices the edits that are made to it from outside.

use super::file_watch::{FileWatch, WATCH_INTERVAL};
use super::{Replies, Service, report};
use crate::store::{Config, File, Home, Stamp, save_config};
use crate::ui::{ConfigChange, Reply};
use std::time::Duration;

pub struct ConfigWatcher {
    home: Home,
    /// The settings as the file has them, without what the command line overrules.
    config: Config,
    watch: FileWatch,
}

fn stamps(home: &Home) -> Vec<Stamp> {
    vec![File::on_disk(home.config_path()).stamp()]
}

impl ConfigWatcher {
    pub fn new(home: Home, config: Config) -> ConfigWatcher {
        ConfigWatcher { watch: FileWatch::of(stamps(&home)), home, config }
    }
}

impl Service for ConfigWatcher {
    type Request = Box<ConfigChange>;

    const POLL_INTERVAL: Option<Duration> = Some(WATCH_INTERVAL);

    fn handle(&mut self, change: Box<ConfigChange>, reply: Replies) {
        match save_config(&self.home, &change.before, &change.after) {
            // Otherwise the watch would take our own change for the player's, and undo a later one.
            Ok(()) => self.config.adopt_changes(&change.before, &change.after),
            Err(problem) => reply(Reply::Notice(problem.in_brief())),
        }
    }

    fn poll(&mut self, reply: Replies) {
        if self.watch.has_finished_changing(stamps(&self.home)) {
            let (after, problems) = Config::load(&self.home);
            let before = std::mem::replace(&mut self.config, after.clone());
            reply(Reply::Reloaded(self.home.config_path().into()));
            reply(Reply::Config(Box::new(ConfigChange { before, after })));
            report(problems, reply);
        }
    }
}
