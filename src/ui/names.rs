//! What the interface calls things: times, boards, games, players and items.

use super::paint::{Icon, hues};
use crate::assets::Badge;
use crate::game::{Boards, Emblem, Goal, Mode, PRESETS, Prize, Round, Rules, Setup, Skill, Stop};
use crate::gfx::Colour;
use crate::i18n::{FileText, Message, text};
use crate::rules::Slide;
use crate::solve::Grade;
use crate::store::DEFAULT_NAME;
use crate::versus::Item;

/// `index` is a place in `PRESETS`.
pub fn preset_name(index: usize) -> Message {
    [text!("easy"), text!("normal"), text!("hard"), text!("classic"), text!("expert"), text!("master")][index].clone()
}

pub fn grade_name(grade: Grade) -> Message {
    match grade {
        Grade::Easy => text!("grade-easy"),
        Grade::Medium => text!("grade-medium"),
        Grade::Hard => text!("grade-hard"),
    }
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
        Item::Shield => text!("item-shield"),
        Item::Firecracker => text!("item-firecracker"),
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
        Emblem::Bulb | Emblem::Puzzle => Icon::Bulb,
    }
}

/// The picture and the colour of a card, and of the menu that it leads to.
pub fn emblem_look(emblem: Emblem) -> (Badge, Colour) {
    match emblem {
        Emblem::Clock => (Badge::Timed, hues::RED),
        Emblem::Cup => (Badge::Relaxed, hues::TEAL),
        Emblem::Flag => (Badge::Campaign, hues::GREEN),
        Emblem::Heart => (Badge::Arcade, hues::VIOLET),
        Emblem::Calendar => (Badge::Daily, hues::ORANGE),
        Emblem::Bulb => (Badge::Hint, hues::BLUE),
        Emblem::Puzzle => (Badge::Puzzle, hues::BLUE),
    }
}

/// `m:ss`, or `h:mm:ss` from an hour up.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The default name is stored and sent in English, and shown in the player's language. A host may have numbered it.
pub fn player_name(name: &str) -> Message {
    match name.strip_prefix(DEFAULT_NAME) {
        Some(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => text!("default-player", number),
        _ => name.into(),
    }
}

/// The board's own name, its preset's, or "Custom".
pub fn board_title(rules: &Rules, name: &Option<FileText>) -> Message {
    let board = (rules.rows, rules.cols, rules.kinds, rules.slide.as_str(), rules.shape);
    let preset = PRESETS
        .iter()
        .position(|preset| (preset.rows, preset.cols, preset.kinds.into(), preset.slide.name(), None) == board);
    name.clone().map_or_else(|| preset.map_or(text!("custom"), preset_name), Message::from)
}

/// A short title for the panel. `stage` counts from 0.
pub fn game_title(setup: &Setup, stage: usize, round: &Round) -> Message {
    match setup.prize {
        _ if setup.mode.stages() > 1 => text!("stage-of", stage = stage + 1, stages = setup.mode.stages()),
        Prize::Day(date) | Prize::PastDay(date) => date.to_string().into(),
        Prize::Puzzle(grade) => grade_name(grade),
        _ => board_title(&Rules::new(setup, round), &setup.name),
    }
}

/// The heading of a table of records.
pub fn table_title(rules: &Rules, name: &Option<FileText>) -> Message {
    let mode = Mode::named(&rules.mode).unwrap_or(Mode::TIMED);
    match mode.boards {
        Boards::Presets | Boards::Levels => Message::list([(mode.title)(), board_title(rules, name)]),
        Boards::Daily | Boards::Puzzles | Boards::Stages { .. } => (mode.title)(),
    }
}

/// The ways in which a board's rules differ from the plainest, for a list of facts.
pub fn twists(time_limit: u32, slide: Slide, around_edge: bool) -> impl Iterator<Item = Message> {
    let facts = [
        (time_limit > 0).then(|| clock(time_limit).into()),
        (slide != Slide::None).then(|| text!("slide-is", slide = slide_name(slide))),
        (!around_edge).then(|| text!("no-edge")),
    ];
    facts.into_iter().flatten()
}

/// A level's three goals, in the order of `Setup::goals_met`.
pub fn goals(goal_time: u32, goal: Goal) -> [Message; 3] {
    let own = match goal {
        Goal::NoHelp => text!("goal-no-help"),
        Goal::Combo(length) => text!("goal-combo", length),
        Goal::NoMiss => text!("goal-no-miss"),
        Goal::NoUndo => text!("goal-no-undo"),
    };
    [text!("goal-clear"), text!("goal-time", time = clock(goal_time)), own]
}

pub fn stop_title(stop: Stop) -> Message {
    match stop.number() {
        Some(number) => text!("numbered-level", number),
        None if stop.is_race() => text!("race-with", name = stop.world().rival.name()),
        None => text!("bonus-level"),
    }
}
