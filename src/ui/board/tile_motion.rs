//! Eases each tile towards the cell that the rules have already put it in.

use super::layout::{Spot, spot};
use crate::rules::{Board, Cell, Tile};
use crate::ui::motion::{ease_out, progress};

/// The quickest of the motions, because the next click already aims at the settled board.
pub const SLIDE_TICKS: u64 = 7;
pub const SHUFFLE_TICKS: u64 = 16;
const ARRIVAL_TICKS: u64 = 10;
/// The last tile of a deal leaves the pack this long after the first.
const DEAL_SPREAD_TICKS: u64 = 18;

#[derive(Clone, Copy)]
struct Motion {
    from: Spot,
    to: Cell,
    start: u64,
    ticks: u64,
    fades_in: bool,
}

impl Motion {
    fn spot(&self, now: u64) -> Spot {
        let (to, eased) = (spot(self.to), ease_out(progress(now, self.start, self.ticks)));
        (self.from.0 + (to.0 - self.from.0) * eased, self.from.1 + (to.1 - self.from.1) * eased)
    }
}

/// The motion of each tile, by its id.
#[derive(Default)]
pub struct TileMotions {
    motions: Vec<Option<Motion>>,
    is_still: bool,
    pub dealt_at: u64,
    pub settled_at: u64,
}

impl TileMotions {
    /// The tiles fan out from a pack under the board, from left to right.
    pub fn deal(board: &Board, now: u64, is_still: bool) -> TileMotions {
        let mut motions = TileMotions::default();
        motions.follow(board, 0, now, is_still);
        let pack = ((board.cols() - 1) as f32 / 2.0, board.rows() as f32 + 0.5);
        for motion in motions.motions.iter_mut().flatten().filter(|_| !is_still) {
            let (col, row) = spot(motion.to);
            let sweep = 1.0 - (pack.1 - row).atan2(col - pack.0) / std::f32::consts::PI;
            (motion.from, motion.start) = (pack, now + (sweep * DEAL_SPREAD_TICKS as f32) as u64);
        }
        motions.settled_at += if is_still { 0 } else { DEAL_SPREAD_TICKS };
        TileMotions { dealt_at: motions.settled_at, ..motions }
    }

    /// A player who has begun gets the whole board at once.
    pub fn finish_deal(&mut self, now: u64) {
        if now < self.dealt_at {
            self.motions.iter_mut().flatten().for_each(|motion| (motion.start, motion.ticks) = (now, 0));
            self.dealt_at = now;
        }
    }

    /// Sets every tile moving from wherever it is drawn to wherever it now is.
    pub fn follow(&mut self, board: &Board, ticks: u64, now: u64, is_still: bool) {
        self.finish_deal(now);
        let mut motions = vec![None; board.tiles().map(|(_, tile)| usize::from(tile.id) + 1).max().unwrap_or(0)];
        for (cell, tile) in board.tiles() {
            let arrival = Motion {
                from: (spot(cell).0, spot(cell).1 - 0.4),
                to: cell,
                start: now,
                ticks: ARRIVAL_TICKS,
                fades_in: true,
            };
            motions[usize::from(tile.id)] = Some(match self.motion(tile) {
                Some(motion) if motion.to == cell => motion,
                Some(motion) => Motion { from: motion.spot(now), ticks, fades_in: false, ..arrival },
                None => arrival,
            });
        }
        (self.motions, self.is_still) = (motions, is_still);
        self.settled_at = self.settled_at.max(now + ticks.max(ARRIVAL_TICKS));
    }

    fn motion(&self, tile: Tile) -> Option<Motion> {
        *self.motions.get(usize::from(tile.id))?
    }

    /// Where the tile in `cell` is drawn, and how solid.
    pub fn place(&self, cell: Cell, tile: Tile, now: u64) -> (Spot, u8) {
        let Some(motion) = self.motion(tile) else { return (spot(cell), 255) };
        let share = if motion.fades_in { progress(now, motion.start, motion.ticks) } else { 1.0 };
        if self.is_still {
            (spot(cell), (share * 255.0) as u8)
        } else {
            (motion.spot(now), if share > 0.0 { 255 } else { 0 })
        }
    }
}
