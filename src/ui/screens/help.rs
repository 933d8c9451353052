//! How to play, illustrated with real boards and the paths that the rules find on them.

use crate::rules::{Board, Pair, Slide};
use crate::ui::board::{Layout, diagram};
use crate::ui::screens::prelude::*;

const TOPICS: usize = 3;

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

pub struct Help {
    pager: Pager,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Turn(Turn),
}

impl Default for Help {
    fn default() -> Help {
        Help { pager: Pager::new(1) }
    }
}

impl Screen for Help {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let mut body =
            page.place((Badge::Help, hues::GREEN), 610, if page.is_narrow() { 490 } else { 316 }, text!("how-to-play"));
        let [back, arrows] = footer(&mut body, [BACK_WIDTH, PAGER_WIDTH]);
        back_button(page, back);
        self.pager.arrows(page, arrows, TOPICS, Action::Turn);
        let topics: [Message; TOPICS] = [text!("help-goal"), text!("help-twists"), text!("help-scoring")];
        page.paragraph(&mut body, topics[self.pager.number].clone(), Style::BODY.centre());
        body.cut_top(2 * GAP);
        match self.pager.number {
            0 => examples(page, body, &LINKS),
            1 => examples(page, body, &TWISTS),
            _ => controls(page, body),
        }
    }

    fn act(&mut self, Action::Turn(pages): Action, _: &mut Context) -> Transition {
        self.pager.turn(pages, TOPICS);
        Transition::Stay
    }
}

fn examples(page: &mut Page, body: Rect, examples: &[Example]) {
    let (across, down) = if page.is_narrow() { (2, 2) } else { (examples.len() as i32, 1) };
    let places: Vec<Rect> = body.grid(across, down, 6).collect();
    let caption_height =
        examples.iter().map(|(.., caption)| page.paragraph_height(places[0].w, &caption())).max().unwrap_or(0);
    let scale = page.viewport.scale;
    for (mut area, &(grid, slide, caption)) in places.into_iter().zip(examples) {
        let Ok(mut board) = Board::from_grid(grid) else { continue };
        board.slide = slide;
        let ends: Vec<_> = board.tiles().filter(|(_, tile)| tile.kind == 1).map(|(cell, _)| cell).collect();
        let pair = Pair(ends[0], ends[1]);
        let path = board.link(pair).or_else(|| board.route(pair));
        page.paragraph(&mut area.cut_bottom(caption_height), caption(), Style::MUTED.centre());
        area.cut_bottom(GAP);
        page.add(Widget::Well(area));
        let layout = Layout::fit((board.cols(), board.rows()), area.inset(2, 2).scaled(scale), scale);
        page.add(Widget::Board { clip: area.scaled(scale), commands: diagram(&board, path.as_ref(), &layout) });
    }
}

fn controls(page: &mut Page, body: Rect) {
    let keys = [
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
        ("+  -  0".into(), text!("help-zoom")),
        (text!("help-shift-arrows"), text!("help-pan")),
    ];
    page.add(Widget::Well(body));
    let across = if page.is_narrow() { 1 } else { 2 };
    for (mut area, (key, meaning)) in body.inset(GAP, 6).grid(across, keys.len() as i32 / across, GAP).zip(keys) {
        let cap = area.cut_left(88);
        page.add(Widget::Plate(cap));
        page.text(cap, key, Style::BODY.tone(Tone::Accent).centre());
        area.cut_left(6);
        page.text(area, meaning, Style::BODY);
    }
}
