//! Finds out what has been dropped on the window, and copies it into the home folder.

use super::skin_loader::sample;
use crate::assets::{PICTURE_EXTENSIONS, SKINS_FOLDER, SkinSource};
use crate::game::Save;
use crate::i18n::text;
use crate::store::{BoardFile, File, Home, Level, MIB, Problem, RECORDING_LIMIT, write_atomically};
use crate::ui::{Dropped, DroppedContents};
use std::path::{Path, PathBuf};

/// Fewer pictures than this are a sheet and its companions. More stand for their folder.
const MANY_PICTURES: usize = 5;
const LARGEST_COPY: u64 = 64 * MIB;

pub fn identify(paths: &[PathBuf], home: &Home) -> Option<Dropped> {
    let files: Vec<File> =
        paths.iter().map(|path| File::on_disk(std::path::absolute(path).unwrap_or(path.clone()))).collect();
    let pictures: Vec<File> = files.iter().filter(|file| file.has_extension(&PICTURE_EXTENSIONS)).cloned().collect();
    let file = match pictures.first().and_then(|first| first.path().parent()) {
        Some(folder) if pictures.len() >= MANY_PICTURES => File::on_disk(folder),
        _ => SkinSource::sheet_among(&pictures).or(files.first().cloned())?,
    };
    let is_in_home = home.root().canonicalize().is_ok_and(|root| {
        let is_under = |folder: &&str| file.path().canonicalize().is_ok_and(|path| path.starts_with(root.join(folder)));
        [SKINS_FOLDER, "levels", "saves"].iter().any(is_under)
    });
    let contents = contents(&file, home).unwrap_or_else(DroppedContents::Unusable);
    Some(Dropped { path: file.path().into(), contents, is_in_home })
}

fn contents(file: &File, home: &Home) -> Result<DroppedContents, Problem> {
    let is_text = file.has_extension(&["toml", "txt", "csv", "tsv"]) && !file.name().eq_ignore_ascii_case("skin.toml");
    if file.is_folder() || !is_text {
        let is_known = file.is_folder() || SkinSource::can_use(file) || SkinSource::is_unreadable_picture(file);
        if !is_known {
            return Err(Problem::error(file.path(), text!("dropped-unknown")));
        }
        return sample(&SkinSource::find(home, &file.path().to_string_lossy())?).map(DroppedContents::Skin);
    }
    let bytes = file.read(RECORDING_LIMIT)?;
    match Save::from_toml(&bytes) {
        Ok(save) => Ok(DroppedContents::Replay(save.recording)),
        Err(cause) if bytes.starts_with(b"format") => Err(Problem::error(file.path(), cause.explain())),
        Err(_) if !BoardFile::is_meant_by(file) => Err(Problem::error(file.path(), text!("dropped-unknown"))),
        Err(_) => {
            let level = Level::load(file);
            match &level.file {
                Err(problem) if level.as_written().is_none() => Err(problem.clone()),
                _ => Ok(DroppedContents::Level(level)),
            }
        }
    }
}

/// `name` in `folder`, with a number before it if that is taken.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let is_built_in =
        |name: &str| File::built_in().any(|file| file.path().iter().any(|part| part.eq_ignore_ascii_case(name)));
    let mut names = [name.to_string()].into_iter().chain((2..).map(|number| format!("{number}-{name}")));
    folder.join(names.find(|name| !folder.join(name).exists() && !is_built_in(name)).unwrap_or_default())
}

fn copy(file: &File, to: &Path) -> Result<(), Problem> {
    write_atomically(to, &file.read(LARGEST_COPY)?)
}

/// Overwrites nothing, and returns the path of the copy.
pub fn keep(dropped: &Dropped, home: &Home) -> Result<PathBuf, Problem> {
    let file = File::on_disk(&dropped.path);
    let target = match &dropped.contents {
        DroppedContents::Unusable(problem) => return Err(problem.clone()),
        DroppedContents::Level(_) => free_path(&home.root().join("levels"), &file.name()),
        // The game prunes the replays that it has named itself.
        DroppedContents::Replay(_) => free_path(&home.root().join("saves/replays"), &format!("kept-{}", file.name())),
        DroppedContents::Skin(_) => {
            let source = SkinSource::find(home, &dropped.path.to_string_lossy())?;
            let named = source.sheet.as_ref().map_or_else(
                || File::on_disk(if file.is_folder() { file.path() } else { &source.folder }).name(),
                File::stem,
            );
            let folder = free_path(&home.root().join(SKINS_FOLDER), &named);
            source.files_to_copy().iter().try_for_each(|(file, name)| copy(file, &folder.join(name)))?;
            return Ok(folder);
        }
    };
    copy(&file, &target).map(|()| target)
}
