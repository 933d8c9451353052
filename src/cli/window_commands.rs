//! The commands that open a window.

use super::arguments::BoardOptions;
use super::session::entropy;
use super::{Failure, Outcome, Session, output};
use crate::app::{self, DEFAULT_SIZE};
use crate::gfx::Point;
use crate::store::{File, Problem, RECORDING_LIMIT, Save, Slot, message};
use crate::ui::Ui;
use std::path::Path;

pub fn title(session: Session) -> Outcome {
    open(session, None, |_| {})
}

pub fn play(mut session: Session, options: &BoardOptions, size: Option<Point>, time_limit: Option<u32>) -> Outcome {
    let order = session.order(options)?;
    let (board, solution) = order.playable()?;
    let mut setup = order.setup;
    setup.recipe.time_limit = time_limit.unwrap_or(setup.recipe.time_limit);
    open(session, size, |ui| ui.begin(setup, board, solution, Slot::Command))
}

pub fn replay(session: Session, path: &Path, verify: bool) -> Outcome {
    let bytes = File::on_disk(path).read(RECORDING_LIMIT)?;
    let recording = Save::from_toml(&bytes).map_err(|cause| Problem::error(path, cause.explain()))?.recording;
    if !verify {
        return open(session, None, |ui| ui.watch(recording));
    }
    if !recording.is_finished() {
        return Err(Problem::error(path, message!("is a game that has not finished", "这一局还没有结束")).into());
    }
    output(&format!("{} {}\n", if recording.is_won() { "won" } else { "lost" }, recording.score()))
}

pub fn open(mut session: Session, size: Option<Point>, start: impl FnOnce(&mut Ui)) -> Outcome {
    let skin = session.load_skin();
    let (ui, keeper) = session.into_interface(skin, DEFAULT_SIZE, entropy());
    app::run(ui, keeper, size, start).map_err(|cause| {
        Failure::Other(message!(
            "cannot open a window ({cause}). These commands need no display: deal, moves, solve, check, skin, screenshot, init, replay --verify",
            "无法打开窗口（{cause}）。这些命令不需要显示器：deal、moves、solve、check、skin、screenshot、init、replay --verify"
        ))})
}
