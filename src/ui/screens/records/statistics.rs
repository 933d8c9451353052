//! Lifetime totals, the pace of recent games, and the tallies of puzzles.

use crate::game::{Pace, Records};
use crate::solve::Grade;
use crate::ui::paint::{DrawCommand, FIRE};
use crate::ui::screens::prelude::*;

/// The line follows the mean of this many games.
const SMOOTHING: usize = 5;

pub fn build(page: &mut Page, mut area: Rect, records: &Records) {
    let totals = &records.totals;
    let figures: [(Message, Message); 4] = [
        (text!("total-wins"), format!("{}/{}", totals.wins, totals.games).into()),
        (text!("total-pairs"), totals.pairs.into()),
        (text!("total-combo"), totals.best_combo.into()),
        (text!("total-time"), clock(totals.seconds).into()),
    ];
    let rows = if page.is_narrow() { 2 } else { 1 };
    for (place, (label, value)) in area.cut_top(46 * rows).grid(4 / rows, rows, GAP).zip(figures) {
        big_figure(page, place, label, value);
    }
    area.cut_top(GAP);
    if records.recent.is_empty() {
        return nothing_yet(page, area, text!("no-pace-yet"));
    }
    page.add(Widget::Well(area));
    plot(page, area.inset(6, 3), &records.recent);
}

/// A dot for each game, or a cross if it was lost, and a line for the trend.
fn plot(page: &mut Page, mut area: Rect, games: &[Pace]) {
    page.text(area.cut_top(LINE), text!("pace-title", count = games.len()), Style::ACCENT.centre());
    let (mut dates, paces): (_, Vec<f32>) = (area.cut_bottom(LINE), games.iter().map(Pace::pairs_a_minute).collect());
    let (mut area, top) = (area.inset(0, 7), (paces.iter().copied().fold(1.0, f32::max) / 10.0).ceil() * 10.0);
    let labels = area.cut_left(30);
    dates.cut_left(30);
    page.text(dates, games[0].date.to_string(), Style::MUTED);
    page.text(dates, games[games.len() - 1].date.to_string(), Style::MUTED.right());
    let y = |pace: f32| area.bottom() - (pace / top * area.h as f32) as i32;
    let x = |game: usize| area.x + (2 * game as i32 + 1) * area.w / (2 * games.len() as i32);
    for level in [0.0, top / 2.0, top] {
        page.add(Widget::Fill(Rect { y: y(level), h: 1, ..area }, Tone::Faint));
        page.text(
            Rect::new(labels.x, y(level) - 8, labels.w - GAP, 16),
            level as u32,
            Style::MUTED.right().or_shorter(),
        );
    }
    let scale = page.viewport.scale;
    let trend = |game: usize| {
        let latest = &paces[(game + 1).saturating_sub(SMOOTHING)..=game];
        (x(game) * scale, y(latest.iter().sum::<f32>() / latest.len() as f32) * scale)
    };
    let line =
        (1..games.len()).map(|game| DrawCommand::Line { ends: [trend(game - 1), trend(game)], width: 2, colour: FIRE });
    page.add(Widget::Board { clip: area.inset(-2, -2).scaled(scale), commands: line.collect() });
    for (index, (game, &pace)) in games.iter().zip(&paces).enumerate() {
        let dot = Rect::new(x(index) - 2, y(pace) - 2, 4, 4);
        if game.won { page.add(Widget::Fill(dot, Tone::Text)) } else { page.icon(dot, Icon::Close, Tone::Bad) }
    }
}

pub fn puzzles(page: &mut Page, area: Rect, records: &Records) {
    for (mut row, grade) in area.centred(area.w, area.h.min(250)).grid(1, 3, GAP).zip(Grade::ALL) {
        let (tally, name) =
            (records.puzzle_tally(grade), if page.is_narrow() { row.cut_top(26) } else { row.cut_left(110) });
        page.text(name, grade_name(grade), Style::HEADING.centre());
        tally_figures(page, row, tally);
    }
}
