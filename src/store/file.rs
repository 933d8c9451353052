//! Reading a file within a size limit, from disk or from the copy built into the program, and replacing one safely.

use super::Problem;
use crate::i18n::text;
use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, str};

pub const MIB: u64 = 1 << 20;

static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone, Debug)]
pub struct File {
    path: PathBuf,
    built_in: Option<&'static [u8]>,
}

/// Changes whenever a file is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let file = fs::File::open(&self.path).map_err(|error| self.unreadable(&error))?;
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
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Problem::error(path, text!("cannot-write", cause = error.to_string())))
}
