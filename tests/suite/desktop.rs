//! A private X display with the game's real window on it, driven by real input events.

use lianliankan::rules::{Cell, Pair};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, InputFocus, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

/// Only a bound on waiting: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(90);

/// Ends with the test, even one that fails.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub game: Process,
    pub x: RustConnection,
    #[allow(dead_code, reason = "read by the window benchmark, which shares this file")]
    pub launched: Instant,
    pub server: Server,
    lines: Receiver<String>,
    pub log: Vec<String>,
}

pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match found() {
            Some(it) => return it,
            None => assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}"),
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// A display, and the programs that were started on it. They end before it does.
pub struct Server {
    pub companions: Vec<Process>,
    pub display: String,
    pub xvfb: Process,
}

impl Server {
    pub fn new() -> Server {
        Server::of_size("1600x900")
    }

    pub fn of_size(size: &str) -> Server {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset").split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut xvfb = Process(xvfb.spawn().expect("Xvfb is needed: ./test installs it"));
        let display = format!(":{}", BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        Server { companions: Vec::new(), display, xvfb }
    }

    pub fn start(self, mut command: Command) -> Desktop {
        command.arg("--debug");
        let desktop = self.launch(command);
        desktop.focus(desktop.window());
        desktop
    }

    /// Does not wait for the window.
    pub fn launch(self, mut command: Command) -> Desktop {
        if !command.get_envs().any(|(name, _)| name == "ALSA_CONFIG_PATH") {
            command.env("ALSA_CONFIG_PATH", "/dev/null");
        }
        command.env("DISPLAY", &self.display).stderr(Stdio::piped());
        let (x, launched) = (x11rb::connect(Some(&self.display)).unwrap().0, Instant::now());
        let mut game = Process(command.spawn().unwrap());
        let (errors, (sender, lines)) = (BufReader::new(game.0.stderr.take().unwrap()), channel());
        thread::spawn(move || errors.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Desktop { game, x, launched, server: self, lines, log: Vec::new() }
    }

    /// Runs a program on the display to its end, and returns what it printed.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output().expect(program);
        String::from_utf8_lossy(&output.stdout).into()
    }
}

impl Desktop {
    /// With no window manager, since some of them drop instant clicks.
    pub fn start(command: Command) -> Desktop {
        Server::new().start(command)
    }

    /// Ends the game if it still runs, and gives the display back for another.
    pub fn into_server(self) -> Server {
        self.server
    }

    pub fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    pub fn window(&self) -> u32 {
        wait_for("the window", || self.find_game(self.root()))
    }

    /// A window manager puts the game's window inside a frame of its own, and an input method has windows too.
    fn find_game(&self, window: u32) -> Option<u32> {
        let name =
            self.x.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 99).ok()?.reply().ok()?.value;
        let is_shown = self.x.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE;
        if is_shown && String::from_utf8_lossy(&name).contains("Lianliankan") {
            return Some(window);
        }
        self.x.query_tree(window).ok()?.reply().ok()?.children.into_iter().find_map(|child| self.find_game(child))
    }

    pub fn focus(&self, window: u32) {
        self.x.set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    }

    pub fn take_focus_away(&self) {
        self.focus(x11rb::NONE);
    }

    /// Waits for the `count`th line that starts with `word`, and returns all such lines without it.
    pub fn events(&mut self, word: &str, count: usize) -> Vec<String> {
        loop {
            self.log.extend(self.lines.try_iter());
            let found: Vec<String> =
                self.log.iter().filter_map(|line| Some(line.strip_prefix(word)?.trim().into())).collect();
            if found.len() >= count {
                return found;
            }
            let line = self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {word} in {:?}", self.log));
            self.log.push(line);
        }
    }

    pub fn fake(&self, kind: u8, detail: u8, (x, y): (i32, i32)) {
        self.x.xtest_fake_input(kind, detail, x11rb::CURRENT_TIME, self.root(), x as i16, y as i16, 0).unwrap();
        self.x.flush().unwrap();
    }

    /// Press and release with no delay at all.
    pub fn click(&mut self, cell: Cell) {
        let layout: Vec<i32> =
            self.events("layout", 1).pop().unwrap().split(' ').map(|number| number.parse().unwrap()).collect();
        let (x, y) =
            (layout[0] + cell.col() * layout[2] + layout[2] / 2, layout[1] + cell.row() * layout[3] + layout[3] / 2);
        let at = self.x.translate_coordinates(self.window(), self.root(), x as i16, y as i16).unwrap().reply().unwrap();
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, (at.dst_x.into(), at.dst_y.into()));
        self.fake(xproto::BUTTON_PRESS_EVENT, 1, (0, 0));
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1, (0, 0));
    }

    pub fn play(&mut self, pair: Pair) {
        pair.cells().into_iter().for_each(|cell| self.click(cell));
    }

    /// A Latin letter is its own symbol.
    pub fn press(&self, symbol: u32) {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first).unwrap().reply().unwrap();
        let code = first
            + map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|symbols| symbols[0] == symbol).unwrap()
                as u8;
        self.fake(xproto::KEY_PRESS_EVENT, code, (0, 0));
        self.fake(xproto::KEY_RELEASE_EVENT, code, (0, 0));
    }

    /// Physical keys, by their X codes, pressed together.
    pub fn chord(&self, codes: &[u8]) {
        codes.iter().for_each(|&code| self.fake(xproto::KEY_PRESS_EVENT, code, (0, 0)));
        codes.iter().rev().for_each(|&code| self.fake(xproto::KEY_RELEASE_EVENT, code, (0, 0)));
    }

    pub fn is_running(&mut self) -> bool {
        self.game.0.try_wait().unwrap().is_none()
    }
}
