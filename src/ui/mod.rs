//! The whole interface, with no window: input and ticks go in, and a frame and requests come out.
//!
//! Each module here uses only those listed before it.

// What the player does, and what is asked of the world.
mod input;

mod keymap;

mod request;

mod attention;

// How things are drawn.
mod viewport;

mod motion;

mod paint;

mod action;

mod page;

// What screens are made of.
mod context;

mod screen;

mod names;

mod widgets;

mod mascot;

mod cards;

mod text_field;

mod slider;

mod board;

pub mod screens;

// What holds the screens, and leads input to them.
mod stack;

mod screen_change;

mod focus;

mod stray_input;

mod controls;

mod interface;

pub use action::{ActionValue, AnyAction, Back};
pub use board::{BoardAction, BoardView, Layout, Twist, Zoom};
pub use context::Context;
pub use input::{Input, Key, Modifiers, MouseButton};
pub use interface::Ui;
pub use page::Page;
pub use request::{
    ConfigChange, Dropped, DroppedContents, FileRequest, Reply, Request, SaveRequest, SkinPreview, SkinRequest,
    SkinSample,
};
pub use screen::{Screen, Transition};
pub use viewport::MINIMUM_WINDOW;
