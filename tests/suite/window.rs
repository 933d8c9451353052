//! The built program in a real window.

use crate::commands::dealt;
use crate::desktop::Desktop;
use crate::support::*;
use lianliankan::rules::{Cell, Pair};

fn open(scratch: &Scratch, options: &[&str]) -> (Desktop, Vec<Pair>) {
    let text = scratch.run(&[&["deal", "--seed", "3"], options].concat()).out;
    let mut desktop = Desktop::start(scratch.command(&["play", &scratch.write("board.toml", &text)]));
    desktop.events("layout", 1);
    (desktop, dealt(&text).solution.unwrap())
}

#[test]
fn a_sliding_board_is_won_by_instant_clicks() {
    let scratch = Scratch::new();
    let (mut desktop, solution) = open(&scratch, &["--preset", "master"]);
    solution.iter().for_each(|&pair| desktop.play(pair));
    assert!(desktop.events("won", 1)[0].parse::<usize>().unwrap() >= 10 * solution.len());
    let matches = desktop.events("match", 0);
    assert!(
        matches.len() == 72 && matches.iter().zip(&solution).all(|(line, pair)| line.starts_with(&format!("{pair} ")))
    );
    let is_event = |line: &String| ["layout", "select", "match", "won"].iter().any(|word| line.starts_with(word));
    assert!(desktop.log.iter().all(is_event), "having no sound device should be quiet: {:?}", desktop.log);
}

#[test]
fn a_board_is_won_by_keyboard_alone() {
    let [left, up, right, down] = [0xff51, 0xff52, 0xff53, 0xff54];
    let scratch = Scratch::new();
    let (mut desktop, solution) = open(&scratch, &["--rows", "4", "--cols", "6"]);
    desktop.press(down);
    let mut cursor = Cell::new(0, 0);
    for target in solution.into_iter().flat_map(Pair::cells) {
        for (steps, back, forward) in
            [(target.row() - cursor.row(), up, down), (target.col() - cursor.col(), left, right)]
        {
            (0..steps.abs()).for_each(|_| desktop.press(if steps < 0 { back } else { forward }));
        }
        desktop.press(' '.into());
        cursor = target;
    }
    desktop.events("won", 1);
    assert_eq!(desktop.events("match", 0).len(), 12);
}

#[test]
fn a_bad_config_still_opens_a_window_and_losing_focus_pauses_it() {
    let scratch = Scratch::new();
    scratch.write("config.toml", "[board]\nrows = many");
    let mut desktop = Desktop::start(scratch.command(&["play"]));
    desktop.events("layout", 1);
    desktop.press('h'.into());
    desktop.events("hint", 1);
    desktop.take_focus_away();
    desktop.events("paused", 1);
    assert!(desktop.log[0].contains("line 2") && desktop.is_running());
}
