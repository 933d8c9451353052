//! The Windows program under Wine. tools/test-windows builds it, and runs these one at a time.

use crate::commands::dealt;
use crate::desktop::{Desktop, Server, wait_for};
use crate::desktops::*;
use crate::support::*;
use crate::window::close;
use std::path::PathBuf;
use std::process::Command;

/// A portable package in a folder of its own.
struct Package(Scratch);

impl Package {
    fn new() -> Package {
        let (scratch, built) = (Scratch::new(), PathBuf::from(std::env::var_os("WINDOWS_PROGRAM").unwrap()));
        std::fs::copy(&built, scratch.path("游戏 目录/lianliankan.exe")).unwrap();
        std::fs::copy(built.with_file_name("examples/console.exe"), scratch.path("游戏 目录/lianliankan.com")).unwrap();
        scratch.write("游戏 目录/config.toml", "[look]\nlanguage = 'en'");
        Package(scratch)
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        // Wine's helper processes keep to the display that they started with.
        assert!(Command::new("wineserver").arg("-w").status().unwrap().success());
        let mut command = Command::new("wine");
        command.arg(self.0.path(&format!("游戏 目录/lianliankan.{program}"))).args(arguments).env("LC_ALL", "C.UTF-8");
        command
    }

    fn wait_for_text(&self, file: &str, wanted: &str) {
        let path = self.0.path(&format!("游戏 目录/{file}"));
        wait_for(wanted, || std::fs::read_to_string(&path).ok().filter(|text| text.contains(wanted)));
    }
}

#[test]
#[ignore = "tools/test-windows runs it"]
fn a_seed_deals_the_same_board_and_real_clicks_win_it() {
    let (package, deal) = (Package::new(), ["deal", "--preset", "master", "--seed", "3"]);
    let text = String::from_utf8(package.command("exe", &deal).output().unwrap().stdout).unwrap();
    assert_eq!(text, package.0.run(&deal).out);
    let mut desktop = Desktop::start(package.command("exe", &["play", "--preset", "master", "--seed", "3"]));
    dealt(&text).solution.unwrap().into_iter().for_each(|pair| desktop.play(pair));
    desktop.events("won", 1);
    assert_eq!((desktop.events("match", 0).len(), desktop.events("miss", 0).len()), (72, 0));
    package.wait_for_text("saves/records.toml", "wins = 1");
}

#[test]
#[ignore = "tools/test-windows runs it"]
fn the_console_launcher_passes_on_the_output_and_the_exit_code() {
    let package = Package::new();
    let output = package.command("com", &["solve", &package.0.write("lost.toml", "grid = '1 2 3'")]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), b"unsolvable\n".into()));
}

#[test]
#[ignore = "tools/test-windows runs it"]
fn z_undoes_on_a_qwertz_keyboard_and_a_name_can_be_typed() {
    let (package, server) = (Package::new(), Server::new());
    server.run("setxkbmap", &["de"]);
    let mut desktop =
        server.start(package.command("exe", &["play", &package.0.write("board.toml", "grid = '1 1 2 2'")]));
    desktop.play(pair(1, 1, 1, 2));
    desktop.events("match", 1);
    desktop.chord(&[KEY_Y]);
    desktop.play(pair(1, 3, 1, 4));
    assert!(desktop.events("match", 2).len() == 2 && desktop.events("won", 0).is_empty());
    open_name_field(&mut desktop);
    [KEY_Y, 47, KEY_H, 22].into_iter().for_each(|key| desktop.chord(&[key]));
    desktop.press(ENTER);
    package.wait_for_text("config.toml", "\"zö\"");
}

#[test]
#[ignore = "tools/test-windows runs it"]
fn the_window_reopens_maximised_and_in_full_screen_and_paints_all_of_itself() {
    let package = Package::new();
    package.0.write(
        "游戏 目录/saves/window.toml",
        "format = 1\nsize = [900, 555]\nposition = [130, 90]\nmaximised = true\n# end",
    );
    let mut desktop = with_openbox(&package.0).start(package.command("exe", &["play"]));
    wait_for("a board that fills the window", || {
        let pitch: i32 = desktop.events("layout", 1).last()?.split(' ').nth(2)?.parse().ok()?;
        (pitch > 60 && geometry(&desktop).2 > 1500).then_some(())
    });
    desktop.press(F11);
    wait_for("full screen", || (geometry(&desktop).3 == 900).then_some(()));
    close(&mut desktop);
    package.wait_for_text(
        "saves/window.toml",
        "size = [900, 555]\nposition = [130, 90]\nmaximised = true\nfull_screen = true",
    );
}
