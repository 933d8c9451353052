//! `host` and `join`: in a window, or with `--bot` played by the computer with none.

use super::arguments::{BoardOptions, SeatOptions};
use super::session::entropy;
use super::{Failure, Outcome, Session, output, window_commands};
use crate::app::race_as_bot;
use crate::game::{Bot, Skill};
use crate::ui::{NetRequest, Reach};
use crate::versus::Venue;

pub fn host(
    mut session: Session,
    board: &BoardOptions,
    seat: SeatOptions,
    bind: Option<String>,
    players: Option<u8>,
    items: bool,
) -> Outcome {
    let order = session.order(board)?;
    order.playable()?;
    let (hints, shuffles) = (Some(session.config.hints), Some(session.config.shuffles));
    let venue = Venue {
        recipe: order.setup.recipe,
        hints,
        shuffles,
        items,
        seed: board.seed,
        players: players.map(usize::from),
    };
    let (reach, name) =
        (bind.map_or(Reach::Everywhere, Reach::At), seat.name.unwrap_or_else(|| session.config.name.clone()));
    match seat.bot {
        Some(skill) => {
            as_bot(session, skill, &name, NetRequest::Host { venue: Box::new(venue), reach, entropy: entropy() })
        }
        None => window_commands::open(session, None, |ui| ui.host(venue, reach, &name)),
    }
}

pub fn join(session: Session, address: String, seat: SeatOptions) -> Outcome {
    let name = seat.name.unwrap_or_else(|| session.config.name.clone());
    match seat.bot {
        Some(skill) => as_bot(session, skill, &name, NetRequest::Join(address)),
        None => window_commands::open(session, None, |ui| ui.join(&address, &name)),
    }
}

fn as_bot(mut session: Session, skill: Skill, name: &str, request: NetRequest) -> Outcome {
    session.insist_on_no_errors()?;
    let bot = Bot::new(skill, entropy());
    let standings = race_as_bot(bot, name, request, session.language()).map_err(Failure::Other)?;
    output(
        &(1..)
            .zip(standings.places)
            .map(|(number, place)| format!("{number} {} {}\n", place.name, place.pairs))
            .collect::<String>(),
    )
}
