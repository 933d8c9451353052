//! Copies a board's share code, and says what to do with it.

use crate::game::{Ending, Prize, Recipe, Recording, Round};
use crate::store::{BoardFile, Shared};
use crate::ui::screens::prelude::*;

pub struct ShareDialog {
    shared: Shared,
    pub code: String,
}

pub fn share(shared: Shared) -> Transition {
    Transition::push(ShareDialog { code: shared.to_code(), shared })
}

/// A round's deal, with its clock.
pub fn shared_round(round: &Round) -> Shared {
    let recipe = Recipe { shape: round.dealt().clone(), kinds: 1, time_limit: round.limits().time_limit };
    Shared::of(BoardFile::of_recipe(recipe, None))
}

/// A game's deal. A win brings its score along, if a friend could earn one in the same way.
pub fn share_game(recording: &Recording, context: &Context) -> Transition {
    let (setup, round, mut shared) = (&recording.setup, &recording.round, shared_round(&recording.round));
    let is_comparable = setup.mode.stages() == 1 && !context.player.records.is_spoiled(recording);
    shared.file.name = setup.name.clone();
    match setup.prize {
        Prize::Puzzle(grade) => shared.grade = Some(grade),
        _ => {
            shared.score_to_beat = (is_comparable && round.ending() == Some(Ending::Won)).then(|| round.score().total())
        }
    }
    share(shared)
}

impl Screen for ShareDialog {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body =
            page.place((Badge::Share, hues::TEAL), 440, if page.is_narrow() { 244 } else { 212 }, text!("share-code"));
        page.button(body.cut_bottom(BUTTON_HEIGHT).centred(120, BUTTON_HEIGHT), text!("ok"), Back).primary();
        body.cut_bottom(2 * GAP);
        let well = body.cut_bottom(2 * LINE + 3 * GAP);
        page.add(Widget::Well(well));
        let mut lines = well.inset(2 * GAP, 6);
        page.text(lines.cut_top(LINE), &self.code, Style::ACCENT.or_shorter());
        let facts = [
            Some(text!("code-length", count = self.code.len())),
            self.shared.score_to_beat.map(|score| text!("score-to-beat", score)),
        ];
        page.text(lines, Message::list(facts.into_iter().flatten()), Style::MUTED.centre().or_shorter());
        mascot::speak(page, body, Acting::still(Mood::Happy), text!("code-copied"), context);
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Copy(self.code.clone()));
        context.log(format!("code {}", self.code));
    }
}
