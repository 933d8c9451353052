//! Turning clicks and keys on the board into matches, and explaining the ones that are refused.

use super::Table;
use crate::assets::Effect;
use crate::game::{Command, Refusal};
use crate::gfx::Point;
use crate::i18n::{Message, text};
use crate::rules::{Cell, Mismatch, Pair};
use crate::ui::Context;

impl Table {
    /// The player clicked a cell, or with `None` somewhere beside the board.
    pub fn pick(&mut self, cell: Option<Cell>, context: &mut Context) {
        if self.demonstration.take().is_some() {
            self.selected = None;
        }
        self.choose(cell, context);
    }

    pub(super) fn choose(&mut self, cell: Option<Cell>, context: &mut Context) {
        let first = self.selected.take();
        let Some(cell) =
            cell.filter(|&cell| self.board().tile(cell).is_some() && first != Some(cell) && !self.is_over())
        else {
            return;
        };
        match first.map(|first| (Pair(first, cell), self.command(Command::Match(Pair(first, cell)), context))) {
            Some((pair, Err(Refusal::Mismatch(mismatch)))) => {
                context.sound(Effect::Error);
                context.log(format!(
                    "miss {pair} {}",
                    if mismatch == Mismatch::Different { "different" } else { "no-path" }
                ));
                self.view.refuse(pair, context);
                let reason = self.explain(pair, context);
                context.say(reason);
            }
            Some(_) => return,
            None => context.sound(Effect::Select),
        }
        self.selected = Some(cell);
        context.log(format!("select {cell}"));
    }

    /// Says how the link test ends for `pair`, and shows the route if there is one.
    fn explain(&mut self, pair: Pair, context: &Context) -> Message {
        let route = match self.board().judge(pair) {
            Ok(path) => Some(path),
            Err(Mismatch::NoPath) => self.board().route(pair),
            Err(Mismatch::Different | Mismatch::NotTwoTiles) => return text!("different"),
        };
        let Some(route) = route else { return text!("blocked") };
        let turns = route.turns();
        self.view.show_route(route, context);
        if turns > 2 { text!("too-many-turns", turns) } else { text!("would-link", turns) }
    }

    /// For `--debug`: runs the link test from the selected tile without playing it. False if there is no such pair.
    pub fn probe(&mut self, cell: Option<Cell>, context: &mut Context) -> bool {
        let Some((first, second)) = self.selected.zip(cell).filter(|&(a, b)| a != b && self.board().tile(b).is_some())
        else {
            return false;
        };
        let verdict = self.explain(Pair(first, second), context);
        context.log(format!("explain {first} {second} {}", verdict.to_english()));
        context.say(text!("explain", first = first.to_string(), second = second.to_string(), verdict));
        true
    }

    /// False if there was no selection to drop.
    pub fn drop_selection(&mut self) -> bool {
        self.demonstration.take().is_some() | self.selected.take().is_some()
    }

    pub fn show_selection(&mut self, cell: Cell) {
        self.selected = Some(cell);
    }

    pub fn light_kind_at(&mut self, cell: Option<Cell>) {
        self.lit_kind = cell.and_then(|cell| self.board().tile(cell)).map(|tile| tile.kind);
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// The first press only shows the cursor. It wraps round the edges.
    pub fn move_cursor(&mut self, (dx, dy): Point) {
        let (rows, cols) = (self.board().rows(), self.board().cols());
        let moved = |cell: Cell| Cell::new((cell.row() + dy).rem_euclid(rows), (cell.col() + dx).rem_euclid(cols));
        self.cursor = Some(self.cursor.map_or(self.selected.unwrap_or(Cell::new(0, 0)), moved));
    }
}
