//! Lianlian, the red panda: which frame to show, and the bubble that its words go in.

use super::context::Context;
use super::page::{GAP, Page};
use super::paint::{Style, Tone, Widget};
use crate::assets::{Art, MOOD_FRAMES, Mood};
use crate::gfx::{Point, Rect};
use crate::i18n::Message;

pub const SIDE: i32 = 64;
const FRAME_TICKS: u64 = 7;

/// A mood, acted from one tick to another and then held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Acting {
    pub mood: Mood,
    from: u64,
    until: u64,
}

impl Acting {
    pub fn new(mood: Mood, from: u64, ticks: u64) -> Acting {
        Acting { mood, from, until: from + ticks }
    }

    /// Twice through its frames.
    pub fn once(mood: Mood, now: u64) -> Acting {
        Acting::new(mood, now, 2 * FRAME_TICKS * u64::from(MOOD_FRAMES))
    }

    pub fn still(mood: Mood) -> Acting {
        Acting::new(mood, 0, 0)
    }

    pub fn is_moving(self, now: u64) -> bool {
        now < self.until
    }

    /// The whole mascot if `area` has the room, and otherwise its head.
    pub fn draw(self, page: &mut Page, area: Rect, context: &Context) {
        let moves = self.is_moving(context.now) && !context.config.reduced_motion;
        let frame = if moves {
            (context.now.saturating_sub(self.from) / FRAME_TICKS % u64::from(MOOD_FRAMES)) as u8
        } else {
            0
        };
        page.art(
            area,
            if area.w.min(area.h) >= SIDE - 4 { Art::Mascot(self.mood, frame) } else { Art::Head(self.mood, frame) },
        );
    }
}

/// In a menu it waves now and then, blinks and twitches, and falls asleep when it is left alone.
pub fn idling(context: &Context) -> Art {
    match context.beat() % 64 {
        _ if !context.attention.is_watched() && !context.config.reduced_motion => Art::Mascot(Mood::Asleep, 0),
        beat @ 0..12 => Art::Mascot(Mood::Waving, beat as u8 % MOOD_FRAMES),
        22 | 50 => Art::Mascot(Mood::Idle, 1),
        31 | 33 => Art::Mascot(Mood::Idle, 2),
        41..44 | 58..60 => Art::Mascot(Mood::Idle, 3),
        _ => Art::Mascot(Mood::Idle, 0),
    }
}

/// The mascot at the right of `area`, saying something in a bubble that fills the rest.
pub fn speak(page: &mut Page, mut area: Rect, acting: Acting, words: Message, context: &Context) {
    let place = area.cut_right(SIDE);
    area.cut_right(2 * GAP);
    bubble(page, area, place.centre(), words);
    acting.draw(page, place, context);
}

/// Words in a bubble as wide as `area`, with a tail towards whoever says them.
pub fn bubble(page: &mut Page, area: Rect, speaker: Point, words: Message) {
    let height = page.paragraph_height(area.w - 16, &words);
    let bubble = area.centred(area.w, (height + 12).min(area.h));
    page.add(Widget::Bubble(bubble, speaker));
    page.paragraph(
        &mut bubble.centred(bubble.w - 16, height.min(bubble.h)),
        words,
        Style::BODY.tone(Tone::Ink).centre(),
    );
}
