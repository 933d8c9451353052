//! What a button or a key means.

use super::screens::{Setting, Tab};
use crate::game::Skill;
use crate::versus::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Closes the screen on top.
    Back,
    Open(Place),
    Start(Start),
    Continue,
    /// The record at (table, place), or else the game that has just ended.
    Watch(Option<(usize, usize)>),
    Replay(ReplayAction),
    Versus(VersusAction),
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
    Timed,
    Relaxed,
    Campaign,
    Level(usize),
    Arcade,
    Daily,
    Records,
    Help,
    Settings,
    Skins,
    Problems,
    Pause,
    SeedEntry,
    NameEntry,
    AddressEntry,
    Versus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The board of config.toml.
    Custom,
    Preset(usize),
    /// What the briefing on screen describes.
    Briefed,
    NextStage,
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
    /// The same, from the dead-end notice. Two buttons on one page must differ, for the focus to tell them apart.
    ShuffleOut,
    /// To the last winnable position.
    Rewind,
    DismissDeadEnd,
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    Pause,
    Speed(i32),
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersusAction {
    Host,
    RaceComputer(Skill),
    /// Of the replay on screen.
    RaceGhost,
    AddComputer(Skill),
    Remove(PlayerId),
    /// To the next or the previous one.
    Board(i32),
    Items(bool),
    Ready(bool),
    ToLobby,
}
