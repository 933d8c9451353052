//! Choosing among the presets.

use crate::game::JobHandle;
use crate::game::{Answer, Job, Mode, PRESETS, Setup};
use crate::rules::Slide;
use crate::solve::Rating;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::prelude::*;
use crate::ui::screens::text_entry::TextEntry;
use std::cell::OnceCell;
use std::rc::Rc;

/// The jobs that rate the presets, without and with `around_edge`.
pub type Ratings = [OnceCell<[JobHandle; PRESETS.len()]>; 2];

pub struct Presets {
    mode: &'static Mode,
    /// The seed that was typed in for the next game.
    seed: Option<u64>,
    ratings: Rc<Ratings>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Preset(usize),
    /// Plays the board of config.toml.
    Custom,
    TypeSeed,
    UseSeed(String),
}

impl Presets {
    pub fn new(mode: &'static Mode, ratings: Rc<Ratings>) -> Presets {
        Presets { mode, seed: None, ratings }
    }

    fn rating(&self, preset: usize, context: &Context) -> Option<Rating> {
        let jobs = self.ratings[usize::from(context.config.around_edge)].get()?;
        if let Answer::Rated(rating) = jobs[preset].answer()? { *rating } else { None }
    }

    fn card(&self, page: &mut Page, mut area: Rect, index: usize, context: &Context) {
        let preset = PRESETS[index];
        let mut heading = area.cut_top(18);
        if self.mode.is_timed {
            page.text(heading.cut_right(32), clock(preset.time_limit), Style::BODY.right());
            page.icon(heading.cut_right(13), Icon::Clock, Tone::Muted);
        }
        page.text(heading, preset_name(index), Style::ACCENT);

        let mut bottom = area.cut_bottom(20);
        page.stars(bottom.cut_right(70), self.rating(index, context).map_or(0, Rating::level), 5);
        page.text(bottom, text!("difficulty"), Style::MUTED);

        let picture = area.cut_left((area.w - 88).min(82)).inset(0, 2);
        page.add(Widget::Well(picture));
        page.add(Widget::Miniature { area: picture.inset(3, 2), board: preset.recipe(true).shape, is_lit: true });
        area.cut_left(6);
        let slides = preset.slide != Slide::None;
        let mut lines = area.centred(area.w, if slides { 3 * LINE } else { 2 * LINE });
        page.text(lines.cut_top(LINE), format!("{} × {}", preset.rows, preset.cols), Style::BODY);
        page.text(lines.cut_top(LINE), text!("kinds-count", count = preset.kinds), Style::BODY);
        if slides {
            page.text(lines, text!("slide-is", slide = slide_name(preset.slide)), Style::BODY);
        }
    }
}

impl Screen for Presets {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (height, across, down) = if page.is_narrow() { (440, 2, 3) } else { (300, 3, 2) };
        let mut body =
            page.place(emblem_look(self.mode.emblem), 600, height, text!("choose-board", mode = (self.mode.title)()));
        let [back, seed, custom] = footer(&mut body, [BACK_WIDTH, 246, 140]);
        for (index, area) in body.grid(across, down, 6).enumerate() {
            page.button(area, "", Action::Preset(index)).quiet();
            self.card(page, area.inset(8, 6), index, context);
        }
        back_button(page, back);
        page.button(seed, self.seed.map_or(text!("random-seed"), |seed| text!("seed-is", seed)), Action::TypeSeed)
            .quiet();
        page.button(custom, text!("custom-board"), Action::Custom);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let seed = self.seed.unwrap_or_else(|| context.new_seed());
        let setup = match action {
            Action::Preset(index) => Setup::new(self.mode, PRESETS[index].recipe(context.config.around_edge), seed),
            Action::Custom => context.config.setup(self.mode, seed),
            Action::TypeSeed => return Transition::push(TextEntry::seed(self.seed, Action::UseSeed)),
            Action::UseSeed(text) => {
                self.seed = text.parse().ok();
                return Transition::Stay;
            }
        };
        NewGame::new(setup).start(context)
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        let around_edge = context.config.around_edge;
        let rate_all = || PRESETS.map(|preset| context.spawn_job(Job::Rate(preset.recipe(around_edge))));
        self.ratings[usize::from(around_edge)].get_or_init(rate_all);
        Transition::Stay
    }
}
