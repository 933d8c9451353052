//! A screen as data. The same page is drawn, hit-tested, walked by keyboard, and compared with the last one to
//! see whether anything needs repainting.
//!
//! Places are in the interface's own pixels, which the painter enlarges by a whole number.

use super::paint::{Icon, Tone};
use super::{Action, Key};
use crate::gfx::font::{self, LINE_HEIGHT, Weight};
use crate::gfx::{Image, Point, Rect};
use crate::i18n::{Language, Message};
use crate::rules::{Board, Path};
use std::sync::Arc;

pub const BUTTON_HEIGHT: i32 = 24;
pub const GAP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub tone: Tone,
    pub weight: Weight,
    pub size: i32,
    pub align: Align,
    /// The text comes from a player or a file, so cutting it short is no fault of the layout.
    pub may_shorten: bool,
}

impl Style {
    pub const BODY: Style =
        Style { tone: Tone::Text, weight: Weight::Regular, size: 1, align: Align::Left, may_shorten: false };
    pub const MUTED: Style = Style { tone: Tone::Muted, ..Style::BODY };
    pub const BOLD: Style = Style { weight: Weight::Bold, ..Style::BODY };
    pub const ACCENT: Style = Style { tone: Tone::Accent, ..Style::BOLD };
    pub const LARGE: Style = Style { size: 2, ..Style::BOLD };

    pub const fn tone(self, tone: Tone) -> Style {
        Style { tone, ..self }
    }

    pub const fn centre(self) -> Style {
        Style { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    pub const fn or_shorter(self) -> Style {
        Style { may_shorten: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonKind {
    Plain,
    /// The one that Enter presses.
    Primary,
    /// Dark, for cards and minor buttons.
    Quiet,
    /// The chosen one of several quiet ones.
    Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub area: Rect,
    pub label: String,
    pub action: Action,
    pub finish: ButtonKind,
    pub icon: Option<Icon>,
    pub key: Option<Key>,
    /// How many uses are left.
    pub count: Option<u32>,
    pub enabled: bool,
}

impl Button {
    pub fn finish(&mut self, finish: ButtonKind) -> &mut Button {
        self.finish = finish;
        self
    }

    pub fn primary(&mut self) -> &mut Button {
        self.finish(ButtonKind::Primary)
    }

    pub fn quiet(&mut self) -> &mut Button {
        self.finish(ButtonKind::Quiet)
    }

    pub fn chosen_if(&mut self, chosen: bool) -> &mut Button {
        self.finish(if chosen { ButtonKind::Chosen } else { ButtonKind::Quiet })
    }

    pub fn icon(&mut self, icon: Icon) -> &mut Button {
        self.icon = Some(icon);
        self
    }

    /// A letter is also shown on the button.
    pub fn key(&mut self, key: Key) -> &mut Button {
        self.key = Some(key);
        self
    }

    pub fn letter(&mut self, letter: char) -> &mut Button {
        self.key(Key::Letter(letter))
    }

    pub fn count(&mut self, count: Option<u32>) -> &mut Button {
        self.count = count;
        self
    }

    pub fn enabled(&mut self, enabled: bool) -> &mut Button {
        self.enabled = enabled;
        self
    }

    /// The label with its count.
    pub fn caption(&self) -> String {
        self.count.map_or_else(|| self.label.clone(), |count| format!("{} ×{count}", self.label))
    }

    /// Where the icon and the caption go.
    pub fn content(&self) -> Rect {
        let key_cap = if matches!(self.key, Some(Key::Letter(_))) { 15 } else { 0 };
        Rect::new(self.area.x + 4, self.area.y, self.area.w - 8 - key_cap, self.area.h - 2)
    }

    pub fn content_width(&self) -> i32 {
        let icon = self.icon.map_or(0, |icon| icon.size().0 + if self.label.is_empty() { 0 } else { 5 });
        icon + font::width(&self.caption(), Weight::Bold)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// Darkens everything beneath.
    Shade,
    Logo(Rect),
    Panel(Rect),
    /// The heading's plate, across the top of a panel.
    Ribbon(Rect),
    /// A small dark panel for a notice.
    Plate(Rect),
    /// A sunken area of a panel.
    Well(Rect),
    Fill(Rect, Tone),
    /// `filled` is in pixels.
    Bar {
        area: Rect,
        filled: i32,
        tone: Tone,
    },
    Text {
        area: Rect,
        text: String,
        style: Style,
    },
    Icon {
        area: Rect,
        icon: Icon,
        tone: Tone,
        size: i32,
    },
    Button(Button),
    /// Real tiles, with a path that is allowed or refused.
    Diagram {
        area: Rect,
        board: Board,
        path: Option<Path>,
    },
    /// A board as dots.
    Miniature {
        area: Rect,
        board: Board,
        is_lit: bool,
    },
    /// A picture on a tile's face.
    Sample {
        area: Rect,
        picture: Arc<Image>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub bounds: Rect,
    pub items: Vec<Widget>,
    language: Language,
    cut_short: Vec<String>,
}

impl Page {
    pub fn new(bounds: Rect, language: Language) -> Page {
        Page { bounds, language, items: Vec::new(), cut_short: Vec::new() }
    }

    pub fn add(&mut self, item: Widget) {
        self.items.push(item);
    }

    pub fn words(&self, message: impl Into<Message>) -> String {
        message.into().to_text(self.language)
    }

    /// One line, centred vertically in `area`.
    pub fn text(&mut self, area: Rect, message: impl Into<Message>, style: Style) {
        let whole = self.words(message);
        let text = font::shorten(&whole, style.weight, area.w / style.size);
        if text != whole && !style.may_shorten {
            self.cut_short.push(whole);
        }
        self.add(Widget::Text { area, text, style });
    }

    /// Wrapped text, cut off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, message: impl Into<Message>, style: Style) {
        let mut lines = font::wrap_evenly(&self.words(message), style.weight, area.w);
        let room = (area.h / (LINE_HEIGHT + 1)).max(1) as usize;
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(rest);
        }
        for line in lines {
            self.text(area.cut_top(LINE_HEIGHT + 1), line, style);
        }
    }

    /// A label on the left and its value on the right.
    pub fn figure(&mut self, area: Rect, label: impl Into<Message>, value: impl Into<Message>, style: Style) {
        self.text(area, label, Style::MUTED);
        self.text(area, value, style.right());
    }

    pub fn icon(&mut self, area: Rect, icon: Icon, tone: Tone) {
        self.add(Widget::Icon { area, icon, tone, size: 1 });
    }

    /// A row of `total` icons, the first `lit` of them bright.
    pub fn pips(&mut self, area: Rect, icon: Icon, lit: u32, total: u32, size: i32) {
        let row = area.centred((icon.size().0 + 1) * size * total as i32, area.h);
        for (index, area) in (0..).zip(row.grid(total as i32, 1, 0)) {
            self.add(Widget::Icon { area, icon, tone: if index < lit { Tone::Accent } else { Tone::Faint }, size });
        }
    }

    pub fn bar(&mut self, area: Rect, part: u32, whole: u32, tone: Tone) {
        let filled = (u64::from(part.min(whole)) * (area.w - 2).max(0) as u64).div_ceil(whole.max(1).into()) as i32;
        self.add(Widget::Bar { area, filled, tone });
    }

    pub fn button(&mut self, area: Rect, label: impl Into<Message>, action: Action) -> &mut Button {
        let label = self.words(label);
        let button = Button {
            area,
            label,
            action,
            finish: ButtonKind::Plain,
            icon: None,
            key: None,
            count: None,
            enabled: true,
        };
        self.add(Widget::Button(button));
        match self.items.last_mut() {
            Some(Widget::Button(button)) => button,
            _ => unreachable!("a button was just added"),
        }
    }

    /// A titled panel in the middle of the screen. Returns the room inside it.
    pub fn dialog(&mut self, width: i32, height: i32, title: impl Into<Message>) -> Rect {
        let mut panel = self.bounds.centred(width, height);
        let ribbon = panel.cut_top(10);
        let title = self.words(title);
        let ribbon =
            Rect { h: 24, ..ribbon.centred((font::width(&title, Weight::Bold) + 56).clamp(140, width - 24), 10) };
        self.add(Widget::Shade);
        self.add(Widget::Panel(panel));
        self.add(Widget::Ribbon(ribbon));
        self.text(Rect { h: 22, ..ribbon.inset(6, 0) }, title, Style::BOLD.centre().tone(Tone::Ink).or_shorter());
        panel.cut_top(10);
        panel.inset(12, 10)
    }

    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = &Button> {
        self.items.iter().filter_map(|item| if let Widget::Button(button) = item { Some(button) } else { None })
    }

    pub fn button_at(&self, point: Point) -> Option<&Button> {
        self.buttons().rfind(|button| button.area.contains(point))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| match item {
            Widget::Text { text, .. } => Some(text.as_str()),
            Widget::Button(button) => Some(button.label.as_str()),
            _ => None,
        })
    }

    /// Text that does not fit its place, and buttons that leave the screen or overlap. Tests want none.
    pub fn misfits(&self) -> Vec<String> {
        let overlaps =
            |button: &Button| self.buttons().filter(|other| !other.area.intersect(button.area).is_empty()).count() > 1;
        let misfit = |button: &&Button| {
            button.content_width() > button.content().w
                || button.area.intersect(self.bounds) != button.area
                || overlaps(button)
        };
        let buttons = self.buttons().filter(misfit).map(|button| format!("{:?} {}", button.action, button.label));
        buttons.chain(self.cut_short.iter().cloned()).collect()
    }
}
