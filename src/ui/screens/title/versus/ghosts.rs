//! Choosing one of the recorded games to race against.

use crate::game::{Record, RecordTable};
use crate::ui::screens::lobby::Lobby;
use crate::ui::screens::prelude::*;

const PER_PAGE: usize = 7;

pub struct Ghosts {
    pager: Pager,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Races the replay with this file name.
    Race(String),
    Turn(Turn),
}

impl Default for Ghosts {
    fn default() -> Ghosts {
        Ghosts { pager: Pager::new(PER_PAGE) }
    }
}

/// The latest first. A replay's name starts with its time.
fn games(context: &Context) -> Vec<(&RecordTable, &Record)> {
    let tables = context.player.records.table.iter();
    let mut games: Vec<_> = tables.flat_map(|table| table.best.iter().map(move |record| (table, record))).collect();
    games.sort_by_key(|(_, record)| std::cmp::Reverse(&record.replay));
    games
}

impl Screen for Ghosts {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.place((Badge::Ghost, hues::VIOLET), 500, 300, text!("choose-replay"));
        let (games, [back, arrows]) = (games(context), footer(&mut body, [BACK_WIDTH, PAGER_WIDTH]));
        if games.is_empty() {
            nothing_yet(page, body, text!("no-ghosts"));
        }
        for ((_, (table, record)), area) in self.pager.shown(&games).zip(body.grid(1, PER_PAGE as i32, 2)) {
            page.button(area, "", Action::Race(record.replay.clone())).quiet();
            let mut line = Rect { h: area.h - 2, ..area.inset(7, 0) };
            page.icon(line.cut_right(20), Icon::Flag, Tone::Accent);
            page.text(line.cut_right(50), clock(record.seconds), Style::ACCENT.centre().or_shorter());
            if !page.is_narrow() {
                page.text(line.cut_right(80), record.date.to_string(), Style::MUTED.or_shorter());
            }
            page.text(line.cut_right(80), player_name(&record.name), Style::MUTED.or_shorter());
            page.text(line, table_title(&table.rules, &table.name), Style::BODY.or_shorter());
        }
        back_button(page, back);
        self.pager.arrows(page, arrows, games.len(), Action::Turn);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Race(replay) => context.ask(Request::Files(FileRequest::LoadReplay(replay))),
            Action::Turn(pages) => self.pager.turn(pages, games(context).len()),
        }
        Transition::Stay
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Saves(SaveRequest::LoadRecords));
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        let Reply::Replay(recording) = reply else { return Transition::Stay };
        Transition::home_then(Lobby::against_ghost(recording.first_round(), context))
    }
}
