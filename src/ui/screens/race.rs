//! The game screen during a race: every rival's board in the panel, and the countdown.

use super::game::{self, board_room};
use crate::game::TICKS_PER_SECOND;
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::ui::page::{Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::racing::Versus;
use crate::ui::{Action, Table, Ui};
use crate::versus::Progress;

const TALLEST_RIVAL: i32 = 124;

pub fn build(page: &mut Page, table: &Table, versus: &Versus, ui: &Ui) {
    let (guest, round) = (&versus.guest, table.round());
    let mut room = game::empty_panel(page);
    room.cut_top(2);
    game::time(page, room.cut_top(42), round);
    let combo = round.score().combo(round.ticks());
    let mine = versus.total_pairs.saturating_sub(round.board().pairs_left());
    progress(page, room.cut_top(26).inset(3, 0), text!("you"), (mine, combo), versus.total_pairs, Tone::Accent);
    page.button(room.cut_bottom(21), text!("leave"), Action::Back).quiet();
    room.cut_bottom(2);
    let rows: Vec<Rect> = room.cut_bottom(46).grid(1, 2, 2).collect();
    game::hint_button(page, rows[0], round, ui.is_board_live());
    game::shuffle_button(page, rows[1], round, ui.is_board_live());

    let rivals: Vec<&Progress> = guest.progress.iter().filter(|rival| Some(rival.player) != guest.id()).collect();
    let height = (room.h / rivals.len().max(1) as i32).min(TALLEST_RIVAL);
    for rival in rivals {
        let area = room.cut_top(height).inset(0, 1);
        page.add(Widget::Well(area));
        let mut inside = area.inset(3, 1);
        let player = guest.player(rival.player);
        let is_here = player.is_some_and(|player| player.connected);
        let picture = if height >= 56 { inside.cut_bottom(inside.h - 25) } else { inside.cut_left(42).moved(-2, 0) };
        page.add(Widget::Miniature { area: picture.inset(0, 1), board: rival.board.0.clone(), is_lit: is_here });
        let name = player.map_or(text!("has-left"), |player| player.name.as_str().into());
        progress(
            page,
            inside.centred(inside.w, 26),
            name,
            (rival.pairs, rival.combo),
            versus.total_pairs,
            if is_here { Tone::Hint } else { Tone::Bad },
        );
    }

    if versus.countdown > 0 {
        let plate = board_room(page.bounds).centred(84, 84);
        page.add(Widget::Panel(plate));
        page.text(plate, versus.countdown.div_ceil(TICKS_PER_SECOND), Style { size: 5, ..Style::ACCENT.centre() });
    }
    if guest.is_rejoining() {
        let mut row = game::banner(page);
        page.icon(row.cut_right(22), Icon::Clock, Tone::Muted);
        page.text(row, text!("rejoining"), Style::BODY);
    } else {
        game::notice(page, table, ui);
    }
}

fn progress(page: &mut Page, mut area: Rect, name: Message, (pairs, combo): (u32, u32), total: u32, tone: Tone) {
    let mut line = area.cut_top(17);
    if combo > 1 {
        page.text(line.cut_right(26), format!("×{}", combo.min(99)), Style::ACCENT.right());
    }
    page.text(line, name, Style::BODY.or_shorter());
    page.bar(area.cut_top(6), pairs, total, tone);
}
