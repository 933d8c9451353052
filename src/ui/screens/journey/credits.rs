//! The end of the journey: fireworks, everyone who was met on the way, and the credits.

use crate::assets::{Effect, Feeling};
use crate::game::{Character, Stop, WORLDS};
use crate::ui::board::{confetti, fireworks};
use crate::ui::motion::progress;
use crate::ui::screens::prelude::*;

const LINE_TICKS: u64 = 40;
const FIREWORK_TICKS: u64 = 600;

pub struct Credits {
    since: u64,
}

impl Credits {
    pub fn new(context: &mut Context) -> Credits {
        context.sound(Effect::Finale);
        Credits { since: context.now }
    }

    fn age(&self, context: &Context) -> u64 {
        if context.config.reduced_motion { FIREWORK_TICKS } else { context.now - self.since }
    }
}

impl Screen for Credits {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        let (age, scale, journey) = (self.age(context), page.viewport.scale, context.player.journey());
        let clip = page.bounds().scaled(scale);
        page.add(Widget::Shade(255));
        if age < FIREWORK_TICKS {
            page.add(Widget::Board { clip, commands: fireworks(page.bounds(), scale, age) });
        }
        let mut body = page.dialog(400, if page.is_narrow() { 400 } else { 310 }, text!("the-end"));
        page.button(body.cut_bottom(BUTTON_HEIGHT).centred(150, BUTTON_HEIGHT), text!("map"), Back).primary();
        let (party, is_dancing) = (body.cut_top(mascot::SIDE + GAP), age < FIREWORK_TICKS);
        Acting::new(Mood::Cheering, self.since, FIREWORK_TICKS).draw(page, party, context);
        for (index, character) in (0..).zip(Character::ALL) {
            let hop = i32::from(is_dancing && (age / 12 + index as u64 / 2).is_multiple_of(2)) * 4;
            let place = party.moved((index % 2 * 2 - 1) * (48 + 32 * (index / 2)), 14 - hop);
            page.art(place, Art::Face(character.face(), Feeling::Delighted));
        }
        let stars: u32 = (0..WORLDS.len()).map(|world| journey.stars_in(world)).sum();
        let total = 3 * Stop::all().filter(|stop| !stop.is_race()).count();
        let lines = [
            (text!("credits-stars", stars, total), Style::ACCENT),
            (text!("credits-makers"), Style::BODY),
            (text!("credits-font"), Style::BODY),
            (text!("credits-libraries"), Style::BODY),
            (text!("credits-thanks"), Style::ACCENT),
        ];
        for (words, style) in lines.into_iter().take((age / LINE_TICKS) as usize) {
            body.cut_top(6);
            page.paragraph(&mut body, words, style.centre());
        }
        page.add(Widget::Board { clip, commands: confetti(clip, scale, self.since, progress(age, 0, 200)).collect() });
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        (self.age(context) < FIREWORK_TICKS).then_some(1)
    }
}
