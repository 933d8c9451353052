//! The title screen.

use crate::assets::Phrase;
use crate::ui::page::{GAP, Item, Page};
use crate::ui::paint::Icon;
use crate::ui::{Action, Place, Start};

pub fn build(page: &mut Page) {
    let mut room = page.bounds.centred(300, 300);
    page.add(Item::Logo(room.cut_top(104)));
    room.cut_top(18);
    page.button(room.cut_top(34).inset(50, 0), Phrase::Play, Action::Start(Start::Custom)).primary().icon(Icon::Play);
    room.cut_top(GAP + 2);
    let entries = [
        (Phrase::ChooseBoard, Icon::Grid, Action::Open(Place::Boards)),
        (Phrase::HowToPlay, Icon::Question, Action::Open(Place::Help)),
        (Phrase::Skins, Icon::Shirt, Action::Open(Place::Skins)),
        (Phrase::Settings, Icon::Gear, Action::Open(Place::Settings)),
        (Phrase::OpenFolder, Icon::Folder, Action::OpenFolder),
        (Phrase::Quit, Icon::Close, Action::Quit),
    ];
    for (area, (label, icon, action)) in room.cut_top(92).inset(-12, 0).grid(2, 3, GAP).zip(entries) {
        page.button(area, label, action).icon(icon);
    }
}
