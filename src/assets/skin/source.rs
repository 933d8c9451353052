//! Finding a skin's files from its name or path, and listing the skins in sprites/.

use super::super::picture::EXTENSIONS;
use super::{DEFAULT_SKIN, roles};
use crate::i18n::text;
use crate::store::{File, Home, Problem, Stamp, nearest};
use std::path::{Path, PathBuf};

const FOLDER: &str = "sprites";

pub struct SkinSource {
    pub name: String,
    pub folder: PathBuf,
    pub files: Vec<File>,
    /// Set if the player named one sheet, not a folder.
    pub sheet: Option<File>,
}

fn built_in_names() -> Vec<String> {
    let folder_of = |file: File| Some(file.path().strip_prefix(FOLDER).ok()?.parent()?.to_str()?.to_string());
    let mut names: Vec<String> = File::built_in().filter_map(folder_of).filter(|name| !name.is_empty()).collect();
    names.dedup();
    names.sort_by_key(|name| name != DEFAULT_SKIN);
    names
}

impl SkinSource {
    pub fn built_in() -> SkinSource {
        let folder = Path::new(FOLDER).join(DEFAULT_SKIN);
        let files = File::built_in().filter(|file| file.path().starts_with(&folder)).collect();
        SkinSource { name: DEFAULT_SKIN.into(), folder, files, sheet: None }
    }

    pub fn is_built_in_name(name: &str) -> bool {
        built_in_names().iter().any(|built_in| built_in.eq_ignore_ascii_case(name))
    }

    pub fn find(home: &Home, name: &str) -> Result<SkinSource, Problem> {
        let sprites = home.root().join(FOLDER);
        if let Some(built_in) = built_in_names().iter().find(|built_in| built_in.eq_ignore_ascii_case(name)) {
            let files = home.files(&Path::new(FOLDER).join(built_in));
            return Ok(SkinSource { name: built_in.clone(), folder: sprites.join(built_in), files, sheet: None });
        }
        let is_named = |file: &File| {
            file.name().eq_ignore_ascii_case(name)
                || (file.has_extension(&EXTENSIONS) && file.stem().eq_ignore_ascii_case(name))
        };
        let paths = [sprites.join(name), home.config_folder().join(name)];
        let found = paths.into_iter().find(|path| path.exists()).map(File::on_disk);
        match found.or_else(|| File::in_folder(&sprites).into_iter().find(is_named)) {
            Some(file) => Ok(SkinSource::at(name, file)),
            None if Path::new(name).components().count() > 1 => {
                Err(Problem::error(&home.config_folder().join(name), text!("no-such-skin")))
            }
            None => {
                let known = SkinSource::list(home);
                let guess = nearest(name, known.iter().map(String::as_str));
                let message = text!("no-such-skin-nearest", guess);
                Err(Problem::error(&sprites.join(name), message))
            }
        }
    }

    fn at(name: &str, file: File) -> SkinSource {
        let sheet = Some(file.clone()).filter(|file| !file.is_folder() && file.name() != "skin.toml");
        let folder = if file.is_folder() { file.path() } else { file.path().parent().unwrap_or(Path::new(".")) };
        SkinSource { name: name.into(), folder: folder.into(), files: File::in_folder(folder), sheet }
    }

    /// The name of every skin on offer: the built-in ones, then each folder and sheet in sprites/.
    pub fn list(home: &Home) -> Vec<String> {
        let mut names = built_in_names();
        let entries = File::in_folder(&home.root().join(FOLDER));
        for folder in entries.iter().filter(|entry| entry.is_folder() && !SkinSource::is_built_in_name(&entry.name())) {
            let sheets = roles::sheets_among(&File::in_folder(folder.path()));
            names.extend(sheets.first().map(|_| folder.name()));
            names.extend(sheets.iter().skip(1).map(|sheet| format!("{}/{}", folder.name(), sheet.name())));
        }
        names.extend(roles::possible_sheets_among(&entries).iter().map(File::name));
        names
    }

    /// Differs after any of the skin's files is saved, added or removed.
    pub fn stamps(&self) -> Vec<Stamp> {
        let matters = |file: &&File| file.has_extension(&EXTENSIONS) || file.name().eq_ignore_ascii_case("skin.toml");
        self.files.iter().filter(matters).map(File::stamp).collect()
    }

    /// A file that skin.toml names, in any letter case.
    pub fn file(&self, name: &str) -> File {
        let listed = self.files.iter().find(|file| file.name().eq_ignore_ascii_case(name));
        listed.cloned().unwrap_or_else(|| File::on_disk(self.folder.join(name)))
    }
}
