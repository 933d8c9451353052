//! A level's name, kinds, slide, edge and time.

use super::report::Report;
use crate::i18n::FileText;
use crate::store::{BoardFile, Config};
use crate::ui::screens::prelude::*;
use crate::ui::screens::settings::Setting;
use crate::ui::screens::settings::form::Form;
use crate::ui::screens::text_entry::TextEntry;
use std::cell::RefCell;
use std::rc::Rc;

pub struct LevelRules {
    /// The editor beneath watches this, and so keeps each change at once. Its Undo stands in for Cancel.
    file: Rc<RefCell<BoardFile>>,
    report: Report,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Adjust(Setting, i32),
    TypeName,
    UseName(String),
    UseLimit(u32),
}

pub fn renamed(file: &BoardFile, name: String) -> BoardFile {
    let is_unchanged = name.is_empty() || file.name.as_ref().is_some_and(|old| [&old.en, &old.zh].contains(&&name));
    BoardFile {
        name: if is_unchanged { file.name.clone() } else { Some(FileText::untranslated(name)) },
        ..file.clone()
    }
}

impl LevelRules {
    pub fn new(file: Rc<RefCell<BoardFile>>) -> LevelRules {
        LevelRules { file, report: Report::default() }
    }

    /// The level's rules as settings, so that they step as those of config.toml do.
    fn as_config(&self, context: &Context) -> Config {
        let recipe = self.file.borrow().recipe(&context.config);
        let (slide, around_edge) = (recipe.shape.slide, recipe.shape.around_edge);
        Config { kinds: recipe.kinds, time_limit: recipe.time_limit, slide, around_edge, ..Config::default() }
    }
}

impl Screen for LevelRules {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.place(
            (Badge::Editor, hues::TEAL),
            420,
            if page.is_narrow() { 290 } else { 268 },
            text!("rules-of-level"),
        );
        let [suggestion, ok] = footer(&mut body, [200, 100]);
        let report = body.cut_bottom(if page.is_narrow() { 3 * LINE } else { 2 * LINE } + GAP);
        if !self.file.borrow().board.is_cleared() {
            page.add(Widget::Well(report));
            self.report.build(page, report.inset(GAP, 2));
        }
        let (config, mut form) = (self.as_config(context), Form { page, body, adjust: Action::Adjust });
        form.link(
            text!("name-of-level"),
            self.file.borrow().name.clone().map_or(text!("no-name"), Message::from),
            Action::TypeName,
        );
        form.board_rules(&config);
        if let Some(limit) = self.report.suggested_limit() {
            let button = page.button(suggestion, text!("use-suggested-time"), Action::UseLimit(limit));
            button.icon(Icon::Clock).enabled(limit != config.time_limit);
        }
        page.button(ok, text!("ok"), Back).primary();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (mut config, mut file) = (self.as_config(context), self.file.borrow_mut());
        match action {
            Action::Adjust(setting, step) => {
                setting.adjust(&mut config, step);
                (file.kinds, file.time_limit) = (Some(config.kinds), Some(config.time_limit));
                (file.board.slide, file.board.around_edge) = (config.slide, config.around_edge);
            }
            Action::TypeName => {
                let name = file.name.clone().map(Message::from).unwrap_or_default().to_text(context.language());
                return Transition::push(TextEntry::level_name(name, Action::UseName));
            }
            Action::UseName(name) => *file = renamed(&file, name),
            Action::UseLimit(limit) => file.time_limit = Some(limit),
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.report.follow(self.file.borrow().recipe(&context.config), context);
        Transition::Stay
    }
}
