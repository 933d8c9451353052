//! How to play, illustrated with real boards and the paths that the rules find on them.

use crate::game::COMBO_PER_FIRECRACKER;
use crate::rules::{Board, Pair, Slide};
use crate::ui::board::{Layout, Twist, diagram};
use crate::ui::screens::prelude::*;

const TOPICS: usize = 5;

/// In each grid, the two tiles of kind 1 are the pair on show. If no path joins them, a firecracker does.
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

const FIRECRACKER: Example =
    ("2 3 4 5 6\n6 1 # 1 2\n5 4 3 7 7", Slide::None, || text!("help-firecracker", count = COMBO_PER_FIRECRACKER));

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
        let topics: [Message; TOPICS] = [
            text!("help-goal"),
            text!("help-twists"),
            text!("help-special"),
            text!("help-special-more"),
            text!("help-scoring"),
        ];
        page.paragraph(&mut body, topics[self.pager.number].clone(), Style::BODY.centre());
        body.cut_top(2 * GAP);
        match self.pager.number {
            0 => examples(page, body, LINKS.map(board_of).into()),
            1 => examples(page, body, TWISTS.map(board_of).into()),
            2 => examples(page, body, [Twist::Crate, Twist::Ice, Twist::Chain].map(special).into()),
            3 => {
                examples(page, body, vec![special(Twist::Bomb), special(Twist::Clock), board_of(FIRECRACKER)]);
            }
            _ => controls(page, body),
        }
    }

    fn act(&mut self, Action::Turn(pages): Action, _: &mut Context) -> Transition {
        self.pager.turn(pages, TOPICS);
        Transition::Stay
    }
}

fn board_of((grid, slide, caption): Example) -> (Board, Message) {
    let mut board = Board::from_grid(grid).expect("the grids above are valid");
    board.slide = slide;
    (board, caption())
}

fn special(twist: Twist) -> (Board, Message) {
    (twist.example(), twist.explanation())
}

fn examples(page: &mut Page, body: Rect, examples: Vec<(Board, Message)>) {
    let (across, down) = if page.is_narrow() { (2, 2) } else { (examples.len() as i32, 1) };
    let places: Vec<Rect> = body.grid(across, down, 6).collect();
    let caption_height =
        examples.iter().map(|(_, caption)| page.paragraph_height(places[0].w, caption)).max().unwrap_or(0);
    let scale = page.viewport.scale;
    for (mut area, (board, caption)) in places.into_iter().zip(examples) {
        let ends: Vec<_> = board.tiles().filter(|(_, tile)| tile.kind == 1).map(|(cell, _)| cell).collect();
        let pair = Pair(ends[0], ends[1]);
        let path = board.link(pair).or_else(|| board.route(pair));
        page.paragraph(&mut area.cut_bottom(caption_height), caption, Style::MUTED.centre());
        area.cut_bottom(GAP);
        page.add(Widget::Well(area));
        let layout = Layout::fit((board.cols(), board.rows()), area.inset(2, 2).scaled(scale), scale);
        page.add(Widget::Board { clip: area.scaled(scale), commands: diagram(&board, path.as_ref(), &layout) });
        for cell in pair.cells().into_iter().filter(|_| path.is_none()) {
            let tile = layout.cell_area(cell);
            page.add(Widget::Art((tile.right() / scale - 2, tile.y / scale), Art::Badge(Badge::Firecracker)));
        }
    }
}

fn controls(page: &mut Page, body: Rect) {
    let keys = [
        (text!("help-right-button"), text!("help-peek")),
        ("Esc".into(), text!("help-drop")),
        ("F1".into(), text!("how-to-play")),
        (text!("help-arrows"), text!("help-move")),
        (text!("help-space"), text!("help-pick")),
        ("H  S".into(), text!("help-hint-shuffle")),
        ("F".into(), text!("firecracker")),
        ("Z  Y".into(), text!("help-undo-redo")),
        ("N  R".into(), text!("help-new-retry")),
        ("P  M".into(), text!("help-pause-mute")),
        ("D  F11".into(), text!("help-show-full")),
        ("Ctrl+C  V".into(), text!("help-share")),
        ("1  2  3".into(), text!("help-items")),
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
