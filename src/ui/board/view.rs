//! One round on screen: where its cells are, what is selected, and the sights and sounds of its events.

use super::animator::{Animator, Highlights};
use super::camera::{Camera, Zoom};
use super::chain::{self, Stage};
use super::finale;
use super::layout::Layout;
use super::pictures::Pictures;
use super::scene::Scene;
use super::specials;
use super::surround::Urgency;
use crate::assets::{Effect, Mood, Skin};
use crate::game::{Ending, Event, Round, TICKS_PER_SECOND};
use crate::gfx::{Point, Rect};
use crate::i18n::text;
use crate::rules::{Board, Cell, Path};
use crate::session::{LiveEvent, LiveRound};
use crate::ui::action::ActionValue;
use crate::ui::context::{Context, SHORTEST_TOAST_TICKS};
use crate::ui::input::Input;
use crate::ui::keymap::Meaning;
use crate::ui::mascot::Acting;
use crate::ui::motion::RollingNumber;
use crate::ui::page::Page;
use crate::ui::paint::{Look, Widget};
use crate::ui::request::Request;
use std::rc::Rc;

/// The match sound climbs this pentatonic scale with the combo, in semitones.
const COMBO_PITCHES: [u8; 6] = [0, 2, 4, 7, 9, 12];

/// The board of a solo game, a race or a replay. It holds nothing that the rules depend on.
pub struct BoardView {
    pub(super) animator: Animator,
    pub(super) camera: Camera,
    /// The board as it was dealt, which decides the pictures.
    dealt: Board,
    pictures: Pictures,
    /// The skin that the pictures were chosen from.
    skin: Rc<Skin>,
    pub selected: Option<Cell>,
    /// The keyboard's place on the board.
    pub(super) cursor: Option<Cell>,
    /// The tile that the left button went down on and is still held from, with the place and the tick.
    pub(super) drag: Option<(Cell, Point, u64)>,
    /// The kind under the held right button.
    pub(super) lit_kind: Option<u8>,
    /// The only kind that a lesson lets the player pick.
    pub only_kind: Option<u8>,
    /// The kind that a clue points to.
    pub clued_kind: Option<u8>,
    /// The mascot's answer to the last thing that happened.
    pub(super) reaction: Option<Acting>,
    score: RollingNumber,
    /// No match clears the line of text before this tick.
    keeps_toast_until: u64,
    /// The tick at which the last two tiles meet, until it has been heard.
    collision_at: Option<u64>,
    /// Whether the next tile that is picked gets a firecracker.
    pub is_aiming: bool,
    pub hint: Option<Path>,
    pub is_dead_end_dismissed: bool,
    /// The tick of the interface at which the round ended.
    pub ended_at: Option<u64>,
    logged_layout: Option<Layout>,
}

impl BoardView {
    pub fn new(dealt: &Board, round: &Round, context: &Context) -> BoardView {
        BoardView {
            animator: Animator::new(round.board(), context),
            camera: Camera::new(dealt),
            dealt: dealt.clone(),
            pictures: Pictures::choose(dealt, &context.skin),
            skin: context.skin.clone(),
            selected: None,
            cursor: None,
            drag: None,
            lit_kind: None,
            only_kind: None,
            clued_kind: None,
            reaction: None,
            score: RollingNumber::new(round.score().total()),
            keeps_toast_until: 0,
            collision_at: None,
            is_aiming: false,
            hint: None,
            is_dead_end_dismissed: false,
            ended_at: round.ending().map(|_| context.now),
            logged_layout: None,
        }
    }

    pub fn layout(&self) -> Layout {
        self.camera.layout()
    }

    pub fn is_dealing(&self, now: u64) -> bool {
        now < self.animator.motions.dealt_at
    }

    /// The round's score, on its way to the true one.
    pub fn shown_score(&self, now: u64) -> u32 {
        self.score.at(now)
    }

    /// What the mascot is doing. It stands still while the player thinks.
    pub fn mascot(&self, round: &Round, now: u64) -> Acting {
        let combo = round.score().combo(round.ticks());
        match (self.reaction.filter(|reaction| reaction.is_moving(now)), round.ending()) {
            (Some(reaction), _) => reaction,
            (_, Some(ending)) => Acting::still(if ending == Ending::Won { Mood::Happy } else { Mood::Consoling }),
            _ if Urgency::of(round) > Urgency::Calm || specials::is_in_danger(round.board()) => {
                Acting::still(Mood::Worried)
            }
            _ => Acting::still(if combo > 1 { Stage::of(combo).mood() } else { Mood::Idle }),
        }
    }

    /// Whether the whole board is on show, and too small to read.
    pub fn needs_zoom(&self) -> bool {
        !self.camera.is_zoomed() && !self.layout().is_readable()
    }

    pub fn zoom(&mut self, zoom: Zoom, context: &mut Context) {
        self.use_camera(context, |camera| camera.zoom(zoom, None));
    }

    /// Offers the mouse to the camera, which works even while the tiles do not. Returns whether the input is used up.
    pub fn look_with_mouse(&mut self, input: Input, board: &Board, context: &mut Context) -> bool {
        let pointer = context.pointer;
        self.use_camera(context, |camera| camera.on_input(input, board, pointer))
    }

    /// Offers a key to the camera. Returns whether it was used.
    pub fn look_with_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        self.use_camera(context, |camera| camera.on_key(meaning))
    }

    fn use_camera(&mut self, context: &mut Context, change: impl FnOnce(&mut Camera) -> bool) -> bool {
        let was_zoomed = self.camera.is_zoomed();
        let was_used = change(&mut self.camera);
        if self.camera.is_zoomed() && !was_zoomed {
            context.say(text!("pan-advice"));
        }
        was_used
    }

    /// Fits the board into `area`, which is in the interface's pixels. Its screen calls this at every update.
    pub fn place(&mut self, area: Rect, is_mirrored: bool, context: &mut Context) {
        if self.collision_at.take_if(|at| context.now >= *at).is_some() {
            context.sound(Effect::Win);
        }
        self.camera.place(area, context.viewport.scale);
        self.camera.is_mirrored = is_mirrored;
        if !Rc::ptr_eq(&self.skin, &context.skin) {
            (self.pictures, self.skin) = (Pictures::choose(&self.dealt, &context.skin), context.skin.clone());
        }
    }

    /// Tells `--debug` where the cells are, if they have moved.
    pub fn log_layout(&mut self, context: &mut Context) {
        if self.logged_layout != Some(self.layout()) {
            self.logged_layout = Some(self.layout());
            context.log(self.layout().debug_line());
        }
    }

    /// Shows whatever has happened in `live` since last time.
    pub fn follow(&mut self, live: &mut LiveRound, context: &mut Context) {
        for event in live.take_events() {
            match event {
                LiveEvent::Round(event) => self.show(&event, live.round(), context),
                LiveEvent::Pointed(cell) => {
                    context.sound(Effect::Select);
                    self.camera.reveal(&[cell]);
                    self.select(cell, context);
                }
                LiveEvent::Rewound => context.sound(Effect::Hint),
                LiveEvent::HintMayLose => context.say(text!("hint-without-promise")),
                LiveEvent::Refused(reason) => {
                    context.sound(Effect::Error);
                    context.say(reason);
                }
            }
        }
        self.is_dead_end_dismissed &= live.is_dead_end();
    }

    pub(super) fn select(&mut self, cell: Cell, context: &mut Context) {
        self.animator.motions.finish_deal(context.now);
        self.selected = Some(cell);
        context.log(format!("select {cell}"));
    }

    /// `round` is as the event left it.
    pub fn show(&mut self, event: &Event, round: &Round, context: &mut Context) {
        self.animator.show(event, round, &self.layout(), context);
        self.score.roll_to(round.score().total(), context.now, context.config.reduced_motion);
        let now = context.now;
        match event {
            Event::Matched { pair, path, combo, .. } => {
                let pitch = COMBO_PITCHES[(combo.saturating_sub(1) as usize).min(COMBO_PITCHES.len() - 1)];
                context.ask(Request::Sound(Effect::Match, pitch));
                Stage::of(*combo).sound().into_iter().for_each(|effect| context.sound(effect));
                if chain::call(*combo).is_some() {
                    context.ask(Request::Sound(Effect::Call, COMBO_PITCHES[(*combo as usize / 5 - 1).min(3)]));
                }
                self.reaction = Some(Acting::once(Stage::of(*combo).mood(), now));
                context.log(format!("match {pair} {}", path.turns()));
                self.forget_position(context);
                specials::sound_fuse(round, context);
            }
            Event::Blasted { pair, .. } => {
                context.sound(Effect::Firecracker);
                self.reaction = Some(Acting::once(Mood::FiredUp, now));
                context.log(format!("blast {pair}"));
                self.forget_position(context);
                specials::sound_fuse(round, context);
            }
            Event::Disturbed(happenings) => specials::sound(happenings, context),
            Event::FirecrackerEarned => {
                context.sound(Effect::Star);
                context.say(text!("firecracker-earned"));
                self.keeps_toast_until = now + SHORTEST_TOAST_TICKS;
            }
            Event::Hinted { pair, path } => {
                context.sound(Effect::Hint);
                context.log(format!("hint {pair}"));
                (self.hint, self.reaction) = (Some(path.clone()), Some(Acting::once(Mood::Teaching, now)));
                self.camera.reveal(&pair.cells());
            }
            Event::Shuffled { forced } => {
                context.sound(Effect::Shuffle);
                context.log("shuffle".into());
                self.forget_position(context);
                if *forced {
                    context.say(if round.lives_left().is_some() {
                        text!("shuffled-for-a-life")
                    } else {
                        text!("shuffled-for-free")
                    });
                    self.keeps_toast_until = now + SHORTEST_TOAST_TICKS;
                }
            }
            Event::UndoneOrRedone => {
                self.ended_at = None;
                self.forget_position(context);
            }
            Event::TimeWarning => {
                [Effect::Warning, Effect::Heartbeat].into_iter().for_each(|effect| context.sound(effect));
                self.reaction = Some(Acting::once(Mood::Worried, now));
            }
            Event::Ended(ending) => {
                let (word, effect, mood) = match ending {
                    Ending::Won => ("won", Effect::Finale, Mood::Cheering),
                    Ending::Exploded => ("lost", Effect::Explosion, Mood::Worried),
                    _ => ("lost", Effect::Lose, Mood::Consoling),
                };
                context.sound(effect);
                self.collision_at = (*ending == Ending::Won).then_some(now + finale::COLLISION);
                (self.reaction, self.keeps_toast_until) = (Some(Acting::new(mood, now, finale::TICKS)), 0);
                context.log(format!("{word} {}", round.score().total()));
                (self.ended_at, self.lit_kind, self.is_aiming) = (Some(context.now), None, false);
                self.forget_position(context);
            }
        }
    }

    /// Drops whatever spoke of the board as it was.
    fn forget_position(&mut self, context: &mut Context) {
        (self.selected, self.hint, self.drag, self.clued_kind) = (None, None, None, None);
        if context.now >= self.keeps_toast_until {
            context.clear_toast();
        }
    }

    /// Ticks until the board or its clock looks different, unless neither will.
    pub fn next_change(&self, round: &Round, is_running: bool, now: u64) -> Option<u64> {
        let is_running = is_running && round.ending().is_none();
        let is_lively = round.score().combo(round.ticks()) > 1 || Urgency::of(round) == Urgency::LastSeconds;
        let is_reacting = self.reaction.is_some_and(|reaction| reaction.is_moving(now));
        if self.animator.is_busy(now) || is_reacting || self.score.is_rolling(now) || (is_running && is_lively) {
            return Some(1);
        }
        let beat = if specials::is_in_danger(round.board()) { specials::FLASH_TICKS } else { TICKS_PER_SECOND };
        is_running.then(|| (beat - round.ticks() % beat).into())
    }

    /// `cover` is one look for every tile, if they are hidden or under a trick. `wrap` makes the screen's own
    /// action for a zoom button.
    pub fn build<A: ActionValue>(
        &self,
        page: &mut Page,
        round: &Round,
        cover: Option<Look>,
        context: &Context,
        wrap: fn(Zoom) -> A,
    ) {
        let (layout, board) = (self.layout(), round.board());
        let is_in_play = page.is_on_top && self.ended_at.is_none();
        let highlights = Highlights {
            selected: self.selected,
            hovered: context.pointer.and_then(|at| layout.cell_at(at)).filter(|_| is_in_play),
            cursor: self.cursor.filter(|_| is_in_play),
            hint: self.hint.as_ref(),
            lit_kind: self.lit_kind.or(self.only_kind).or(self.clued_kind),
            cover,
            is_aiming: self.is_aiming,
        };
        let mut scene = Scene::new(board, &layout, &self.pictures, context);
        self.animator.draw(&mut scene, round, &highlights, context.now);
        // Sparks may fly beyond a board that is shown whole.
        let window = scene.window;
        let clip = if self.camera.is_zoomed() { layout.visible } else { window };
        page.add_in_front(Widget::Board { clip: window, commands: std::mem::take(&mut scene.front) });
        page.add(Widget::Board { clip, commands: scene.into_commands() });
        self.camera.build_overview(page, board, wrap);
        if context.debug {
            page.cell_areas = board.cells().map(|cell| layout.cell_area(cell).intersect(layout.visible)).collect();
        }
    }
}
