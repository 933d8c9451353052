//! Reading a file within a size limit, from disk or from the copy built into the program, and replacing one safely.

use super::Problem;
use crate::i18n::text;
use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, str, thread};

pub const MIB: u64 = 1 << 20;

static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone, Debug)]
pub struct File {
    path: PathBuf,
    built_in: Option<&'static [u8]>,
}

/// Changes whenever a file is saved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(PathBuf, Option<(u64, SystemTime)>);

impl File {
    pub fn on_disk(path: impl Into<PathBuf>) -> File {
        File { path: path.into(), built_in: None }
    }

    /// Every built-in file, with its path inside the home folder.
    pub fn built_in() -> impl Iterator<Item = File> {
        BUILT_IN.iter().map(|&(path, bytes)| File { path: path.into(), built_in: Some(bytes) })
    }

    /// What a folder holds, sorted by name, without hidden files. Empty if it cannot be read.
    pub fn in_folder(folder: &Path) -> Vec<File> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<File> = entries.map(|entry| File::on_disk(entry.path())).collect();
        files.retain(|file| !file.name().starts_with('.'));
        files.sort_by_cached_key(|file| file.name().to_lowercase());
        files
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn built_in_bytes(&self) -> Option<&'static [u8]> {
        self.built_in
    }

    /// The bytes of the built-in file that this is an unchanged copy of. `init` writes such copies.
    pub fn shipped_bytes(&self) -> Option<&'static [u8]> {
        let mut namesakes = File::built_in().filter(|ours| ours.name() == self.name()).filter_map(|ours| ours.built_in);
        namesakes.find(|bytes| self.read(bytes.len() as u64).is_ok_and(|read| *read == **bytes))
    }

    pub fn is_as_shipped(&self) -> bool {
        self.shipped_bytes().is_some()
    }

    pub fn is_folder(&self) -> bool {
        self.built_in.is_none() && self.path.is_dir()
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn has_extension(&self, any_of: &[&str]) -> bool {
        self.path.extension().is_some_and(|ours| any_of.iter().any(|wanted| ours.eq_ignore_ascii_case(wanted)))
    }

    pub fn stamp(&self) -> Stamp {
        let metadata = fs::metadata(&self.path).ok().filter(|_| self.built_in.is_none());
        Stamp(self.path.clone(), metadata.and_then(|found| Some((found.len(), found.modified().ok()?))))
    }

    /// Opens a file on disk, unless it is larger than `limit` bytes.
    pub fn open(&self, limit: u64) -> Result<fs::File, Problem> {
        let file = patiently(is_held_by_another_program, || fs::File::open(&self.path))
            .map_err(|error| self.unreadable(&error))?;
        match file.metadata() {
            Ok(metadata) if metadata.len() > limit => Err(self.too_large(limit)),
            _ => Ok(file),
        }
    }

    pub fn read(&self, limit: u64) -> Result<Cow<'static, [u8]>, Problem> {
        if let Some(bytes) = self.built_in {
            return Ok(bytes.into());
        }
        let mut bytes = Vec::new();
        // A pipe or a device has no size to check beforehand.
        self.open(limit)?.take(limit + 1).read_to_end(&mut bytes).map_err(|error| self.unreadable(&error))?;
        if bytes.len() as u64 > limit { Err(self.too_large(limit)) } else { Ok(bytes.into()) }
    }

    fn too_large(&self, limit: u64) -> Problem {
        let most = limit / MIB;
        Problem::error(&self.path, text!("file-too-large", most))
    }

    fn unreadable(&self, error: &io::Error) -> Problem {
        let message = match error.kind() {
            io::ErrorKind::NotFound => text!("no-such-file"),
            _ => text!("cannot-read", cause = error.to_string()),
        };
        Problem::error(&self.path, message)
    }
}

/// On Windows, a virus scanner or a search index opens each new file for a moment, and keeps everyone else out.
pub(super) fn is_held_by_another_program(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Tries again for about half a second, for as long as the error is one that `will_pass`.
pub(super) fn patiently<T>(
    will_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in [10, 20, 40, 80, 160, 250] {
        match attempt() {
            Err(error) if will_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Writes what a command was asked to. A pipe or a device is written to, and never replaced.
pub fn write_output(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => write_atomically(path, bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => write_atomically(path, bytes),
        _ => fs::write(path, bytes)
            .map_err(|error| Problem::error(path, text!("cannot-write", cause = error.to_string()))),
    }
}

/// Replaces a file so that a crash at any moment leaves either the old one or the new one, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || -> io::Result<()> {
        // Through a link, replace what it points to.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut draft = tempfile::Builder::new().prefix(".draft").make_in(folder, |path| fs::File::create_new(path))?;
        draft.write_all(bytes)?;
        permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
        draft.as_file().sync_all()?;
        let draft = draft.into_temp_path();
        patiently(is_held_by_another_program, || fs::rename(&draft, &path))
    };
    write().map_err(|error| Problem::error(path, text!("cannot-write", cause = error.to_string())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_error_is_waited_out_and_a_lasting_one_is_not_tried_again() {
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        for (kind, expected) in [(io::ErrorKind::ResourceBusy, Some(3)), (io::ErrorKind::NotFound, None)] {
            let mut tries = 0;
            let attempt = || {
                tries += 1;
                if tries < 3 { Err(kind.into()) } else { Ok(tries) }
            };
            assert_eq!(patiently(is_busy, attempt).ok(), expected);
        }
    }
}
