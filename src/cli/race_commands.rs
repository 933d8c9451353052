//! `host` and `join`: in a window, or with `--bot` played by the computer with none.

use super::arguments::{BoardOptions, SeatOptions};
use super::startup::entropy;
use super::{CommandResult, Failure, Startup, output, window_commands};
use crate::app::race_as_bot;
use crate::game::{Bot, Skill};
use crate::session::{NetRequest, Reach};
use crate::ui::Transition;
use crate::ui::screens::lobby::Lobby;
use crate::versus::RaceSettings;

pub fn host(
    mut startup: Startup,
    board: &BoardOptions,
    seat: SeatOptions,
    bind: Option<String>,
    players: Option<u8>,
    items: bool,
) -> CommandResult {
    let chosen = startup.choose_board(board)?;
    chosen.playable()?;
    let (hints, shuffles) = (Some(startup.config.hints), Some(startup.config.shuffles));
    let settings = RaceSettings {
        recipe: chosen.setup.recipe,
        hints,
        shuffles,
        items,
        seed: board.seed,
        players: players.map(usize::from),
    };
    let (reach, name) =
        (bind.map_or(Reach::Everywhere, Reach::At), seat.name.unwrap_or_else(|| startup.config.name.clone()));
    match seat.bot {
        Some(skill) => {
            as_bot(startup, skill, &name, NetRequest::Host { settings: Box::new(settings), reach, entropy: entropy() })
        }
        None => window_commands::open(startup, None, |context| {
            Transition::push(Lobby::host(settings, reach, &name, context))
        }),
    }
}

pub fn join(startup: Startup, address: String, seat: SeatOptions) -> CommandResult {
    let name = seat.name.unwrap_or_else(|| startup.config.name.clone());
    match seat.bot {
        Some(skill) => as_bot(startup, skill, &name, NetRequest::Join(address)),
        None => window_commands::open(startup, None, |_| Transition::push(Lobby::join(address, &name))),
    }
}

fn as_bot(mut startup: Startup, skill: Skill, name: &str, request: NetRequest) -> CommandResult {
    startup.insist_on_no_errors()?;
    let bot = Bot::new(skill, entropy());
    let standings = race_as_bot(bot, name, request, startup.language()).map_err(Failure::Other)?;
    output(
        &(1..)
            .zip(standings.places)
            .map(|(number, place)| format!("{number} {} {}\n", place.name, place.pairs))
            .collect::<String>(),
    )
}
