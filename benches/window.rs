//! The built program in a real window under Xvfb: start-up beside xshisen, memory, processor, frame rate, and click to screen.

#[cfg(target_os = "linux")]
#[path = "../tests/suite/desktop.rs"]
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
mod desktop;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    measure::all();
}

#[cfg(target_os = "linux")]
mod measure {
    use crate::desktop::{Desktop, Server};
    use lianliankan::rules::{Cell, Pair};
    use std::collections::HashSet;
    use std::fs;
    use std::io::Read;
    use std::path::Path;
    use std::process::Command;
    use std::thread::{self, sleep};
    use std::time::{Duration, Instant};
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
    use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

    const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");
    const PEER: &str = "/usr/games/xshisen";

    fn game(home: &Path) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(["play", "--seed", "1", "--size", "1280x720", "--home"]).arg(home);
        command
    }

    fn median(mut millis: Vec<f64>) -> f64 {
        millis.sort_by(f64::total_cmp);
        millis[millis.len() / 2]
    }

    /// Empty until the window can be read.
    fn row(desktop: &Desktop, window: u32, y: Option<i16>) -> Vec<u8> {
        let read = || {
            let size = desktop.x.get_geometry(window).ok()?.reply().ok()?;
            let y = y.unwrap_or(size.height as i16 / 2);
            Some(
                desktop
                    .x
                    .get_image(ImageFormat::Z_PIXMAP, window, 0, y, size.width, 1, 0xff_ffff)
                    .ok()?
                    .reply()
                    .ok()?
                    .data,
            )
        };
        read().unwrap_or_default()
    }

    fn millis_until(start: Instant, mut done: impl FnMut() -> bool) -> f64 {
        while !done() {
            sleep(Duration::from_micros(300));
        }
        start.elapsed().as_secs_f64() * 1000.0
    }

    fn first_picture(command: impl Fn() -> Command) -> f64 {
        let once = |_| {
            let desktop = Server::new().launch(command());
            let windows = || desktop.x.query_tree(desktop.root()).unwrap().reply().unwrap().children;
            millis_until(desktop.launched, || {
                windows().into_iter().any(|window| HashSet::<u8>::from_iter(row(&desktop, window, None)).len() > 4)
            })
        };
        median((0..11).map(once).collect())
    }

    /// Watches the game for ten seconds.
    fn cost(desktop: &Desktop) -> String {
        let process = format!("/proc/{}", desktop.game.0.id());
        let busy_nanos = || -> u64 {
            let of_thread = |entry: fs::DirEntry| {
                fs::read_to_string(entry.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
            };
            fs::read_dir(format!("{process}/task")).unwrap().flatten().filter_map(of_thread).sum()
        };
        sleep(Duration::from_secs(4));
        let before = busy_nanos();
        sleep(Duration::from_secs(10));
        let status = fs::read_to_string(format!("{process}/status")).unwrap();
        let kib: f64 = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        format!("{:.2}% of a core, {:.1} MiB resident", busy_nanos().saturating_sub(before) as f64 / 1e8, kib / 1024.0)
    }

    fn title(home: &Path) {
        let mut command = Command::new(PROGRAM);
        command.arg("--home").arg(home);
        let desktop = Desktop::start(command);
        println!("title, moving: {}", cost(&desktop));
        desktop.focus(0);
        println!("title, unfocused: {}", cost(&desktop));
        desktop.focus(desktop.window());
        sleep(Duration::from_secs(56));
        println!("title, left alone for a minute: {}", cost(&desktop));
    }

    /// Plays five matches a second, and counts the frames that reach the server once the chain is lightning.
    fn long_chain(home: &Path, size: &str) {
        let dealt = Command::new(PROGRAM).args(["deal", "--seed", "1", "--home"]).arg(home).output().unwrap().stdout;
        fs::write(home.join("board.toml"), &dealt).unwrap();
        let solution: Vec<[i32; 4]> =
            toml::from_slice::<toml::Table>(&dealt).unwrap()["solution"].clone().try_into().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["play", "--size", size, "--home"]).arg(home).arg(home.join("board.toml"));
        let mut desktop = Server::of_size("1920x1080").start(command);
        let play = |desktop: &mut Desktop, pairs: &[[i32; 4]]| {
            for &pair in pairs {
                Pair::from_numbers(pair).cells().into_iter().for_each(|cell| desktop.click(cell));
                sleep(Duration::from_millis(200));
            }
        };
        play(&mut desktop, &solution[..15]);
        desktop.x.damage_query_version(1, 1).unwrap().reply().unwrap();
        let (damage, start) = (desktop.x.generate_id().unwrap(), Instant::now());
        desktop.x.damage_create(damage, desktop.window(), ReportLevel::RAW_RECTANGLES).unwrap().check().unwrap();
        play(&mut desktop, &solution[15..65]);
        desktop.x.damage_destroy(damage).unwrap().check().unwrap();
        let (seconds, events) =
            (start.elapsed().as_secs_f64(), std::iter::from_fn(|| desktop.x.poll_for_event().unwrap()));
        // A picture arrives in strips, of which one is at the top. A click has a picture of its own between two ticks.
        let frames = events.filter(|event| matches!(event, Event::DamageNotify(strip) if strip.area.y == 0)).count();
        println!("lightning at {size}: {:.1} frames a second; afterwards {}", frames as f64 / seconds, cost(&desktop));
    }

    /// ALSA plays into a pipe, which is emptied at the pace of a real card.
    fn with_sound_card(mut command: Command, home: &Path) -> Command {
        let (pipe, config) = (home.join("card"), home.join("alsa.conf"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        fs::write(
            &config,
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; format raw; file {pipe:?} }}"),
        )
        .unwrap();
        thread::spawn(move || {
            let (mut card, mut tenth) = (fs::File::open(pipe).unwrap(), vec![0; 48_000 * 8 / 10]);
            while card.read_exact(&mut tenth).is_ok() {
                sleep(Duration::from_millis(100));
            }
        });
        command.env("ALSA_CONFIG_PATH", config);
        command
    }

    fn click_to_screen(command: Command) -> String {
        let mut desktop = Desktop::start(command);
        let layout: Vec<i16> =
            desktop.events("layout", 1)[0].split(' ').map(|number| number.parse().unwrap()).collect();
        let (window, y) = (desktop.window(), Some(layout[1] + layout[3] * 15 / 2));
        desktop.click(Cell::new(7, 3));
        sleep(Duration::from_secs(1));
        let click = |_| {
            sleep(Duration::from_millis(47));
            let (before, start) = (row(&desktop, window, y), Instant::now());
            desktop.click(Cell::new(7, 3));
            millis_until(start, || row(&desktop, window, y) != before)
        };
        let times: Vec<f64> = (0..100).map(click).collect();
        format!("median {:.1} ms, worst {:.1} ms", median(times.clone()), times.into_iter().fold(0.0, f64::max))
    }

    pub fn all() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        println!("program: {:.2} MiB", fs::metadata(PROGRAM).unwrap().len() as f64 / 1048576.0);
        println!("first picture: {:.0} ms", first_picture(|| game(home)));
        let peer = || {
            let mut command = Command::new(PEER);
            command.env("HOME", home);
            command
        };
        if Path::new(PEER).exists() {
            println!("first picture of xshisen: {:.0} ms", first_picture(peer));
        }
        println!("thinking, no sound device: {}", cost(&Desktop::start(game(home))));
        println!("thinking, with music: {}", cost(&Desktop::start(with_sound_card(game(home), home))));
        println!("click to screen: {}", click_to_screen(game(home)));
        ["1280x720", "1920x1080"].into_iter().for_each(|size| long_chain(home, size));
        title(home);
    }
}
