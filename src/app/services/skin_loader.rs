//! Loads the skin in use, loads it again when its files change, and serves the picker and the workshop.

use super::file_watch::{FileWatch, WATCH_INTERVAL};
use super::{Replies, Service, report};
use crate::assets::{Loader, Manifest, Purpose, Skin, SkinSource, Thumbnails};
use crate::i18n::text;
use crate::store::{Home, Problem, Stamp, write_atomically};
use crate::ui::{Reply, SkinPreview, SkinRequest, SkinSample};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

const PREVIEW_PICTURES: usize = 10;
/// A load that is quicker than this shows no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct SkinLoader {
    home: Home,
    /// The name of the skin in use.
    skin: String,
    watch: FileWatch,
    /// Those of the skin in use, so that a folder of photographs is read only once.
    thumbnails: Thumbnails,
    /// The picker's page, while it is open.
    page: Option<Range<usize>>,
    /// Each skin on offer, with the files that its preview was made from if it has one.
    previews: Vec<(Vec<Stamp>, SkinPreview)>,
}

fn stamps(home: &Home, name: &str) -> Vec<Stamp> {
    SkinSource::find(home, name).map(|source| source.stamps()).unwrap_or_default()
}

pub fn sample(source: &SkinSource) -> Result<SkinSample, Problem> {
    let mut loader = Loader { purpose: Purpose::Preview, thumbnails: &mut Thumbnails::new(), progress: &mut |_, _| {} };
    let Skin { tiles, face, unread, is_doubtful, .. } = loader.load(source, &mut Vec::new())?;
    let count = tiles.len() + unread;
    Ok(SkinSample {
        pictures: tiles.into_iter().take(PREVIEW_PICTURES).map(Arc::new).collect(),
        face,
        count,
        is_doubtful,
    })
}

impl SkinLoader {
    pub fn new(home: Home, skin: String) -> SkinLoader {
        SkinLoader {
            watch: FileWatch::of(stamps(&home, &skin)),
            home,
            skin,
            thumbnails: Thumbnails::new(),
            page: None,
            previews: Vec::new(),
        }
    }

    /// Reads the skin in use, and says how far it has got if that takes a while.
    fn read<T>(
        &mut self,
        purpose: Purpose,
        reply: Replies,
        read: impl FnOnce(&mut Loader, &SkinSource) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let source = SkinSource::find(&self.home, &self.skin)?;
        let stamps = source.stamps();
        self.thumbnails.retain(|(stamp, _), _| stamps.contains(stamp));
        let (mut last_told, mut has_told) = (Instant::now(), false);
        let mut progress = |done: usize, total: usize| {
            if last_told.elapsed() >= PROGRESS_INTERVAL || (has_told && done + 1 == total) {
                (last_told, has_told) = (Instant::now(), true);
                reply(Reply::Notice(text!("reading-pictures", done = done + 1, total)));
            }
        };
        read(&mut Loader { purpose, thumbnails: &mut self.thumbnails, progress: &mut progress }, &source)
    }

    /// If the skin is no good, `fallback` gives the one to show instead.
    fn load(&mut self, fallback: fn() -> Option<Skin>, reply: Replies) {
        self.forget_problems(reply);
        let mut problems = Vec::new();
        let loaded = self.read(Purpose::Play, reply, |loader, source| loader.load(source, &mut problems));
        if let Some(skin) = loaded.map_err(|problem| problems.push(problem)).ok().or_else(fallback) {
            reply(Reply::Skin(Box::new(skin)));
        }
        report(problems, reply);
    }

    fn save(&self, manifest: &Manifest) -> Result<PathBuf, Problem> {
        let path = SkinSource::find(&self.home, &self.skin)?.manifest_path();
        // The player may have written it, with comments that the new one lacks.
        let previous = path.with_extension("toml.previous");
        if let Some(bytes) = std::fs::read(&path).ok().filter(|_| !previous.exists()) {
            write_atomically(&previous, &bytes)?;
        }
        write_atomically(&path, manifest.to_toml().as_bytes()).map(|()| path)
    }

    fn forget_problems(&self, reply: Replies) {
        if let Ok(source) = SkinSource::find(&self.home, &self.skin) {
            reply(Reply::Reloaded(source.folder));
        }
    }

    fn refresh_previews(&mut self, reply: Replies) {
        let Some(page) = self.page.clone() else { return };
        let mut names = SkinSource::list(&self.home);
        if !names.iter().any(|name| name.eq_ignore_ascii_case(&self.skin)) {
            names.push(self.skin.clone());
        }
        let without_pictures = |name| (Vec::new(), SkinPreview { name, sample: None });
        let mut previews: Vec<_> = names.iter().cloned().map(without_pictures).collect();
        let mut changed = !self.previews.iter().map(|(_, preview)| &preview.name).eq(&names);
        for (index, name) in names.iter().enumerate().take(page.end).skip(page.start) {
            let stamps = stamps(&self.home, name);
            let is_current = |(known, preview): &&(Vec<Stamp>, SkinPreview)| {
                preview.name == *name && preview.sample.is_some() && *known == stamps
            };
            previews[index] = self.previews.iter().find(is_current).cloned().unwrap_or_else(|| {
                changed = true;
                let sample = Some(SkinSource::find(&self.home, name).and_then(|source| sample(&source)));
                (stamps, SkinPreview { name: name.clone(), sample })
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
                (self.watch, self.skin) = (FileWatch::of(stamps(&self.home, &name)), name);
                self.load(|| Some(Skin::built_in()), reply);
            }
            SkinRequest::Try(manifest) => {
                self.forget_problems(reply);
                let drafted = self.read(Purpose::Workshop, reply, |loader, source| {
                    loader
                        .draft(source, manifest.map_or_else(|| source.manifest(&mut Vec::new()), |manifest| *manifest))
                });
                let draft = drafted.map(|(skin, draft)| {
                    reply(Reply::Skin(Box::new(skin)));
                    Box::new(draft)
                });
                reply(Reply::Draft(draft));
            }
            SkinRequest::Save(manifest) => reply(Reply::SkinSaved(self.save(&manifest))),
            SkinRequest::WatchList(page) => {
                (self.page, self.previews) = (page, Vec::new());
                self.refresh_previews(reply);
            }
        }
    }

    fn poll(&mut self, reply: Replies) {
        if self.watch.has_finished_changing(stamps(&self.home, &self.skin)) {
            // If the new file is no good, the pictures on the board stay as they are.
            self.load(|| None, reply);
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
        loader.handle(SkinRequest::WatchList(Some(8..12)), &mut |reply| lists.push(reply));
        loader.poll(&mut |reply| lists.push(reply));
        let [Reply::SkinList(list)] = &lists[..] else { panic!("an unchanged list is sent once") };
        let loaded: Vec<usize> = (0..list.len()).filter(|&index| list[index].sample.is_some()).collect();
        assert_eq!(loaded, [8, 9, 10, 11]);
    }
}
