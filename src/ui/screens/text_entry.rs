//! Asks for one line of text: a seed, a name or an address.

use crate::gfx::font::is_accent;
use crate::store::{MAX_NAME_LENGTH, narrow};
use crate::ui::action::{ActionValue, AnyAction};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;
use crate::ui::text_field::{TextField, TextRule};
use std::cell::Cell;

const WIDTH: i32 = 340;
const LONGEST_LEVEL_NAME: usize = 32;
const LONGEST_ADDRESS: usize = 260;

pub struct TextEntry {
    title: Message,
    explanation: Message,
    field: TextField,
    /// Where the field was last laid out, for the mouse.
    field_area: Cell<Rect>,
    /// Makes the action that takes the text to the screen beneath.
    answer: Box<dyn Fn(String) -> AnyAction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Submit;

impl TextEntry {
    fn new<A: ActionValue>(
        title: Message,
        explanation: Message,
        field: TextField,
        answer: fn(String) -> A,
    ) -> TextEntry {
        let answer = Box::new(move |text| AnyAction::new(answer(text)));
        TextEntry { title, explanation, field, field_area: Cell::default(), answer }
    }

    pub fn seed<A: ActionValue>(seed: Option<u64>, answer: fn(String) -> A) -> TextEntry {
        let rule = TextRule {
            // A Chinese keyboard types its own digits.
            convert: |typed| Some(narrow(typed)).filter(char::is_ascii_digit),
            allows: |text| text.parse::<u64>().is_ok() && text.len() <= 20,
        };
        let field = TextField::new(seed.map(|seed| seed.to_string()).unwrap_or_default(), rule);
        TextEntry::new(text!("type-seed"), text!("seed-explained"), field, answer)
    }

    pub fn name<A: ActionValue>(context: &Context, answer: fn(String) -> A) -> TextEntry {
        let allows = |text: &str| {
            text.chars().filter(|&character| !is_accent(character)).count() <= MAX_NAME_LENGTH
                && text.chars().count() <= 3 * MAX_NAME_LENGTH
        };
        let field = TextField::new(
            player_name(&context.config.name).to_text(context.language()),
            TextRule { convert: Some, allows },
        );
        TextEntry::new(text!("name"), text!("name-explained"), field, answer)
    }

    pub fn level_name<A: ActionValue>(name: String, answer: fn(String) -> A) -> TextEntry {
        let rule = TextRule { convert: Some, allows: |text| text.chars().count() <= LONGEST_LEVEL_NAME };
        TextEntry::new(text!("name-of-level"), text!("name-of-level-explained"), TextField::new(name, rule), answer)
    }

    pub fn address<A: ActionValue>(context: &Context, answer: fn(String) -> A) -> TextEntry {
        let rule = TextRule {
            convert: |typed| Some(narrow(typed)).filter(char::is_ascii_graphic),
            allows: |text| text.len() <= LONGEST_ADDRESS,
        };
        let field = TextField::new(context.player.address.clone(), rule);
        TextEntry::new(text!("join-race"), text!("address-explained"), field, answer)
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }
}

impl Screen for TextEntry {
    type Action = Submit;

    fn build(&self, page: &mut Page, _: &Context) {
        let mut body = page.dialog(WIDTH, 146, self.title.clone());
        two_answers(page, &mut body, (text!("cancel"), Back), (text!("ok"), Submit));
        self.field_area.set(body.cut_top(28).inset(0, 1));
        self.field.build(page, self.field_area.get());
        body.cut_top(GAP);
        page.paragraph(&mut body, self.explanation.clone(), Style::MUTED.centre());
    }

    fn act(&mut self, _: Submit, _: &mut Context) -> Transition {
        Transition::Return((self.answer)(self.text().trim().into()))
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        self.field.on_input(input, self.field_area.get(), context);
        true
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        let Meaning::Edit(edit) = meaning else { return false };
        self.field.edit(edit, context);
        true
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Context) -> Transition {
        if let Reply::Pasted(text) = reply {
            self.field.insert(text.trim().lines().next().unwrap_or_default());
        }
        Transition::Stay
    }
}
