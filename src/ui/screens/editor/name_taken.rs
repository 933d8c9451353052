//! Asks what to do when a level's file is there already.

use crate::store::IfTaken;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;

const WIDTH: i32 = 400;

pub struct NameTaken {
    pub warning: Message,
    pub answer: fn(IfTaken) -> AnyAction,
}

impl Screen for NameTaken {
    type Action = IfTaken;

    fn build(&self, page: &mut Page, _: &Context) {
        let text_height = page.paragraph_height(page.dialog_width(WIDTH), &self.warning);
        let mut body = page.dialog(WIDTH, 92 + text_height, text!("ask-replace"));
        let [cancel, replace, keep] = footer(&mut body, [80, 90, 130]);
        page.button(cancel, text!("cancel"), Back).quiet();
        page.button(replace, text!("replace"), IfTaken::Replace);
        page.button(keep, text!("keep-both"), IfTaken::KeepBoth).primary();
        page.paragraph(&mut body.centred(body.w, text_height), self.warning.clone(), Style::BODY.centre());
    }

    fn act(&mut self, choice: IfTaken, _: &mut Context) -> Transition {
        Transition::Return((self.answer)(choice))
    }
}
