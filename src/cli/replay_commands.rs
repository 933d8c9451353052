//! `replay`, by itself and with `--verify` or `--review`.

use super::{CommandResult, Failure, Startup, output, window_commands};
use crate::game::{Answer, Finding, Job, Recording, Review, Save};
use crate::i18n::text;
use crate::solve::Budget;
use crate::store::{File, Problem, RECORDING_LIMIT};
use crate::ui::Transition;
use crate::ui::screens::replay::ReplayScreen;
use std::path::Path;

fn load(path: &Path) -> Result<Recording, Failure> {
    let bytes = File::on_disk(path).read(RECORDING_LIMIT)?;
    Ok(Save::from_toml(&bytes).map_err(|cause| Problem::error(path, cause.explain()))?.recording)
}

pub fn watch(startup: Startup, path: &Path) -> CommandResult {
    let recording = load(path)?;
    window_commands::open(startup, None, |context| Transition::push(ReplayScreen::new(recording, context)))
}

pub fn verify(path: &Path) -> CommandResult {
    let recording = load(path)?;
    if !recording.is_finished() {
        return Err(Problem::error(path, text!("game-not-finished")).into());
    }
    output(&format!("{} {}\n", if recording.is_won() { "won" } else { "lost" }, recording.score()))
}

/// The numbers run on through the stages of a run.
pub fn review(path: &Path) -> CommandResult {
    let mut lines = Vec::new();
    for round in load(path)?.rounds() {
        let mut review = Review::new(round.clone());
        while let Some(position) = review.to_examine()
            && let Answer::Examined(verdict) = Job::Examine(review.board_at(position)).run(&mut Budget::unlimited())
        {
            review.learn(position, verdict);
        }
        for (turn, pair) in review.turns().iter().enumerate().filter_map(|(index, turn)| Some((index, turn.pair()?))) {
            let verdict = match review.finding(turn + 1) {
                Finding::Winnable(_) => "solvable",
                Finding::Lost => "unsolvable",
                Finding::Unknown | Finding::Pending => "unknown",
            };
            lines.push(format!("{} {pair} {verdict}\n", lines.len() + 1));
        }
    }
    output(&lines.concat())
}
