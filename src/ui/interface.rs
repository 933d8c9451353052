//! `Ui`, the one type that the loop talks to.

use super::action::{ActionValue, AnyAction};
use super::context::Context;
use super::controls::Controls;
use super::input::Input;
use super::page::Page;
use super::paint::{DrawCommand, Frame, Painter, Tone, Widget};
use super::request::{Reply, Request};
use super::screen::{Scenery, Screen, Transition};
use super::screen_change::ScreenChange;
use super::screens::dropped::DroppedScreen;
use super::stack::Stack;
use super::viewport::Viewport;
use super::widgets;
use crate::assets::{Cue, Effect, Skin, Tune};
use crate::gfx::{Canvas, Point, Rect};
use chrono::NaiveDateTime;
use std::any::Any;
use std::rc::Rc;

/// The interface: the open screens, what they share, the keyboard's focus, and the painter.
pub struct Ui {
    context: Context,
    stack: Stack,
    controls: Controls,
    change: ScreenChange,
    painter: Painter,
    /// The skin that the player has chosen, and the world whose skin is on show in its place.
    own_skin: Rc<Skin>,
    world_skin: Option<&'static str>,
}

impl Ui {
    pub fn new(context: Context) -> Ui {
        Ui {
            painter: Painter::new(context.skin.clone()),
            own_skin: context.skin.clone(),
            world_skin: None,
            context,
            stack: Stack::new(),
            controls: Controls::default(),
            change: ScreenChange::default(),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The uppermost open screen of this type.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.stack.top_down().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    /// The page that takes the input.
    pub fn page(&self) -> Page {
        build(self.stack.top(), &self.context, true)
    }

    /// The caret of the text field that is being typed in, in window pixels.
    pub fn caret(&self) -> Option<Rect> {
        // This is asked at every turn of the loop, and a board is the one costly page to build.
        let page = (!self.stack.top().shows_board()).then(|| self.page())?;
        Some(page.caret?.scaled(page.viewport.scale))
    }

    pub fn input(&mut self, input: Input) {
        self.context.attention.input(input);
        self.controls.input(input, &mut self.stack, &mut self.context);
        // The mouse moves far more often than anything else happens.
        if !matches!(input, Input::Move(_)) {
            self.update(true);
        }
    }

    /// Does what the top screen's button with this action would do.
    pub fn act(&mut self, action: impl ActionValue) {
        self.stack.act(&AnyAction::new(action), &mut self.context);
        self.update(true);
    }

    /// Goes somewhere on the program's own behalf, as a command does at its start.
    pub fn go(&mut self, destination: impl FnOnce(&mut Context) -> Transition) {
        let transition = destination(&mut self.context);
        self.stack.follow(transition, &mut self.context);
        self.update(true);
    }

    /// Pauses a solo game.
    pub fn player_is_away(&mut self) {
        self.input(Input::FocusLost);
    }

    pub fn set_wall_clock(&mut self, now: NaiveDateTime) {
        self.context.wall_clock = now;
    }

    pub fn resize(&mut self, size: Point) {
        // A minimised window reports no size at all.
        if size.0 > 0 && size.1 > 0 && size != self.context.viewport.size {
            self.context.viewport = Viewport::new(size);
            self.update(false);
        }
    }

    /// Advances by whole ticks, and takes in the answers of finished jobs.
    pub fn advance(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.context.now += 1;
            self.context.attention.tick();
            self.stack.tick(&mut self.context);
        }
        self.update(false);
    }

    pub fn receive(&mut self, reply: Reply) {
        let player = &mut self.context.player;
        match reply {
            Reply::Config(change) => self.context.adopt_settings(&change),
            Reply::Skin(skin) => {
                self.own_skin = Rc::from(skin);
                self.put_on_skin(None);
            }
            Reply::Problems(mut problems) => {
                problems.retain(|problem| !player.problems.contains(problem));
                player.problems.append(&mut problems);
            }
            Reply::Reloaded(path) => player.problems.retain(|problem| !problem.file.starts_with(&path)),
            Reply::FullScreen(is_on) => self.context.is_full_screen = is_on,
            Reply::Notice(message) => self.context.say(message),
            Reply::Records { records, are_saved } => {
                (player.records, player.has_unsaved_records) = (*records, !are_saved)
            }
            Reply::Levels(levels) => player.levels = levels,
            Reply::RaceMaps(maps) => player.race_maps = maps,
            Reply::Drawing(drawing) => player.drawing = drawing,
            Reply::Saves(saves) => player.saves = saves,
            Reply::Learned(learned) => player.learned = learned,
            Reply::Address(address) => player.address = address,
            Reply::Dropped(dropped) => {
                self.player_is_away();
                self.go(|_| Transition::push(DroppedScreen::new(*dropped)));
            }
            other => self.stack.deliver(&other, &mut self.context),
        }
        self.update(false);
    }

    /// `was_asked_for` says whether a change of screen would be the player's own doing.
    fn update(&mut self, was_asked_for: bool) {
        self.stack.update(&mut self.context);
        let world_skin = self.wanted_world_skin();
        if world_skin != self.world_skin {
            self.put_on_skin(world_skin);
            self.stack.update(&mut self.context);
        }
        self.controls.notice_screen(&self.stack, self.context.now, was_asked_for);
        let has_begun = self.change.notice(&self.stack, self.context.now);
        if has_begun {
            self.context.sound(Effect::Page);
        }
    }

    fn wanted_world_skin(&self) -> Option<&'static str> {
        let wanted = self.stack.top_down().map(Screen::scenery).find(|&scenery| scenery != Scenery::AsBeneath);
        let Some(Scenery::World(name)) = wanted else { return None };
        (!self.context.config.keep_skin && name != self.own_skin.name).then_some(name)
    }

    fn put_on_skin(&mut self, world_skin: Option<&'static str>) {
        self.context.skin = world_skin.map_or(self.own_skin.clone(), |name| Rc::new(Skin::built_in_named(name)));
        (self.world_skin, self.painter) = (world_skin, Painter::new(self.context.skin.clone()));
    }

    /// Ticks until the picture changes by itself, unless it never will.
    pub fn next_change(&self) -> Option<u64> {
        let context = &self.context;
        let has_clouds = !context.config.reduced_motion && !self.stack.top_down().any(|screen| screen.shows_board());
        let changes = [
            self.stack.next_change(context),
            context.toast_ticks_left(),
            context.attention.ticks_to_next_beat().filter(|_| has_clouds),
            self.change.is_moving(context.now).then_some(1),
        ];
        changes.into_iter().flatten().min()
    }

    /// The music that goes with what is on show. Each scenery has its own.
    pub fn music(&self) -> Cue {
        let Some(screen) = self.stack.top_down().find(|screen| screen.shows_board()) else { return Cue::default() };
        let tune = match self.context.skin.background.scenery() {
            Some("animals") => Tune::Forest,
            Some("icons") => Tune::Rooftops,
            Some("mahjong") => Tune::Teahouse,
            _ => Tune::Orchard,
        };
        Cue { tune, is_hurried: screen.is_hurried() }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.context.take_requests()
    }

    /// Draws into `canvas`, which must hold what was drawn last. Returns the part that has changed, if any has.
    pub fn draw(&mut self, canvas: &mut Canvas) -> Option<Rect> {
        let (context, top) = (&self.context, self.stack.top());
        let board_screen = self.stack.top_down().find(|screen| screen.shows_board());
        let mut widgets = match board_screen {
            Some(beneath) if !top.shows_board() => build(beneath, context, false).into_widgets(|_| Default::default()),
            _ => Vec::new(),
        };
        let page = self.page();
        let outlines = self.controls.shows_click_areas.then(|| click_areas(&page));
        let state_of = self.controls.button_states(&page, context);
        let mut page = page.into_widgets(state_of);
        let changeover =
            self.change.apply(&mut page, context.viewport.bounds(), context.now, context.config.reduced_motion);
        widgets.extend(page.into_iter().chain(outlines));
        let (Viewport { size, scale }, tile_numbers) = (context.viewport, context.config.tile_numbers);
        let (in_game, drift) = (board_screen.is_some(), context.beat() as i32);
        self.painter.paint(Frame { size, scale, in_game, drift, tile_numbers, changeover, widgets }, canvas)
    }
}

fn build(screen: &dyn Screen, context: &Context, is_on_top: bool) -> Page {
    let mut page = Page::new(context.viewport, context.language(), is_on_top);
    screen.build(&mut page, context);
    if let Some(message) = context.toast().filter(|_| is_on_top) {
        let area = page.toast_area;
        widgets::toast(&mut page, area, message.clone());
    }
    page
}

/// Outlines of everything that takes a click, for `--debug`.
fn click_areas(page: &Page) -> Widget {
    let buttons = page.buttons().map(|button| button.face.area.scaled(page.viewport.scale));
    let sides = buttons.chain(page.cell_areas.iter().copied()).flat_map(|area| area.sides(1));
    let clip = Rect::new(0, 0, page.viewport.size.0, page.viewport.size.1);
    Widget::Board { clip, commands: sides.map(|side| DrawCommand::Fill(side, Tone::Hint)).collect() }
}
