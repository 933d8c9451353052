//! Choosing among the presets.

use super::{clock, footer};
use crate::game::{Answer, Job, Mode, PRESETS, Preset};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::rules::Slide;
use crate::session::JobHandle;
use crate::solve::Rating;
use crate::ui::names::{preset_name, slide_name};
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Context, Place, Start};

pub struct Boards {
    pub mode: &'static Mode,
    /// Typed in for the next game.
    pub seed: Option<u64>,
}

/// The presets' difficulty, worked out once for each setting of `around_edge`.
#[derive(Default)]
pub struct Ratings([Vec<JobHandle>; 2]);

impl Ratings {
    pub fn ask_for(&mut self, context: &mut Context) {
        let around_edge = context.config.around_edge;
        let job_handles = &mut self.0[usize::from(around_edge)];
        if job_handles.is_empty() {
            job_handles.extend(PRESETS.map(|preset| context.spawn_job(Job::Rate(preset.recipe(around_edge)))));
        }
    }

    fn of(&self, preset: usize, around_edge: bool) -> Option<Rating> {
        if let Answer::Rated(rating) = self.0[usize::from(around_edge)].get(preset)?.answer()? { *rating } else { None }
    }
}

impl Boards {
    pub(super) fn build(&self, page: &mut Page, ratings: &Ratings, around_edge: bool) {
        let is_timed = self.mode.is_timed;
        let mut room = page.dialog(
            600,
            300,
            text!("choose-board", mode = if is_timed { text!("timed") } else { text!("relaxed") }),
        );
        let mut row = footer(page, &mut room);
        for (index, area) in room.grid(3, 2, 6).enumerate() {
            let rating = ratings.of(index, around_edge);
            page.button(area, "", Action::Start(Start::Preset(index))).quiet();
            let preset = Preset { time_limit: if is_timed { PRESETS[index].time_limit } else { 0 }, ..PRESETS[index] };
            card(page, area.inset(8, 6), preset_name(index), preset, rating);
        }
        page.button(row.cut_right(140), text!("custom-board"), Action::Start(Start::Custom));
        row.cut_right(GAP);
        let seed = self.seed.map_or(text!("random-seed"), |seed| text!("seed-is", seed));
        page.button(row.cut_right(210), seed, Action::Open(Place::SeedEntry)).quiet();
    }
}

fn card(page: &mut Page, mut area: Rect, name: Message, preset: Preset, rating: Option<Rating>) {
    let mut heading = area.cut_top(18);
    page.text(heading, name, Style::ACCENT);
    if preset.time_limit > 0 {
        page.text(heading.cut_right(32), clock(preset.time_limit), Style::BODY.right());
        page.icon(heading.cut_right(13), Icon::Clock, Tone::Muted);
    }

    let mut bottom = area.cut_bottom(20);
    page.pips(bottom.cut_right(60), Icon::Star, rating.map_or(0, Rating::level), 5, 1);
    page.text(bottom, text!("difficulty"), Style::MUTED);

    let picture = area.cut_left(82).inset(0, 2);
    page.add(Widget::Well(picture));
    page.add(Widget::Miniature { area: picture.inset(3, 2), board: preset.recipe(true).shape, is_lit: true });
    area.cut_left(8);
    let slides = preset.slide != Slide::None;
    let mut lines = area.centred(area.w, if slides { 51 } else { 34 });
    page.text(lines.cut_top(17), format!("{} × {}", preset.rows, preset.cols), Style::BOLD);
    page.text(lines.cut_top(17), text!("kinds-count", count = preset.kinds), Style::BODY);
    if slides {
        page.text(lines, text!("slide-is", slide = slide_name(preset.slide)), Style::BODY);
    }
}
