//! The three parts of the results, each as far as the build-up has got: the points, the stars and the table.

use super::build_up::{BuildUp, LANDING};
use crate::assets::Star;
use crate::game::{BEST, Goal, RecordTable, Recording, TICKS_PER_SECOND};
use crate::gfx::font::{self, Typeface};
use crate::ui::motion::{bounce, ease_out};
use crate::ui::paint::{DrawCommand, FIRE};
use crate::ui::screens::prelude::*;
use crate::ui::screens::record_rows::{row_background, row_summary};

pub fn score_lines(recording: &Recording) -> Vec<(Token, Message, u32)> {
    let score = recording.round.score();
    let lines = [
        (!recording.earlier.is_empty())
            .then(|| (Token::Gold, text!("earlier-stages"), recording.score() - score.total())),
        Some((Token::Star, text!("pairs-times", count = score.pairs), score.pair_points())),
        Some((Token::Flame, text!("combo-bonus", best = score.best_combo), score.combo_bonus)),
        (score.time_bonus > 0).then(|| (Token::Clock, text!("time-bonus"), score.time_bonus)),
    ];
    lines.into_iter().flatten().collect()
}

pub fn points(page: &mut Page, area: Rect, recording: &Recording, build_up: BuildUp) {
    page.add(Widget::Well(area));
    let (mut lines, parts, mut total) = (area.inset(6, GAP), score_lines(recording), 0);
    let sum = lines.cut_bottom(34);
    page.add(Widget::Fill(lines.cut_bottom(5).inset(0, 2), Tone::Faint));
    for ((index, mut line), (token, label, points)) in (0..).zip(lines.grid(1, parts.len() as i32, 0)).zip(parts) {
        let share = build_up.line(index);
        let counted = (f64::from(points) * f64::from(share)) as u32;
        total += counted;
        if share > 0.0 {
            let style = if line.h >= 22 { Style::HEADING } else { Style::BODY };
            page.art(line.cut_left(20).moved(-2, 0), Art::Token(token));
            page.figure(line, label, counted, style.tone(if share < 1.0 { Tone::Accent } else { Tone::Text }));
        }
    }
    page.figure(sum, text!("score"), total, Style::BANNER.tone(Tone::Accent));
}

/// Three sockets, the middle one raised. Each star that was earned drops into one.
pub fn stars(page: &mut Page, area: Rect, build_up: BuildUp) {
    for (index, place) in (0..).zip(area.centred(150, 48).grid(3, 1, 0)) {
        let (place, share) = (place.moved(0, if index == 1 { -6 } else { 4 }), build_up.star(index));
        if index < build_up.stars && share >= LANDING {
            let (scale, turn) = (page.viewport.scale, (3 * build_up.age.min(build_up.end() + 85)) as u8);
            let rays = DrawCommand::Rays {
                centre: place.scaled(scale).centre(),
                radius: 31,
                turn,
                pixel: FIRE.with_alpha(110),
            };
            page.add(Widget::Board { clip: page.bounds().scaled(scale), commands: vec![rays] });
        }
        page.art(place, Art::Star(Star::Socket));
        if index >= build_up.stars || share == 0.0 {
            continue;
        }
        let has_just_landed = (LANDING..LANDING + 0.2).contains(&share);
        let height = 60.0 * bounce(share * 0.6 / LANDING);
        page.art(place.moved(0, -height as i32), Art::Star(if has_just_landed { Star::Landing } else { Star::Full }));
        let spread = (share - LANDING) / (1.0 - LANDING);
        for (dx, dy) in
            [(-1.0, -0.7), (1.0, -0.7), (-0.8, 0.7), (0.8, 0.7)].into_iter().filter(|_| (0.0..1.0).contains(&spread))
        {
            let twinkle = [Star::TwinkleFull, Star::TwinkleFull, Star::TwinkleFading][(spread * 3.0) as usize];
            let reach = 16.0 + 18.0 * ease_out(spread);
            page.art(place.moved((dx * reach) as i32, (dy * reach) as i32), Art::Star(twinkle));
        }
    }
}

/// Each goal lights up as its star lands. One that was missed says by how much.
pub fn goal_list(
    page: &mut Page,
    area: Rect,
    recording: &Recording,
    met: [bool; 3],
    (goal_time, goal): (u32, Goal),
    build_up: BuildUp,
) {
    let (round, mut landed) = (&recording.round, (0..).map(|star| build_up.star(star) >= LANDING));
    let misses = [
        None,
        Some(text!("too-slow", time = clock((round.ticks() / TICKS_PER_SECOND).saturating_sub(goal_time)))),
        Some(match goal {
            Goal::Combo(_) => text!("combo-short", count = goal.shortfall(round)),
            Goal::NoMiss => text!("misses-made", count = goal.shortfall(round)),
            Goal::NoHelp | Goal::NoUndo => text!("helps-used", count = goal.shortfall(round)),
        }),
    ];
    for (((mut line, goal), met), miss) in area.grid(1, 3, 0).zip(goals(goal_time, goal)).zip(met).zip(misses) {
        let is_lit = met && landed.next() == Some(true);
        page.art(line.cut_left(20), Art::Token(if is_lit { Token::Star } else { Token::NoStar }));
        line.cut_left(2);
        let width = font::width(&page.words(goal.clone()), Typeface::Text);
        page.text(line.cut_left(width + 10), goal, if is_lit { Style::BODY } else { Style::MUTED });
        if let Some(miss) = miss.filter(|_| !met && build_up.is_told()) {
            page.text(line, miss, Style::BODY.tone(Tone::Bad));
        }
    }
}

/// The rows from `place` down make room, and then the new record comes in from the side.
pub fn table(
    page: &mut Page,
    area: Rect,
    table: &RecordTable,
    place: Option<usize>,
    build_up: BuildUp,
    context: &Context,
) {
    let rows: Vec<Rect> = area.grid(1, BEST as i32, 1).collect();
    let (room, arrival) = (ease_out(2.0 * build_up.record()), ease_out(2.0 * build_up.record() - 1.0));
    for (index, &row) in rows.iter().enumerate() {
        page.add(Widget::Well(row));
        if table.best.get(index).is_none() || (place.is_some() && arrival < 1.0) {
            row_summary(page, row, index, None, false);
        }
    }
    for (index, record) in table.best.iter().enumerate().take(BEST) {
        let (row, shown_place) = match place {
            Some(place) if index == place && arrival == 0.0 => continue,
            Some(place) if index == place => (rows[index].moved(-((1.0 - arrival) * 60.0) as i32, 0), index),
            Some(place) if index > place => (
                rows[index].moved(0, -((1.0 - room) * (rows[1].y - rows[0].y) as f32) as i32),
                index - usize::from(room == 0.0),
            ),
            _ => (rows[index], index),
        };
        let is_latest = row_background(page, row, Some(record), context);
        row_summary(page, Rect { w: row.w - 8, ..row }, shown_place, Some(record), is_latest);
    }
}

/// How far a game was from the next place up, or from the table.
pub fn missed_place(score: u32, table: &RecordTable, place: Option<usize>) -> Option<Message> {
    let above = place.unwrap_or(BEST).checked_sub(1)?;
    let count = table.best.get(above)?.score.checked_sub(score)? + 1;
    Some(text!("short-of-place", count, place = above + 1))
}
