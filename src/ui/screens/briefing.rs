//! What a level or a mode asks, shown before it starts.

use super::new_game::NewGame;
use super::problems::Problems;
use super::share::share;
use crate::game::{Mode, Prize, Setup};
use crate::store::{BoardFile, Level, Problem, Shared};
use crate::ui::screens::prelude::*;

const WIDTH: i32 = 480;

pub struct Briefing {
    pub setup: Setup,
    /// The file, if it is a level.
    pub level: Option<BoardFile>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start,
    Share,
}

/// Opens the briefing of a level. If the level's file is broken, that is shown instead.
pub fn open_level(mode: &'static Mode, id: &str, context: &mut Context) -> Transition {
    let seed = context.new_seed();
    let Some(level) = context.player.level(id) else { return Transition::Stay };
    match Briefing::of_level(level, mode, seed, context) {
        Ok(briefing) => Transition::push(briefing),
        Err(problem) => show_problem(problem, context),
    }
}

pub fn show_problem(problem: Problem, context: &mut Context) -> Transition {
    context.player.problems.retain(|other| *other != problem);
    context.player.problems.insert(0, problem);
    Transition::push(Problems::default())
}

impl Briefing {
    pub fn of_level(level: &Level, mode: &'static Mode, seed: u64, context: &Context) -> Result<Briefing, Problem> {
        Ok(Briefing { setup: level.setup(mode, &context.config, seed)?, level: level.file.clone().ok() })
    }

    fn points(&self) -> Vec<(Icon, Message)> {
        match self.setup.prize {
            Prize::Stars { goal_time, goal, .. } => goals(goal_time, goal).map(|goal| (Icon::Star, goal)).into(),
            _ => (self.setup.mode.points)().into_iter().map(|(emblem, text)| (emblem_icon(emblem), text)).collect(),
        }
    }
}

impl Screen for Briefing {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let Setup { mode, name, recipe, .. } = &self.setup;
        let tip = self.level.as_ref().and_then(|file| file.tip.clone()).map(Message::from);
        let lead = tip.or_else(|| mode.explanation.map(|explanation| explanation()));
        let lead_height = lead
            .as_ref()
            .map_or(0, |lead| page.paragraph_height(page.dialog_width(WIDTH), lead).min(5 * LINE) + 2 * GAP);
        let height = lead_height + if page.is_narrow() { 290 } else { 184 };
        let mut body =
            page.place(emblem_look(mode.emblem), WIDTH, height, name.clone().map_or_else(mode.title, Message::from));
        let [back, mut start] = footer(&mut body, [BACK_WIDTH, 150]);
        if self.level.is_some() {
            page.button(start.cut_left(28), "", Action::Share).icon(Icon::Share).shortcut(Meaning::Share).quiet();
            start.cut_left(GAP);
        }
        if let Some(stop) = self.setup.stop() {
            page.text(
                Rect { x: back.right(), w: start.x - 32 - back.right(), ..back },
                stop_title(stop),
                Style::MUTED.centre(),
            );
        }
        back_button(page, back);
        page.button(start, text!("start"), Action::Start).primary().icon(Icon::Play);
        if let Some(lead) = lead {
            page.paragraph(&mut body.cut_top(lead_height).inset(0, 2), lead, Style::BODY.centre().or_shorter());
        }
        let picture = if page.is_narrow() { body.cut_top(110) } else { body.cut_left(150) };
        page.add(Widget::Well(picture));
        page.add(Widget::Miniature { area: picture.inset(6, 6), board: recipe.shape.clone(), is_lit: true });
        body.cut_left(14);
        let pairs = text!("pairs-count", count = recipe.shape.pairs_left());
        let facts = [pairs].into_iter().chain(twists(recipe.time_limit, recipe.shape.slide, true));
        page.text(body.cut_top(28), Message::list(facts), Style::BODY.tone(Tone::Accent));
        for (icon, text) in self.points() {
            bullet(page, body.cut_top(23), icon, true, text);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match self.level.clone().filter(|_| action == Action::Share) {
            Some(file) => {
                share(Shared::of(BoardFile { name: self.setup.name.clone(), ..file.completed(&context.config) }))
            }
            None => NewGame::new(self.setup.clone()).start(context),
        }
    }
}
