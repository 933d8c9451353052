//! The commands that open a window.

use super::arguments::BoardOptions;
use super::startup::entropy;
use super::{CommandResult, Failure, Startup};
use crate::app::{self, DEFAULT_SIZE};
use crate::assets::{Skin, SkinSource};
use crate::gfx::Point;
use crate::i18n::text;
use crate::store::Slot;
use crate::ui::screens::new_game::NewGame;
use crate::ui::{Context, FileRequest, Request, SkinRequest, Transition};
use std::path::PathBuf;

pub fn title(startup: Startup, dropped: Vec<PathBuf>) -> CommandResult {
    open(startup, None, |context| {
        if !dropped.is_empty() {
            context.ask(Request::Files(FileRequest::Identify(dropped)));
        }
        Transition::Stay
    })
}

pub fn play(
    mut startup: Startup,
    options: &BoardOptions,
    size: Option<Point>,
    time_limit: Option<u32>,
) -> CommandResult {
    let chosen = startup.choose_board(options)?;
    let (board, solution) = chosen.playable()?;
    let mut setup = chosen.setup;
    setup.recipe.time_limit = time_limit.unwrap_or(setup.recipe.time_limit);
    open(startup, size, |context| NewGame::in_slot(setup, Slot::Command).play(board, solution, context))
}

pub fn open(
    mut startup: Startup,
    size: Option<Point>,
    start: impl FnOnce(&mut Context) -> Transition,
) -> CommandResult {
    // The game starts at once, and a folder of photographs takes over when it has been read.
    let is_slow = SkinSource::find(&startup.home, &startup.config.skin).is_ok_and(|source| source.is_slow());
    let skin = if is_slow { Skin::built_in() } else { startup.load_skin() };
    let (ui, services) = startup.into_interface(skin, DEFAULT_SIZE, entropy());
    let start = |context: &mut Context| {
        if is_slow {
            context.ask(Request::Skins(SkinRequest::Use(context.config.skin.clone())));
        }
        start(context)
    };
    app::run(ui, services, size, start).map_err(|cause| Failure::Other(text!("cannot-open-window", cause)))
}
