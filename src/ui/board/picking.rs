//! Turning clicks and keys on the board into commands, and explaining the pairs that are refused.

use super::view::BoardView;
use crate::assets::{Effect, Mood};
use crate::game::{COMBO_PER_FIRECRACKER, Command, Refusal};
use crate::gfx::Point;
use crate::i18n::{Message, text};
use crate::rules::{Board, Cell, Mismatch, Pair, Path, Special, Square, Tile};
use crate::session::LiveRound;
use crate::ui::context::Context;
use crate::ui::input::{Input, MouseButton};
use crate::ui::keymap::Meaning;
use crate::ui::mascot::Acting;

/// A click is over sooner than this.
const DELIBERATE_DRAG_TICKS: u64 = 15;

/// What the buttons round a board do to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Hint,
    Shuffle,
    /// Takes a firecracker in hand, or puts it away.
    Firecracker,
    Undo,
    Redo,
    /// The dead-end notice's own Shuffle. Two buttons on one page must differ, for the focus to tell them apart.
    ShuffleOut,
    /// Goes back to the last winnable position.
    Rewind,
    DismissDeadEnd,
}

impl BoardView {
    pub fn act(&mut self, action: BoardAction, live: &mut LiveRound, context: &mut Context) {
        self.take_over(live);
        match action {
            // A hint that is still on show is not paid for twice.
            BoardAction::Hint if self.hint.is_some() => context.sound(Effect::Hint),
            BoardAction::Hint => live.ask_for_hint(),
            BoardAction::Shuffle | BoardAction::ShuffleOut => live.ask_for_shuffle(),
            BoardAction::Undo | BoardAction::Redo => {
                let outcome = live.apply(if action == BoardAction::Undo { Command::Undo } else { Command::Redo });
                if outcome.is_ok() {
                    context.sound(Effect::Select);
                }
            }
            BoardAction::Firecracker if live.round().firecrackers_left() == 0 => {
                context.sound(Effect::Error);
                context.say(text!("no-firecrackers", count = COMBO_PER_FIRECRACKER));
            }
            BoardAction::Firecracker => {
                (self.is_aiming, self.selected) = (!self.is_aiming, None);
                context.sound(Effect::Select);
                context.clear_toast();
            }
            BoardAction::Rewind => live.rewind(),
            BoardAction::DismissDeadEnd => self.is_dead_end_dismissed = true,
        }
    }

    /// Ends Show me, if it is running.
    pub fn take_over(&mut self, live: &mut LiveRound) {
        if live.is_demonstrating() {
            live.stop_demonstration();
            self.selected = None;
        }
    }

    /// Returns whether the input was for the board.
    pub fn on_input(&mut self, input: Input, live: &mut LiveRound, context: &mut Context) -> bool {
        match input {
            // While zoomed, a press away from the tiles starts a pan, and the selection must last until its twin is found.
            Input::Press { button: MouseButton::Left, at, .. }
                if self.camera.is_zoomed()
                    && self.layout().cell_at(at).is_none_or(|cell| live.board().tile(cell).is_none()) => {}
            Input::Press { button: MouseButton::Left, at, ctrl } => {
                self.cursor = None;
                let cell = self.layout().cell_at(at);
                // If this press makes a match, its event ends the drag again.
                self.drag = cell
                    .filter(|&cell| self.may_pick(cell, live.board()) && !self.is_aiming)
                    .map(|cell| (cell, at, context.now));
                match self.selected.zip(cell).map(|(first, second)| Pair(first, second)) {
                    Some(pair) if ctrl && context.debug && live.board().judge(pair) != Err(Mismatch::NotTwoTiles) => {
                        self.explain_without_playing(pair, live.board(), context);
                    }
                    _ => self.pick(cell, live, context),
                }
            }
            Input::Release { button: MouseButton::Left, at } => self.finish_drag(at, live, context),
            Input::Press { button: MouseButton::Right, at, .. } => {
                self.lit_kind =
                    self.layout().cell_at(at).and_then(|cell| live.board().tile(cell)).map(|tile| tile.kind);
            }
            Input::Release { button: MouseButton::Right, .. } => self.lit_kind = None,
            _ => return false,
        }
        true
    }

    /// Forgets the mouse buttons that are held, when their release may never be seen.
    pub fn let_go(&mut self) {
        self.let_go_of_tiles();
        self.camera.let_go();
    }

    pub fn let_go_of_tiles(&mut self) {
        (self.lit_kind, self.drag) = (None, None);
    }

    /// Letting go on another tile matches the two. A hurried click often slips off its tile, and must not count.
    fn finish_drag(&mut self, at: Point, live: &mut LiveRound, context: &mut Context) {
        let Some(((from, start, since), to)) = self.drag.take().zip(self.layout().cell_at(at)) else { return };
        let has_travelled = (at.0 - start.0).abs().max((at.1 - start.1).abs()) * 2 >= self.layout().shape.pitch.0;
        let is_meant = match live.board().judge(Pair(from, to)) {
            Ok(_) | Err(Mismatch::NoPath) => true,
            Err(Mismatch::Different) => context.now >= since + DELIBERATE_DRAG_TICKS,
            Err(Mismatch::NotTwoTiles | Mismatch::Locked) => false,
        };
        if has_travelled && is_meant {
            self.selected = Some(from);
            self.pick(Some(to), live, context);
        }
    }

    /// Returns whether the key was for the board.
    pub fn on_key(&mut self, meaning: Meaning, live: &mut LiveRound, context: &mut Context) -> bool {
        match meaning {
            Meaning::Move(direction) => self.move_cursor(direction, live.board()),
            Meaning::Confirm if self.cursor.is_none() => self.move_cursor((0, 0), live.board()),
            Meaning::Confirm => {
                self.camera.reveal(self.cursor.as_slice());
                self.pick(self.cursor, live, context);
            }
            Meaning::Back if self.selected.is_some() || self.is_aiming || live.is_demonstrating() => {
                self.pick(None, live, context)
            }
            _ => return false,
        }
        true
    }

    /// The first press only shows the cursor. It wraps round the edges.
    fn move_cursor(&mut self, (dx, dy): Point, board: &Board) {
        let dx = if self.layout().is_mirrored { -dx } else { dx };
        let moved = |cell: Cell| {
            Cell::new((cell.row() + dy).rem_euclid(board.rows()), (cell.col() + dx).rem_euclid(board.cols()))
        };
        let in_view = self.layout().cell_at(self.layout().visible.centre()).filter(|_| self.camera.is_zoomed());
        let hinted = self.hint.as_ref().and_then(|path| path.points().first().copied());
        let cursor = self.cursor.map_or(self.selected.or(hinted).or(in_view).unwrap_or(Cell::new(0, 0)), moved);
        self.cursor = Some(cursor);
        self.camera.reveal(&[cursor]);
    }

    fn may_pick(&self, cell: Cell, board: &Board) -> bool {
        board.tile(cell).is_some_and(|tile| self.only_kind.is_none_or(|kind| kind == tile.kind))
    }

    /// The player chose a cell, or with `None` somewhere beside the board.
    fn pick(&mut self, cell: Option<Cell>, live: &mut LiveRound, context: &mut Context) {
        self.take_over(live);
        if std::mem::take(&mut self.is_aiming) {
            return cell
                .filter(|&cell| live.board().tile(cell).is_some())
                .into_iter()
                .for_each(|cell| live.ask_for_blast(cell));
        }
        let is_held = |&cell: &Cell| live.board().is_locked(cell) || live.board().square(cell) == Square::Crate;
        if let Some(cell) = cell.filter(is_held).filter(|_| !live.is_over()) {
            return self.refuse_held(cell, live.board(), context);
        }
        if let Some(cell) = cell.filter(|&cell| live.board().tile(cell).is_some() && !self.may_pick(cell, live.board()))
        {
            context.sound(Effect::Error);
            context.say(text!("lesson-not-yet"));
            self.reaction = Some(Acting::once(Mood::Puzzled, context.now));
            return self.animator.refuse(Pair(cell, cell), context);
        }
        let first = self.selected.take();
        let is_another_tile = |&cell: &Cell| live.board().tile(cell).is_some() && first != Some(cell);
        let Some(cell) = cell.filter(is_another_tile).filter(|_| !live.is_over()) else { return };
        match first.map(|first| Pair(first, cell)) {
            None => context.sound(Effect::Select),
            Some(pair) => match live.apply(Command::Match(pair)) {
                Err(Refusal::Mismatch(mismatch)) => {
                    self.refuse(pair, mismatch, live.board(), context);
                    if live.records_misses {
                        // A round that has just refused a pair is not over, and so accepts this.
                        let _ = live.apply(Command::Miss);
                    }
                }
                _ => return,
            },
        }
        self.select(cell, context);
    }

    /// Says why a crate, ice or a chained tile does not answer, and marks the tiles that would free it.
    fn refuse_held(&mut self, cell: Cell, board: &Board, context: &mut Context) {
        let is_chained = board.special(cell) == Some(Special::Chain);
        let frees_it = |&(other, tile): &(Cell, Tile)| {
            if is_chained {
                tile.special == Some(Special::Key)
            } else {
                other.distance(cell) == 1 && !board.is_locked(other)
            }
        };
        self.animator.refuse(Pair(cell, cell), context);
        self.animator.point_out(board.tiles().filter(frees_it).map(|(cell, _)| cell), context);
        self.reaction = Some(Acting::once(Mood::Puzzled, context.now));
        context.sound(if board.tile(cell).is_some() { Effect::Rattle } else { Effect::Fence });
        context.log(format!("locked {cell}"));
        context.say(why_held(cell, board));
    }

    fn refuse(&mut self, pair: Pair, mismatch: Mismatch, board: &Board, context: &mut Context) {
        context.sound(if way_past_fence(pair, board).is_some() { Effect::Fence } else { Effect::Error });
        self.reaction = Some(Acting::once(Mood::Puzzled, context.now));
        context.log(format!("miss {pair} {}", if mismatch == Mismatch::Different { "different" } else { "no-path" }));
        self.animator.refuse(pair, context);
        let reason = self.explain(pair, board, context);
        context.say(reason);
    }

    /// Says how the link test ends for `pair`, and shows the route if there is one.
    fn explain(&mut self, pair: Pair, board: &Board, context: &Context) -> Message {
        if let Some(path) = way_past_fence(pair, board) {
            self.animator.strike_fence(path, context);
            return text!("fenced-in");
        }
        let route = match board.judge(pair) {
            Ok(path) => Some(path),
            Err(Mismatch::NoPath) => board.route(pair),
            Err(Mismatch::Locked) => return why_held(pair.1, board),
            Err(Mismatch::Different | Mismatch::NotTwoTiles) => return text!("different"),
        };
        let Some(route) = route else { return text!("blocked") };
        let turns = route.turns();
        self.animator.show_route(route, context);
        if turns > 2 { text!("too-many-turns", turns) } else { text!("would-link", turns) }
    }

    /// This is what Ctrl+click does under `--debug`.
    fn explain_without_playing(&mut self, pair: Pair, board: &Board, context: &mut Context) {
        let verdict = self.explain(pair, board, context);
        context.log(format!("explain {pair} {}", verdict.to_english()));
        context.say(text!("explain", first = pair.0.to_string(), second = pair.1.to_string(), verdict));
    }
}

fn why_held(cell: Cell, board: &Board) -> Message {
    match board.special(cell) {
        Some(Special::Chain) => {
            text!("held-by-chain", count = board.specials().filter(|&(_, special)| special == Special::Key).count())
        }
        Some(_) => text!("held-by-ice"),
        None => text!("crate-in-the-way"),
    }
}

/// The link that a refused pair would have, if the edge were open.
fn way_past_fence(pair: Pair, board: &Board) -> Option<Path> {
    let mut open = board.clone();
    open.around_edge = true;
    open.judge(pair).ok().filter(|_| board.judge(pair).is_err())
}
