//! Finds the open pairs of each position that is one match from another, which is most of a beam search's work.
//!
//! A match changes a few cells, and what a few tiles see. Only those tiles are looked at again. Any other pair can
//! change only if it has a crossbar to try along a line with a changed cell. A property test holds this equal to
//! `Scanner::scan`, for boards with no special tiles.

use super::packed::{self, EMPTY, Packed};
use super::position::{Move, Position};
use crate::rules::Sight;

const NO_TILE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Seen {
    sight: Sight,
    /// The index of the previous tile of its kind.
    previous: u16,
    /// The number of the last child in which this cell changed, or saw a change.
    touched_in: u32,
}

/// Two tiles that link, or that would if a crossbar were cleared.
struct Facing {
    pair: Move,
    kind: u8,
    is_open: bool,
    /// The columns and the rows that both see.
    shared: (u64, u64),
}

/// What is known of one position, the parent.
pub struct Survey {
    cells: Vec<Seen>,
    /// For each kind, the index of its last tile, and how many it has.
    latest: [u16; 128],
    counts: [u16; 128],
    facing: Vec<Facing>,
    /// What a full scan of the parent costs.
    pub steps: usize,
    child: u32,
    touched: Vec<(usize, u8, Sight)>,
}

impl Survey {
    pub fn new(position: &Position) -> Survey {
        let (cells, (facing, steps, child, touched)) =
            (vec![Seen::default(); position.squares().len()], Default::default());
        Survey { cells, latest: [NO_TILE; 128], counts: [0; 128], facing, steps, child, touched }
    }

    /// Returns the open pairs, in the order of `Scanner::scan`.
    pub fn of_parent(&mut self, parent: &Position) -> impl Iterator<Item = Move> + '_ {
        let (obstacles, squares) = (parent.obstacles(), parent.squares());
        (self.latest, self.counts, self.steps, self.child) = ([NO_TILE; 128], [0; 128], squares.len() / 2, 0);
        self.facing.clear();
        for (index, &square) in squares.iter().enumerate() {
            self.cells[index].touched_in = 0;
            if square == EMPTY {
                continue;
            }
            let (kind, sight) = (packed::kind(square), obstacles.sight(parent.terrain.cell(index)));
            let mut other = std::mem::replace(&mut self.latest[usize::from(kind)], index as u16);
            self.cells[index] = Seen { sight, previous: other, touched_in: 0 };
            self.counts[usize::from(kind)] += 1;
            self.steps += usize::from(self.counts[usize::from(kind)]);
            while let Some(twin) = self.cells.get(usize::from(other)) {
                let shared = sight.shared_with(&twin.sight);
                if shared != (0, 0) {
                    let is_open = obstacles.links(&sight, &twin.sight);
                    // A buried tile stays buried unless it is touched.
                    if is_open || !(sight.is_buried() || twin.sight.is_buried()) {
                        self.facing.push(Facing { pair: [other, index as u16], kind, is_open, shared });
                    }
                }
                other = twin.previous;
            }
        }
        self.facing.iter().filter(|facing| facing.is_open).map(|facing| facing.pair)
    }

    /// What a full scan would cost after `pair`. It is still charged, because the daily boards and a race's shuffles
    /// depend on where the budget runs out.
    pub fn steps_after(&self, parent: &Position, pair: Move) -> usize {
        let squares = pair.map(|index| parent.squares()[usize::from(index)]);
        let count = usize::from(self.counts[usize::from(packed::kind(squares[0]))]);
        let gone = squares.iter().filter(|&&square| packed::layers(square) == 1).count();
        self.steps - (0..gone).map(|earlier| count - earlier).sum::<usize>()
    }

    /// Calls `visit` with the kind of each pair that is open in `child`.
    #[inline]
    pub fn of_child(&mut self, parent: &Position, child: &Position, mut visit: impl FnMut(u8)) {
        let (changed_cols, changed_rows) = self.find_touched(parent, child);
        let (obstacles, cells, now) = (child.obstacles(), &self.cells[..], self.child);
        let mut kinds_touched = 0u128;
        for (place, (index, kind, sight)) in self.touched.iter().enumerate() {
            // A buried tile can link only to a twin that it touches.
            let mut other = if sight.is_buried() { NO_TILE } else { self.latest[usize::from(*kind & 127)] };
            for beside in child.terrain.beside(*index).into_iter().filter(|_| sight.is_buried()) {
                let is_a_twin = child.squares().get(beside).is_some_and(|&square| packed::kind(square) == *kind);
                if is_a_twin && cells[beside].touched_in != now {
                    visit(*kind);
                }
            }
            while let Some(twin) = cells.get(usize::from(other)) {
                if twin.touched_in != now && obstacles.links(sight, &twin.sight) {
                    visit(*kind);
                }
                other = twin.previous;
            }
            if kinds_touched >> kind & 1 == 1 {
                let twins = self.touched[..place].iter().filter(|(_, other, _)| other == kind);
                twins.filter(|(.., theirs)| obstacles.links(sight, theirs)).for_each(|_| visit(*kind));
            }
            kinds_touched |= 1 << kind;
        }
        for &Facing { pair, kind, is_open, shared: (cols, rows) } in &self.facing {
            let may_have_changed = cols & changed_cols | rows & changed_rows != 0;
            if is_open | may_have_changed {
                let [a, b] = [&cells[usize::from(pair[0])], &cells[usize::from(pair[1])]];
                if a.touched_in != now
                    && b.touched_in != now
                    && (!may_have_changed || obstacles.links(&a.sight, &b.sight))
                {
                    visit(kind);
                }
            }
        }
    }

    /// Lists the tiles that have moved or that see a change. Returns the columns and rows with a cell that has opened
    /// or closed.
    #[inline]
    fn find_touched(&mut self, parent: &Position, child: &Position) -> (u64, u64) {
        self.child += 1;
        self.touched.clear();
        let (before, after, (rows, cols)) = (parent.squares(), child.squares(), child.terrain.size());
        let mut changed_lines = (0, 0);
        for_each_difference(before, after, |index| {
            self.touch(index, child);
            if before[index] == EMPTY || after[index] == EMPTY {
                let cell = child.terrain.cell(index);
                changed_lines = (changed_lines.0 | 2 << cell.col(), changed_lines.1 | 2 << cell.row());
                for (row, col) in child.obstacles().sight(cell).ends() {
                    if (0..rows).contains(&row) && (0..cols).contains(&col) {
                        self.touch((row * cols + col) as usize, child);
                    }
                }
            }
        });
        changed_lines
    }

    #[inline(always)]
    fn touch(&mut self, index: usize, child: &Position) {
        let square = child.squares()[index];
        if std::mem::replace(&mut self.cells[index].touched_in, self.child) != self.child && square != EMPTY {
            self.touched.push((index, packed::kind(square), child.obstacles().sight(child.terrain.cell(index))));
        }
    }
}

/// Compares four cells at a time.
#[inline]
fn for_each_difference(before: &[Packed], after: &[Packed], mut visit: impl FnMut(usize)) {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let word =
        |&[a, b, c, d]: &[Packed; 4]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
    let (fours, others) = (before.as_chunks().0, after.as_chunks().0);
    for (batch, (fours, others)) in fours.chunks(16).zip(others.chunks(16)).enumerate() {
        // Adding 0x7fff to a cell carries into its top bit unless it is 0. Bit 16 × c + w stands for cell c of word w.
        let flags = |(four, other)| ((word(four) ^ word(other)) + 0x7fff * EACH) & (0x8000 * EACH);
        let mut differences =
            fours.iter().zip(others).map(flags).fold(0, |all: u64, flags| all >> 1 | flags) >> (16 - fours.len());
        while differences != 0 {
            let bit = differences.trailing_zeros() as usize;
            visit(64 * batch + 4 * (bit % 16) + bit / 16);
            differences &= differences - 1;
        }
    }
    (4 * fours.len()..before.len()).filter(|&index| before[index] != after[index]).for_each(visit);
}
