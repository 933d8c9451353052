//! Asks what is to be reset.

use crate::game::Reset;
use crate::ui::screens::prelude::*;

const WIDTH: i32 = 420;

pub struct ResetDialog;

impl Screen for ResetDialog {
    type Action = Reset;

    fn build(&self, page: &mut Page, _: &Context) {
        let height = page.paragraph_height(page.dialog_width(WIDTH), &text!("reset-explained"));
        let mut body = page.dialog(WIDTH, 92 + height, text!("reset-records"));
        let places: Vec<Rect> = body.cut_bottom(BUTTON_HEIGHT + 2).grid(3, 1, GAP).collect();
        page.button(places[0], text!("reset-scores"), Reset::Scores);
        page.button(places[1], text!("reset-everything"), Reset::Everything);
        page.button(places[2], text!("cancel"), Back).primary();
        page.paragraph(&mut body.centred(body.w, height), text!("reset-explained"), Style::BODY.centre());
    }

    fn act(&mut self, reset: Reset, context: &mut Context) -> Transition {
        context.ask(Request::Saves(SaveRequest::Reset(reset)));
        Transition::Pop
    }
}
