//! Shows every picture of a skin that the game has cut by itself, once. Detection can be wrong without knowing it.

use super::workshop::Workshop;
use crate::assets::Skin;
use crate::rules::digest;
use crate::ui::screen::OpenScreen;
use crate::ui::screens::prelude::*;
use std::sync::Arc;

const ACROSS: i32 = 12;
const DOWN: i32 = 4;

pub struct NewSkin {
    pictures: Vec<SharedImage>,
    pager: Pager,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Adjust,
    Turn(Turn),
}

/// Repainting a picture does not make a skin new, but another cut does.
pub fn topic(skin: &Skin) -> String {
    format!("skin-{:08x}-{}", digest(skin.name.bytes()), skin.tiles.len())
}

impl NewSkin {
    /// Opens the screen, if the skin in use has not been shown before.
    pub fn open_if_due(context: &mut Context) -> Transition {
        if !context.skin.is_unconfirmed || context.has_learned(&topic(&context.skin)) {
            return Transition::Stay;
        }
        context.learn(&topic(&context.skin));
        let pictures = context.skin.tiles.iter().map(|tile| SharedImage(Arc::new(tile.clone()))).collect();
        Transition::push(NewSkin { pictures, pager: Pager::new((ACROSS * DOWN) as usize) })
    }
}

impl Screen for NewSkin {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (height, across) = if page.is_narrow() { (490, ACROSS / 2) } else { (322, ACROSS) };
        let mut body = page.place((Badge::Skins, hues::VIOLET), 540, height, text!("dropped-skin"));
        let [adjust, arrows, agree] = footer(&mut body, [110, PAGER_WIDTH, 150]);
        page.button(adjust, text!("adjust"), Action::Adjust).icon(Icon::Frame);
        page.button(agree, text!("pictures-are-right"), Back).primary();
        self.pager.arrows(page, arrows, self.pictures.len(), Action::Turn);
        page.paragraph(&mut body, text!("new-skin-question", count = self.pictures.len()), Style::BODY.centre());
        let places = body.inset(0, GAP).grid(across, ACROSS * DOWN / across, 1);
        for ((_, picture), place) in self.pager.shown(&self.pictures).zip(places) {
            let side = place.w.min(place.h - 3);
            let area = place.centred(side, side + 3);
            page.add(Widget::Sample { area, picture: picture.clone(), face: context.skin.face });
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let Action::Turn(pages) = action else { return Transition::Replace(OpenScreen::new(Workshop::default())) };
        self.pager.turn(pages, self.pictures.len());
        Transition::Stay
    }
}
