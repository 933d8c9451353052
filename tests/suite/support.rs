//! What the tests share: random boards, a game with no window, and the built program.

use lianliankan::app::{Headless, Services};
use lianliankan::assets::Skin;
use lianliankan::game::{Mode, Recipe, Recording, Round, Save, Setup, WORLDS};
use lianliankan::i18n::Language;
use lianliankan::rules::{Board, Cell, Pair, Slide, Special, Square};
use lianliankan::store::{Config, Home, SaveStore, Slot};
use lianliankan::ui::screens::new_game::NewGame;
pub use lianliankan::ui::screens::solo::{SoloScreen, pause, results};
pub use lianliankan::ui::screens::title::{presets, versus as versus_menu};
pub use lianliankan::ui::screens::{
    board_picker, briefing, confirm, editor, journey, levels, lobby, records, replay, settings, solo, title,
};
use lianliankan::ui::{ActionValue, AnyAction, Context, Input, Key, Modifiers, Reply, Transition, Twist, Ui};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const SECOND: u64 = 60;
/// From the end of a round until its results have built up.
pub const RESULTS: u64 = 6 * SECOND;

pub fn project_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Every text file under a folder of the project, by its path inside the project, with its text.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(project_path(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            found.extend(sources(&path));
        } else if !path.ends_with(".bin") {
            found.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

pub fn christmas() -> chrono::NaiveDate {
    "2026-12-25".parse().unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Boards with holes, walls and layers, under any rules. The kinds need not pair up.
pub fn any_board(rows: i32, cols: i32, kinds: u8) -> impl Strategy<Value = Board> {
    let squares = prop::collection::vec((0..100, 1..=kinds), (rows * cols) as usize);
    (1..=rows, 2..=cols, squares, 0..60, 0..20usize, any::<bool>()).prop_map(
        |(rows, cols, squares, holes, slide, around_edge)| {
            let mut board = Board::empty(rows, cols);
            (board.slide, board.around_edge) = (*Slide::ALL.get(slide).unwrap_or(&Slide::None), around_edge);
            for (cell, (draw, kind)) in board.cells().zip(squares) {
                match draw {
                    _ if draw < holes => {}
                    94.. => board.set(cell, Square::Wall),
                    92.. => board.put(cell, kind, 3),
                    87.. => board.put(cell, kind, 2),
                    _ => board.put(cell, kind, 1),
                }
            }
            board
        },
    )
}

/// The same, with crates and every trait.
pub fn special_board(rows: i32, cols: i32, kinds: u8) -> impl Strategy<Value = Board> {
    use Special::*;
    let draws = prop::collection::vec(0..40usize, (rows * cols) as usize);
    // Each board has only some of the traits, so that every mix of them is met.
    (any_board(rows, cols, kinds).prop_map(evened), draws, any::<u16>()).prop_map(|(mut board, draws, mix)| {
        let traits = [Ice, Ice, Ice, Key, Key, Chain, Chain, Chain, Clock, Bomb(2), Bomb(4), Bomb(7)];
        for (cell, draw) in board.cells().zip(draws) {
            match board.square(cell) {
                Square::Empty if draw < 14 && mix >> 15 == 1 => board.set(cell, Square::Crate),
                _ => board.set_special(cell, traits.get(draw).copied().filter(|_| mix >> draw & 1 == 1)),
            }
        }
        board
    })
}

/// Takes a layer from each kind that has an odd number.
pub fn evened(mut board: Board) -> Board {
    for (cell, tile) in board.clone().tiles() {
        if board.layers_by_kind()[usize::from(tile.kind)] % 2 == 1 {
            match tile.layers {
                1 => board.set(cell, Square::Empty),
                layers => board.put(cell, tile.kind, layers - 1),
            }
        }
    }
    board
}

pub fn board(grid: &str) -> Board {
    Board::from_grid(grid).unwrap()
}

/// Counted from 1, as in files.
pub fn cell(row: i32, col: i32) -> Cell {
    Cell::new(row - 1, col - 1)
}

pub fn pair(r1: i32, c1: i32, r2: i32, c2: i32) -> Pair {
    Pair::from_numbers([r1, c1, r2, c2])
}

pub struct Scratch(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn home(&self) -> Home {
        Home::at(self.root()).with_spare(self.root().join("spare"))
    }

    /// Makes the folders that lead to it.
    pub fn path(&self, name: &str) -> PathBuf {
        let path = self.root().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name).to_str().unwrap().into()
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        command.env("XDG_DATA_HOME", self.root().join("spare"));
        command
            .args(arguments)
            .arg("--home")
            .arg(self.root())
            .env_remove("DISPLAY")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// The game on its title screen, in a home folder of its own, for a player who needs no lesson.
pub struct Game {
    headless: Headless,
    pub scratch: Scratch,
}

impl Deref for Game {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.headless
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.headless
    }
}

impl Game {
    pub fn new() -> Game {
        Game::in_home(Scratch::new())
    }

    pub fn configured(config: &str) -> Game {
        let scratch = Scratch::new();
        scratch.write("config.toml", config);
        Game::in_home(scratch)
    }

    pub fn in_home(scratch: Scratch) -> Game {
        Game::seeded(scratch, 1)
    }

    fn seeded(scratch: Scratch, seed: u64) -> Game {
        let (file_config, mut problems) = Config::load(&scratch.home());
        let config = Config { language: file_config.language.or(Some(Language::ENGLISH)), ..file_config.clone() };
        let skin = Skin::load_or_built_in(&scratch.home(), &config.skin, &mut problems);
        let services = Services::new(scratch.home(), file_config, config.skin.clone());
        let mut headless = Headless::new(Ui::new(Context::new(config, skin, (1280, 720), seed, true)), services, true);
        headless.ui.set_wall_clock(christmas().into());
        headless.ui.receive(Reply::Problems(problems));
        let slides = Slide::ALL.map(|slide| slide.name().to_string());
        let rules = Twist::ALL.map(Twist::topic).into_iter().chain([title::lesson::TOPIC]).map(String::from);
        let stories = (0..WORLDS.len()).map(|world| journey::story::Chapter::Opening(world).topic());
        headless.ui.receive(Reply::Learned(rules.chain(slides).chain(stories).collect()));
        // Problems come up by themselves, and so take no input at first.
        headless.wait(SECOND);
        Game { headless, scratch }
    }

    /// Forgets that the player has been taught anything, except what the home folder says.
    pub fn newcomer(scratch: Scratch) -> Game {
        let mut game = Game::in_home(scratch);
        let learned = SaveStore::new(&game.scratch.home()).window_state().learned;
        game.ui.receive(Reply::Learned(learned));
        game
    }

    /// At a dealt board, with a minute on the clock.
    pub fn at(board: Board) -> Game {
        let mut game = Game::new();
        game.begin(board);
        game
    }

    pub fn begin(&mut self, board: Board) {
        let setup = Setup::new(Mode::TIMED, Recipe { shape: board.clone(), kinds: 1, time_limit: 60 }, 1);
        self.begin_in(Slot::Mode(Mode::TIMED), setup, board);
    }

    pub fn begin_in(&mut self, slot: Slot, setup: Setup, board: Board) {
        self.ui.go(|context| NewGame::in_slot(setup, slot).play(board, None, context));
        self.wait_for_the_deal();
    }

    /// The clock does not run until the tiles have been dealt.
    pub fn wait_for_the_deal(&mut self) {
        self.run_requests();
        while self.view().is_some_and(|view| view.is_dealing(self.ui.context().now)) {
            self.wait(1);
        }
        self.sounds.clear();
    }

    pub fn resume(&mut self, recording: Recording) {
        let (slot, save) = (Slot::Mode(recording.setup.mode), Box::new(Save { recording, solution: None }));
        self.ui.go(|_| Transition::Play { save, slot, is_paused: false });
        self.run_requests();
    }

    pub fn go_home(&mut self) {
        self.ui.go(|_| Transition::Home(None));
        self.run_requests();
    }

    pub fn round(&self) -> Round {
        self.shown_round().unwrap()
    }

    pub fn board(&self) -> Board {
        self.round().board().clone()
    }

    pub fn recording(&self) -> Recording {
        self.ui.screen::<SoloScreen>().unwrap().game.recording()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.view().unwrap().selected
    }

    pub fn is_over(&self) -> bool {
        self.round().ending().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.ui.screen::<SoloScreen>().is_some_and(SoloScreen::is_paused)
    }

    pub fn offers(&self, action: impl ActionValue) -> bool {
        self.ui.page().button_for(&AnyAction::new(action)).is_some_and(|button| button.face.enabled)
    }

    /// The debug lines that start with `word`, without it.
    pub fn logged(&self, word: &str) -> Vec<&str> {
        self.log.iter().filter_map(|line| Some(line.strip_prefix(word)?.trim())).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.ui.page().texts().any(|text| text.contains(words))
    }

    pub fn button_centre(&self, action: impl ActionValue) -> (i32, i32) {
        let (page, action) = (self.ui.page(), AnyAction::new(action));
        let button = page.button_for(&action);
        button
            .unwrap_or_else(|| panic!("no {action:?} among {:?}", page.texts().collect::<Vec<_>>()))
            .face
            .area
            .scaled(page.viewport.scale)
            .centre()
    }

    /// On the title, it first opens the menu that has the button.
    pub fn click_button(&mut self, action: impl ActionValue) {
        let action = AnyAction::new(action);
        if action.get::<title::Action>().is_some() && !self.offers(action.clone()) {
            let menu = if matches!(action.get(), Some(title::Action::Mode(_))) {
                title::Menu::Modes
            } else {
                title::Menu::More
            };
            self.go_home();
            if !self.offers(action.clone()) {
                self.act(title::Action::Open(menu));
            }
        }
        let at = self.button_centre(action);
        self.click_at(at);
    }

    /// As after a crash: nothing more is saved.
    pub fn reopened(self) -> Game {
        // A real start draws a new seed, and so gives its games other ids.
        let seed = self.ui.context().random.clone().bits();
        Game::seeded(self.scratch, seed)
    }

    /// Clicks the pair that the solver suggests, without spending a hint.
    pub fn play_well(&mut self) {
        let (pair, wins) = self.suggestion().unwrap();
        assert!(wins);
        self.play(pair);
    }

    /// Clears the board and waits for the results.
    pub fn win(&mut self) {
        while !self.is_over() {
            self.play_well();
        }
        self.wait(RESULTS);
    }

    pub fn paste(&mut self, text: &str) {
        self.clipboard = text.into();
        self.input(Input::chord(Modifiers::CTRL, Key::Letter('V')));
    }

    /// Presses Ctrl+C, closes the dialog, and returns the share code.
    pub fn copy(&mut self) -> String {
        self.input(Input::chord(Modifiers::CTRL, Key::Letter('C')));
        assert!(self.shows("Copied"));
        self.press(Key::Enter);
        self.clipboard.clone()
    }

    /// Two looks, since a file must have finished changing.
    pub fn notice_edits(&mut self) {
        self.poll_services();
        self.poll_services();
        self.run_requests();
    }
}
