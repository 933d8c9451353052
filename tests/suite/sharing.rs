//! Share codes: what they carry, what they survive, and where they are taken.

use crate::support::*;
use lianliankan::game::{Goal, Mode, Prize};
use lianliankan::i18n::FileText;
use lianliankan::rules::{Board, Special};
use lianliankan::solve::{Grade, Random};
use lianliankan::store::{BoardFile, DECODED_LIMIT, Level, Shared};
use lianliankan::ui::Key;
use proptest::prelude::*;

fn refusal(code: &str) -> String {
    Shared::from_code(code).unwrap_err().to_english()
}

fn sample() -> Shared {
    let board = Board::from_parts("? 7*2 ?*3 # %\n1i ?k 2c 99b99 ?t\n. . . . ?", "shear-columns", false).unwrap();
    let (name, tip) = (FileText::new(Some("Gate".into()), Some("城门".into())), FileText::new(Some("Go".into()), None));
    let (kinds, time_limit, goal_time, goal) = (Some(3), Some(120), Some(80), Some(Goal::Combo(5)));
    Shared {
        file: BoardFile { name, tip, kinds, time_limit, goal_time, goal, ..BoardFile::of(board) },
        score_to_beat: Some(1234),
        grade: None,
    }
}

#[test]
fn a_stored_code_names_its_board_for_ever() {
    assert_eq!(Shared::from_code(include_str!("../formats/2/share-code.txt")), Ok(sample()));
    let slides: Vec<&str> = lianliankan::rules::Slide::ALL.iter().map(|slide| slide.name()).collect();
    assert_eq!(
        slides.join(" "),
        "none down up left right to-top-and-bottom to-sides to-middle-row to-middle-column shear-rows shear-columns outward inward"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_survives_a_chat(board in special_board(9, 12, 99), score: Option<u16>, seed: u64) {
        let shared = Shared { score_to_beat: score.map(u32::from), ..Shared::of(BoardFile::of(Board::from_parts(&board.to_grid(), board.slide.name(), board.around_edge).unwrap())) };
        let mut random = Random::new(seed);
        let noise = ["", "", "", "", "", "", " ", "\r\n", "\n> ", "\u{200b}", "\u{3000}"];
        let broken: String = shared.to_code().chars().map(|sign| format!("{sign}{}", random.pick(&noise).unwrap())).collect();
        prop_assert_eq!(Shared::from_code(&format!("小明 llk1-? try “{}” and beat me 2day", broken.to_lowercase())), Ok(shared));
    }
}

#[test]
fn any_one_slip_is_refused_with_its_cause() {
    let code = sample().to_code();
    for at in 5..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let other = if code.as_bytes()[at] == b'A' { 'B' } else { 'A' };
        for slip in [format!("{before}{other}{after}"), format!("{before}{after}")] {
            assert!(refusal(&slip).contains("damaged") || refusal(&slip).contains("cut short"), "{slip}");
        }
        assert!(refusal(before).contains("cut short"));
    }
    assert!(refusal("hello").contains("No share code") && refusal("LLK2-ABC").contains("newer"));
}

#[test]
fn the_decoded_size_is_limited_and_the_largest_board_is_within_it() {
    let deflated = miniz_oxide::deflate::compress_to_vec(&vec![0; DECODED_LIMIT + 1], 9);
    let mut framed = [&(deflated.len() as u16).to_be_bytes()[..], &deflated].concat();
    framed.extend(crc32fast::hash(&framed).to_be_bytes());
    assert!(refusal(&format!("LLK1-{}", data_encoding::BASE32_NOPAD.encode(&framed))).contains("limit of 16 KiB"));
    let mut board = Board::blank(60, 60);
    board.cells().for_each(|cell| board.set_special(cell, Some(Special::Bomb(99))));
    let words = Some(FileText::untranslated("🀄".repeat(200)));
    let shared = Shared::of(BoardFile { name: words.clone(), tip: words, ..BoardFile::of(board) });
    assert_eq!(Shared::from_code(&shared.to_code()), Ok(shared));
}

#[test]
fn every_shipped_level_fits_a_chat_message_whole() {
    for level in Level::load_all(&Scratch::new().home()) {
        let shared = Shared::of(level.file.unwrap());
        assert!(shared.to_code().len() < 500, "{}", level.id);
        assert_eq!(Shared::from_code(&shared.to_code()), Ok(shared));
    }
}

#[test]
fn commands_take_a_code_where_they_take_a_file() {
    let scratch = Scratch::new();
    let code = scratch.run(&["share", "--preset", "classic", "--seed", "3"]).out;
    let file = scratch.write("board.toml", scratch.run(&["deal", "--preset", "classic", "--seed", "3"]).out);
    assert!(code.len() < 280);
    for command in ["moves", "solve"] {
        let expected = scratch.run(&[command, &file]).out;
        for name in [code.clone(), scratch.write("code.txt", &code)] {
            assert!(!expected.is_empty() && scratch.run(&[command, &name]).out == expected);
        }
    }
    let level = scratch.run(&["share", &scratch.write("level.toml", "name = 'Gate'\ngrid = '? ? # ? ?'")]).out;
    assert!(scratch.run(&["deal", &level]).out.contains("name = \"Gate\""));
    let ran = scratch.run(&["deal", &code[..60]]);
    assert!(ran.code == 2 && ran.err.contains("cut short") && ran.err.len() < 100, "{}", ran.err);
}

#[test]
fn a_win_is_shared_with_its_score_which_a_friend_can_beat_even_after_a_restart() {
    let mut game = Game::at(board("1 1 2 2 3 3 4 4"));
    game.wait(20 * SECOND);
    game.win();
    let (code, score, dealt) = (game.copy(), game.round().score().total(), game.round().dealt().clone());
    for (wait, verdict) in [(0, "You beat"), (30, "more to beat")] {
        let mut friend = Game::configured("[game]\ntime_limit = 999");
        friend.paste(&code);
        friend.wait_for_the_deal();
        assert!(friend.shows(&format!("Score to beat: {score}")));
        assert_eq!((friend.board(), friend.round().limits().time_limit), (dealt.clone(), 60));
        friend.play_well();
        friend.wait((3 + wait) * SECOND);
        let mut friend = friend.reopened();
        friend.click_button(title::Action::Continue);
        friend.press(Key::Letter('P'));
        friend.wait_for_the_deal();
        friend.win();
        assert!(friend.shows(verdict));
    }
}

#[test]
fn a_puzzle_stays_a_puzzle_and_a_bad_paste_starts_nothing() {
    let mut game = Game::new();
    game.click_button(title::Action::Mode(Mode::PUZZLE));
    game.act(Grade::Easy);
    let (code, mut friend) = (game.copy(), Game::new());
    for (pasted, cause) in
        [(&code[..20], "cut short"), (&Shared::of(BoardFile::of(board("1 2"))).to_code(), "cannot be played")]
    {
        friend.paste(pasted);
        assert!(friend.shows(cause) && friend.shown_round().is_none());
        friend.go_home();
    }
    friend.paste(&code);
    let (_, save) = &friend.ui.context().player.saves[0];
    assert_eq!(
        (&save.recording.setup.prize, friend.board().to_grid()),
        (&Prize::Puzzle(Grade::Easy), game.board().to_grid())
    );
}
