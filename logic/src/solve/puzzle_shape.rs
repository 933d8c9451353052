//! The shapes that puzzles are made on: small, symmetrical, and with more in the way at each grade.

use super::{Grade, Random};
use crate::rules::{Board, Cell, Slide, Special, Square, Tile};

/// The slides with two passes are left out, since nobody can see several such matches ahead.
const SLIDES: [Slide; 13] = {
    use Slide::*;
    [
        Down,
        Left,
        None,
        Down,
        Up,
        Right,
        ToSides,
        ToMiddleColumn,
        ToTopAndBottom,
        ToMiddleRow,
        ShearRows,
        ShearColumns,
        Down,
    ]
};

/// Every tile is blank.
pub fn puzzle_shape(grade: Grade, random: &mut Random) -> Board {
    loop {
        let mut board = outline(grade, random);
        let is_ready =
            board.tiles().count().is_multiple_of(2) && grade.pairs().contains(&(board.pairs_left() as usize));
        if is_ready && is_at_rest(&board) && fills_its_sides(&board) {
            add_special_tiles(&mut board, grade, random);
            return board;
        }
    }
}

fn outline(grade: Grade, random: &mut Random) -> Board {
    let (sizes, slides): (&[(i32, i32)], _) = match grade {
        Grade::Easy => (&[(3, 5), (3, 6), (4, 4), (4, 5)], &SLIDES[..6]),
        Grade::Medium => (&[(4, 5), (4, 6), (4, 7), (5, 5), (5, 6)], &SLIDES[..10]),
        Grade::Hard => (&[(4, 8), (5, 6), (5, 7), (5, 8), (6, 6)], &SLIDES[..]),
    };
    let (rows, cols) = random.pick(sizes).unwrap_or_default();
    let mut board = Board::empty(rows, cols);
    (board.slide, board.around_edge) = (random.pick(slides).unwrap_or_default(), random.below(3) > 0);
    board.cells().for_each(|cell| board.put(cell, Tile::BLANK, 1));
    let obstacles = if grade == Grade::Easy { 0 } else { random.below(3) };
    for number in 0..obstacles + random.below(4) {
        let square = match random.below(4) {
            _ if number >= obstacles => Square::Empty,
            0 => Square::Crate,
            _ => Square::Wall,
        };
        let (row, col) = (random.below(rows as usize) as i32, random.below(cols as usize) as i32);
        let slides_sideways = matches!(board.slide, Slide::Left | Slide::Right);
        board.set(Cell::new(row, col), square);
        board
            .set(if slides_sideways { Cell::new(rows - 1 - row, col) } else { Cell::new(row, cols - 1 - col) }, square);
    }
    board
}

/// Otherwise the first match would move tiles that are nowhere near it.
fn is_at_rest(board: &Board) -> bool {
    let mut lanes = board.lanes().into_iter().flatten();
    lanes.all(|lane| lane.windows(2).all(|two| board.square(two[0]) != Square::Empty || board.tile(two[1]).is_none()))
}

fn fills_its_sides(board: &Board) -> bool {
    let has_tile = |is_on_side: &dyn Fn(Cell) -> bool| board.tiles().any(|(cell, _)| is_on_side(cell));
    [0, board.rows() - 1].into_iter().all(|row| has_tile(&|cell| cell.row() == row))
        && [0, board.cols() - 1].into_iter().all(|col| has_tile(&|cell| cell.col() == col))
}

/// One sort at most, so that a puzzle has one idea.
fn add_special_tiles(board: &mut Board, grade: Grade, random: &mut Random) {
    use Special::{Bomb, Chain, Ice, Key};
    let specials = match (grade, random.below(6)) {
        (Grade::Easy, _) => vec![],
        (_, 0 | 1) => vec![Ice; 1 + grade as usize],
        (_, 2) => vec![Key, Chain, Chain],
        (Grade::Hard, 3) => vec![Bomb(6 + random.below(3) as u8)],
        _ => vec![],
    };
    let mut cells: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
    random.shuffle(&mut cells);
    cells.into_iter().zip(specials).for_each(|(cell, special)| board.set_special(cell, Some(special)));
}
