//! The parts of the program that deal with files. Each has one job, and in a window a thread of its own.

mod config_watcher;
mod dropped;
mod file_reader;
mod file_watch;
mod saver;
mod skin_loader;
mod unused_files;
mod worker;

pub use unused_files::unused_files;
pub use worker::Worker;

use crate::store::{Config, Home, Problem};
use crate::ui::Reply;
use config_watcher::ConfigWatcher;
use file_reader::FileReader;
use saver::Saver;
use skin_loader::SkinLoader;
use std::time::Duration;

/// Where a service sends its replies.
pub type Replies<'a> = &'a mut dyn FnMut(Reply);

/// Answers one kind of request from the interface.
pub trait Service: Send + 'static {
    type Request: Send;

    /// How often `poll` is called, if at all.
    const POLL_INTERVAL: Option<Duration> = None;

    fn handle(&mut self, request: Self::Request, reply: Replies);

    /// Does the work that nobody asks for, such as noticing that a file has been edited.
    fn poll(&mut self, _reply: Replies) {}
}

/// Every service, for one home folder.
pub struct Services {
    pub home: Home,
    pub saves: Saver,
    pub config: ConfigWatcher,
    pub skins: SkinLoader,
    pub files: FileReader,
}

impl Services {
    /// `config` is what the file holds, and `skin` is the name of the skin in use.
    pub fn new(home: Home, config: Config, skin: String) -> Services {
        Services {
            saves: Saver::new(&home),
            config: ConfigWatcher::new(home.clone(), config),
            skins: SkinLoader::new(home.clone(), skin),
            files: FileReader::new(home.clone()),
            home,
        }
    }
}

fn report(problems: Vec<Problem>, reply: Replies) {
    if !problems.is_empty() {
        reply(Reply::Problems(problems));
    }
}
