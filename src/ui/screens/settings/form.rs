//! Rows of labels with their controls, filled from the top.

use super::setting::Setting;
use crate::store::Config;
use crate::ui::action::ActionValue;
use crate::ui::screens::prelude::*;

pub struct Form<'a, A> {
    pub page: &'a mut Page,
    pub body: Rect,
    /// Makes the screen's action for one step of a setting, up or down.
    pub adjust: fn(Setting, i32) -> A,
}

impl<A: ActionValue> Form<'_, A> {
    /// Writes the label, and returns the place for the control.
    pub fn row(&mut self, label: Message) -> Rect {
        let mut row = self.body.cut_top(BUTTON_HEIGHT);
        self.body.cut_top(GAP);
        let control = row.cut_right((row.w - 150).min(200));
        self.page.text(row, label, Style::BODY);
        control
    }

    /// Returns the place between the two arrows.
    fn arrows(&mut self, label: Message, setting: Setting) -> Rect {
        let mut area = self.row(label);
        self.page.button(area.cut_left(28), "", (self.adjust)(setting, -1)).icon(Icon::Left).repeating();
        self.page.button(area.cut_right(28), "", (self.adjust)(setting, 1)).icon(Icon::Right).repeating();
        self.page.add(Widget::Well(area.inset(2, 1)));
        area
    }

    pub fn stepper(&mut self, label: Message, setting: Setting, value: impl Into<Message>) {
        let area = self.arrows(label, setting);
        self.page.text(area, value, Style::BODY.centre());
    }

    pub fn volume(&mut self, label: Message, setting: Setting, value: u32) {
        let mut area = self.arrows(label, setting).inset(8, 0);
        self.page.text(area.cut_right(30), value, Style::BODY.right());
        self.page.bar(area.centred(area.w, 9), value, 100, Tone::Accent);
    }

    pub fn switch(&mut self, label: Message, setting: Setting, is_on: bool) {
        self.toggle(label, (self.adjust)(setting, 1), is_on);
    }

    pub fn toggle(&mut self, label: Message, action: A, is_on: bool) {
        let area = self.row(label);
        let button = self.page.button(area, if is_on { text!("on") } else { text!("off") }, action);
        if is_on {
            button.icon(Icon::Tick)
        } else {
            button.quiet()
        };
    }

    pub fn link(&mut self, label: Message, value: Message, action: A) {
        let area = self.row(label);
        self.page.button(area, "", action);
        self.page.text(Rect { h: area.h - 2, ..area.inset(6, 0) }, value, Style::BODY.centre().or_shorter());
    }

    /// The rules that config.toml and a level share.
    pub fn board_rules(&mut self, config: &Config) {
        self.stepper(text!("kinds"), Setting::Kinds, config.kinds);
        self.stepper(text!("sliding"), Setting::Slide, slide_name(config.slide));
        self.switch(text!("around-edge"), Setting::AroundEdge, config.around_edge);
        let limit: Message = if config.time_limit == 0 { text!("no-limit") } else { clock(config.time_limit).into() };
        self.stepper(text!("time-limit"), Setting::TimeLimit, limit);
    }
}
