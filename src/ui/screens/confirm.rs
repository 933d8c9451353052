//! Asks before something that would cost a game, its record, or a seat in a race.

use crate::ui::screens::prelude::*;

const WIDTH: i32 = 340;

/// The words of the dialog. Enter gives the answer that loses nothing.
pub struct Question {
    pub title: Message,
    pub warning: Message,
    pub yes: Message,
    pub no: Message,
}

pub struct Confirm {
    question: Question,
    /// Where Yes leads. It is taken when it is used.
    yes: Option<Transition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yes;

impl Question {
    /// Opens the dialog. `yes` is followed if the player agrees.
    pub fn ask(self, yes: Transition) -> Transition {
        Transition::push(Confirm { question: self, yes: Some(yes) })
    }
}

impl Screen for Confirm {
    type Action = Yes;

    fn build(&self, page: &mut Page, _: &Context) {
        let Question { title, warning, yes, no } = &self.question;
        let text_height = page.paragraph_height(page.dialog_width(WIDTH), warning);
        let mut body = page.dialog(WIDTH, 95 + text_height, title.clone());
        two_answers(page, &mut body, (yes.clone(), Yes), (no.clone(), Back));
        page.paragraph(&mut body.centred(body.w, text_height), warning.clone(), Style::BODY.centre());
    }

    fn act(&mut self, _: Yes, _: &mut Context) -> Transition {
        // The question must not be there to come back to.
        self.yes.take().map_or(Transition::Pop, Transition::in_place)
    }
}
