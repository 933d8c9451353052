//! A board as the `grid` of a board file: `.` empty, `#` wall, `7` a tile, `?` to be dealt, `*2` its layers,
//! `%` a crate, and `i`, `k`, `c`, `t` or `b9` after a tile its trait.

use super::{Board, Cell, MAX_FUSE, MAX_KIND, MAX_LAYERS, MAX_SIDE, Slide, Special, Square, Tile};
use std::fmt::Write;

/// `line` counts the lines of the grid's text from 0, blank ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GridError {
    NoCells,
    TooLarge { rows: usize, cols: usize },
    Ragged { line: usize, found: usize, expected: usize },
    BadCell { line: usize, text: String },
}

impl Board {
    pub fn from_grid(text: &str) -> Result<Board, GridError> {
        let lines: Vec<(usize, &str)> = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).collect();
        let (_, first) = lines.first().ok_or(GridError::NoCells)?;
        let (rows, cols) = (lines.len(), first.split_whitespace().count());
        if rows.max(cols) > MAX_SIDE as usize {
            return Err(GridError::TooLarge { rows, cols });
        }
        let mut board = Board::empty(rows as i32, cols as i32);
        for (row, &(line, words)) in lines.iter().enumerate() {
            for (col, word) in words.split_whitespace().take(cols).enumerate() {
                let cell = Cell::new(row as i32, col as i32);
                match word {
                    "." => {}
                    "#" => board.set(cell, Square::Wall),
                    "%" => board.set(cell, Square::Crate),
                    _ => {
                        let bad = || GridError::BadCell { line, text: word.chars().take(20).collect() };
                        let (kind, layers, special) = parse_tile(word).ok_or_else(bad)?;
                        board.put(cell, kind, layers);
                        board.set_special(cell, special);
                    }
                }
            }
            let found = words.split_whitespace().count();
            if found != cols {
                return Err(GridError::Ragged { line, found, expected: cols });
            }
        }
        Ok(board)
    }

    /// A grid with the name of its slide, as the game's own files and messages hold a board.
    pub fn from_parts(grid: &str, slide: &str, around_edge: bool) -> Option<Board> {
        let mut board = Board::from_grid(grid).ok()?;
        (board.slide, board.around_edge) = (Slide::from_name(slide)?, around_edge);
        Some(board)
    }

    /// One line a row, in aligned columns.
    pub fn to_grid(&self) -> String {
        let words: Vec<String> = self.cells().map(|cell| word_for(self.square(cell))).collect();
        let width = words.iter().map(String::len).max().unwrap_or(0);
        let mut text = String::new();
        for row in words.chunks(self.cols() as usize) {
            for (col, word) in row.iter().enumerate() {
                let _ = write!(text, "{word:>0$}", width + usize::from(col > 0));
            }
            text.push('\n');
        }
        text
    }
}

fn parse_tile(word: &str) -> Option<(u8, u8, Option<Special>)> {
    let number = |digits: &str, most: u8| {
        digits.parse().ok().filter(|n| (1..=most).contains(n) && digits.bytes().all(|b| b.is_ascii_digit()))
    };
    let (tile, suffix) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    let (kind, layers) = tile.split_once('*').unwrap_or((tile, "1"));
    let kind = if kind == "?" { Tile::BLANK } else { number(kind, MAX_KIND)? };
    let special = match suffix.to_ascii_lowercase().as_str() {
        "" => None,
        "i" => Some(Special::Ice),
        "k" => Some(Special::Key),
        "c" => Some(Special::Chain),
        "t" => Some(Special::Clock),
        other => Some(Special::Bomb(number(other.strip_prefix('b')?, MAX_FUSE)?)),
    };
    Some((kind, number(layers, if special.is_some() { 1 } else { MAX_LAYERS })?, special))
}

fn word_for(square: Square) -> String {
    match square {
        Square::Empty => ".".into(),
        Square::Wall => "#".into(),
        Square::Crate => "%".into(),
        Square::Tile(Tile { kind, layers, special, .. }) => {
            let kind = if kind == Tile::BLANK { "?".into() } else { kind.to_string() };
            match special {
                None if layers > 1 => format!("{kind}*{layers}"),
                None => kind,
                Some(Special::Ice) => kind + "i",
                Some(Special::Key) => kind + "k",
                Some(Special::Chain) => kind + "c",
                Some(Special::Clock) => kind + "t",
                Some(Special::Bomb(fuse)) => format!("{kind}b{fuse}"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_names_its_line_with_blank_ones_counted() {
        assert_eq!(Board::from_grid("1 1\n\n2"), Err(GridError::Ragged { line: 2, found: 1, expected: 2 }));
        assert_eq!(Board::from_grid("1 +1"), Err(GridError::BadCell { line: 0, text: "+1".into() }));
        assert_eq!(Board::from_grid(&"1 ".repeat(61)), Err(GridError::TooLarge { rows: 1, cols: 61 }));
    }
}
