//! The skin picker.

use super::new_skin::NewSkin;
use super::workshop::Workshop;
use crate::store::File;
use crate::ui::request::{SkinPreview, SkinRequest};
use crate::ui::screens::prelude::*;
use std::path::Path;

const PER_PAGE: usize = 4;

pub struct Skins {
    skins: Vec<SkinPreview>,
    pager: Pager,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Use(String),
    Turn(Turn),
    Adjust,
    OpenFolder,
}

pub fn skin_title(name: &str) -> Message {
    match name {
        "fruit" => text!("skin-fruit"),
        "animals" => text!("skin-animals"),
        "icons" => text!("skin-icons"),
        "mahjong" => text!("skin-mahjong"),
        _ if Path::new(name).is_absolute() => File::on_disk(name).name().into(),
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
        let mut body =
            page.place((Badge::Skins, hues::VIOLET), 600, if page.is_narrow() { 460 } else { 322 }, text!("skins"));
        let [back, adjust, folder, arrows] = footer(&mut body, [BACK_WIDTH, 88, 164, PAGER_WIDTH]);
        page.footnote(&mut body, text!("drop-skins-here"), Style::MUTED.centre());
        body.cut_bottom(GAP);
        for ((_, skin), area) in self.pager.shown(&self.skins).zip(body.grid(1, PER_PAGE as i32, GAP + 1)) {
            let is_in_use = skin.name.eq_ignore_ascii_case(&context.config.skin);
            page.button(area, "", Action::Use(skin.name.clone()))
                .chosen_if(is_in_use)
                .enabled(!matches!(skin.sample, Some(Err(_))));
            card(page, area.inset(8, 3).moved(0, -1), skin);
        }
        back_button(page, back);
        page.button(adjust, text!("adjust"), Action::Adjust).icon(Icon::Frame);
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
            Action::Adjust => return Transition::push(Workshop::default()),
            Action::OpenFolder => context.ask(Request::Files(FileRequest::OpenFolder)),
        }
        Transition::Stay
    }

    fn scenery(&self) -> Scenery {
        Scenery::Own
    }

    fn opened(&mut self, context: &mut Context) {
        let first = self.pager.number * PER_PAGE;
        context.ask(Request::Skins(SkinRequest::WatchList(Some(first..first + PER_PAGE))));
    }

    fn closed(&mut self, context: &mut Context) {
        context.ask(Request::Skins(SkinRequest::WatchList(None)));
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        if is_on_top { NewSkin::open_if_due(context) } else { Transition::Stay }
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        if let Reply::SkinList(skins) = reply {
            let was_empty = std::mem::replace(&mut self.skins, skins.clone()).is_empty();
            let in_use = skins.iter().position(|skin| skin.name.eq_ignore_ascii_case(&context.config.skin));
            if let Some(place @ PER_PAGE..) = in_use.filter(|_| was_empty) {
                return self.act(Action::Turn((place / PER_PAGE) as Turn), context);
            }
            // Files may have gone, and with them the page that was on show.
            if self.pager.number * PER_PAGE >= skins.len().max(1) {
                return self.act(Action::Turn(0), context);
            }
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
    match &skin.sample {
        None => {}
        Some(Ok(sample)) => {
            if sample.is_doubtful {
                page.text(count, text!("needs-adjusting"), Style::BODY.tone(Tone::Bad));
            } else {
                page.text(count, text!("pictures-count", count = sample.count), Style::MUTED);
            }
            sample_row(page, area, sample);
        }
        Some(Err(problem)) => {
            page.paragraph(&mut area.inset(0, 4), problem.in_brief(), Style::BODY.tone(Tone::Bad).or_shorter())
        }
    }
}
