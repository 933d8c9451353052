//! What a room is set to, and the commands that change it.

use super::wire::PlayerId;
use crate::game::{Character, Recipe, Round, Skill};
use crate::i18n::FileText;

/// What a room is opened with.
#[derive(Clone, Debug)]
pub struct RaceSettings {
    pub recipe: Recipe,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    pub items: bool,
    /// For the first race. Otherwise the host draws one.
    pub seed: Option<u64>,
    /// The first race starts by itself when this many are in.
    pub players: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceMap {
    pub name: Option<FileText>,
    pub recipe: Recipe,
}

/// What only the host's own player can do.
#[derive(Debug)]
pub enum HostCommand {
    /// Given several, the host draws one now and another after each race.
    SetMaps(Vec<RaceMap>),
    SetItems(bool),
    SetBestOf(u8),
    AddComputer {
        character: Character,
        name: String,
        skill: Skill,
        slowness: f32,
    },
    AddGhost(Box<Round>, String),
    Remove(PlayerId),
}
