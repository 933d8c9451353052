//! Choosing the face that the others see.

use crate::assets::Feeling;
use crate::game::PEOPLES_FACES;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;

pub struct Faces {
    /// Makes the action that takes the face to the lobby.
    pub answer: fn(u8) -> AnyAction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choose(pub u8);

impl Screen for Faces {
    type Action = Choose;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body = page.place((Badge::Versus, hues::RED), 352, 234, text!("choose-face"));
        let [back] = footer(&mut body, [BACK_WIDTH]);
        for (face, area) in (0..PEOPLES_FACES).zip(body.grid(4, 2, GAP)) {
            let is_chosen = face + 1 == context.config.face;
            page.button(area, "", Choose(face)).chosen_if(is_chosen);
            let feeling = if is_chosen { Feeling::Delighted } else { Feeling::Calm };
            page.add(Widget::LargeArt(area.moved(0, -1).centre(), Art::Face(face, feeling)));
        }
        back_button(page, back);
    }

    fn act(&mut self, Choose(face): Choose, _: &mut Context) -> Transition {
        Transition::Return((self.answer)(face))
    }
}
