//! Offers a mode's unfinished game, before that mode's usual screen.

use crate::game::Save;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;
use std::sync::Arc;

pub struct Resume {
    pub save: Arc<Save>,
    /// The actions of the screen beneath that continue the game, and that go on to choose another.
    pub go_on: AnyAction,
    pub choose_another: AnyAction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Continue,
    ChooseAnother,
}

impl Screen for Resume {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let (recording, round) = (&self.save.recording, &self.save.recording.round);
        let mut body = page.place(
            emblem_look(recording.setup.mode.emblem),
            440,
            if page.is_narrow() { 204 } else { 176 },
            (recording.setup.mode.title)(),
        );
        let [back, another, go_on] = footer(&mut body, [BACK_WIDTH, 150, 150]);
        back_button(page, back);
        page.button(another, text!("choose-another"), Action::ChooseAnother).shortcut(Meaning::NewGame);
        page.button(go_on, text!("continue"), Action::Continue).icon(Icon::Play).primary();
        let (picture, shape) = (body.cut_left(130), &recording.setup.recipe.shape);
        page.add(Widget::Well(picture));
        // The position itself would let a player study a paused board.
        page.add(Widget::Miniature { area: picture.inset(6, 6), board: shape.clone(), is_lit: true });
        let mut lines = body.inset(14, 4);
        page.text(lines.cut_top(24), text!("unfinished-game"), Style::MUTED);
        let title = game_title(&recording.setup, recording.earlier.len(), round);
        page.text(lines.cut_top(24), title, Style::ACCENT.or_shorter());
        page.text(lines.cut_top(20), text!("pairs-left", count = round.board().pairs_left()), Style::BODY);
        page.text(lines.cut_top(20), text!("score-is", score = recording.score()), Style::BODY);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        Transition::Return(if action == Action::Continue { &self.go_on } else { &self.choose_another }.clone())
    }
}
