//! A level being drawn: what each tool does to a cell, symmetry, resizing, and undo.

use crate::rules::{Board, Cell, MAX_SIDE, Special, Square, Tile};
use crate::store::{BoardFile, Drawing};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A plain tile to be dealt.
    Tile,
    Erase,
    Wall,
    Crate,
    Layers(u8),
    Kind(u8),
    Special(Special),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
}

impl Tool {
    /// A tile keeps whatever the tool does not speak of, as far as the rules allow.
    pub fn apply(self, board: &mut Board, cell: Cell) {
        let old = board.tile(cell).unwrap_or(Tile { id: 0, kind: Tile::BLANK, layers: 1, special: None });
        let (kind, layers, special) = match self {
            Tool::Erase => return board.set(cell, Square::Empty),
            Tool::Wall => return board.set(cell, Square::Wall),
            Tool::Crate => return board.set(cell, Square::Crate),
            Tool::Tile => (Tile::BLANK, 1, None),
            Tool::Layers(layers) => (old.kind, layers, None),
            Tool::Kind(kind) => (kind, old.layers, old.special),
            Tool::Special(special) => (old.kind, 1, Some(special)),
        };
        board.put(cell, kind, layers);
        board.set_special(cell, special);
    }
}

impl Symmetry {
    pub const ALL: [Symmetry; 4] = [Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both];

    /// The cell and its reflections. Some may be the same.
    pub fn images(self, cell: Cell, board: &Board) -> [Cell; 4] {
        let is_on = |axis: Symmetry| self == axis || self == Symmetry::Both;
        let row = if is_on(Symmetry::TopBottom) { board.rows() - 1 - cell.row() } else { cell.row() };
        let col = if is_on(Symmetry::LeftRight) { board.cols() - 1 - cell.col() } else { cell.col() };
        [cell, Cell::new(cell.row(), col), Cell::new(row, cell.col()), Cell::new(row, col)]
    }
}

pub struct Editing {
    pub drawing: Drawing,
    pub symmetry: Symmetry,
    earlier: Vec<BoardFile>,
    undone: Vec<BoardFile>,
    /// Whether the stroke under way has changed anything yet. A whole stroke is one step to undo.
    has_stroke: bool,
}

impl Editing {
    pub fn new(drawing: Drawing) -> Editing {
        Editing { drawing, symmetry: Symmetry::None, earlier: Vec::new(), undone: Vec::new(), has_stroke: false }
    }

    pub fn file(&self) -> &BoardFile {
        &self.drawing.file
    }

    pub fn board(&self) -> &Board {
        &self.drawing.file.board
    }

    /// Makes one step to undo, unless nothing has changed.
    pub fn change_to(&mut self, file: BoardFile) {
        self.end_stroke();
        self.continue_stroke(file);
        self.end_stroke();
    }

    fn continue_stroke(&mut self, file: BoardFile) {
        // A goal beyond the limit would be met by every win.
        let goal_time = file.goal_time.filter(|&goal| file.time_limit.is_none_or(|limit| limit == 0 || goal < limit));
        let solution = file.solution.clone().filter(|_| file.board == *self.board());
        let file = BoardFile { goal_time, solution, ..file };
        if file == self.drawing.file {
            return;
        }
        let before = std::mem::replace(&mut self.drawing.file, file);
        if !self.has_stroke {
            self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
        }
        self.undone.clear();
        self.has_stroke = true;
    }

    pub fn end_stroke(&mut self) {
        self.has_stroke = false;
    }

    /// Adds to the stroke under way, and returns whether that changed the board.
    pub fn paint(&mut self, tool: Tool, cells: &[Cell]) -> bool {
        let mut board = self.board().clone();
        for &cell in cells.iter().filter(|&&cell| self.board().contains(cell)) {
            self.symmetry.images(cell, self.board()).into_iter().for_each(|image| tool.apply(&mut board, image));
        }
        let has_changed = board != *self.board();
        self.continue_stroke(BoardFile { board, ..self.file().clone() });
        has_changed
    }

    /// Lines come and go on each side in turn, so that the drawing stays in the middle.
    pub fn resize(&mut self, more_rows: i32, more_cols: i32) {
        let old = self.board();
        let mut board = Board::empty((old.rows() + more_rows).min(MAX_SIDE), (old.cols() + more_cols).min(MAX_SIDE));
        (board.slide, board.around_edge) = (old.slide, old.around_edge);
        let (down, right) = (board.rows() / 2 - old.rows() / 2, board.cols() / 2 - old.cols() / 2);
        for cell in board.cells().filter(|cell| old.contains(cell.offset(-down, -right))) {
            board.set(cell, old.square(cell.offset(-down, -right)));
            // A tile's id follows from its cell, as in a file.
            if let Some(tile) = board.tile(cell) {
                board.rename(cell, tile.kind);
            }
        }
        self.change_to(BoardFile { board, ..self.file().clone() });
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.undone.extend(self.earlier.pop().map(|file| std::mem::replace(&mut self.drawing.file, file)));
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.earlier.extend(self.undone.pop().map(|file| std::mem::replace(&mut self.drawing.file, file)));
    }
}
