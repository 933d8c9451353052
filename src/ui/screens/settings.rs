//! The settings: one row for each key of config.toml.

use super::skins::skin_title;
use super::{clock, footer};
use crate::assets::Phrase;
use crate::gfx::Rect;
use crate::rules::{MAX_KIND, MAX_SIDE, Slide};
use crate::store::{Config, Language, MAX_HELP, MAX_TIME_LIMIT, Message};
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
                config.language =
                    cycle(&[None, Some(Language::English), Some(Language::Chinese)], config.language, step)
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
    fn row(&mut self, label: Phrase) -> Rect {
        let mut row = self.room.cut_top(BUTTON_HEIGHT);
        self.room.cut_top(GAP);
        let control = row.cut_right(200);
        self.page.text(row, label, Style::BODY);
        control
    }

    /// Returns the place between the two arrows.
    fn arrows(&mut self, label: Phrase, setting: Setting) -> Rect {
        let mut area = self.row(label);
        self.page.button(area.cut_left(28), "", Action::Adjust(setting, -1)).icon(Icon::Left);
        self.page.button(area.cut_right(28), "", Action::Adjust(setting, 1)).icon(Icon::Right);
        self.page.add(Widget::Well(area.inset(2, 1)));
        area
    }

    fn stepper(&mut self, label: Phrase, setting: Setting, value: impl Into<Message>) {
        let area = self.arrows(label, setting);
        self.page.text(area, value, Style::BOLD.centre());
    }

    fn volume(&mut self, label: Phrase, setting: Setting, value: u32) {
        let mut area = self.arrows(label, setting).inset(8, 0);
        self.page.text(area.cut_right(30), value, Style::BOLD.right());
        self.page.bar(area.centred(area.w, 9), value, 100, Tone::Accent);
    }

    fn switch(&mut self, label: Phrase, setting: Setting, is_on: bool) {
        let area = self.row(label);
        let button = self.page.button(area, if is_on { Phrase::On } else { Phrase::Off }, Action::Adjust(setting, 1));
        if is_on {
            button.icon(Icon::Tick)
        } else {
            button.quiet()
        };
    }

    fn link(&mut self, label: Phrase, value: Message, place: Place) {
        let area = self.row(label);
        self.page.button(area, "", Action::Open(place));
        self.page.text(Rect { h: area.h - 2, ..area.inset(6, 0) }, value, Style::BOLD.centre().or_shorter());
    }
}

pub fn build(page: &mut Page, shown: Tab, config: &Config) {
    let mut room = page.dialog(440, 300, Phrase::Settings);
    let tabs = [(Tab::Board, Phrase::TabBoard), (Tab::Game, Phrase::TabGame), (Tab::Look, Phrase::TabLook)];
    for (area, (tab, label)) in room.cut_top(BUTTON_HEIGHT).grid(3, 1, GAP).zip(tabs) {
        page.button(area, label, Action::ShowTab(tab)).chosen_if(tab == shown);
    }
    room.cut_top(2 * GAP);
    let mut bottom = room.cut_bottom(BUTTON_HEIGHT + 2 * GAP);
    if matches!(shown, Tab::Board | Tab::Game) {
        page.text(room.cut_bottom(20), Phrase::AppliesNextGame, Style::MUTED.centre());
    }
    let mut form = Form { page, room };
    match shown {
        Tab::Board => {
            form.stepper(Phrase::Rows, Setting::Rows, config.rows);
            form.stepper(Phrase::Columns, Setting::Cols, config.cols);
            form.stepper(Phrase::Kinds, Setting::Kinds, config.kinds);
            form.stepper(Phrase::Sliding, Setting::Slide, Phrase::of_slide(config.slide));
            let limit: Message =
                if config.time_limit == 0 { Phrase::NoLimit.into() } else { clock(config.time_limit).into() };
            form.stepper(Phrase::TimeLimit, Setting::TimeLimit, limit);
            form.switch(Phrase::AroundEdge, Setting::AroundEdge, config.around_edge);
        }
        Tab::Game => {
            form.link(Phrase::Name, config.name.as_str().into(), Place::NameEntry);
            let language: Message = match config.language {
                None => Phrase::Automatic.into(),
                Some(Language::English) => "English".into(),
                Some(Language::Chinese) => "简体中文".into(),
            };
            form.stepper(Phrase::Language, Setting::Language, language);
            form.stepper(Phrase::Hints, Setting::Hints, config.hints);
            form.stepper(Phrase::Shuffles, Setting::Shuffles, config.shuffles);
            form.switch(Phrase::DeadEndNotice, Setting::DeadEndNotice, config.dead_end_notice);
        }
        Tab::Look => {
            form.link(Phrase::Skin, skin_title(&config.skin), Place::Skins);
            form.switch(Phrase::TileNumbers, Setting::TileNumbers, config.tile_numbers);
            form.switch(Phrase::ReducedMotion, Setting::ReducedMotion, config.reduced_motion);
            form.volume(Phrase::Effects, Setting::Effects, config.effects);
            form.volume(Phrase::Music, Setting::Music, config.music);
            form.switch(Phrase::Mute, Setting::Mute, config.mute);
        }
    }
    let mut row = footer(page, &mut bottom);
    page.button(row.cut_right(200), Phrase::OpenFolder, Action::OpenFolder).icon(Icon::Folder).quiet();
}
