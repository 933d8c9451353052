//! `deal`, `moves` and `solve`.

use super::arguments::BoardOptions;
use super::{Failure, Outcome, Session, output};
use crate::rules::Board;
use crate::solve::{self, Budget, Deal, Verdict};
use crate::store::{BoardFile, Problem, message};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub fn deal(mut session: Session, options: &BoardOptions) -> Outcome {
    let order = session.order(options)?;
    let Deal { board, solution } = order.deal()?;
    session.print_problems();
    let rating = solve::rate(&board);
    let seed = order.setup.shown_seed().map(|seed| format!("# seed {seed}\n")).unwrap_or_default();
    let (level, open, wins) = (rating.level(), rating.open_pairs, rating.careless_wins);
    let described = order.file.unwrap_or_else(|| BoardFile {
        time_limit: options.preset.map(|preset| preset.time_limit),
        ..BoardFile::of(board.clone())
    });
    let file = BoardFile { board, kinds: None, solution: Some(solution), ..described };
    output(&format!(
        "{seed}# difficulty {level} of 5: {open} open pairs, careless play wins {wins}%\n{}",
        file.to_toml()
    ))
}

fn dealt_board(mut session: Session, path: &Path) -> Result<Board, Failure> {
    let board = session.load_board(path)?.board;
    if !board.is_dealt() {
        let message = message!(
            "has ? cells that are not dealt yet; run `deal` on it first",
            "里面还有没发牌的 ? 格子；请先用 deal 命令发牌"
        );
        return Err(Problem::error(path, message).into());
    }
    session.print_problems();
    Ok(board)
}

pub fn moves(session: Session, path: &Path) -> Outcome {
    let board = dealt_board(session, path)?;
    let lines = board.open_pairs().filter_map(|pair| Some(format!("{pair} {}\n", board.link(pair)?.turns())));
    output(&lines.collect::<String>())
}

pub fn solve(session: Session, path: &Path, timeout: Duration) -> Outcome {
    let board = dealt_board(session, path)?;
    let start = Instant::now();
    match solve::solve(&board, &mut Budget::until(&|| start.elapsed() >= timeout)) {
        Verdict::Solvable(solution) => {
            output(&format!("solvable\n{}", solution.iter().map(|pair| format!("{pair}\n")).collect::<String>()))
        }
        Verdict::Unsolvable => output("unsolvable\n").map(|_| ExitCode::from(1)),
        Verdict::Unknown => output("unknown\n").map(|_| ExitCode::from(3)),
    }
}
