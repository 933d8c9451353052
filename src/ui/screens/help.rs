//! How to play, illustrated with real boards and the paths that the rules find on them.

use super::{footer, paged};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::rules::{Board, Pair, Slide};
use crate::ui::page::{GAP, Page, Style, Widget};

/// In each grid, the two tiles of kind 1 are the pair on show.
type Example = (&'static str, Slide, fn() -> Message);

const LINKS: [Example; 4] = [
    ("2 3 4 5\n1 . . 1\n4 5 2 3", Slide::None, || text!("help-straight")),
    ("1 . . 2\n3 4 . 5\n2 5 1 3", Slide::None, || text!("help-one-turn")),
    ("1 2 3 1\n4 5 2 4\n3 6 5 6", Slide::None, || text!("help-two-turns")),
    ("2 1 3 4\n5 . . 2\n3 4 . 5\n6 1 . 6", Slide::None, || text!("help-three-turns")),
];

const TWISTS: [Example; 3] = [
    (". . . . 2\n1 # # 1 3\n2 3 4 # 4", Slide::None, || text!("help-walls")),
    ("2 3 4*3 3 2\n1*2 . . . 1\n4 5 4*2 5 6", Slide::None, || text!("help-layers")),
    ("2 . . 3 .\n1 . . 1 4\n3 4 5 2 5", Slide::Down, || text!("help-slides")),
];

pub fn build(page: &mut Page, number: usize) {
    let mut room = page.dialog(610, 300, text!("how-to-play"));
    let mut row = footer(page, &mut room);
    for (index, topic) in
        paged(page, &mut row, &[text!("help-goal"), text!("help-twists"), text!("help-scoring")], 1, number)
    {
        page.paragraph(&mut room.cut_top(42).inset(8, 2), topic.clone(), Style::BODY.centre());
        match index {
            0 => examples(page, room, &LINKS),
            1 => examples(page, room, &TWISTS),
            _ => controls(page, room),
        }
    }
}

fn examples(page: &mut Page, room: Rect, examples: &[Example]) {
    for (mut area, &(grid, slide, caption)) in room.grid(examples.len() as i32, 1, 6).zip(examples) {
        let Ok(mut board) = Board::from_grid(grid) else { continue };
        board.slide = slide;
        let ends: Vec<_> = board.tiles().filter(|(_, tile)| tile.kind == 1).map(|(cell, _)| cell).collect();
        let pair = Pair(ends[0], ends[1]);
        let path = board.link(pair).or_else(|| board.route(pair));
        let mut words = area.cut_bottom(38).inset(0, 2).moved(0, 2);
        page.add(Widget::Well(area));
        page.add(Widget::Diagram { area: area.inset(2, 2), board, path });
        page.paragraph(&mut words, caption(), Style::MUTED.centre());
    }
}

fn controls(page: &mut Page, room: Rect) {
    let keys: [(Message, Message); 10] = [
        (text!("help-right-button"), text!("help-peek")),
        ("Esc".into(), text!("help-drop")),
        (text!("help-arrows"), text!("help-move")),
        (text!("help-space"), text!("help-pick")),
        ("H  S".into(), text!("help-hint-shuffle")),
        ("Z  Y".into(), text!("help-undo-redo")),
        ("N  R".into(), text!("help-new-retry")),
        ("P  M".into(), text!("help-pause-mute")),
        ("D  F11".into(), text!("help-show-full")),
        ("Tab".into(), text!("help-tab")),
    ];
    page.add(Widget::Well(room));
    for (mut area, (key, meaning)) in room.inset(14, 12).grid(2, 5, 2 * GAP).zip(keys) {
        let cap = area.cut_left(108);
        page.add(Widget::Plate(cap));
        page.text(cap, key, Style::ACCENT.centre());
        area.cut_left(10);
        page.text(area, meaning, Style::BODY);
    }
}
