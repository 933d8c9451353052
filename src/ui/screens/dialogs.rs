//! Small dialogs: pause, a question, typing a value, waiting for a deal, and problems with files.

use super::paged;
use crate::gfx::Rect;
use crate::gfx::font::{self, Weight};
use crate::i18n::{Language, Message, text};
use crate::store::{MAX_NAME_LENGTH, Problem, narrow};
use crate::ui::page::{BUTTON_HEIGHT, GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Key, Place, Start};

/// Most deals are done before this, and a dialog would only flicker.
const DEALING_SHOWN_AFTER: u64 = 12;
const LONGEST_ADDRESS: usize = 260;

pub fn pause(page: &mut Page) {
    let room = page.dialog(220, 214, text!("paused"));
    let entries = [
        (text!("resume"), Action::Back, Some('P')),
        (text!("restart"), Action::Start(Start::Restart), Some('R')),
        (text!("new-game"), Action::Start(Start::Another(None)), Some('N')),
        (text!("how-to-play"), Action::Open(Place::Help), None),
        (text!("settings"), Action::Open(Place::Settings), None),
        (text!("main-menu"), Action::MainMenu, None),
    ];
    for (area, (label, action, letter)) in room.grid(1, 6, GAP).zip(entries) {
        let button = page.button(area, label, action);
        button.key = letter.map(Key::Letter);
        if action == Action::Back {
            button.primary();
        }
    }
}

/// Two buttons along the bottom of `room`. Enter presses the second.
fn answers(page: &mut Page, room: &mut Rect, [other, main]: [(Message, Action); 2]) {
    let areas: Vec<Rect> = room.cut_bottom(BUTTON_HEIGHT + 2).grid(2, 1, 2 * GAP).collect();
    page.button(areas[0], other.0, other.1);
    page.button(areas[1], main.0, main.1).primary();
}

pub fn confirm(page: &mut Page, action: Action) {
    let [title, warning, yes, no] = match action {
        Action::Table(_) => [text!("ask-show-me"), text!("show-me-costs"), text!("show-me"), text!("cancel")],
        Action::MainMenu => [text!("leave-race"), text!("race-goes-on"), text!("leave"), text!("stay")],
        _ => [text!("are-you-sure"), text!("will-be-lost"), text!("give-up"), text!("keep-playing")],
    };
    let mut room = page.dialog(330, 112, title);
    answers(page, &mut room, [(yes, Action::Confirm), (no, Action::Back)]);
    page.text(room, warning, Style::BODY.centre());
}

pub fn alert(page: &mut Page, title: Message, message: &Message) {
    let mut room = page.dialog(440, 128, title);
    page.button(room.cut_bottom(BUTTON_HEIGHT).inset(150, 0), text!("ok"), Action::Back).primary();
    room.cut_top(2 * GAP);
    page.paragraph(&mut room, message.clone(), Style::BODY.centre().or_shorter());
}

pub fn dealing(page: &mut Page, ticks: u64) {
    if ticks >= DEALING_SHOWN_AFTER {
        let room = page.dialog(200, 72, text!("dealing"));
        page.button(room.centred(100, BUTTON_HEIGHT), text!("cancel"), Action::Back);
    }
}

pub fn problems(page: &mut Page, number: usize, problems: &[Problem], language: Language) {
    let mut room = page.dialog(600, if problems.len() > 1 { 312 } else { 200 }, text!("problems-title"));
    let mut row = room.cut_bottom(BUTTON_HEIGHT);
    page.button(row.cut_left(84), text!("ok"), Action::Back).primary();
    row.cut_left(GAP);
    page.button(row.cut_left(170), text!("open-folder"), Action::OpenFolder).icon(Icon::Folder);
    page.text(room.cut_top(20), text!("problems-explained"), Style::MUTED.centre());
    let places = room.inset(0, GAP).grid(1, problems.len().clamp(1, 2) as i32, GAP);
    for ((_, problem), area) in paged(page, &mut row, problems, 2, number).zip(places) {
        page.add(Widget::Well(area));
        let mut area = area.inset(6, 3);
        let mut heading = area.cut_top(18);
        page.icon(heading.cut_left(12), Icon::Warning, if problem.is_error() { Tone::Bad } else { Tone::Accent });
        heading.cut_left(6);
        page.text(heading, keep_end(&problem.place().to_text(language), Weight::Bold, heading.w), Style::ACCENT);
        page.paragraph(&mut area, problem.message.clone(), Style::BODY.or_shorter());
    }
}

/// The end of a path, or of what is being typed, is the part that matters.
fn keep_end(text: &str, weight: Weight, width: i32) -> String {
    font::shorten(&text.chars().rev().collect::<String>(), weight, width).chars().rev().collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Seed,
    Name,
    Address,
}

pub struct Entry {
    pub purpose: Purpose,
    pub text: String,
    /// The text is the old value, which the first key typed replaces.
    is_untouched: bool,
}

impl Entry {
    pub fn new(purpose: Purpose, text: String) -> Entry {
        Entry { purpose, text, is_untouched: true }
    }

    pub fn type_in(&mut self, character: char) {
        if character == '\u{8}' {
            self.is_untouched = false;
            self.text.pop();
            return;
        }
        // A Chinese keyboard types its own digits, dots and colons.
        let character = if self.purpose == Purpose::Name { character } else { narrow(character) };
        let kept = if self.is_untouched { "" } else { &self.text };
        let longer = format!("{kept}{character}");
        let is_allowed = match self.purpose {
            Purpose::Seed => character.is_ascii_digit() && longer.parse::<u64>().is_ok() && longer.len() <= 20,
            Purpose::Address => character.is_ascii_graphic() && longer.len() <= LONGEST_ADDRESS,
            Purpose::Name => !character.is_control() && longer.chars().count() <= MAX_NAME_LENGTH,
        };
        if is_allowed {
            (self.text, self.is_untouched) = (longer, false);
        }
    }

    pub(super) fn build(&self, page: &mut Page) {
        let (title, explanation): (Message, Message) = match self.purpose {
            Purpose::Seed => (text!("type-seed"), text!("seed-explained")),
            Purpose::Address => (text!("join-race"), text!("address-explained")),
            Purpose::Name => (text!("name"), text!("name-explained")),
        };
        let mut room = page.dialog(330, 146, title);
        answers(page, &mut room, [(text!("cancel"), Action::Back), (text!("ok"), Action::Submit)]);
        let field = room.cut_top(28).inset(0, 1);
        page.add(Widget::Well(field));
        let text = keep_end(&self.text, Weight::Bold, field.w - 20);
        let line = field.centred(font::width(&text, Weight::Bold), 16);
        if self.is_untouched && !text.is_empty() {
            page.add(Widget::Fill(line.inset(-2, -1), Tone::Faint));
        }
        page.text(line, text, Style::BOLD);
        page.add(Widget::Fill(Rect::new(line.right() + 1, line.y, 2, line.h), Tone::Accent));
        room.cut_top(GAP);
        page.paragraph(&mut room, explanation, Style::MUTED.centre());
    }
}
