//! The pause menu. The tiles are face down beneath it.

use crate::ui::screens::help::Help;
use crate::ui::screens::new_game::PlayedGame;
use crate::ui::screens::prelude::*;
use crate::ui::screens::settings::Settings;
use crate::ui::screens::text_entry::TextEntry;

pub struct Pause(pub PlayedGame);

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Retry,
    NewGame,
    TypeSeed,
    UseSeed(String),
    Help,
    Settings,
    MainMenu,
}

impl Screen for Pause {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let seed = self.0.recording.setup.shown_seed();
        let mut body =
            page.dialog(220, 185 + 29 * (i32::from(seed.is_some()) + i32::from(self.0.has_another())), text!("paused"));
        let mut next_row = || Rect { h: BUTTON_HEIGHT + 1, ..body.cut_top(BUTTON_HEIGHT + GAP + 1) };
        page.button(next_row(), text!("resume"), Back).shortcut(Meaning::Pause).primary();
        page.button(next_row(), self.0.retry_label(), Action::Retry).shortcut(Meaning::Retry);
        if self.0.has_another() {
            page.button(next_row(), text!("new-game"), Action::NewGame).shortcut(Meaning::NewGame);
        }
        page.button(next_row(), text!("how-to-play"), Action::Help).shortcut(Meaning::Help);
        page.button(next_row(), text!("settings"), Action::Settings);
        page.button(next_row(), text!("main-menu"), Action::MainMenu);
        if let Some(seed) = seed {
            let label = if seed < 100_000_000 { text!("seed-is", seed) } else { text!("type-seed") };
            page.button(next_row(), label, Action::TypeSeed).quiet();
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Retry => self.0.retry(context),
            Action::NewGame => self.0.another(None, context),
            Action::TypeSeed => Transition::push(TextEntry::seed(Some(self.0.recording.setup.seed), Action::UseSeed)),
            Action::UseSeed(text) => self.0.another(text.parse().ok(), context),
            Action::Help => Transition::push(Help::default()),
            Action::Settings => Transition::push(Settings::default()),
            Action::MainMenu => Transition::Home(None),
        }
    }
}
