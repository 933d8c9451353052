//! The pause menu. The tiles are face down beneath it.

use crate::ui::action::AnyAction;
use crate::ui::screens::help::Help;
use crate::ui::screens::new_game::PlayedGame;
use crate::ui::screens::prelude::*;
use crate::ui::screens::settings::Settings;
use crate::ui::screens::share::share_game;
use crate::ui::screens::text_entry::TextEntry;

pub struct Pause {
    pub game: PlayedGame,
    /// The actions of the game beneath that redo a match, if one can be, and that start or stop Show me.
    pub redo: Option<AnyAction>,
    pub show_me: AnyAction,
    pub is_demonstrating: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Redo,
    ShowMe,
    Retry,
    NewGame,
    TypeSeed,
    UseSeed(String),
    Help,
    Settings,
    Share,
    MainMenu,
}

impl Screen for Pause {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let seed = self.game.recording.setup.shown_seed();
        let mut body = page.dialog(330, 218 + 28 * i32::from(seed.is_some()), text!("paused"));
        let mut top = body.cut_top(mascot::SIDE);
        page.art(top.cut_right(mascot::SIDE + 2 * GAP).moved(GAP, -GAP), Art::Mascot(Mood::Asleep, 0));
        let resume = [text!("resume"), text!("clock-is-stopped")];
        page.card(top.inset(0, 7), Badge::Continue, resume, Back).shortcut(Meaning::Pause).primary();
        if let Some(seed) = seed {
            let label = if seed < 100_000_000 { text!("seed-is", seed) } else { text!("type-seed") };
            page.button(body.cut_bottom(BUTTON_HEIGHT), label, Action::TypeSeed).quiet();
            body.cut_bottom(GAP);
        }
        let show_me = if self.is_demonstrating { text!("take-over") } else { text!("show-me") };
        let rows = [
            (self.game.retry_label(), Icon::Undo, Some(Meaning::Retry), Action::Retry, true),
            (text!("new-game"), Icon::Plus, Some(Meaning::NewGame), Action::NewGame, self.game.has_another()),
            (text!("redo"), Icon::Redo, Some(Meaning::Redo), Action::Redo, self.redo.is_some()),
            (show_me, Icon::Eye, Some(Meaning::ShowMe), Action::ShowMe, true),
            (text!("how-to-play"), Icon::Question, Some(Meaning::Help), Action::Help, true),
            (text!("settings"), Icon::Gear, None, Action::Settings, true),
        ];
        let last_row: Vec<Rect> = body.cut_bottom(BUTTON_HEIGHT + 1).grid(2, 1, GAP).collect();
        page.button(last_row[0], text!("main-menu"), Action::MainMenu);
        share_button(page, last_row[1], Action::Share);
        body.cut_bottom(GAP);
        for (area, (label, icon, meaning, action, enabled)) in body.grid(2, 3, GAP).zip(rows) {
            let button = page.button(area, label, action).icon(icon).enabled(enabled);
            if let Some(meaning) = meaning {
                button.shortcut(meaning);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Redo => self.redo.clone().map_or(Transition::Stay, Transition::Return),
            Action::ShowMe => Transition::Return(self.show_me.clone()),
            Action::Retry => self.game.retry(context),
            Action::NewGame => self.game.another(None, context),
            Action::TypeSeed => {
                Transition::push(TextEntry::seed(Some(self.game.recording.setup.seed), Action::UseSeed))
            }
            Action::UseSeed(text) => self.game.another(text.parse().ok(), context),
            Action::Help => Transition::push(Help::default()),
            Action::Settings => Transition::push(Settings::default()),
            Action::Share => share_game(&self.game.recording, context),
            Action::MainMenu => Transition::Home(None),
        }
    }
}
