//! The built program in a real window.

use crate::commands::dealt;
use crate::desktop::{Desktop, Server, wait_for};
use crate::support::*;
use lianliankan::rules::{Cell, Pair};
use x11rb::connection::Connection;
use x11rb::properties::{WmClass, WmSizeHints};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

pub fn open(scratch: &Scratch, options: &[&str]) -> (Desktop, Vec<Pair>) {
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

#[test]
fn two_windows_race_to_the_end_by_real_clicks() {
    let (here, there) = (Scratch::new(), Scratch::new());
    let text = here.run(&["deal", "--rows", "6", "--cols", "8", "--slide", "down", "--seed", "3"]).out;
    let (file, solution) = (here.write("board.toml", &text), dealt(&text).solution.unwrap());
    let mut host = Desktop::start(here.command(&[
        "host",
        &file,
        "--bind",
        "127.0.0.1:0",
        "--players",
        "2",
        "--no-items",
        "--name",
        "Ann",
    ]));
    let mut guest = Desktop::start(there.command(&["join", &host.events("listening", 1)[0], "--name", "小明"]));
    solution[..7].iter().for_each(|&pair| host.play(pair));
    host.events("match", 7);
    host.take_focus_away();
    guest.press('p'.into());
    solution.iter().for_each(|&pair| guest.play(pair));
    for window in [&mut host, &mut guest] {
        assert_eq!(window.events("standing", 2), ["1 小明 24", "2 Ann 7"]);
        assert!(window.events("paused", 0).is_empty());
    }
    close(&mut host);
    assert_eq!(guest.events("parted", 1), ["The host has left."]);
}

/// As the title bar's button does.
pub fn close(desktop: &mut Desktop) {
    let atom = |name: &[u8]| desktop.x.intern_atom(false, name).unwrap().reply().unwrap().atom;
    let request =
        ClientMessageEvent::new(32, desktop.window(), atom(b"WM_PROTOCOLS"), [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    desktop.x.send_event(false, request.window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    assert!(wait_for("the exit", || desktop.game.0.try_wait().unwrap()).success());
}

#[test]
fn closing_the_window_saves_the_game_and_remembers_the_size() {
    let scratch = Scratch::new();
    let (mut desktop, solution) = open(&scratch, &[]);
    desktop
        .x
        .configure_window(desktop.window(), &ConfigureWindowAux::new().width(900).height(555))
        .unwrap()
        .check()
        .unwrap();
    desktop.events("layout", 2);
    desktop.play(solution[0]);
    desktop.events("match", 1);
    close(&mut desktop);
    let mut desktop = Desktop::start(scratch.command(&[]));
    let size = desktop.x.get_geometry(desktop.window()).unwrap().reply().unwrap();
    assert_eq!((size.width, size.height), (900, 555));
    wait_for("Continue", || {
        desktop.press(0xff0d);
        desktop.events("paused", 0).pop()
    });
    assert!(scratch.read("saves/continue-play.toml").contains(&format!("match {}", solution[0])));
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_saves_the_game_writes_a_log_and_says_where() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["play"]);
    command.env("LIANLIANKAN_CRASH_DRILL", "1");
    let mut desktop = Desktop::start(command);
    desktop.events("layout", 1);
    desktop.press('h'.into());
    desktop.events("hint", 1);
    desktop.press('x'.into());
    assert!(desktop.events("Your game is saved", 1)[0].ends_with(scratch.path("crash.log").to_str().unwrap()));
    close(&mut desktop);
    assert!(
        scratch.read("crash.log").contains("a crash drill")
            && scratch.read("saves/continue-play.toml").contains(" hint ")
    );
}

#[test]
fn a_signal_or_the_end_of_the_display_saves_the_game_as_closing_does() {
    for ending in ["-TERM", "-HUP", "logging off"] {
        let scratch = Scratch::new();
        let (mut desktop, solution) = open(&scratch, &[]);
        desktop.play(solution[0]);
        desktop.events("match", 1);
        if ending.starts_with('-') {
            desktop.server.run("sh", &["-c", &format!("kill {ending} {}", desktop.game.0.id())]);
        } else {
            desktop.server.xvfb.0.kill().unwrap();
        }
        let status = wait_for("the exit", || desktop.game.0.try_wait().unwrap());
        assert!(
            status.code().is_some() && scratch.read("saves/continue-play.toml").contains(" match "),
            "{ending}: {status}"
        );
    }
}

#[test]
fn the_window_opens_without_its_input_method_and_tells_its_class_and_minimum_size() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["play", "--size", "100x100"]);
    command.env("XMODIFIERS", "@im=fcitx");
    let mut desktop = Desktop::start(command);
    desktop.events("layout", 1);
    desktop.press('h'.into());
    desktop.events("hint", 1);
    let class = WmClass::get(&desktop.x, desktop.window()).unwrap().reply().unwrap().unwrap();
    let hints = WmSizeHints::get_normal_hints(&desktop.x, desktop.window()).unwrap().reply().unwrap().unwrap();
    let size = desktop.x.get_geometry(desktop.window()).unwrap().reply().unwrap();
    assert_eq!((class.instance(), hints.min_size, size.width), (&b"lianliankan"[..], Some((512, 360)), 512));
}

#[test]
fn a_file_that_is_dragged_from_another_program_is_offered_and_kept() {
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    let list = format!("file://{}\r\n", elsewhere.write("two towers.csv", "X,,X").replace(' ', "%20"));
    let (desktop, _) = open(&scratch, &[]);
    let (x, window, source) = (&desktop.x, desktop.window(), desktop.x.generate_id().unwrap());
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let proxy = x.get_property(false, window, atom("XdndProxy"), AtomEnum::WINDOW, 0, 1).unwrap().reply().unwrap();
    let proxy = proxy.value32().unwrap().next().unwrap();
    x.create_window(0, source, desktop.root(), 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), 0u32).unwrap();
    let drop = ClientMessageEvent::new(32, window, atom("XdndDrop"), [source, 0, 0, 0, 0]);
    x.send_event(false, proxy, EventMask::NO_EVENT, drop).unwrap().check().unwrap();
    let asked = wait_for("the request for the list", || match x.poll_for_event().unwrap()? {
        Event::SelectionRequest(asked) => Some(asked),
        _ => None,
    });
    let SelectionRequestEvent { requestor, selection, target, property, .. } = asked;
    x.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let answer = SelectionNotifyEvent { response_type, sequence: 0, time: 0, requestor, selection, target, property };
    x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
    assert_eq!(kept_copy(&desktop, &scratch), "X,,X");
}

/// Accepts the offer to keep a dropped map.
fn kept_copy(desktop: &Desktop, scratch: &Scratch) -> String {
    wait_for("the copy", || {
        desktop.press(0xff0d);
        std::thread::sleep(std::time::Duration::from_millis(700));
        std::fs::read_to_string(scratch.path("levels/two towers.csv")).ok()
    })
}

#[test]
fn a_file_that_is_dropped_on_a_shortcut_with_options_is_offered_and_kept() {
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    let map = elsewhere.write("two towers.csv", "X,,X");
    let mut command = scratch.command(&["--lang", "zh"]);
    command.arg(map);
    let desktop = Server::new().launch(command);
    desktop.focus(desktop.window());
    assert_eq!(kept_copy(&desktop, &scratch), "X,,X");
}
