//! The player's own levels.

use super::briefing::open_level;
use super::editor::Editor;
use crate::game::Mode;
use crate::store::Level;
use crate::ui::screens::prelude::*;

const PER_PAGE: usize = 15;

pub struct Levels {
    pager: Pager,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Level(String),
    Turn(Turn),
    OpenFolder,
    Editor,
}

impl Default for Levels {
    fn default() -> Levels {
        Levels { pager: Pager::new(PER_PAGE) }
    }
}

impl Screen for Levels {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let levels = context.player.own_levels();
        let (height, across, down) = if page.is_narrow() { (490, 3, 5) } else { (324, 5, 3) };
        let mut body = page.place((Badge::OwnLevels, hues::TEAL), 616, height, text!("own-levels"));
        let [back, editor, folder, arrows] = footer(&mut body, [BACK_WIDTH, 120, 140, PAGER_WIDTH]);
        back_button(page, back);
        page.button(editor, text!("editor"), Action::Editor).icon(Icon::Pencil);
        page.button(folder, text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
        self.pager.arrows(page, arrows, levels.len(), Action::Turn);
        if levels.is_empty() {
            mascot::speak(
                page,
                body.centred(body.w.min(400), 96),
                Acting::still(Mood::Teaching),
                text!("no-own-levels"),
                context,
            );
        }
        for ((_, level), area) in self.pager.shown(&levels).zip(body.grid(across, down, GAP + 1)) {
            page.button(area, "", Action::Level(level.id.clone())).quiet();
            card(page, area.inset(4, 3), level, context.player.records.stars_of(&level.id));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Level(id) => return open_level(Mode::CAMPAIGN, &id, context),
            Action::Turn(pages) => self.pager.turn(pages, context.player.own_levels().len()),
            Action::Editor => return Transition::push(Editor::resume(context)),
            Action::OpenFolder => context.ask(Request::Files(FileRequest::OpenFolder)),
        }
        Transition::Stay
    }

    fn scenery(&self) -> Scenery {
        Scenery::Own
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Files(FileRequest::LoadLevels));
    }
}

fn card(page: &mut Page, mut area: Rect, level: &Level, stars: u32) {
    page.text(area.cut_top(LINE), level.name(), Style::BODY.centre().or_shorter());
    page.stars(area.cut_bottom(LINE).moved(0, -2).centred(48, LINE), stars, 3);
    match &level.file {
        Err(_) => page.icon(area, Icon::Warning, Tone::Bad),
        Ok(file) => page.add(Widget::Miniature { area: area.inset(0, 1), board: file.board.clone(), is_lit: true }),
    }
}
