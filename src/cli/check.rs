//! `check`: the settings in force, and every problem that the game would run into.

use super::{BAD_INPUT, Outcome, Session, output};
use crate::assets::Sounds;
use crate::solve::Budget;
use crate::store::{BoardFile, Problem, explain_deal_error};
use std::path::Path;
use std::process::ExitCode;

pub fn check(mut session: Session) -> Outcome {
    session.load_skin();
    Sounds::load(&session.home, &mut session.problems);
    let levels = session.home.files(Path::new("levels"));
    for file in levels.iter().filter(|file| file.has_extension(&["toml"]) && file.built_in_bytes().is_none()) {
        match BoardFile::load(file) {
            Ok((level, warnings)) => {
                let refusal = level.recipe(&session.config).deal(1, &mut Budget::unlimited()).err();
                session.problems.extend(warnings);
                session.problems.extend(refusal.map(|error| Problem::error(file.path(), explain_deal_error(error))));
            }
            Err(problem) => session.problems.push(problem),
        }
    }
    output(&session.config.to_toml())?;
    session.print_problems();
    Ok(if session.problems.iter().any(Problem::is_error) { ExitCode::from(BAD_INPUT) } else { ExitCode::SUCCESS })
}
