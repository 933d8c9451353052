//! `check`: the settings in force, and every problem that the game would run into.

use super::{BAD_INPUT, Outcome, Session, output};
use crate::assets::Sounds;
use crate::solve::Budget;
use crate::store::{Level, Problem, explain_deal_error};

use std::process::ExitCode;

pub fn check(mut session: Session) -> Outcome {
    session.load_skin();
    Sounds::load(&session.home, &mut session.problems);
    for level in Level::load_all(&session.home) {
        session.problems.extend(level.warnings.iter().cloned());
        let dealt = level.setup(&session.config, 1).and_then(|setup| {
            setup
                .recipe
                .deal(setup.seed, &mut Budget::unlimited())
                .map_err(|error| Problem::error(&level.path, explain_deal_error(error)))
        });
        session.problems.extend(dealt.err());
    }
    output(&session.config.to_toml())?;
    session.print_problems();
    Ok(if session.problems.iter().any(Problem::is_error) { ExitCode::from(BAD_INPUT) } else { ExitCode::SUCCESS })
}
