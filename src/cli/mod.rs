//! The command line. docs/command-line.md describes it for users.

mod arguments;
mod board_commands;
mod check;
mod race_commands;
mod replay_commands;
mod screenshot;
mod startup;
mod usage;
mod window_commands;

pub use screenshot::{ScreenName, show_screen};

use crate::app::{note_panics, print, print_error};
use crate::assets::{self, Skin};
use crate::i18n::{Language, Message, text};
use crate::platform;
use crate::store::{Home, Problem, write_output};
use arguments::{Arguments, Subcommand};
use clap::Parser;
use startup::Startup;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

/// Why a command stopped.
enum Failure {
    File(Problem),
    Other(Message),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::File(problem)
    }
}

type CommandResult = Result<ExitCode, Failure>;

pub fn main() -> ExitCode {
    platform::attach_console();
    note_panics();
    let parsed = Arguments::try_parse().map(|arguments| (arguments, Vec::new()));
    let (arguments, dropped) = match parsed.or_else(|complaint| with_dropped_paths().ok_or(complaint)) {
        Ok(parsed) => parsed,
        Err(complaint) if complaint.use_stderr() => {
            print_error(usage::translated(&complaint).trim_end());
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => return output(&usage::translated(&help)).unwrap_or(ExitCode::from(BAD_INPUT)),
    };
    let mut language = arguments.common.lang.unwrap_or_else(Language::of_system);
    dispatch(arguments, dropped, &mut language).unwrap_or_else(|failure| {
        print_error(&match failure {
            Failure::File(problem) => describe(&problem, language),
            Failure::Other(message) => text!("error", message).to_text(language),
        });
        ExitCode::from(BAD_INPUT)
    })
}

/// What is dropped on the program's icon arrives as whole paths with no command, after any options of a shortcut.
fn with_dropped_paths() -> Option<(Arguments, Vec<PathBuf>)> {
    let words: Vec<PathBuf> = std::env::args_os().map(PathBuf::from).collect();
    let is_a_path = |path: &PathBuf| path.exists() && (path.components().count() > 1 || path.extension().is_some());
    let mut splits = (1..words.len()).map(|at| words.split_at(at)).filter(|(_, paths)| paths.iter().all(is_a_path));
    splits.find_map(|(options, paths)| {
        let arguments = Arguments::try_parse_from(options).ok().filter(|arguments| arguments.command.is_none())?;
        Some((arguments, paths.to_vec()))
    })
}

fn dispatch(Arguments { common, command }: Arguments, dropped: Vec<PathBuf>, language: &mut Language) -> CommandResult {
    if let Some(Subcommand::Init { dir }) = &command {
        return init(dir, *language);
    }
    let mut startup = Startup::start(&common);
    *language = startup.language();
    let Some(command) = command else { return window_commands::title(startup, dropped) };
    if !command.shows_problems_itself() {
        startup.insist_on_no_errors()?;
    }
    match command {
        Subcommand::Play { board, size, time_limit } => window_commands::play(startup, &board, size, time_limit),
        Subcommand::Deal { board } => board_commands::deal(startup, &board),
        Subcommand::Share { board, score } => board_commands::share(startup, &board, score),
        Subcommand::Moves { board } => board_commands::moves(startup, &board),
        Subcommand::Solve { board, timeout } => board_commands::solve(startup, &board, timeout),
        Subcommand::Puzzle { grade, seed } => board_commands::puzzle(grade, seed),
        Subcommand::Replay { file, verify: true, .. } => replay_commands::verify(&file),
        Subcommand::Replay { file, review: true, .. } => replay_commands::review(&file),
        Subcommand::Replay { file, .. } => replay_commands::watch(startup, &file),
        Subcommand::Host { board, seat, bind, players, no_items } => {
            race_commands::host(startup, &board, seat, bind, players, !no_items)
        }
        Subcommand::Join { address, seat } => race_commands::join(startup, address, seat),
        Subcommand::Check => check::check(startup),
        Subcommand::Skin { name, out } => skin(startup, &name, &out),
        Subcommand::Screenshot { board, out, size, screen } => {
            screenshot::screenshot(startup, &board, &out, size, screen)
        }
        Subcommand::Init { dir } => init(&dir, *language),
    }
}

fn describe(problem: &Problem, language: Language) -> String {
    let message = problem.describe();
    if problem.is_error() { text!("error", message) } else { text!("warning", message) }.to_text(language)
}

fn output(text: &str) -> CommandResult {
    print(text).map_err(|error| Failure::Other(text!("cannot-print", cause = error.to_string())))?;
    Ok(ExitCode::SUCCESS)
}

fn init(dir: &Path, language: Language) -> CommandResult {
    let count = Home::at(dir).init()?;
    output(&(text!("wrote-files", count, folder = dir.display().to_string()).to_text(language) + "\n"))
}

fn skin(mut startup: Startup, name: &str, out: &Path) -> CommandResult {
    let skin = Skin::load(&startup.home, &startup::locate_skin(&startup.home, name), &mut startup.problems)?;
    startup.insist_on_no_errors()?;
    write_output(out, &assets::encode_png(&skin.strip()))?;
    output(&skin.notes.iter().map(|note| format!("{}\n", note.to_text(startup.language()))).collect::<String>())
}
