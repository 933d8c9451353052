//! How games and their rules are named on screen.

use super::clock;
use crate::assets::Phrase;
use crate::game::{ARCADE_SLIDES, Mode, PRESETS};
use crate::rules::Slide;
use crate::store::{Message, Recording, Rules};

/// The board's own name, its preset's, or "Custom".
fn board_title(rules: &Rules, name: &Option<Message>) -> Message {
    let board = (rules.rows, rules.cols, rules.kinds, rules.slide.as_str(), rules.shape);
    let preset = PRESETS
        .iter()
        .position(|preset| (preset.rows, preset.cols, preset.kinds.into(), preset.slide.name(), None) == board);
    name.clone().unwrap_or_else(|| preset.map_or(Phrase::Custom, |index| Phrase::PRESETS[index]).into())
}

/// Short, for the panel.
pub fn game_title(recording: &Recording) -> Message {
    match &recording.setup.mode {
        Mode::Arcade => Phrase::StageOf.with(recording.earlier.len() + 1).with(ARCADE_SLIDES.len()),
        Mode::Daily(date) => date.to_string().into(),
        _ => board_title(&Rules::of(recording), &recording.setup.name),
    }
}

pub fn table_title(rules: &Rules, name: &Option<Message>) -> Message {
    let mode = match rules.mode.as_str() {
        "arcade" => return Phrase::Arcade.into(),
        "daily" => return Phrase::Daily.into(),
        "relaxed" => Phrase::Relaxed,
        "campaign" => Phrase::Campaign,
        _ => Phrase::Timed,
    };
    joined([mode.into(), board_title(rules, name)])
}

pub fn describe_rules(rules: &Rules) -> Message {
    let slide = Slide::from_name(&rules.slide).filter(|&slide| slide != Slide::None);
    joined(
        [
            Some(format!("{} × {}", rules.rows, rules.cols).into()),
            Some(Phrase::KindsCount.with(rules.kinds)),
            slide.map(|slide| Phrase::SlideIs.with(Phrase::of_slide(slide))),
            (!rules.around_edge).then(|| Phrase::NoEdge.into()),
            (rules.time_limit > 0).then(|| clock(rules.time_limit).into()),
            rules.hints.map(|hints| Phrase::HintsCount.with(hints)),
            rules.shuffles.map(|shuffles| Phrase::ShufflesCount.with(shuffles)),
        ]
        .into_iter()
        .flatten(),
    )
}

pub fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
    parts.into_iter().reduce(|all, part| all.and("  ·  ".into()).and(part)).unwrap_or_default()
}
