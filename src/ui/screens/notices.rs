//! The line under a board, and what is said on it.

use crate::session::{Activity, LiveRound};
use crate::ui::action::ActionValue;
use crate::ui::board::{BoardAction, BoardView, Zoom};
use crate::ui::paint::SHORT_FUSE;
use crate::ui::screens::prelude::*;

/// The line for notices, with a warning sign. Returns the rest of it.
pub fn banner(page: &mut Page, area: Rect) -> Rect {
    page.add(Widget::Plate(area));
    let mut row = area.inset(2, 2);
    page.icon(row.cut_left(22), Icon::Warning, Tone::Accent);
    row
}

/// Shows the most pressing thing that there is to say about a board in play. Returns false if the line is still free.
pub fn board_notice<A: ActionValue>(
    page: &mut Page,
    area: Rect,
    view: &BoardView,
    live: &LiveRound,
    context: &Context,
    wrap: fn(BoardAction) -> A,
) -> bool {
    let round = live.round();
    let can_shuffle = round.shuffles_left() != Some(0);
    // A mode with neither undo nor shuffles has no way out of a dead end to offer.
    let has_ways_out = round.limits().allows_undo || round.limits().shuffles != Some(0);
    if !page.is_on_top || context.toast().is_some() || live.is_over() {
        return true;
    }
    if view.is_aiming {
        toast(page, area, text!("aim-firecracker"));
    } else if let Some(activity) = live.activity() {
        let status = match activity {
            Activity::Stuck if round.lives_left().is_some() => text!("stuck-costs-life"),
            Activity::Stuck => text!("stuck"),
            Activity::Demonstrating => text!("demonstrating"),
            Activity::Thinking => text!("thinking"),
        };
        toast(page, area, status);
    } else if round.board().is_stuck() {
        toast(page, area, text!("stuck-undo"));
    } else if context.config.dead_end_notice && has_ways_out && live.is_dead_end() && !view.is_dead_end_dismissed {
        let mut row = banner(page, area);
        page.button(row.cut_right(22), "", wrap(BoardAction::DismissDeadEnd)).icon(Icon::Close).quiet();
        let ways_out = [
            (can_shuffle, text!("shuffle"), BoardAction::ShuffleOut),
            (live.can_rewind(), text!("rewind"), BoardAction::Rewind),
        ];
        for (_, label, action) in ways_out.into_iter().filter(|(is_offered, ..)| *is_offered) {
            row.cut_right(2);
            page.button(row.cut_right(68), label, wrap(action)).silent();
        }
        page.text(
            row,
            if row.w >= 240 { text!("dead-end") } else { text!("dead-end-in-brief") },
            Style::BODY.or_shorter(),
        );
    } else if let Some((_, count @ ..=SHORT_FUSE)) = round.board().shortest_fuse() {
        let row = banner(page, area.centred(area.w.min(330), area.h));
        let words = if count == 1 { text!("bomb-now") } else { text!("bomb-soon", count) };
        page.text(row, words, Style::BODY.tone(Tone::Bad).centre().or_shorter());
    } else {
        return false;
    }
    true
}

/// Offers to zoom a board that is too small to read.
pub fn zoom_notice<A: ActionValue>(page: &mut Page, area: Rect, wrap: fn(Zoom) -> A) {
    let mut row = banner(page, area.centred(area.w.min(360), area.h));
    page.button(row.cut_right(56), text!("zoom-in"), wrap(Zoom::In));
    page.text(row, text!("tiles-too-small"), Style::BODY.or_shorter());
}
