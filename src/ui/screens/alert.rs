//! Says why a game or a race could not go on.

use crate::ui::screens::prelude::*;

const WIDTH: i32 = 440;

pub struct Alert {
    pub title: Message,
    pub cause: Message,
}

impl Screen for Alert {
    type Action = Back;

    fn build(&self, page: &mut Page, _: &Context) {
        let text_height = page.paragraph_height(page.dialog_width(WIDTH), &self.cause);
        let mut body = page.dialog(WIDTH, 84 + text_height, self.title.clone());
        page.button(body.cut_bottom(BUTTON_HEIGHT).centred(120, BUTTON_HEIGHT), text!("ok"), Back).primary();
        body.cut_top(2 * GAP);
        page.paragraph(&mut body, self.cause.clone(), Style::BODY.centre().or_shorter());
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }
}
