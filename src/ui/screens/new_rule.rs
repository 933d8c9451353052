//! Shows a slide or a special tile to a player who has not met it. The game waits beneath.

use crate::rules::{Board, Slide};
use crate::ui::board::{SpecialDemonstration, Twist, slide_demonstration};
use crate::ui::screens::prelude::*;

#[derive(Clone, Copy)]
pub enum Rule {
    Slide(Slide),
    Twist(Twist),
}

pub struct NewRule {
    rule: Rule,
    demonstration: Option<SpecialDemonstration>,
    since: u64,
}

impl Rule {
    fn topic(self) -> &'static str {
        match self {
            Rule::Slide(slide) => slide.name(),
            Rule::Twist(twist) => twist.topic(),
        }
    }

    /// The first of a board's rules that the player has never been shown.
    pub fn new_on(board: &Board, context: &Context) -> Option<Rule> {
        let slide = (board.slide != Slide::None).then_some(Rule::Slide(board.slide));
        let twists = Twist::ALL.into_iter().filter(|twist| twist.is_on(board)).map(Rule::Twist);
        slide.into_iter().chain(twists).find(|rule| !context.has_learned(rule.topic()))
    }
}

impl NewRule {
    pub fn new(rule: Rule, context: &mut Context) -> NewRule {
        context.learn(rule.topic());
        let demonstration =
            if let Rule::Twist(twist) = rule { Some(SpecialDemonstration::new(twist, context)) } else { None };
        NewRule { rule, demonstration, since: context.now }
    }

    /// Lays out all but the demonstration, and returns its place.
    fn frame(&self, page: &mut Page, context: &Context) -> Rect {
        let mut body = page.dialog(380, 320, text!("new-rule"));
        page.button(body.cut_bottom(28).centred(150, 28), text!("start"), Back).icon(Icon::Play).primary();
        let words = match self.rule {
            Rule::Slide(slide) => {
                page.text(body.cut_bottom(LINE), text!("slide-is", slide = slide_name(slide)), Style::ACCENT.centre());
                text!("new-slide")
            }
            Rule::Twist(twist) => twist.explanation(),
        };
        let acting = Acting::new(Mood::Teaching, self.since, 112);
        mascot::speak(page, body.cut_top(mascot::SIDE + GAP), acting, words, context);
        body.cut_bottom(GAP);
        page.add(Widget::Well(body));
        body
    }
}

impl Screen for NewRule {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        let (well, age) = (self.frame(page, context), context.now - self.since);
        if let Some(demonstration) = &self.demonstration {
            page.add(demonstration.widget(well, context));
        } else if let Rule::Slide(slide) = self.rule {
            page.add(slide_demonstration(slide, well, page.viewport.scale, age, context.config.reduced_motion));
        }
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn tick(&mut self, context: &mut Context, _: bool) {
        if self.demonstration.is_some() && context.attention.is_watched() {
            let well = self.frame(&mut Page::new(context.viewport, context.language(), true), context);
            self.demonstration.iter_mut().for_each(|demonstration| demonstration.tick(well, context));
        }
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        context.attention.is_watched().then_some(1)
    }
}
