//! The first minute: four links of growing length on one small board, and then the rest without help.

use crate::assets::Effect;
use crate::game::{Limits, Round};
use crate::rules::{Board, Pair};
use crate::session::{LiveRound, ShuffleSeeds};
use crate::ui::board::{BoardView, FINALE_TICKS, Zoom};
use crate::ui::input::Input;
use crate::ui::page::NOTICE_HEIGHT;
use crate::ui::screens::journey::WorldMap;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::prelude::*;

/// What is remembered of a player who has seen it.
pub const TOPIC: &str = "lesson";
/// Kinds 1 to 4 are the steps. The other tiles are in their way, so that each needs exactly its own link.
const GRID: &str = "4 5 6 7 5 4\n6 . . . 3 2\n3 . . . 7 .\n1 . 1 2 . .";
const STEPS: u32 = 4;
const SPEECH_HEIGHT: i32 = 76;

pub struct Lesson {
    pub live: LiveRound,
    pub view: BoardView,
    /// The step that the mascot last spoke of, and when it began to.
    spoken: (u32, u64),
    is_skipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Skip,
    /// Goes on to the board of config.toml.
    Play,
    Campaign,
    Zoom(Zoom),
}

impl Lesson {
    pub fn new(context: &Context) -> Lesson {
        let round = Round::new(Board::from_grid(GRID).expect("the grid above is valid"), Limits::NONE);
        let view = BoardView::new(round.board(), &round, context);
        let mut live = LiveRound::new(round, None, ShuffleSeeds::Salted(0));
        live.examines_positions = false;
        Lesson { live, view, spoken: (0, context.now), is_skipped: false }
    }

    fn step(&self) -> u32 {
        self.live.round().score().pairs
    }

    /// The pair that this step asks for.
    pub fn wanted(&self) -> Option<Pair> {
        let is_wanted = |kind: u8| !self.is_skipped && self.step() < STEPS && u32::from(kind) == self.step() + 1;
        let mut cells = self.live.board().tiles().filter(|(_, tile)| is_wanted(tile.kind)).map(|(cell, _)| cell);
        Some(Pair(cells.next()?, cells.next()?))
    }

    fn is_finished(&self, now: u64) -> bool {
        self.is_skipped || self.view.ended_at.is_some_and(|ended| now >= ended + FINALE_TICKS)
    }

    /// The places of the mascot's speech, the board, and the line for notices.
    fn areas(context: &Context) -> [Rect; 3] {
        let mut screen = context.viewport.bounds();
        let speech = screen.cut_top(SPEECH_HEIGHT + GAP).inset(2 * GAP, 0);
        let notice = screen.cut_bottom(NOTICE_HEIGHT + GAP).inset(GAP, 2);
        [speech.centred(speech.w.min(440), SPEECH_HEIGHT).moved(0, 2), screen, notice]
    }

    fn words(&self) -> Message {
        match self.step() {
            _ if self.is_skipped => text!("lesson-skipped"),
            _ if self.live.is_over() => text!("lesson-done"),
            0 => text!("lesson-straight"),
            1 => text!("lesson-one-turn"),
            2 => text!("lesson-two-turns"),
            3 => text!("lesson-edge"),
            _ => text!("lesson-rest"),
        }
    }
}

impl Screen for Lesson {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let ([speech, board, mut notice], now) = (Lesson::areas(context), context.now);
        if !self.live.is_over() && !self.is_skipped {
            // A tray shows where the board's edge is.
            let (tray, scale) = (self.view.layout().area, page.viewport.scale);
            page.add(Widget::Plate(
                Rect::new(tray.x / scale, tray.y / scale, tray.w / scale, tray.h / scale).inset(-4, -4),
            ));
        }
        if !self.is_skipped {
            self.view.build(page, self.live.round(), None, context, Action::Zoom);
        }
        let reaction = Some(self.view.mascot(self.live.round(), now))
            .filter(|acting| acting.is_moving(now) || self.live.is_over());
        let acting = reaction.unwrap_or(Acting::new(Mood::Teaching, self.spoken.1, 140));
        mascot::speak(page, speech, acting, self.words(), context);
        if let Some(Pair(first, second)) = self.wanted().filter(|_| !self.view.is_dealing(now)) {
            let tile = self.view.layout().cell_area(if self.view.selected == Some(first) { second } else { first });
            let ((x, y), tap) =
                (page.viewport.to_grid((tile.right(), tile.bottom())), [0, 2, 4, 2][context.beat() as usize % 4]);
            page.art(Rect::new(x + tap + 1, y + tap + 1, 0, 0), Art::Badge(Badge::Pointer));
        }
        if self.is_finished(now) {
            let mut cards = board.centred(300, 116);
            page.card(
                cards.cut_top(56),
                Badge::Campaign,
                [text!("campaign"), text!("campaign-first-summary")],
                Action::Campaign,
            )
            .primary();
            let summary = text!("play-summary", rows = context.config.rows, cols = context.config.cols);
            page.card(cards.cut_bottom(52), Badge::Play, [text!("play"), summary], Action::Play).coloured(hues::ORANGE);
        } else if !self.live.is_over() {
            page.button(notice.cut_right(84), text!("skip"), Action::Skip).icon(Icon::Right).quiet();
            page.stars(notice.cut_left(84).inset(6, 0), self.step().min(STEPS), STEPS);
        }
        page.toast_area =
            if page.is_narrow() { page.toast_area.moved(0, -NOTICE_HEIGHT - GAP) } else { notice.inset(88, 0) };
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play => NewGame::configured(context).start(context),
            Action::Campaign => Transition::home_then(WorldMap::at(context.player.journey().furthest)),
            Action::Skip => {
                self.is_skipped = true;
                context.clear_toast();
                Transition::Stay
            }
            Action::Zoom(_) => Transition::Stay,
        }
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn opened(&mut self, context: &mut Context) {
        context.sound(Effect::Deal);
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        !self.is_skipped && self.view.on_input(input, &mut self.live, context)
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        !self.live.is_over() && !self.is_skipped && self.view.on_key(meaning, &mut self.live, context)
    }

    fn tick(&mut self, _: &mut Context, _: bool) {
        self.live.tick();
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.view.place(Lesson::areas(context)[1], false, context);
        self.view.log_layout(context);
        self.view.follow(&mut self.live, context);
        self.view.only_kind = self.wanted().map(|_| self.step() as u8 + 1);
        self.view.hint =
            self.wanted().and_then(|pair| self.live.board().link(pair)).filter(|_| !self.view.is_dealing(context.now));
        if self.is_skipped || self.step() >= STEPS {
            context.learn(TOPIC);
        }
        if self.spoken.0 != self.step() {
            self.spoken = (self.step(), context.now);
        }
        Transition::Stay
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        let board = self.view.next_change(self.live.round(), true, context.now);
        [board, context.attention.ticks_to_next_beat().map(|ticks| ticks.min(4))].into_iter().flatten().min()
    }
}
