//! The settings: one row for each key of config.toml.

pub mod new_skin;
mod setting;
pub mod skins;
pub mod workshop;

pub use setting::Setting;

use super::problems::Problems;
use super::text_entry::TextEntry;
use crate::ui::screens::prelude::*;
use skins::{Skins, skin_title};

#[derive(Default)]
pub struct Settings {
    tab: Tab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Board,
    Game,
    Look,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    ShowTab(Tab),
    /// One step up or down.
    Adjust(Setting, i32),
    FullScreen,
    TypeName,
    UseName(String),
    Skins,
    FindUnused,
    OpenFolder,
}

impl Screen for Settings {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let config = &context.config;
        let mut body =
            page.place((Badge::Settings, hues::BLUE), 440, if page.is_narrow() { 392 } else { 324 }, text!("settings"));
        let mut row = body.cut_top(BUTTON_HEIGHT);
        let short = row.w * 7 / 24;
        let tabs = [(Tab::Board, text!("tab-board")), (Tab::Game, text!("tab-game")), (Tab::Look, text!("tab-look"))];
        for (tab, label) in tabs {
            let area = row.cut_left(if tab == Tab::Look { row.w } else { short });
            row.cut_left(GAP);
            page.button(area, label, Action::ShowTab(tab)).chosen_if(tab == self.tab);
        }
        body.cut_top(2 * GAP);
        let [back, unused, folder] = footer(&mut body, [BACK_WIDTH, 130, 180]);
        if matches!(self.tab, Tab::Board | Tab::Game) {
            page.footnote(&mut body, text!("applies-next-game"), Style::MUTED.centre());
        }
        let mut form = Form { page, body };
        match self.tab {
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
                form.link(text!("name"), player_name(&config.name), Action::TypeName);
                let language: Message = match config.language {
                    None => text!("automatic"),
                    Some(language) => language.own_name().into(),
                };
                form.stepper(text!("language"), Setting::Language, language);
                form.stepper(text!("hints"), Setting::Hints, config.hints);
                form.stepper(text!("shuffles"), Setting::Shuffles, config.shuffles);
                form.switch(text!("dead-end-notice"), Setting::DeadEndNotice, config.dead_end_notice);
                form.switch(text!("untimed-clock"), Setting::UntimedClock, config.untimed_clock);
            }
            Tab::Look => {
                form.link(text!("skin"), skin_title(&config.skin), Action::Skins);
                form.switch(text!("keep-skin"), Setting::KeepSkin, config.keep_skin);
                form.toggle(text!("full-screen"), Action::FullScreen, context.is_full_screen);
                form.switch(text!("tile-numbers"), Setting::TileNumbers, config.tile_numbers);
                form.switch(text!("reduced-motion"), Setting::ReducedMotion, config.reduced_motion);
                form.volume(text!("effects"), Setting::Effects, config.effects);
                form.volume(text!("music"), Setting::Music, config.music);
                form.switch(text!("mute"), Setting::Mute, config.mute);
            }
        }
        back_button(page, back);
        page.button(unused, text!("unused-files"), Action::FindUnused).quiet();
        page.button(folder, text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::ShowTab(tab) => self.tab = tab,
            Action::Adjust(setting, step) => context.change_settings(|config| setting.adjust(config, step)),
            Action::FullScreen => context.ask(Request::ToggleFullScreen),
            Action::TypeName => return Transition::push(TextEntry::name(context, Action::UseName)),
            Action::UseName(name) if name.is_empty() => {}
            Action::UseName(name) => context.change_settings(|config| config.name = name),
            Action::Skins => return Transition::push(Skins::default()),
            Action::FindUnused => context.ask(Request::Files(FileRequest::FindUnused)),
            Action::OpenFolder => context.ask(Request::Files(FileRequest::OpenFolder)),
        }
        Transition::Stay
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        match reply {
            Reply::UnusedFiles(problems) if problems.is_empty() => context.say(text!("no-unused-files")),
            Reply::UnusedFiles(problems) => {
                context.player.problems.clone_from(problems);
                return Transition::push(Problems::default());
            }
            _ => {}
        }
        Transition::Stay
    }
}

/// The rows of one tab, filled from the top.
struct Form<'a> {
    page: &'a mut Page,
    body: Rect,
}

impl Form<'_> {
    /// Writes the label, and returns the place for the control.
    fn row(&mut self, label: Message) -> Rect {
        let mut row = self.body.cut_top(BUTTON_HEIGHT);
        self.body.cut_top(GAP);
        let control = row.cut_right((row.w - 150).min(200));
        self.page.text(row, label, Style::BODY);
        control
    }

    /// Returns the place between the two arrows.
    fn arrows(&mut self, label: Message, setting: Setting) -> Rect {
        let mut area = self.row(label);
        self.page.button(area.cut_left(28), "", Action::Adjust(setting, -1)).icon(Icon::Left).repeating();
        self.page.button(area.cut_right(28), "", Action::Adjust(setting, 1)).icon(Icon::Right).repeating();
        self.page.add(Widget::Well(area.inset(2, 1)));
        area
    }

    fn stepper(&mut self, label: Message, setting: Setting, value: impl Into<Message>) {
        let area = self.arrows(label, setting);
        self.page.text(area, value, Style::BODY.centre());
    }

    fn volume(&mut self, label: Message, setting: Setting, value: u32) {
        let mut area = self.arrows(label, setting).inset(8, 0);
        self.page.text(area.cut_right(30), value, Style::BODY.right());
        self.page.bar(area.centred(area.w, 9), value, 100, Tone::Accent);
    }

    fn switch(&mut self, label: Message, setting: Setting, is_on: bool) {
        self.toggle(label, Action::Adjust(setting, 1), is_on);
    }

    fn toggle(&mut self, label: Message, action: Action, is_on: bool) {
        let area = self.row(label);
        let button = self.page.button(area, if is_on { text!("on") } else { text!("off") }, action);
        if is_on {
            button.icon(Icon::Tick)
        } else {
            button.quiet()
        };
    }

    fn link(&mut self, label: Message, value: Message, action: Action) {
        let area = self.row(label);
        self.page.button(area, "", action);
        self.page.text(Rect { h: area.h - 2, ..area.inset(6, 0) }, value, Style::BODY.centre().or_shorter());
    }
}
