//! Loads the skin in use, loads it again when its files change, and makes the picker's previews.

use super::file_watch::{FileWatch, WATCH_INTERVAL};
use super::{Replies, Service, report};
use crate::assets::{Skin, SkinSource};
use crate::store::{Home, Stamp};
use crate::ui::{Pager, Reply, SkinPreview, SkinRequest};
use std::sync::Arc;
use std::time::Duration;

const PREVIEW_PICTURES: usize = 10;

pub struct SkinLoader {
    home: Home,
    /// The name of the skin in use.
    skin: String,
    watch: FileWatch,
    /// The picker's page, while it is open.
    page: Option<Pager>,
    /// Each skin on offer, with the files that its preview was made from if it has one.
    previews: Vec<(Vec<Stamp>, SkinPreview)>,
}

fn stamps(home: &Home, name: &str) -> Vec<Stamp> {
    SkinSource::find(home, name).map(|source| source.stamps()).unwrap_or_default()
}

impl SkinLoader {
    pub fn new(home: Home, skin: String) -> SkinLoader {
        SkinLoader { watch: FileWatch::of(stamps(&home, &skin)), home, skin, page: None, previews: Vec::new() }
    }

    fn forget_problems(&self, reply: Replies) {
        if let Ok(source) = SkinSource::find(&self.home, &self.skin) {
            reply(Reply::Reloaded(source.folder));
        }
    }

    fn refresh_previews(&mut self, reply: Replies) {
        let Some(page) = self.page else { return };
        let mut names = SkinSource::list(&self.home);
        if !names.iter().any(|name| name.eq_ignore_ascii_case(&self.skin)) {
            names.push(self.skin.clone());
        }
        let without_pictures = |name| (Vec::new(), SkinPreview { name, pictures: None });
        let mut previews: Vec<_> = names.iter().cloned().map(without_pictures).collect();
        let mut changed = !self.previews.iter().map(|(_, preview)| &preview.name).eq(&names);
        for (index, name) in page.shown(&names) {
            let stamps = stamps(&self.home, name);
            let is_current = |(known, preview): &&(Vec<Stamp>, SkinPreview)| {
                preview.name == *name && preview.pictures.is_some() && *known == stamps
            };
            previews[index] = self.previews.iter().find(is_current).cloned().unwrap_or_else(|| {
                changed = true;
                let sample = |skin: Skin| {
                    (skin.tiles.iter().take(PREVIEW_PICTURES).cloned().map(Arc::new).collect(), skin.tiles.len())
                };
                let pictures = Some(Skin::load(&self.home, name, &mut Vec::new()).map(sample));
                (stamps, SkinPreview { name: name.clone(), pictures })
            });
        }
        if changed {
            reply(Reply::SkinList(previews.iter().map(|(_, preview)| preview.clone()).collect()));
        }
        self.previews = previews;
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
            SkinRequest::WatchList(page) => {
                (self.page, self.previews) = (page, Vec::new());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::File;

    #[test]
    fn only_the_page_on_show_is_loaded() {
        let folder = tempfile::tempdir().unwrap();
        let sheet = File::built_in().find(|file| file.path().ends_with("fruit/tiles.bmp")).unwrap();
        std::fs::create_dir(folder.path().join("sprites")).unwrap();
        for number in 0..20 {
            let path = folder.path().join(format!("sprites/sheet{number}.bmp"));
            std::fs::write(path, sheet.read(u64::MAX / 2).unwrap()).unwrap();
        }
        let (mut loader, mut lists) = (SkinLoader::new(Home::at(folder.path()), "fruit".into()), Vec::new());
        loader.handle(SkinRequest::WatchList(Some(Pager { number: 2, per_page: 4 })), &mut |reply| lists.push(reply));
        loader.poll(&mut |reply| lists.push(reply));
        let [Reply::SkinList(list)] = &lists[..] else { panic!("an unchanged list is sent once") };
        let loaded: Vec<usize> = (0..list.len()).filter(|&index| list[index].pictures.is_some()).collect();
        assert_eq!(loaded, [8, 9, 10, 11]);
    }
}
