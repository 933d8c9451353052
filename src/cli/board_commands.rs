//! `deal`, `share`, `puzzle`, `moves` and `solve`.

use super::arguments::BoardOptions;
use super::startup::{entropy, short_name};
use super::{CommandResult, Failure, Startup, output};
use crate::game::short_seed;
use crate::i18n::text;
use crate::rules::Board;
use crate::solve::{self, Budget, Deal, DealError, GameTree, Grade, Random, Verdict};
use crate::store::{BoardFile, Problem, Shared, explain_deal_error};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub fn deal(mut startup: Startup, options: &BoardOptions) -> CommandResult {
    let chosen = startup.choose_board(options)?;
    let Deal { board, solution } = chosen.deal()?;
    startup.print_problems();
    let rating = solve::rate(&board);
    let seed = chosen.setup.shown_seed().map(|seed| format!("# seed {seed}\n")).unwrap_or_default();
    let (level, open, wins) = (rating.level(), rating.open_pairs, rating.careless_wins);
    let described = chosen.file.unwrap_or_else(|| BoardFile {
        time_limit: options.preset.map(|preset| preset.time_limit),
        ..BoardFile::of(board.clone())
    });
    let file = BoardFile { board, kinds: None, solution: Some(solution), ..described };
    output(&format!(
        "{seed}# difficulty {level} of 5: {open} open pairs, careless play wins {wins}%\n{}",
        file.to_toml()
    ))
}

/// A level is shared as it is drawn. With a seed or a score, or with no file, the code names one deal.
pub fn share(mut startup: Startup, options: &BoardOptions, score_to_beat: Option<u32>) -> CommandResult {
    let chosen = startup.choose_board(options)?;
    let (mut recipe, (board, _)) = (chosen.setup.recipe.clone(), chosen.playable()?);
    if options.file.is_none() || options.seed.is_some() || score_to_beat.is_some() {
        recipe.shape = board;
    }
    let mut file = BoardFile::of_recipe(recipe, chosen.setup.name);
    if let Some(BoardFile { tip, goal, goal_time, .. }) = chosen.file {
        (file.tip, file.goal, file.goal_time) = (tip, goal, goal_time);
    }
    startup.print_problems();
    let (earlier_score, grade) = chosen.shared.map_or((None, None), |shared| (shared.score_to_beat, shared.grade));
    output(&(Shared { file, score_to_beat: score_to_beat.or(earlier_score), grade }.to_code() + "\n"))
}

pub fn puzzle(grade: Grade, seed: Option<u64>) -> CommandResult {
    let seed = seed.unwrap_or_else(|| short_seed(&mut Random::new(entropy())));
    let made = solve::puzzle(grade, seed, &mut Budget::unlimited());
    let Deal { board, solution } = made.ok_or(Failure::Other(explain_deal_error(DealError::NotFound)))?;
    let odds = GameTree::of(&board, &mut Budget::unlimited()).map_or(0.0, |tree| 100.0 * tree.outlook.careless_odds);
    let file = BoardFile { time_limit: Some(0), solution: Some(solution), ..BoardFile::of(board) };
    output(&format!("# seed {seed}\n# {} puzzle: careless play wins {odds:.4}%\n{}", grade.name(), file.to_toml()))
}

fn dealt_board(mut startup: Startup, path: &Path) -> Result<Board, Failure> {
    let board = startup.load_board(path)?.board;
    if !board.is_dealt() {
        let message = text!("not-dealt");
        return Err(Problem::error(&short_name(path), message).into());
    }
    startup.print_problems();
    Ok(board)
}

pub fn moves(startup: Startup, path: &Path) -> CommandResult {
    let board = dealt_board(startup, path)?;
    let lines = board.open_pairs().filter_map(|pair| Some(format!("{pair} {}\n", board.link(pair)?.turns())));
    output(&lines.collect::<String>())
}

pub fn solve(startup: Startup, path: &Path, timeout: Duration) -> CommandResult {
    let board = dealt_board(startup, path)?;
    let start = Instant::now();
    match solve::solve(&board, &mut Budget::until(&|| start.elapsed() >= timeout)) {
        Verdict::Solvable(solution) => {
            output(&format!("solvable\n{}", solution.iter().map(|pair| format!("{pair}\n")).collect::<String>()))
        }
        Verdict::Unsolvable => output("unsolvable\n").map(|_| ExitCode::from(1)),
        Verdict::Unknown => output("unknown\n").map(|_| ExitCode::from(3)),
    }
}
