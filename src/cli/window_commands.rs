//! The commands that open a window.

use super::arguments::BoardOptions;
use super::session::entropy;
use super::{Failure, Outcome, Session};
use crate::app::{self, DEFAULT_SIZE};
use crate::gfx::Point;
use crate::store::message;
use crate::ui::Ui;
use std::process::ExitCode;

pub fn title(session: Session) -> Outcome {
    open(session, None, |_| {})
}

pub fn play(mut session: Session, options: &BoardOptions, size: Option<Point>, time_limit: Option<u32>) -> Outcome {
    let order = session.order(options)?;
    let (board, solution) = order.playable()?;
    let mut setup = order.setup;
    setup.recipe.time_limit = time_limit.unwrap_or(setup.recipe.time_limit);
    open(session, size, |ui| ui.begin(setup, board, solution))
}

fn open(mut session: Session, size: Option<Point>, start: impl FnOnce(&mut Ui)) -> Outcome {
    let skin = session.load_skin();
    let (ui, keeper) = session.into_interface(skin, DEFAULT_SIZE, entropy());
    app::run(ui, keeper, size, start).map_err(|cause| {
        Failure::Other(message!(
            "cannot open a window ({cause}). These commands need no display: deal, moves, solve, check, skin, screenshot, init",
            "无法打开窗口（{cause}）。这些命令不需要显示器：deal、moves、solve、check、skin、screenshot、init"
        ))
    })?;
    Ok(ExitCode::SUCCESS)
}
