//! The folder that holds config.toml, sprites/, sounds/, levels/ and saves/.

use super::{File, Problem, write_atomically};
use etcetera::BaseStrategy;
use std::env;
use std::path::{Path, PathBuf};

const NAME: &str = env!("CARGO_PKG_NAME");
const CONFIG: &str = "config.toml";
const MAHJONG: &str = "mahjong";

#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
    config: PathBuf,
    /// Stands in for the root when that cannot be written.
    spare: PathBuf,
}

impl Home {
    pub fn at(root: impl Into<PathBuf>) -> Home {
        let root = root.into();
        Home { config: root.join(CONFIG), spare: Home::user_folder(), root }
    }

    /// The portable package, the checkout under `cargo run`, or the user's data folder.
    /// Never the current directory: a config.toml there may belong to another program.
    pub fn find() -> Home {
        let beside_program = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_path_buf()));
        let is_portable = |folder: &PathBuf| folder.join(CONFIG).is_file() || folder.join("saves").is_dir();
        let checkout =
            env::var_os("CARGO_MANIFEST_DIR").filter(|_| env::var("CARGO_PKG_NAME").is_ok_and(|name| name == NAME));
        match beside_program.filter(is_portable).or(checkout.map(PathBuf::from)) {
            Some(root) => Home::at(root),
            None => {
                let home = Home::at(Home::user_folder());
                // With nowhere to write, the built-in copy serves just as well.
                let _ = home.write_missing(|file| file.path() == Path::new(CONFIG));
                home
            }
        }
    }

    pub fn user_folder() -> PathBuf {
        etcetera::choose_base_strategy().map_or_else(|_| env::temp_dir(), |folders| folders.data_dir()).join(NAME)
    }

    pub fn with_config(self, config: PathBuf) -> Home {
        Home { config, ..self }
    }

    pub fn with_spare(self, spare: PathBuf) -> Home {
        Home { spare, ..self }
    }

    /// One for each home folder, so that two portable copies do not mix their saves.
    pub fn fallback_saves(&self) -> PathBuf {
        let root = std::path::absolute(&self.root).unwrap_or_else(|_| self.root.clone());
        self.spare.join(format!("saves-{:08x}", crate::rules::digest(root.to_string_lossy().bytes())))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn config_path(&self) -> &Path {
        &self.config
    }

    /// Where relative paths in the config start.
    pub fn config_folder(&self) -> &Path {
        self.config.parent().unwrap_or(&self.root)
    }

    /// The files of a folder such as `sounds`: the player's first, then the built-in ones that they do not replace.
    pub fn files(&self, folder: &Path) -> Vec<File> {
        let mut files = File::in_folder(&self.root.join(folder));
        let is_replaced = |ours: &File| files.iter().any(|theirs| theirs.name().eq_ignore_ascii_case(&ours.name()));
        let built_in: Vec<File> =
            File::built_in().filter(|file| file.path().parent() == Some(folder) && !is_replaced(file)).collect();
        files.extend(built_in);
        files
    }

    /// Writes out the built-in files for editing, and returns how many. Overwrites nothing.
    pub fn init(&self) -> Result<usize, Problem> {
        let theirs = self.own_mahjong().is_some().then(|| Path::new("sprites").join(MAHJONG));
        self.write_missing(|file| theirs.as_ref().is_none_or(|folder| !file.path().starts_with(folder)))
    }

    /// The first release had no such skin, so a player may have given the name to a sheet or a folder of their own.
    /// That is neither hidden by the built-in one nor mixed with it.
    pub fn own_mahjong(&self) -> Option<File> {
        let is_theirs = |file: &File| {
            let inside = File::in_folder(file.path());
            let is_only_a_change =
                |file: &File| ["skin.toml", "board.png", "title.png"].iter().any(|name| file.name().starts_with(name));
            file.has_extension(&["bmp", "png", "jpg", "jpeg"])
                || (!inside.iter().all(is_only_a_change) && !inside.iter().any(File::is_as_shipped))
        };
        let entries = File::in_folder(&self.root.join("sprites"));
        entries.into_iter().filter(|file| file.stem().eq_ignore_ascii_case(MAHJONG)).find(is_theirs)
    }

    fn write_missing(&self, wanted: impl Fn(&File) -> bool) -> Result<usize, Problem> {
        let mut written = 0;
        for file in File::built_in().filter(wanted) {
            let target = self.root.join(file.path());
            if target.symlink_metadata().is_err() {
                write_atomically(&target, file.built_in_bytes().unwrap_or_default())?;
                written += 1;
            }
        }
        Ok(written)
    }
}
