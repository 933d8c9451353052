//! The built program's commands.

use crate::support::*;
use lianliankan::store::{BoardFile, Document};
use std::path::Path;
use std::process::Command;

pub fn dealt(text: &str) -> BoardFile {
    BoardFile::read(Document::parse(Path::new("deal"), text.as_bytes())).unwrap().0
}

#[test]
fn deal_prints_strict_toml_with_a_proof_and_a_rating() {
    let scratch = Scratch::new();
    scratch.write("config.toml", "[board]\naround_edge = false\nrows = 3");
    let ran = scratch.run(&["deal", "--preset", "Easy", "--cols", "6", "--slide", "left", "--seed", "5"]);
    let file = dealt(&ran.out);
    assert!(ran.out.parse::<toml::Table>().is_ok() && ran.out.contains("# difficulty"));
    assert_eq!((file.board.rows(), file.board.cols(), file.board.kinds(), file.board.around_edge), (8, 6, 4, false));
    assert!(file.board.is_cleared_by(&file.solution.unwrap()));
}

#[test]
fn deal_replaces_a_wrong_solution_with_a_warning() {
    let scratch = Scratch::new();
    let ran = scratch.run(&["deal", &scratch.write("b.toml", "grid = '1 1'\nsolution = [[1, 1, 9, 9]]")]);
    assert!(ran.code == 0 && ran.err.starts_with("warning"));
    assert!(dealt(&ran.out).solution.unwrap()[0].joins_same_cells(pair(1, 1, 1, 2)));
}

#[test]
fn moves_and_solve_answer_in_their_fixed_forms() {
    let scratch = Scratch::new();
    let odd = scratch.write("odd.toml", "grid = '1 1 2 1'");
    assert_eq!(scratch.run(&["moves", &odd]).out, "1 1 1 2 0\n1 1 1 4 2\n1 2 1 4 2\n");
    let hard = scratch.write("hard.toml", scratch.run(&["deal", "--preset", "master", "--seed", "1"]).out);
    let easy = scratch.write("easy.toml", "grid = '1 1'");
    for (file, timeout, code, out) in
        [(&odd, "1", 1, "unsolvable\n"), (&hard, "0", 3, "unknown\n"), (&easy, "9", 0, "solvable\n1 1 1 2\n")]
    {
        let ran = scratch.run(&["solve", file, "--timeout", timeout]);
        assert_eq!((ran.code, ran.out.as_str()), (code, out));
    }
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let scratch = Scratch::new();
    let blanks = scratch.write("blanks.toml", "grid = '? ? ?'");
    let huge = scratch.write("huge.toml", vec![b' '; 2 << 20]);
    let bad_config = scratch.write("other.toml", "[sound]\nmusic = 101");
    for (arguments, cause) in [
        (&["deal", &blanks][..], "blanks.toml: the tiles hold 3 layers"),
        (&["play", &blanks], "blanks.toml: the tiles hold 3 layers"),
        (&["moves", &blanks], "not dealt yet"),
        (&["deal", &blanks, "--rows", "4"], "cannot be used with"),
        (&["deal", "--rows", "61"], "1..=60"),
        (&["deal", "--rows", "1", "--cols", "1"], "no tiles"),
        (&["deal", "--preset", "clasic"], "classic"),
        (&["deal", &huge], "limit of 1 MiB"),
        (&["deal", "nowhere.toml", "--lang", "zh"], "找不到"),
        (&["deal", "--config", &bad_config], "other.toml, line 2: `music` must be"),
        (&["check", "--config", &bad_config], "other.toml, line 2: `music` must be"),
        (&["check", "--config", "nowhere.toml"], "no such file"),
        (&["check", "--skin", "friut"], "the nearest is `fruit`"),
        (&["screenshot", "--size", "0x9", "--out", "x.png"], "1280x720"),
        #[cfg(target_os = "linux")]
        (&["play"], "need no display"),
    ] {
        let ran = scratch.run(arguments);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn init_overwrites_nothing_and_its_files_pass_check() {
    let scratch = Scratch::new();
    scratch.write("config.toml", "[game]\nhints = 7\nhintz = 1");
    assert_eq!(scratch.run(&["init", scratch.root().to_str().unwrap()]).code, 0);
    assert!(scratch.path("sprites/fruit/tiles.bmp").exists() && scratch.path("sounds/match.wav").exists());
    let ran = scratch.run(&["check"]);
    assert!(ran.code == 0 && ran.out.contains("hints = 7") && ran.err.lines().count() == 1, "{}", ran.err);
}

#[test]
fn screenshot_needs_no_display_and_writes_nothing_else() {
    let (scratch, out) = (Scratch::new(), Scratch::new());
    let path = out.path("won.png");
    let ran = scratch.run(&[
        "screenshot",
        "--preset",
        "easy",
        "--screen",
        "won",
        "--size",
        "700x500",
        "--out",
        path.to_str().unwrap(),
    ]);
    assert_eq!((ran.code, image::image_dimensions(path).unwrap()), (0, (700, 500)));
    assert_eq!(std::fs::read_dir(scratch.root()).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_home_folder_is_found_in_order_and_is_never_the_current_directory() {
    let scratch = Scratch::new();
    let program = scratch.path("游戏 目录/lianliankan");
    // Copied by another process, so that no fork of this one holds the file open for writing.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_lianliankan")).arg(&program).status().unwrap().success());
    scratch.write("here/config.toml", "[game]\nhints = 1");
    scratch.write("checkout/config.toml", "[game]\nhints = 2");
    let hints = |package: &str| {
        let mut command = Command::new(&program);
        command.arg("check").current_dir(scratch.path("here")).env("XDG_DATA_HOME", scratch.path("data"));
        let output = command
            .env("CARGO_MANIFEST_DIR", scratch.path("checkout"))
            .env("CARGO_PKG_NAME", package)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().lines().find(|line| line.starts_with("hints")).unwrap().to_string()
    };
    assert_eq!(hints("another-program"), "hints = 3");
    assert_eq!(scratch.read("data/lianliankan/config.toml"), include_str!("../../config.toml"));
    assert_eq!(hints("lianliankan"), "hints = 2");
    scratch.write("游戏 目录/config.toml", "[game]\nhints = 4");
    assert_eq!(hints("lianliankan"), "hints = 4");
}

#[cfg(unix)]
#[test]
fn out_writes_into_a_pipe_and_leaves_it_a_pipe() {
    use std::os::unix::fs::FileTypeExt;
    let scratch = Scratch::new();
    let pipe = scratch.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || std::fs::read(pipe).unwrap()
    });
    assert_eq!(scratch.run(&["skin", "fruit", "--out", pipe.to_str().unwrap()]).code, 0);
    assert!(pipe.metadata().unwrap().file_type().is_fifo() && reader.join().unwrap().starts_with(b"\x89PNG"));
}
