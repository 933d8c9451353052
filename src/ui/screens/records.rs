//! The best games under each set of rules, and lifetime totals.

use super::replay::ReplayScreen;
use crate::game::{BEST, Record, Rules};
use crate::rules::Slide;
use crate::ui::screens::prelude::*;

pub struct RecordsScreen {
    pager: Pager,
    is_waiting_for_replay: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens the replay with this file name.
    Watch(String),
    Turn(Turn),
}

impl Default for RecordsScreen {
    fn default() -> RecordsScreen {
        RecordsScreen { pager: Pager::new(1), is_waiting_for_replay: false }
    }
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (records, totals) = (&context.player.records, &context.player.records.totals);
        let mut body =
            page.place((Badge::Records, hues::ORANGE), 610, if page.is_narrow() { 440 } else { 316 }, text!("records"));
        let [back, arrows] = footer(&mut body, [BACK_WIDTH, PAGER_WIDTH]);
        back_button(page, back);
        self.pager.arrows(page, arrows, records.table.len(), Action::Turn);
        let lifetime = [
            text!("total-wins", wins = totals.wins, games = totals.games),
            text!("pairs-count", count = totals.pairs),
            text!("total-combo", combo = totals.best_combo),
            text!("total-time", time = clock(totals.seconds)),
        ];
        page.footnote(&mut body, Message::list(lifetime), Style::MUTED.centre());
        body.cut_bottom(GAP);
        let Some((_, table)) = self.pager.shown(&records.table).next() else {
            page.add(Widget::Well(body));
            page.art(body.moved(0, -20), Art::Mascot(Mood::Asleep, 0));
            return page.text(body.centred(body.w, LINE).moved(0, 28), text!("no-records"), Style::BODY.centre());
        };
        page.text(body.cut_top(19), table_title(&table.rules, &table.name), Style::ACCENT.centre().or_shorter());
        page.paragraph(&mut body, describe(&table.rules), Style::MUTED.centre());
        body.cut_top(GAP);
        for (place, mut area) in body.grid(1, BEST as i32, 2).enumerate() {
            let record = table.best.get(place);
            let is_latest = row_background(page, area, record, context);
            let watch = area.cut_right(36).centred(30, 22);
            let details = if page.is_narrow() { area.cut_bottom(area.h / 2).inset(12, 0) } else { area.cut_right(212) };
            row_summary(page, area, place, record, is_latest);
            if let Some(record) = record {
                page.button(watch, "", Action::Watch(record.replay.clone())).icon(Icon::Play);
                date_and_help(page, details, record);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Watch(replay) => {
                self.is_waiting_for_replay = true;
                context.ask(Request::Files(FileRequest::LoadReplay(replay)));
            }
            Action::Turn(pages) => self.pager.turn(pages, context.player.records.table.len()),
        }
        Transition::Stay
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Saves(SaveRequest::LoadRecords));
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

fn describe(rules: &Rules) -> Message {
    let size = [format!("{} × {}", rules.rows, rules.cols).into(), text!("kinds-count", count = rules.kinds)];
    let twists = twists(rules.time_limit, Slide::from_name(&rules.slide).unwrap_or_default(), rules.around_edge);
    let help = [
        rules.hints.map(|count| text!("hints-count", count)),
        rules.shuffles.map(|count| text!("shuffles-count", count)),
    ];
    Message::list(size.into_iter().chain(twists).chain(help.into_iter().flatten()))
}

/// Returns whether the record is of the game that ended last, which stands out.
pub fn row_background(page: &mut Page, area: Rect, record: Option<&Record>, context: &Context) -> bool {
    let is_latest = record.is_some_and(|record| Some(&record.replay) == context.player.latest_replay.as_ref());
    page.add(if is_latest { Widget::Plate(area) } else { Widget::Well(area) });
    is_latest
}

/// A place in a table, with its name, score and time.
pub fn row_summary(page: &mut Page, mut area: Rect, place: usize, record: Option<&Record>, is_latest: bool) {
    let Some(record) = record else {
        return page.text(area.cut_left(22), place + 1, Style::BODY.tone(Tone::Faint).centre());
    };
    let tone = if is_latest { Tone::Accent } else { Tone::Text };
    match [Token::Gold, Token::Silver, Token::Bronze].get(place) {
        Some(&medal) => page.art(area.cut_left(22), Art::Token(medal)),
        None => page.text(area.cut_left(22), place + 1, Style::MUTED.centre()),
    }
    page.text(area.cut_right(56), clock(record.seconds), Style::BODY.right().or_shorter());
    page.text(area.cut_right(52), record.score, Style::BODY.tone(tone).right().or_shorter());
    page.text(area, player_name(&record.name), Style::BODY.tone(tone).or_shorter());
}

fn date_and_help(page: &mut Page, mut area: Rect, record: &Record) {
    area.cut_left(10);
    page.text(area.cut_left(78), record.date.to_string(), Style::MUTED.or_shorter());
    let help = [(Icon::Bulb, record.hints), (Icon::Shuffle, record.shuffles), (Icon::Undo, record.undos)];
    for (mut cell, (icon, count)) in area.grid(3, 1, 0).zip(help).filter(|(_, (_, count))| *count > 0) {
        page.icon(cell.cut_left(16), icon, Tone::Muted);
        page.text(cell, count.min(999), Style::MUTED);
    }
}
