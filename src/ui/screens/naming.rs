//! How games and their rules are named on screen.

use super::clock;
use crate::game::{ARCADE_SLIDES, Mode, PRESETS};
use crate::i18n::{FileText, Message, text};
use crate::rules::Slide;
use crate::store::{Recording, Rules};
use crate::ui::names::{preset_name, slide_name};

/// The board's own name, its preset's, or "Custom".
fn board_title(rules: &Rules, name: &Option<FileText>) -> Message {
    let board = (rules.rows, rules.cols, rules.kinds, rules.slide.as_str(), rules.shape);
    let preset = PRESETS
        .iter()
        .position(|preset| (preset.rows, preset.cols, preset.kinds.into(), preset.slide.name(), None) == board);
    name.clone().map_or_else(|| preset.map_or(text!("custom"), preset_name), Message::from)
}

/// Short, for the panel.
pub fn game_title(recording: &Recording) -> Message {
    match &recording.setup.mode {
        Mode::Arcade => text!("stage-of", stage = recording.earlier.len() + 1, stages = ARCADE_SLIDES.len()),
        Mode::Daily(date) => date.to_string().into(),
        _ => board_title(&Rules::of(recording), &recording.setup.name),
    }
}

pub fn table_title(rules: &Rules, name: &Option<FileText>) -> Message {
    let mode = match rules.mode.as_str() {
        "arcade" => return text!("arcade"),
        "daily" => return text!("daily"),
        "relaxed" => text!("relaxed"),
        "campaign" => text!("campaign"),
        _ => text!("timed"),
    };
    Message::list([mode.into(), board_title(rules, name)])
}

pub fn describe_rules(rules: &Rules) -> Message {
    let slide = Slide::from_name(&rules.slide).filter(|&slide| slide != Slide::None);
    Message::list(
        [
            Some(format!("{} × {}", rules.rows, rules.cols).into()),
            Some(text!("kinds-count", count = rules.kinds)),
            slide.map(|slide| text!("slide-is", slide = slide_name(slide))),
            (!rules.around_edge).then(|| text!("no-edge")),
            (rules.time_limit > 0).then(|| clock(rules.time_limit).into()),
            rules.hints.map(|hints| text!("hints-count", count = hints)),
            rules.shuffles.map(|shuffles| text!("shuffles-count", count = shuffles)),
        ]
        .into_iter()
        .flatten(),
    )
}
