//! What a screen is, and how it says where to go next.

use super::action::{ActionValue, AnyAction};
use super::context::Context;
use super::input::Input;
use super::keymap::Meaning;
use super::page::Page;
use super::request::Reply;
use crate::game::{Save, Setup};
use crate::store::Slot;
use std::any::Any;

/// A screen owns its state and its actions. Most need only `build` and `act`.
pub trait Screen: Any {
    /// What this screen's buttons do.
    type Action: ActionValue + Clone
    where
        Self: Sized;

    /// Describes the screen as it is now. The page is drawn, and clicks and keys are looked up in it.
    fn build(&self, page: &mut Page, context: &Context);

    /// One of the screen's buttons was pressed, or a dialog above it has answered.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Transition
    where
        Self: Sized;

    /// The Back button or Escape was pressed.
    fn back(&mut self, _context: &mut Context) -> Transition {
        Transition::Pop
    }

    /// A screen with a board stays in view under the dialogs that it opens.
    fn shows_board(&self) -> bool {
        false
    }

    fn scenery(&self) -> Scenery {
        Scenery::AsBeneath
    }

    /// Whether time is so short that the music should hurry.
    fn is_hurried(&self) -> bool {
        false
    }

    /// The screen has just been put on the stack.
    fn opened(&mut self, _context: &mut Context) {}

    /// The screen is leaving the stack, for whatever reason.
    fn closed(&mut self, _context: &mut Context) {}

    /// Is offered the mouse away from the buttons, and typed text. Returns whether it used the input.
    fn on_input(&mut self, _input: Input, _context: &mut Context) -> bool {
        false
    }

    /// Is offered each key before the buttons are. Returns whether it used the key.
    fn on_key(&mut self, _meaning: Meaning, _context: &mut Context) -> bool {
        false
    }

    /// The player has turned away: the window lost the focus, or the computer slept.
    fn on_player_away(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Is shown each reply that is not for the interface as a whole, even while it is covered.
    fn on_reply(&mut self, _reply: &Reply, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// One tick has passed.
    fn tick(&mut self, _context: &mut Context, _is_on_top: bool) {}

    /// Is called after anything has happened, to act on finished jobs and passed deadlines.
    fn update(&mut self, _context: &mut Context, _is_on_top: bool) -> Transition {
        Transition::Stay
    }

    /// Ticks until the screen changes by itself, unless it never will. The loop sleeps until then.
    fn next_change(&self, _context: &Context, _is_on_top: bool) -> Option<u64> {
        None
    }
}

/// The skin that a screen wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    AsBeneath,
    /// The one that the player has chosen.
    Own,
    /// A built-in one, unless the player has asked to keep their own.
    World(&'static str),
}

impl Scenery {
    pub fn of(setup: &Setup) -> Scenery {
        setup.stop().map_or(Scenery::Own, |stop| Scenery::World(stop.world().skin))
    }
}

/// Where a screen wants to go. If it is covered, the screens above it close first.
#[must_use]
pub enum Transition {
    Stay,
    Push(OpenScreen),
    Pop,
    Replace(OpenScreen),
    /// Pops, and gives this action to the screen beneath. It is how a dialog answers.
    Return(AnyAction),
    /// Goes back to the title, and then opens a screen if one is given.
    Home(Option<OpenScreen>),
    /// Goes back to the title, and then plays this game.
    Play {
        save: Box<Save>,
        slot: Slot,
        is_paused: bool,
    },
}

impl Transition {
    pub fn push(screen: impl Screen) -> Transition {
        Transition::Push(OpenScreen::new(screen))
    }

    pub fn home_then(screen: impl Screen) -> Transition {
        Transition::Home(Some(OpenScreen::new(screen)))
    }

    /// The same, but a screen that is pushed takes the place of this one.
    pub fn in_place(self) -> Transition {
        if let Transition::Push(screen) = self { Transition::Replace(screen) } else { self }
    }

    pub fn answer(action: impl ActionValue) -> Transition {
        Transition::Return(AnyAction::new(action))
    }
}

/// A screen of any type, as the stack holds it.
pub struct OpenScreen {
    pub(super) screen: Box<dyn Screen>,
    /// Calls `Screen::act`, which needs the screen's real type.
    act: fn(&mut dyn Any, &AnyAction, &mut Context) -> Transition,
}

impl OpenScreen {
    pub fn new<S: Screen>(screen: S) -> OpenScreen {
        let act = |screen: &mut dyn Any, action: &AnyAction, context: &mut Context| match (
            screen.downcast_mut::<S>(),
            action.get::<S::Action>(),
        ) {
            (Some(screen), Some(action)) => screen.act(action.clone(), context),
            _ => unreachable!("{} was given {action:?}, which is another screen's", std::any::type_name::<S>()),
        };
        OpenScreen { screen: Box::new(screen), act }
    }

    pub(super) fn act(&mut self, action: &AnyAction, context: &mut Context) -> Transition {
        if action.is_back() { self.screen.back(context) } else { (self.act)(&mut *self.screen, action, context) }
    }
}
