//! Zooming and panning, for a board that is too large to read whole.

use super::layout::{Layout, Spot};
use crate::gfx::{Point, Rect};
use crate::rules::{Board, Cell};
use crate::ui::action::ActionValue;
use crate::ui::input::{Input, MouseButton};
use crate::ui::keymap::Meaning;
use crate::ui::page::{GAP, Page};
use crate::ui::paint::{DrawCommand, Icon, Tone, Widget};

/// The widths of a cell at each step of zoom, in the interface's pixels.
const CELL_WIDTHS: [i32; 4] = [10, 14, 20, 28];
/// A board whose cells are this wide when it is shown whole needs no zoom.
const COMFORTABLE_CELL: i32 = 20;
/// While zoomed, a strip this deep holds the overview, so that the overview hides no tile.
const STRIP: i32 = 84;
const BUTTON: i32 = 26;
const CELLS_PER_PAN: f32 = 4.0;

/// What the zoom buttons do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    ToFit,
}

#[derive(Clone, Copy)]
enum Pan {
    /// The board follows the mouse, which was last here.
    Grab(Point),
    /// The view follows the mouse across the overview.
    Overview,
}

/// Which part of a board is in view, and how large.
pub struct Camera {
    /// The board's size, as (columns, rows).
    cells: Point,
    /// The place for the board, in the interface's pixels, and their size.
    area: Rect,
    scale: i32,
    pub is_mirrored: bool,
    /// The width of a cell in the interface's pixels, or `None` while the whole board is shown.
    cell_width: Option<i32>,
    /// The spot in the middle of the view, as the player sees it: a mirror does not change it.
    centre: Spot,
    pan: Option<Pan>,
}

impl Camera {
    pub fn new(board: &Board) -> Camera {
        let cells = (board.cols(), board.rows());
        let centre = (cells.0 as f32 / 2.0, cells.1 as f32 / 2.0);
        Camera { cells, area: Rect::default(), scale: 1, is_mirrored: false, cell_width: None, centre, pan: None }
    }

    pub fn place(&mut self, area: Rect, scale: i32) {
        (self.area, self.scale) = (area, scale);
        // A larger window may have made the zoom pointless.
        self.cell_width = self.cell_width.filter(|width| self.steps().contains(width));
        self.move_to(self.centre);
    }

    pub fn is_zoomed(&self) -> bool {
        self.cell_width.is_some()
    }

    fn whole(&self) -> Layout {
        Layout::fit(self.cells, self.area.scaled(self.scale), self.scale)
    }

    /// The cell widths that are clearly larger than the whole board's.
    fn steps(&self) -> Vec<i32> {
        let whole = self.whole().shape.pitch.0;
        let is_useful = |width: &i32| whole < COMFORTABLE_CELL * self.scale && width * self.scale * 4 >= whole * 5;
        CELL_WIDTHS.into_iter().filter(is_useful).collect()
    }

    /// The places of the tiles, the overview and the three buttons while zoomed, in the interface's pixels.
    fn areas(&self) -> (Rect, Rect, Rect) {
        let mut tiles = self.area;
        let is_beside = tiles.w >= tiles.h;
        let mut strip =
            if is_beside { tiles.cut_left(STRIP + 2 * GAP) } else { tiles.cut_top(STRIP + 2 * GAP) }.inset(GAP, GAP);
        let overview = if is_beside { strip.cut_top(STRIP) } else { strip.cut_left(STRIP) };
        let buttons = Rect::new(strip.x, strip.y, STRIP, BUTTON);
        (tiles, overview, if is_beside { buttons.moved(0, GAP) } else { buttons.moved(GAP, 0) })
    }

    pub fn layout(&self) -> Layout {
        let layout = match self.cell_width {
            Some(width) => {
                Layout::zoomed(self.cells, self.areas().0.scaled(self.scale), self.scale, width, self.centre)
            }
            None => self.whole(),
        };
        Layout { is_mirrored: self.is_mirrored, ..layout }
    }

    /// Keeps the board in view, with a cell to spare for the paths round its edge.
    fn move_to(&mut self, (col, row): Spot) {
        let Layout { visible, shape, .. } = self.layout();
        let within = |at: f32, cells: i32, view: i32, pitch: i32| {
            let (half_view, middle) = (view as f32 / pitch as f32 / 2.0 - 1.0, cells as f32 / 2.0);
            at.clamp(half_view.min(middle), (cells as f32 - half_view).max(middle))
        };
        self.centre =
            (within(col, self.cells.0, visible.w, shape.pitch.0), within(row, self.cells.1, visible.h, shape.pitch.1));
    }

    /// Moves the view by so many window pixels.
    fn move_by(&mut self, (dx, dy): Point) {
        let (width, height) = self.layout().shape.pitch;
        self.move_to((self.centre.0 + dx as f32 / width as f32, self.centre.1 + dy as f32 / height as f32));
    }

    /// Zooms about a point of the window, or else about the middle of the view. Returns whether it can zoom at all.
    pub fn zoom(&mut self, zoom: Zoom, about: Option<Point>) -> bool {
        let (steps, before) = (self.steps(), self.layout());
        let about = about.filter(|&at| before.visible.contains(at));
        let spot = before.spot_at(about.unwrap_or(before.visible.centre()));
        self.cell_width = match zoom {
            Zoom::In => steps.iter().copied().find(|&width| Some(width) > self.cell_width).or(self.cell_width),
            Zoom::Out => steps.iter().copied().rfind(|&width| Some(width) < self.cell_width),
            Zoom::ToFit => None,
        };
        self.centre = spot;
        let middle = self.layout().visible.centre();
        let (x, y) = about.unwrap_or(middle);
        self.move_by((middle.0 - x, middle.1 - y));
        !steps.is_empty()
    }

    /// Pans just enough to show these cells, and zooms out if they are too far apart for that.
    pub fn reveal(&mut self, cells: &[Cell]) {
        while self.is_zoomed() {
            let layout = self.layout();
            let Some(wanted) = cells.iter().map(|&cell| layout.cell_area(cell)).reduce(Rect::union) else { return };
            let (wanted, visible) =
                (wanted.inset(-layout.shape.pitch.0 / 2, -layout.shape.pitch.1 / 2), layout.visible);
            if wanted.w <= visible.w && wanted.h <= visible.h {
                let dx = (wanted.x - visible.x).min(0) + (wanted.right() - visible.right()).max(0);
                let dy = (wanted.y - visible.y).min(0) + (wanted.bottom() - visible.bottom()).max(0);
                return self.move_by((dx, dy));
            }
            self.zoom(Zoom::Out, None);
        }
    }

    /// The overview's picture of the board, in window pixels.
    fn map(&self) -> Rect {
        let (area, longer) = (self.areas().1.inset(4, 4).scaled(self.scale), self.cells.0.max(self.cells.1));
        let pitch = (area.w / longer).max(1);
        area.centred(pitch * self.cells.0, pitch * self.cells.1)
    }

    /// Returns whether the input is used up. A left drag pans only from a place that has no tile to drag.
    pub fn on_input(&mut self, input: Input, board: &Board, pointer: Option<Point>) -> bool {
        match (input, self.pan) {
            (Input::Wheel(notches), _) => return self.zoom(if notches < 0 { Zoom::In } else { Zoom::Out }, pointer),
            _ if !self.is_zoomed() => self.pan = None,
            (Input::Press { at, .. }, _) if self.areas().1.scaled(self.scale).contains(at) => {
                self.pan = Some(Pan::Overview);
                return self.on_input(Input::Move(at), board, pointer);
            }
            (Input::Press { button, at, .. }, _) => {
                let is_on_a_tile = self.layout().cell_at(at).is_some_and(|cell| board.tile(cell).is_some());
                self.pan = (button != MouseButton::Left || !is_on_a_tile).then_some(Pan::Grab(at));
            }
            (Input::Move(at), Some(Pan::Grab(last))) => {
                self.move_by((last.0 - at.0, last.1 - at.1));
                self.pan = Some(Pan::Grab(at));
            }
            (Input::Move((x, y)), Some(Pan::Overview)) => {
                let map = self.map();
                let pitch = (map.w / self.cells.0) as f32;
                self.move_to(((x - map.x) as f32 / pitch, (y - map.y) as f32 / pitch));
                return true;
            }
            (Input::Release { .. }, _) => self.pan = None,
            _ => {}
        }
        false
    }

    pub fn let_go(&mut self) {
        self.pan = None;
    }

    /// Returns whether the key was for the camera.
    pub fn on_key(&mut self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Zoom(step) => self.zoom(if step > 0 { Zoom::In } else { Zoom::Out }, None),
            Meaning::ZoomToFit => self.zoom(Zoom::ToFit, None),
            Meaning::Pan((dx, dy)) => {
                self.move_to((self.centre.0 + dx as f32 * CELLS_PER_PAN, self.centre.1 + dy as f32 * CELLS_PER_PAN));
                true
            }
            _ => false,
        }
    }

    /// While zoomed, shows the whole board in small with the view outlined on it, and the zoom buttons.
    pub fn build_overview<A: ActionValue>(&self, page: &mut Page, board: &Board, wrap: fn(Zoom) -> A) {
        let Some(cell_width) = self.cell_width else { return };
        let ((_, overview, buttons), map, layout) = (self.areas(), self.map(), self.layout());
        let pitch = map.w / self.cells.0;
        let dot = |cell: Cell| {
            let col = if self.is_mirrored { self.cells.0 - 1 - cell.col() } else { cell.col() };
            DrawCommand::Fill(Rect::new(col, cell.row(), 1, 1).scaled(pitch).moved(map.x, map.y), Tone::Faint)
        };
        let on_map = |at: Point| {
            let (col, row) = layout.spot_at(at);
            Rect::new(map.x + (col * pitch as f32) as i32, map.y + (row * pitch as f32) as i32, 0, 0)
        };
        let view = on_map((layout.visible.x, layout.visible.y))
            .union(on_map((layout.visible.right(), layout.visible.bottom())));
        let outline = view.intersect(map).sides(self.scale).map(|side| DrawCommand::Fill(side, Tone::Accent));
        page.add(Widget::Plate(overview));
        page.add(Widget::Board {
            clip: map,
            commands: board.tiles().map(|(cell, _)| dot(cell)).chain(outline).collect(),
        });
        for (area, (zoom, icon)) in
            buttons.grid(3, 1, 2).zip([(Zoom::Out, Icon::Minus), (Zoom::In, Icon::Plus), (Zoom::ToFit, Icon::Frame)])
        {
            page.button(area, "", wrap(zoom))
                .icon(icon)
                .quiet()
                .enabled(zoom != Zoom::In || Some(&cell_width) != CELL_WIDTHS.last());
        }
    }
}
