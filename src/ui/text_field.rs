//! One line of text being edited, with a caret, a selection and the clipboard.

use super::context::Context;
use super::input::{Input, MouseButton};
use super::keymap::{Edit, Jump};
use super::page::Page;
use super::paint::{Style, Tone, Widget};
use super::request::Request;
use crate::gfx::Rect;
use crate::gfx::font::{self, LINE_HEIGHT, Typeface, is_accent};
use std::ops::Range;

const PADDING: i32 = 7;
const DOUBLE_CLICK_TICKS: u64 = 24;

/// What a field accepts.
#[derive(Clone, Copy)]
pub struct TextRule {
    /// The character to insert for one that was typed or pasted, if any.
    pub convert: fn(char) -> Option<char>,
    /// Whether the field may hold this text as a whole.
    pub allows: fn(&str) -> bool,
}

/// Places in the text are byte offsets.
pub struct TextField {
    text: String,
    rule: TextRule,
    caret: usize,
    /// The other end of the selection. It equals the caret when nothing is selected.
    anchor: usize,
    is_dragging: bool,
    /// When the field was last clicked, and where in the text.
    last_click: Option<(u64, usize)>,
}

impl TextField {
    /// The text starts selected, so that typing replaces it.
    pub fn new(text: String, rule: TextRule) -> TextField {
        TextField { caret: text.len(), anchor: 0, text, rule, is_dragging: false, last_click: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Replaces the selection with as much of `typed` as the rule allows. If that is nothing, nothing changes.
    pub fn insert(&mut self, typed: &str) {
        for character in typed.chars().filter(|character| !character.is_control()).filter_map(self.rule.convert) {
            let mut changed = self.text.clone();
            changed.replace_range(self.selection(), character.encode_utf8(&mut [0; 4]));
            if !(self.rule.allows)(&changed) {
                return;
            }
            self.caret = self.selection().start + character.len_utf8();
            (self.text, self.anchor) = (changed, self.caret);
        }
    }

    /// The places where the caret can stand. It never parts a letter from its accent.
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        let starts = self.text.char_indices().filter(|&(at, character)| at == 0 || !is_accent(character));
        starts.map(|(at, _)| at).chain([self.text.len()])
    }

    fn place_of(&self, jump: Jump) -> usize {
        let starts_a_word = |&at: &usize| {
            !self.text[..at].ends_with(char::is_alphanumeric) && self.text[at..].starts_with(char::is_alphanumeric)
        };
        let mut before = self.stops().rev().filter(|&at| at < self.caret);
        let mut after = self.stops().filter(|&at| at > self.caret);
        match jump {
            Jump::Left => before.next().unwrap_or(0),
            Jump::WordLeft => before.find(starts_a_word).unwrap_or(0),
            Jump::Start => 0,
            Jump::Right => after.next().unwrap_or(self.text.len()),
            Jump::WordRight => after.find(starts_a_word).unwrap_or(self.text.len()),
            Jump::End => self.text.len(),
        }
    }

    fn remove_selection(&mut self) {
        let selection = self.selection();
        (self.caret, self.anchor) = (selection.start, selection.start);
        self.text.replace_range(selection, "");
    }

    /// A paste is only asked for here. The text comes back as a reply, for `insert`.
    pub fn edit(&mut self, edit: Edit, context: &mut Context) {
        let selection = self.selection();
        match edit {
            Edit::Move { to, select: true } => self.caret = self.place_of(to),
            Edit::Move { to, select: false } => {
                self.caret = match to {
                    Jump::Left if !selection.is_empty() => selection.start,
                    Jump::Right if !selection.is_empty() => selection.end,
                    _ => self.place_of(to),
                };
                self.anchor = self.caret;
            }
            Edit::Delete(to) => {
                if selection.is_empty() {
                    self.caret = self.place_of(to);
                }
                self.remove_selection();
            }
            Edit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            Edit::Copy | Edit::Cut if selection.is_empty() => {}
            Edit::Copy => context.ask(Request::Copy(self.text[selection].into())),
            Edit::Cut => {
                context.ask(Request::Copy(self.text[selection].into()));
                self.remove_selection();
            }
            Edit::Paste => context.ask(Request::Paste),
        }
    }

    /// The part of the text that fits in `area`. It always holds the caret.
    fn visible(&self, area: Rect) -> Range<usize> {
        let fits = |part: Range<usize>| font::width(&self.text[part], Typeface::Text) <= area.w - 2 * PADDING;
        let start = self.stops().find(|&at| at >= self.caret || fits(at..self.caret)).unwrap_or(0);
        start..self.stops().rfind(|&at| at <= self.caret || fits(start..at)).unwrap_or(start).max(start)
    }

    /// How far across the screen a place in the text is. Places that are out of view are at the ends.
    fn x_of(&self, at: usize, area: Rect, visible: &Range<usize>) -> i32 {
        area.x + PADDING + font::width(&self.text[visible.start..at.clamp(visible.start, visible.end)], Typeface::Text)
    }

    /// `area` is where the field is drawn. A click places the caret, a drag or a double-click selects, and the right
    /// button pastes.
    pub fn on_input(&mut self, input: Input, area: Rect, context: &mut Context) {
        let (x, y) = context.viewport.to_grid(context.pointer.unwrap_or_default());
        let visible = self.visible(area);
        let shown = self.stops().filter(|at| (visible.start..=visible.end).contains(at));
        let pointed = shown.min_by_key(|&at| (self.x_of(at, area, &visible) - x).abs()).unwrap_or(0);
        match input {
            Input::Text(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            Input::Press { button: MouseButton::Left, .. } if area.contains((x, y)) => {
                let is_double =
                    self.last_click.is_some_and(|(when, at)| at == pointed && context.now < when + DOUBLE_CLICK_TICKS);
                (self.anchor, self.caret) = if is_double { (0, self.text.len()) } else { (pointed, pointed) };
                (self.is_dragging, self.last_click) = (!is_double, Some((context.now, pointed)));
            }
            Input::Press { button: MouseButton::Right, .. } if area.contains((x, y)) => context.ask(Request::Paste),
            Input::Move(_) if self.is_dragging => self.caret = pointed,
            Input::Release { .. } => self.is_dragging = false,
            _ => {}
        }
    }

    pub fn build(&self, page: &mut Page, area: Rect) {
        let (line, visible) = (area.centred(area.w - 2 * PADDING, LINE_HEIGHT), self.visible(area));
        let x_of = |at: usize| self.x_of(at, area, &visible);
        let (from, to) = (x_of(self.selection().start), x_of(self.selection().end));
        let caret = Rect { x: x_of(self.caret) - 1, w: 1, ..line };
        page.add(Widget::Well(area));
        page.add(Widget::Fill(Rect { x: from, w: to - from, ..line.inset(0, -1) }, Tone::Faint));
        page.text(line, &self.text[visible.clone()], Style::BODY);
        page.add(Widget::Fill(caret, Tone::Accent));
        page.caret = Some(caret);
    }
}
