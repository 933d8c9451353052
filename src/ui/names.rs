//! What the interface calls the game's presets, slides, computer players and items.

use super::paint::Icon;
use crate::game::{Emblem, Skill};
use crate::i18n::{Message, text};
use crate::rules::Slide;
use crate::versus::Item;

/// `index` is a place in `PRESETS`.
pub fn preset_name(index: usize) -> Message {
    [text!("easy"), text!("normal"), text!("hard"), text!("classic"), text!("expert"), text!("master")][index].clone()
}

pub fn skill_name(skill: Skill) -> Message {
    match skill {
        Skill::Novice => text!("novice"),
        Skill::Regular => text!("regular"),
        Skill::Expert | Skill::Instant => text!("expert-bot"),
    }
}

pub fn item_name(item: Item) -> Message {
    match item {
        Item::Hint => text!("item-hint"),
        Item::Shuffle => text!("item-shuffle"),
        Item::Fog => text!("item-fog"),
        Item::Mirror => text!("item-mirror"),
        Item::Freeze => text!("item-freeze"),
    }
}

pub fn slide_name(slide: Slide) -> Message {
    match slide {
        Slide::None => text!("slide-none"),
        Slide::Down => text!("slide-down"),
        Slide::Up => text!("slide-up"),
        Slide::Left => text!("slide-left"),
        Slide::Right => text!("slide-right"),
        Slide::ToTopAndBottom => text!("slide-to-top-and-bottom"),
        Slide::ToSides => text!("slide-to-sides"),
        Slide::ToMiddleRow => text!("slide-to-middle-row"),
        Slide::ToMiddleColumn => text!("slide-to-middle-column"),
        Slide::ShearRows => text!("slide-shear-rows"),
        Slide::ShearColumns => text!("slide-shear-columns"),
        Slide::Outward => text!("slide-outward"),
        Slide::Inward => text!("slide-inward"),
    }
}

pub fn emblem_icon(emblem: Emblem) -> Icon {
    match emblem {
        Emblem::Clock => Icon::Clock,
        Emblem::Cup => Icon::Cup,
        Emblem::Flag => Icon::Flag,
        Emblem::Heart => Icon::Heart,
        Emblem::Calendar => Icon::Calendar,
        Emblem::Bulb => Icon::Bulb,
    }
}
