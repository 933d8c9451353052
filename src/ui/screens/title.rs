//! The title screen.

use crate::assets::Phrase;
use crate::ui::page::{GAP, Page, Widget};
use crate::ui::paint::Icon;
use crate::ui::{Action, Place, Start};

pub fn build(page: &mut Page, can_continue: bool) {
    let mut room = page.bounds.centred(348, 290);
    page.add(Widget::Logo(room.cut_top(104)));
    room.cut_top(14);
    let mut row = room.cut_top(34).inset(if can_continue { 30 } else { 74 }, 0);
    if can_continue {
        page.button(row.cut_left(row.w / 2 - 2), Phrase::Continue, Action::Continue).primary().icon(Icon::Play);
        row.cut_left(GAP);
        page.button(row, Phrase::Play, Action::Start(Start::Custom));
    } else {
        page.button(row, Phrase::Play, Action::Start(Start::Custom)).primary().icon(Icon::Play);
    }
    room.cut_top(2 * GAP);
    let modes = [
        (Phrase::Timed, Icon::Clock, Place::Timed),
        (Phrase::Relaxed, Icon::Cup, Place::Relaxed),
        (Phrase::Campaign, Icon::Flag, Place::Campaign),
        (Phrase::Arcade, Icon::Heart, Place::Arcade),
        (Phrase::Daily, Icon::Calendar, Place::Daily),
        (Phrase::Versus, Icon::Shuffle, Place::Versus),
    ];
    for (area, (label, icon, place)) in room.cut_top(60).grid(3, 2, GAP).zip(modes) {
        page.button(area, label, Action::Open(place)).icon(icon);
    }
    room.cut_top(2 * GAP);
    let others = [
        (Phrase::Records, Icon::Trophy, Place::Records),
        (Phrase::Skins, Icon::Shirt, Place::Skins),
        (Phrase::Settings, Icon::Gear, Place::Settings),
    ];
    for (area, (label, icon, place)) in room.cut_top(24).grid(3, 1, GAP).zip(others) {
        page.button(area, label, Action::Open(place)).icon(icon).quiet();
    }
    room.cut_top(GAP);
    let mut row = room.cut_top(24);
    page.button(row.cut_left(113), Phrase::HowToPlay, Action::Open(Place::Help)).icon(Icon::Question).quiet();
    row.cut_left(GAP);
    page.button(row.cut_left(158), Phrase::OpenFolder, Action::OpenFolder).icon(Icon::Folder).quiet();
    row.cut_left(GAP);
    page.button(row, Phrase::Quit, Action::Quit).icon(Icon::Close).quiet();
}
