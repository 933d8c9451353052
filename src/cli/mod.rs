//! The command line. docs/command-line.md describes it for users.

mod arguments;
mod board_commands;
mod check;
mod race_commands;
mod screenshot;
mod session;
mod window_commands;

pub use screenshot::{ScreenName, show_screen};

use crate::app::{note_panics, print, print_error};
use crate::assets::{self, Skin};
use crate::platform;
use crate::store::{Home, Language, Message, Problem, message, write_atomically};
use arguments::{Arguments, Command};
use clap::Parser;
use session::Session;
use std::path::Path;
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

type Outcome = Result<ExitCode, Failure>;

pub fn main() -> ExitCode {
    platform::attach_console();
    note_panics();
    let arguments = Arguments::parse();
    let mut language = arguments.common.lang.unwrap_or_else(Language::of_system);
    dispatch(arguments, &mut language).unwrap_or_else(|failure| {
        print_error(&match failure {
            Failure::File(problem) => describe(&problem, language),
            Failure::Other(message) => message!("error: ", "错误：").and(message).get(language).into(),
        });
        ExitCode::from(BAD_INPUT)
    })
}

fn dispatch(Arguments { common, command }: Arguments, language: &mut Language) -> Outcome {
    if let Some(Command::Init { dir }) = &command {
        return init(dir, *language);
    }
    let mut session = Session::start(&common);
    *language = session.language();
    let Some(command) = command else { return window_commands::title(session) };
    if !command.shows_problems_itself() {
        session.insist_on_no_errors()?;
    }
    match command {
        Command::Play { board, size, time_limit } => window_commands::play(session, &board, size, time_limit),
        Command::Deal { board } => board_commands::deal(session, &board),
        Command::Moves { board } => board_commands::moves(session, &board),
        Command::Solve { board, timeout } => board_commands::solve(session, &board, timeout),
        Command::Replay { file, verify } => window_commands::replay(session, &file, verify),
        Command::Host { board, seat, bind, players, no_items } => {
            race_commands::host(session, &board, seat, bind, players, !no_items)
        }
        Command::Join { address, seat } => race_commands::join(session, address, seat),
        Command::Check => check::check(session),
        Command::Skin { name, out } => skin(session, &name, &out),
        Command::Screenshot { board, out, size, screen } => screenshot::screenshot(session, &board, &out, size, screen),
        Command::Init { dir } => init(&dir, *language),
    }
}

fn describe(problem: &Problem, language: Language) -> String {
    let label = if problem.is_error() { message!("error: ", "错误：") } else { message!("warning: ", "警告：") };
    format!("{}{}", label.get(language), problem.describe(language))
}

fn output(text: &str) -> Outcome {
    print(text).map_err(|error| Failure::Other(message!("cannot write the output: {error}", "无法输出：{error}")))?;
    Ok(ExitCode::SUCCESS)
}

fn init(dir: &Path, language: Language) -> Outcome {
    let (count, dir) = (Home::at(dir).init()?, dir.display());
    output(
        message!(
            "wrote {count} files to {dir}; nothing was overwritten\n",
            "已写入 {count} 个文件到 {dir}，没有覆盖任何文件\n"
        )
        .get(language),
    )
}

fn skin(mut session: Session, name: &str, out: &Path) -> Outcome {
    let skin = Skin::load(&session.home, &session::locate_skin(&session.home, name), &mut session.problems)?;
    session.insist_on_no_errors()?;
    write_atomically(out, &assets::encode_png(&skin.strip()))?;
    output(&skin.notes.iter().map(|note| format!("{}\n", note.get(session.language()))).collect::<String>())
}
