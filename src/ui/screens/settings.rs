//! The settings: one row for each key of config.toml.

use super::skins::skin_title;
use super::{clock, footer};
use crate::gfx::Rect;
use crate::i18n::{Language, Message, text};
use crate::rules::{MAX_KIND, MAX_SIDE, Slide};
use crate::store::{Config, MAX_HELP, MAX_TIME_LIMIT};
use crate::ui::names::slide_name;
use crate::ui::page::{BUTTON_HEIGHT, GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Board,
    Game,
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Rows,
    Cols,
    Kinds,
    Slide,
    AroundEdge,
    TimeLimit,
    Hints,
    Shuffles,
    DeadEndNotice,
    Language,
    TileNumbers,
    ReducedMotion,
    Effects,
    Music,
    Mute,
}

impl Setting {
    pub fn adjust(self, config: &mut Config, step: i32) {
        let by = |value: u32, stride: u32, most: u32| {
            let notch = if step > 0 { value / stride + 1 } else { value.div_ceil(stride).saturating_sub(1) };
            (notch * stride).min(most)
        };
        // A board needs two cells.
        let side = |length: i32, other: i32| (length + step).clamp(if other == 1 { 2 } else { 1 }, MAX_SIDE);
        match self {
            Setting::Rows => config.rows = side(config.rows, config.cols),
            Setting::Cols => config.cols = side(config.cols, config.rows),
            Setting::Kinds => config.kinds = by(config.kinds.into(), 1, MAX_KIND.into()).max(1) as u8,
            Setting::Slide => config.slide = cycle(&Slide::ALL, config.slide, step),
            Setting::AroundEdge => config.around_edge ^= true,
            Setting::TimeLimit => config.time_limit = by(config.time_limit, 30, MAX_TIME_LIMIT),
            Setting::Hints => config.hints = by(config.hints, 1, MAX_HELP),
            Setting::Shuffles => config.shuffles = by(config.shuffles, 1, MAX_HELP),
            Setting::DeadEndNotice => config.dead_end_notice ^= true,
            Setting::Language => {
                config.language = cycle(
                    &[None].into_iter().chain(Language::all().map(Some)).collect::<Vec<_>>(),
                    config.language,
                    step,
                )
            }
            Setting::TileNumbers => config.tile_numbers ^= true,
            Setting::ReducedMotion => config.reduced_motion ^= true,
            Setting::Effects => config.effects = by(config.effects, 10, 100),
            Setting::Music => config.music = by(config.music, 10, 100),
            Setting::Mute => config.mute ^= true,
        }
    }
}

pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0) as i32;
    choices[(index + step).rem_euclid(choices.len() as i32) as usize]
}

/// The rows of one tab, filled from the top.
struct Form<'a> {
    page: &'a mut Page,
    room: Rect,
}

impl Form<'_> {
    /// Writes the label, and returns the place for the control.
    fn row(&mut self, label: Message) -> Rect {
        let mut row = self.room.cut_top(BUTTON_HEIGHT);
        self.room.cut_top(GAP);
        let control = row.cut_right(200);
        self.page.text(row, label, Style::BODY);
        control
    }

    /// Returns the place between the two arrows.
    fn arrows(&mut self, label: Message, setting: Setting) -> Rect {
        let mut area = self.row(label);
        self.page.button(area.cut_left(28), "", Action::Adjust(setting, -1)).icon(Icon::Left);
        self.page.button(area.cut_right(28), "", Action::Adjust(setting, 1)).icon(Icon::Right);
        self.page.add(Widget::Well(area.inset(2, 1)));
        area
    }

    fn stepper(&mut self, label: Message, setting: Setting, value: impl Into<Message>) {
        let area = self.arrows(label, setting);
        self.page.text(area, value, Style::BOLD.centre());
    }

    fn volume(&mut self, label: Message, setting: Setting, value: u32) {
        let mut area = self.arrows(label, setting).inset(8, 0);
        self.page.text(area.cut_right(30), value, Style::BOLD.right());
        self.page.bar(area.centred(area.w, 9), value, 100, Tone::Accent);
    }

    fn switch(&mut self, label: Message, setting: Setting, is_on: bool) {
        let area = self.row(label);
        let button = self.page.button(area, if is_on { text!("on") } else { text!("off") }, Action::Adjust(setting, 1));
        if is_on {
            button.icon(Icon::Tick)
        } else {
            button.quiet()
        };
    }

    fn link(&mut self, label: Message, value: Message, place: Place) {
        let area = self.row(label);
        self.page.button(area, "", Action::Open(place));
        self.page.text(Rect { h: area.h - 2, ..area.inset(6, 0) }, value, Style::BOLD.centre().or_shorter());
    }
}

pub fn build(page: &mut Page, shown: Tab, config: &Config) {
    let mut room = page.dialog(440, 300, text!("settings"));
    let tabs = [(Tab::Board, text!("tab-board")), (Tab::Game, text!("tab-game")), (Tab::Look, text!("tab-look"))];
    for (area, (tab, label)) in room.cut_top(BUTTON_HEIGHT).grid(3, 1, GAP).zip(tabs) {
        page.button(area, label, Action::ShowTab(tab)).chosen_if(tab == shown);
    }
    room.cut_top(2 * GAP);
    let mut bottom = room.cut_bottom(BUTTON_HEIGHT + 2 * GAP);
    if matches!(shown, Tab::Board | Tab::Game) {
        page.text(room.cut_bottom(20), text!("applies-next-game"), Style::MUTED.centre());
    }
    let mut form = Form { page, room };
    match shown {
        Tab::Board => {
            form.stepper(text!("rows"), Setting::Rows, config.rows);
            form.stepper(text!("columns"), Setting::Cols, config.cols);
            form.stepper(text!("kinds"), Setting::Kinds, config.kinds);
            form.stepper(text!("sliding"), Setting::Slide, slide_name(config.slide));
            let limit: Message =
                if config.time_limit == 0 { text!("no-limit") } else { clock(config.time_limit).into() };
            form.stepper(text!("time-limit"), Setting::TimeLimit, limit);
            form.switch(text!("around-edge"), Setting::AroundEdge, config.around_edge);
        }
        Tab::Game => {
            form.link(text!("name"), config.name.as_str().into(), Place::NameEntry);
            let language: Message = match config.language {
                None => text!("automatic"),
                Some(language) => language.own_name().into(),
            };
            form.stepper(text!("language"), Setting::Language, language);
            form.stepper(text!("hints"), Setting::Hints, config.hints);
            form.stepper(text!("shuffles"), Setting::Shuffles, config.shuffles);
            form.switch(text!("dead-end-notice"), Setting::DeadEndNotice, config.dead_end_notice);
        }
        Tab::Look => {
            form.link(text!("skin"), skin_title(&config.skin), Place::Skins);
            form.switch(text!("tile-numbers"), Setting::TileNumbers, config.tile_numbers);
            form.switch(text!("reduced-motion"), Setting::ReducedMotion, config.reduced_motion);
            form.volume(text!("effects"), Setting::Effects, config.effects);
            form.volume(text!("music"), Setting::Music, config.music);
            form.switch(text!("mute"), Setting::Mute, config.mute);
        }
    }
    let mut row = footer(page, &mut bottom);
    page.button(row.cut_right(200), text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
}
