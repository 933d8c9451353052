//! The board files in levels/: the campaign, and then the player's own.

use super::released_levels::is_untouched_copy;
use super::{BoardFile, Config, File, Home, Problem, explain_deal_error};
use crate::game::{Mode, Prize, Setup, Stop};
use crate::i18n::{FileText, text};
use crate::solve::check_pairing;
use std::path::{Path, PathBuf};

const FOLDER: &str = "levels";
/// Inside `FOLDER`.
const RACE_FOLDER: &str = "race";
/// For a level with neither a goal nor a limit.
const GOAL_SECONDS_PER_PAIR: u32 = 3;

#[derive(Clone, Debug)]
pub struct Level {
    /// The file's name, without `.toml`. Any other extension stays, so that two files never share their stars.
    pub id: String,
    pub path: PathBuf,
    pub file: Result<BoardFile, Problem>,
    /// What the file holds, if its only fault is that its tiles do not pair up. The editor can mend that.
    unpaired: Option<Box<BoardFile>>,
    pub warnings: Vec<Problem>,
}

impl Level {
    /// A broken file takes its own place in the list, and hides no other.
    pub fn load_all(home: &Home) -> Vec<Level> {
        let newest = |file: File| {
            let shipped = File::built_in().find(|shipped| shipped.path() == Path::new(FOLDER).join(file.name()));
            shipped.filter(|_| is_untouched_copy(&file)).unwrap_or(file)
        };
        let files = home.files(Path::new(FOLDER)).into_iter().filter(BoardFile::is_meant_by);
        let mut levels: Vec<Level> = files.map(|file| Level::load(&newest(file))).collect();
        levels.sort_by_cached_key(|level| (level.stop().is_none(), level.stop(), level.id.to_lowercase()));
        levels
    }

    /// The boards that are made for racing.
    pub fn race_maps(home: &Home) -> Vec<Level> {
        let files = home.files(&Path::new(FOLDER).join(RACE_FOLDER)).into_iter().filter(BoardFile::is_meant_by);
        let mut maps: Vec<Level> = files.map(|file| Level::load(&file)).collect();
        maps.sort_by_cached_key(|map| map.as_written().map(|file| file.board.pairs_left()));
        maps
    }

    /// The board file, even if it cannot be played.
    pub fn as_written(&self) -> Option<&BoardFile> {
        self.file.as_ref().ok().or(self.unpaired.as_deref())
    }

    /// `None` for one of the player's own.
    pub fn stop(&self) -> Option<Stop> {
        Stop::of(&self.id)
    }

    /// A warning for each file in levels/ that is no level.
    pub fn ignored_files(home: &Home) -> Vec<Problem> {
        let (levels, races) = (home.root().join(FOLDER), home.root().join(FOLDER).join(RACE_FOLDER));
        let files = [File::in_folder(&levels), File::in_folder(&races)].concat();
        let ignored = files.iter().filter(|file| !BoardFile::is_meant_by(file) && file.path() != races);
        ignored.map(|file| Problem::warning(file.path(), text!("ignored-not-a-level"))).collect()
    }

    pub fn load(file: &File) -> Level {
        let written = BoardFile::load(file);
        let loaded = written.clone().and_then(|(board_file, warnings)| {
            check_pairing(&board_file.board).map_err(|error| Problem::error(file.path(), explain_deal_error(error)))?;
            Ok((board_file, warnings))
        });
        Level {
            id: Level::id_of(file),
            path: file.path().into(),
            warnings: loaded.as_ref().map(|(_, warnings)| warnings.clone()).unwrap_or_default(),
            unpaired: written.ok().filter(|_| loaded.is_err()).map(|(board_file, _)| Box::new(board_file)),
            file: loaded.map(|(board_file, _)| board_file),
        }
    }

    pub fn id_of(file: &File) -> String {
        if file.has_extension(&["toml"]) { file.stem() } else { file.name() }
    }

    pub fn name(&self) -> FileText {
        self.as_written().and_then(|file| file.name.clone()).unwrap_or_else(|| {
            FileText::untranslated(File::on_disk(&self.path).stem().trim_end_matches(".toml").into())
        })
    }

    pub fn setup(&self, mode: &'static Mode, config: &Config, seed: u64) -> Result<Setup, Problem> {
        let file = self.file.as_ref().map_err(Problem::clone)?;
        let recipe = file.recipe(config);
        let goal_time = file.goal_time.unwrap_or(match recipe.time_limit {
            0 => recipe.shape.pairs_left() * GOAL_SECONDS_PER_PAIR,
            limit => limit * 2 / 3,
        });
        Ok(Setup {
            name: Some(self.name()),
            prize: Prize::Stars { level: self.id.clone(), goal_time, goal: file.goal.unwrap_or_default() },
            ..Setup::new(mode, recipe, seed)
        })
    }
}
