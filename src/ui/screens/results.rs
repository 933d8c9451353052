//! The end of a round.

use super::clock_of_ticks;
use crate::assets::Phrase;
use crate::game::Ending;
use crate::gfx::Rect;
use crate::ui::page::{GAP, Item, Page, Style};
use crate::ui::paint::Tone;
use crate::ui::table::Table;
use crate::ui::{Action, Start};

pub fn build(page: &mut Page, table: &Table) {
    let (round, score) = (table.round(), table.round().score());
    let (title, summary) = match round.ending() {
        Some(Ending::Won) if round.help_used().demonstrated => (Phrase::Cleared, Phrase::DemonstratedNoRecord.into()),
        Some(Ending::Won) => (Phrase::Cleared, Phrase::ClearedIn.with(clock_of_ticks(round.ticks()))),
        Some(Ending::NoShuffle) => (Phrase::NoWayOn, Phrase::NoShuffleExplained.into()),
        Some(Ending::OutOfTime) | None => (Phrase::TimeIsUp, Phrase::PairsToGo.with(round.board().pairs_left())),
    };
    let mut room = page.dialog(380, 216, title);
    page.text(room.cut_top(22), summary, Style::BODY.centre());
    let buttons: Vec<Rect> = room.cut_bottom(28).grid(3, 1, GAP).collect();
    page.button(buttons[0], Phrase::MainMenu, Action::MainMenu);
    page.button(buttons[1], Phrase::Retry, Action::Start(Start::Restart)).letter('R');
    page.button(buttons[2], Phrase::NewGame, Action::Start(Start::Another(None))).letter('N').primary();

    let well = room.inset(0, 8).moved(0, -2);
    page.add(Item::Well(well));
    let mut lines = well.inset(14, 7);
    page.figure(lines.cut_top(19), Phrase::PairsTimes.with(score.pairs), score.pair_points(), Style::BOLD);
    page.figure(lines.cut_top(19), Phrase::ComboBonus.with(score.best_combo), score.combo_bonus, Style::BOLD);
    page.figure(lines.cut_top(19), Phrase::TimeBonus, score.time_bonus, Style::BOLD);
    page.add(Item::Fill(lines.cut_top(7).inset(0, 3), Tone::Faint));
    page.figure(lines, Phrase::Score, score.total(), Style::LARGE.tone(Tone::Accent));
}
