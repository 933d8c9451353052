//! Grids as people type and find them, rewritten in the one form that `Board::from_grid` reads.

use crate::rules::Board;

/// Whether a text file is a bare grid, give or take a slip, and not a note or a board file.
pub fn looks_like_a_map(text: &str) -> bool {
    let signs = || text.chars().filter(|sign| !sign.is_whitespace());
    let is_a_trait = |(before, sign): (char, char)| "ikctb".contains(sign) && "?Xx0123456789".contains(before);
    let is_stray = |sign: char| !sign.is_ascii_digit() && !"?.#%*Xx,;\"".contains(sign);
    let strays =
        [' '].into_iter().chain(signs()).zip(signs()).filter(|&two| is_stray(two.1) && !is_a_trait(two)).count();
    !text.contains('=') && strays * 5 < signs().count()
}

/// One line for each line of `text`, so that a fault keeps its line number.
///
/// In a board file, a grid that already reads as plain words keeps that meaning. The exception is one whose tabs
/// show empty cells between its tiles.
pub fn to_plain_grid(text: &str, is_in_a_board_file: bool) -> String {
    let words = || text.split_whitespace();
    let has_leading_zeros = words().all(is_binary) && words().any(|word| word.starts_with('0'));
    let is_plain = is_in_a_board_file && Board::from_grid(text).is_ok() && !has_leading_zeros;
    let separator = [',', ';', '\t'].into_iter().find(|&separator| parts_the_cells(text, separator));
    let mut rows = match separator {
        Some('\t') if is_plain && (words().any(|word| word == ".") || !tabs_show_gaps(text)) => return text.into(),
        Some(separator) => fields(text, separator),
        None if is_plain => return text.into(),
        None if is_compact(text) => characters(text),
        None => text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect(),
    };
    let has = |wanted: &str| rows.iter().flatten().any(|cell| cell == wanted);
    let is_shape = has("0") && has("1") && rows.iter().flatten().all(|cell| ["0", "1", ""].contains(&cell.as_str()));
    for cell in rows.iter_mut().flatten() {
        *cell = match cell.as_str() {
            "" => ".".into(),
            "0" if is_shape => ".".into(),
            "1" if is_shape => "?".into(),
            word => word.strip_prefix(['X', 'x']).map_or(word.into(), |layers| format!("?{layers}")),
        };
    }
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

fn is_binary(word: &str) -> bool {
    word.bytes().all(|byte| b"01".contains(&byte))
}

/// Tabs may only indent rows whose cells are parted by something else.
fn parts_the_cells(text: &str, separator: char) -> bool {
    let is_one_cell = |field: &str| !field.trim().contains(' ') && !is_run_of_signs(field.trim());
    text.contains(separator) && (separator != '\t' || text.lines().flat_map(|line| line.split('\t')).all(is_one_cell))
}

/// Whether the rows differ in where their filled fields are, or have an empty field between two filled ones.
fn tabs_show_gaps(text: &str) -> bool {
    let filled = |line: &str| -> Vec<usize> {
        line.split('\t').enumerate().filter(|(_, field)| !field.trim().is_empty()).map(|(index, _)| index).collect()
    };
    let rows: Vec<Vec<usize>> = text.trim_end().lines().filter(|line| !line.is_empty()).map(filled).collect();
    rows.iter().any(|row| *row != rows[0] || row.windows(2).any(|pair| pair[1] > pair[0] + 1))
}

fn fields(text: &str, separator: char) -> Vec<Vec<String>> {
    let split = |line: &str| match line.trim_matches(' ') {
        "" => Vec::new(),
        line => line.split(separator).map(|field| field.trim().trim_matches('"').to_string()).collect(),
    };
    padded(text.lines().map(split).collect())
}

fn is_run_of_signs(word: &str) -> bool {
    word.len() > 1 && !word.contains('*') && word.contains(['?', '.', '#', '%', 'X', 'x'])
}

fn is_compact(text: &str) -> bool {
    let has_one_word_a_line = text.lines().all(|line| line.split_whitespace().count() <= 1);
    let signs_only = text.chars().all(|sign| sign.is_whitespace() || "?.#%Xx".contains(sign));
    // Among dots, spaces only part the cells, and a run of signs is a slip to be reported.
    let spaces_are_empty = signs_only && !text.contains('.') && text.split_whitespace().any(is_run_of_signs);
    !text.contains('*') && (has_one_word_a_line || spaces_are_empty)
}

/// Where nothing else stands for an empty cell, spaces do, and an editor may have trimmed those that end a row.
fn characters(text: &str) -> Vec<Vec<String>> {
    let row = |line: &str| line.chars().map(|sign| sign.to_string().trim().to_string()).collect();
    if text.contains(|sign: char| sign == '.' || sign.is_ascii_digit()) {
        return text.lines().map(|line| row(line.trim())).collect();
    }
    padded(text.lines().map(|line| row(line.trim_end())).collect())
}

fn padded(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    // A row that is too wide for any board is refused anyway, and must not multiply the memory that is used.
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(crate::rules::MAX_SIDE as usize + 1);
    rows.iter_mut().filter(|row| !row.is_empty()).take(width + 100).for_each(|row| row.resize(width, String::new()));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_towers_stay_two_towers_however_they_are_typed() {
        let forms = [
            "?..?\n?..?\n",
            "1001\n1001",
            "1 0 0 1\n1 0 0 1",
            "?\t\t\t?\n?\t\t\t?\n",
            "X,,,X\n\"X\", ,,X\n\n",
            "1;0;;1\n1;0;0;1",
            "\t?..?\n\t?..?",
        ];
        for form in forms {
            assert_eq!(to_plain_grid(form, true).trim_end(), "? . . ?\n? . . ?", "{form:?}");
        }
    }

    #[test]
    fn short_and_empty_rows_of_a_spreadsheet_are_kept() {
        assert_eq!(to_plain_grid("X\n\t\t\n\tX*2\tX\n", false), "? . .\n. . .\n. ?*2 ?\n");
        assert_eq!(to_plain_grid("XX  x\n X\n", false), "? ? . . ?\n. ? . . .\n");
    }

    #[test]
    fn a_plain_grid_keeps_its_meaning() {
        for plain in ["11\n11\n", "10\n10\n", "\t1\t2\n\t2\t1\n", "1\t\t.\n.\t\t1\n", "\t1 1\n\t2 2\n"] {
            assert_eq!(to_plain_grid(plain, true), plain);
        }
        assert_eq!(to_plain_grid("10\n10\n", false), "? .\n? .\n");
    }

    #[test]
    fn a_note_is_not_a_map() {
        assert!(looks_like_a_map("XX..\nXO.X") && !looks_like_a_map("Put your levels here.") && !looks_like_a_map(""));
    }
}
