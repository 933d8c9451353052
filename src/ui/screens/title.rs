//! The title screen.

use crate::i18n::text;
use crate::ui::page::{GAP, Page, Widget};
use crate::ui::paint::Icon;
use crate::ui::{Action, Place, Start};

pub fn build(page: &mut Page, can_continue: bool) {
    let mut room = page.bounds.centred(348, 290);
    page.add(Widget::Logo(room.cut_top(104)));
    room.cut_top(14);
    let mut row = room.cut_top(34).inset(if can_continue { 30 } else { 74 }, 0);
    if can_continue {
        page.button(row.cut_left(row.w / 2 - 2), text!("continue"), Action::Continue).primary().icon(Icon::Play);
        row.cut_left(GAP);
        page.button(row, text!("play"), Action::Start(Start::Custom));
    } else {
        page.button(row, text!("play"), Action::Start(Start::Custom)).primary().icon(Icon::Play);
    }
    room.cut_top(2 * GAP);
    let modes = [
        (text!("timed"), Icon::Clock, Place::Timed),
        (text!("relaxed"), Icon::Cup, Place::Relaxed),
        (text!("campaign"), Icon::Flag, Place::Campaign),
        (text!("arcade"), Icon::Heart, Place::Arcade),
        (text!("daily"), Icon::Calendar, Place::Daily),
        (text!("versus"), Icon::Shuffle, Place::Versus),
    ];
    for (area, (label, icon, place)) in room.cut_top(60).grid(3, 2, GAP).zip(modes) {
        page.button(area, label, Action::Open(place)).icon(icon);
    }
    room.cut_top(2 * GAP);
    let others = [
        (text!("records"), Icon::Trophy, Place::Records),
        (text!("skins"), Icon::Shirt, Place::Skins),
        (text!("settings"), Icon::Gear, Place::Settings),
    ];
    for (area, (label, icon, place)) in room.cut_top(24).grid(3, 1, GAP).zip(others) {
        page.button(area, label, Action::Open(place)).icon(icon).quiet();
    }
    room.cut_top(GAP);
    let mut row = room.cut_top(24);
    page.button(row.cut_left(113), text!("how-to-play"), Action::Open(Place::Help)).icon(Icon::Question).quiet();
    row.cut_left(GAP);
    page.button(row.cut_left(158), text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
    row.cut_left(GAP);
    page.button(row, text!("quit"), Action::Quit).icon(Icon::Close).quiet();
}
