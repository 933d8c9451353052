//! The saves/ folder as a place where bytes are never lost: it falls back to the user's data folder when the home
//! folder cannot be written, sets damaged files aside, and leaves those of newer versions alone.

use super::file::{is_held_by_another_program, patiently};
use super::versioned::{self, Unreadable};
use super::{File, Home, Problem, RECORDING_LIMIT, write_atomically};
use crate::i18n::text;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A draft this old belongs to no running copy of the game.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

fn remove(path: &Path) -> std::io::Result<()> {
    patiently(is_held_by_another_program, || fs::remove_file(path))
}

/// Files by name, in saves/ or in its fallback.
pub struct SaveDir {
    usual: PathBuf,
    /// Writing to the usual place removes the copy here. An empty one stands for a file that could not be removed
    /// from the usual place.
    fallback: PathBuf,
    /// If so, its absence means an unplugged drive, and not a new player.
    home_existed: bool,
    pub problems: Vec<Problem>,
}

impl SaveDir {
    pub fn new(home: &Home) -> SaveDir {
        SaveDir {
            usual: home.root().join("saves"),
            fallback: home.fallback_saves(),
            home_existed: home.root().exists(),
            problems: Vec::new(),
        }
    }

    fn folders(&self) -> [&PathBuf; 2] {
        [&self.usual, &self.fallback]
    }

    /// An error if it cannot be told whether the file exists.
    fn locate(&self, name: &str) -> Result<Option<File>, Problem> {
        let (usual, fallback) = (self.usual.join(name), self.fallback.join(name));
        // A portable folder may since have been used on another computer, which cannot see this one's fallback.
        let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        if let Some(found) = fallback.metadata().ok().filter(|_| modified(&fallback) >= modified(&usual)) {
            return Ok((found.len() > 0).then(|| File::on_disk(fallback)));
        }
        self.locate_usual(name)
    }

    fn locate_usual(&self, name: &str) -> Result<Option<File>, Problem> {
        let usual = self.usual.join(name);
        match usual.metadata().map_err(|error| error.kind()) {
            Ok(_) => Ok(Some(File::on_disk(usual))),
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) if !self.is_home_gone() => Ok(None),
            Err(_) => Err(Problem::error(&usual, text!("folder-unreachable"))),
        }
    }

    fn is_home_gone(&self) -> bool {
        self.home_existed && !self.usual.parent().is_some_and(Path::exists)
    }

    /// `Ok(None)` if there is no such file, or if it was damaged and has been set aside.
    /// After an error, the file must not be replaced.
    pub fn read<T>(&mut self, name: &str, parse: fn(&[u8]) -> Result<T, Unreadable>) -> Result<Option<T>, Problem> {
        self.read_file(self.locate(name)?, parse)
    }

    /// Like `read`, but from the usual place alone.
    pub fn read_usual<T>(
        &mut self,
        name: &str,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Problem> {
        self.read_file(self.locate_usual(name)?, parse)
    }

    /// Like `read`, but from the fallback alone.
    pub fn read_fallback<T>(
        &mut self,
        name: &str,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Problem> {
        self.read_file(Some(File::on_disk(self.fallback.join(name))).filter(|file| file.path().is_file()), parse)
    }

    pub fn write_usual(&self, name: &str, text: &str) -> Result<(), Problem> {
        write_atomically(&self.usual.join(name), text.as_bytes())
    }

    pub fn write_fallback(&self, name: &str, text: &str) -> Result<(), Problem> {
        write_atomically(&self.fallback.join(name), text.as_bytes())
    }

    pub fn remove_fallback(&self, name: &str) {
        let _ = remove(&self.fallback.join(name));
    }

    /// Moves a folder's files from the fallback to the usual place, as far as they can be written there.
    pub fn bring_home(&self, folder: &str) {
        for file in File::in_folder(&self.fallback.join(folder)) {
            let name = format!("{folder}/{}", file.name());
            let Ok(bytes) = file.read(RECORDING_LIMIT) else { continue };
            let moved = if bytes.is_empty() { Ok(()) } else { write_atomically(&self.usual.join(&name), &bytes) };
            if moved.is_ok() {
                self.remove_fallback(&name);
            }
        }
    }

    pub fn modified(&self, name: &str) -> Option<SystemTime> {
        self.locate(name).ok()??.path().metadata().ok()?.modified().ok()
    }

    fn read_file<T>(
        &mut self,
        file: Option<File>,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Problem> {
        let Some(file) = file else { return Ok(None) };
        let cause = match parse(&file.read(RECORDING_LIMIT)?) {
            Ok(contents) => return Ok(Some(contents)),
            Err(Unreadable::Newer) => return Err(Problem::error(file.path(), Unreadable::Newer.explain())),
            Err(damage) => damage.explain(),
        };
        let spare_names = (1..).map(|number| file.path().with_extension(format!("damaged-{number}")));
        let aside = spare_names.into_iter().find(|path| !path.exists()).unwrap_or_default();
        patiently(is_held_by_another_program, || fs::rename(file.path(), &aside))
            .map_err(|_| Problem::error(file.path(), cause.clone()))?;
        let aside = File::on_disk(aside).name();
        self.problems.push(Problem::error(file.path(), text!("set-aside", cause, aside)));
        Ok(None)
    }

    fn refuse_if_newer(&self, name: &str) -> Result<(), Problem> {
        match self.locate(name)? {
            Some(file) if versioned::is_newer(&file.read(RECORDING_LIMIT)?) => {
                Err(Problem::error(file.path(), Unreadable::Newer.explain()))
            }
            _ => Ok(()),
        }
    }

    pub fn write(&mut self, name: &str, text: &str) -> Result<(), Problem> {
        if !self.is_home_gone() || self.fallback.join(name).exists() {
            self.refuse_if_newer(name)?;
        }
        let (usual, fallback) = (self.usual.join(name), self.fallback.join(name));
        if text.len() as u64 > RECORDING_LIMIT {
            return Err(Problem::error(&usual, text!("too-large-to-save")));
        }
        if self.is_home_gone() {
            return write_atomically(&fallback, text.as_bytes());
        }
        if fallback.exists() {
            // It may have been begun without sight of the usual one, which is therefore kept.
            let _ = fs::copy(&usual, usual.with_extension("previous"));
        }
        match write_atomically(&usual, text.as_bytes()) {
            Ok(()) => drop(remove(&fallback)),
            Err(problem) => write_atomically(&fallback, text.as_bytes()).map_err(|_| problem)?,
        }
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<(), Problem> {
        self.refuse_if_newer(name)?;
        let [usual, fallback] = self.folders().map(|folder| folder.join(name));
        if remove(&usual).is_err() && usual.exists() {
            return write_atomically(&fallback, b"");
        }
        let _ = remove(&fallback);
        Ok(())
    }

    /// The names in a folder under saves/, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = self
            .folders()
            .iter()
            .flat_map(|root| File::in_folder(&root.join(folder)))
            .map(|file| file.name())
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Keeps other copies of the game out until it is dropped. A file system with no locks gives `None`.
    pub fn lock(&self) -> Option<fs::File> {
        self.folders().into_iter().skip(self.is_home_gone().into()).find_map(|folder| {
            fs::create_dir_all(folder).ok()?;
            let file = fs::File::options().create(true).append(true).read(true).open(folder.join(".lock")).ok()?;
            file.lock().ok().map(|()| file)
        })
    }

    /// Removes what a crash in the middle of a write left behind.
    pub fn sweep(&self, folder: &str) {
        for entry in self.folders().iter().flat_map(|root| fs::read_dir(root.join(folder))).flatten().flatten() {
            let age = entry.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(".draft") && age > Some(ABANDONED_AFTER) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
