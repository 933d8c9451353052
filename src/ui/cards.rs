//! Menus of cards, which stand on the title's scenery with no panel behind them.

use super::action::ActionValue;
use super::context::Context;
use super::mascot;
use super::page::{BUTTON_HEIGHT, GAP, Page, RIBBON_HEIGHT};
use super::widgets::{BACK_WIDTH, back_button};
use crate::assets::Badge;
use crate::gfx::{Colour, Rect};
use crate::i18n::Message;

const TALLEST: i32 = 56;

/// A choice: its picture, its colour, its name with a line that says what it is, and what it does.
pub struct Card<A>(pub Badge, pub Colour, pub [Message; 2], pub A);

fn columns(page: &Page) -> usize {
    if page.is_narrow() { 1 } else { 2 }
}

/// Lays the cards out from the top of `area`. One that is left over goes in the middle.
pub fn card_grid<A: ActionValue>(page: &mut Page, area: Rect, cards: Vec<Card<A>>) {
    let (across, count) = (columns(page), cards.len());
    let down = count.div_ceil(across) as i32;
    let places = Rect { h: area.h.min(down * TALLEST), ..area }.grid(across as i32, down, GAP);
    for ((index, place), Card(badge, colour, words, action)) in places.enumerate().zip(cards) {
        let is_left_over = index + 1 == count && count % across == 1;
        page.card(place.moved(i32::from(is_left_over) * (place.w + GAP) / 2, 0), badge, words, action).coloured(colour);
    }
}

/// A whole screen: a heading, the cards, and Back.
pub fn card_menu<A: ActionValue>(page: &mut Page, title: Message, cards: Vec<Card<A>>, context: &Context) {
    let height = 104 + TALLEST * cards.len().div_ceil(columns(page)) as i32;
    let mut body =
        page.bounds().centred(if page.is_narrow() { 320 } else { 484 }, height.min(page.bounds().h - 2 * GAP));
    let mut head = body.cut_top(mascot::SIDE);
    page.art(head.cut_right(mascot::SIDE).moved(0, 3), mascot::idling(context));
    head.cut_left(if page.is_narrow() { 12 } else { mascot::SIDE });
    page.ribbon(head.centred(head.w - 20, RIBBON_HEIGHT).moved(0, 2 * GAP), title);
    let foot = body.cut_bottom(BUTTON_HEIGHT + 2);
    body.cut_bottom(2 * GAP);
    card_grid(page, body, cards);
    back_button(page, foot.centred(BACK_WIDTH + 16, foot.h));
}
