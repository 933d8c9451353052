//! Choosing a level.

use super::briefing::open_level;
use crate::game::Mode;
use crate::store::Level;
use crate::ui::screens::prelude::*;

const PER_PAGE: usize = 15;

pub struct Levels {
    mode: &'static Mode,
    /// `None` until a page is turned. Until then, the page with the next level to play is shown.
    pager: Option<Pager>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Level(usize),
    Turn(Turn),
}

impl Levels {
    pub fn new(mode: &'static Mode) -> Levels {
        Levels { mode, pager: None }
    }

    fn pager(&self, context: &Context) -> Pager {
        let next = context.player.records.next_level(&Level::statuses(&context.player.levels));
        self.pager.unwrap_or(Pager { number: next.unwrap_or(0) / PER_PAGE, per_page: PER_PAGE })
    }
}

impl Screen for Levels {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (levels, records, pager) = (&context.player.levels, &context.player.records, self.pager(context));
        let (height, across, down) = if page.is_narrow() { (490, 3, 5) } else { (324, 5, 3) };
        let mut body = page.place(emblem_look(self.mode.emblem), 616, height, (self.mode.title)());
        let [back, mut tally, arrows] = footer(&mut body, [BACK_WIDTH, 100, PAGER_WIDTH]);
        let statuses = Level::statuses(levels);
        let next = records.next_level(&statuses);
        for ((index, level), area) in pager.shown(levels).zip(body.grid(across, down, GAP + 1)) {
            let is_open = records.is_unlocked(&statuses, index);
            page.button(area, "", Action::Level(index)).chosen_if(Some(index) == next).enabled(is_open);
            card(page, area.inset(4, 3), index, level, records.stars_of(&level.id), is_open);
        }
        back_button(page, back);
        let stars: u32 = levels.iter().map(|level| records.stars_of(&level.id)).sum();
        page.icon(tally.cut_left(16), Icon::Star, Tone::Accent);
        page.text(tally, text!("page-of", number = stars, total = 3 * levels.len()), Style::BODY);
        pager.arrows(page, arrows, levels.len(), Action::Turn);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Level(index) => open_level(self.mode, index, context),
            Action::Turn(pages) => {
                self.pager.insert(self.pager(context)).turn(pages, context.player.levels.len());
                Transition::Stay
            }
        }
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Saves(SaveRequest::LoadRecords));
        context.ask(Request::Files(FileRequest::LoadLevels));
    }
}

fn card(page: &mut Page, mut area: Rect, index: usize, level: &Level, stars: u32, is_open: bool) {
    let style = if is_open { Style::BODY } else { Style::MUTED };
    page.text(
        area.cut_top(LINE),
        level.name(),
        if level.in_campaign { style.centre() } else { style.centre().or_shorter() },
    );
    let mut bottom = area.cut_bottom(LINE).moved(0, -2);
    if level.in_campaign {
        page.text(bottom.cut_left(20), index + 1, if is_open { Style::ACCENT } else { style });
    }
    page.stars(bottom.cut_right(48), stars, 3);
    match &level.file {
        Err(_) => page.icon(area, Icon::Warning, Tone::Bad),
        Ok(file) => page.add(Widget::Miniature { area: area.inset(0, 1), board: file.board.clone(), is_lit: is_open }),
    }
    if !is_open {
        page.icon(bottom.cut_right(20), Icon::Lock, Tone::Muted);
    }
}
