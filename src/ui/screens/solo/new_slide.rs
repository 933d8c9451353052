//! Shows a way of sliding to a player who has not met it. The game waits beneath.

use crate::rules::Slide;
use crate::ui::board::slide_demonstration;
use crate::ui::screens::prelude::*;

pub struct NewSlide {
    slide: Slide,
    since: u64,
}

impl NewSlide {
    pub fn new(slide: Slide, context: &Context) -> NewSlide {
        NewSlide { slide, since: context.now }
    }
}

impl Screen for NewSlide {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.dialog(380, 320, text!("new-rule"));
        page.button(body.cut_bottom(28).centred(150, 28), text!("start"), Back).icon(Icon::Play).primary();
        let words = text!("new-slide");
        mascot::speak(
            page,
            body.cut_top(mascot::SIDE + GAP),
            Acting::new(Mood::Teaching, self.since, 112),
            words,
            context,
        );
        page.text(
            body.cut_bottom(LINE + GAP),
            text!("slide-is", slide = slide_name(self.slide)),
            Style::ACCENT.centre(),
        );
        let (well, age) = (body.inset(0, 1), context.now - self.since);
        page.add(Widget::Well(well));
        page.add(slide_demonstration(self.slide, well, page.viewport.scale, age, context.config.reduced_motion));
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        context.attention.is_watched().then_some(1)
    }
}
