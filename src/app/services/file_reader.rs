//! Reads levels, replays and dropped files, and opens the home folder. Nothing is lost if these never finish.

use super::{Replies, Service, dropped, report, unused_files};
use crate::i18n::text;
use crate::platform;
use crate::store::{Home, Level, SaveStore};
use crate::ui::{FileRequest, Reply};

pub struct FileReader {
    home: Home,
}

impl FileReader {
    pub fn new(home: Home) -> FileReader {
        FileReader { home }
    }
}

impl Service for FileReader {
    type Request = FileRequest;

    fn handle(&mut self, request: FileRequest, reply: Replies) {
        match request {
            FileRequest::LoadLevels => reply(Reply::Levels(Level::load_all(&self.home))),
            FileRequest::LoadRaceMaps => reply(Reply::RaceMaps(Level::race_maps(&self.home))),
            FileRequest::LoadReplay(name) => {
                let mut store = SaveStore::new(&self.home);
                let recording = store.load_replay(&name).map(Box::new);
                reply(recording.map_or(Reply::Notice(text!("replay-missing")), Reply::Replay));
                report(store.take_problems(), reply);
            }
            FileRequest::Identify(paths) => dropped::identify(&paths, &self.home)
                .into_iter()
                .for_each(|found| reply(Reply::Dropped(Box::new(found)))),
            FileRequest::Keep(found) => reply(Reply::Kept(dropped::keep(&found, &self.home))),
            FileRequest::FindUnused => reply(Reply::UnusedFiles(unused_files(&self.home))),
            FileRequest::OpenFolder => {
                // The folder should hold something to edit, even when the program came alone.
                let failure = self.home.init().err();
                let folder = std::path::absolute(self.home.root()).unwrap_or_else(|_| self.home.root().into());
                // With or without a file manager, the notice says where the folder is.
                let _ = platform::open_folder(&folder);
                let place = text!("folder-is-at", folder = folder.display().to_string());
                reply(Reply::Notice(failure.map_or(place, |problem| problem.in_brief())));
            }
        }
    }
}
