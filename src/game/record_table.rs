//! The best games under one set of rules.

use super::{Recording, Round, Setup};
use crate::i18n::FileText;
use crate::rules::Board;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub const BEST: usize = 5;

/// The best games under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordTable {
    pub name: Option<FileText>,
    pub rules: Rules,
    pub best: Vec<Record>,
}

/// Games are compared only if all of these agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: String,
    pub rows: i32,
    pub cols: i32,
    pub kinds: usize,
    pub slide: String,
    pub around_edge: bool,
    pub time_limit: u32,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    /// A digest of the holes, walls, layers and fixed tiles, unless it is a plain rectangle.
    pub shape: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub score: u32,
    pub seconds: u32,
    pub date: NaiveDate,
    pub hints: u32,
    pub shuffles: u32,
    pub undos: u32,
    /// Its file under saves/replays/, which also tells one record from another.
    pub replay: String,
}

fn shape_digest(shape: &Board) -> Option<u32> {
    Some(shape.digest()).filter(|&digest| digest != Board::blank(shape.rows(), shape.cols()).digest())
}

impl Rules {
    pub fn of(recording: &Recording) -> Rules {
        Rules::new(&recording.setup, recording.first_round())
    }

    pub fn new(setup: &Setup, first: &Round) -> Rules {
        let (board, limits) = (first.dealt(), first.limits());
        Rules {
            mode: setup.mode.name.into(),
            rows: board.rows(),
            cols: board.cols(),
            kinds: board.kinds(),
            slide: board.slide.name().into(),
            around_edge: board.around_edge,
            time_limit: limits.time_limit,
            hints: limits.hints,
            shuffles: limits.shuffles,
            shape: shape_digest(&setup.recipe.shape),
        }
    }
}

impl RecordTable {
    /// A record that is there already is replaced, so that a later name wins.
    pub(super) fn insert(&mut self, record: Record) {
        self.best.retain(|other| other.replay != record.replay);
        self.best.push(record);
        self.best.sort_by_key(|record| (std::cmp::Reverse(record.score), record.seconds));
        self.best.truncate(BEST);
    }
}
