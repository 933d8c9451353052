//! The skin picker.

use super::{footer, paged};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Context, SkinPreview};

const PER_PAGE: usize = 4;

pub fn skin_title(name: &str) -> Message {
    match name {
        "fruit" => text!("skin-fruit"),
        "animals" => text!("skin-animals"),
        "icons" => text!("skin-icons"),
        _ => name.into(),
    }
}

pub fn build(page: &mut Page, number: usize, skins: &[SkinPreview], context: &Context) {
    let mut room = page.dialog(600, 322, text!("skins"));
    let mut row = footer(page, &mut room);
    let shown = paged(page, &mut row, skins, PER_PAGE, number);
    page.button(row.cut_left(170), text!("open-folder"), Action::OpenFolder).icon(Icon::Folder).quiet();
    page.text(room.cut_bottom(20).moved(0, GAP), text!("drop-skins-here"), Style::MUTED.centre());
    for ((index, skin), area) in shown.zip(room.grid(1, PER_PAGE as i32, GAP + 1)) {
        page.button(area, "", Action::UseSkin(index))
            .chosen_if(skin.name.eq_ignore_ascii_case(&context.config.skin))
            .enabled(skin.pictures.is_ok());
        let mut inside = area.inset(8, 0).moved(0, -1);
        let mut caption = inside.cut_left(156).inset(0, 9);
        page.text(caption.cut_top(18), skin_title(&skin.name), Style::ACCENT.or_shorter());
        match &skin.pictures {
            Ok((pictures, count)) => {
                page.text(caption, text!("pictures-count", count = *count), Style::MUTED);
                for (place, picture) in (0..).zip(pictures) {
                    let area = Rect::new(inside.x + 4 + place * 40, inside.centre().1 - 21, 40, 43);
                    page.add(Widget::Sample { area, picture: picture.clone() });
                }
            }
            Err(problem) => {
                page.paragraph(&mut inside.inset(0, 8), problem.in_brief(), Style::BODY.tone(Tone::Bad).or_shorter())
            }
        }
    }
}
