//! Choosing a level.

use super::{footer, paged};
use crate::game::Records;
use crate::i18n::text;
use crate::store::Level;
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Place};

const PER_PAGE: usize = 15;

/// With no `number`, the page that holds the next level.
pub fn build(page: &mut Page, number: Option<usize>, levels: &[Level], records: &Records) {
    let mut room = page.dialog(616, 324, text!("campaign"));
    let mut row = footer(page, &mut room);
    let next = records.next_level(&Level::statuses(levels));
    let shown = paged(page, &mut row, levels, PER_PAGE, number.unwrap_or(next.unwrap_or(0) / PER_PAGE));
    let stars: u32 = levels.iter().map(|level| records.stars_of(&level.id)).sum();
    let mut tally = row.centred(90, row.h);
    page.icon(tally.cut_left(16), Icon::Star, Tone::Accent);
    page.text(tally, text!("page-of", number = stars, total = 3 * levels.len()), Style::BOLD);

    for ((index, level), area) in shown.zip(room.grid(5, 3, GAP + 1)) {
        let is_open = records.is_unlocked(&Level::statuses(levels), index);
        page.button(area, "", Action::Open(Place::Level(index))).chosen_if(Some(index) == next).enabled(is_open);
        let mut inside = area.inset(5, 3);
        let style = if is_open { Style::BODY } else { Style::BODY.tone(Tone::Faint) };
        page.text(
            inside.cut_top(17),
            level.name(),
            if level.in_campaign { style.centre() } else { style.centre().or_shorter() },
        );
        let mut bottom = inside.cut_bottom(17).moved(0, -2);
        if level.in_campaign {
            page.text(bottom.cut_left(20), index + 1, if is_open { Style::ACCENT } else { style });
        }
        page.pips(bottom.cut_right(36), Icon::Star, records.stars_of(&level.id), 3, 1);
        match &level.file {
            Err(_) => page.add(Widget::Icon { area: inside, icon: Icon::Warning, tone: Tone::Bad, size: 2 }),
            Ok(file) => {
                page.add(Widget::Miniature { area: inside.inset(0, 1), board: file.board.clone(), is_lit: is_open })
            }
        }
        if !is_open {
            page.icon(bottom.cut_right(20), Icon::Lock, Tone::Muted);
        }
    }
}
