//! The skin picker.

use crate::ui::request::{SkinPreview, SkinRequest};
use crate::ui::screens::prelude::*;

const PER_PAGE: usize = 4;
const SAMPLE_WIDTH: i32 = 40;

pub struct Skins {
    skins: Vec<SkinPreview>,
    pager: Pager,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Use(String),
    Turn(Turn),
    OpenFolder,
}

pub fn skin_title(name: &str) -> Message {
    match name {
        "fruit" => text!("skin-fruit"),
        "animals" => text!("skin-animals"),
        "icons" => text!("skin-icons"),
        _ => name.into(),
    }
}

impl Default for Skins {
    fn default() -> Skins {
        Skins { skins: Vec::new(), pager: Pager::new(PER_PAGE) }
    }
}

impl Screen for Skins {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.dialog(600, if page.is_narrow() { 460 } else { 322 }, text!("skins"));
        let [back, folder, arrows] = footer(&mut body, [BACK_WIDTH, 170, PAGER_WIDTH]);
        page.footnote(&mut body, text!("drop-skins-here"), Style::MUTED.centre());
        body.cut_bottom(GAP);
        for ((_, skin), area) in self.pager.shown(&self.skins).zip(body.grid(1, PER_PAGE as i32, GAP + 1)) {
            let is_in_use = skin.name.eq_ignore_ascii_case(&context.config.skin);
            page.button(area, "", Action::Use(skin.name.clone()))
                .chosen_if(is_in_use)
                .enabled(!matches!(skin.pictures, Some(Err(_))));
            card(page, area.inset(8, 3).moved(0, -1), skin);
        }
        back_button(page, back);
        page.button(folder, text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
        self.pager.arrows(page, arrows, self.skins.len(), Action::Turn);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Use(name) => context.change_settings(|config| config.skin = name),
            Action::Turn(pages) => {
                self.pager.turn(pages, self.skins.len());
                self.opened(context);
            }
            Action::OpenFolder => context.ask(Request::Files(FileRequest::OpenFolder)),
        }
        Transition::Stay
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Skins(SkinRequest::WatchList(Some(self.pager))));
    }

    fn closed(&mut self, context: &mut Context) {
        context.ask(Request::Skins(SkinRequest::WatchList(None)));
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Context) -> Transition {
        if let Reply::SkinList(skins) = reply {
            self.skins.clone_from(skins);
        }
        Transition::Stay
    }
}

fn card(page: &mut Page, mut area: Rect, skin: &SkinPreview) {
    let (name, count) = if page.is_narrow() {
        let mut line = area.cut_top(20);
        (line.cut_left(line.w - 100), line)
    } else {
        let mut lines = area.cut_left(156).centred(156, 2 * LINE);
        (lines.cut_top(LINE), lines)
    };
    page.text(name, skin_title(&skin.name), Style::ACCENT.or_shorter());
    match &skin.pictures {
        None => {}
        Some(Ok((pictures, total))) => {
            page.text(count, text!("pictures-count", count = *total), Style::MUTED);
            for (place, picture) in (0..area.w / SAMPLE_WIDTH).zip(pictures) {
                let area = Rect::new(area.x + place * SAMPLE_WIDTH, area.centre().1 - 21, SAMPLE_WIDTH, 43);
                page.add(Widget::Sample { area, picture: picture.clone() });
            }
        }
        Some(Err(problem)) => {
            page.paragraph(&mut area.inset(0, 4), problem.in_brief(), Style::BODY.tone(Tone::Bad).or_shorter())
        }
    }
}
