//! The whole interface, with no window: input and ticks go in, and a frame and requests come out.

mod action;
mod board;
mod context;
mod controls;
mod focus;
mod input;
mod names;
mod navigation;
mod page;
mod paint;
mod progress;
mod racing;
mod replay;
mod request;
mod screens;
mod starting;
mod table;

pub use action::{Action, Place, ReplayAction, Start, TableAction, VersusAction};
pub use board::Layout;
pub use context::Context;
pub use input::{Input, Key, MouseButton};
pub use page::Page;
pub use request::{ConfigChange, FileRequest, Reply, Request, SaveRequest, SkinPreview, SkinRequest};
pub use screens::{Setting, Tab};
pub use table::Table;

use crate::gfx::{Canvas, Point, Rect};
use crate::store::{Config, Problem, Slot};
use crate::versus::Item;
use chrono::NaiveDateTime;
use controls::Controls;
use paint::{DrawCommand, Frame, Layer, Look, Painter, Tone};
use progress::Progress;
use racing::Versus;
use screens::{Ratings, Screen};
use std::rc::Rc;

/// Every screen fits this many of the interface's pixels. It is less than 16:9 because a maximised window loses
/// height to its title bar and the taskbar.
const SMALLEST_SCREEN: Point = (640, 330);

pub struct Ui {
    context: Context,
    size: Point,
    /// The title is at the bottom, and the last one takes the input.
    screens: Vec<Screen>,
    table: Option<Table>,
    /// Where the game at the table, and any started from it, is saved.
    table_slot: Slot,
    progress: Progress,
    versus: Option<Versus>,
    controls: Controls,
    /// Not yet read by the player.
    problems: Vec<Problem>,
    skin_list: Vec<SkinPreview>,
    ratings: Ratings,
    painter: Painter,
    shown: Option<Frame>,
    logged_layout: Option<Layout>,
    logged_paused: bool,
}

impl Ui {
    pub fn new(context: Context, size: Point) -> Ui {
        Ui {
            painter: Painter::new(context.skin.clone()),
            context,
            size,
            screens: vec![Screen::Title],
            table: None,
            table_slot: Slot::Menu,
            progress: Progress::default(),
            versus: None,
            controls: Controls::default(),
            problems: Vec::new(),
            skin_list: Vec::new(),
            ratings: Ratings::default(),
            shown: None,
            logged_layout: None,
            logged_paused: false,
        }
    }

    pub fn config(&self) -> &Config {
        &self.context.config
    }

    /// The table on show: a replay's, or else the player's.
    pub fn table(&self) -> Option<&Table> {
        if let Screen::Replay(replay) = self.top() { Some(&replay.table) } else { self.table.as_ref() }
    }

    pub fn set_wall_clock(&mut self, now: NaiveDateTime) {
        self.context.wall_clock = now;
    }

    /// How many window pixels one of the interface's takes.
    pub fn scale(&self) -> i32 {
        (self.size.0 / SMALLEST_SCREEN.0).min(self.size.1 / SMALLEST_SCREEN.1).max(1)
    }

    /// The screen, in the interface's pixels. A window that is too small shows a corner of it.
    fn bounds(&self) -> Rect {
        let scale = self.scale();
        Rect::new(0, 0, (self.size.0 / scale).max(SMALLEST_SCREEN.0 - 20), (self.size.1 / scale).max(SMALLEST_SCREEN.1))
    }

    pub fn layout(&self) -> Option<Layout> {
        let room = screens::board_room(self.bounds()).scaled(self.scale());
        Some(Layout {
            is_mirrored: self.is_under(Item::Mirror),
            ..Layout::fit(self.table()?.board(), room, self.scale())
        })
    }

    fn is_under(&self, trick: Item) -> bool {
        self.versus.as_ref().is_some_and(|versus| versus.is_under(trick, self.context.now))
    }

    fn is_counting_down(&self) -> bool {
        self.versus.as_ref().is_some_and(|versus| versus.countdown > 0)
    }

    /// The look of every tile, if they are hidden or under a trick.
    fn cover(&self) -> Option<Look> {
        let covers = [
            (self.is_paused() || self.is_counting_down(), Look::FaceDown),
            (self.is_under(Item::Freeze), Look::Frozen),
            (self.is_under(Item::Fog), Look::Fogged),
        ];
        covers.into_iter().find_map(|(applies, look)| applies.then_some(look))
    }

    fn top(&self) -> &Screen {
        self.screens.last().unwrap_or(&Screen::Title)
    }

    /// The page that takes the input.
    pub fn page(&self) -> Page {
        self.top().page(self)
    }

    fn is_at_table(&self) -> bool {
        matches!(self.top(), Screen::Game)
    }

    /// Any screen over an unfinished game pauses it, unless it is a race.
    pub fn is_paused(&self) -> bool {
        !self.is_at_table() && self.versus.is_none() && self.table.as_ref().is_some_and(|table| !table.is_over())
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.top(), Screen::Entry(_))
    }

    pub fn resize(&mut self, size: Point) {
        // A minimised window reports no size at all.
        if size.0 > 0 && size.1 > 0 && size != self.size {
            self.size = size;
            self.settle();
        }
    }

    /// Advances by whole ticks, and takes in the answers of finished tasks.
    pub fn advance(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.context.now += 1;
            match (self.screens.last_mut(), &mut self.table) {
                _ if self.versus.is_some() => self.tick_race(),
                (Some(Screen::Game), Some(table)) => table.tick(&mut self.context),
                (Some(Screen::Replay(replay)), _) => replay.tick(&mut self.context),
                _ => {}
            }
        }
        self.settle();
    }

    /// Ticks until the picture changes by itself, unless it never will.
    pub fn next_change(&self) -> Option<u64> {
        let now = self.context.now;
        match (self.top(), self.table()) {
            (Screen::Dealing { .. }, _) => Some(1),
            (_, table) if self.versus.is_some() => Some(if table.is_some() { 1 } else { 6 }),
            (Screen::Replay(replay), _) if !replay.paused && !replay.is_finished() => Some(1),
            _ if self.context.toast().is_some() => Some(1),
            (Screen::Game, Some(table)) => table.next_change(now).or(Some(1)),
            (_, Some(table)) if table.is_animating(now) => Some(1),
            _ => None,
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Config(change) => self.reconfigure(|config| config.adopt_changes(&change.before, &change.after)),
            Reply::Skin(skin) => {
                self.context.skin = Rc::from(skin);
                (self.painter, self.shown) = (Painter::new(self.context.skin.clone()), None);
                let watched = if let Some(Screen::Replay(replay)) = self.screens.last_mut() {
                    Some(&mut replay.table)
                } else {
                    None
                };
                self.table.iter_mut().chain(watched).for_each(|table| table.change_skin(&self.context));
            }
            Reply::SkinList(list) => self.skin_list = list,
            Reply::Problems(mut problems) => {
                problems.retain(|problem| !self.problems.contains(problem));
                self.problems.append(&mut problems);
            }
            Reply::Reloaded(path) => self.problems.retain(|problem| !problem.file.starts_with(&path)),
            Reply::Notice(message) => self.context.say(message),
            Reply::Records(records) => self.progress.records = *records,
            Reply::Levels(levels) => self.progress.levels = levels,
            Reply::Saves(saves) => {
                self.progress.saves = saves.into_iter().map(|(slot, save)| (slot, (*save).clone())).collect()
            }
            Reply::Replay(recording) if matches!(self.top(), Screen::Records { .. }) => self.watch(*recording),
            Reply::Replay(_) => {}
            Reply::Address(address) => self.progress.address = address,
            Reply::Net(event) => self.hear(event),
        }
        self.settle();
    }

    /// Reports to `--debug` what has changed since last time.
    fn log_changes(&mut self) {
        let (layout, paused) = (self.layout().filter(|_| !self.is_counting_down()), self.is_paused());
        if let Some(Layout { area, shape, .. }) = layout.filter(|_| layout != self.logged_layout) {
            self.context.log(format!("layout {} {} {} {}", area.x, area.y, shape.pitch.0, shape.pitch.1));
        }
        if paused != self.logged_paused {
            self.context.log(if paused { "paused" } else { "resumed" }.into());
        }
        (self.logged_layout, self.logged_paused) = (layout, paused);
    }

    fn frame(&self) -> Frame {
        let page = self.page();
        let hovered = self.hovered_button(&page);
        let mut layers = Vec::new();
        let is_dialog = !matches!(self.top(), Screen::Game | Screen::Replay(_));
        if let Some((table, layout)) = self.table().zip(self.layout()) {
            let hovered = self.controls.pointer.filter(|_| self.is_at_table()).and_then(|at| layout.cell_at(at));
            let marks = Layer::Marks(table.marks(&layout, hovered, self.cover(), &self.context));
            let panel = Layer::Page(if is_dialog { Screen::Game.page(self) } else { page.clone() });
            layers.extend([marks, panel]);
        }
        let outlines = self.controls.shows_click_areas.then(|| Layer::Marks(self.click_areas(&page)));
        layers.extend(is_dialog.then_some(Layer::Page(page)));
        if let Some(message) = self.context.toast().filter(|_| !self.is_at_table()) {
            let mut notice = Page::new(self.bounds(), self.context.language);
            screens::toast(&mut notice, self.bounds().cut_bottom(26), message.clone());
            layers.push(Layer::Page(notice));
        }
        layers.extend(outlines);
        Frame {
            size: self.size,
            scale: self.scale(),
            in_game: self.table().is_some(),
            tile_numbers: self.context.config.tile_numbers,
            layers,
            hovered,
            pressed: self.controls.pressed,
            focused: self.controls.focused,
        }
    }

    fn click_areas(&self, page: &Page) -> Vec<DrawCommand> {
        let mut areas: Vec<Rect> = page.buttons().map(|button| button.area.scaled(self.scale())).collect();
        if let Some((table, layout)) = self.table.as_ref().zip(self.layout()).filter(|_| self.is_at_table()) {
            areas.extend(table.board().cells().map(|cell| layout.cell_area(cell)));
        }
        areas.into_iter().flat_map(|area| area.sides(1)).map(|side| DrawCommand::Fill(side, Tone::Hint)).collect()
    }

    /// Draws into `canvas`, which must hold what was drawn last. Returns false if that is still right.
    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        let frame = self.frame();
        if self.shown.as_ref() == Some(&frame) && canvas.size() == self.size {
            return false;
        }
        self.painter.paint(&frame, canvas);
        self.shown = Some(frame);
        true
    }
}
