//! `check`: the settings in force, and every problem that the game would run into.

use super::{BAD_INPUT, CommandResult, Startup, output};
use crate::app::unused_files;
use crate::assets::Sounds;
use crate::game::Mode;
use crate::i18n::text;
use crate::solve::Budget;
use crate::store::{Level, Problem, explain_deal_error};

use std::process::ExitCode;

pub fn check(mut startup: Startup) -> CommandResult {
    startup.load_skin();
    Sounds::load(&startup.home, &mut startup.problems);
    for level in [Level::load_all(&startup.home), Level::race_maps(&startup.home)].concat() {
        startup.problems.extend(level.warnings.iter().cloned());
        let dealt = level.setup(Mode::CAMPAIGN, &startup.config, 1).and_then(|setup| {
            setup
                .recipe
                .deal(setup.seed, &mut Budget::unlimited())
                .map_err(|error| Problem::error(&level.path, explain_deal_error(error)))
        });
        startup.problems.extend(dealt.err());
    }
    let (replaced, _) = Sounds::survey(&startup.home);
    startup.problems.extend(unused_files(&startup.home));
    output(&startup.config.to_toml())?;
    if !replaced.is_empty() {
        output(&format!(
            "\n# {}\n",
            text!("sounds-replaced", names = replaced.join(", ")).to_text(startup.language())
        ))?;
    }
    startup.print_problems();
    Ok(if startup.problems.iter().any(Problem::is_error) { ExitCode::from(BAD_INPUT) } else { ExitCode::SUCCESS })
}
