//! All of a running game's dealings with files: it answers requests, and watches for edits made from outside.

use super::file_watch::FileWatch;
use crate::assets::{Skin, SkinSource};
use crate::game::FinishedGame;
use crate::i18n::text;
use crate::platform;
use crate::store::{Config, File, Home, Level, Problem, SaveStore, Slot, Stamp, WindowState, save_config};
use crate::ui::{FileRequest, Reply, SkinPreview};
use std::sync::Arc;

const PREVIEW_PICTURES: usize = 10;

pub struct Keeper {
    home: Home,
    store: SaveStore,
    /// As the file has it, without what the command line overrules.
    config: Config,
    config_watch: FileWatch,
    skin: String,
    skin_watch: FileWatch,
    /// While the picker is open, each skin with the files that its preview was made from.
    previews: Option<Vec<(Vec<Stamp>, SkinPreview)>>,
    replies: Vec<Reply>,
}

fn config_stamps(home: &Home) -> Vec<Stamp> {
    vec![File::on_disk(home.config_path()).stamp()]
}

fn skin_stamps(home: &Home, name: &str) -> Vec<Stamp> {
    SkinSource::find(home, name).map(|source| source.stamps()).unwrap_or_default()
}

impl Keeper {
    /// `config` is what the file holds, and `skin` the name of the skin in use.
    pub fn new(home: Home, config: Config, skin: String) -> Keeper {
        let (config_watch, skin_watch) =
            (FileWatch::of(config_stamps(&home)), FileWatch::of(skin_stamps(&home, &skin)));
        Keeper {
            store: SaveStore::new(&home),
            home,
            config,
            config_watch,
            skin,
            skin_watch,
            previews: None,
            replies: Vec::new(),
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Reads what the title screen shows: the games to continue, and the records.
    pub fn load_saves(&mut self) -> WindowState {
        self.store.sweep();
        let saves = [Slot::Command, Slot::Menu]
            .into_iter()
            .filter_map(|slot| Some((slot, self.store.load_game(slot)?)))
            .collect();
        self.replies.extend([Reply::Saves(saves), Reply::Records(Box::new(self.store.records()))]);
        let state = self.store.window_state();
        self.replies.extend(state.address.clone().map(Reply::Address));
        state
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        let problems = self.store.take_problems();
        self.report(problems);
        std::mem::take(&mut self.replies)
    }

    fn report(&mut self, problems: Vec<Problem>) {
        self.replies.extend((!problems.is_empty()).then_some(Reply::Problems(problems)));
    }

    pub fn handle(&mut self, request: FileRequest) {
        match request {
            FileRequest::SaveConfig { before, after } => match save_config(&self.home, &before, &after) {
                // Otherwise the watch would take our own change for the player's, and undo a later one.
                Ok(()) => self.config.adopt_changes(&before, &after),
                Err(problem) => self.replies.push(Reply::Notice(problem.in_brief())),
            },
            FileRequest::UseSkin(name) => {
                self.replies.extend(SkinSource::find(&self.home, &self.skin).map(|old| Reply::Mended(old.folder)));
                self.skin_watch = FileWatch::of(skin_stamps(&self.home, &name));
                let mut problems = Vec::new();
                self.replies.push(Reply::Skin(Box::new(Skin::load_or_built_in(&self.home, &name, &mut problems))));
                self.report(problems);
                self.skin = name;
            }
            FileRequest::WatchSkinList(wanted) => {
                self.previews = wanted.then(Vec::new);
                self.refresh_previews();
            }
            FileRequest::LoadProgress => {
                self.replies.extend([
                    Reply::Records(Box::new(self.store.records())),
                    Reply::Levels(Level::load_all(&self.home)),
                ]);
            }
            FileRequest::SaveGame(slot, save) => self.store.save_game(slot, &save),
            FileRequest::Finish(slot, finish) => {
                self.replies.push(Reply::Records(Box::new(self.store.finish(slot, *finish))))
            }
            FileRequest::Rename { replay, name } => {
                self.replies.push(Reply::Records(Box::new(self.store.rename(replay, name))))
            }
            FileRequest::LoadReplay(name) => {
                let recording = self.store.load_replay(&name).map(Box::new);
                self.replies.push(recording.map_or(Reply::Notice(text!("replay-missing")), Reply::Replay));
            }
            FileRequest::RememberSize(size) => self.store.change_window_state(|state| state.size = Some(size)),
            FileRequest::RememberAddress(address) => {
                self.store.change_window_state(|state| state.address = Some(address))
            }
            FileRequest::OpenFolder => {
                // The folder should hold something to edit, even when the program came alone.
                let failure = self.home.init().err();
                let folder = std::path::absolute(self.home.root()).unwrap_or_else(|_| self.home.root().into());
                // With or without a file manager, the notice says where it is.
                let _ = platform::open_folder(&folder);
                let place = text!("folder-is-at", folder = folder.display().to_string());
                self.replies.push(Reply::Notice(failure.map_or(place, |problem| problem.in_brief())));
            }
        }
    }

    /// Shows a game among the records without storing it.
    pub fn pretend_to_finish(&mut self, finish: FinishedGame) {
        let mut records = self.store.records();
        records.add(&finish);
        self.replies.push(Reply::Records(Box::new(records)));
    }

    /// Writes records that could not be written before.
    pub fn retry_saving(&mut self) {
        self.store.retry_unsaved();
    }

    /// Call a few times a second.
    pub fn look_for_edits(&mut self) {
        if self.config_watch.has_finished_changing(config_stamps(&self.home)) {
            let (config, problems) = Config::load(&self.home);
            let before = std::mem::replace(&mut self.config, config.clone());
            self.replies.push(Reply::Mended(self.home.config_path().into()));
            self.replies.push(Reply::Config { before: Box::new(before), after: Box::new(config) });
            self.report(problems);
        }
        if self.skin_watch.has_finished_changing(skin_stamps(&self.home, &self.skin)) {
            self.replies.extend(SkinSource::find(&self.home, &self.skin).map(|source| Reply::Mended(source.folder)));
            // If the new file is no good, the pictures on the board stay as they are.
            let mut problems = Vec::new();
            match Skin::load(&self.home, &self.skin, &mut problems) {
                Ok(skin) => self.replies.push(Reply::Skin(Box::new(skin))),
                Err(problem) => problems.push(problem),
            }
            self.report(problems);
        }
        self.refresh_previews();
    }

    fn refresh_previews(&mut self) {
        let Some(old) = &self.previews else { return };
        let mut names = SkinSource::list(&self.home);
        if !names.iter().any(|name| name.eq_ignore_ascii_case(&self.skin)) {
            names.push(self.skin.clone());
        }
        let mut changed = names.len() != old.len();
        let refresh = |name: String| {
            let stamps = skin_stamps(&self.home, &name);
            old.iter().find(|(known, preview)| preview.name == name && *known == stamps).cloned().unwrap_or_else(|| {
                changed = true;
                let sample = |skin: Skin| {
                    (skin.tiles.iter().take(PREVIEW_PICTURES).cloned().map(Arc::new).collect(), skin.tiles.len())
                };
                (stamps, SkinPreview { pictures: Skin::load(&self.home, &name, &mut Vec::new()).map(sample), name })
            })
        };
        let previews: Vec<_> = names.into_iter().map(refresh).collect();
        if changed {
            self.replies.push(Reply::SkinList(previews.iter().map(|(_, preview)| preview.clone()).collect()));
        }
        self.previews = Some(previews);
    }
}
