//! How games and their rules are named on screen.

use super::clock;
use crate::game::{Boards, Mode, PRESETS, Prize, Recording, Rules};
use crate::i18n::{FileText, Message, text};
use crate::rules::Slide;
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
    match &recording.setup.prize {
        _ if recording.setup.mode.stages() > 1 => {
            text!("stage-of", stage = recording.earlier.len() + 1, stages = recording.setup.mode.stages())
        }
        Prize::Day(date) => date.to_string().into(),
        _ => board_title(&Rules::of(recording), &recording.setup.name),
    }
}

pub fn table_title(rules: &Rules, name: &Option<FileText>) -> Message {
    let mode = Mode::named(&rules.mode).unwrap_or(Mode::TIMED);
    match mode.boards {
        Boards::Presets | Boards::Levels => Message::list([(mode.title)(), board_title(rules, name)]),
        Boards::Daily | Boards::Stages { .. } => (mode.title)(),
    }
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
