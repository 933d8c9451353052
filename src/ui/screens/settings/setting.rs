//! How the arrows and switches of the settings screen change each key.

use crate::i18n::Language;
use crate::rules::{MAX_KIND, MAX_SIDE, Slide};
use crate::store::{Config, MAX_HELP, MAX_TIME_LIMIT};
use crate::ui::widgets::cycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Rows,
    Cols,
    Kinds,
    Slide,
    AroundEdge,
    TimeLimit,
    Hints,
    Shuffles,
    DeadEndNotice,
    Language,
    UntimedClock,
    KeepSkin,
    TileNumbers,
    ReducedMotion,
    Effects,
    Music,
    Mute,
}

impl Setting {
    pub fn adjust(self, config: &mut Config, step: i32) {
        let by = |value: u32, stride: u32, most: u32| {
            let notch = if step > 0 { value / stride + 1 } else { value.div_ceil(stride).saturating_sub(1) };
            (notch * stride).min(most)
        };
        // A board needs two cells.
        let side = |length: i32, other: i32| (length + step).clamp(if other == 1 { 2 } else { 1 }, MAX_SIDE);
        match self {
            Setting::Rows => config.rows = side(config.rows, config.cols),
            Setting::Cols => config.cols = side(config.cols, config.rows),
            Setting::Kinds => config.kinds = by(config.kinds.into(), 1, MAX_KIND.into()).max(1) as u8,
            Setting::Slide => config.slide = cycle(&Slide::ALL, config.slide, step),
            Setting::AroundEdge => config.around_edge ^= true,
            Setting::TimeLimit => config.time_limit = by(config.time_limit, 30, MAX_TIME_LIMIT),
            Setting::Hints => config.hints = by(config.hints, 1, MAX_HELP),
            Setting::Shuffles => config.shuffles = by(config.shuffles, 1, MAX_HELP),
            Setting::DeadEndNotice => config.dead_end_notice ^= true,
            Setting::Language => {
                config.language = cycle(
                    &[None].into_iter().chain(Language::all().map(Some)).collect::<Vec<_>>(),
                    config.language,
                    step,
                )
            }
            Setting::UntimedClock => config.untimed_clock ^= true,
            Setting::KeepSkin => config.keep_skin ^= true,
            Setting::TileNumbers => config.tile_numbers ^= true,
            Setting::ReducedMotion => config.reduced_motion ^= true,
            Setting::Effects => config.effects = by(config.effects, 10, 100),
            Setting::Music => config.music = by(config.music, 10, 100),
            Setting::Mute => config.mute ^= true,
        }
    }
}
