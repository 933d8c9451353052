//! What the editor says of the level as it is drawn.

use crate::game::{Answer, Assessment, Job, JobHandle, Recipe};
use crate::rules::Cell;
use crate::solve::{Cause, Flaw};
use crate::store::MAX_TIME_LIMIT;
use crate::ui::screens::prelude::*;

/// The solver's work on the latest drawing. Each change cancels the work on the one before.
#[derive(Default)]
pub struct Report {
    asked: Option<(Recipe, JobHandle)>,
}

impl Report {
    pub fn follow(&mut self, recipe: Recipe, context: &mut Context) {
        // The limit changes nothing that is reported.
        let recipe = Recipe { time_limit: 0, ..recipe };
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != recipe) {
            self.asked = Some((recipe.clone(), context.spawn_job(Job::Assess(recipe))));
        }
    }

    /// `None` while the solver is at work.
    pub fn outcome(&self) -> Option<&Result<Assessment, Flaw>> {
        if let Answer::Assessed(outcome) = self.asked.as_ref()?.1.answer()? { Some(outcome) } else { None }
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        self.outcome()?.as_ref().err()
    }

    pub fn flawed_cells(&self) -> &[Cell] {
        self.flaw().map_or(&[], |flaw| &flaw.cells)
    }

    pub fn suggested_limit(&self) -> Option<u32> {
        Some(self.outcome()?.as_ref().ok()?.suggested_limit?.min(MAX_TIME_LIMIT))
    }

    pub fn build(&self, page: &mut Page, mut area: Rect) {
        let corner = area.cut_left(20);
        match (self.outcome(), &self.asked) {
            (Some(Ok(Assessment { rating, .. })), Some((recipe, _))) => {
                page.icon(corner, Icon::Tick, Tone::Good);
                let mut lines = area.centred(area.w, 2 * LINE);
                let facts = [text!("can-be-dealt"), text!("pairs-count", count = recipe.shape.pairs_left())];
                page.text(lines.cut_top(LINE), Message::list(facts), Style::BODY.tone(Tone::Good));
                page.text(lines.cut_left(62), text!("difficulty"), Style::MUTED);
                page.stars(lines.cut_left(75), rating.level(), 5);
                let time = self
                    .suggested_limit()
                    .map_or(text!("bombs-beat-novices"), |limit| text!("suggested-time", time = clock(limit)));
                page.text(lines.inset(6, 0), time, Style::MUTED);
            }
            (Some(Err(flaw)), _) => {
                let is_empty = flaw.cause == Cause::NoTiles;
                let (icon, tone) = if is_empty { (Icon::Pencil, Tone::Text) } else { (Icon::Warning, Tone::Bad) };
                page.icon(corner, icon, tone);
                let height = page.paragraph_height(area.w, &explain(flaw)).min(area.h);
                page.paragraph(&mut area.centred(area.w, height), explain(flaw), Style::BODY.tone(tone));
            }
            _ => page.text(area, text!("thinking"), Style::MUTED),
        }
    }
}

pub fn explain(flaw: &Flaw) -> Message {
    match flaw.cause {
        Cause::NoTiles => text!("flaw-no-tiles"),
        Cause::OddLayers(total) => text!("flaw-odd-layers", total),
        Cause::OddKind(kind) => text!("flaw-odd-kind", kind),
        Cause::OddRoom => text!("flaw-odd-room"),
        Cause::NoPartner => text!("flaw-no-partner"),
        Cause::ShortFuse => text!("flaw-short-fuse"),
        Cause::Frozen => text!("flaw-frozen"),
        Cause::Chained => text!("flaw-chained"),
        Cause::LeftOver if flaw.cells.is_empty() => text!("flaw-unknown"),
        Cause::LeftOver => text!("flaw-left-over"),
    }
}
