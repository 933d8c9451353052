//! The settings: one row for each key of config.toml.

pub mod form;
pub mod new_skin;
mod setting;
pub mod skins;
pub mod workshop;

pub use setting::Setting;

use super::problems::Problems;
use super::text_entry::TextEntry;
use crate::ui::screens::prelude::*;
use form::Form;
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
        let mut form = Form { page, body, adjust: Action::Adjust };
        match self.tab {
            Tab::Board => {
                form.stepper(text!("rows"), Setting::Rows, config.rows);
                form.stepper(text!("columns"), Setting::Cols, config.cols);
                form.board_rules(config);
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
