//! One world as it is drawn: its map, a stone for each level, the rival, the chest and the mascot.

use super::trail::Trail;
use crate::assets::{Feeling, MOOD_FRAMES, Marker};
use crate::game::{BONUS_STARS, Journey, Stop, WORLDS};
use crate::gfx::Point;
use crate::gfx::font::{self, Typeface};
use crate::ui::action::ActionValue;
use crate::ui::paint::DrawCommand;
use crate::ui::screens::prelude::*;

/// The path keeps within this many pixels of the picture's middle, with room for its stones.
const HALF_WIDTH: i32 = 254;

pub struct MapPicture {
    pub world: usize,
    trail: Trail,
    /// Which end a narrow window shows, as -1 or 1. Until one is chosen, it shows the mascot.
    end: Option<i32>,
}

fn most_pan(bounds: Rect) -> i32 {
    (HALF_WIDTH - bounds.w / 2).max(0)
}

impl MapPicture {
    pub fn of(world: usize) -> MapPicture {
        MapPicture { world, trail: Trail::of(WORLDS[world].skin), end: None }
    }

    fn art(&self) -> Art {
        Art::Map(WORLDS[self.world].skin)
    }

    /// How far the middle of the window is to the right of the picture's, when it follows this point.
    fn pan(&self, bounds: Rect, followed: Point) -> i32 {
        let wanted = self.end.map_or(followed.0 - self.art().size().0 / 2, |end| end * HALF_WIDTH);
        wanted.clamp(-most_pan(bounds), most_pan(bounds))
    }

    /// To the left, and to the right.
    pub fn can_pan(&self, bounds: Rect, at: Stop) -> [bool; 2] {
        let pan = self.pan(bounds, self.trail.place(at));
        [pan > -most_pan(bounds), pan < most_pan(bounds)]
    }

    pub fn turn(&mut self, step: Turn, at: Stop, context: &Context) {
        let world = self.world.saturating_add_signed(step).min(WORLDS.len() - 1);
        if self.can_pan(context.viewport.bounds(), at)[usize::from(step > 0)] {
            self.end = Some(step.signum() as i32);
        } else if world != self.world {
            *self = MapPicture { end: Some(-step.signum() as i32), ..MapPicture::of(world) };
        }
    }

    /// `walk` is where the mascot set out for `at` from, and the share of the way that it has come.
    pub fn build<A: ActionValue>(
        &self,
        page: &mut Page,
        at: Stop,
        walk: Option<(Stop, f32)>,
        visit: fn(Stop) -> A,
        context: &Context,
    ) {
        let (walker, leftwards) =
            walk.map_or((self.trail.place(at), false), |(from, share)| self.trail.between(from, at, share));
        let (bounds, size, journey) = (page.bounds(), self.art().size(), context.player.journey());
        let picture = bounds.centred(size.0, size.1).moved(-self.pan(bounds, walker), 0);
        let on_screen = |(x, y): Point| Rect::new(picture.x + x, picture.y + y, 0, 0);
        page.add(Widget::Panel(picture.inset(-4, -4)));
        page.art(picture, self.art());
        let mut pointed_at = None;
        for stop in Stop::all_in(self.world) {
            let area = on_screen(self.trail.place(stop)).centred(28, 22);
            if area.intersect(bounds) == area {
                page.button(area, "", visit(stop)).bare();
                draw_stop(page, area, stop, journey, context);
            }
            if context.pointer.is_some_and(|pointer| area.contains(page.viewport.to_grid(pointer))) && page.is_on_top {
                pointed_at = Some((stop, area));
            }
        }
        if at.world == self.world {
            let (frame, is_waving) =
                ((context.now / 5) as u8 % MOOD_FRAMES, context.beat() % 32 < 8 && context.beat() % 4 < 2);
            let pose = match walk {
                Some(_) => Marker::Walking { leftwards, frame },
                None if is_waving && context.attention.is_watched() => Marker::Waving,
                None => Marker::Standing,
            };
            let aside = if walk.is_none() && at.number().is_none() { -22 } else { 0 };
            page.art(on_screen(walker).moved(aside, -19), Art::Marker(pose));
        }
        if let Some((stop, area)) = pointed_at.filter(|(stop, _)| journey.is_open(*stop) && !stop.is_race()) {
            name_plate(page, area, stop, context);
        }
    }
}

fn label(page: &mut Page, area: Rect, text: String, tone: Tone) {
    let (clip, centre) = (page.bounds().scaled(page.viewport.scale), area.scaled(page.viewport.scale).centre());
    let commands = vec![DrawCommand::Text { centre, text, tone, typeface: Typeface::Text, alpha: 255 }];
    page.add(Widget::Board { clip, commands });
}

fn draw_stop(page: &mut Page, area: Rect, stop: Stop, journey: Journey, context: &Context) {
    let (is_open, is_cleared, below) = (journey.is_open(stop), journey.is_cleared(stop), area.moved(0, 14));
    let stone = match () {
        _ if stop.is_bonus() && is_open => Marker::OpenChest,
        _ if stop.is_bonus() => Marker::ShutChest,
        _ if is_cleared => Marker::ClearedStone,
        _ if stop == journey.furthest => Marker::OpenStone,
        _ if is_open => Marker::PassedStone,
        _ => Marker::LockedStone,
    };
    page.art(area, Art::Marker(stone));
    if let Some(number) = stop.number() {
        label(page, area.moved(0, -2), number.to_string(), if is_open { Tone::White } else { Tone::Muted });
    }
    if stop.is_race() {
        let feeling = match () {
            _ if is_cleared => Feeling::Upset,
            _ if is_open && context.beat() % 16 < 8 => Feeling::Delighted,
            _ => Feeling::Calm,
        };
        page.art(area.moved(18, -8), Art::Marker(Marker::Flag));
        page.art(area.moved(0, -12), Art::Face(stop.world().rival.face(), feeling));
    } else if is_open {
        page.art(below, Art::Marker(Marker::Stars(journey.stars_at(stop) as u8)));
    } else if stop.is_bonus() {
        page.art(below.moved(-12, 5), Art::Token(Token::Star));
        label(page, below.moved(6, 5), BONUS_STARS.to_string(), Tone::Accent);
    }
}

fn name_plate(page: &mut Page, stone: Rect, stop: Stop, context: &Context) {
    let Some(level) = context.player.level(stop.level()) else { return };
    let (name, bounds) = (font::shorten(&page.words(level.name()), 160), page.bounds());
    let plate = stone.moved(0, 31).centred(font::width(&name, Typeface::Text) + 12, 20);
    let plate = Rect { x: plate.x.clamp(0, bounds.w - plate.w), ..plate };
    page.add_in_front(Widget::Plate(plate));
    page.add_in_front(Widget::Text { area: plate, text: name, style: Style::BODY.centre() });
}
