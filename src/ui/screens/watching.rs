//! The panel of a replay.

use super::game;
use crate::gfx::Rect;
use crate::i18n::text;
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::replay::Replay;
use crate::ui::{Action, Key, ReplayAction, VersusAction};

pub fn build(page: &mut Page, replay: &Replay) {
    let mut room = game::panel(page, &replay.table);
    room.cut_top(GAP);
    page.text(
        room.cut_top(20),
        if replay.is_finished() { text!("replay-over") } else { text!("replay") },
        Style::ACCENT.centre(),
    );
    let (shown, all) = replay.progress();
    page.bar(room.cut_top(9).inset(4, 0), shown, all, Tone::Hint);
    room.cut_top(2 * GAP);
    let mut rows: Vec<Rect> = room.grid(1, 5, GAP).collect();
    let (label, icon) = if replay.paused { (text!("resume"), Icon::Play) } else { (text!("pause"), Icon::Pause) };
    page.button(rows[0], label, Action::Replay(ReplayAction::Pause))
        .icon(icon)
        .letter('P')
        .primary()
        .enabled(!replay.is_finished());
    page.button(rows[1].cut_left(32), "", Action::Replay(ReplayAction::Speed(-1))).icon(Icon::Left).key(Key::PageDown);
    page.button(rows[1].cut_right(32), "", Action::Replay(ReplayAction::Speed(1))).icon(Icon::Right).key(Key::PageUp);
    page.add(Widget::Well(rows[1].inset(2, 1)));
    page.text(rows[1], format!("×{}", replay.speed()), Style::BOLD.centre());
    page.button(rows[2], text!("from-start"), Action::Replay(ReplayAction::Rewind)).icon(Icon::Undo).letter('R');
    page.button(rows[3], text!("race-ghost"), Action::Versus(VersusAction::RaceGhost)).icon(Icon::Flag).letter('G');
    page.button(rows[4], text!("back"), Action::Back).icon(Icon::Left).quiet();
}
