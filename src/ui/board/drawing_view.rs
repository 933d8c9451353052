//! A board that is being drawn: where its cells are, and the strokes that the mouse and the keys make on it.

use super::camera::{Camera, Zoom};
use super::layout::Layout;
use super::{shapes, surround};
use crate::gfx::{Point, Rect};
use crate::rules::{Board, Cell};
use crate::session::{Editing, Symmetry, Tool};
use crate::ui::action::ActionValue;
use crate::ui::context::Context;
use crate::ui::input::{Input, MouseButton};
use crate::ui::keymap::Meaning;
use crate::ui::page::Page;
use crate::ui::paint::{CREAM, DrawCommand, INK, Tone, Widget, hues};

pub struct DrawingView {
    camera: Camera,
    /// The board's rows and columns when the camera was made.
    size: Point,
    /// The keyboard's place on the board.
    cursor: Option<Cell>,
    /// While a button is held: the tool that it paints with, and where the mouse was last.
    stroke: Option<(Tool, Point)>,
    logged_layout: Option<Layout>,
}

impl DrawingView {
    pub fn new(board: &Board) -> DrawingView {
        let size = (board.rows(), board.cols());
        DrawingView { camera: Camera::new(board), size, cursor: None, stroke: None, logged_layout: None }
    }

    pub fn layout(&self) -> Layout {
        self.camera.layout()
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// Fits the board into `area`. Its screen calls this at every update.
    pub fn place(&mut self, area: Rect, board: &Board, is_on_top: bool, context: &mut Context) {
        if self.size != (board.rows(), board.cols()) {
            *self = DrawingView::new(board);
        }
        self.camera.place(area, context.viewport.scale);
        if !is_on_top {
            // Another board may be shown meanwhile, so this one's place is logged again afterwards.
            self.logged_layout = None;
            self.let_go();
        } else if self.logged_layout != Some(self.layout()) {
            self.logged_layout = Some(self.layout());
            context.log(self.layout().debug_line());
        }
    }

    pub fn zoom(&mut self, zoom: Zoom) {
        self.camera.zoom(zoom, None);
    }

    /// For when a release may never be seen.
    pub fn let_go(&mut self) {
        self.stroke = None;
        self.camera.let_go();
    }

    /// The left button paints and the right one erases. Returns whether the input was used.
    pub fn on_input(&mut self, input: Input, tool: Tool, editing: &mut Editing, context: &Context) -> bool {
        let is_used_up = self.camera.on_input(input, editing.board(), context.pointer);
        let (tool, from, to) = match (input, self.stroke) {
            (Input::Press { button: button @ (MouseButton::Left | MouseButton::Right), at, .. }, _) if !is_used_up => {
                // Only the middle button and the overview pan here.
                self.camera.let_go();
                editing.end_stroke();
                self.cursor = None;
                (if button == MouseButton::Left { tool } else { Tool::Erase }, at, at)
            }
            (Input::Move(at) | Input::Release { at, .. }, Some((tool, last))) => (tool, last, at),
            _ => return is_used_up,
        };
        // A quick hand skips cells between two reports of the mouse.
        let (layout, steps) = (self.layout(), (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1));
        let along = |step: i32| (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps);
        let mut cells: Vec<Cell> = (0..=steps).filter_map(|step| layout.cell_at(along(step))).collect();
        cells.dedup();
        editing.paint(tool, &cells);
        self.stroke = (!matches!(input, Input::Release { .. })).then_some((tool, to));
        true
    }

    /// The arrows move the cursor, and paint as they go if Shift is held. Returns whether the key was used.
    pub fn on_key(&mut self, meaning: Meaning, tool: Tool, editing: &mut Editing) -> bool {
        let (rows, cols) = self.size;
        let from = self.cursor.unwrap_or(Cell::new(rows / 2, cols / 2));
        let moved =
            |(dx, dy): Point| Cell::new((from.row() + dy).clamp(0, rows - 1), (from.col() + dx).clamp(0, cols - 1));
        let (to, tool) = match meaning {
            Meaning::Move(_) | Meaning::Pan(_) | Meaning::Confirm | Meaning::Erase if self.cursor.is_none() => {
                (from, None)
            }
            Meaning::Move(direction) => (moved(direction), None),
            Meaning::Pan(direction) => (moved(direction), Some(tool)),
            Meaning::Confirm => (from, Some(tool)),
            Meaning::Erase => (from, Some(Tool::Erase)),
            _ => return self.camera.on_key(meaning),
        };
        if !matches!(meaning, Meaning::Pan(_)) {
            editing.end_stroke();
        }
        if let Some(tool) = tool {
            editing.paint(tool, &[from, to]);
        }
        self.cursor = Some(to);
        self.camera.reveal(&[to]);
        true
    }

    /// `flawed` are the cells that keep the level from being dealt.
    pub fn build<A: ActionValue>(
        &self,
        page: &mut Page,
        editing: &Editing,
        flawed: &[Cell],
        context: &Context,
        wrap: fn(Zoom) -> A,
    ) {
        let (layout, board) = (self.layout(), editing.board());
        let (area, unit) = (layout.area, layout.shape.unit);
        let mut commands = vec![DrawCommand::Blend(area.inset(-2 * unit, -2 * unit), INK.with_alpha(170))];
        let light_cells = board.cells().filter(|cell| (cell.row() + cell.col()) % 2 == 0);
        commands.extend(light_cells.map(|cell| DrawCommand::Blend(layout.cell_area(cell), CREAM.with_alpha(22))));
        let axes = [
            (Symmetry::LeftRight, area.centred(unit, area.h + 16 * unit)),
            (Symmetry::TopBottom, area.centred(area.w + 16 * unit, unit)),
        ];
        let shown_axes = axes.into_iter().filter(|(axis, _)| [*axis, Symmetry::Both].contains(&editing.symmetry));
        commands.extend(shown_axes.map(|(_, line)| DrawCommand::Fill(line, Tone::Hint)));
        if !board.around_edge {
            surround::fence(&mut commands, &layout, false);
        }
        commands.extend(shapes::diagram(board, None, &layout));
        for area in flawed.iter().map(|&cell| layout.cell_area(cell)) {
            commands.push(DrawCommand::Blend(area, hues::RED.with_alpha(110)));
            shapes::frame(&mut commands, area, unit, Tone::Bad);
        }
        let pointed = self.cursor.or_else(|| layout.cell_at(context.pointer?)).filter(|_| page.is_on_top);
        if let Some(cell) = pointed {
            for image in editing.symmetry.images(cell, board).into_iter().rev() {
                let tone = if image == cell { Tone::Accent } else { Tone::Hint };
                shapes::brackets(&mut commands, layout.cell_area(image), unit, tone);
            }
        }
        page.add(Widget::Board { clip: layout.visible, commands });
        self.camera.build_overview(page, board, wrap);
    }
}
