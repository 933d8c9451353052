//! The campaign's map: one world at a time, with the mascot walking from stop to stop.

pub mod credits;
mod picture;
pub mod story;
mod trail;

use super::briefing::{open_level, show_problem};
use super::levels::Levels;
use super::lobby::Lobby;
use crate::game::{BONUS_STARS, Mode, Stop, WORLDS};
use crate::ui::action::AnyAction;
use crate::ui::motion::progress;
use crate::ui::screens::prelude::*;
use credits::Credits;
use picture::MapPicture;
use std::collections::VecDeque;
use story::{Chapter, Story};

/// However far it is, a walk takes this long, so that nobody waits for it.
const WALK_TICKS: u64 = 44;

pub struct WorldMap {
    /// Where the mascot is, or is going.
    at: Stop,
    /// Where it set out from, and when.
    walk: Option<(Stop, u64)>,
    picture: MapPicture,
    /// Each is taken when the map is on top and the mascot has arrived.
    steps: VecDeque<Step>,
}

#[derive(Clone, Copy)]
enum Step {
    GoTo(Stop),
    Open(Stop),
    Tell(Chapter),
    Credits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Walks there, and opens it.
    Visit(Stop),
    /// Opens the stop that the mascot is at.
    Play,
    /// Shows the next world or the previous one. A narrow window first shows the other end of this one.
    Turn(Turn),
    OwnLevels,
    Race(Stop),
    /// The race of this stop has been left.
    AfterRace(Stop),
}

impl WorldMap {
    pub fn at(stop: Stop) -> WorldMap {
        WorldMap { at: stop, walk: None, picture: MapPicture::of(stop.world), steps: VecDeque::new() }
    }

    /// For a level that has just been cleared or passed.
    pub fn onward_from(stop: Stop) -> WorldMap {
        let steps = stop.next().into_iter().flat_map(|next| [Step::GoTo(next), Step::Open(next)]).collect();
        WorldMap { steps, ..WorldMap::at(stop) }
    }

    pub fn mascot_stop(&self) -> Stop {
        self.at
    }

    fn go_to(&mut self, stop: Stop, context: &Context) {
        let walks = stop.world == self.at.world && stop != self.at && !context.config.reduced_motion;
        (self.walk, self.at) = (walks.then_some((self.at, context.now)), stop);
        self.picture = MapPicture::of(stop.world);
    }

    fn visit(&mut self, stop: Stop, context: &mut Context) {
        if context.player.journey().is_open(stop) {
            self.steps = [Step::GoTo(stop), Step::Open(stop)].into();
            // A second click does not wait for the walk to end.
            self.walk = None;
        } else if stop.is_bonus() {
            context.say(text!("bonus-needs", count = BONUS_STARS));
        } else {
            context.say(text!("stop-is-locked"));
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) -> Transition {
        match step {
            Step::GoTo(stop) => self.go_to(stop, context),
            Step::Open(stop) if stop.is_race() => {
                let race = Some(AnyAction::new(Action::Race(stop)));
                return Transition::push(Story::new(Chapter::Challenge(stop.world), race, context));
            }
            Step::Open(stop) => return open_level(Mode::CAMPAIGN, stop.level(), context),
            Step::Tell(chapter) => return Transition::push(Story::new(chapter, None, context)),
            Step::Credits => return Transition::push(Credits::new(context)),
        }
        Transition::Stay
    }

    fn after_race(&mut self, stop: Stop, context: &Context) {
        let journey = context.player.journey();
        if !journey.is_behind(stop) {
            return;
        }
        if !journey.is_cleared(stop) {
            self.steps.push_back(Step::Tell(Chapter::Mercy(stop.world)));
        }
        self.steps.push_back(Step::Tell(Chapter::Closing(stop.world)));
        self.steps.push_back(stop.next().map_or(Step::Credits, Step::GoTo));
    }

    fn heading(&self, page: &mut Page, context: &Context) {
        let (world, journey) = (self.picture.world, context.player.journey());
        let mut row = page.bounds().inset(GAP, GAP).cut_top(30).centred(if page.is_narrow() { 340 } else { 330 }, 30);
        let [can_go_left, can_go_right] = self.picture.can_pan(page.bounds(), self.at);
        let previous = page.button(row.cut_left(28).inset(0, 3), "", Action::Turn(-1)).icon(Icon::Left);
        previous.shortcut(Meaning::PreviousPage).enabled(world > 0 || can_go_left);
        let next = page.button(row.cut_right(28).inset(0, 3), "", Action::Turn(1)).icon(Icon::Right);
        next.shortcut(Meaning::NextPage).enabled(world + 1 < WORLDS.len() || can_go_right);
        page.ribbon(row.inset(16, 0), (WORLDS[world].name)());
        let mut corner = page.bounds().inset(GAP, GAP + 3);
        corner.cut_top(if page.is_narrow() { 34 } else { 0 });
        let mut tally = corner.cut_top(24).cut_right(82);
        page.add(Widget::Plate(tally));
        page.art(tally.cut_left(24), Art::Token(Token::Star));
        let total = 3 * Stop::all_in(world).filter(|stop| !stop.is_race()).count();
        page.text(tally, text!("page-of", number = journey.stars_in(world), total), Style::BODY);
    }
}

impl Screen for WorldMap {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let walk = self.walk.map(|(from, since)| (from, progress(context.now, since, WALK_TICKS)));
        self.picture.build(page, self.at, walk, Action::Visit, context);
        if !page.is_on_top {
            return;
        }
        self.heading(page, context);
        let mut rest = page.bounds().inset(GAP + 2, GAP + 2);
        let mut row = rest.cut_bottom(BUTTON_HEIGHT + 2);
        page.toast_area = rest.cut_bottom(26);
        back_button(page, row.cut_left(BACK_WIDTH - 8));
        row.cut_left(GAP);
        page.button(row.cut_left(100), text!("own-levels"), Action::OwnLevels);
        page.button(row.cut_right(row.w.min(190) - GAP), stop_title(self.at), Action::Play).icon(Icon::Play).primary();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Visit(stop) => self.visit(stop, context),
            Action::Play => self.visit(self.at, context),
            Action::Turn(step) => {
                self.steps.clear();
                self.picture.turn(step, self.at, context);
            }
            Action::OwnLevels => return Transition::push(Levels::default()),
            Action::Race(stop) => match context.player.level(stop.level()).map(|level| level.file.clone()) {
                Some(Ok(file)) => {
                    let (recipe, afterwards) = (file.recipe(&context.config), AnyAction::new(Action::AfterRace(stop)));
                    return Transition::push(Lobby::against_rival(stop, recipe, afterwards, context));
                }
                Some(Err(problem)) => return show_problem(problem, context),
                None => {}
            },
            Action::AfterRace(stop) => self.after_race(stop, context),
        }
        Transition::Stay
    }

    /// It stays in view under its dialogs, and has its world's tune.
    fn shows_board(&self) -> bool {
        true
    }

    fn scenery(&self) -> Scenery {
        Scenery::World(WORLDS[self.picture.world].skin)
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Saves(SaveRequest::LoadRecords));
        context.ask(Request::Files(FileRequest::LoadLevels));
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        self.walk.take_if(|(_, since)| context.now >= *since + WALK_TICKS);
        while is_on_top && self.walk.is_none() && !context.player.levels.is_empty() {
            let opening = Chapter::Opening(self.at.world);
            let is_new_world = !context.has_learned(&opening.topic());
            let Some(step) = is_new_world.then_some(Step::Tell(opening)).or_else(|| self.steps.pop_front()) else {
                break;
            };
            let transition = self.take(step, context);
            if !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        Transition::Stay
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        let beat = context.attention.ticks_to_next_beat().filter(|_| !context.config.reduced_motion);
        if self.walk.is_some() { Some(1) } else { beat.filter(|_| is_on_top) }
    }
}
