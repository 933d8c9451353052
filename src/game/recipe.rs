//! What to deal, and the six presets.

use crate::rules::{Board, Slide};
use crate::solve::{Budget, Deal, DealError, deal};

/// Everything that decides a deal, apart from the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// May hold blank tiles, dealt ones or both.
    pub shape: Board,
    /// How many kinds go onto the blank tiles.
    pub kinds: u8,
    /// In seconds; 0 for none.
    pub time_limit: u32,
}

impl Recipe {
    pub fn rectangle(rows: i32, cols: i32, kinds: u8, slide: Slide, time_limit: u32) -> Recipe {
        let mut shape = Board::blank(rows, cols);
        shape.slide = slide;
        Recipe { shape, kinds, time_limit }
    }

    pub fn deal(&self, seed: u64, budget: &mut Budget) -> Result<Deal, DealError> {
        deal(&self.shape, self.kinds, seed, budget)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub rows: i32,
    pub cols: i32,
    pub kinds: u8,
    pub slide: Slide,
    pub time_limit: u32,
}

pub const PRESETS: [Preset; 6] = [
    Preset { name: "easy", rows: 8, cols: 8, kinds: 4, slide: Slide::None, time_limit: 180 },
    Preset { name: "normal", rows: 10, cols: 10, kinds: 6, slide: Slide::None, time_limit: 200 },
    Preset { name: "hard", rows: 12, cols: 12, kinds: 8, slide: Slide::None, time_limit: 200 },
    Preset { name: "classic", rows: 10, cols: 18, kinds: 20, slide: Slide::None, time_limit: 360 },
    Preset { name: "expert", rows: 8, cols: 18, kinds: 36, slide: Slide::None, time_limit: 420 },
    Preset { name: "master", rows: 9, cols: 16, kinds: 36, slide: Slide::Down, time_limit: 480 },
];

impl Preset {
    pub fn named(name: &str) -> Option<Preset> {
        PRESETS.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    pub fn recipe(self, around_edge: bool) -> Recipe {
        let mut shape = Board::blank(self.rows, self.cols);
        (shape.slide, shape.around_edge) = (self.slide, around_edge);
        Recipe { shape, kinds: self.kinds, time_limit: self.time_limit }
    }
}
