//! The best games, with a tab for each mode and one for statistics.

pub mod reset;
mod statistics;

use super::record_rows::whole_table;
use super::replay::ReplayScreen;
use crate::game::{Boards, Mode, RecordTable, Rules};
use crate::rules::Slide;
use crate::ui::screens::prelude::*;
use reset::ResetDialog;

const PER_PAGE: usize = 12;

pub struct RecordsScreen {
    /// Until one is chosen, it is that of the latest record.
    tab: Option<Tab>,
    /// The table that has been opened from the tab's list.
    opened: Option<Rules>,
    pager: Pager,
    is_waiting_for_replay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Mode(&'static Mode),
    Statistics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    ShowTab(Tab),
    Open(Rules),
    /// Opens the replay with this file name.
    Watch(String),
    Turn(Turn),
    Reset,
}

impl Default for RecordsScreen {
    fn default() -> RecordsScreen {
        RecordsScreen { tab: None, opened: None, pager: Pager::new(PER_PAGE), is_waiting_for_replay: false }
    }
}

impl RecordsScreen {
    fn tab(&self, context: &Context) -> Tab {
        let latest = context.player.records.table.first().and_then(|table| Mode::named(&table.rules.mode));
        self.tab.unwrap_or(Tab::Mode(latest.unwrap_or(Mode::TIMED)))
    }

    /// Levels are in the order of the path, and other tables have the latest first.
    fn tables<'a>(&self, context: &'a Context) -> Vec<&'a RecordTable> {
        let Tab::Mode(mode) = self.tab(context) else { return Vec::new() };
        let mut tables: Vec<_> =
            context.player.records.table.iter().filter(|table| table.rules.mode == mode.name).collect();
        if mode.boards == Boards::Levels {
            let levels = &context.player.levels;
            let names: Vec<_> = levels.iter().map(|level| Some(level.name())).collect();
            tables.sort_by_cached_key(|table| names.iter().position(|name| *name == table.name).unwrap_or(usize::MAX));
        }
        tables
    }

    fn tabs(&self, page: &mut Page, body: &mut Rect, context: &Context) {
        let modes = Mode::ALL.iter().map(|&mode| (Tab::Mode(mode), (mode.title)()));
        let tabs: Vec<(Tab, Message)> = modes.chain([(Tab::Statistics, text!("statistics"))]).collect();
        let places = match page.is_narrow() {
            true => body.cut_top(2 * BUTTON_HEIGHT - 2).grid(4, 2, 2).collect(),
            false => row_for(page, body.cut_top(BUTTON_HEIGHT - 2), tabs.iter().map(|(_, label)| label)),
        };
        for (area, (tab, label)) in places.into_iter().zip(tabs) {
            page.button(area, label, Action::ShowTab(tab)).chosen_if(tab == self.tab(context));
        }
        body.cut_top(GAP + 2);
    }
}

/// One table's line in a list: its board and its best game.
fn summary(page: &mut Page, area: Rect, table: &RecordTable) {
    page.button(area, "", Action::Open(table.rules.clone())).quiet();
    let (mut line, rules) = (Rect { h: area.h - 2, ..area.inset(7, 0) }, &table.rules);
    if let Some(best) = table.best.first() {
        page.text(line.cut_right(44), clock(best.seconds), Style::MUTED.right().or_shorter());
        page.text(line.cut_right(46), best.score, Style::ACCENT.right().or_shorter());
    }
    let title = match Mode::named(&rules.mode).map(|mode| mode.boards) {
        Some(Boards::Daily) => slide_name(Slide::from_name(&rules.slide).unwrap_or_default()),
        _ if table.name.is_some() => board_title(rules, &table.name),
        _ => Message::list([board_title(rules, &None), format!("{}×{}", rules.rows, rules.cols).into()]),
    };
    page.text(line, title, Style::BODY.or_shorter());
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let height = if page.is_narrow() { 490 } else { 322 };
        let mut body = page.place((Badge::Records, hues::ORANGE), 610, height, text!("records"));
        self.tabs(page, &mut body, context);
        let [back, right] = footer(&mut body, [BACK_WIDTH, PAGER_WIDTH]);
        let (tables, records) = (self.tables(context), &context.player.records);
        let opened = tables.iter().find(|table| tables.len() == 1 || Some(&table.rules) == self.opened.as_ref());
        match (self.tab(context), opened) {
            (Tab::Statistics, _) => {
                statistics::build(page, body, records);
                page.button(right, text!("reset-records"), Action::Reset).quiet();
            }
            (Tab::Mode(mode), _) if mode.boards == Boards::Puzzles => statistics::puzzles(page, body, records),
            (_, Some(table)) => whole_table(page, body, table, Action::Watch, context),
            _ if tables.is_empty() => nothing_yet(page, body, text!("no-records")),
            _ => {
                let across = if page.is_narrow() { 1 } else { 2 };
                for ((_, table), area) in self.pager.shown(&tables).zip(body.grid(across, PER_PAGE as i32 / across, 2))
                {
                    summary(page, area, table);
                }
                self.pager.arrows(page, right, tables.len(), Action::Turn);
            }
        }
        back_button(page, back);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::ShowTab(tab) => *self = RecordsScreen { tab: Some(tab), ..RecordsScreen::default() },
            Action::Open(rules) => self.opened = Some(rules),
            Action::Watch(replay) => {
                self.is_waiting_for_replay = true;
                context.ask(Request::Files(FileRequest::LoadReplay(replay)));
            }
            Action::Turn(pages) => self.pager.turn(pages, self.tables(context).len()),
            Action::Reset => return Transition::push(ResetDialog),
        }
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        if self.opened.take().is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Saves(SaveRequest::LoadRecords));
        context.ask(Request::Files(FileRequest::LoadLevels));
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        match reply {
            Reply::Replay(recording) if self.is_waiting_for_replay => {
                self.is_waiting_for_replay = false;
                Transition::push(ReplayScreen::new((**recording).clone(), context))
            }
            _ => Transition::Stay,
        }
    }
}
