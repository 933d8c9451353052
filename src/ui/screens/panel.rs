//! What surrounds a board in a game, a race or a replay: the panel, and the line for notices.

use crate::game::{COMBO_TICKS, Round, TICKS_PER_SECOND, WARNING_SECONDS};
use crate::rules::Board;
use crate::session::{Activity, LiveRound};
use crate::ui::action::ActionValue;
use crate::ui::board::{BoardAction, BoardView, Layout, Zoom};
use crate::ui::page::NOTICE_HEIGHT;
use crate::ui::screens::prelude::*;
use crate::ui::viewport::Viewport;

const SIDE_WIDTH: i32 = 156;
const TALLEST_SIDE: i32 = 352;
const WIDEST_TOP: i32 = 700;
const CLOCK_SIZE: (i32, i32) = (124, 42);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// A column on the right.
    Side,
    /// A bar along the top, with one row of buttons.
    Top,
    /// A deeper bar for a narrow window, with two rows of buttons.
    NarrowTop,
}

/// How the screen is shared out, in the interface's pixels.
#[derive(Clone, Copy)]
pub struct GameLayout {
    pub placement: Placement,
    pub board: Rect,
    pub notice: Rect,
    panel: Rect,
}

/// The parts of a panel that has been drawn.
pub struct Panel {
    pub placement: Placement,
    pub clock: Rect,
    /// What is left for figures, once the clock and the buttons have their places.
    pub figures: Rect,
    /// A place for each button.
    pub slots: Vec<Rect>,
}

impl GameLayout {
    /// Puts the panel wherever the tiles come out largest.
    pub fn new(viewport: Viewport, board: &Board) -> GameLayout {
        let top = if viewport.is_narrow() { Placement::NarrowTop } else { Placement::Top };
        let [side, top] = [Placement::Side, top].map(|placement| GameLayout::with(placement, viewport.bounds()));
        let tile_width = |layout: GameLayout| {
            Layout::fit((board.cols(), board.rows()), layout.board.scaled(viewport.scale), viewport.scale).shape.pitch.0
        };
        if tile_width(top) > tile_width(side) || (viewport.is_narrow() && tile_width(top) == tile_width(side)) {
            top
        } else {
            side
        }
    }

    fn with(placement: Placement, mut screen: Rect) -> GameLayout {
        let panel = if placement == Placement::Side {
            let column = screen.cut_right(SIDE_WIDTH + GAP).inset(0, GAP);
            Rect { x: column.x, ..column.centred(SIDE_WIDTH, column.h.min(TALLEST_SIDE)) }
        } else {
            let bar = screen.cut_top(if placement == Placement::Top { 84 } else { 130 }).inset(GAP, 2);
            bar.centred(bar.w.min(WIDEST_TOP), bar.h)
        };
        let notice = screen.cut_bottom(NOTICE_HEIGHT).inset(GAP, 0).moved(0, -1);
        GameLayout { placement, board: screen, notice, panel }
    }

    /// Draws the panel with its clock, and sets aside places for so many buttons.
    pub fn panel(self, page: &mut Page, round: &Round, buttons: usize, context: &Context) -> Panel {
        page.toast_area = self.notice;
        page.add(Widget::Panel(self.panel));
        let (mut inside, count) = (self.panel.inset(8, 7), buttons as i32);
        let (across, down, height) = match self.placement {
            Placement::Side => (1, count, 26),
            Placement::Top => (count, 1, 24),
            Placement::NarrowTop if count <= 3 => (count, 1, 24),
            Placement::NarrowTop => ((count + 1) / 2, 2, 24),
        };
        let slots = inside.cut_bottom(down * height - 2).grid(across, down, 2).collect();
        inside.cut_bottom(2);
        let clock = match self.placement {
            Placement::Side => inside.cut_top(CLOCK_SIZE.1),
            _ => Rect { w: CLOCK_SIZE.0, h: CLOCK_SIZE.1, ..inside.cut_left(CLOCK_SIZE.0 + GAP) },
        };
        time(page, clock, round, context.config.untimed_clock);
        Panel { placement: self.placement, clock, figures: inside, slots }
    }
}

fn time(page: &mut Page, area: Rect, round: &Round, shows_untimed_clock: bool) {
    page.add(Widget::Well(area));
    let mut area = area.inset(5, 0);
    let (limit, left) = (round.limits().time_limit, round.seconds_left());
    let is_urgent = left.is_some_and(|left| left <= WARNING_SECONDS);
    let tone = match left {
        _ if is_urgent => Tone::Bad,
        Some(left) if left * 4 <= limit => Tone::Accent,
        _ => Tone::Good,
    };
    let mut line = if left.is_some() { area.cut_top(29) } else { area };
    let (icon, icon_tone) = if is_urgent { (Icon::Warning, tone) } else { (Icon::Clock, Tone::Muted) };
    page.icon(line.cut_left(14), icon, icon_tone);
    if left.is_none() && !shows_untimed_clock {
        return page.text(line, text!("untimed"), Style::MUTED.right());
    }
    let seconds = left.unwrap_or(round.ticks() / TICKS_PER_SECOND);
    let style = if seconds < 3600 { Style::BANNER } else { Style::BODY };
    page.text(line, clock(seconds), style.right().tone(if is_urgent && seconds % 2 == 0 { tone } else { Tone::Text }));
    if let Some(left) = left {
        page.bar(area.cut_top(9), left, limit, tone);
    }
}

impl Panel {
    /// Shows the game's title, its score, the pairs left and the combo. `earlier` are the stages before `round`.
    pub fn figures(&self, page: &mut Page, title: Message, round: &Round, earlier: &[Round]) {
        let mut area = self.figures;
        let [score, heading, pairs, combo] = match self.placement {
            Placement::Side => {
                let (heading, score) = (area.cut_top(26).inset(5, 0), area.cut_top(32));
                let lines: Vec<Rect> = area.cut_top(area.h.min(52)).inset(5, 2).grid(1, 2, 0).collect();
                [score, heading, lines[0], lines[1]]
            }
            Placement::Top => {
                let score = area.cut_left(140);
                area.cut_left(2 * GAP);
                [score, area.cut_top(area.h / 2), area.cut_left(area.w - 108), area]
            }
            Placement::NarrowTop => {
                let score = area.cut_top(CLOCK_SIZE.1);
                let heading = Rect { x: area.x - CLOCK_SIZE.0 - GAP, w: CLOCK_SIZE.0 - 2 * GAP, ..area };
                area = Rect { x: area.x - 2 * GAP, w: area.w + 2 * GAP, ..area };
                [score, heading, area.cut_left(area.w - 108), area]
            }
        };
        let total: u32 = earlier.iter().chain([round]).map(|stage| stage.score().total()).sum();
        let style = if total < 100_000 { Style::BANNER } else { Style::BODY };
        page.add(Widget::Well(score));
        page.figure(score.inset(5, 0), text!("score"), total, style.tone(Tone::Accent));
        page.text(heading, title, Style::ACCENT.or_shorter());
        page.text(pairs, text!("pairs-left", count = round.board().pairs_left()), Style::BODY);
        combo_line(page, combo, round);
    }
}

fn combo_line(page: &mut Page, mut line: Rect, round: &Round) {
    let (combo, ticks_left) = (round.score().combo(round.ticks()), round.score().combo_ticks_left(round.ticks()));
    if combo > 1 && round.ending().is_none() {
        page.bar(line.cut_right(24).centred(24, 8), ticks_left, COMBO_TICKS, Tone::Accent);
        page.text(line, text!("combo-count", count = combo), Style::BODY.tone(Tone::Accent));
    } else {
        page.text(line, text!("combo"), Style::BODY.tone(Tone::Faint));
    }
}

/// A button for a kind of help that can run out. `wrap` makes the screen's own action.
pub fn help_button<A: ActionValue>(
    page: &mut Page,
    area: Rect,
    action: BoardAction,
    round: &Round,
    is_live: bool,
    wrap: fn(BoardAction) -> A,
) {
    let (label, icon, meaning, left) = match action {
        BoardAction::Hint => (text!("hint"), Icon::Bulb, Meaning::Hint, round.hints_left()),
        _ => (text!("shuffle"), Icon::Shuffle, Meaning::Shuffle, round.shuffles_left()),
    };
    page.button(area, label, wrap(action))
        .icon(icon)
        .shortcut(meaning)
        .count(left)
        .silent()
        .enabled(is_live && left != Some(0));
    if is_live {
        // The key of a greyed button still says that none is left.
        page.shortcut(meaning, wrap(action));
    }
}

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
    if let Some(activity) = live.activity() {
        let status = match activity {
            Activity::Stuck if round.lives_left().is_some() => text!("stuck-costs-life"),
            Activity::Stuck => text!("stuck"),
            Activity::Demonstrating => text!("demonstrating"),
            Activity::Thinking => text!("thinking"),
        };
        toast(page, area, status);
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
