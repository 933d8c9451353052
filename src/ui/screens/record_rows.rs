//! A table of records as rows, for the records screen and the results.

use crate::game::{BEST, Record, RecordTable, Rules};
use crate::rules::Slide;
use crate::ui::action::ActionValue;
use crate::ui::screens::prelude::*;

/// The table with its rules. `watch` makes the action that opens a replay.
pub fn whole_table<A: ActionValue>(
    page: &mut Page,
    mut body: Rect,
    table: &RecordTable,
    watch: fn(String) -> A,
    context: &Context,
) {
    let title = table_title(&table.rules, &table.name);
    page.paragraph(&mut body, Message::list([title, describe(&table.rules)]), Style::MUTED.centre().or_shorter());
    body.cut_top(GAP);
    for (place, mut area) in body.grid(1, BEST as i32, 2).enumerate() {
        let record = table.best.get(place);
        let is_latest = row_background(page, area, record, context);
        let button = area.cut_right(36).centred(30, 22);
        let details = if page.is_narrow() { area.cut_bottom(area.h / 2).inset(12, 0) } else { area.cut_right(212) };
        row_summary(page, area, place, record, is_latest);
        if let Some(record) = record {
            page.button(button, "", watch(record.replay.clone())).icon(Icon::Play);
            date_and_help(page, details, record);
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
