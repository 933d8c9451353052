//! The review of a game: its positions on a timeline, with what the solver and the clock have to say of each.

mod commentary;
mod timeline;

use super::trial::Trial;
use crate::game::{Answer, Event, Job, JobHandle, Limits, Review, Round};
use crate::ui::board::{BoardView, Zoom, marked_pairs};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;
use crate::ui::slider::Slider;
use crate::ui::viewport::Viewport;
use commentary::Commentary;

/// More paths than this cannot be told apart. The other open pairs are only bracketed.
const MOST_PATHS: usize = 6;

pub struct ReviewScreen {
    /// One for each stage of the game.
    reviews: Vec<Review>,
    stage: usize,
    position: usize,
    /// The position, as a round that the view can show.
    pub shown: Round,
    pub view: BoardView,
    /// Until the player moves, the screen goes to the most telling turn that has been found.
    has_moved: bool,
    examining: Option<(usize, JobHandle)>,
    slider: Slider,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(Turn),
    /// Goes to the next marked turn, or the previous one, round and round.
    Mark(Turn),
    Stage(Turn),
    Try,
    Zoom(Zoom),
}

struct Areas {
    board: Rect,
    side: Rect,
    foot: Rect,
    timeline: Rect,
}

impl Areas {
    fn of(viewport: Viewport) -> Areas {
        let mut board = viewport.bounds().inset(2, 2);
        let foot = board.cut_bottom(if viewport.is_narrow() { 102 } else { 86 });
        let side = if viewport.is_narrow() {
            board.cut_bottom(126).inset(0, 2)
        } else {
            board.cut_right(164).inset(0, 1).moved(0, -1)
        };
        Areas { board, side, foot, timeline: foot.inset(38, 6).cut_top(54) }
    }
}

impl ReviewScreen {
    /// `rounds` is not empty.
    pub fn new(rounds: Vec<Round>, stage: usize, context: &Context) -> ReviewScreen {
        let shown = Round::new(rounds[stage].dealt().clone(), Limits::NONE);
        ReviewScreen {
            view: BoardView::new(shown.dealt(), &shown, context),
            reviews: rounds.into_iter().map(Review::new).collect(),
            stage,
            position: 0,
            shown,
            has_moved: false,
            examining: None,
            slider: Slider::default(),
        }
    }

    pub fn review(&self) -> &Review {
        &self.reviews[self.stage]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The losses first, and then the longest searches.
    fn marks(&self) -> Vec<usize> {
        self.review().losses().into_iter().map(|loss| loss.start).chain(self.review().longest_searches()).collect()
    }

    fn go_to(&mut self, position: usize, context: &mut Context) {
        self.position = position.min(self.review().turns().len());
        self.shown = Round::new(self.review().board_at(self.position), Limits::NONE);
        self.view.show(&Event::UndoneOrRedone, &self.shown, context);
    }

    fn side(&self, page: &mut Page, area: Rect, commentary: Commentary) {
        page.add(Widget::Panel(area));
        let mut body = area.inset(8, 7);
        let (across, down) = if page.is_narrow() { (3, 1) } else { (1, 3) };
        let places: Vec<Rect> = body.cut_bottom(down * (BUTTON_HEIGHT + 2) - 2).grid(across, down, 2).collect();
        let can_try = !self.shown.board().is_cleared() && !self.shown.board().has_exploded();
        let try_button = page.button(places[0], text!("try-from-here"), Action::Try).icon(Icon::Play);
        try_button.shortcut(Meaning::Try).primary().enabled(can_try);
        let mark = page.button(places[1], text!("next-mark"), Action::Mark(1)).icon(Icon::Flag);
        mark.shortcut(Meaning::NextPage).enabled(!self.marks().is_empty());
        page.shortcut(Meaning::PreviousPage, Action::Mark(-1));
        page.button(places[2], text!("back"), Back).icon(Icon::Left).quiet();
        let mut head = body.cut_top(22);
        if self.reviews.len() > 1 {
            let mut row =
                if page.is_narrow() { head.cut_right(148) } else { body.cut_bottom(BUTTON_HEIGHT).inset(0, 1) };
            page.button(row.cut_left(22), "", Action::Stage(-1)).icon(Icon::Left).quiet().enabled(self.stage > 0);
            let has_later = self.stage + 1 < self.reviews.len();
            page.button(row.cut_right(22), "", Action::Stage(1)).icon(Icon::Right).quiet().enabled(has_later);
            page.text(
                row,
                text!("stage-of", stage = self.stage + 1, stages = self.reviews.len()),
                Style::MUTED.centre(),
            );
        }
        page.text(head, commentary.heading, Style::ACCENT);
        for (words, tone) in commentary.lines {
            page.paragraph(&mut body, words, Style::BODY.tone(tone));
            body.cut_top(if page.is_narrow() { 0 } else { GAP });
        }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (Areas { mut board, side, foot, timeline }, review) = (Areas::of(context.viewport), self.review());
        let commentary = Commentary::on(review, self.position, self.shown.board());
        self.view.build(page, &self.shown, None, context, Action::Zoom);
        if !self.view.is_dealing(context.now) {
            page.add(marked_pairs(&commentary.pairs, MOST_PATHS, self.shown.board(), &self.view.layout()));
        }
        page.toast_area = board.cut_bottom(26);
        self.side(page, side, commentary);
        page.add(Widget::Panel(foot));
        timeline::build(page, timeline, review, self.position);
        let arrow = |x: i32| Rect { x, w: 26, ..timeline.inset(0, 8) };
        let (can_go_back, can_go_on) = (self.position > 0, self.position < review.turns().len());
        page.button(arrow(timeline.x - 30), "", Action::Step(-1)).icon(Icon::Left).repeating().enabled(can_go_back);
        page.button(arrow(timeline.right() + 4), "", Action::Step(1)).icon(Icon::Right).repeating().enabled(can_go_on);
        let mut advice = Rect { y: timeline.bottom() + 3, h: foot.h - 66, ..foot.inset(8, 0) };
        page.paragraph(&mut advice, commentary::advice(review), Style::BODY.centre());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        self.has_moved = true;
        match action {
            Action::Step(step) => self.go_to(self.position.saturating_add_signed(step), context),
            Action::Mark(step) => {
                let places = self.review().turns().len() as isize + 1;
                let distance = |&mark: &usize| ((mark as isize - self.position as isize) * step - 1).rem_euclid(places);
                self.go_to(self.marks().into_iter().min_by_key(distance).unwrap_or(self.position), context);
            }
            Action::Stage(step) => {
                self.stage = self.stage.saturating_add_signed(step).min(self.reviews.len() - 1);
                self.shown = Round::new(self.review().board_at(0), Limits::NONE);
                self.view = BoardView::new(self.shown.dealt(), &self.shown, context);
                (self.position, self.has_moved, self.examining) = (0, false, None);
            }
            Action::Try => {
                let (played, start) = (self.review().round(), self.shown.board().clone());
                // Where the game allowed no shuffle, the point is to win without one.
                let limits = Limits { shuffles: played.limits().shuffles.filter(|&count| count == 0), ..Limits::NONE };
                return Transition::push(Trial::new(played.dealt().clone(), start, limits, context));
            }
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
        }
        Transition::Stay
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        let (area, places) = (Areas::of(context.viewport).timeline, self.review().turns().len() + 1);
        let Some(position) = self.slider.on_input(input, area, places, context) else {
            return self.view.look_with_mouse(input, self.shown.board(), context);
        };
        self.has_moved = true;
        if position != self.position {
            self.go_to(position, context);
        }
        true
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        let Meaning::Move((step, 0)) = meaning else { return self.view.look_with_key(meaning, context) };
        matches!(self.act(Action::Step(step as isize), context), Transition::Stay)
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.slider.let_go();
        self.view.let_go();
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.view.place(Areas::of(context.viewport).board, false, context);
        if let Some((position, job)) = self.examining.take_if(|(_, job)| job.answer().is_some())
            && let Some(Answer::Examined(verdict)) = job.answer()
        {
            self.reviews[self.stage].learn(position, verdict.clone());
        }
        if let Some(position) = self.review().to_examine().filter(|_| self.examining.is_none()) {
            self.examining = Some((position, context.spawn_job(Job::Examine(self.review().board_at(position)))));
        }
        if let Some(&mark) = self.marks().first().filter(|&&mark| !self.has_moved && mark != self.position) {
            self.go_to(mark, context);
        }
        Transition::Stay
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        self.view.next_change(&self.shown, false, context.now)
    }
}
