//! How tiles pack after a match. Every slide is one or two passes that give each cell a direction.

use super::{Board, Cell, Special, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slide {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    ToTopAndBottom,
    ToSides,
    ToMiddleRow,
    ToMiddleColumn,
    ShearRows,
    ShearColumns,
    Outward,
    Inward,
}

/// One step, as (rows down, columns right).
pub type Direction = (i32, i32);

const UP: Direction = (-1, 0);
const DOWN: Direction = (1, 0);
const LEFT: Direction = (0, -1);
const RIGHT: Direction = (0, 1);

#[derive(Clone, Copy)]
enum Pass {
    Whole(Direction),
    TopAndBottom(Direction, Direction),
    LeftAndRight(Direction, Direction),
}

impl Pass {
    fn direction(self, board: &Board, cell: Cell) -> Direction {
        match self {
            Pass::Whole(direction) => direction,
            Pass::TopAndBottom(top, _) if cell.row() < board.rows() / 2 => top,
            Pass::LeftAndRight(left, _) if cell.col() < board.cols() / 2 => left,
            Pass::TopAndBottom(_, other) | Pass::LeftAndRight(_, other) => other,
        }
    }

    /// Visits each run of cells that packs as one, starting from the cell that fills first.
    fn for_each_lane(self, board: &Board, mut visit: impl FnMut(&[Cell])) {
        let mut lane = Vec::new();
        for head in board.cells() {
            let (down, right) = self.direction(board, head);
            let in_lane = |cell: &Cell| {
                board.contains(*cell)
                    && !matches!(board.square(*cell), Square::Wall | Square::Crate)
                    && board.special(*cell) != Some(Special::Ice)
                    && self.direction(board, *cell) == (down, right)
            };
            if in_lane(&head) && !in_lane(&head.offset(down, right)) {
                lane.clear();
                lane.extend((0..).map(|step| head.offset(-down * step, -right * step)).take_while(in_lane));
                visit(&lane);
            }
        }
    }
}

impl Slide {
    pub const ALL: [Slide; 13] = [
        Slide::None,
        Slide::Down,
        Slide::Up,
        Slide::Left,
        Slide::Right,
        Slide::ToTopAndBottom,
        Slide::ToSides,
        Slide::ToMiddleRow,
        Slide::ToMiddleColumn,
        Slide::ShearRows,
        Slide::ShearColumns,
        Slide::Outward,
        Slide::Inward,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Slide::None => "none",
            Slide::Down => "down",
            Slide::Up => "up",
            Slide::Left => "left",
            Slide::Right => "right",
            Slide::ToTopAndBottom => "to-top-and-bottom",
            Slide::ToSides => "to-sides",
            Slide::ToMiddleRow => "to-middle-row",
            Slide::ToMiddleColumn => "to-middle-column",
            Slide::ShearRows => "shear-rows",
            Slide::ShearColumns => "shear-columns",
            Slide::Outward => "outward",
            Slide::Inward => "inward",
        }
    }

    pub fn from_name(name: &str) -> Option<Slide> {
        Slide::ALL.into_iter().find(|slide| slide.name() == name)
    }

    fn passes(self) -> &'static [Pass] {
        use Pass::{LeftAndRight, TopAndBottom, Whole};
        match self {
            Slide::None => &[],
            Slide::Down => &[Whole(DOWN)],
            Slide::Up => &[Whole(UP)],
            Slide::Left => &[Whole(LEFT)],
            Slide::Right => &[Whole(RIGHT)],
            Slide::ToTopAndBottom => &[TopAndBottom(UP, DOWN)],
            Slide::ToSides => &[LeftAndRight(LEFT, RIGHT)],
            Slide::ToMiddleRow => &[TopAndBottom(DOWN, UP)],
            Slide::ToMiddleColumn => &[LeftAndRight(RIGHT, LEFT)],
            Slide::ShearRows => &[TopAndBottom(LEFT, RIGHT)],
            Slide::ShearColumns => &[LeftAndRight(DOWN, UP)],
            Slide::Outward => &[TopAndBottom(UP, DOWN), LeftAndRight(LEFT, RIGHT)],
            Slide::Inward => &[TopAndBottom(DOWN, UP), LeftAndRight(RIGHT, LEFT)],
        }
    }
}

impl Board {
    /// For each pass of the slide, the runs of cells that pack, each from the cell that fills first.
    pub fn lanes(&self) -> Vec<Vec<Vec<Cell>>> {
        let lanes_of = |pass: &Pass| {
            let mut lanes = Vec::new();
            pass.for_each_lane(self, |lane| lanes.push(lane.to_vec()));
            lanes
        };
        self.slide.passes().iter().map(lanes_of).collect()
    }

    /// The ways that a tile in `cell` is pulled, one for each pass.
    pub fn pulls(&self, cell: Cell) -> impl Iterator<Item = Direction> + '_ {
        self.slide.passes().iter().map(move |pass| pass.direction(self, cell))
    }

    pub(super) fn slide_tiles(&mut self) {
        for pass in self.slide.passes() {
            let before = self.clone();
            pass.for_each_lane(&before, |lane| {
                let mut tiles = lane.iter().filter_map(|&cell| before.tile(cell));
                for &cell in lane {
                    self.set(cell, tiles.next().map_or(Square::Empty, Square::Tile));
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mismatch, Pair};

    #[test]
    fn each_slide_packs_as_the_rules_say() {
        let expected = [
            ".1.../2...3/..#../.4.5./.....",
            "...../...../..#../.1.../24.53",
            "21.53/.4.../..#../...../.....",
            "1..../23.../..#../45.../.....",
            "....1/...23/..#../...45/.....",
            "21..3/...../..#../...../.4.5.",
            "1..../2...3/..#../4...5/.....",
            "...../21..3/.4#5./...../.....",
            ".1.../.23../..#../.45../.....",
            "1..../23.../..#../...45/.....",
            "...53/...../..#../.1.../24...",
            "21..3/...../..#../...../4...5",
            "...../213../.4#5./...../.....",
        ];
        for (slide, expected) in Slide::ALL.into_iter().zip(expected) {
            let mut board = Board::from_grid(". 1 . . .\n2 . . . 3\n. . # . .\n. 4 . 5 .\n9 9 . . .").unwrap();
            board.slide = slide;
            board.play(Pair::from_numbers([5, 1, 5, 2])).unwrap();
            assert_eq!(board.to_grid().trim().replace(' ', "").replace('\n', "/"), expected, "{slide:?}");
        }
    }

    #[test]
    fn a_wall_stops_a_slide_and_a_match_takes_one_layer() {
        let mut board = Board::from_grid("2 . # 3 . 1*2 1").unwrap();
        board.slide = Slide::Right;
        assert_eq!(board.play(Pair::from_numbers([1, 1, 1, 4])), Err(Mismatch::Different));
        assert_eq!(board.play(Pair::from_numbers([1, 6, 1, 6])), Err(Mismatch::NotTwoTiles));
        board.play(Pair::from_numbers([1, 6, 1, 7])).unwrap();
        assert_eq!(board.to_grid(), ". 2 # . . 3 1\n");
    }
}
