//! config.toml as people really save it.

use crate::support::*;
use lianliankan::rules::Slide;
use lianliankan::store::{Config, Document, Problem};
use lianliankan::ui::Key;
use lianliankan::ui::screens::settings::Setting;
use std::path::Path;

const CLEAN: &str = "# 棋盘\n[board]\nrows = 8\nslide = \"to-sides\"\naround_edge = false\n\n[game]\nname = \"小明\"\n";

fn read(bytes: &[u8]) -> (Config, Vec<Problem>) {
    let mut document = Document::parse(Path::new("config.toml"), bytes);
    (Config::read(&mut document), document.problems)
}

fn described(text: &str) -> Vec<String> {
    read(text.as_bytes()).1.iter().map(|problem| problem.describe().to_english()).collect()
}

#[test]
fn the_shipped_file_holds_every_key_at_its_default() {
    let shipped = include_str!("../../config.toml");
    assert_eq!(read(shipped.as_bytes()), (Config::default(), vec![]));
    let keys: Vec<&str> = shipped.lines().filter(|line| !line.starts_with('#')).skip(1).collect();
    assert_eq!(keys.join("\n") + "\n", Config::default().to_toml());
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let typed = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_uppercase(),
        CLEAN.replace('8', "\"8\""),
        CLEAN.replace('8', "8.0 // eight"),
        CLEAN.replace('8', "08;"),
        CLEAN.replace("to-sides", "To_Sides").replace("around_edge", "Around-Edge"),
        CLEAN.replace('"', ""),
CLEAN.replace("\"小", "\"\u{1} 小"),
format!("{CLEAN}[look]\nskin = 'Ｆruit'"),
        CLEAN.replace(" = ", ": "),
        "＃ 棋盘\n【board】\nrows\u{3000}＝\u{3000}８，\nslide＝“to－sides”\naround_edge = ‘False’\n［game］\nname=“小明”".into(),
        "board.rows = 8\nboard.slide = 'to-sides'\nboard.around_edge = false\ngame = { name = \"小明\" }".into(),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::GBK.encode(CLEAN).0.into(),
    ];
    let expected =
        Config { rows: 8, slide: Slide::ToSides, around_edge: false, name: "小明".into(), ..Config::default() };
    for bytes in typed.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(read(&bytes), (expected.clone(), vec![]), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_windows_path_means_what_it_says() {
    for (typed, meant) in [
        (r#""C:\Users\小明\skin""#, "C:/Users/小明/skin"),
        (r#""themes\new\tiles.bmp" # mine"#, "themes/new/tiles.bmp"),
        (r#""C:\\skins\\a.bmp""#, "C:/skins/a.bmp"),
        (r#""D:\skins\""#, "D:/skins/"),
        (r"D:\my skins\a.bmp", "D:/my skins/a.bmp"),
    ] {
        let (config, problems) = read(format!("[look]\nskin = {typed}").as_bytes());
        assert_eq!((config.skin.as_str(), problems), (meant, vec![]));
    }
}

#[test]
fn each_slip_is_named_and_costs_only_its_own_key() {
    let text =
        "[board]\nrows = 99\ncolls = 5\nkinds = 7\nhints = 9\nslide = \"down\noops\n[sound]\nmusic = 5\nmusic = 6";
    assert_eq!(
        described(text),
        [
            "config.toml, line 2: `rows` must be a whole number from 1 to 60, not 99",
            "config.toml, line 6: slide: the closing \" is missing",
            "config.toml, line 7: cannot read `oops`: write key = value, or start a comment with #",
            "config.toml, line 3: unknown key `colls`; the nearest is `cols`",
            "config.toml, line 5: `hints` belongs under [game]; it was used all the same",
            "config.toml, line 10: `music` is also set on line 9; the later one counts",
        ]
    );
    assert_eq!(read(text.as_bytes()).0, Config { kinds: 7, hints: 9, music: 6, ..Config::default() });
    assert!(described("[game]\ntime_limit = 1.000")[0].contains("whole number"));
    assert!(described("[board]\nrows = 1\ncols = 1")[0].contains("line 3: 1 × 1"));
}

#[test]
fn a_window_shows_a_bad_value_plays_on_and_never_overwrites_the_file() {
    let broken = "[board]\ncols = 6\nrows = \"many\"";
    let mut game = Game::configured(broken);
    assert!(game.shows("config.toml, line 3") && game.shows("from 1 to 60"));
    game.press(Key::Enter);
    game.press(Key::Letter('M'));
    game.click_button(title::Action::Play);
    assert_eq!((game.board().rows(), game.board().cols(), game.ui.context().config.mute), (10, 6, true));
    assert_eq!(game.scratch.read("config.toml"), broken);
}

#[test]
fn settings_are_written_with_comments_order_and_outside_edits_kept() {
    let mut game = Game::configured("# mine\r\n[sound]\r\nMusic ＝ 40 # quiet\r\n[board]\r\ncols = 6\r\n");
    game.click_button(title::Action::Settings);
    game.scratch.write("config.toml", game.scratch.read("config.toml").replace("cols = 6", "cols = 12"));
    game.click_button(settings::Action::Adjust(Setting::Rows, -1));
    game.act(settings::Action::Adjust(Setting::Music, 1));
    game.act(settings::Action::Adjust(Setting::Hints, 1));
    let expected = "# mine\n[sound]\nMusic ＝ 50 # quiet\n[board]\ncols = 12\nrows = 9\n\n[game]\nhints = 4\n";
    assert_eq!(game.scratch.read("config.toml"), expected.replace('\n', "\r\n"));
    game.notice_edits();
    let config = &game.ui.context().config;
    assert_eq!((config.rows, config.cols, config.music, config.hints), (9, 12, 50, 4));
}

#[test]
fn a_setting_inside_an_inline_table_is_changed_in_place() {
    let mut game = Game::configured("board = { rows = 8, cols = 6 } # small\nsound.music = 10\n");
    game.act(title::Action::Settings);
    game.act(settings::Action::Adjust(Setting::Rows, 1));
    game.act(settings::Action::Adjust(Setting::Kinds, 1));
    game.act(settings::Action::Adjust(Setting::Effects, 1));
    let text = game.scratch.read("config.toml");
    assert!(text.contains("# small") && text.parse::<toml::Table>().is_ok(), "{text}");
    assert_eq!(
        read(text.as_bytes()),
        (Config { rows: 9, cols: 6, kinds: 21, music: 10, effects: 90, ..Config::default() }, vec![])
    );
}

#[test]
fn a_first_change_writes_the_commented_file_and_applies_at_once() {
    let mut game = Game::new();
    game.act(title::Action::Settings);
    game.act(settings::Action::Adjust(Setting::Language, 1));
    assert!(game.shows("设置"));
    assert_eq!(
        game.scratch.read("config.toml"),
        include_str!("../../config.toml").replace("language = \"auto\"", "language = \"zh\"")
    );
}

#[test]
fn one_stray_byte_garbles_nothing_else_and_is_never_written_back() {
    let (scratch, bytes) = (Scratch::new(), [CLEAN.as_bytes(), b"# caf\xe9 \n"].concat());
    scratch.write("config.toml", &bytes);
    let mut game = Game::in_home(scratch);
    game.press(Key::Letter('M'));
    assert_eq!(
        (game.ui.context().config.name.as_str(), std::fs::read(game.scratch.path("config.toml")).unwrap()),
        ("小明", bytes)
    );
}
