//! The daily boards, a month at a time.

use crate::game::{Mode, Records, Setup, TICKS_PER_SECOND};
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

pub struct Calendar {
    mode: &'static Mode,
    /// `None` is today, whenever that is: the page may be left open past midnight.
    chosen: Option<NaiveDate>,
    months_back: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Chooses a day, or plays it if it is chosen already.
    Day(NaiveDate),
    Turn(Turn),
    Start,
}

impl Calendar {
    pub fn new(mode: &'static Mode) -> Calendar {
        Calendar { mode, chosen: None, months_back: 0 }
    }

    fn chosen(&self, today: NaiveDate) -> NaiveDate {
        self.chosen.unwrap_or(today).min(today)
    }

    fn month(&self, page: &mut Page, mut area: Rect, context: &Context) {
        let (today, records) = (context.wall_clock.date(), &context.player.records);
        let first =
            today.with_day(1).and_then(|day| day.checked_sub_months(Months::new(self.months_back))).unwrap_or(today);
        let mut head = area.cut_top(BUTTON_HEIGHT - 2);
        page.button(head.cut_left(28), "", Action::Turn(-1)).icon(Icon::Left).shortcut(Meaning::PreviousPage);
        let later = page.button(head.cut_right(28), "", Action::Turn(1)).icon(Icon::Right);
        later.shortcut(Meaning::NextPage).enabled(self.months_back > 0);
        page.text(
            head,
            text!("month-of", month = first.month(), year = first.year().to_string()),
            Style::ACCENT.centre(),
        );
        for (place, name) in area.cut_top(LINE + 2).grid(7, 1, 2).zip(page.words(text!("weekdays")).split(' ')) {
            page.text(place, name, Style::MUTED.centre());
        }
        let skipped = first.weekday().num_days_from_monday() as usize;
        let days: Vec<NaiveDate> = first.iter_days().take_while(|day| day.month() == first.month()).collect();
        for (place, day) in area.grid(7, (skipped + days.len()).div_ceil(7) as i32, 2).skip(skipped).zip(days) {
            if day > today {
                page.text(place, day.day(), Style::BODY.tone(Tone::Faint).centre());
            } else {
                page.button(place, "", Action::Day(day)).chosen_if(day == self.chosen(today));
                one_day(page, place, day, today, records);
            }
        }
    }

    fn details(&self, page: &mut Page, mut area: Rect, context: &Context) {
        let (today, records) = (context.wall_clock.date(), &context.player.records);
        let day = self.chosen(today);
        let figures = [(text!("in-a-row"), records.streak(today)), (text!("tally-best"), records.longest_streak())];
        for (place, (label, count)) in area.cut_top(56).grid(2, 1, GAP).zip(figures) {
            big_figure(page, place, label, count);
        }
        area.cut_top(2 * GAP);
        let recipe = Setup::daily(self.mode, day).recipe;
        let state = match (records.dailies_won.contains(&day), records.dailies_won_late.contains(&day)) {
            (true, _) => text!("daily-done"),
            (_, true) => text!("daily-done-late"),
            _ => text!("daily-open"),
        };
        page.text(area.cut_top(LINE), Message::list([day.to_string().into(), state]), Style::ACCENT.centre());
        page.paragraph(
            &mut area,
            Message::list(twists(recipe.time_limit, recipe.shape.slide, true)),
            Style::BODY.centre(),
        );
        area.cut_top(GAP);
        let explanation = if day == today { text!("daily-explained") } else { text!("past-day-explained") };
        page.paragraph(&mut area, explanation, Style::MUTED.centre());
    }
}

/// A day that was won has a star, and a line joins it to its neighbours in a streak.
fn one_day(page: &mut Page, area: Rect, day: NaiveDate, today: NaiveDate, records: &Records) {
    let is_won = |day: Option<NaiveDate>| day.is_some_and(|day| records.dailies_won.contains(&day));
    let (mut number, style) =
        (Rect { h: area.h - 2, ..area.inset(1, 0) }, if day == today { Style::ACCENT } else { Style::BODY });
    if is_won(Some(day)) {
        let joins = [day.pred_opt(), day.succ_opt()].map(is_won);
        let halves = Rect::new(area.x - 1, area.bottom() - 6, area.w + 2, 2).grid(2, 1, 0);
        halves.zip(joins).filter(|(_, joins)| *joins).for_each(|(half, _)| page.add(Widget::Fill(half, Tone::Fire)));
        page.art(number.cut_right(17).moved(-1, -1), Art::Token(Token::Star));
    } else if records.dailies_won_late.contains(&day) {
        page.icon(number.cut_right(17), Icon::Tick, Tone::Good);
    }
    page.text(number, day.day(), style.centre());
}

impl Screen for Calendar {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let height = if page.is_narrow() { 480 } else { 304 };
        let mut body = page.place(emblem_look(self.mode.emblem), 560, height, (self.mode.title)());
        let [back, start] = footer(&mut body, [BACK_WIDTH, 150]);
        let month = if page.is_narrow() { body.cut_top(236) } else { body.cut_left(body.w * 3 / 5) };
        let _gap = if page.is_narrow() { body.cut_top(2 * GAP) } else { body.cut_left(3 * GAP) };
        self.month(page, month, context);
        self.details(page, body, context);
        back_button(page, back);
        page.button(start, text!("start"), Action::Start).primary().icon(Icon::Play);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let today = context.wall_clock.date();
        match action {
            Action::Turn(step) => self.months_back = self.months_back.saturating_add_signed(-step as i32),
            Action::Day(day) if day != self.chosen(today) => self.chosen = Some(day).filter(|&day| day != today),
            Action::Day(_) | Action::Start => {
                return NewGame::new(Setup::daily(self.mode, self.chosen(today)).begun_on(today)).start(context);
            }
        }
        Transition::Stay
    }

    /// It looks at the date now and then.
    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(10 * u64::from(TICKS_PER_SECOND))
    }
}
