//! The review's timeline: a bar for the time that each match took, the solver's verdicts under them, and marks above.

use crate::game::{COMBO_TICKS, Deed, Finding, Review};
use crate::ui::screens::prelude::*;
use std::ops::Range;

pub fn build(page: &mut Page, area: Rect, review: &Review, position: usize) {
    page.add(Widget::Well(area));
    let (turns, mut bars) = (review.turns(), area.inset(0, 2));
    let (marks, verdicts, places) = (bars.cut_top(12), bars.cut_bottom(7), turns.len() + 1);
    let left = |place: usize| area.x + (place * area.w as usize / places) as i32;
    let column =
        |run: &Range<usize>, row: Rect| Rect { x: left(run.start), w: (left(run.end) - left(run.start)).max(1), ..row };
    let longest = turns.iter().map(|turn| turn.search_ticks).fold(2 * COMBO_TICKS, u32::max);
    // A square root keeps the quick matches visible beside one long search.
    let height = |ticks: u32| ((ticks as f32 / longest as f32).sqrt() * (bars.h - 1) as f32).ceil() as i32;
    // In a long game, several turns share a bar.
    let shared = places.div_ceil(area.w as usize / 2);
    for run in (0..places).step_by(shared).map(|start| start..places.min(start + shared)) {
        let ticks = run.clone().filter_map(|turn| turns.get(turn)).map(|turn| turn.search_ticks).max().unwrap_or(0);
        let mut bar = column(&run, bars.moved(0, -1)).cut_bottom(height(ticks));
        bar.cut_right(i32::from(bar.w > 2));
        page.add(Widget::Fill(bar, if ticks <= COMBO_TICKS { Tone::Accent } else { Tone::Muted }));
        // The thickness says the same as the colour.
        let (thickness, tone) = match review.finding(run.end - 1) {
            Finding::Winnable(_) => (6, Tone::Good),
            Finding::Lost => (2, Tone::Bad),
            Finding::Unknown => (4, Tone::Faint),
            Finding::Pending => (0, Tone::Faint),
        };
        page.add(Widget::Fill(column(&run, verdicts).cut_top(thickness), tone));
    }
    let here = column(&(position..position + 1), area);
    let cursor = here.centred(here.w.max(3) + 2, area.h + 2);
    cursor.sides(1).into_iter().for_each(|side| page.add(Widget::Fill(side, Tone::White)));
    let shuffles = (0..turns.len()).filter(|&turn| turns[turn].deed == Deed::Shuffle);
    let losses = review
        .losses()
        .into_iter()
        .map(|loss| (loss.start, if loss.len() == 1 { Icon::Close } else { Icon::Question }, Tone::Bad));
    let searches = review.longest_searches().into_iter().map(|turn| (turn, Icon::Clock, Tone::Hint));
    let is_lost_at = |turn: usize| review.losses().iter().any(|loss| loss.start == turn);
    let others =
        shuffles.map(|turn| (turn, Icon::Shuffle, Tone::Muted)).chain(searches).filter(|mark| !is_lost_at(mark.0));
    for (turn, icon, tone) in others.chain(losses) {
        page.icon(column(&(turn..turn + 1), marks), icon, tone);
    }
}
