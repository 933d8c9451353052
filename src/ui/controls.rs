//! Reading input into actions. Tiles answer to the press, and buttons to the release.

use super::screens::{Screen, Setting};
use super::{Action, Input, Key, MouseButton, Page, Place, Request, TableAction, Ui, focus};
use crate::assets::Effect;
use crate::gfx::Point;
use crate::i18n::text;
use crate::rules::Cell;

#[derive(Default)]
pub struct Controls {
    pub pointer: Option<Point>,
    pub pressed: Option<Action>,
    /// Set only while the keyboard is in use.
    pub focused: Option<Action>,
    pub shows_click_areas: bool,
}

impl Ui {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Move(at) => {
                self.controls.pointer = Some(at);
                return;
            }
            Input::Press { button: MouseButton::Left, at, ctrl } => self.press(at, ctrl),
            Input::Release { button: MouseButton::Left, at } => {
                self.controls.pointer = Some(at);
                if let Some(action) =
                    self.controls.pressed.take().filter(|&action| self.hovered_button(&self.page()) == Some(action))
                {
                    self.trigger(action);
                }
            }
            Input::Press { button: MouseButton::Right, at, .. } => self.light_kind_at(self.cell_at(at)),
            Input::Release { button: MouseButton::Right, .. } => self.light_kind_at(None),
            Input::Wheel(notches) => self.wheel(notches),
            Input::Key { key, shift, repeat } => self.key(key, shift, repeat),
            Input::Text(character) => {
                if let Some(Screen::Entry(entry)) = self.screens.last_mut() {
                    entry.type_in(character);
                }
            }
            Input::FocusLost => {
                (self.controls.pressed, self.controls.pointer) = (None, None);
                self.light_kind_at(None);
                self.pause();
            }
        }
        self.settle();
    }

    /// Also for when the computer has been asleep.
    pub fn pause(&mut self) {
        match self.screens.last_mut() {
            Some(Screen::Game) => self.act(Action::Open(Place::Pause)),
            Some(Screen::Dealing { paused, .. }) => *paused = true,
            _ => {}
        }
    }

    pub(super) fn hovered_button(&self, page: &Page) -> Option<Action> {
        let (x, y) = self.controls.pointer?;
        let button = page.button_at((x.div_euclid(self.scale()), y.div_euclid(self.scale())));
        button.filter(|button| button.enabled).map(|button| button.action)
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        self.layout().filter(|_| self.is_board_live())?.cell_at(at)
    }

    fn light_kind_at(&mut self, cell: Option<Cell>) {
        self.table.iter_mut().for_each(|table| table.light_kind_at(cell));
    }

    fn press(&mut self, at: Point, ctrl: bool) {
        (self.controls.pointer, self.controls.focused) = (Some(at), None);
        let cell = self.cell_at(at);
        self.controls.pressed = if cell.is_some() { None } else { self.hovered_button(&self.page()) };
        if let (Some(Screen::Game), Some(table), None) = (self.screens.last(), &mut self.table, self.controls.pressed) {
            table.hide_cursor();
            if !(ctrl && self.context.debug && table.probe(cell, &mut self.context)) {
                table.pick(cell, &mut self.context);
            }
        }
    }

    fn wheel(&mut self, notches: i32) {
        let page = self.page();
        let key = if notches > 0 { Key::PageDown } else { Key::PageUp };
        if let Some(button) = page.buttons().find(|button| button.key == Some(key) && button.enabled) {
            self.act(button.action);
        }
    }

    fn trigger(&mut self, action: Action) {
        if !matches!(action, Action::Table(_)) {
            self.context.sound(Effect::Select);
        }
        self.act(action);
    }

    fn key(&mut self, key: Key, shift: bool, repeat: bool) {
        let page = self.page();
        let focused = self
            .controls
            .focused
            .filter(|&action| page.buttons().any(|button| button.action == action && button.enabled));
        let may_repeat = match key {
            Key::Enter | Key::Space => matches!(focused, Some(Action::Adjust(..))),
            _ => key.arrow().is_some() || matches!(key, Key::Tab | Key::Letter('Z' | 'Y')),
        };
        if (repeat && !may_repeat) || (self.is_typing() && matches!(key, Key::Letter(_) | Key::Space)) {
            return;
        }
        if self.is_board_live() && self.board_key(key, focused.is_some()) {
            return;
        }
        match key {
            Key::F11 => self.context.requests.push(Request::ToggleFullScreen),
            Key::Tab => self.controls.focused = focus::tab(&page, focused, shift),
            Key::Enter | Key::Space => match focused.or_else(|| focus::primary(&page)) {
                Some(action) => self.trigger(action),
                None => self.controls.focused = focus::tab(&page, None, false),
            },
            Key::Escape if self.is_at_table() && self.versus.is_none() => self.pause(),
            Key::Escape => self.act(Action::Back),
            Key::Letter('M') => {
                self.act(Action::Adjust(Setting::Mute, 1));
                self.context.say(if self.context.config.mute { text!("sound-off") } else { text!("sound-on") });
            }
            Key::Letter('O') if self.context.debug => self.controls.shows_click_areas ^= true,
            _ => match (key.arrow(), page.buttons().find(|button| button.key == Some(key))) {
                (Some(direction), _) => self.controls.focused = focus::step(&page, self.controls.focused, direction),
                // A greyed button's key still says why there is none left.
                (None, Some(button))
                    if button.enabled
                        || matches!(button.action, Action::Table(TableAction::Hint | TableAction::Shuffle)) =>
                {
                    self.trigger(button.action);
                }
                _ => {}
            },
        }
    }

    /// The keys that play the board. False if `key` is for the buttons instead.
    fn board_key(&mut self, key: Key, on_button: bool) -> bool {
        let Some(table) = &mut self.table else { return false };
        match (key, key.arrow()) {
            (_, Some(direction)) => table.move_cursor(direction),
            (Key::Enter | Key::Space, _) if on_button => return false,
            (Key::Enter | Key::Space, _) if table.cursor().is_none() => table.move_cursor((0, 0)),
            (Key::Enter | Key::Space, _) => table.pick(table.cursor(), &mut self.context),
            (Key::Escape, _) if on_button || table.drop_selection() => {}
            _ => return false,
        }
        self.controls.focused = None;
        true
    }
}
