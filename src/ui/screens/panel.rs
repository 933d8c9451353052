//! The display beside a board in a game, a race or a replay: time, score, chain, the mascot and a few buttons.

use crate::game::{COMBO_TICKS, Round, TICKS_PER_SECOND};
use crate::rules::Board;
use crate::ui::action::ActionValue;
use crate::ui::board::{BoardAction, BoardView, Layout, Stage, Urgency};
use crate::ui::page::NOTICE_HEIGHT;
use crate::ui::screens::prelude::*;
use crate::ui::viewport::Viewport;

const SIDE_WIDTH: i32 = 120;
const TALLEST_SIDE: i32 = 364;
const WIDEST_TOP: i32 = 640;
const CLOCK_WIDTH: i32 = 104;
/// The height of the clock, and of each row of a bar along the top.
const ROW: i32 = 44;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// A column on the right.
    Side,
    /// A bar along the top.
    Top,
    /// A bar of two rows, for a narrow window.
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
    pub controls: Rect,
    /// What is left, once the clock and the controls have their places.
    pub figures: Rect,
    /// The start of a narrow bar's second row.
    pub spare: Rect,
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
            let bar = screen.cut_top(18 + if placement == Placement::Top { ROW } else { 2 * ROW + GAP }).inset(GAP, 2);
            bar.centred(bar.w.min(WIDEST_TOP), bar.h)
        };
        let notice = screen.cut_bottom(NOTICE_HEIGHT).inset(GAP, 0).moved(0, -1);
        GameLayout { placement, board: screen, notice, panel }
    }

    /// Draws the panel with its clock. The controls get a width in a bar, and a height in a column.
    pub fn panel(self, page: &mut Page, round: &Round, (width, height): (i32, i32), context: &Context) -> Panel {
        let panel = self.panel_with_no_clock(page, (width, height));
        time(page, panel.clock, round, context.config.untimed_clock);
        panel
    }

    pub fn panel_with_no_clock(self, page: &mut Page, (width, height): (i32, i32)) -> Panel {
        page.toast_area = self.notice;
        page.add(Widget::Panel(self.panel));
        let mut inside = self.panel.inset(8, 7);
        let mut spare = inside.cut_bottom(if self.placement == Placement::NarrowTop { ROW + GAP } else { 0 });
        spare.cut_top(GAP);
        let (clock, controls) = match self.placement {
            Placement::Side => (inside.cut_top(ROW), inside.cut_bottom(height)),
            Placement::Top => (inside.cut_left(CLOCK_WIDTH), inside.cut_right(width)),
            Placement::NarrowTop => (inside.cut_left(CLOCK_WIDTH), spare.cut_right(width)),
        };
        page.add(Widget::Well(clock));
        let figures = if self.placement == Placement::Side { inside.inset(0, 2) } else { inside.inset(GAP, 0) };
        Panel { placement: self.placement, clock, controls, figures, spare }
    }
}

fn time(page: &mut Page, area: Rect, round: &Round, shows_untimed_clock: bool) {
    let (mut area, urgency) = (area.inset(GAP, 0), Urgency::of(round));
    let Some(left) = round.seconds_left() else {
        area.cut_left(22);
        return match shows_untimed_clock {
            true => page.text(area, clock(round.ticks() / TICKS_PER_SECOND), Style::BANNER.centre()),
            false => page.text(area, text!("untimed"), Style::MUTED.centre()),
        };
    };
    let (limit, mut line) = (round.limits().time_limit, area.cut_top(33));
    let tone = match urgency {
        Urgency::Calm if left * 4 > limit => Tone::Good,
        Urgency::Calm if left > 0 => Tone::Accent,
        _ => Tone::Bad,
    };
    page.art(line.cut_left(16), Art::Token(Token::Clock));
    page.text(
        line.moved(0, 1),
        clock(left),
        Style::BANNER.centre().tone(if tone == Tone::Bad { tone } else { Tone::Text }),
    );
    page.bar(area.cut_top(8), left, limit, tone);
}

impl Panel {
    /// Shows the game's title, its score, the pairs left, the chain and the mascot. `earlier` are the stages before
    /// `round`.
    pub fn figures(
        &self,
        page: &mut Page,
        title: Message,
        view: &BoardView,
        round: &Round,
        earlier: &[Round],
        context: &Context,
    ) {
        let (mut area, mut spare) = (self.figures, self.spare);
        let (score, chain, mascot, mut lines) = match self.placement {
            Placement::Side => {
                (area.cut_top(28).inset(0, 1), area.cut_top(30).inset(0, 1), area.cut_bottom(area.h - 34), area)
            }
            Placement::Top => {
                let (mut wells, mascot) =
                    (area.cut_left(CLOCK_WIDTH), area.cut_right(if area.w >= 130 { 34 } else { 0 }));
                (wells.cut_top(ROW / 2), wells, mascot, area)
            }
            Placement::NarrowTop => {
                let wells: Vec<Rect> = Rect { w: area.w + GAP, ..area }.grid(2, 1, GAP).collect();
                (wells[0], wells[1], spare.cut_left(34), spare)
            }
        };
        let total = earlier.iter().map(|stage| stage.score().total()).sum::<u32>() + view.shown_score(context.now);
        page.add(Widget::Well(score));
        let style = if total < 10_000 { Style::HEADING } else { Style::BODY };
        page.figure(score.inset(5, 0), text!("score"), total, style.tone(Tone::Accent));
        chain_well(page, chain, round);
        page.text(lines.cut_top(lines.h / 2), title, Style::ACCENT.centre().or_shorter());
        page.text(lines, text!("pairs-left", count = round.board().pairs_left()), Style::BODY.centre().or_shorter());
        if !mascot.is_empty() {
            view.mascot(round, context.now).draw(page, mascot, context);
        }
    }

    /// A place for each of so many large buttons.
    pub fn slots(&self, count: i32) -> Vec<Rect> {
        let rows = if self.controls.h > 2 * ROW { 2 } else { 1 };
        self.controls.grid((count + rows - 1) / rows, rows, 3).collect()
    }
}

fn chain_well(page: &mut Page, area: Rect, round: &Round) {
    let (combo, mut line) = (round.score().combo(round.ticks()), area.inset(5, 0));
    page.add(Widget::Well(area));
    if combo < 2 || round.ending().is_some() {
        return page.text(line, text!("combo"), Style::BODY.tone(Tone::Faint));
    }
    let stage = Stage::of(combo);
    page.art(line.cut_left(16), Art::Token(stage.token()));
    page.text(line.cut_right(40), format!("×{combo}"), Style::HEADING.tone(stage.tone()).right());
    page.bar(line.centred(line.w - GAP, 8), round.score().combo_ticks_left(round.ticks()), COMBO_TICKS, stage.tone());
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
    let (label, badge, colour, meaning, left) = match action {
        BoardAction::Hint => (text!("hint"), Badge::Hint, hues::BLUE, Meaning::Hint, round.hints_left()),
        _ => (text!("shuffle"), Badge::Shuffle, hues::GREEN, Meaning::Shuffle, round.shuffles_left()),
    };
    let button = page.button(area, label, wrap(action)).badge(badge).coloured(colour);
    button.shortcut(meaning).count(left).silent().enabled(is_live && left != Some(0));
    if is_live {
        // The key of a greyed button still says that none is left.
        page.shortcut(meaning, wrap(action));
    }
}

pub fn undo_button(page: &mut Page, area: Rect, round: &Round, action: impl ActionValue) {
    let undo = page.button(area, text!("undo"), action).badge(Badge::Undo);
    undo.coloured(hues::ORANGE).shortcut(Meaning::Undo).silent().enabled(round.can_undo());
}
