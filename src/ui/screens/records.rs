//! The best games under each set of rules, and lifetime totals.

use super::naming::{describe_rules, table_title};
use super::{clock, footer, paged};
use crate::game::{BEST, Record, Records};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::ui::Action;
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};

pub fn build(page: &mut Page, number: usize, records: &Records, latest: Option<&str>) {
    let mut room = page.dialog(610, 310, text!("records"));
    let mut row = footer(page, &mut room);
    let totals = &records.totals;
    let lifetime = [
        text!("total-wins", wins = totals.wins, games = totals.games),
        text!("pairs-count", count = totals.pairs),
        text!("total-combo", combo = totals.best_combo),
        text!("total-time", time = clock(totals.seconds)),
    ];
    page.text(room.cut_bottom(18).moved(0, GAP), Message::list(lifetime), Style::MUTED.centre().or_shorter());
    let Some((index, table)) = paged(page, &mut row, &records.table, 1, number).next() else {
        page.add(Widget::Well(room));
        page.add(Widget::Icon { area: room.moved(0, -20), icon: Icon::Trophy, tone: Tone::Faint, size: 4 });
        return page.text(room.moved(0, 28), text!("no-records"), Style::BODY.centre());
    };
    page.text(room.cut_top(19), table_title(&table.rules, &table.name), Style::ACCENT.centre().or_shorter());
    page.text(room.cut_top(20), describe_rules(&table.rules), Style::MUTED.centre().or_shorter());
    room.cut_top(GAP);
    for (place, area) in room.grid(1, BEST as i32, 2).enumerate() {
        let record = table.best.get(place);
        let mut rest = line(page, area, place, record, latest, 290);
        if let Some(record) = record {
            page.button(rest.cut_right(36).inset(3, 4), "", Action::Watch(Some((index, place)))).icon(Icon::Play);
            page.text(rest.cut_left(96), record.date.to_string(), Style::MUTED.right());
            rest.cut_left(14);
            help_used(page, rest, record);
        }
    }
}

/// A place with its name, score and time, in the first `width` pixels. Returns the rest.
pub fn line(
    page: &mut Page,
    mut area: Rect,
    place: usize,
    record: Option<&Record>,
    latest: Option<&str>,
    width: i32,
) -> Rect {
    let is_new = record.is_some_and(|record| Some(record.replay.as_str()) == latest);
    page.add(if is_new { Widget::Plate(area) } else { Widget::Well(area) });
    let mut main = area.cut_left(width);
    page.text(
        main.cut_left(22),
        place + 1,
        if record.is_some() { Style::MUTED.centre() } else { Style::BODY.tone(Tone::Faint).centre() },
    );
    if let Some(record) = record {
        let tone = if is_new { Tone::Accent } else { Tone::Text };
        page.text(main.cut_right(56), clock(record.seconds), Style::BODY.right().or_shorter());
        page.text(main.cut_right(52), record.score, Style::BOLD.tone(tone).right().or_shorter());
        page.text(main, record.name.as_str(), Style::BODY.tone(tone).or_shorter());
    }
    area
}

fn help_used(page: &mut Page, mut area: Rect, record: &Record) {
    for (icon, count) in [(Icon::Bulb, record.hints), (Icon::Shuffle, record.shuffles), (Icon::Undo, record.undos)] {
        let mut cell = area.cut_left(48);
        if count > 0 {
            page.icon(cell.cut_left(16), icon, Tone::Muted);
            page.text(cell, count.min(999), Style::MUTED);
        }
    }
}
