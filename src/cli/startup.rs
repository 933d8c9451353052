//! What every command starts from: the home folder, the settings, and the board that the options ask for.

use super::arguments::{BoardOptions, Common};
use super::{Failure, describe};
use crate::app::{Services, print_error};
use crate::assets::{Skin, SkinSource};
use crate::game::{Mode, Prize, Recipe, Setup, short_seed};
use crate::gfx::Point;
use crate::i18n::{FileText, Language, text};
use crate::rules::{Board, Pair};
use crate::solve::{Budget, Deal, DealError, Random, check_pairing};
use crate::store::{BoardFile, Config, File, Home, Problem, Shared, explain_deal_error};
use crate::ui::{Context, Reply, Ui};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

pub struct Startup {
    pub home: Home,
    /// With the command line's choices.
    pub config: Config,
    /// Not yet reported.
    pub problems: Vec<Problem>,
    file_config: Config,
    debug: bool,
}

/// The board that the options describe, before dealing.
pub struct ChosenBoard {
    pub setup: Setup,
    /// With only a solution that is right.
    pub file: Option<BoardFile>,
    /// What came with the board, if it came as a share code.
    pub shared: Option<Shared>,
    path: Option<PathBuf>,
}

/// Different on every run: the standard library seeds its hash maps from the system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// A path typed on the command line starts at the current directory, unlike one in the config.
pub fn locate_skin(home: &Home, name: &str) -> String {
    let (path, is_known) = (Path::new(name), SkinSource::find(home, name).is_ok());
    let is_path = if path.components().count() > 1 || name == "." {
        path.exists() || !is_known
    } else {
        path.exists() && !is_known
    };
    std::path::absolute(path).ok().filter(|_| is_path).map_or(name.into(), |path| path.to_string_lossy().into())
}

/// Where a command takes a board file, it takes a share code too, unless there is a file of that name.
fn is_a_share_code(path: &Path) -> bool {
    !path.exists()
        && Shared::is_in(&path.to_string_lossy())
        && !File::on_disk(path).has_extension(&["toml", "txt", "csv", "tsv"])
}

fn share_code_in(path: &Path) -> Result<Option<Shared>, Problem> {
    let shared = is_a_share_code(path).then(|| Shared::from_code(&path.to_string_lossy()));
    shared.transpose().map_err(|cause| Problem::error(&short_name(path), cause))
}

/// What a message calls a board. The start of a code stands for the whole.
pub fn short_name(path: &Path) -> PathBuf {
    let start =
        || path.to_string_lossy().split_whitespace().flat_map(str::chars).take(12).chain(['…']).collect::<String>();
    if is_a_share_code(path) { start().into() } else { path.into() }
}

impl Startup {
    pub fn start(common: &Common) -> Startup {
        let mut home = common.home.clone().map_or_else(Home::find, Home::at);
        if let Some(path) = &common.config {
            home = home.with_config(path.clone());
        }
        let (file_config, mut problems) = Config::load(&home);
        if let Some(missing) = common.config.as_ref().filter(|path| !path.exists()) {
            problems.push(Problem::error(missing, text!("no-such-file")));
        }
        if home.root().is_file() {
            problems.push(Problem::error(home.root(), text!("home-is-a-file")));
        }
        let mut config = file_config.clone();
        config.language = common.lang.or(config.language);
        config.skin = common.skin.as_ref().map_or(config.skin, |name| locate_skin(&home, name));
        Startup { home, config, problems, file_config, debug: common.debug }
    }

    pub fn language(&self) -> Language {
        self.config.language()
    }

    /// Prints the warnings so far, or fails on the first error.
    pub fn insist_on_no_errors(&mut self) -> Result<(), Failure> {
        if let Some(error) = self.problems.iter().find(|problem| problem.is_error()) {
            return Err(error.clone().into());
        }
        self.print_problems();
        self.problems.clear();
        Ok(())
    }

    pub fn print_problems(&self) {
        self.problems.iter().for_each(|problem| print_error(&describe(problem, self.language())));
    }

    pub fn load_skin(&mut self) -> Skin {
        Skin::load_or_built_in(&self.home, &self.config.skin, &mut self.problems)
    }

    /// The interface, which shows the problems so far.
    pub fn into_interface(self, skin: Skin, size: Point, seed: u64) -> (Ui, Services) {
        self.print_problems();
        let services = Services::new(self.home, self.file_config, self.config.skin.clone());
        let mut ui = Ui::new(Context::new(self.config, skin, size, seed, self.debug));
        ui.receive(Reply::Problems(self.problems));
        (ui, services)
    }

    pub fn load_board(&mut self, path: &Path) -> Result<BoardFile, Failure> {
        if let Some(shared) = share_code_in(path)? {
            return Ok(shared.file);
        }
        let (file, warnings) = BoardFile::load(&File::on_disk(path))?;
        self.problems.extend(warnings);
        Ok(file)
    }

    pub fn choose_board(&mut self, options: &BoardOptions) -> Result<ChosenBoard, Failure> {
        let mut file = options.file.as_ref().map(|path| self.load_board(path)).transpose()?;
        let shared = options.file.as_deref().map(share_code_in).transpose()?.flatten();
        let path = options.file.as_deref().map(short_name);
        let base = match (&file, options.preset) {
            (Some(file), _) => file.recipe(&self.config),
            (None, Some(preset)) => preset.recipe(self.config.around_edge),
            (None, None) => self.config.recipe(),
        };
        let mut shape = match (options.rows, options.cols) {
            (None, None) => base.shape.clone(),
            (rows, cols) => Board::blank(rows.unwrap_or(base.shape.rows()), cols.unwrap_or(base.shape.cols())),
        };
        (shape.slide, shape.around_edge) = (options.slide.unwrap_or(base.shape.slide), base.shape.around_edge);
        let recipe = Recipe { shape, kinds: options.kinds.unwrap_or(base.kinds), ..base };
        let seed = options.seed.unwrap_or_else(|| short_seed(&mut Random::new(entropy())));
        let mut setup = Setup::new(Mode::TIMED, recipe, seed);
        setup.prize = shared.as_ref().and_then(|shared| shared.score_to_beat).map_or(Prize::None, Prize::ScoreToBeat);
        if let Some((file, path)) = file.as_mut().zip(path.as_ref()) {
            let stem = shared.is_none().then(|| FileText::untranslated(File::on_disk(path).stem()));
            setup.name = file.name.clone().or(stem);
            let shape = &setup.recipe.shape;
            if file.solution.take_if(|solution| !shape.is_dealt() || !shape.is_cleared_by(solution)).is_some() {
                let message = text!("wrong-solution");
                self.problems.push(Problem::warning(path, message));
            }
        }
        Ok(ChosenBoard { setup, file, shared, path })
    }
}

impl ChosenBoard {
    fn refuse(&self, error: DealError) -> Failure {
        match &self.path {
            Some(path) => Problem::error(path, explain_deal_error(error)).into(),
            None => {
                Failure::Other(text!("named-cause", name = text!("rows-and-cols"), cause = explain_deal_error(error)))
            }
        }
    }

    fn known_solution(&self) -> Option<Vec<Pair>> {
        self.file.as_ref()?.solution.clone()
    }

    /// A board with its proof.
    pub fn deal(&self) -> Result<Deal, Failure> {
        let Setup { recipe, seed, .. } = &self.setup;
        check_pairing(&recipe.shape).map_err(|error| self.refuse(error))?;
        match self.known_solution() {
            Some(solution) => Ok(Deal { board: recipe.shape.clone(), solution }),
            None => recipe.deal(*seed, &mut Budget::unlimited()).map_err(|error| self.refuse(error)),
        }
    }

    /// A dealt board is played as it stands, even one that cannot be cleared.
    pub fn playable(&self) -> Result<(Board, Option<Vec<Pair>>), Failure> {
        let shape = &self.setup.recipe.shape;
        if shape.is_dealt() && check_pairing(shape).is_ok() {
            return Ok((shape.clone(), self.known_solution()));
        }
        self.deal().map(|deal| (deal.board, Some(deal.solution)))
    }
}
