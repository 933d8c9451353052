//! The window among real desktop software: keyboard layouts, Openbox, fcitx5 and a clipboard.
//! tools/test-desktops installs those, and runs these.

use crate::desktop::{Desktop, Process, Server, wait_for};
use crate::support::*;
use crate::window::close;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;
use x11rb::protocol::xproto::ConnectionExt;

pub const ENTER: u32 = 0xff0d;
pub const TAB: u32 = 0xff09;
pub const F11: u32 = 0xffc8;
/// X codes, named for their places on a QWERTY keyboard.
pub const CTRL: u8 = 37;
pub const KEY_H: u8 = 43;
pub const KEY_J: u8 = 44;
pub const KEY_P: u8 = 33;
pub const KEY_Y: u8 = 29;

fn companion(server: &mut Server, scratch: &Scratch, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.args(arguments).env("DISPLAY", &server.display).env("HOME", scratch.root()).env("LC_ALL", "C.UTF-8");
    command.env("XDG_CONFIG_HOME", scratch.path("config")).env_remove("DBUS_SESSION_BUS_ADDRESS");
    server.companions.push(Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect(program)));
}

pub fn with_openbox(scratch: &Scratch) -> Server {
    let mut server = Server::new();
    companion(&mut server, scratch, "openbox", &[]);
    // Openbox announces itself before it handles events, and can overlook a window that opens in between.
    wait_for("Openbox to obey", || {
        server.run("wmctrl", &["-n", "7"]);
        (server.run("wmctrl", &["-d"]).lines().count() == 7).then_some(())
    });
    server
}

/// The position and size of the inside of the window.
pub fn geometry(desktop: &Desktop) -> (i16, i16, u16, u16) {
    let (window, x) = (desktop.window(), &desktop.x);
    let size = x.get_geometry(window).unwrap().reply().unwrap();
    let corner = x.translate_coordinates(window, desktop.root(), 0, 0).unwrap().reply().unwrap();
    (corner.dst_x, corner.dst_y, size.width, size.height)
}

pub fn wait_for_width(desktop: &Desktop, width: u16) -> (i16, i16, u16, u16) {
    wait_for("the window's width", || (geometry(desktop).2 == width).then_some(()));
    sleep(Duration::from_millis(400));
    geometry(desktop)
}

/// Plays the one pair of the board, and goes from the results to typing a name.
pub fn open_name_field(desktop: &mut Desktop) {
    desktop.play(pair(1, 1, 1, 2));
    desktop.events("won", 1);
    sleep(Duration::from_secs(3));
    [TAB, TAB, ENTER].into_iter().for_each(|key| desktop.press(key));
    sleep(Duration::from_secs(1));
}

pub fn wait_for_name(scratch: &Scratch, name: &str) {
    let is_stored =
        || std::fs::read_to_string(scratch.path("config.toml")).is_ok_and(|text| text.contains(&format!("\"{name}\"")));
    wait_for(name, || is_stored().then_some(()));
}

#[test]
#[ignore = "tools/test-desktops runs it"]
fn letters_follow_a_latin_layout_and_keep_their_places_in_any_other() {
    let (scratch, server) = (Scratch::new(), Server::new());
    server.run("setxkbmap", &["ru"]);
    let mut desktop = server.start(scratch.command(&["play"]));
    desktop.events("layout", 1);
    desktop.chord(&[KEY_H]);
    desktop.events("hint", 1);
    // Dvorak has P where QWERTY has R. Caps Lock goes to the next of the three.
    desktop.server.run("setxkbmap", &["-layout", "us,us,gr", "-variant", "dvorak,,", "-option", "grp:caps_toggle"]);
    for (pauses, key) in [(1, 27), (2, KEY_P), (3, KEY_P)] {
        desktop.chord(&[key]);
        desktop.events("paused", pauses);
        desktop.chord(&[key]);
        desktop.events("resumed", pauses);
        desktop.chord(&[66]);
    }
    // Here Dvorak has H, and S is on a key that has no letter in QWERTY.
    desktop.chord(&[47]);
    desktop.events("shuffle", 1);
    desktop.chord(&[KEY_J]);
    desktop.events("hint", 2);
}

#[test]
#[ignore = "tools/test-desktops runs it"]
fn fcitx_types_a_name_in_pinyin_and_takes_no_key_during_play() {
    let (scratch, mut server) = (Scratch::new(), Server::new());
    let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n";
    scratch.write("config/fcitx5/profile", profile);
    scratch.write("config/fcitx5/config", "[Behavior]\nActiveByDefault=True\n");
    companion(&mut server, &scratch, "fcitx5", &["--disable", "dbus,dbusfrontend,cloudpinyin"]);
    wait_for("fcitx5", || server.run("xprop", &["-root", "XIM_SERVERS"]).contains("fcitx").then_some(()));
    let mut command = scratch.command(&["play", &scratch.write("board.toml", "grid = '1 1'")]);
    command.env("XMODIFIERS", "@im=fcitx");
    let mut desktop = server.start(command);
    desktop.events("layout", 1);
    desktop.press('h'.into());
    desktop.events("hint", 1);
    open_name_field(&mut desktop);
    // Loading the dictionary takes a while. The Escape and the first Enter are for the input method alone.
    let typed = "wo\u{ff1b}nihao x\u{ff0d}\u{ff0d}";
    for key in typed.chars() {
        desktop.press(key.into());
        sleep(Duration::from_millis(300));
    }
    wait_for_name(&scratch, "你好x");

    [TAB, TAB, ENTER].into_iter().for_each(|key| desktop.press(key));
    sleep(Duration::from_secs(1));
    desktop.server.companions.clear();
    sleep(Duration::from_secs(1));
    ['o'.into(), 'k'.into(), ENTER].into_iter().for_each(|key| desktop.press(key));
    wait_for_name(&scratch, "ok");
}

#[test]
#[ignore = "tools/test-desktops runs it"]
fn a_name_is_pasted_from_another_program_and_copied_back() {
    let (scratch, mut server) = (Scratch::new(), Server::new());
    companion(
        &mut server,
        &scratch,
        "xclip",
        &["-quiet", "-selection", "clipboard", &scratch.write("text", "陳大文\n")],
    );
    let mut desktop = server.start(scratch.command(&["play", &scratch.write("board.toml", "grid = '1 1'")]));
    open_name_field(&mut desktop);
    desktop.chord(&[CTRL, 55]);
    sleep(Duration::from_secs(1));
    desktop.press('2'.into());
    [38, 54].into_iter().for_each(|key| desktop.chord(&[CTRL, key]));
    wait_for("the copy", || {
        (desktop.server.run("xclip", &["-o", "-selection", "clipboard"]) == "陳大文2").then_some(())
    });
}

#[test]
#[ignore = "tools/test-desktops runs it"]
fn the_window_reopens_where_and_how_it_was_left_and_f11_follows_the_real_state() {
    let scratch = Scratch::new();
    let reopen = |mut desktop: Desktop| {
        close(&mut desktop);
        desktop.into_server().start(scratch.command(&[]))
    };
    let wmctrl = |desktop: &Desktop, option: &str, value: &str| {
        desktop.server.run("wmctrl", &["-x", "-r", "lianliankan", option, value])
    };
    let desktop = with_openbox(&scratch).start(scratch.command(&[]));
    wait_for_width(&desktop, 1280);
    wmctrl(&desktop, "-e", "0,130,90,900,555");
    let moved = wait_for_width(&desktop, 900);
    let desktop = reopen(desktop);
    assert_eq!(wait_for_width(&desktop, 900), moved);

    wmctrl(&desktop, "-b", "add,maximized_vert,maximized_horz");
    let maximised = wait_for_width(&desktop, 1600);
    let desktop = reopen(desktop);
    assert_eq!(wait_for_width(&desktop, 1600), maximised);
    wmctrl(&desktop, "-b", "remove,maximized_vert,maximized_horz");
    assert_eq!(wait_for_width(&desktop, 900), moved);

    wmctrl(&desktop, "-b", "add,fullscreen");
    wait_for_width(&desktop, 1600);
    let desktop = reopen(desktop);
    assert_eq!(wait_for_width(&desktop, 1600), (0, 0, 1600, 900));
    desktop.press(F11);
    assert_eq!(wait_for_width(&desktop, 900), moved);
}
