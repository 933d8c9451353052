//! Board files.

use crate::support::*;
use lianliankan::rules::Slide;
use lianliankan::store::{BoardFile, Document};
use std::path::Path;

fn read(text: &str) -> Result<BoardFile, String> {
    let read = BoardFile::read(Document::parse(Path::new("b.toml"), text.as_bytes()));
    read.map(|(file, _)| file).map_err(|problem| problem.describe().to_english())
}

#[test]
fn a_file_reads_back_as_it_was_written() {
    let file = read("name = 'A \"gate\"'\nname_zh = '门'\nslide = 'down'\naround_edge = false\nkinds = 3\ntime_limit = 0\nsolution = [[1, 1,\n 1, 2]] # ]\ngrid = \"\"\"\n?*2 # 7\n\n. 99*3 ?\n\"\"\"").unwrap();
    assert_eq!(
        (file.board.slide, file.board.around_edge, file.kinds, file.time_limit),
        (Slide::Down, false, Some(3), Some(0))
    );
    assert_eq!(file.solution, Some(vec![pair(1, 1, 1, 2)]));
    assert_eq!(read(&file.to_toml()), Ok(file));
}

#[test]
fn a_grid_may_be_typed_on_a_chinese_keyboard() {
    assert_eq!(read("grid = “““\n？\u{3000}＃ ７×２\n。 1 1\n”””"), read("grid = \"? # 7*2\\n. 1 1\""));
}

#[test]
fn a_fault_in_the_grid_is_reported_at_its_own_line() {
    for (text, expected) in [
        ("name = 'x'\ngrid = \"\"\"\n1 1\n\n2\n\"\"\"", "line 5: this row has 1 cell,"),
        ("grid = '''1 1\n2 2*4'''", "line 2: `2*4` is not a cell"),
        ("\ngrid = \"1 100\"", "line 2: `100` is not a cell"),
        ("grid = \"\"\"\n1 1", "line 1: grid: the closing \"\"\" is missing"),
        ("grid = '1 1 2z 2'", "`2z` is not a cell, in column 3: write . or # or % or a tile"),
        ("grid = '1 1ik'", "at most one trait: i for ice"),
        ("grid = '?*2i ?'", "column 1: a tile may have layers, as in 7*2, or a trait"),
        ("grid = '7b9 7b'", "`7b` is not a cell, in column 2: a bomb is"),
        ("grid = '7 7b100'", "a fuse from 1 to 99"),
        ("goal = 'combo-1'\ngrid = '1 1'", "from \"combo-2\""),
        ("grid = 7", "`grid` must be text"),
        ("slide = 'down'", "has no `grid`"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}
