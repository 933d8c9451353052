//! The line under a race's board: the player's items, the tricks on them, and what has just happened.

use crate::assets::Feeling;
use crate::game::TICKS_PER_SECOND;
use crate::gfx::font::{self, Typeface};
use crate::session::{ActiveItem, News, RaceClient};
use crate::ui::action::ActionValue;
use crate::ui::screens::lobby::racer;
use crate::ui::screens::prelude::*;
use crate::versus::{Inventory, Item, PlayerId, SLOTS};

const SLOT_WIDTH: i32 = 36;
const FACE: i32 = 34;

/// Cuts the slots off the right of `line`. `in_hand` is the one that is being aimed.
pub fn inventory<A: ActionValue>(
    page: &mut Page,
    line: &mut Rect,
    inventory: Inventory,
    in_hand: Option<usize>,
    action: fn(usize) -> A,
) {
    let places = line.cut_right(SLOTS as i32 * SLOT_WIDTH).grid(SLOTS as i32, 1, 2);
    line.cut_right(GAP);
    for (slot, (area, item)) in places.zip(inventory.0).enumerate() {
        let Some(item) = item else {
            page.add(Widget::Well(area));
            page.text(area, slot + 1, Style::BODY.tone(Tone::Faint).centre());
            continue;
        };
        let colour = match item {
            _ if in_hand == Some(slot) => hues::ORANGE,
            _ if item.is_trick() => hues::RED,
            _ => hues::BLUE,
        };
        let button = page.button(area, "", action(slot)).badge(racer::item_badge(item)).coloured(colour);
        button.shortcut(Meaning::Number(slot as u8 + 1));
        if item == Item::Firecracker {
            page.shortcut(Meaning::Firecracker, action(slot));
        }
    }
}

/// Each trick on the player, with who sent it and how long it has left.
pub fn tricks(page: &mut Page, line: Rect, client: &RaceClient, tricks: &[&ActiveItem]) {
    let places = line.centred(line.w.min(300 * tricks.len() as i32), line.h).grid(tricks.len() as i32, 1, 2);
    for (area, trick) in places.zip(tricks) {
        page.add(Widget::Plate(area));
        let (mut inside, name) = (area.inset(2, 2), racer::name(client, trick.from));
        page.art(inside.cut_left(FACE).moved(0, -GAP), racer::face(client, trick.from, Feeling::Delighted));
        let bar = inside.cut_bottom(5).inset(1, 0);
        page.bar(bar, trick.ticks_left, trick.item.ticks(), Tone::Bad);
        page.text(inside.cut_right(14), trick.ticks_left.div_ceil(TICKS_PER_SECOND), Style::ACCENT.centre());
        let whole = text!("trick-on-you", name = name.clone(), item = item_name(trick.item));
        let fits = font::width(&page.words(whole.clone()), Typeface::Text) <= inside.w;
        if !fits && inside.w > 70 {
            page.art(inside.cut_right(FACE).moved(0, -2), Art::Badge(racer::item_badge(trick.item)));
        }
        page.text(inside, if fits { whole } else { name }, Style::BODY.or_shorter());
    }
}

/// Shows the latest news that concerns this player, if there is any. Returns whether there was.
pub fn news(page: &mut Page, line: Rect, client: &RaceClient) -> bool {
    let latest = client.race.iter().flat_map(|race| race.rivalry.news()).find_map(|news| tell(news, client));
    let Some((speaker, words, remark)) = latest else { return false };
    let width_of = |words: &Message| font::width(&page.words(words.clone()), Typeface::Text) + FACE + 12;
    let fuller = remark.map(|remark| text!("with-remark", news = words.clone(), remark));
    let words = fuller.filter(|fuller| width_of(fuller) <= line.w).unwrap_or(words);
    let mut plate = line.centred(width_of(&words).min(line.w), line.h - 2);
    page.add(Widget::Plate(plate));
    page.art(plate.cut_left(FACE + GAP).moved(0, -GAP), racer::face(client, speaker, racer::feeling(client, speaker)));
    page.text(plate, words, Style::BODY.or_shorter());
    true
}

/// Whose face goes with the news, its words, and what that player says to it.
fn tell(news: News, client: &RaceClient) -> Option<(PlayerId, Message, Option<Message>)> {
    let (me, name) = (client.guest.id()?, |player| racer::name(client, player));
    let (speaker, words, is_pleased) = match news {
        News::Lead { player, overtaken } if player == me => (overtaken.unwrap_or(me), text!("you-lead"), false),
        News::Lead { player, .. } => (player, text!("takes-the-lead", name = name(player)), true),
        News::Earned(slot, item) => (me, text!("item-in-slot", item = item_name(item), key = slot + 1), true),
        News::Used { from, item: Item::Shield, .. } if from == me => (me, text!("you-are-shielded"), true),
        News::Used { from, item: Item::Shield, .. } => (from, text!("raises-a-shield", name = name(from)), true),
        News::Used { from, to, item } if from == me && to == me => {
            (me, text!("you-earned", item = item_name(item)), true)
        }
        News::Used { from, to, item } if from == me => {
            (to, text!("your-trick", name = name(to), item = item_name(item)), false)
        }
        News::Blocked { from, to, .. } if to == me => (from, text!("you-blocked", name = name(from)), false),
        News::Blocked { from, to, .. } if from == me => (to, text!("was-blocked", name = name(to)), true),
        News::Used { .. } | News::Blocked { .. } => return None,
    };
    Some((speaker, words, racer::remark(client, speaker, is_pleased)))
}
