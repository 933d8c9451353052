//! The editor's tools, and the one that is in hand.

use crate::rules::{Board, Cell, MAX_FUSE, MAX_KIND, Special};
use crate::session::Tool;
use crate::ui::action::ActionValue;
use crate::ui::paint::{DrawCommand, Look, Piece, TileShape};
use crate::ui::screens::prelude::*;

const TOOLS: usize = 12;

pub struct Palette {
    chosen: usize,
    /// The numbers of the two tools that have one.
    kind: u8,
    fuse: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Take(Tool),
    /// Takes the next tool, or the previous one.
    Turn(Turn),
    /// Changes the number of the tool in hand.
    Step(i8),
}

impl Default for Palette {
    fn default() -> Palette {
        Palette { chosen: 0, kind: 1, fuse: 9 }
    }
}

impl Palette {
    fn tools(&self) -> [(Tool, Message); TOOLS] {
        [
            (Tool::Tile, text!("tool-tile")),
            (Tool::Erase, text!("tool-erase")),
            (Tool::Wall, text!("tool-wall")),
            (Tool::Crate, text!("tool-crate")),
            (Tool::Layers(2), text!("tool-layers", count = 2)),
            (Tool::Layers(3), text!("tool-layers", count = 3)),
            (Tool::Kind(self.kind), text!("tool-kind")),
            (Tool::Special(Special::Ice), text!("tool-ice")),
            (Tool::Special(Special::Key), text!("tool-key")),
            (Tool::Special(Special::Chain), text!("tool-chain")),
            (Tool::Special(Special::Bomb(self.fuse)), text!("tool-bomb")),
            (Tool::Special(Special::Clock), text!("tool-clock")),
        ]
    }

    pub fn tool(&self) -> Tool {
        self.tools()[self.chosen].0
    }

    pub fn act(&mut self, action: Action) {
        match (action, self.tool()) {
            (Action::Take(tool), _) => {
                self.chosen = self.tools().iter().position(|(other, _)| *other == tool).unwrap_or(0)
            }
            (Action::Turn(step), _) => self.chosen = (self.chosen + TOOLS).saturating_add_signed(step) % TOOLS,
            (Action::Step(step), Tool::Kind(kind)) => self.kind = kind.saturating_add_signed(step).clamp(1, MAX_KIND),
            (Action::Step(step), _) => self.fuse = self.fuse.saturating_add_signed(step).clamp(1, MAX_FUSE),
        }
    }

    pub fn build<A: ActionValue>(&self, page: &mut Page, area: Rect, wrap: fn(Action) -> A) {
        page.add(Widget::Panel(area));
        let mut body = area.inset(7, 7);
        let foot = if page.is_narrow() { body.cut_right(80) } else { body.cut_bottom(LINE + BUTTON_HEIGHT + 2) };
        let (across, down) = if page.is_narrow() { (6, 2) } else { (2, 6) };
        for (index, (place, (tool, _))) in body.grid(across, down, 2).zip(self.tools()).enumerate() {
            page.button(place, "", wrap(Action::Take(tool))).chosen_if(index == self.chosen);
            picture(page, place, tool);
        }
        page.shortcut(Meaning::NextPage, wrap(Action::Turn(1)));
        page.shortcut(Meaning::PreviousPage, wrap(Action::Turn(-1)));
        let mut lines = foot.centred(foot.w, LINE + BUTTON_HEIGHT);
        page.text(lines.cut_top(LINE + 2), self.tools()[self.chosen].1.clone(), Style::ACCENT.centre());
        if let Tool::Kind(number) | Tool::Special(Special::Bomb(number)) = self.tool() {
            stepper(page, lines, number.into(), [-1, 1].map(|step| wrap(Action::Step(step))));
        }
    }
}

/// A value between a minus and a plus.
pub fn stepper<A: ActionValue>(page: &mut Page, mut area: Rect, value: Message, [less, more]: [A; 2]) {
    page.add(Widget::Well(area.inset(GAP, 1)));
    page.button(area.cut_left(22), "", less).icon(Icon::Minus).repeating();
    page.button(area.cut_right(22), "", more).icon(Icon::Plus).repeating();
    page.text(area, value, Style::BODY.centre());
}

/// What the tool would put on an empty cell.
fn picture(page: &mut Page, area: Rect, tool: Tool) {
    let (mut board, cell, scale) = (Board::empty(1, 1), Cell::new(0, 0), page.viewport.scale);
    tool.apply(&mut board, cell);
    let Some(piece) = Piece::in_order(board.square(cell), Look::Plain) else {
        return page.icon(area, Icon::Eraser, Tone::Text);
    };
    let height = (area.h - 8).min(30);
    let place = area.centred(height - 3, height).scaled(scale);
    let shape = TileShape { pitch: (place.w, place.h), unit: scale };
    let commands = vec![DrawCommand::Piece { at: (place.x, place.y - scale), shape, piece, alpha: 255 }];
    page.add(Widget::Board { clip: area.scaled(scale), commands });
    if let Tool::Layers(layers) = tool {
        page.text(area.moved(-1, -8), format!("×{layers}"), Style::BODY.tone(Tone::Ink).centre());
    }
}
