//! The game screen: the panel on the right, and the line for notices under the board.

use super::naming::game_title;
use super::{clock, clock_of_ticks};
use crate::game::{COMBO_TICKS, Recording, Round, TICKS_PER_SECOND, WARNING_SECONDS};
use crate::gfx::Rect;
use crate::gfx::font::{self, Weight};
use crate::i18n::{Message, text};
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::table::Table;
use crate::ui::{Action, Place, Start, TableAction, Ui};

const PANEL_WIDTH: i32 = 156;
const TALLEST_PANEL: i32 = 372;
const NOTICE_HEIGHT: i32 = 26;

/// The room for the board, the notice line and the panel.
fn areas(mut screen: Rect) -> (Rect, Rect, Rect) {
    let panel = screen.cut_right(PANEL_WIDTH + GAP).inset(0, GAP);
    let panel = Rect { x: panel.x, ..panel.centred(PANEL_WIDTH, panel.h.min(TALLEST_PANEL)) };
    let notice = screen.cut_bottom(NOTICE_HEIGHT).inset(GAP, 0).moved(0, -2);
    // A notice may cover the margin that is kept for paths, but never a tile.
    (Rect { y: screen.y + GAP, ..screen }, notice, panel)
}

pub fn board_room(screen: Rect) -> Rect {
    areas(screen).0
}

pub(super) fn build(page: &mut Page, table: &Table, ui: &Ui) {
    let room = panel(page, table);
    buttons(page, room, table);
    notice(page, table, ui);
}

/// Returns the room inside it.
pub(super) fn empty_panel(page: &mut Page) -> Rect {
    let (.., panel) = areas(page.bounds);
    page.add(Widget::Panel(panel));
    panel.inset(8, 6)
}

/// The panel with its figures. Returns the room left for buttons.
pub(super) fn panel(page: &mut Page, table: &Table) -> Rect {
    let mut room = empty_panel(page);
    page.text(room.cut_top(20), game_title(table.recording()), Style::ACCENT.centre().or_shorter());
    let spacing = (room.h - 290).clamp(0, 48) / 12;
    time(page, room.cut_top(42), table.round());
    room.cut_top(2 + spacing);
    figures(page, &mut room, table.recording(), spacing);
    room
}

pub(super) fn time(page: &mut Page, area: Rect, round: &Round) {
    page.add(Widget::Well(area));
    let mut area = area.inset(5, 0);
    let limit = round.limits().time_limit;
    let left = round.seconds_left();
    let is_urgent = left.is_some_and(|left| left <= WARNING_SECONDS);
    let tone = match left {
        _ if is_urgent => Tone::Bad,
        Some(left) if left * 4 <= limit => Tone::Accent,
        _ => Tone::Good,
    };
    let mut line = if left.is_some() { area.cut_top(29) } else { area };
    let blinks = is_urgent && left.is_some_and(|left| left % 2 == 0);
    page.icon(
        line.cut_left(14),
        if is_urgent { Icon::Warning } else { Icon::Clock },
        if is_urgent { tone } else { Tone::Muted },
    );
    let digits = left.map_or_else(|| clock_of_ticks(round.ticks()), clock);
    page.text(line, digits, Style::LARGE.right().tone(if blinks { tone } else { Tone::Text }));
    if let Some(left) = left {
        page.bar(area.cut_top(9), left, limit, tone);
    }
}

fn figures(page: &mut Page, room: &mut Rect, recording: &Recording, spacing: i32) {
    let (round, area) = (&recording.round, room.cut_top(30));
    let score = round.score();
    page.add(Widget::Well(area));
    let style = if recording.score() < 100_000 { Style::LARGE } else { Style::BOLD };
    page.figure(area.inset(5, 0), text!("score"), recording.score(), style.tone(Tone::Accent));
    room.cut_top(2 + spacing);
    page.figure(room.cut_top(17).inset(5, 0), text!("pairs-left"), round.board().pairs_left(), Style::BOLD);
    let line = room.cut_top(17).inset(5, 0);
    match score.combo(round.ticks()) {
        combo @ 2.. if round.ending().is_none() => {
            page.figure(line, text!("combo"), format!("×{combo}"), Style::ACCENT);
            let lit = score.combo_ticks_left(round.ticks()).div_ceil(TICKS_PER_SECOND / 2);
            page.pips(line.moved(2, 0), Icon::Diamond, lit, COMBO_TICKS * 2 / TICKS_PER_SECOND, 1);
        }
        _ => page.figure(line, text!("combo"), "-", Style::MUTED),
    }
    room.cut_top(2 + spacing);
}

fn buttons(page: &mut Page, mut room: Rect, table: &Table) {
    let (round, live) = (table.round(), !table.is_over());
    if let Some(seed) = table.setup().shown_seed() {
        let label = if seed < 100_000_000 { text!("seed-is", seed) } else { text!("type-seed") };
        page.button(room.cut_bottom(22), label, Action::Open(Place::SeedEntry)).quiet();
        room.cut_bottom(2);
    }
    let rows: Vec<Rect> = room.grid(1, 6, 2).collect();
    let halves = |row: usize| -> Vec<Rect> { rows[row].grid(2, 1, 2).collect() };
    let act = Action::Table;
    hint_button(page, rows[0], round, live);
    if let Some(lives) = round.lives_left() {
        let well = rows[1].union(rows[2]).inset(0, 1);
        page.add(Widget::Well(well));
        let mut inside = well.inset(5, 0);
        page.figure(inside, text!("lives"), lives, Style::LARGE);
        inside.cut_right(36);
        page.add(Widget::Icon { area: inside.cut_right(26), icon: Icon::Heart, tone: Tone::Bad, size: 2 });
    } else {
        shuffle_button(page, rows[1], round, live);
        page.button(halves(2)[0], text!("undo"), act(TableAction::Undo)).letter('Z').enabled(round.can_undo());
        page.button(halves(2)[1], text!("redo"), act(TableAction::Redo)).letter('Y').enabled(round.can_redo());
    }
    let show = if table.is_demonstrating() { text!("take-over") } else { text!("show-me") };
    page.button(rows[3], show, act(TableAction::ShowMe)).icon(Icon::Eye).letter('D').enabled(live);
    page.button(rows[4], text!("pause"), Action::Open(Place::Pause)).icon(Icon::Pause).letter('P').enabled(live);
    page.button(halves(5)[0], text!("new"), Action::Start(Start::Another(None))).letter('N').quiet();
    page.button(halves(5)[1], text!("retry"), Action::Start(Start::Restart)).letter('R').quiet();
}

pub(super) fn hint_button(page: &mut Page, area: Rect, round: &Round, live: bool) {
    let left = round.hints_left();
    page.button(area, text!("hint"), Action::Table(TableAction::Hint))
        .icon(Icon::Bulb)
        .letter('H')
        .count(left)
        .enabled(live && left != Some(0));
}

pub(super) fn shuffle_button(page: &mut Page, area: Rect, round: &Round, live: bool) {
    let left = round.shuffles_left();
    page.button(area, text!("shuffle"), Action::Table(TableAction::Shuffle))
        .icon(Icon::Shuffle)
        .letter('S')
        .count(left)
        .enabled(live && left != Some(0));
}

/// One line at a time, the most pressing first.
pub(super) fn notice(page: &mut Page, table: &Table, ui: &Ui) {
    let (context, area) = (&ui.context, areas(page.bounds).1);
    if !ui.is_at_table() {
        return;
    }
    if let Some(message) = context.toast().cloned().or_else(|| table.status().map(Message::from)) {
        toast(page, area, message);
    } else if table.shows_dead_end(context) {
        let mut row = banner(page);
        page.button(row.cut_right(22), "", Action::Table(TableAction::DismissDeadEnd)).icon(Icon::Close).quiet();
        let can_shuffle = table.round().shuffles_left() != Some(0);
        for (offered, label, action) in [
            (can_shuffle, text!("shuffle"), TableAction::ShuffleOut),
            (table.can_rewind(), text!("rewind"), TableAction::Rewind),
        ] {
            if offered {
                row.cut_right(2);
                page.button(row.cut_right(68), label, Action::Table(action));
            }
        }
        page.text(row, text!("dead-end"), Style::BODY);
    } else if let Some(problem) = ui.problems.first() {
        let mut row = banner(page);
        page.button(row.cut_right(68), text!("details"), Action::Open(Place::Problems));
        page.text(row, problem.in_brief(), Style::BODY.or_shorter());
    } else if ui.layout().is_some_and(|layout| !layout.is_readable()) {
        toast(page, area, text!("tiles-too-small"));
    } else if ui.progress.records.totals.games == 0
        && ui.versus.is_none()
        && !table.recording().is_in_progress()
        && !table.is_over()
    {
        toast(page, area, text!("first-advice"));
    }
}

pub(super) fn banner(page: &mut Page) -> Rect {
    let (_, area, _) = areas(page.bounds);
    page.add(Widget::Plate(area));
    let mut row = area.inset(2, 2);
    page.icon(row.cut_left(22), Icon::Warning, Tone::Accent);
    row
}

pub fn toast(page: &mut Page, area: Rect, message: Message) {
    let width = (font::width(&page.words(message.clone()), Weight::Regular) + 20).min(area.w);
    page.add(Widget::Plate(area.centred(width, 22)));
    page.text(area.centred(width - 12, 22), message, Style::BODY.centre().or_shorter());
}
