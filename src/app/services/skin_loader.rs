//! Loads the skin in use, loads it again when its files change, and makes the picker's previews.

use super::file_watch::{FileWatch, WATCH_INTERVAL};
use super::{Replies, Service, report};
use crate::assets::{Skin, SkinSource};
use crate::store::{Home, Stamp};
use crate::ui::{Reply, SkinPreview, SkinRequest};
use std::sync::Arc;
use std::time::Duration;

const PREVIEW_PICTURES: usize = 10;

pub struct SkinLoader {
    home: Home,
    /// The name of the skin in use.
    skin: String,
    watch: FileWatch,
    /// While the picker is open, each skin with the files that its preview was made from.
    previews: Option<Vec<(Vec<Stamp>, SkinPreview)>>,
}

fn stamps(home: &Home, name: &str) -> Vec<Stamp> {
    SkinSource::find(home, name).map(|source| source.stamps()).unwrap_or_default()
}

impl SkinLoader {
    pub fn new(home: Home, skin: String) -> SkinLoader {
        SkinLoader { watch: FileWatch::of(stamps(&home, &skin)), home, skin, previews: None }
    }

    fn forget_problems(&self, reply: Replies) {
        if let Ok(source) = SkinSource::find(&self.home, &self.skin) {
            reply(Reply::Reloaded(source.folder));
        }
    }

    fn refresh_previews(&mut self, reply: Replies) {
        let Some(old) = &self.previews else { return };
        let mut names = SkinSource::list(&self.home);
        if !names.iter().any(|name| name.eq_ignore_ascii_case(&self.skin)) {
            names.push(self.skin.clone());
        }
        let mut changed = names.len() != old.len();
        let refresh = |name: String| {
            let stamps = stamps(&self.home, &name);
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
            reply(Reply::SkinList(previews.iter().map(|(_, preview)| preview.clone()).collect()));
        }
        self.previews = Some(previews);
    }
}

impl Service for SkinLoader {
    type Request = SkinRequest;

    const POLL_INTERVAL: Option<Duration> = Some(WATCH_INTERVAL);

    fn handle(&mut self, request: SkinRequest, reply: Replies) {
        match request {
            SkinRequest::Use(name) => {
                self.forget_problems(reply);
                self.watch = FileWatch::of(stamps(&self.home, &name));
                let mut problems = Vec::new();
                reply(Reply::Skin(Box::new(Skin::load_or_built_in(&self.home, &name, &mut problems))));
                report(problems, reply);
                self.skin = name;
            }
            SkinRequest::WatchList(wanted) => {
                self.previews = wanted.then(Vec::new);
                self.refresh_previews(reply);
            }
        }
    }

    fn poll(&mut self, reply: Replies) {
        if self.watch.has_finished_changing(stamps(&self.home, &self.skin)) {
            self.forget_problems(reply);
            // If the new file is no good, the pictures on the board stay as they are.
            let mut problems = Vec::new();
            match Skin::load(&self.home, &self.skin, &mut problems) {
                Ok(skin) => reply(Reply::Skin(Box::new(skin))),
                Err(problem) => problems.push(problem),
            }
            report(problems, reply);
        }
        self.refresh_previews(reply);
    }
}
