//! Playing a share code from the clipboard.

use crate::game::{Mode, Prize, Setup};
use crate::solve::check_pairing;
use crate::store::{Shared, explain_deal_error};
use crate::ui::screens::alert::Alert;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::prelude::*;

pub fn play(pasted: &str, context: &mut Context) -> Transition {
    match setup_of(pasted, context) {
        Ok(setup) => NewGame::new(setup).start(context),
        Err(cause) => Transition::push(Alert { title: text!("share-code"), cause }),
    }
}

fn setup_of(pasted: &str, context: &mut Context) -> Result<Setup, Message> {
    let (Shared { file, score_to_beat, grade }, seed) = (Shared::from_code(pasted)?, context.new_seed());
    check_pairing(&file.board).map_err(|error| text!("code-unplayable", cause = explain_deal_error(error)))?;
    Ok(match grade {
        Some(grade) => Setup::puzzle(grade, file.board, seed),
        None => {
            let (recipe, prize) = (file.recipe(&context.config), score_to_beat.map_or(Prize::None, Prize::ScoreToBeat));
            Setup { name: file.name, prize, ..Setup::new(Mode::TIMED, recipe, seed) }
        }
    })
}
