//! What a button or a key means.

use super::screens::{Setting, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Closes the screen on top.
    Back,
    Open(Place),
    Start(Start),
    /// Yes to the question on screen.
    Confirm,
    /// Accepts what was typed.
    Submit,
    /// To the page with this number, from 0.
    Turn(usize),
    Table(TableAction),
    ShowTab(Tab),
    /// One step up or down.
    Adjust(Setting, i32),
    /// By its place in the picker.
    UseSkin(usize),
    OpenFolder,
    MainMenu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Boards,
    Help,
    Settings,
    Skins,
    Problems,
    Pause,
    SeedEntry,
    NameEntry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The board of config.toml.
    Custom,
    Preset(usize),
    /// Another board like the present one, with a random seed unless one is given.
    Another(Option<u64>),
    /// The present board from its beginning.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    Hint,
    Shuffle,
    Undo,
    Redo,
    /// To the last winnable position.
    Rewind,
    DismissDeadEnd,
    ShowMe,
}
