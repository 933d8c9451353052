//! The tunes: their names and their scores.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    Menu,
    Orchard,
    Forest,
    Rooftops,
    Teahouse,
}

/// The music that the game wants now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub tune: Tune,
    pub is_hurried: bool,
}

impl Tune {
    pub const ALL: [Tune; 5] = [Tune::Menu, Tune::Orchard, Tune::Forest, Tune::Rooftops, Tune::Teahouse];

    /// The name of a file in sounds/ that replaces it. A player knows a tune by its skin.
    pub fn name(self) -> &'static str {
        match self {
            Tune::Menu => "music-menu",
            Tune::Orchard => "music-fruit",
            Tune::Forest => "music-animals",
            Tune::Rooftops => "music-icons",
            Tune::Teahouse => "music-mahjong",
        }
    }

    pub(in crate::assets) fn score(self) -> &'static str {
        match self {
            Tune::Menu => include_str!("../../../music/menu.txt"),
            Tune::Orchard => include_str!("../../../music/orchard.txt"),
            Tune::Forest => include_str!("../../../music/forest.txt"),
            Tune::Rooftops => include_str!("../../../music/rooftops.txt"),
            Tune::Teahouse => include_str!("../../../music/teahouse.txt"),
        }
    }
}
